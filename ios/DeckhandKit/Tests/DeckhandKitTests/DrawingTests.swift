import DeckhandCore
import Foundation
import XCTest

@testable import DeckhandKit

final class DrawingTests: XCTestCase {
    func testACountdownRunsDownUnlessPaused() {
        let running = Countdown(id: 1, totalMs: 4000, leftMs: 3000, running: true)
        XCTAssertEqual([-5, 0, 1, 9].map(running.share), [0.75, 0.75, 0.5, 0])
        XCTAssertEqual(Countdown(id: 1, totalMs: 4000, leftMs: 3000, running: false).share(after: 9), 0.75)
        XCTAssertEqual(Countdown(id: 1, totalMs: 0, leftMs: 0, running: true).share(after: 0), 0)
    }

    func testAQrCodeIsDrawnRowByRowInsideFourLightModules() {
        let grid = QrGrid(width: 2, modules: [false, true, false, false], spoken: "")
        XCTAssertEqual(grid.darkSquares(side: 100), [CGRect(x: 50, y: 40, width: 10, height: 10)])
    }

    func testAFanIsSymmetrical() {
        let cards = (0..<3).map { ShownCard(id: "\($0)", face: nil, court: nil, wrong: false, spoken: "") }
        XCTAssertEqual((0..<3).map { CardPlace(index: $0, among: cards).degrees }, [-11, 0, 11])
    }

    func testAHardwareKeyboardReachesEveryKeyOfTheKeypad() {
        guard case .join(let join) = samples.first(where: { $0.name == "join" })?.screen.page else {
            return XCTFail("There is no sample of the join page.")
        }
        XCTAssertEqual(join.keys.map(\.hardwareKey), Array("123456789\u{8}0\r"))
    }

    func testACreatureArrivesAsShapesInASquare() {
        let shifty = drawing(art: .creature(creature: 0, face: .shifty))
        XCTAssertEqual(shifty.width, shifty.height)
        XCTAssertNotEqual(shifty.shapes, drawing(art: .creature(creature: 0, face: .calm)).shapes)
    }

    func testASoundArrivesAsAWaveFile() {
        XCTAssertEqual(soundWave(sound: .flip).prefix(4), Data("RIFF".utf8))
    }

    func testColumnsShareTheWidthAndEachRowIsAsTallAsItsTallest() {
        let grid = ColumnGrid(width: 210, narrowest: 70, spacing: 10)
        XCTAssertEqual(
            grid.cells(forHeights: [40, 60, 30]),
            [
                CGRect(x: 0, y: 0, width: 100, height: 60), CGRect(x: 110, y: 0, width: 100, height: 60),
                CGRect(x: 0, y: 70, width: 100, height: 30),
            ])
    }

    func testColumnsAnswerEveryWidthThatSwiftUIProposes() {
        let proposals: [CGFloat?] = [nil, .infinity, 0, 50]
        let widths = proposals.map { ColumnGrid(width: $0, narrowest: 70, spacing: 10).width }
        XCTAssertEqual(widths, [70, 70, 0, 50])
    }
}
