import DeckhandCore
import DeckhandKit
import SwiftUI

/// What is happening, in words. They scroll if they must, so the headline comes first.
struct StageView: View {
    private static let headlineId = "headline"

    let scene: TableScene

    private var stage: Stage { scene.table.stage }
    private var area: Area { scene.plan.stage.words }

    var body: some View {
        ScrollViewReader { scroller in
            FillingScroll { words.fixedSize(horizontal: false, vertical: true) }
                .onChange(of: stage.headline) { scroller.scrollTo(Self.headlineId, anchor: .top) }
        }
        .multilineTextAlignment(.center)
        .place(area)
    }

    private func font(_ size: CGFloat, _ weight: Font.Weight = .regular) -> Font {
        .system(size: size * scene.stageTextScale, weight: weight)
    }

    private var words: some View {
        let notes: [String] = stage.notes + [stage.context].compactMap { $0 }
        return VStack(spacing: 4) {
            headline
            if let countdown = stage.countdown { CountdownBar(countdown: countdown).id(countdown) }
            Coach(advice: scene.table.coach, font: font(15, .semibold))
            if let lead = stage.lead { note(lead, size: 15) }
            if scene.table.tray.size == .large { Text(scene.table.tray.hint).font(font(14)) }
            ForEach(Array(notes.enumerated()), id: \.offset) { line in note(line.element, size: 14) }
            if let verdict = stage.hunchVerdict {
                Label(verdict.text, systemImage: verdict.right ? "checkmark" : "xmark")
                    .font(font(13, .semibold))
                    .foregroundStyle(verdict.right ? Theme.right : Theme.dim)
                    .onPlate()
            }
        }
        .padding(.horizontal, 4)
    }

    /// It shrinks, so that it leaves room for what comes below it.
    private var headline: some View {
        let room: CGFloat = area.height * (scene.table.coach == nil ? 0.62 : 0.3)
        let size: CGFloat = min(24 * scene.stageTextScale, max(room / 1.2, 16))
        return stage.headline.text()
            .font(.system(size: size, weight: .black))
            .fitted(lines: max(Int(room / (1.2 * size)), 1))
            .accessibilityLabel(stage.spoken)
            .accessibilityAddTraits(.isHeader)
            .accessibilityIdentifier("stage")
            .id(Self.headlineId)
    }

    /// VoiceOver reads these lines at the headline.
    private func note(_ text: String, size: CGFloat) -> some View {
        Text(text).font(font(size)).accessibilityHidden(true)
    }
}

/// Made anew for each measurement, which it runs down from the moment it appears.
private struct CountdownBar: View {
    let countdown: Countdown
    @State private var start = Date()
    @Environment(\.accessibilityReduceMotion) private var isReduced

    var body: some View {
        TimelineView(.animation(minimumInterval: isReduced ? 0.5 : 0.03, paused: !countdown.running)) {
            clock in
            let share = countdown.share(after: clock.date.timeIntervalSince(start))
            Capsule().fill(Theme.plate).overlay(alignment: .leading) {
                Capsule().fill(Theme.gold).frame(width: 150 * CGFloat(share))
            }
        }
        .frame(width: 150, height: 4)
        .transition(.identity)
        .accessibilityHidden(true)
    }
}
