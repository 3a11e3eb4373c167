import DeckhandCore
import DeckhandKit
import SwiftUI

/// Still rays behind a big moment. They fade into the page.
struct Rays: View {
    let colour: Color

    var body: some View {
        GeometryReader { space in
            let reach: CGFloat = max(space.size.width, space.size.height) * 0.55
            let light = RadialGradient(
                colors: [colour, colour.opacity(0.7), colour.opacity(0)], center: UnitPoint(x: 0.5, y: 0.4),
                startRadius: 0, endRadius: reach)
            ZStack {
                Rectangle().fill(light).opacity(0.6)
                wedges(from: CGPoint(x: space.size.width / 2, y: space.size.height * 0.4), reach: 2 * reach)
                    .fill(light)
            }
        }
        .ignoresSafeArea()
        .accessibilityHidden(true)
    }

    private func wedges(from middle: CGPoint, reach: CGFloat) -> Path {
        var path = Path()
        for wedge in 0..<18 {
            path.move(to: middle)
            for edge in [2 * wedge, 2 * wedge + 1] {
                let angle = CGFloat(edge) * CGFloat.pi / 18
                path.addLine(to: CGPoint(x: middle.x + reach * cos(angle), y: middle.y + reach * sin(angle)))
            }
            path.closeSubpath()
        }
        return path
    }
}

/// A word stamped askew. The sentence near it says the same to VoiceOver.
struct Stamp: View {
    let word: String
    let mood: Mood?
    let size: CGFloat

    var body: some View {
        Text(word)
            .font(.system(size: size, weight: .black))
            .tracking(size / 16)
            .textCase(.uppercase)
            .fitted()
            .foregroundStyle(colours.text)
            .padding(.horizontal, size * 0.45)
            .background(colours.fill, in: RoundedRectangle(cornerRadius: size * 0.3))
            .rotationEffect(.degrees(-6))
            .transition(.scale(scale: 2.4).combined(with: .opacity))
            .allowsHitTesting(false)
            .accessibilityHidden(true)
    }

    private var colours: (text: Color, fill: Color) {
        switch mood {
        case .caught: (Color.white, Theme.bull)
        case .vindicated: (Color.white, Theme.truth)
        case .lastCall, .won, .lost, nil: (Theme.black, Theme.gold)
        }
    }
}

/// A claim, as cards in a speech bubble.
struct BubbleView: View {
    let bubble: Bubble
    let cardWidth: CGFloat
    /// From the bubble's middle to whoever speaks.
    let speaker: CGSize

    var body: some View {
        let gap: CGFloat = cardWidth * 0.1
        let size = CGSize(
            width: CGFloat(bubble.count) * (cardWidth + gap) + 4 * gap,
            height: cardWidth * Measure.cardShape + 3.5 * gap)
        let tail = Bubble.tail(of: size, toward: speaker)
        HStack(spacing: gap) {
            ForEach(0..<Int(bubble.count), id: \.self) { _ in
                RankCard(rank: bubble.rank, width: cardWidth, isClaim: true)
            }
        }
        .frame(width: size.width, height: size.height)
        .background(Theme.card, in: RoundedRectangle(cornerRadius: cardWidth * 0.4))
        .background {
            Theme.card
                .frame(width: cardWidth * 0.4, height: cardWidth * 0.4)
                .rotationEffect(.degrees(45))
                .offset(x: tail.width, y: tail.height)
        }
        .accessibilityHidden(true)
    }
}

/// A sign on a corner, so that what is chosen or wrong is not told by colour alone.
struct Badge: View {
    let symbol: String
    let ink: Color
    let fill: Color

    var body: some View {
        Image(systemName: symbol)
            .font(.system(size: 10, weight: .heavy))
            .foregroundStyle(ink)
            .frame(width: 19, height: 19)
            .background(fill, in: Circle())
            .offset(x: 4, y: -4)
            .accessibilityHidden(true)
    }
}
