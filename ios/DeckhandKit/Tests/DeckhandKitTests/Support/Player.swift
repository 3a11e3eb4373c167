import DeckhandCore
import Foundation
import XCTest

@testable import DeckhandKit

/// The app's store on the real core, and a thumb that taps only what the screen offers.
@MainActor
final class Player {
    let name: String
    let phone = RecordingPhone()
    let store: GameStore
    private(set) var plays = 0
    private(set) var calls = 0
    private(set) var claims = 0
    private(set) var skips = 0
    private(set) var moves: [Action] = []
    private var lastTap: (situation: String, time: ContinuousClock.Instant)?

    /// A phone that `isNew` has yet to be asked for the local network.
    convenience init(
        _ name: String, folder: URL, language: String, bots: UInt8?, isNew: Bool, lan: PhoneLan?
    ) {
        var launch = Launch(root: folder, languages: [language])
        launch.loopback = lan == nil
        launch.holdMs = 0
        launch.name = name
        launch.bots = bots
        if !isNew {
            XCTAssertNoThrow(try launch.folder.prepare())
            launch.folder.rememberAsking()
        }
        self.init(launch: launch)
    }

    init(launch: Launch) {
        var launch = launch
        launch.seed = gameSeed
        name = launch.name ?? ""
        store = GameStore(launch: launch, phone: phone, probePause: .milliseconds(20)) {
            try Device(config: $0)
        }
        store.start()
    }

    var home: HomePage? { if case .home(let home) = store.screen?.page { home } else { nil } }
    var alone: AlonePage? { if case .alone(let alone) = store.screen?.page { alone } else { nil } }
    var join: JoinPage? { if case .join(let join) = store.screen?.page { join } else { nil } }
    var lobby: LobbyPage? { if case .lobby(let lobby) = store.screen?.page { lobby } else { nil } }
    var table: TablePage? { store.screen?.table }
    var result: ResultPage? { if case .outcome(let result) = store.screen?.page { result } else { nil } }

    var hand: [String]? { table?.hand.stacks.map { "\($0.spoken) \($0.top?.suit ?? "")" } }
    var isAtLiveTable: Bool { table.map { $0.stage.kind != .offline } ?? false }

    func code() async throws -> String {
        try await eventually("a code") { lobby?.invitation?.code?.filter(\.isNumber) }
    }

    func type(code: String) async throws {
        for digit in code { try await tap("key-\(digit)") }
    }

    func tap(_ id: String) async throws {
        try await tap(id) { $0.id == id }
    }

    func tap(_ what: String, where matches: (Control) -> Bool) async throws {
        let action = try await eventually("\(what) on \(String(describing: store.screen))") {
            store.screen?.topControls.first(where: matches)?.action
        }
        store.send(action)
    }

    /// What a move changes, without what time alone does.
    private var situation: String {
        guard let table else { return "" }
        let moves = [table.bull, table.play, table.pass, table.skip].map { $0?.action } + [table.standIn]
        let cards = table.hand.stacks.map { "\($0.spoken) \($0.id)" } + table.tray.cards.map(\.id)
        return "\(moves) \(cards) \(table.claims.map(\.chosen)) \(store.screen?.sheet?.id ?? "")"
    }

    /// The table, if it waits for this player and shows the effect of the last tap. So a seed gives the same
    /// moves however fast the frames come. A tap that was lost with a connection is made again.
    private var tableToActOn: TablePage? {
        guard let table else { return nil }
        if let lastTap, lastTap.situation == situation, .now - lastTap.time < .seconds(3) { return nil }
        let isAwaited = table.stage.kind == .yourTurn || table.pass?.action != nil || table.coach != nil
        return isAwaited || table.standIn != nil ? table : nil
    }

    /// Among bots: plays every card of the due rank, or else any one, and calls every last call.
    func moveHonestly() {
        guard let table = tableToActOn else { return }
        let stacks = table.hand.stacks.filter { $0.action != nil }
        let stack = stacks.first(where: \.marked) ?? (table.tray.cards.isEmpty ? stacks.first : nil)
        let call = table.pass == nil ? nil : table.bull.action
        guard
            let action = table.stage.kind == .yourTurn
                ? stack?.action ?? table.play.action : call
        else { return }
        lastTap = (situation, .now)
        store.send(action)
    }

    /// Makes at most one move. It lets a bot stand in for the absent, passes at last call, calls until it has
    /// twice, skips once, and plays any one card.
    func move() {
        guard let screen = store.screen, let table = tableToActOn else { return }
        let isGuided = table.coach != nil
        let mayPick = isGuided || (table.stage.kind == .yourTurn && table.tray.cards.isEmpty)
        let call = isGuided || calls < 2 ? table.bull.action : nil
        let pick = mayPick ? table.hand.stacks.compactMap(\.action).first : nil
        let onSheet = screen.sheet?.passages.first?.controls.last { $0.id.hasPrefix("claim-") }?.action
        let mustChoose = claims <= plays || !table.claims.contains { $0.chosen == true }
        let claim = mustChoose ? table.claims.last?.action : nil
        let skip = skips == 0 ? table.skip?.action : nil
        let choices = [
            onSheet, table.standIn, skip, table.pass?.action, call, claim, table.play.action, pick,
        ]
        guard let action = choices.compactMap({ $0 }).first else { return }
        if case .play = action { plays += 1 }
        if case .bull = action { calls += 1 }
        if case .claim = action { claims += 1 }
        if case .skip = action { skips += 1 }
        moves.append(action)
        lastTap = (situation, .now)
        store.send(action)
    }
}

extension TablePage {
    fileprivate var standIn: Action? { stage.controls.first { $0.id == "stand-in" }?.action }
}

@MainActor
func play(_ players: Player..., until isDone: () -> Bool) async throws {
    try await until("the game to get there from \(players.map(\.store.screen))") {
        if isDone() { return true }
        for player in players { player.move() }
        return false
    }
}

extension Screen {
    var table: TablePage? { if case .playing(let table) = page { table } else { nil } }

    /// The controls of the layer that takes taps.
    var topControls: [Control] {
        if let prompt { return prompt.controls + [bull].compactMap { $0 } }
        if let sheet {
            return sheet.passages.flatMap(\.controls) + sheet.footer
                + [sheet.dismiss, bull].compactMap { $0 }
        }
        switch page {
        case .home(let home): return home.main + home.minor + [home.menu]
        case .alone(let alone):
            return alone.crew.map(\.control) + alone.controls
                + [alone.daily, alone.share, alone.back, alone.menu].compactMap { $0 }
        case .join(let join): return join.keys + join.nearby + [join.back, join.help]
        case .lobby(let lobby):
            return lobby.controls + lobby.ways + lobby.offers
                + [lobby.leave, lobby.menu, lobby.addBot, lobby.help].compactMap { $0 }
        case .playing(let table):
            return table.stage.controls + table.stage.hunches + table.claims
                + [table.menu, table.hideHand, table.story, table.skip].compactMap { $0 }
        case .outcome(let result):
            return result.controls + [result.ownLie?.show, result.leave, result.menu].compactMap { $0 }
        case .shownLie(let lie): return [lie.goOn].compactMap { $0 }
        }
    }
}
