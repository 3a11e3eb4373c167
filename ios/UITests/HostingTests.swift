import XCTest

/// `scripts/build-ios test` runs `ios/scripts/guest` beside this, on the Mac.
final class HostingTests: XCTestCase {
    @MainActor func testATerminalJoinsATableHostedHereAndPlaysItToTheResult() throws {
        guard let folder = ProcessInfo.processInfo.environment["DECKHAND_GUEST"] else {
            throw XCTSkip("Run scripts/build-ios test.")
        }
        continueAfterFailure = false
        let app = XCUIApplication.trial()
        for id in ["start", "add-bot", "qr"] { app.tapWhenReady(id) }
        let share = app.allButtons(beginning: "http://").firstMatch
        XCTAssertTrue(share.waitForExistence(timeout: 60))
        let link = URL(fileURLWithPath: folder).appendingPathComponent("link")
        try share.identifier.write(to: link, atomically: true, encoding: .utf8)
        app.tapWhenReady("close")

        // Deal needs a third player, who can only be the guest.
        app.tapWhenReady("deal")
        app.playToTheResult()
        try FileManager.default.removeItem(at: link)
    }
}
