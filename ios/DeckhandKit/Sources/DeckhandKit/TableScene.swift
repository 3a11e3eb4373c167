import DeckhandCore
import Foundation

#if canImport(CoreGraphics)
import CoreGraphics
#endif

public enum Measure {
    /// The least width and height of anything that is tapped.
    public static let target: CGFloat = 44
    /// A card's height over its width.
    public static let cardShape: CGFloat = 1.4
}

extension Area {
    public var middle: CGPoint { CGPoint(x: x + width / 2, y: y + height / 2) }

    public func relative(to outer: Area) -> Area {
        Area(x: x - outer.x, y: y - outer.y, width: width, height: height)
    }
}

/// Part of a page, with the place that the plan gives it.
public struct Placed<Item, Place> {
    public let item: Item
    public let place: Place
}

private func placed<Item, Place>(_ items: [Item], at places: [Place]) -> [Placed<Item, Place>] {
    zip(items, places).map { Placed(item: $0, place: $1) }
}

/// A table page joined to the core's plan of it. SwiftUI mirrors the places in a right-to-left language.
public struct TableScene {
    public let table: TablePage
    public let plan: TablePlan
    /// Multiplies the text in the stage's box, which scrolls.
    public let stageTextScale: CGFloat
    public let seats: [Placed<SeatChip, SeatPlan>]

    public init(_ table: TablePage, in window: CGSize, textScale: CGFloat, isMirrored: Bool) {
        let viewport = Viewport(
            width: window.width, height: window.height, textScale: textScale, target: Measure.target)
        self.table = table
        plan = planTable(viewport: viewport, table: table)
        stageTextScale = min(max(viewport.textScale, 1), 2) * plan.zoom
        // Play goes clockwise in every language.
        let places: [SeatPlan] = isMirrored && plan.seatStyle == .ring ? plan.seats.reversed() : plan.seats
        seats = placed(table.seats.filter { !$0.you }, at: places)
    }

    public var stacks: [Placed<RankStack, Area>] { placed(table.hand.stacks, at: plan.stacks) }
    public var picked: [Placed<TrayCard, Area>] { placed(table.tray.cards, at: plan.tray.slots) }
    public var emptySlots: [Area] { Array(plan.tray.slots.dropFirst(table.tray.cards.count)) }

    public var revealed: [Placed<ShownCard, Area>] {
        placed(table.faceOff?.cards ?? [], at: plan.faceOff?.cards ?? [])
    }

    /// The buttons on the cloth, and Pass.
    public var pills: [Placed<Control, Area>] {
        var pills = placed(table.stage.hunches, at: plan.stage.hunches)
        pills += placed(table.claims, at: plan.stage.claims)
        pills += placed(table.stage.controls, at: plan.stage.controls)
        for (control, area) in [(table.skip, plan.stage.skip), (table.pass, plan.ownRow.pass)] {
            if let control, let area { pills.append(Placed(item: control, place: area)) }
        }
        return pills
    }

    public var pilePoint: CGPoint { (plan.middle.pile?.card ?? plan.cloth.area).middle }

    /// Where a seat's cards fly from and to.
    public func point(ofSeat id: UInt32) -> CGPoint {
        (seats.first { $0.item.id == id }?.place.creature ?? plan.ownRow.area).middle
    }

    /// The pile, without the cards that are still on their way to it.
    public func heap(during flights: [Flight]) -> [PileCard] {
        let flying = flights.filter(\.toPile).map(\.cards).reduce(0, +)
        return table.heap.dropLast(min(flying, table.heap.filter(\.claimed).count))
    }

    /// From the bubble's middle to whoever speaks. It points down for the player's own claim.
    public var towardSpeaker: CGSize {
        guard let bubble = plan.middle.bubble?.middle, let speaker = table.seats.first(where: \.speaking)
        else {
            return CGSize(width: 0, height: -1)
        }
        let point = point(ofSeat: speaker.id)
        return CGSize(width: point.x - bubble.x, height: point.y - bubble.y)
    }
}
