import XCTest

final class GameTests: XCTestCase {
    @MainActor func testAPracticeGameIsPlayedToItsResult() {
        let app = XCUIApplication.trial()
        app.tapWhenReady("play-now")
        app.playToTheResult()
        app.tapWhenReady(app.nextGame.identifier)
        XCTAssertTrue(app.buttons["play"].waitForExistence(timeout: 60))
    }

    @MainActor func testAnEveningIsPlayedToItsPodium() {
        let app = XCUIApplication.trial()
        for id in ["start", "add-bot", "add-bot", "way-evening"] { app.tapWhenReady(id) }
        for deal in ["deal", "rematch", "rematch"] {
            XCTAssertFalse(app.otherElements["podium"].exists)
            app.tapWhenReady(deal)
            app.playToTheResult()
        }
        XCTAssertTrue(app.otherElements["podium"].exists)
    }
}
