import DeckhandCore
import DeckhandKit
import SwiftUI

/// Short choices side by side, in as many rows as they need.
struct Choices: View {
    let controls: [Control]
    @ScaledMetric(relativeTo: .body) private var letter: CGFloat = 9

    var body: some View {
        let longest = controls.map { $0.label.count + ($0.avatar == nil ? 0 : 5) }.max() ?? 0
        Columns(narrowest: min(max(CGFloat(longest) * letter + 16, 56), 260), spacing: 6) {
            ForEach(controls, id: \.id) { control in Choice(control: control) }
        }
    }
}

struct Choice: View {
    let control: Control

    var body: some View {
        let isChosen = control.chosen == true
        ControlTap(control: control) {
            HStack(spacing: 6) {
                Creature(avatar: control.avatar, side: 34)
                Text(control.label).fontWeight(isChosen ? .heavy : .medium)
                if let detail = control.detail { Text(detail).font(.caption) }
            }
            .fitted()
            .modifier(Slab(tone: isChosen ? .primary : .plain, height: Measure.target))
        }
    }
}
