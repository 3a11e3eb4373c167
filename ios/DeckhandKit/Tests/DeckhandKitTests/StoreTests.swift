import DeckhandCore
import Foundation
import Observation
import XCTest

@testable import DeckhandKit

/// A store whose core is played by the test.
@MainActor
private final class Rig {
    let phone = RecordingPhone()
    let device = ScriptedDevice()
    let store: GameStore
    private var frames = 0

    init(folder: URL, start: Bool = true) {
        let launch = Launch(root: folder, languages: ["en"])
        store = GameStore(launch: launch, phone: phone, probePause: .milliseconds(1)) { [device] _ in device
        }
        if start { store.start() }
    }

    /// What was reported after the start.
    var events: [PlatformEvent] { Array(device.events.dropFirst()) }

    func show(cues: [Cue] = [], atTable: Bool = false) async throws {
        frames += 1
        let screen = Screen(
            page: try XCTUnwrap(samples.first).screen.page, sheet: nil,
            prompt: nil, bull: nil, banner: Banner(text: "\(frames)", warning: false), back: nil,
            resumable: false,
            language: "fr", rightToLeft: false, words: [:], firstFocus: nil, tableScreen: nil)
        let wants = Wants(
            stayAwake: atTable, multicast: false, localNetwork: atTable, keepRunning: nil, conceal: atTable,
            ownHotspot: false)
        device.push(Frame(screen: screen, cues: cues, wants: wants, choices: []))
        try await until("the frame") { store.screen == screen }
    }
}

final class StoreTests: XCTestCase, @unchecked Sendable {
    @MainActor func testEachCueIsCarriedOutOnce() async throws {
        let rig = Rig(folder: scratchFolder())
        try await rig.show(cues: [
            .feel(haptic: .call), .hear(sound: .flip), .announce(text: "À toi"), .openSettings,
        ])
        try await rig.show()
        XCTAssertEqual(rig.phone.felt, [.call])
        XCTAssertEqual(rig.phone.heard, [.flip])
        XCTAssertEqual(rig.phone.announced, ["fr: À toi"])
        XCTAssertEqual(rig.phone.settingsOpened, 1)
    }

    @MainActor func testARhythmIsFeltAndTheAnnouncerSpeaksTheScreensLanguage() async throws {
        let rig = Rig(folder: scratchFolder())
        let rhythm = [Pulse(afterMs: 0, lengthMs: 40, strength: 100)]
        try await rig.show(cues: [.rhythm(pulses: rhythm, urgent: false), .speak(text: "Menteur !")])
        XCTAssertEqual(rig.phone.rhythms, [rhythm])
        XCTAssertEqual(rig.phone.spoken, ["fr: Menteur !"])
    }

    @MainActor func testTheBackgroundIsSilent() async throws {
        let rig = Rig(folder: scratchFolder())
        rig.store.presenceChanged(to: .background)
        try await rig.show(cues: [
            .feel(haptic: .call), .hear(sound: .flip), .slide(seat: 1, count: 2, flightMs: 400, gapMs: 50),
        ])
        XCTAssertEqual(rig.phone.felt, [])
        XCTAssertEqual(rig.phone.heard, [])
        XCTAssertEqual(rig.store.flights, [])
    }

    @MainActor func testFlightsAreFewAndLandByThemselves() async throws {
        let rig = Rig(folder: scratchFolder())
        var seen: [Flight] = []
        let slides = [Cue](repeating: .slide(seat: 1, count: 2, flightMs: 400, gapMs: 50), count: 50)
        afterFlightsChange(in: rig.store) { seen = rig.store.flights }
        try await rig.show(cues: [.sweep(seat: 3, count: 8, flightMs: 500, gapMs: 125)] + slides)
        try await until("the cards to land") { !seen.isEmpty && rig.store.flights.isEmpty }
        XCTAssertEqual(seen.count, Flight.mostAtOnce)
        XCTAssertEqual(seen.prefix(2).map(\.seat), [3, 1])
        XCTAssertEqual(seen.prefix(2).map(\.toPile), [false, true])
        XCTAssertEqual(seen.prefix(2).map(\.cards), [8, 2])
        XCTAssertEqual(seen.first?.lifetime, .milliseconds(1375))
    }

    @MainActor func testTheScreenStaysAwakeOnlyAtATable() async throws {
        let rig = Rig(folder: scratchFolder())
        for atTable in [false, true, true, false] { try await rig.show(atTable: atTable) }
        XCTAssertEqual(rig.phone.awake, [true, false])
    }

    @MainActor func testAHandIsCoveredBeforeTheAppSwitcherShowsIt() async throws {
        let rig = Rig(folder: scratchFolder())
        rig.store.presenceChanged(to: .inactive)
        try await rig.show()
        XCTAssertFalse(rig.store.isConcealed)
        try await rig.show(atTable: true)
        XCTAssertTrue(rig.store.isConcealed, "a deal came while the app was in the switcher")
        rig.store.presenceChanged(to: .active)
        XCTAssertFalse(rig.store.isConcealed)
        rig.store.presenceChanged(to: .inactive)
        XCTAssertTrue(rig.store.isConcealed)
    }

    @MainActor func testATapLiftsACoverThatIOSLeftUp() async throws {
        let rig = Rig(folder: scratchFolder())
        try await rig.show(atTable: true)
        for (presence, stays) in [(Presence.inactive, false), (.background, true)] {
            rig.store.presenceChanged(to: presence)
            rig.store.coverTouched()
            XCTAssertEqual(rig.store.isConcealed, stays)
        }
    }

    @MainActor func testOnlyTheBackgroundCountsAsLeavingAndBorrowsTimeForATable() async throws {
        let rig = Rig(folder: scratchFolder())
        let roundTrip: [Presence] = [.inactive, .active, .inactive, .background, .inactive, .active]
        for presence in roundTrip { rig.store.presenceChanged(to: presence) }
        XCTAssertEqual(rig.events, [.background, .foreground])
        XCTAssertEqual(rig.phone.borrowing, [])
        try await rig.show(atTable: true)
        for presence in roundTrip { rig.store.presenceChanged(to: presence) }
        XCTAssertEqual(rig.phone.borrowing, [true, false])
    }

    @MainActor func testAPathIsReportedOnceWithBareGateways() async {
        let rig = Rig(folder: scratchFolder())
        rig.store.pathChanged(to: LocalPath(interfaces: ["en0"], gateways: ["fe80::1%en0", "192.168.1.1"]))
        rig.store.pathChanged(
            to: LocalPath(interfaces: ["en0", "en0"], gateways: ["192.168.1.1", "fe80::1"]))
        rig.store.pathChanged(to: LocalPath(interfaces: [], gateways: []))
        XCTAssertEqual(
            rig.events,
            [.networkChanged(gateways: ["192.168.1.1", "fe80::1"]), .networkChanged(gateways: [])])
    }

    @MainActor func testInterfacesAreReportedWholeAndOnceWhateverTheirOrder() async {
        let rig = Rig(folder: scratchFolder())
        let wifi = NetworkInterface(name: "en0", kind: .local)
        let mobile = NetworkInterface(name: "pdp_ip0", kind: .mobile)
        for listed in [[mobile, wifi], [wifi, wifi, mobile], [mobile]] {
            rig.store.interfacesChanged(to: listed)
        }
        XCTAssertEqual(
            rig.events, [.interfaces(interfaces: [wifi, mobile]), .interfaces(interfaces: [mobile])])
    }

    @MainActor func testEachSleepIsReportedOnceEvenIfTheAppNeverLeftTheFront() async throws {
        let rig = Rig(folder: scratchFolder())
        rig.phone.timeAsleep = .milliseconds(3)
        try await rig.show()
        XCTAssertEqual(rig.events, [])
        rig.phone.timeAsleep = .seconds(60)
        for _ in 0..<2 { try await rig.show() }
        XCTAssertEqual(rig.events, [.slept])
        rig.phone.timeAsleep = .seconds(90)
        rig.store.presenceChanged(to: .inactive)
        XCTAssertEqual(rig.events, [.slept, .slept])
    }

    @MainActor func testWhenTheFramesEndAFailureReplacesTheScreenAndThePhoneMaySleep() async throws {
        let rig = Rig(folder: scratchFolder())
        try await rig.show(atTable: true)
        rig.device.shutdown()
        try await until("the failure") { rig.store.failure != nil }
        XCTAssertNil(rig.store.screen)
        XCTAssertEqual(rig.phone.awake, [true, false])
    }

    @MainActor func testAFolderThatCannotBeMadeIsExplainedInThePlayersLanguage() async throws {
        let file = scratchFolder()
        try Data().write(to: file)
        let store = GameStore(launch: Launch(root: file, languages: ["xx", "fr"]), phone: RecordingPhone())
        store.start()
        XCTAssertEqual(store.failure?.title, "Deckhand n’a pas pu démarrer")
        XCTAssertEqual(store.failure?.advice, store.words[.cannotStartAdvice])
    }

    @MainActor func testABatteryIsReportedInPercentIfItsLevelIsKnown() async {
        let rig = Rig(folder: scratchFolder())
        for level: Float in [-1, .nan, 0.15] { rig.store.batteryChanged(level: level, pluggedIn: true) }
        XCTAssertEqual(rig.events, [.battery(percent: 15, pluggedIn: true)])
    }

    @MainActor func testWhatHappenedBeforeTheStartIsReportedAfterThePermission() async {
        let rig = Rig(folder: scratchFolder(), start: false)
        rig.store.linkOpened("deckhand://link")
        rig.store.pathChanged(to: LocalPath(interfaces: ["en0"], gateways: []))
        rig.store.interfacesChanged(to: [])
        rig.store.batteryChanged(level: 0.05, pluggedIn: false)
        rig.store.start()
        rig.store.start()
        XCTAssertEqual(
            rig.device.events,
            [
                .localNetwork(permission: .unasked), .interfaces(interfaces: []),
                .networkChanged(gateways: []),
                .battery(percent: 5, pluggedIn: false), .linkOpened(link: "deckhand://link"),
            ])
    }

    @MainActor func testDenialsUnderThePromptAreNoAnswerAndTheNextLaunchDoesNotExplainAgain() async throws {
        let folder = scratchFolder()
        let rig = Rig(folder: folder)
        rig.phone.probeOutcome = .denied
        rig.store.presenceChanged(to: .inactive)
        try await rig.show(cues: [.askPermission, .askPermission])
        try await until("many probes") { rig.phone.probes > 5 * PermissionQuestion.denialsUntilRefused }
        XCTAssertEqual(rig.events, [])

        rig.phone.probeOutcome = .allowed
        try await until("the answer") { !rig.events.isEmpty }
        XCTAssertEqual(rig.events, [.localNetwork(permission: .granted)])
        XCTAssertEqual(Rig(folder: folder).device.events, [])
    }

    @MainActor func testRepeatedDenialsInTheForegroundAreARefusal() async throws {
        let rig = Rig(folder: scratchFolder())
        rig.phone.probeOutcome = .denied
        try await rig.show(cues: [.askPermission])
        try await until("the answer") { !rig.events.isEmpty }
        XCTAssertEqual(rig.events, [.localNetwork(permission: .refused)])
        XCTAssertEqual(rig.phone.probes, PermissionQuestion.denialsUntilRefused)
    }

    @MainActor func testAProbeThatWaitedUnderThePromptIsNotTakenForAYes() async throws {
        let rig = Rig(folder: scratchFolder())
        rig.phone.probeOutcome = .noAnswer
        rig.phone.duringNextProbe = {
            for presence in [Presence.inactive, .active] { rig.store.presenceChanged(to: presence) }
            rig.phone.probeOutcome = .denied
        }
        try await rig.show(cues: [.askPermission])
        try await until("the answer") { !rig.events.isEmpty }
        XCTAssertEqual(rig.events, [.localNetwork(permission: .refused)])
    }

    @MainActor func testWhenNoPromptComesTheCoreMayTryAndALaterRefusalIsStillHeard() async throws {
        let folder = scratchFolder()
        let rig = Rig(folder: folder)
        rig.phone.probeOutcome = .noAnswer
        try await rig.show(cues: [.askPermission], atTable: true)
        try await until("a report") { !rig.events.isEmpty }
        XCTAssertEqual(Rig(folder: folder).device.events, [.localNetwork(permission: .unasked)])

        rig.phone.probeOutcome = .denied
        try await until("the answer") { rig.events.count > 2 }
        XCTAssertEqual(rig.events, [.granted, .unasked, .refused].map { .localNetwork(permission: $0) })
    }
}

/// Runs `then` once, when SwiftUI would redraw.
@MainActor
private func afterFlightsChange(in store: GameStore, then: @escaping @MainActor @Sendable () -> Void) {
    withObservationTracking {
        _ = store.flights
    } onChange: {
        Task { @MainActor in then() }
    }
}
