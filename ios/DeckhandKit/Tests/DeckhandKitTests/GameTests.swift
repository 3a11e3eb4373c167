import DeckhandCore
import Foundation
import XCTest

@testable import DeckhandKit

/// Whole games through the app's store and the real core, beside `deckhand` processes.
final class GameTests: XCTestCase, @unchecked Sendable {
    @MainActor func testAPracticeGameIsPlayedToItsResultWithCues() async throws {
        let ann = player("Ann")
        try await ann.tap("play-now")
        try await play(ann) { ann.result != nil }
        XCTAssertEqual(ann.result?.scoreboard.count, 4)
        XCTAssertGreaterThan(ann.plays, 0)
        XCTAssertTrue(ann.phone.felt.contains(.pick))
        XCTAssertTrue(ann.phone.heard.contains(.play))
        XCTAssertFalse(ann.phone.announced.isEmpty)
        XCTAssertEqual(ann.phone.awake.first, true)
    }

    @MainActor func testTheGuidedGameIsFinished() async throws {
        let ann = player("Ann")
        try await ann.tap("learn")
        try await until("the coach") { ann.table?.coach != nil }
        try await play(ann) { ann.result != nil }
        XCTAssertGreaterThanOrEqual(ann.plays, 2, "a truth and a lie")
        XCTAssertGreaterThanOrEqual(ann.calls, 1)
    }

    @MainActor func testItHostsTwoTerminalsForAGameAndARematch() async throws {
        let ann = player("Ann")
        try await ann.tap("start")
        let code = try await ann.code()
        let guests = try ["Bo", "Cy"].map { try terminal($0, "join", code) }
        try await until("three seats") { ann.lobby?.seats.count == 3 }
        for deal in ["deal", "rematch"] {
            try await ann.tap(deal)
            try await until("the deal") {
                guests.allSatisfy { $0.view?.phase == "playing" } && ann.table != nil
            }
            try await finish(ann, with: guests)
        }
    }

    @MainActor func testAnEveningOfThreeGamesEndsOnOnePodiumForHostAndGuest() async throws {
        let (ann, bo) = (player("Ann", bots: 1), player("Bo"))
        try await ann.tap("start")
        bo.store.send(.join(text: try await ann.code()))
        try await until("three seats") { ann.lobby?.seats.count == 3 && bo.lobby != nil }
        try await ann.tap("way-evening")
        try await until("the choice") { ann.lobby?.ways.first { $0.chosen == true }?.id == "way-evening" }

        var podiums: [Bool] = []
        for deal in ["deal", "rematch", "rematch"] {
            try await ann.tap(deal)
            try await until("the deal") { ann.table != nil && bo.table != nil }
            try await play(ann, bo) { ann.result != nil && bo.result != nil }
            podiums.append(ann.result?.podium.isEmpty == false)
        }
        XCTAssertEqual(podiums, [false, false, true])
        let (hosts, guests) = (try XCTUnwrap(ann.result), try XCTUnwrap(bo.result))
        XCTAssertEqual(hosts.podium.map(\.score), guests.podium.map(\.score))
        XCTAssertEqual(hosts.podium.map(\.place).min(), 1)
        let awards = hosts.awards.map(\.detail).filter { !$0.isEmpty }
        XCTAssertEqual(Set(awards).count, 2, "one for each person, and no two alike: \(awards)")
    }

    @MainActor func testItJoinsATerminalByTheKeypadAndPlaysAGame() async throws {
        let host = try terminal("Ann", "host", "--hold", "0", "--bots", "1")
        let code = try await host.code()
        let bo = player("Bo")
        try await bo.tap("join")
        try await bo.type(code: code)
        try await deal(host, to: bo)
        try await finish(bo, with: [host])
    }

    @MainActor func testALinkInTheAppsSchemeSeatsItAndItResumesAfterBeingClosed() async throws {
        let host = try terminal("Ann", "host", "--hold", "0", "--bots", "1")
        var link = try await eventually("a link") { host.view?.link.flatMap(URLComponents.init(string:)) }
        link.scheme = try Bundled.linkScheme()
        let folder = scratchFolder()
        let before = player("Bo", folder: folder)
        before.store.linkOpened(try XCTUnwrap(link.string))
        try await deal(host, to: before)
        before.store.presenceChanged(to: .background)
        before.store.stop()

        let after = player("Bo", folder: folder)
        try await after.tap("resume")
        try await until("the table") { after.isAtLiveTable }
        try await finish(after, with: [host])
    }

    @MainActor func testAHostWithALowBatteryHandsTheTableOver() async throws {
        let ann = player("Ann", bots: 1)
        try await ann.tap("start")
        let code = try await ann.code()
        let bo = try terminal("Bo", "join", code)
        try await deal(ann, to: [bo])

        ann.store.batteryChanged(level: 0.05, pluggedIn: false)
        try await ann.tap("confirm")
        try await ann.tap("Bo's name") { if case .handOver = $0.action { true } else { false } }
        try await until("Bo to host") {
            bo.view.flatMap { view in view.host.map { view.seats[$0].name } } == "Bo"
        }
        try await finish(ann, with: [bo])
    }

    /// Waits out the half minute of silence that a takeover needs.
    @MainActor func testTwoGuestsPlayOnWithTheirHandsWhenTheHostDies() async throws {
        let host = try terminal("Ann", "host", "--hold", "0")
        let code = try await host.code()
        let (bo, cy) = (player("Bo"), player("Cy"))
        for guest in [bo, cy] { guest.store.send(.join(text: code)) }
        try await deal(host, to: bo, cy)
        let dealt = [bo.hand, cy.hand]

        host.kill()
        try await bo.tap("take-over")
        try await cy.tap("follow")
        try await until("play to go on") { [bo, cy].allSatisfy { $0.table?.stage.kind != .offline } }
        XCTAssertEqual([bo.hand, cy.hand], dealt)
        try await play(bo, cy) { bo.result != nil && cy.result != nil }
    }

    @MainActor func testThePermissionIsExplainedFirstAndARefusalLeadsToSettings() async throws {
        let ann = player("Ann", isNew: true)
        ann.phone.probeOutcome = .denied
        try await ann.tap("start")
        try await until("the explanation") { ann.store.screen?.prompt?.id == "explain" }
        XCTAssertEqual(
            ann.store.screen?.topControls.map(\.id), ["confirm"], "no way round the system's prompt")
        XCTAssertEqual(ann.phone.probes, 0)

        try await ann.tap("confirm")
        try await until("the refusal") { ann.store.screen?.prompt?.id == "permission" }
        try await ann.tap("confirm")
        try await until("Settings") { ann.phone.settingsOpened == 1 }

        ann.store.presenceChanged(to: .background)
        ann.store.presenceChanged(to: .active)
        try await until("the lobby") { ann.store.screen?.prompt == nil && ann.lobby != nil }
    }

    @MainActor func testNoRefusalShowsBehindTheSystemsPromptWhateverTheAnswer() async throws {
        for (name, allows) in [("Ann", true), ("Bo", false)] {
            let host = player(name, isNew: true)
            host.phone.probeOutcome = .denied
            host.store.presenceChanged(to: .inactive)
            try await host.tap("start")
            try await host.tap("confirm")
            try await until("a long think") { host.phone.probes > 20 && host.lobby != nil }
            XCTAssertNil(host.store.screen?.prompt)

            if allows { host.phone.probeOutcome = .allowed }
            host.store.presenceChanged(to: .active)
            if allows { host.store.send(.addBot) }
            try await until("the answer") {
                allows ? host.lobby?.seats.count == 2 : host.store.screen?.prompt?.id == "permission"
            }
            XCTAssertEqual(host.store.screen?.prompt == nil, allows)
        }
    }

    @MainActor func testAJoinThatRaisesNoPromptGoesOnAndTheNextOneWaitsAgain() async throws {
        let bo = player("Bo", isNew: true)
        bo.phone.probeOutcome = .noAnswer
        bo.store.send(.join(text: "000000"))
        try await bo.tap("confirm")
        try await until("the join to end") { bo.join.map { !$0.busy && $0.status != nil } ?? false }

        bo.store.presenceChanged(to: .inactive)
        let host = try terminal("Ann", "host")
        let code = try await host.code()
        bo.store.send(.join(text: code))
        let stranger = try terminal("Cy", "join", "000000")
        try await until("a later join to run its course") { stranger.errorCode != nil }
        XCTAssertNil(bo.lobby)
        bo.phone.probeOutcome = .allowed
        try await until("a seat") { bo.lobby != nil }
    }

    @MainActor func testTheMenuSharesALogThatHoldsNoNameOrCode() async throws {
        let ann = player("Annabel")
        try await ann.tap("start")
        let code = try await ann.code()
        for control in ["menu", "report", "share-report"] { try await ann.tap(control) }
        let report = try await eventually("the share sheet") { ann.phone.shared.first }
        XCTAssertTrue(report.contains("listening"), report)
        // No seed fixes the code, so a time or an id could hold the same six digits.
        let words = report.replacing(#/\.\d+Z/#, with: "").split { !$0.isLetter && !$0.isNumber }
        XCTAssertFalse(words.contains { $0 == "Annabel" || $0 == code }, report)
    }

    /// App Review wants a link to it inside the app (guideline 5.1.1).
    @MainActor func testTheMenuLeadsToThePublishersPrivacyPolicy() async throws {
        var launch = Launch(root: scratchFolder(), languages: ["en"])
        launch.loopback = true
        launch.privacyUrl = "https://publisher.example/privacy"
        let ann = Player(launch: launch)
        addTeardownBlock { await ann.store.stop() }
        for control in ["menu", "privacy", "open-policy"] { try await ann.tap(control) }
        let opened = try await eventually("the browser") { ann.phone.linksOpened.first }
        XCTAssertEqual(opened, launch.privacyUrl)
    }

    /// App Review refuses an app that names another mobile platform (guideline 2.3.10).
    @MainActor func testNoScreenInAnyLanguageNamesAndroid() async throws {
        for language in ["en", "es", "fr", "de"] {
            let ann = player("Ann", language: language)
            for control in ["menu", "licences"] { try await ann.tap(control) }
            try await until("the licences") { ann.store.screen?.sheet?.id == "licences" }
            let sheets = sampleScreens(face: .ios, language: language).map(\.screen.sheet)
            let text = (sheets + [ann.store.screen?.sheet]).flatMap { $0?.passages ?? [] }.flatMap(
                \.paragraphs)
            XCTAssertEqual(text.filter { $0.lowercased().contains("android") }, [], language)
        }
    }

    /// As `HostingTests` does in a simulator.
    @MainActor func testTheUITestsGuestJoinsATrialAndPlaysToTheEnd() async throws {
        let folder = scratchFolder()
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        let guest = try Process.run(
            repositoryFile("ios/scripts/guest"), arguments: [Terminal.program(), folder.path])
        let trial = Launch(root: folder, languages: ["en"]).adjusted(by: ["DECKHAND_TRIAL": "1"])
        let ann = Player(launch: trial)
        addTeardownBlock {
            await ann.store.stop()
            try FileManager.default.removeItem(at: trial.folder.root)
        }
        for control in ["start", "add-bot"] { try await ann.tap(control) }
        let file = folder.appendingPathComponent("link")
        try await eventually("a link") { ann.lobby?.invitation?.link }
            .write(to: file, atomically: true, encoding: .utf8)
        try await deal(ann, to: [])
        try await play(ann) { ann.result != nil }
        try FileManager.default.removeItem(at: file)
        try await until("the guest to leave") { !guest.isRunning }
        XCTAssertEqual(guest.terminationStatus, 0)
    }

    @MainActor func testASheetCanBeClosedWithoutItsOwnButton() async throws {
        let ann = player("Ann")
        try await ann.tap("menu")
        try await until("the menu") { ann.store.screen?.sheet != nil }
        ann.store.dismissSheet()
        try await until("the page") { ann.store.screen?.sheet == nil }
    }

    @MainActor func testTheDirectionFollowsTheLanguage() async throws {
        let ann = player("Ann", language: "ar-XB")
        try await until("a right-to-left screen") { ann.store.screen?.rightToLeft == true }
        ann.store.send(.setLanguage(tag: "en"))
        try await until("a left-to-right screen") { ann.store.screen?.rightToLeft == false }
    }

    @MainActor func testAFailedStartIsExplainedInThePlayersLanguageAndCanBeTriedAgain() async throws {
        let folder = scratchFolder()
        let (first, second) = (player("Ann", folder: folder), player("Ann", folder: folder, language: "de"))
        let failure = try XCTUnwrap(second.store.failure)
        XCTAssertEqual(failure.words[.tryAgain], "Erneut versuchen")
        XCTAssertTrue(failure.advice.hasPrefix("Deckhand läuft"), failure.advice)
        first.store.stop()
        second.store.start()
        try await until("the home screen") { second.store.screen != nil }
        XCTAssertNil(second.store.failure)
    }
}
