import DeckhandCore
import SwiftUI

struct AloneView: View {
    let alone: AlonePage

    var body: some View {
        VStack(spacing: 0) {
            TopBar(back: alone.back, rules: alone.rules, menu: alone.menu)
            FillingScroll(alignment: .top) {
                VStack(alignment: .leading, spacing: 8) {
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
