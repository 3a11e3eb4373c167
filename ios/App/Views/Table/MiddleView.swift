import DeckhandCore
import DeckhandKit
import SwiftUI

/// The pile, with the claim's bubble or the due rank.
struct MiddleView: View {
    let scene: TableScene
    @Environment(GameStore.self) private var store
    @Environment(\.accessibilityReduceMotion) private var isReduced

    private var table: TablePage { scene.table }

    var body: some View {
        let plan = scene.plan.middle
        if let pile = plan.pile {
            heap(at: pile.card)
            table.pile.text(strong: Theme.ink).font(scene.font(13)).fitted(lines: 2).multilineTextAlignment(
                .center
            ).onPlate()
                .accessibilityHidden(true)
                .place(pile.label)
            Tap(id: "pile", spoken: table.pile.spans.map(\.text).joined(), action: table.story.action) {
                Color.clear
            }
            .place(pile.area)
            ZStack {
                if let word = table.stage.stamp {
                    Stamp(word: word, mood: table.stage.mood, size: max(pile.card.width * 0.36, 12))
                }
            }
            .motion(.easeIn(duration: 0.2), value: table.stage.stamp)
            .place(pile.area)
        }
        if let bubble = table.bubble, let area = plan.bubble {
            BubbleView(bubble: bubble, cardWidth: plan.bubbleCardWidth, speaker: scene.towardSpeaker).place(
                area)
        }
        if let rank = table.dueRank, let area = plan.due {
            RankCard(rank: rank, width: area.width).place(area)
        }
    }

    private func heap(at area: Area) -> some View {
        let percent: CGFloat = area.width / 100
        return ZStack {
            ForEach(scene.heap(during: isReduced ? [] : store.flights), id: \.id) { card in
                CardBack(width: area.width, isBuried: !card.claimed)
                    .rotationEffect(.degrees(Double(card.turn)))
                    .offset(x: CGFloat(card.x) * percent, y: CGFloat(card.y) * percent)
            }
        }
        .motion(.easeInOut(duration: 0.3), value: table.heap)
        .place(area)
    }
}
