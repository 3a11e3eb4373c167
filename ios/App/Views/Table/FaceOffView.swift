import DeckhandCore
import DeckhandKit
import SwiftUI

/// A call: caller and claimant, and the cards as they turn over.
struct FaceOffView: View {
    let faceOff: FaceOff
    let places: FaceOffPlan
    let scene: TableScene

    var body: some View {
        let stage = scene.table.stage
        portrait(faceOff.caller, at: places.caller)
        portrait(faceOff.claimant, at: places.claimant)
        ForEach(scene.revealed, id: \.item.id) { card in
            OpenCard(card: card.item, width: card.place.width).place(card.place)
        }
        ZStack {
            if let word = stage.stamp {
                Stamp(word: word, mood: stage.mood, size: places.stamp.height * 0.56)
            }
        }
        .motion(.easeIn(duration: 0.2), value: stage.stamp)
        .place(places.stamp)
    }

    /// The stage's sentence names both to VoiceOver.
    @ViewBuilder private func portrait(_ portrait: Portrait, at place: SeatPlan) -> some View {
        Creature(avatar: portrait.avatar, side: place.creature.width).place(place.creature)
        Text(portrait.name).font(scene.font(15, .bold)).fitted().accessibilityHidden(true).place(place.plate)
    }
}
