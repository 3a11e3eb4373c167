use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::bot::{Bot, Easy, Memory, plain_play};
use crate::rules::{BotLevel, Card, MAX_CARDS_A_PLAY, Move, Rival, SeatView};

/// A way of playing that can enter the arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Strategy {
    Bot(BotLevel),
    Rival(u8),
    Casual,
    Random,
    AlwaysCalls,
    NeverCalls,
    Planner,
}

pub(super) const STRATEGIES: [(&str, Strategy); 15] = [
    ("easy", Strategy::Bot(BotLevel::Easy)),
    ("friendly", Strategy::Bot(BotLevel::Friendly)),
    ("normal", Strategy::Bot(BotLevel::Normal)),
    ("hard", Strategy::Bot(BotLevel::Hard)),
    ("random", Strategy::Random),
    ("always-calls", Strategy::AlwaysCalls),
    ("never-calls", Strategy::NeverCalls),
    ("planner", Strategy::Planner),
    ("casual", Strategy::Casual),
    ("crew-1", Strategy::Rival(0)),
    ("crew-2", Strategy::Rival(1)),
    ("crew-3", Strategy::Rival(2)),
    ("crew-4", Strategy::Rival(3)),
    ("crew-5", Strategy::Rival(4)),
    ("crew-6", Strategy::Rival(5)),
];

/// A strategy in one seat of one game.
pub(super) enum Entrant {
    Bot(Bot),
    Random,
    AlwaysCalls,
    NeverCalls,
    Planner(Box<Memory>),
    /// How it plays, and whether it calls.
    #[cfg(test)]
    Styled(fn(&SeatView) -> Move, fn(&SeatView) -> bool),
}

impl Entrant {
    pub fn new(strategy: Strategy) -> Self {
        match strategy {
            Strategy::Bot(level) => Self::Bot(Bot::new(level)),
            Strategy::Rival(rung) => Self::Bot(Bot::of_rival(Rival::new(rung).unwrap_or_default())),
            Strategy::Casual => Self::Bot(Bot::Easy(Easy::CASUAL)),
            Strategy::Random => Self::Random,
            Strategy::AlwaysCalls => Self::AlwaysCalls,
            Strategy::NeverCalls => Self::NeverCalls,
            Strategy::Planner => Self::Planner(Box::default()),
        }
    }

    pub fn observe(&mut self, view: &SeatView) {
        match self {
            Self::Bot(bot) => bot.observe(view),
            Self::Planner(memory) => drop(memory.observe(view)),
            Self::Random | Self::AlwaysCalls | Self::NeverCalls => {}
            #[cfg(test)]
            Self::Styled(..) => {}
        }
    }

    pub fn play(&self, view: &SeatView, rng: &mut impl Rng) -> Move {
        match self {
            Self::Bot(bot) => bot.play(view, rng),
            Self::Random if view.open.may_skip(view.open.turn).is_ok() && rng.random() => Move::Skip,
            Self::Random => {
                let mut hand: Vec<Card> = view.own.hand.iter().collect();
                hand.shuffle(rng);
                let count = rng.random_range(1..=MAX_CARDS_A_PLAY.min(hand.len()));
                let rank = Some(view.open.ranks())
                    .filter(|ranks| ranks.len() > 1)
                    .and_then(|ranks| ranks.choose(rng).copied());
                Move::Play(hand.into_iter().take(count).collect(), rank)
            }
            Self::AlwaysCalls | Self::NeverCalls | Self::Planner(_) => plain_play(view),
            #[cfg(test)]
            Self::Styled(play, _) => play(view),
        }
    }

    pub fn calls(&self, view: &SeatView, rng: &mut impl Rng) -> bool {
        match self {
            Self::Bot(bot) => bot.calls(view, rng),
            Self::Random => rng.random(),
            Self::AlwaysCalls => true,
            Self::NeverCalls => false,
            #[cfg(test)]
            Self::Styled(_, calls) => calls(view),
            Self::Planner(memory) => {
                view.open.is_last_call() || view.open.claim.is_some_and(|claim| memory.disproves(view, claim))
            }
        }
    }
}
