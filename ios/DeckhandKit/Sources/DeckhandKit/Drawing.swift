import DeckhandCore
import Foundation

#if canImport(CoreGraphics)
import CoreGraphics
#endif

// The arithmetic that the views need, kept here where it is compiled and tested on any computer.

extension Array {
    /// Rows of `length`; the last may be shorter.
    public func rows(of length: Int) -> [[Element]] {
        let length = Swift.max(length, 1)
        return stride(from: 0, to: count, by: length).map { Array(self[$0..<Swift.min($0 + length, count)]) }
    }
}

extension Countdown {
    /// How much of the bar is left, from 1 to 0, some seconds after its frame was made.
    public func share(after seconds: Double) -> Double {
        guard totalMs > 0 else { return 0 }
        let left = Double(leftMs) - (running ? max(seconds, 0) * 1000 : 0)
        return min(max(left / Double(totalMs), 0), 1)
    }
}

extension CardFace {
    /// Without the variation selector, iOS draws a suit as an emoji that ignores its colour.
    public var suitGlyph: String { suit + "\u{FE0E}" }
}

extension QrGrid {
    /// The light border that a scanner needs, in modules.
    static let border = 4

    /// The dark modules, for a square of this side that includes the border.
    public func darkSquares(side: CGFloat) -> [CGRect] {
        let columns = Int(width)
        guard columns > 0 else { return [] }
        let module = side / CGFloat(columns + 2 * Self.border)
        return modules.indices.filter { modules[$0] }.map { index in
            CGRect(
                x: CGFloat(index % columns + Self.border) * module,
                y: CGFloat(index / columns + Self.border) * module, width: module, height: module)
        }
    }
}

/// Where one card of a fan lies, measured from its middle in card widths.
public struct CardPlace: Equatable, Sendable {
    /// Above and below, for the corners of a tilted card.
    public static let margin: CGFloat = 0.14

    public let across: CGFloat
    public let down: CGFloat
    public let degrees: Double

    public init(index: Int, among cards: [ShownCard]) {
        let step = CGFloat(index) - CGFloat(cards.count - 1) / 2
        // A fan with faces is wider, so that each can be read.
        across = step * (cards.contains { $0.face != nil } ? 0.76 : 0.55)
        down = step * step * 0.06
        degrees = Double(step) * 11
    }
}

extension String {
    /// Isolated, or a right-to-left paragraph would swap the two halves of a code.
    public var keptLeftToRight: String { "\u{2066}\(self)\u{2069}" }
}

extension Control {
    /// The first of its keys, as the character that a hardware keyboard sends.
    public var hardwareKey: Character? {
        let named: [String: Character] = [
            "enter": "\r", "backspace": "\u{8}", "space": " ", "escape": "\u{1B}",
        ]
        return keys.first.flatMap { named[$0] ?? $0.first }
    }
}

extension Page {
    /// Changes only when one kind of page gives way to another.
    public var kind: String {
        switch self {
        case .home: "home"
        case .alone: "alone"
        case .join: "join"
        case .lobby: "lobby"
        case .playing: "table"
        case .outcome: "result"
        case .shownLie: "lie"
        }
    }
}

extension Bubble {
    /// Where the tail of a bubble of this size stands, from its middle: on the edge that faces the speaker, and
    /// clear of the corners.
    public static func tail(of size: CGSize, toward speaker: CGSize) -> CGSize {
        let (across, down) = (size.width / 2, size.height / 2)
        let corner = 0.6 * min(across, down)
        if abs(speaker.height) <= down && abs(speaker.width) > across {
            return CGSize(width: speaker.width < 0 ? -across : across, height: 0)
        }
        let reach = max(across - 1.4 * corner, 0)
        return CGSize(
            width: min(max(speaker.width, -reach), reach), height: speaker.height < 0 ? -down : down)
    }
}
