//! Plays for the moment: no memory, and it may miss lies that its own hand gives away.

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::shedding::{can_avoid_a_lie, needed_last, true_cards};
use crate::rules::{Cards, Claim, MAX_CARDS_A_PLAY, Move, Rank, SeatView};

/// How often it skips when it could lie instead.
const SHYNESS: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Easy {
    /// How often it slips in a card that it did not have to.
    pub(super) mischief: f64,
    /// The fewest cards that it lays when it has none of the rank.
    pub(super) least_lie: usize,
    /// The most true cards that it lays at once, unless they are its last.
    pub(super) most_truth: usize,
    /// How often it lies with the card that it needs last, and not with any card.
    pub(super) foresight: f64,
    /// How often it notices that its hand disproves a claim.
    pub(super) attention: f64,
    /// How often it calls a last call just for being one. Where the bots leave that to a person, never calling loses.
    pub(super) vigilance: f64,
    pub(super) whim: Whim,
    /// It has no whims about a smaller pile.
    pub(super) tempting_pile: u8,
    /// It dares not call a larger pile, except at last call.
    pub(super) boldest_pile: u8,
}

/// How often a claim is called for no reason.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Whim {
    /// By a whole table of such players.
    Together(f64),
    Alone(f64),
}

impl Easy {
    pub const USUAL: Self = Self {
        mischief: 0.12,
        least_lie: 1,
        most_truth: MAX_CARDS_A_PLAY,
        foresight: 0.0,
        attention: 0.4,
        vigilance: 0.1,
        whim: Whim::Together(0.1),
        tempting_pile: 0,
        boldest_pile: u8::MAX,
    };
    /// It slips up about as often as a person who plays for fun, at any size of table, and never misses a last call.
    pub const FRIENDLY: Self =
        Self { mischief: 0.2, attention: 0.8, vigilance: 1.0, whim: Whim::Alone(0.05), ..Self::USUAL };
    /// The arena's likeness of a person who plays for fun.
    pub const CASUAL: Self =
        Self { mischief: 0.2, attention: 1.0, vigilance: 1.0, whim: Whim::Alone(0.05), ..Self::USUAL };

    pub(super) fn play(self, view: &SeatView, rng: &mut impl Rng) -> Move {
        let hand = view.own.hand;
        if can_avoid_a_lie(view) && (hand.len() == 1 || rng.random_bool(SHYNESS)) {
            return Move::Skip;
        }
        let rank = any_held_rank(view, rng);
        let mut cards = true_cards(view, rank);
        if cards != hand {
            cards = cards.iter().take(self.most_truth).collect();
        }
        let fibs =
            if cards.is_empty() { self.least_lie } else { 0 } + usize::from(rng.random_bool(self.mischief));
        for _ in 0..fibs.min(MAX_CARDS_A_PLAY - cards.len()) {
            let rest = hand.without(cards);
            let plans = self.foresight > 0.0 && rng.random_bool(self.foresight);
            // Whoever plans expects a lie at last call to be caught.
            if rest.is_empty()
                || (plans && rest.len() == 1 && !cards.is_empty() && cards.len() >= self.least_lie)
            {
                break;
            }
            let fib = if plans { needed_last(view, rest).next() } else { rest.iter().choose(rng) };
            cards = cards.with(fib.into_iter().collect());
        }
        Move::Play(cards, Some(rank))
    }

    pub(super) fn calls(self, view: &SeatView, claim: Claim, rng: &mut impl Rng) -> bool {
        let out_there = Cards::pack(view.open.decks).without(view.own.hand).of_rank(claim.rank).len();
        if view.open.is_last_call() && rng.random_bool(self.vigilance) {
            return true;
        }
        rng.random_bool(match self.whim {
            _ if view.open.pile > self.boldest_pile => 0.0,
            _ if out_there < claim.count.into() => self.attention,
            _ if view.open.pile < self.tempting_pile => 0.0,
            Whim::Together(chance) => chance / (view.open.players() - 1) as f64,
            Whim::Alone(chance) => chance,
        })
    }
}

fn any_held_rank(view: &SeatView, rng: &mut impl Rng) -> Rank {
    match &view.open.ranks()[..] {
        &[only] => only,
        ranks => ranks
            .iter()
            .copied()
            .filter(|&rank| !view.own.hand.of_rank(rank).is_empty())
            .choose(rng)
            .unwrap_or(view.open.rank),
    }
}
