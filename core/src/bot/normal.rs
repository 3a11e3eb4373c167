//! Plays like a sensible adult: sheds what it needs last, calls what it can prove, sometimes doubts.

use rand::{Rng, RngExt};

use super::Memory;
use super::shedding::{can_avoid_a_lie, fullest_rank, needed_last, plain_cards, true_cards};
use crate::rules::{Claim, MAX_CARDS_A_PLAY, Move, SeatView};

/// A pile that it does not much mind picking up.
const SMALL_PILE: u8 = 8;
/// A hand that may be gone in a turn or two.
const NEARLY_OUT: u8 = 3;
/// How often a table of them calls a claim of every card that the claimant could have held.
const DOUBT: f64 = 0.25;
/// How often it lies onto a small pile when it could skip.
const DARING: f64 = 0.9;
/// How often it adds a card to a modest play.
const PADDING: f64 = 0.3;

pub(super) fn play(view: &SeatView, rng: &mut impl Rng) -> Move {
    let is_pile_small = view.open.pile <= SMALL_PILE;
    if can_avoid_a_lie(view)
        && (view.own.hand.len() == 1 || !rng.random_bool(if is_pile_small { DARING } else { DARING / 2.0 }))
    {
        return Move::Skip;
    }
    let rank = fullest_rank(view);
    let mut cards = plain_cards(view, rank);
    let rest = view.own.hand.without(cards);
    let modest = cards.len() <= usize::from(view.open.decks).min(MAX_CARDS_A_PLAY - 1);
    // Padding never empties the hand: a lie at last call is always caught. With a choice of rank it is
    // worth more, as each odd card would take a turn of its own.
    let (has_spare, padding) = match view.open.rules.has_fixed_ranks() {
        true => (rest.len() > NEARLY_OUT.into(), PADDING),
        false => (rest.iter().any(|card| rest.of_rank(card.rank()) != rest), 2.0 * PADDING),
    };
    if modest && has_spare && rng.random_bool(if is_pile_small { padding } else { padding / 3.0 }) {
        cards = cards.with(needed_last(view, rest).take(1).collect());
    }
    Move::Play(cards, Some(rank))
}

pub(super) fn calls(memory: &Memory, view: &SeatView, claim: Claim, rng: &mut impl Rng) -> bool {
    if memory.disproves(view, claim) || is_cornered(view) {
        return true;
    }
    let stretch = f64::from(claim.count) / memory.could_hold(view, claim) as f64;
    let urgency = if view.open.counts[claim.seat] <= NEARLY_OUT { 2.0 } else { 1.0 };
    let nerve = if view.open.pile <= SMALL_PILE { 1.0 } else { 0.4 };
    let opponents = (view.open.players() - 1) as f64;
    rng.random_bool(DOUBT * stretch * urgency * nerve / opponents)
}

/// Its last card would have to go down as a lie, and a right call would free it to claim that card's rank.
fn is_cornered(view: &SeatView) -> bool {
    let is_stuck = view.own.hand.len() == 1 && true_cards(view, fullest_rank(view)).is_empty();
    is_stuck
        && view.seat == Some(view.open.turn)
        && !view.open.rules.has_fixed_ranks()
        && !can_avoid_a_lie(view)
}
