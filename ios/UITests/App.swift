import XCTest

extension XCUIApplication {
    /// A new device on loopback with no pauses, or one sample screen.
    @MainActor
    static func trial(sample: SampleName? = nil, language: String = "en", largestText: Bool = false)
        -> XCUIApplication
    {
        let app = XCUIApplication()
        let seed = ProcessInfo.processInfo.environment["DECKHAND_SEED"] ?? "1"
        print("DECKHAND_SEED=\(seed)")
        app.launchEnvironment["DECKHAND_TRIAL"] = seed
        app.launchEnvironment["DECKHAND_LANGUAGE"] = language
        app.launchEnvironment["DECKHAND_SAMPLE"] = sample?.rawValue
        if largestText {
            app.launchArguments += [
                "-UIPreferredContentSizeCategoryName", "UICTContentSizeCategoryAccessibilityXXXL",
            ]
        }
        app.launch()
        XCTAssertTrue(app.buttons.firstMatch.waitForExistence(timeout: 60))
        return app
    }

    @MainActor
    func allButtons(beginning id: String) -> XCUIElementQuery {
        buttons.matching(NSPredicate(format: "identifier BEGINSWITH '\(id)'"))
    }

    @MainActor
    var stacks: XCUIElementQuery { allButtons(beginning: "stack-") }

    /// After a win on the ladder it leads to the next rival.
    @MainActor
    var nextGame: XCUIElement {
        buttons.matching(NSPredicate(format: "identifier IN {'rematch', 'play-rival'}")).firstMatch
    }

    @MainActor
    func tapWhenReady(_ id: String) {
        let button = buttons[id]
        XCTAssertTrue(button.waitForExistence(timeout: 60), id)
        XCTAssertTrue(button.wait(for: \.isEnabled, toEqual: true, timeout: 60), id)
        button.tap()
    }

    /// Nobody else makes a pause, so the screen rests only when the game waits for this player.
    @MainActor
    func playToTheResult() {
        let (pass, play, again) = (buttons["pass"], buttons["play"], nextGame)
        XCTAssertTrue(play.waitForExistence(timeout: 60))
        var plays = 0
        for _ in 0..<600 {
            if again.exists { break }
            if pass.exists && pass.isEnabled {
                pass.tap()
            } else if play.exists && play.isEnabled {
                play.tap()
                plays += 1
            } else if stacks.firstMatch.exists {
                stacks.firstMatch.tap()
            }
        }
        XCTAssertGreaterThan(plays, 0)
        XCTAssertTrue(again.exists)
    }
}
