import DeckhandCore
import DeckhandKit
import SwiftUI

/// The player's creature, how many cards they hold, and the ranks to come.
struct OwnRow: View {
    let scene: TableScene

    var body: some View {
        let table = scene.table
        if let own = table.seats.first(where: \.you), let area = scene.plan.ownRow.creature {
            Creature(avatar: own.avatar, side: area.width, isOnTurn: own.onTurn).place(area)
        }
        if let area = scene.plan.ownRow.caption {
            HStack(spacing: 8) {
                Text(table.tray.label ?? table.hand.title)
                if let next = table.hand.nextRanks, area.width >= 170 * scene.plan.textScale {
                    Spacer(minLength: 0)
                    next.text()
                }
            }
            .font(scene.font(14))
            .foregroundStyle(Theme.dim)
            .fitted(lines: 2)
            .padding(.horizontal, 6)
            .frame(maxWidth: .infinity, alignment: table.watching ? .center : .leading)
            .place(area)
        }
    }
}

struct HandView: View {
    let scene: TableScene
    /// One finger can hold a hidden hand open while another picks.
    @State private var held: Set<String> = []

    private var hand: Hand { scene.table.hand }

    var body: some View {
        ZStack {
            ForEach(scene.stacks, id: \.item.id) { stack in target(stack.item).place(stack.place) }
        }
        .motion(.easeInOut(duration: 0.2), value: hand.stacks.map(\.id))
    }

    private func target(_ stack: RankStack) -> some View {
        Tap(id: stack.id, spoken: stack.spoken, action: stack.action, onHold: peek(at: stack)) {
            StackView(
                stack: stack, width: scene.plan.stackCardWidth, height: scene.plan.stackCardHeight,
                isUp: !hand.hidden || !held.isEmpty
            )
            .frame(maxWidth: .infinity, maxHeight: .infinity)
        }
    }

    /// With the hand face up, a slow tap is still a tap.
    private func peek(at stack: RankStack) -> (@MainActor (Bool) -> Void)? {
        guard hand.hidden || held.contains(stack.id) else { return nil }
        return { isHeld in held.set(stack.id, isMember: isHeld) }
    }
}

private struct StackView: View {
    let stack: RankStack
    let width: CGFloat
    let height: CGFloat
    let isUp: Bool

    var body: some View {
        ZStack(alignment: .topTrailing) {
            if let face = stack.top {
                // Face down, neither thickness nor badge may tell a neighbour the shape of the hand.
                if isUp && stack.badge != nil {
                    CardBlank(width: width, height: height, colour: Theme.cardShade).offset(y: 4)
                    CardBlank(width: width, height: height, colour: Theme.cardEdge).offset(y: 2)
                }
                PlayingCard(face: isUp ? face : nil, width: width, height: height).overlay {
                    if isUp && stack.marked {
                        RoundedRectangle(cornerRadius: width * 0.18).strokeBorder(Theme.gold, lineWidth: 3)
                            .padding(-2)
                    }
                }
                if isUp, let badge = stack.badge { counter(badge) }
            } else {
                CardSlot(width: width, height: height)
            }
        }
        .offset(y: isUp && stack.marked ? -4 : 0)
    }

    private func counter(_ count: String) -> some View {
        Text(count)
            .font(.system(size: width * 0.28, weight: .bold))
            .foregroundStyle(Theme.ink)
            .frame(minWidth: width * 0.42, minHeight: width * 0.42)
            .background(Theme.black, in: Capsule())
            .offset(y: -width * 0.12)
    }
}
