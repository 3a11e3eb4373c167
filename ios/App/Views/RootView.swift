import DeckhandCore
import DeckhandKit
import SwiftUI

struct RootView: View {
    @Environment(GameStore.self) private var store

    var body: some View {
        ZStack {
            Theme.sea.ignoresSafeArea()
            if let screen = store.screen {
                ScreenView(screen: screen)
            } else if let failure = store.failure {
                FailureView(failure: failure)
            }
            if store.isConcealed {
                ZStack {
                    Theme.sea.ignoresSafeArea()
                    CardBack(width: 96)
                }
                .onTapGesture { store.coverTouched() }
            }
        }
        .foregroundStyle(Theme.ink)
        .tint(Theme.gold)
        .preferredColorScheme(.dark)
    }
}

/// Page, sheet, prompt and banner, from bottom to top.
private struct ScreenView: View {
    let screen: Screen
    @Environment(GameStore.self) private var store
    /// Follows the core's sheet. A swipe must clear it at once, or SwiftUI may present the sheet again.
    @State private var presented: PresentedSheet?

    var body: some View {
        ZStack { page }
            .motion(.easeInOut(duration: 0.2), value: screen.page.kind)
            .modifier(Notices(screen: screen, isOnTop: screen.sheet == nil))
            .modifier(Language(screen: screen))
            .overlay { if screen.sheet != nil { wayOut } }
            .sheet(item: $presented) { shown in SheetLayer(leaving: shown.sheet).environment(store) }
            .onChange(of: screen.sheet, initial: true) { _, sheet in
                presented = sheet.map { PresentedSheet(sheet: $0) }
            }
            .onChange(of: presented == nil) { _, isGone in
                // It was swiped down.
                if isGone { store.dismissSheet() }
            }
    }

    /// The page under a sheet is disabled. A tap gets here only if iOS has failed to present the sheet.
    private var wayOut: some View {
        Color.clear.contentShape(Rectangle()).onTapGesture { store.dismissSheet() }.accessibilityHidden(true)
    }

    @ViewBuilder private var page: some View {
        switch screen.page {
        case .home(let home): HomeView(home: home)
        case .alone(let alone): AloneView(alone: alone)
        case .join(let join): JoinView(join: join)
        case .lobby(let lobby): LobbyView(lobby: lobby)
        case .playing(let table): TableView(table: table)
        case .outcome(let result): ResultView(result: result)
        case .shownLie(let lie): LieView(lie: lie).id(lie.id)
        }
    }
}

/// Every sheet has the same identity, so that one gives way to the next without sliding out and in.
private struct PresentedSheet: Identifiable {
    let id = 0
    let sheet: Sheet
}

/// Reads the store itself, so that it stays current whether or not SwiftUI calls the sheet's closure again.
private struct SheetLayer: View {
    /// What to draw while it slides out, when the core no longer has a sheet.
    let leaving: Sheet
    @Environment(GameStore.self) private var store

    var body: some View {
        if let screen = store.screen {
            let sheet: Sheet = screen.sheet ?? leaving
            let isShort: Bool = sheet.brief && screen.prompt == nil
            SheetView(sheet: sheet, bull: screen.prompt == nil ? screen.bull : nil)
                .modifier(Notices(screen: screen, isOnTop: screen.sheet != nil))
                .modifier(Language(screen: screen))
                .foregroundStyle(Theme.ink)
                .presentationBackground(Theme.sea)
                .presentationDetents(isShort ? [.medium, .large] : [.large])
                .interactiveDismissDisabled(screen.prompt != nil || sheet.dismiss.action == nil)
        }
    }
}

/// The menu has its own choice of language, so the direction follows the screen and not the system.
private struct Language: ViewModifier {
    let screen: Screen

    func body(content: Content) -> some View {
        content
            .environment(\.layoutDirection, screen.rightToLeft ? .rightToLeft : .leftToRight)
            .environment(\.locale, Locale(identifier: screen.language))
    }
}
