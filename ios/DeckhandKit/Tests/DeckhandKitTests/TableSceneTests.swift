import DeckhandCore
import Foundation
import XCTest

@testable import DeckhandKit

/// The core's tests hold the plan to its rules. These check that the app finds a place in it for everything.
final class TableSceneTests: XCTestCase {
    /// Safe areas: an iPhone SE with Display Zoom and without, a mini, a Pro Max, and iPads whole and split.
    private let windows: [CGSize] = [
        (320, 548), (568, 320), (375, 647), (667, 375), (375, 728), (712, 354), (440, 860), (832, 419),
        (320, 700), (507, 790), (744, 1089), (1133, 700), (1032, 1332), (1376, 988),
    ].map { CGSize(width: $0.0, height: $0.1) }

    private func table(_ name: String) throws -> TablePage {
        try XCTUnwrap(samples.first { $0.name == name }?.screen.table, name)
    }

    private func onAPhone(_ table: TablePage, isMirrored: Bool = false) -> TableScene {
        TableScene(table, in: CGSize(width: 393, height: 759), textScale: 1, isMirrored: isMirrored)
    }

    func testEverythingThatASampleOffersHasAWholeTargetOnEveryDevice() {
        var pills: Set<String> = []
        for sample in samples {
            guard let table = sample.screen.table else { continue }
            let offered = table.stage.hunches + table.claims + table.stage.controls
            let ids = (offered + [table.skip, table.pass].compactMap { $0 }).map(\.id)
            pills.formUnion(ids)
            // Body text runs from 14 to 53 points, and is usually 17.
            for (window, points) in windows.flatMap({ [($0, 14), ($0, 17), ($0, 53)] }) {
                let scene = TableScene(table, in: window, textScale: CGFloat(points) / 17, isMirrored: false)
                let name = "\(sample.name) in \(window) at \(points) points"
                XCTAssertEqual(scene.plan.fit, 1, name)
                XCTAssertEqual(scene.pills.map(\.item.id), ids, name)
                XCTAssertEqual(scene.seats.map(\.item), table.seats.filter { !$0.you }, name)
                XCTAssertEqual(scene.stacks.map(\.item), table.hand.stacks, name)
                XCTAssertEqual(scene.picked.map(\.item), table.tray.cards, name)
                XCTAssertEqual(scene.emptySlots.count, Int(table.tray.emptySlots), name)
                XCTAssertEqual(scene.revealed.map(\.item), table.faceOff?.cards ?? [], name)
                for area in scene.pills.map(\.place) + scene.stacks.map(\.place) + scene.picked.map(\.place) {
                    XCTAssertGreaterThan(min(area.width, area.height), 43.99, name)
                }
            }
        }
        XCTAssertTrue(pills.isSuperset(of: ["hunch-fishy", "pass", "skip", "take-over"]), "\(pills)")
    }

    func testTheRingGoesClockwiseAlsoWhenItIsMirrored() throws {
        let table = try table("six-players")
        let sides = [false, true].map { onAPhone(table, isMirrored: $0).seats[0].place.area.x < 100 }
        XCTAssertEqual(sides, [true, false])
    }

    func testACardJoinsThePileOnlyWhenItLands() throws {
        let table = try table("claim")
        let claimed = table.heap.filter(\.claimed).count
        let flight = { Flight(id: 1, seat: 0, toPile: $0, cards: claimed, flightMs: 400, gapMs: 50) }
        let scene = onAPhone(table)
        XCTAssertGreaterThan(claimed, 0)
        XCTAssertEqual(scene.heap(during: [flight(true)]), table.heap.filter { !$0.claimed })
        XCTAssertEqual(scene.heap(during: [flight(true), flight(true)]), table.heap.filter { !$0.claimed })
        XCTAssertEqual(scene.heap(during: [flight(false)]), table.heap)
    }

    func testTheBubblePointsAtWhoeverSpeaks() throws {
        let size = CGSize(width: 100, height: 60)
        let opposite = onAPhone(try table("six-players")).towardSpeaker
        XCTAssertEqual(opposite.width, 0, accuracy: 0.01)
        XCTAssertEqual(Bubble.tail(of: size, toward: opposite).height, -30)

        let speakers = [(-150, 10), (150, -90), (0, 400)].map { CGSize(width: $0, height: $1) }
        let tails = speakers.map { Bubble.tail(of: size, toward: $0) }
        XCTAssertEqual(tails.map { $0.width.rounded() }, [-50, 25, 0])
        XCTAssertEqual(tails.map(\.height), [0, -30, 30])
    }

    func testAWindowBelowTheLeastShowsAllOfTheTableSmaller() throws {
        let table = try table("claim")
        let fits = [CGSize(width: 160, height: 480), .zero].map {
            TableScene(table, in: $0, textScale: 1, isMirrored: false).plan.fit
        }
        XCTAssertEqual(fits, [0.5, 0.1])
    }
}
