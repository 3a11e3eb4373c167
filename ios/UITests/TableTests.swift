import UIKit
import XCTest

final class TableTests: XCTestCase {
    @MainActor func testEveryCardCanBeTappedAtTheLargestTextEitherWayUp() {
        let app = XCUIApplication.trial(sample: .largestTable, largestText: true)
        for orientation in [UIDeviceOrientation.landscapeLeft, .portrait] {
            XCUIDevice.shared.orientation = orientation
            let stacks = app.stacks.allElementsBoundByIndex
            XCTAssertEqual(stacks.count, 13)
            for target in stacks + [app.buttons["bull"], app.buttons["play"]] {
                XCTAssertTrue(app.frame.contains(target.frame), target.identifier)
                XCTAssertGreaterThan(min(target.frame.width, target.frame.height), 43.5, target.identifier)
            }
        }
    }

    @MainActor func testWhateverTheClothOffersCanBeHitAtTheLargestText() {
        let offers: [(SampleName, String)] = [
            (.hunches, "hunch-"), (.lastCall, "pass"), (.neighbours, "claim-"), (.rounds, "skip"),
        ]
        for (sample, id) in offers {
            let app = XCUIApplication.trial(sample: sample, language: "de", largestText: true)
            let buttons = app.allButtons(beginning: id).allElementsBoundByIndex
            XCTAssertFalse(buttons.isEmpty, id)
            for button in buttons { XCTAssertTrue(button.isHittable, button.identifier) }
        }
    }

    @MainActor func testTheOfferToHostIsInSightInTheLongestLanguage() {
        for largestText in [false, true] {
            let app = XCUIApplication.trial(sample: .hostGone, language: "de", largestText: largestText)
            XCTAssertTrue(app.buttons["take-over"].isHittable)
        }
    }

    @MainActor func testTheTableIsMirroredInARightToLeftLanguage() {
        for (language, isMirrored) in [("en", false), ("ar-XB", true)] {
            let app = XCUIApplication.trial(sample: .yourTurn, language: language)
            XCTAssertEqual(app.buttons["bull"].frame.midX > app.buttons["play"].frame.midX, isMirrored)
            let picture = XCTAttachment(screenshot: app.screenshot())
            picture.lifetime = .keepAlways
            add(picture)
        }
    }
}
