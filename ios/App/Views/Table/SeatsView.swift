import DeckhandCore
import DeckhandKit
import SwiftUI

struct SeatsView: View {
    let scene: TableScene

    var body: some View {
        ForEach(Array(scene.seats.enumerated()), id: \.element.item.id) { seat in
            SeatView(seat: seat.element.item, plan: seat.element.place, scene: scene)
                // After the top line and in playing order, where VoiceOver would go line by line.
                .accessibilitySortPriority(2 - Double(seat.offset) / 10)
                .place(seat.element.place.area)
        }
    }
}

private struct SeatView: View {
    let seat: SeatChip
    let plan: SeatPlan
    let scene: TableScene

    private var isInStrip: Bool { scene.plan.seatStyle == .strip }

    var body: some View {
        let action: Action? = isInStrip ? nil : seat.action
        Tap(id: "seat-\(seat.id)", spoken: seat.spoken, action: action) {
            VStack(spacing: 0) {
                creature
                plate.frame(height: plan.plate.height)
            }
            .frame(width: plan.area.width, height: plan.area.height, alignment: .bottom)
            .overlay { if let area = plan.count { count.fitted().place(area.relative(to: plan.area)) } }
        }
        .accessibilityRemoveTraits(action == nil ? .isButton : [])
        .motion(.easeInOut(duration: 0.2), value: seat)
    }

    private var creature: some View {
        let side: CGFloat = plan.creature.width
        return Creature(avatar: seat.avatar, side: side, isOnTurn: seat.onTurn)
            .overlay(alignment: .bottomTrailing) {
                if !isInStrip && plan.count == nil {
                    fan(width: side * 0.22).offset(x: side * 0.02, y: -side * 0.04)
                }
            }
            .overlay(alignment: plan.count == nil ? .bottom : .top) {
                if let tag = seat.tag, !isInStrip {
                    Text(tag)
                        .font(.system(size: min(11 * scene.plan.textScale, max(side * 0.28, 10))))
                        .fitted()
                        .onPlate()
                        .frame(width: plan.area.width)
                }
            }
    }

    private func fan(width: CGFloat) -> some View {
        let back = RoundedRectangle(cornerRadius: width * 0.2)
        return ZStack {
            ForEach(0..<Int(seat.fan), id: \.self) { index in
                back.fill(Theme.back)
                    .overlay { back.strokeBorder(Theme.card, lineWidth: 1.2) }
                    .frame(width: width, height: width * Measure.cardShape)
                    // So that the cards turn about a point just below them.
                    .offset(y: -width * 0.9)
                    .rotationEffect(.degrees(18 + 15 * (Double(index) - Double(seat.fan) / 2)))
                    .offset(y: width * 0.9)
            }
        }
    }

    private var plate: some View {
        HStack(spacing: 0) {
            if !isInStrip {
                Text(seat.shortName)
                    .font(scene.font(12, .bold))
                    .foregroundStyle(seat.onTurn ? Theme.black : Theme.ink)
                    .padding(.horizontal, 4)
            }
            if plan.count == nil { count.layoutPriority(1) }
        }
        .fitted()
        .padding(2)
        .background(seat.onTurn ? Theme.gold : Theme.plate.opacity(0.85), in: Capsule())
    }

    private var count: some View {
        Text(seat.cards)
            .font(scene.font(12, .black).monospacedDigit())
            .foregroundStyle(seat.low ? Color.white : Theme.black)
            .contentTransition(.numericText())
            .padding(.horizontal, 4)
            .background(seat.low ? Theme.bull : Theme.card, in: Capsule())
    }
}
