import DeckhandCore
import DeckhandKit
import SwiftUI

struct JoinView: View {
    let join: JoinPage
    @Environment(GameStore.self) private var store
    @Environment(\.verticalSizeClass) private var heightClass

    var body: some View {
        VStack(spacing: 0) {
            TopBar(back: join.back, rules: join.rules)
            FillingScroll(alignment: .top) {
                if heightClass == .compact {
                    HStack(alignment: .top, spacing: 20) {
                        VStack(spacing: 12) {
                            code
                            otherWays
                        }
                        keypad
                    }
                    .pageWidth(800)
                } else {
                    VStack(spacing: 12) {
                        code
                        keypad
                        otherWays
                    }
                    .pageWidth(420)
                }
            }
        }
    }

    private var code: some View {
        VStack(spacing: 8) {
            Text(join.title).font(.title2.weight(.heavy)).accessibilityAddTraits(.isHeader)
            Text(join.hint).font(.subheadline).foregroundStyle(Theme.dim)
            HStack(spacing: 6) {
                ForEach(Array(join.digits.enumerated()), id: \.offset) { digit in
                    Text(digit.element)
                        .font(.system(size: 30, weight: .heavy))
                        .frame(maxWidth: 50, minHeight: 56)
                        .background(Theme.deck, in: RoundedRectangle(cornerRadius: 10))
                        .overlay { if UInt32(digit.offset) == join.nextDigit { highlight } }
                        .padding(.leading, UInt32(digit.offset) == join.digitsBeforeGap ? 10 : 0)
                }
            }
            .leftToRight()
            .spoken(as: join.digitsSpoken)
            // Always as tall, so that the keys stay put when a message comes.
            HStack(spacing: 8) {
                if join.busy { ProgressView() }
                Text(join.status ?? "").font(.subheadline).foregroundStyle(Theme.gold)
            }
            .frame(minHeight: 40)
        }
        .multilineTextAlignment(.center)
    }

    private var highlight: some View {
        RoundedRectangle(cornerRadius: 10).strokeBorder(Theme.gold, lineWidth: 2)
    }

    private var keypad: some View {
        VStack(spacing: 8) {
            ForEach(Array(join.keys.rows(of: 3).enumerated()), id: \.offset) { row in
                HStack(spacing: 8) {
                    ForEach(row.element, id: \.id) { key in
                        ControlButton(control: key, font: .title2.weight(.semibold), height: 54)
                            .keyboardShortcut(shortcut(for: key))
                    }
                }
            }
        }
        .leftToRight()
    }

    private func shortcut(for key: Control) -> KeyboardShortcut? {
        key.hardwareKey.map { KeyboardShortcut(KeyEquivalent($0), modifiers: []) }
    }

    /// Below the keys, since tables come and go.
    private var otherWays: some View {
        VStack(alignment: .leading, spacing: 8) {
            paste
            Text(join.nearbyTitle).font(.subheadline).foregroundStyle(Theme.dim)
            ControlList(controls: join.nearby)
            QuietButton(control: join.help)
        }
        .padding(.bottom, 12)
    }

    /// The system's own button, since any other raises an "Allow Paste" alert.
    private var paste: some View {
        // Nothing says which thread calls this.
        PasteButton(payloadType: String.self) { @Sendable [store] texts in
            Task { @MainActor in store.send(.join(text: texts.first ?? "")) }
        }
        .buttonBorderShape(.capsule)
        .tint(Theme.line)
        .frame(maxWidth: .infinity, minHeight: Measure.target)
        .accessibilityIdentifier("paste")
    }
}
