import DeckhandCore
import SwiftUI

struct AloneView: View {
    let alone: AlonePage

    var body: some View {
        VStack(spacing: 0) {
            TopBar(back: alone.back, rules: alone.rules, menu: alone.menu)
            FillingScroll(alignment: .top) {
                VStack(alignment: .leading, spacing: 8) {
                    if let daily = alone.daily { DailyCard(daily: daily) }
                    if let share = alone.share {
                        TextButton(control: share, symbol: "square.and.arrow.up").frame(maxWidth: .infinity)
                    }
                    Text(alone.crewTitle)
                        .font(.subheadline)
                        .foregroundStyle(Theme.dim)
                        .accessibilityAddTraits(.isHeader)
                    RowGroup(rows: alone.crew, id: \.control.id) { rung in
                        ControlRow(control: rung.control, score: rung.stars)
                    }
                    if let record = alone.record { LineList(lines: [record]) }
                }
                .pageWidth()
            }
            BottomBar(status: nil, controls: alone.controls)
        }
    }
}

private struct DailyCard: View {
    let daily: Control

    var body: some View {
        ControlTap(control: daily) {
            RowOrColumn {
                VStack(alignment: .leading, spacing: 2) {
                    Text(daily.label).font(.title2.weight(.heavy))
                    if let note = daily.note { Text(note).font(.subheadline) }
                    if let detail = daily.detail { Text(detail).font(.subheadline) }
                }
                .frame(maxWidth: .infinity, alignment: .leading)
                Creature(avatar: daily.avatar, side: 80)
            }
            .multilineTextAlignment(.leading)
            .padding(14)
            .background(Theme.sky, in: RoundedRectangle(cornerRadius: 16))
        }
    }
}
