import DeckhandCore
import DeckhandKit
import SwiftUI

struct LineList: View {
    let lines: [Line]

    var body: some View {
        RowGroup(rows: lines, id: \.id) { line in
            Tap(id: line.id, spoken: line.spoken, action: line.action) {
                ListRow(
                    avatar: line.avatar, label: line.label, note: line.note, detail: line.detail,
                    score: line.score, cards: line.cards, symbol: line.opens ? "chevron.forward" : nil
                )
                .fontWeight(line.strong ? .bold : .regular)
            }
            .accessibilityRemoveTraits(line.opens ? [] : .isButton)
        }
    }
}

extension Control {
    /// For a choice or a switch.
    var choiceSymbol: String? { chosen.map { $0 ? "checkmark.circle.fill" : "circle" } }
}

struct ControlList: View {
    let controls: [Control]

    var body: some View {
        RowGroup(rows: controls, id: \.id) { control in ControlRow(control: control) }
    }
}

struct ControlRow: View {
    let control: Control
    var score: String?

    var body: some View {
        ControlTap(control: control) {
            ListRow(
                avatar: control.avatar, label: control.label, note: control.note,
                detail: control.detail ?? "", score: score, symbol: control.choiceSymbol
            )
            .foregroundStyle(colour(for: control.tone))
        }
    }

    private func colour(for tone: Tone) -> Color {
        switch tone {
        case .plain: Theme.ink
        case .primary: Theme.gold
        case .danger, .outlined: Theme.warning
        }
    }
}

struct RowGroup<Item, Face: View>: View {
    let rows: [Item]
    let id: KeyPath<Item, String>
    @ViewBuilder let face: (Item) -> Face

    var body: some View {
        if let first = rows.first {
            VStack(spacing: 0) {
                ForEach(rows, id: id) { row in
                    face(row).overlay(alignment: .top) {
                        if row[keyPath: id] != first[keyPath: id] { Theme.line.frame(height: 1) }
                    }
                }
            }
            .padding(.horizontal, 14)
            .panel()
            .motion(.easeInOut(duration: 0.25), value: rows.map { $0[keyPath: id] })
        }
    }
}

struct ListRow: View {
    let avatar: Avatar?
    let label: String
    let note: String?
    var detail = ""
    var score: String?
    var cards: [ShownCard] = []
    var symbol: String?

    var body: some View {
        HStack(spacing: 8) {
            Creature(avatar: avatar, side: note == nil ? 34 : 48)
            RowOrColumn {
                VStack(alignment: .leading, spacing: 2) {
                    Text(label)
                    if let note { small(note) }
                }
                .frame(maxWidth: .infinity, alignment: .leading)
                if !detail.isEmpty { small(detail) }
                if let score { Text(score).fontWeight(.bold).foregroundStyle(Theme.gold) }
                if !cards.isEmpty { CardRow(cards: cards, width: 22) }
            }
            if let symbol { Image(systemName: symbol).font(.subheadline).foregroundStyle(Theme.dim) }
        }
        .multilineTextAlignment(.leading)
        .padding(.vertical, 8)
        .frame(minHeight: Measure.target)
    }

    private func small(_ text: String) -> Text {
        Text(text).font(.subheadline).fontWeight(.regular).foregroundStyle(Theme.dim)
    }
}
