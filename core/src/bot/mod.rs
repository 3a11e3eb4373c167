//! Bots: a seat's view in, a move out.

mod change;
mod crew;
mod easy;
mod hard;
mod memory;
mod normal;
mod review;
mod shedding;

#[cfg(test)]
mod tests;

pub(crate) use easy::Easy;
use hard::Hard;
pub(crate) use memory::Memory;
use rand::Rng;
pub(crate) use review::{Moment, Review, Slip};
pub(crate) use shedding::plain_play;

use crate::rules::{BotLevel, Move, SeatView};

/// One seat's player for one game. It may be made in the middle of a game, knowing nothing.
#[derive(Clone)]
pub(crate) enum Bot {
    Easy(Easy),
    Normal(Box<Memory>),
    Hard(Box<Hard>),
}

impl Bot {
    pub fn new(level: BotLevel) -> Self {
        match level {
            BotLevel::Easy => Self::Easy(Easy::USUAL),
            BotLevel::Friendly => Self::Easy(Easy::FRIENDLY),
            BotLevel::Normal => Self::Normal(Box::default()),
            BotLevel::Hard => Self::Hard(Box::default()),
        }
    }

    /// Called with the seat's view when the bot is made, and after every move by anyone.
    /// After a gap it forgets where the cards are.
    pub fn observe(&mut self, view: &SeatView) {
        match self {
            Self::Easy(_) => {}
            Self::Normal(memory) => drop(memory.observe(view)),
            Self::Hard(hard) => hard.observe(view),
        }
    }

    /// On its turn: a play or a skip.
    pub fn play(&self, view: &SeatView, rng: &mut impl Rng) -> Move {
        match self {
            Self::Easy(easy) => easy.play(view, rng),
            Self::Normal(_) => normal::play(view, rng),
            Self::Hard(hard) => hard.as_of(view).play(view, rng),
        }
    }

    /// Whether it calls the open claim, asked once a claim.
    pub fn calls(&self, view: &SeatView, rng: &mut impl Rng) -> bool {
        let Some(claim) = view.seat.and_then(|seat| view.open.may_call(seat).ok()) else { return false };
        match self {
            Self::Easy(easy) => easy.calls(view, claim, rng),
            Self::Normal(_) | Self::Hard(_) if view.open.is_last_call() => true,
            Self::Normal(memory) => normal::calls(memory, view, claim, rng),
            Self::Hard(hard) => hard.as_of(view).calls(view, claim, rng),
        }
    }
}
