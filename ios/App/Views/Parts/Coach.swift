import DeckhandCore
import DeckhandKit
import SwiftUI

struct Coach: View {
    let advice: String?
    var font = Font.subheadline.weight(.semibold)

    var body: some View {
        if let advice {
            Text(advice)
                .font(font)
                .multilineTextAlignment(.center)
                .padding(8)
                .frame(maxWidth: .infinity)
                .panel()
                .overlay { RoundedRectangle(cornerRadius: 16).strokeBorder(Theme.gold) }
                .accessibilityIdentifier("coach")
        }
    }
}
