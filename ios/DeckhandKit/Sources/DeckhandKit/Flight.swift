/// Cards on their way between a seat and the pile, timed by the core. Purely for show.
public struct Flight: Identifiable, Equatable, Sendable {
    /// The deal sends one to each seat.
    static let mostAtOnce = 12

    public let id: Int
    public let seat: UInt32
    public let toPile: Bool
    public let cards: Int
    let flightMs: UInt32
    let gapMs: UInt32

    public var seconds: Double { Double(flightMs) / 1000 }

    /// The seconds before one of the cards sets off.
    public func delay(ofCard index: Int) -> Double { Double(index) * Double(gapMs) / 1000 }

    var lifetime: Duration { .seconds(delay(ofCard: max(cards - 1, 0)) + seconds) }
}
