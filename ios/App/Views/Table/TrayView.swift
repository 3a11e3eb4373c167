import DeckhandCore
import DeckhandKit
import SwiftUI

/// The picked cards. They lie face down unless hints are on, or a finger rests on any of them.
struct TrayView: View {
    let scene: TableScene
    @State private var held: Set<String> = []

    private var tray: Tray { scene.table.tray }

    var body: some View {
        ZStack {
            ForEach(Array(scene.emptySlots.enumerated()), id: \.offset) { slot in
                CardSlot(width: scene.plan.tray.cardWidth).place(slot.element)
            }
            ForEach(scene.picked, id: \.item.id) { card in picked(card.item).place(card.place) }
            if let empty = tray.empty, let area = scene.plan.tray.putBack {
                IconButton(control: empty, symbol: "xmark").place(area)
            }
        }
        .motion(.easeOut(duration: 0.15), value: tray.cards.map(\.id))
    }

    private func picked(_ card: TrayCard) -> some View {
        let width: CGFloat = scene.plan.tray.cardWidth
        return Tap(id: card.id, spoken: card.spoken, action: card.action, onHold: peek(at: card)) {
            PlayingCard(face: tray.faceUp || !held.isEmpty ? card.face : nil, width: width)
                // Lifted clear of the finger that holds it.
                .offset(y: held.contains(card.id) ? -width * 0.8 : 0)
                .motion(.easeOut(duration: 0.15), value: held)
                .frame(maxWidth: .infinity, maxHeight: .infinity)
        }
    }

    /// With the cards face up, a slow tap is still a tap.
    private func peek(at card: TrayCard) -> (@MainActor (Bool) -> Void)? {
        guard !tray.faceUp || held.contains(card.id) else { return nil }
        return { isHeld in held.set(card.id, isMember: isHeld) }
    }
}

extension Set {
    mutating func set(_ element: Element, isMember: Bool) {
        if isMember { insert(element) } else { remove(element) }
    }
}
