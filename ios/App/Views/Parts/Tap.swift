import DeckhandCore
import DeckhandKit
import SwiftUI

/// Every tap that goes to the core passes through here, so that each takes its action at touch-down.
struct Tap<Face: View>: View {
    let id: String
    let spoken: String
    let action: Action?
    /// Told when a resting finger starts and stops peeking.
    var onHold: (@MainActor (Bool) -> Void)?
    @ViewBuilder let face: () -> Face

    @Environment(GameStore.self) private var store
    @Environment(ScrollWatch.self) private var scroll: ScrollWatch?
    @State private var touch = Touch()
    /// Not `.task(id:)`, which other apps have failed to link with Xcode 26.5.
    @State private var holdTimer: Task<Void, Never>?

    var body: some View {
        Button {
            if let taken = touch.fire(current: action), scroll?.cancelsTap() != true { store.send(taken) }
        } label: {
            face().contentShape(Rectangle())
        }
        .buttonStyle(PressStyle(responds: action != nil, onPress: { pressed in pressChanged(to: pressed) }))
        .onDisappear { lift() }
        .accessibilityLabel(spoken)
        .accessibilityIdentifier(id)
    }

    private func pressChanged(to pressed: Bool) {
        if pressed { land() } else { lift() }
    }

    private func land() {
        touch.land(on: action)
        guard let onHold else { return }
        holdTimer = Task {
            try? await Task.sleep(for: Touch.holdTime)
            guard !Task.isCancelled else { return }
            touch.becomeHold()
            onHold(true)
        }
    }

    private func lift() {
        holdTimer?.cancel()
        touch.lift()
        onHold?(false)
    }
}

/// A button's style is the one way to see touch-down that leaves scrolling alone.
private struct PressStyle: ButtonStyle {
    let responds: Bool
    let onPress: @MainActor (Bool) -> Void

    func makeBody(configuration: Configuration) -> some View {
        configuration.label
            .opacity(configuration.isPressed && responds ? 0.7 : 1)
            .onChange(of: configuration.isPressed) { _, pressed in onPress(pressed) }
    }
}

/// A tap that stands for one of the core's controls.
struct ControlTap<Face: View>: View {
    let control: Control
    @ViewBuilder let face: () -> Face
    @Environment(GameStore.self) private var store

    var body: some View {
        Tap(id: control.id, spoken: control.spoken, action: control.action) {
            face()
                .opacity(control.enabled || control.busy ? 1 : 0.38)
                .motion(.easeOut(duration: 0.15), value: control.enabled)
        }
        .disabled(!control.enabled && control.action == nil)
        .accessibilityValue(control.busy ? store.words[.working] : "")
        .accessibilityAddTraits(control.chosen == true ? .isSelected : [])
    }
}
