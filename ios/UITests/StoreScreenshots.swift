import UIKit
import XCTest

/// `scripts/build-ios screenshots` runs this on each size of device that the App Store asks for.
final class StoreScreenshots: XCTestCase {
    @MainActor func testTakeThePicturesForEachListing() throws {
        guard let root = ProcessInfo.processInfo.environment["DECKHAND_SCREENSHOTS"] else {
            throw XCTSkip("Run scripts/build-ios screenshots.")
        }
        XCUIDevice.shared.orientation = .portrait
        let samples: [SampleName] = [.hunches, .yourTurn, .reveal, .lobby, .shownLie, .podium, .alone, .home]
        for locale in ["en-US", "es-ES", "fr-FR", "de-DE"] {
            let folder = URL(fileURLWithPath: root).appendingPathComponent(locale)
            try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
            for (place, sample) in samples.enumerated() {
                let app = XCUIApplication.trial(sample: sample, language: locale)
                let name = "\(Int(app.frame.width))-\(place + 1)-\(sample.rawValue).jpg"
                // The App Store refuses an alpha channel, which a PNG may have.
                let picture = XCUIScreen.main.screenshot().image.jpegData(compressionQuality: 0.95)
                try XCTUnwrap(picture).write(to: folder.appendingPathComponent(name))
            }
        }
    }
}
