import DeckhandCore
import DeckhandKit
import SwiftUI

extension View {
    /// Without a height, a card has its usual shape.
    fileprivate func cardSize(_ width: CGFloat, _ height: CGFloat?) -> some View {
        frame(width: width, height: height ?? width * Measure.cardShape)
    }
}

private func outline(_ width: CGFloat) -> RoundedRectangle {
    RoundedRectangle(cornerRadius: width * 0.15)
}

struct CardBlank: View {
    let width: CGFloat
    var height: CGFloat?
    var colour = Theme.card

    var body: some View {
        outline(width).fill(colour).cardSize(width, height)
    }
}

struct CardBack: View {
    let width: CGFloat
    var height: CGFloat?
    var isBuried = false

    var body: some View {
        stripes
            .stroke(Theme.backStripe, lineWidth: width / 14)
            .cardSize(width, height)
            .background(Theme.back)
            .clipShape(outline(width))
            .overlay { outline(width).strokeBorder(Theme.card, lineWidth: max(width / 23, 2)) }
            .overlay {
                if isBuried {
                    outline(width).fill(Color.black.opacity(0.36))
                } else {
                    ArtView(art: .anchor, width: width * 0.46)
                }
            }
            .accessibilityHidden(true)
    }

    private var stripes: Path {
        var path = Path()
        for step in -8...5 {
            let start = CGFloat(step) * width / 5
            path.move(to: CGPoint(x: start, y: 0))
            path.addLine(to: CGPoint(x: start + 2 * width, y: 2 * width))
        }
        return path
    }
}

/// Where a card was, or could go.
struct CardSlot: View {
    let width: CGFloat
    var height: CGFloat?

    var body: some View {
        outline(width).strokeBorder(Color.white.opacity(0.3), style: Theme.dashes).cardSize(width, height)
            .accessibilityHidden(true)
    }
}

/// A rank with no suit: what is due, or what is said to have been played.
struct RankCard: View {
    let rank: String
    let width: CGFloat
    var isClaim = false

    var body: some View {
        CardBlank(width: width)
            .overlay { Text(rank).font(.system(size: width * 0.62, weight: .black)).fitted() }
            .foregroundStyle(Theme.black)
            .overlay {
                if isClaim {
                    outline(width).strokeBorder(
                        Theme.black, style: StrokeStyle(lineWidth: 1.5, dash: [4, 3]))
                } else {
                    outline(width).strokeBorder(Theme.gold, lineWidth: 4)
                }
            }
            .accessibilityHidden(true)
    }
}

/// Face down without a face. Gaining or losing one turns it over.
struct PlayingCard: View {
    private static let narrowestCourt: CGFloat = 64

    let face: CardFace?
    let width: CGFloat
    var height: CGFloat?
    var court: Art?

    var body: some View {
        let isUp = face != nil
        ZStack {
            CardBack(width: width, height: height)
                .scaleEffect(x: isUp ? 0.001 : 1, y: 1)
                .opacity(isUp ? 0 : 1)
                .motion(.easeIn(duration: 0.12), value: isUp)
            front
                .scaleEffect(x: isUp ? 1 : 0.001, y: 1)
                .opacity(isUp ? 1 : 0)
                .motion(.easeOut(duration: 0.12).delay(isUp ? 0.1 : 0), value: isUp)
        }
    }

    private var front: some View {
        CardBlank(width: width, height: height).overlay {
            if let face, let court, width >= Self.narrowestCourt {
                ArtView(art: court, width: width * 0.74).offset(x: width * 0.07, y: width * 0.19)
                index(of: face, size: width * 0.27).offset(x: -width * 0.32, y: -width * 0.38)
            } else if let face {
                index(of: face, size: min(width * 0.5, (height ?? .infinity) * 0.46))
            }
        }
        .leftToRight()
    }

    private func index(of face: CardFace, size: CGFloat) -> some View {
        VStack(spacing: -size * 0.12) {
            Text(face.rank).font(.system(size: size, weight: .heavy))
            Text(face.suitGlyph).font(.system(size: size * 0.8))
        }
        .fitted()
        .foregroundStyle(face.red ? Theme.red : Theme.black)
    }
}

/// A card that lies on the table for all to see.
struct OpenCard: View {
    let card: ShownCard
    let width: CGFloat

    var body: some View {
        PlayingCard(face: card.face, width: width, court: card.court)
            // Otherwise the rank and the suit would each cast a shadow too.
            .compositingGroup()
            .shadow(color: Color.black.opacity(0.3), radius: 2)
            .overlay {
                if card.wrong { outline(width * 1.3).strokeBorder(Theme.bull, lineWidth: 3).padding(-4) }
            }
            .overlay(alignment: .topTrailing) {
                if card.wrong { Badge(symbol: "xmark", ink: Color.white, fill: Theme.bull) }
            }
            .spoken(as: card.spoken)
            .accessibilityHidden(card.face == nil)
    }
}

struct CardFan: View {
    let cards: [ShownCard]
    let width: CGFloat

    var body: some View {
        ZStack {
            ForEach(Array(cards.enumerated()), id: \.element.id) { item in
                let place = CardPlace(index: item.offset, among: cards)
                OpenCard(card: item.element, width: width)
                    .rotationEffect(.degrees(place.degrees))
                    .offset(x: place.across * width, y: place.down * width)
            }
        }
        .padding(.vertical, width * CardPlace.margin)
        .leftToRight()
    }
}

struct CardRow: View {
    let cards: [ShownCard]
    let width: CGFloat

    var body: some View {
        HStack(spacing: width * 0.1) {
            ForEach(cards, id: \.id) { card in OpenCard(card: card, width: width) }
        }
        .leftToRight()
    }
}
