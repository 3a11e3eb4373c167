import DeckhandCore
import SwiftUI

struct SheetView: View {
    let sheet: Sheet
    let bull: Control?

    var body: some View {
        VStack(spacing: 8) {
            HStack {
                Text(sheet.title).font(.title2.weight(.heavy)).accessibilityAddTraits(.isHeader)
                Spacer()
                TextButton(control: sheet.dismiss)
            }
            .dynamicTypeSize(...DynamicTypeSize.accessibility1)
            .padding(.top, 14)
            .pageWidth()
            Scroller {
                VStack(alignment: .leading, spacing: 20) {
                    if let invitation = sheet.invitation { LargeInvitation(invitation: invitation) }
                    ForEach(Array(sheet.passages.enumerated()), id: \.offset) { passage in
                        PassageView(passage: passage.element)
                    }
                }
                .padding(.bottom, 20)
                .pageWidth()
            }
            .id(sheet.id)
            if !sheet.footer.isEmpty { BottomBar(status: nil, controls: sheet.footer) }
            LiveBull(control: bull)
        }
    }
}

private struct PassageView: View {
    let passage: Passage

    var body: some View {
        VStack(alignment: .leading, spacing: 8) {
            if let heading = passage.heading {
                Text(heading).font(.headline).foregroundStyle(Theme.gold).accessibilityAddTraits(.isHeader)
            }
            if let picture = passage.picture { PictureView(picture: picture) }
            ForEach(Array(passage.paragraphs.enumerated()), id: \.offset) { paragraph in
                Text(paragraph.element)
            }
            LineList(lines: passage.lines)
            if passage.inline {
                Choices(controls: passage.controls)
            } else {
                ControlList(controls: passage.controls)
            }
        }
    }
}

private struct PictureView: View {
    let picture: Picture

    var body: some View {
        // Four cards in a bubble and four beside it must fit the narrowest phone.
        let cards: Int = picture.cards.count + Int(picture.bubble?.count ?? 0)
        let width: CGFloat = min(40, 160 / CGFloat(max(cards, 1)))
        HStack(spacing: 12) {
            Creature(avatar: picture.avatar, side: 56)
            if let bubble = picture.bubble {
                BubbleView(bubble: bubble, cardWidth: width * 0.8, speaker: CGSize(width: -1000, height: 0))
            }
            CardRow(cards: picture.cards, width: width)
        }
        .padding(.vertical, 10)
        .frame(maxWidth: .infinity)
        .background(Theme.cloth, in: RoundedRectangle(cornerRadius: 16))
        .spoken(as: picture.spoken)
        .accessibilityAddTraits(.isImage)
    }
}
