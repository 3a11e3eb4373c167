import DeckhandCore
import DeckhandKit
import SwiftUI

/// A shown lie. The whole page is the button that goes on.
struct LieView: View {
    let lie: LiePage

    var body: some View {
        GeometryReader { space in
            Tap(id: lie.goOn?.id ?? lie.id, spoken: lie.spoken, action: lie.goOn?.action) {
                scene(in: space.size).frame(width: space.size.width, height: space.size.height)
            }
            .accessibilityValue(lie.goOn?.spoken ?? "")
        }
        .background { Rays(colour: Theme.gloat) }
    }

    private func scene(in size: CGSize) -> some View {
        let across: CGFloat = size.width * 0.82 / CGFloat(max(lie.cards.count, 1))
        return VStack(spacing: 10) {
            Creature(avatar: lie.avatar, side: min(size.height * 0.25, 240))
            Text(lie.headline).font(.title.weight(.black)).fitted(lines: 2)
            CardRow(cards: lie.cards, width: min(across, size.height * 0.16, 140))
            Stamp(word: lie.stamp, mood: nil, size: 26)
            Text(lie.goOn?.label ?? "").font(.subheadline).foregroundStyle(Theme.dim).fitted().padding(
                .top, 10)
        }
        .multilineTextAlignment(.center)
        .dynamicTypeSize(...DynamicTypeSize.accessibility2)
        .padding(.horizontal, 12)
    }
}
