import DeckhandCore
import SwiftUI

enum Theme {
    static let sea = colour(0x0B2530)
    static let sky = colour(0x17566B)
    static let deck = colour(0x143C47)
    static let line = colour(0x27596A)
    static let ink = colour(0xFFF8E8)
    static let dim = colour(0xA9C7CD)
    static let card = colour(0xFFFAF0)
    static let cardEdge = colour(0xCFC8B6)
    static let cardShade = colour(0xA39D8C)
    static let back = colour(0x24507A)
    static let backStripe = colour(0x1C4166)
    static let black = colour(0x16262B)
    static let red = colour(0xC32A22)
    static let gold = colour(0xFFC845)
    static let goldLip = colour(0xB98514)
    static let bull = colour(0xD13426)
    static let bullLip = colour(0x8D1E15)
    static let truth = colour(0x2A6FB0)
    static let right = colour(0x7FE0AD)
    static let cloth = colour(0x14574C)
    static let clothLit = colour(0x1D7261)
    static let wood = colour(0xA56A38)
    static let woodLit = colour(0xCF9257)
    static let woodDark = colour(0x4A2A13)
    static let step = colour(0x8A5429)
    static let plate = colour(0x071A21)
    /// Red that can be read as text on the sea.
    static let warning = colour(0xFF9D92)
    static let gloat = colour(0x5B3FA0)

    static let dashes = StrokeStyle(lineWidth: 2, dash: [6, 4])

    /// Without a mood it tells nothing, as while a call's cards are turning.
    static func glow(of mood: Mood?) -> Color {
        switch mood {
        case nil: colour(0x1A5C70)
        case .lastCall: colour(0x6F6022)
        case .caught: colour(0x8D1E15)
        case .vindicated: colour(0x22598A)
        case .won: colour(0x6B4F10)
        case .lost: colour(0x2C4A5C)
        }
    }

    /// From `0xRRGGBB`. Higher bits are passed over.
    static func colour(_ hex: UInt32) -> Color {
        let part = { (shift: UInt32) in Double(hex >> shift & 0xFF) / 255 }
        return Color(red: part(16), green: part(8), blue: part(0))
    }
}

extension Phrase {
    func text(strong colour: Color = Theme.gold) -> Text {
        spans.reduce(Text(verbatim: "")) { sentence, span in
            let words = Text(span.text)
            let styled: Text = span.strong ? words.fontWeight(.heavy).foregroundStyle(colour) : words
            return sentence + styled
        }
    }
}

extension View {
    /// An animation that Reduce Motion turns off.
    func motion<Value: Equatable>(_ animation: Animation, value: Value) -> some View {
        modifier(Motion(curve: animation, value: value))
    }

    /// A column that stays narrow enough to read on an iPad.
    func pageWidth(_ widest: CGFloat = 560) -> some View {
        frame(maxWidth: widest).padding(.horizontal, 14).frame(maxWidth: .infinity)
    }

    /// For a bar at the top. From iPadOS 26, a window's own buttons lie over its leading corner.
    @ViewBuilder func clearOfWindowButtons() -> some View {
        if #available(iOS 26, *) { containerCornerOffset(.leading, sizeToFit: true) } else { self }
    }

    func panel() -> some View {
        background(Theme.deck, in: RoundedRectangle(cornerRadius: 16))
    }

    /// Text that shrinks to stay in its box.
    func fitted(lines: Int = 1) -> some View {
        lineLimit(lines).minimumScaleFactor(0.45)
    }

    /// Small print on a dark capsule.
    func onPlate() -> some View {
        padding(.horizontal, 9).padding(.vertical, 1).background(Theme.plate.opacity(0.85), in: Capsule())
    }

    /// One picture to VoiceOver, whatever it holds.
    func spoken(as sentence: String) -> some View {
        accessibilityElement(children: .ignore).accessibilityLabel(sentence)
    }

    /// For digits and cards, which read the same way in every language.
    func leftToRight() -> some View {
        environment(\.layoutDirection, .leftToRight)
    }
}

private struct Motion<Value: Equatable>: ViewModifier {
    let curve: Animation
    let value: Value
    @Environment(\.accessibilityReduceMotion) private var isReduced

    func body(content: Content) -> some View {
        content.animation(isReduced ? nil : curve, value: value)
    }
}
