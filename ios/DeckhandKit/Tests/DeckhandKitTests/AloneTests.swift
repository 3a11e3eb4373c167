import DeckhandCore
import Foundation
import XCTest

@testable import DeckhandKit

/// Games against bots: free play under each set of rules, the ladder, and the deal of a day.
final class AloneTests: XCTestCase, @unchecked Sendable {
    @MainActor func testAGameOfEachSetOfRulesAndEachDealIsFinished() async throws {
        for rules in ["standard", "neighbours", "rounds"] {
            let quick = try await finish(rules, deal: "quick", cards: 7)
            let full = try await finish(rules, deal: "all", cards: 13)
            XCTAssertGreaterThan(quick.plays + full.plays, 0)
            XCTAssertEqual(quick.skips + full.skips > 0, rules == "rounds")
            if rules != "rounds" { XCTAssertEqual(quick.claims + full.claims > 0, rules == "neighbours") }
        }
    }

    @MainActor func testASeedPlaysTheSameGameAgain() async throws {
        let first = try await finish("rounds", deal: "quick", cards: 7)
        let second = try await finish("rounds", deal: "quick", cards: 7)
        XCTAssertEqual(first.moves, second.moves)
    }

    @MainActor private func finish(_ rules: String, deal: String, cards: UInt32) async throws -> Player {
        let ann = player("Ann")
        for control in ["menu", "practice", "free-play"] { try await ann.tap(control) }
        for choice in ["rules-\(rules)", "deal-\(deal)"] {
            try await ann.tap(choice)
            try await until(choice) {
                ann.store.screen?.topControls.first { $0.id == choice }?.chosen == true
            }
        }
        try await ann.tap("deal")
        let hand = try await eventually("the deal") { ann.table?.hand }
        XCTAssertEqual(hand.stacks.map { UInt32($0.badge ?? "1") ?? 0 }.reduce(0, +), cards)
        try await play(ann) { ann.result != nil }
        ann.store.send(
            try await eventually("the replay") { ann.result?.awards.first(where: \.opens)?.action })
        let replay = try await eventually("its sheet") { ann.store.screen?.sheet }
        XCTAssertNotNil(replay.passages.last?.lines.last?.cards.first?.face)
        return ann
    }

    @MainActor private func open(_ folder: URL, onDay day: Int) async throws -> Player {
        let ann = player("Ann", folder: folder)
        let noon = Date(timeIntervalSince1970: TimeInterval(1_798_804_800 + day * 86_400))
        ann.store.clockChanged(to: noon, in: try XCTUnwrap(TimeZone(secondsFromGMT: 3600)))
        for control in ["menu", "practice"] { try await ann.tap(control) }
        try await until("today's deal") { ann.alone?.daily != nil }
        return ann
    }

    @MainActor func testADaysDealThatIsWonLeavesAStreakAndANewDealForTheNextDay() async throws {
        let folder = scratchFolder()
        for day in 0..<20 {
            let today = try await open(folder, onDay: day)
            try await today.tap("daily")
            let hand = try await eventually("the deal") { today.hand }
            try await until("the result") {
                today.moveHonestly()
                return today.result != nil
            }
            let result = try XCTUnwrap(today.result)
            try await today.tap("share")
            try await until("the share sheet") { today.phone.shared.last?.contains("Par") == true }
            today.store.stop()
            guard result.mood == .won else { continue }

            let tomorrow = try await open(folder, onDay: day + 1)
            let card = try XCTUnwrap(tomorrow.alone?.daily?.spoken)
            XCTAssertTrue(card.contains("· \(day + 1) day"), card)
            try await tomorrow.tap("daily")
            let next = try await eventually("the next deal") { tomorrow.hand }
            return XCTAssertNotEqual(next, hand)
        }
        XCTFail("An honest player lost twenty days running.")
    }

    @MainActor func testARungThatIsBeatenOpensTheNextAfterARestart() async throws {
        let folder = scratchFolder()
        let before = player("Ann", folder: folder)
        try await before.tap("play-now")
        // An honest player beats the first rival about two times in three, and the seed says which.
        for _ in 0..<20 {
            try await until("the deal") { before.table != nil }
            try await until("the result") {
                before.moveHonestly()
                return before.result != nil
            }
            if before.result?.mood == .won { break }
            try await before.tap("rematch")
        }
        XCTAssertEqual(before.result?.mood, .won)
        before.store.stop()

        let after = player("Ann", folder: folder)
        for control in ["practice", "play-rival"] { try await after.tap(control) }
        try await until("the second rival") {
            after.table?.seats.contains { $0.name.contains("Shelly") } ?? false
        }
    }
}
