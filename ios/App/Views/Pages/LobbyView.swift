import DeckhandCore
import SwiftUI

struct LobbyView: View {
    let lobby: LobbyPage

    var body: some View {
        VStack(spacing: 0) {
            TopBar(back: lobby.leave, rules: lobby.rules, menu: lobby.menu)
            FillingScroll {
                VStack(spacing: 8) {
                    if let invitation = lobby.invitation { InvitationPanel(invitation: invitation) }
                    if let help = lobby.help { QuietButton(control: help) }
                    Spacer(minLength: 0)
                    Text(lobby.seatsTitle)
                        .font(.subheadline)
                        .foregroundStyle(Theme.dim)
                        .accessibilityAddTraits(.isHeader)
                    Members(seats: lobby.seats)
                    Spacer(minLength: 0)
                    if !lobby.offers.isEmpty { offers }
                    if !lobby.ways.isEmpty { ButtonRow(controls: lobby.ways) }
                    LineList(lines: [lobby.settings])
                }
                .pageWidth()
            }
            BottomBar(status: lobby.status, controls: [lobby.addBot].compactMap { $0 } + lobby.controls)
        }
    }

    private var offers: some View {
        RowOrColumn {
            ForEach(lobby.offers, id: \.id) { offer in
                TextButton(control: offer, symbol: offer.choiceSymbol).frame(maxWidth: .infinity)
            }
        }
    }
}

private struct Members: View {
    let seats: [Line]
    @ScaledMetric(relativeTo: .body) private var textPercent: CGFloat = 100

    var body: some View {
        let side: CGFloat = seats.count <= 6 ? 84 : 58
        Columns(narrowest: min((side + 14) * max(textPercent / 100, 1), 240), spacing: 8) {
            ForEach(seats, id: \.id) { seat in member(seat, side: side) }
        }
        .multilineTextAlignment(.center)
        .motion(.easeInOut(duration: 0.25), value: seats.map(\.id))
    }

    private func member(_ seat: Line, side: CGFloat) -> some View {
        Tap(id: seat.id, spoken: seat.spoken, action: seat.action) {
            VStack(spacing: 1) {
                Creature(avatar: seat.avatar, side: side)
                // On one line, so that no name breaks in the middle.
                Text(seat.label)
                    .font(.subheadline.weight(.bold))
                    .foregroundStyle(seat.strong ? Theme.gold : Theme.ink)
                    .fitted()
                if let note = seat.note { Text(note).font(.caption).foregroundStyle(Theme.dim) }
            }
        }
        .accessibilityRemoveTraits(seat.opens ? [] : .isButton)
    }
}
