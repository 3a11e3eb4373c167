import DeckhandKit
import SwiftUI

/// Draws the store's flights over the table. They take no touches, and Reduce Motion turns them off.
struct Flights: View {
    let scene: TableScene
    @Environment(GameStore.self) private var store
    @Environment(\.accessibilityReduceMotion) private var isReduced

    var body: some View {
        ZStack {
            ForEach(isReduced ? [] : store.flights) { flight in
                FlightView(
                    flight: flight, pile: scene.pilePoint, seat: scene.point(ofSeat: flight.seat),
                    width: scene.plan.middle.pile?.card.width ?? 40)
            }
        }
        .allowsHitTesting(false)
    }
}

private struct FlightView: View {
    let flight: Flight
    let pile: CGPoint
    let seat: CGPoint
    let width: CGFloat
    @State private var hasLanded = false

    var body: some View {
        let isAtPile: Bool = hasLanded == flight.toPile
        ZStack {
            ForEach(0..<flight.cards, id: \.self) { index in
                let glide = Animation.easeInOut(duration: flight.seconds).delay(flight.delay(ofCard: index))
                CardBack(width: width)
                    .scaleEffect(isAtPile ? 1 : 0.3)
                    .rotationEffect(.degrees(isAtPile ? Double(index) * 9 - 12 : 0))
                    .position(isAtPile ? pile : seat)
                    .animation(glide, value: hasLanded)
            }
        }
        .onAppear { hasLanded = true }
    }
}
