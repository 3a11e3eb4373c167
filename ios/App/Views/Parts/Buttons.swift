import DeckhandCore
import DeckhandKit
import SwiftUI

/// The rounded block of a main button.
struct Slab: ViewModifier {
    let tone: Tone
    /// Without one, the button grows with its text.
    var height: CGFloat?
    /// Takes all the height on offer, to match a taller neighbour.
    var fillsRow = false
    var isChosen = false
    var radius: CGFloat = 16

    func body(content: Content) -> some View {
        let tallest: CGFloat? = fillsRow ? CGFloat.infinity : height
        let shape = RoundedRectangle(cornerRadius: radius)
        content
            .multilineTextAlignment(.center)
            .foregroundStyle(colours.text)
            .tint(colours.text)
            .padding(.horizontal, 8)
            .padding(.vertical, height == nil ? 8 : 4)
            .frame(maxWidth: .infinity, minHeight: height ?? 54, maxHeight: tallest)
            .background { shape.fill(colours.fill).padding(.bottom, lip == nil ? 0 : 4) }
            .background(lip ?? Color.clear, in: shape)
            .overlay { shape.strokeBorder(border.colour, lineWidth: border.width) }
            .overlay(alignment: .topTrailing) {
                if isChosen { Badge(symbol: "checkmark", ink: Theme.black, fill: Theme.gold) }
            }
    }

    private var colours: (text: Color, fill: Color) {
        switch tone {
        case .plain: (Theme.ink, Theme.deck)
        case .primary: (Theme.black, Theme.gold)
        case .danger: (Color.white, Theme.bull)
        case .outlined: (Theme.warning, Theme.sea)
        }
    }

    private var lip: Color? {
        switch tone {
        case .primary: Theme.goldLip
        case .danger: Theme.bullLip
        case .plain, .outlined: nil
        }
    }

    private var border: (colour: Color, width: CGFloat) {
        switch tone {
        case .plain: isChosen ? (Theme.gold, 3) : (Theme.line, 1)
        case .outlined: (Theme.bull, 2)
        case .primary, .danger: (Color.clear, 0)
        }
    }
}

struct ControlButton: View {
    let control: Control
    var font = Font.body.weight(.bold)
    var detailFont = Font.caption.weight(.semibold)
    /// With a height, the text shrinks to fit it.
    var height: CGFloat?
    var fillsRow = false
    var radius: CGFloat = 16

    var body: some View {
        let isChosen: Bool = control.chosen == true
        let tone: Tone = (control.enabled || control.busy) && !isChosen ? control.tone : .plain
        ControlTap(control: control) {
            HStack(spacing: 8) {
                if control.busy { ProgressView() }
                VStack(spacing: 0) {
                    Text(control.label).font(font)
                    if let detail = control.detail { Text(detail).font(detailFont) }
                }
                .lineLimit(height == nil ? nil : 2)
                .minimumScaleFactor(height == nil ? 1 : 0.4)
            }
            .modifier(
                Slab(tone: tone, height: height, fillsRow: fillsRow, isChosen: isChosen, radius: radius))
        }
    }
}

struct ButtonRow: View {
    let controls: [Control]
    @Environment(\.dynamicTypeSize) private var textSize

    var body: some View {
        let isRow: Bool = !textSize.isAccessibilitySize
        RowOrColumn {
            ForEach(controls, id: \.id) { control in ControlButton(control: control, fillsRow: isRow) }
        }
        .fixedSize(horizontal: false, vertical: true)
    }
}

struct TextButton: View {
    let control: Control
    var symbol: String?
    var colour = Theme.gold

    var body: some View {
        ControlTap(control: control) {
            HStack(spacing: 4) {
                if let symbol { Image(systemName: symbol) }
                Text(control.label)
            }
            .font(.body.weight(.medium))
            .foregroundStyle(colour)
            .frame(minWidth: Measure.target, minHeight: Measure.target)
        }
    }
}

/// Help that most players never need, on a line of its own.
struct QuietButton: View {
    let control: Control

    var body: some View {
        TextButton(control: control, colour: Theme.dim).frame(maxWidth: .infinity)
    }
}

struct IconButton: View {
    static let rules = "questionmark.circle"
    static let menu = "line.3.horizontal"

    let control: Control
    let symbol: String

    var body: some View {
        ControlTap(control: control) {
            Image(systemName: symbol)
                .font(.system(size: 21))
                .foregroundStyle(Theme.dim)
                .frame(width: Measure.target, height: Measure.target)
        }
        .accessibilityShowsLargeContentViewer { Label(control.label, systemImage: symbol) }
    }
}
