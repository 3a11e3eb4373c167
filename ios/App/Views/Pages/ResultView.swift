import DeckhandCore
import DeckhandKit
import SwiftUI

struct ResultView: View {
    let result: ResultPage
    @Environment(\.dynamicTypeSize) private var textSize
    @Environment(\.verticalSizeClass) private var heightClass

    var body: some View {
        // With large text or on its side, a phone has no room to pin the player's own lie.
        let pinsOwnLie: Bool = !textSize.isAccessibilitySize && heightClass != .compact
        VStack(spacing: 0) {
            TopBar(back: result.leave, rules: result.rules, menu: result.menu)
            FillingScroll(alignment: .top) {
                VStack(spacing: 12) {
                    if result.podium.isEmpty { winner } else { podium }
                    if !pinsOwnLie { ownLie }
                    Coach(advice: result.coach)
                    LineList(lines: result.awards)
                    if let title = result.scoreboardTitle { Text(title).font(.subheadline) }
                    LineList(lines: result.scoreboard)
                    RowGroup(rows: result.boasts, id: \.id) { boast in BoastView(boast: boast) }
                }
                .pageWidth()
            }
            if pinsOwnLie { ownLie.padding(.top, 6).pageWidth() }
            BottomBar(status: result.status, controls: result.controls)
        }
        .background { Rays(colour: Theme.glow(of: result.mood)) }
        .overlay { Confetti(flecks: result.confetti) }
    }

    private var headline: some View {
        Text(result.headline)
            .font(.title.weight(.black))
            .multilineTextAlignment(.center)
            .accessibilityAddTraits(.isHeader)
            .accessibilityIdentifier("title")
    }

    private var winner: some View {
        VStack(spacing: 4) {
            Creature(avatar: result.winner, side: 120)
                .overlay(alignment: .bottomTrailing) { CardFan(cards: result.cards, width: 30).offset(x: 56) }
                .leftToRight()
                .padding(.top, 20)
            headline
            Text(result.detail).font(.subheadline).multilineTextAlignment(.center)
        }
    }

    private var podium: some View {
        VStack(spacing: 28) {
            headline
            Podium(steps: result.podium)
        }
    }

    @ViewBuilder private var ownLie: some View {
        if let lie = result.ownLie { BoastView(boast: lie).padding(.horizontal, 14).panel() }
    }
}

private struct Podium: View {
    let steps: [PodiumStep]

    var body: some View {
        HStack(alignment: .bottom, spacing: 4) {
            ForEach(Array(steps.enumerated()), id: \.offset) { step in column(step.element) }
        }
        .accessibilityElement(children: .contain)
        .accessibilityIdentifier("podium")
    }

    private func column(_ step: PodiumStep) -> some View {
        // Ties can put more than three on it.
        let side: CGFloat = min(step.place == 1 ? 92 : 76, 280 / CGFloat(steps.count) - 2)
        return VStack(spacing: 0) {
            Creature(avatar: step.portrait.avatar, side: side)
            Theme.woodLit.frame(height: 6)
            VStack(spacing: 0) {
                Text(step.portrait.name).font(.subheadline.weight(.heavy))
                Text(step.score).font(.footnote)
            }
            .fitted()
            .padding(4)
            .padding(.bottom, 20 * CGFloat(3 - min(step.place, 3)))
            .frame(maxWidth: .infinity)
            .background(Theme.step)
        }
        .frame(maxWidth: 108)
        .spoken(as: step.spoken)
        .accessibilitySortPriority(-Double(step.place))
    }
}

private struct BoastView: View {
    let boast: Boast

    var body: some View {
        RowOrColumn {
            RowOrColumn {
                ListRow(avatar: boast.avatar, label: boast.label, note: boast.note).font(.subheadline)
                CardRow(cards: boast.cards, width: 22)
            }
            .spoken(as: boast.spoken)
            if let show = boast.show { TextButton(control: show).fitted(lines: 2) }
        }
    }
}

private struct Confetti: View {
    let flecks: [Fleck]
    @Environment(\.accessibilityReduceMotion) private var isReduced
    @State private var hasFallen = false

    var body: some View {
        GeometryReader { space in
            ForEach(Array((isReduced ? [] : flecks).enumerated()), id: \.offset) { item in
                scrap(item.element, in: space.size)
            }
        }
        .ignoresSafeArea()
        .allowsHitTesting(false)
        .accessibilityHidden(true)
        .onAppear { hasFallen = true }
    }

    private func scrap(_ fleck: Fleck, in size: CGSize) -> some View {
        let x = CGFloat(fleck.x + (hasFallen ? fleck.drift : 0)) * size.width / 100
        let fall = Animation.easeIn(duration: Double(fleck.fallMs) / 1000).delay(Double(fleck.delayMs) / 1000)
        return Theme.colour(fleck.colour)
            .frame(width: 8, height: 13)
            .rotationEffect(.degrees(hasFallen ? Double(fleck.turn) : 0))
            .position(CGPoint(x: x, y: hasFallen ? size.height + 20 : -20))
            .animation(fall, value: hasFallen)
    }
}
