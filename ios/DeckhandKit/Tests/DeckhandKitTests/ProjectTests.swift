import DeckhandCore
import Foundation
import XCTest

@testable import DeckhandKit

/// The files that Xcode copies into the app.
enum Bundled {
    static func plist(_ name: String) throws -> [String: Any] {
        let data = try Data(contentsOf: repositoryFile("ios/App/\(name)"))
        return try XCTUnwrap(
            PropertyListSerialization.propertyList(from: data, format: nil) as? [String: Any])
    }

    /// `GameTests` joins a table by a link with this scheme.
    static func linkScheme() throws -> String {
        let types = try plist("Info.plist")["CFBundleURLTypes"] as? [[String: Any]]
        return try XCTUnwrap((types?.first?["CFBundleURLSchemes"] as? [String])?.first)
    }
}

final class ProjectTests: XCTestCase {
    private func text(_ path: String) throws -> String {
        try String(contentsOf: repositoryFile(path), encoding: .utf8).trimmingCharacters(in: .newlines)
    }

    func testThePlistAllowsTheServicesThatTheCoreAndTheProbeUse() throws {
        let source = try text("core/src/runtime/discovery/record.rs")
        let service = try XCTUnwrap(source.firstMatch(of: #/SERVICE_TYPE: &str = "(.+)"/#)).1
        XCTAssertEqual(
            try Bundled.plist("Info.plist")["NSBonjourServices"] as? [String],
            [String(service), ProbeOutcome.serviceType])
    }

    func testThePermissionIsExplainedInEveryLanguageOfTheCore() throws {
        let info = try Bundled.plist("Info.plist")
        let key = "NSLocalNetworkUsageDescription"
        let languages = try XCTUnwrap(info["CFBundleLocalizations"] as? [String])
        let locales = try FileManager.default.contentsOfDirectory(atPath: repositoryFile("core/locales").path)
        XCTAssertEqual(Set(locales).subtracting(languages), [])
        let reasons = try languages.map {
            try XCTUnwrap(Bundled.plist("\($0).lproj/InfoPlist.strings")[key] as? String)
        }
        XCTAssertEqual(Set(reasons).count, languages.count)
        XCTAssertEqual(info[key] as? String, reasons.first)
    }

    func testThePrivacyManifestCollectsNothingAndGivesRustsReasons() throws {
        let manifest = try Bundled.plist("PrivacyInfo.xcprivacy")
        XCTAssertEqual(manifest["NSPrivacyTracking"] as? Bool, false)
        XCTAssertEqual((manifest["NSPrivacyCollectedDataTypes"] as? [Any])?.count, 0)
        let uses = try XCTUnwrap(manifest["NSPrivacyAccessedAPITypes"] as? [[String: Any]])
        XCTAssertEqual(
            uses.map { $0["NSPrivacyAccessedAPITypeReasons"] as? [String] }, [["C617.1"], ["35F9.1"]])
    }

    func testTheIconIsAnOpaqueSquareOf1024() throws {
        let png = [UInt8](
            try Data(contentsOf: repositoryFile("ios/App/Assets.xcassets/AppIcon.appiconset/icon.png")))
        XCTAssertEqual(Array(png[16..<24]), [0, 0, 4, 0, 0, 0, 4, 0])
        XCTAssertEqual(png[25], 2, "the App Store refuses an alpha channel")
    }

    func testEachListingKeepsToTheStoresLimits() throws {
        let limits = [
            "name": 30, "subtitle": 30, "promotional_text": 170, "description": 4000, "release_notes": 4000,
        ]
        for locale in ["en-US", "es-ES", "fr-FR", "de-DE"] {
            for (field, limit) in limits {
                let words = try text("ios/fastlane/metadata/\(locale)/\(field).txt")
                XCTAssertTrue((1...limit).contains(words.count), "\(locale) \(field)")
                // App Review refuses a listing that names another mobile platform (guideline 2.3.10).
                XCTAssertFalse(words.lowercased().contains("android"), "\(locale) \(field)")
            }
            XCTAssertLessThanOrEqual(try text("ios/fastlane/metadata/\(locale)/keywords.txt").utf8.count, 100)
        }
    }

    /// Guideline 2.3.7. Only the description may speak of the price.
    func testNoShortFieldOfAListingNamesAPrice() throws {
        for locale in ["en-US", "es-ES", "fr-FR", "de-DE"] {
            for field in ["name", "subtitle", "promotional_text", "keywords"] {
                let words = try text("ios/fastlane/metadata/\(locale)/\(field).txt").lowercased()
                XCTAssertFalse(words.contains(#/free|gratis|gratuit|kostenlos|[$€£]/#), "\(locale) \(field)")
            }
        }
    }

    func testEachListingSaysThatAnIPhonesHotspotNeedsAMobilePlan() throws {
        let plans = [
            "en-US": "mobile plan", "es-ES": "tarifa", "fr-FR": "forfait", "de-DE": "Mobilfunktarif",
        ]
        for (locale, plan) in plans {
            XCTAssertTrue(try text("ios/fastlane/metadata/\(locale)/description.txt").contains(plan), locale)
        }
    }

    func testNoBuildForAStoreIsMadeWithoutThePrivacyPolicysAddress() throws {
        let secrets = [
            "APPLE_TEAM_ID", "IOS_CERTIFICATE_BASE64", "IOS_CERTIFICATE_PASSWORD", "IOS_PROFILE_BASE64",
        ]
        for (script, job) in [("build-ios", "archive"), ("build-android", "store")] {
            for address in ["", "publisher.example"] {
                let (build, errors) = (Process(), Pipe())
                build.executableURL = repositoryFile("scripts/\(script)")
                build.arguments = [job]
                build.environment = Dictionary(uniqueKeysWithValues: secrets.map { ($0, "given") })
                    .merging(["PATH": "/usr/bin:/bin", "HOME": "/", "DECKHAND_PRIVACY_URL": address]) { $1 }
                build.standardError = errors
                try build.run()
                let complaint = String(
                    decoding: errors.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
                XCTAssertTrue(complaint.contains("needs DECKHAND_PRIVACY_URL"), "\(script): \(complaint)")
            }
        }
    }

    func testTheCoreHasEveryWordThatTheAppShows() throws {
        let words = Words(faceWords(face: .ios, languages: ["en"]))
        XCTAssertEqual(Word.allCases.filter { words[$0].isEmpty }, [])
    }

    func testTheUITestsNameOnlySamplesThatExist() throws {
        let names = try text("ios/UITests/SampleName.swift").matches(of: #/case \w+ = "(.+)"/#).map {
            String($0.1)
        }
        XCTAssertFalse(names.isEmpty)
        for name in names {
            let launch = Launch(root: scratchFolder(), languages: []).adjusted(by: ["DECKHAND_SAMPLE": name])
            XCTAssertNotNil(launch.sample, name)
        }
    }

    /// The names of the app's source files that make one of these views.
    private func sources(making views: String...) throws -> [String] {
        let call = try Regex("\\W(\(views.joined(separator: "|"))) ?[({]")
        let files = try FileManager.default.subpathsOfDirectory(atPath: repositoryFile("ios/App").path)
        return try files.filter { try $0.hasSuffix(".swift") && text("ios/App/\($0)").contains(call) }
    }

    /// iOS 26 can fill one on its render thread, while the main thread changes what it reads.
    func testNoViewUsesALazyContainer() throws {
        XCTAssertEqual(try sources(making: "Lazy[HV]Stack", "Lazy[HV]Grid", "List", "Form", "Table"), [])
    }

    /// The creatures, the crown and the anchor are the core's drawings.
    func testNoViewHoldsAnEmoji() throws {
        let files = try FileManager.default.subpathsOfDirectory(atPath: repositoryFile("ios/App").path)
        for file in files where file.hasSuffix(".swift") {
            let emoji = try text("ios/App/\(file)").unicodeScalars.filter {
                !$0.isASCII && $0.properties.isEmoji
            }
            XCTAssertEqual(String(emoji), "", file)
        }
    }

    func testEveryScrollViewIsOneThatCancelsTaps() throws {
        XCTAssertEqual(try sources(making: "ScrollView"), ["Views/Parts/Containers.swift"])
    }

    /// SwiftUI's `ForEach` misdraws rows that share an id.
    func testWhatTheViewsListHasDistinctIds() {
        XCTAssertFalse(samples.isEmpty)
        for sample in samples {
            var lists = [sample.screen.topControls.map(\.id)]
            switch sample.screen.page {
            case .home(let home): lists += [home.pitch]
            case .alone, .join: break
            case .lobby(let lobby): lists += [lobby.seats.map(\.id)]
            case .shownLie(let lie): lists += [lie.cards.map(\.id)]
            case .outcome(let result):
                lists += [result.cards.map(\.id), result.scoreboard.map(\.id), result.awards.map(\.id)]
            case .playing(let table):
                lists += [table.seats.map { "\($0.id)" }, table.heap.map(\.id)]
                lists += [table.faceOff?.cards.map(\.id) ?? []]
                lists += [table.tray.cards.map(\.id), table.hand.stacks.map(\.id)]
            }
            for ids in lists { XCTAssertEqual(Set(ids).count, ids.count, "\(sample.name): \(ids)") }
        }
    }
}
