import DeckhandCore
import SwiftUI

/// A player's creature, with the crown if they lead.
struct Creature: View {
    let avatar: Avatar?
    let side: CGFloat
    var isOnTurn = false

    var body: some View {
        if let avatar {
            ArtView(art: avatar.art, width: side)
                .shadow(color: isOnTurn ? Theme.gold : Color.clear, radius: side * 0.1)
                .overlay(alignment: .top) {
                    if avatar.crowned { ArtView(art: .crown, width: side * 0.4).offset(y: -side * 0.17) }
                }
        }
    }
}
