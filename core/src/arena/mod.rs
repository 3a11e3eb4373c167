//! Seeded tournaments between bots and simple yardsticks, with no table, pauses or network.

mod strategy;

#[cfg(test)]
mod tests;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use strategy::{Entrant, STRATEGIES, Strategy};

use crate::bot::Bot;
use crate::rules::{
    DealSize, Decks, Game, MAX_PLAYERS, MIN_PLAYERS, Move, PublicState, RuleSet, Rules, Seat, SeatView,
};

/// A game that reaches this many plays is given up. Some strategies can go round for ever.
const MOST_PLAYS: u32 = 5000;

/// A tournament. The same strategies, decks and seed give the same games.
#[derive(Clone, Debug)]
pub struct Arena {
    strategies: Vec<Strategy>,
    decks: Decks,
    rules: Rules,
    rng: Xoshiro256PlusPlus,
    /// Which strategy sits in each seat.
    seating: Vec<usize>,
    games: u64,
}

/// How one game of a tournament went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArenaGame {
    /// An index into the strategies as they were given. `None` if the game was given up as endless.
    pub winner: Option<usize>,
    /// How many times cards were put on the pile.
    pub plays: u32,
}

/// Why a tournament cannot be held.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant has its message")]
pub enum ArenaError {
    #[error("a table has {MIN_PLAYERS} to {MAX_PLAYERS} seats, so name that many strategies, not {count}")]
    Seats { count: usize },
    #[error("there is no strategy {name:?}; choose from {names}", names = Arena::strategies().collect::<Vec<_>>().join(", "))]
    UnknownStrategy { name: String },
}

impl Arena {
    /// The names that [`Arena::new`] takes.
    pub fn strategies() -> impl Iterator<Item = &'static str> {
        STRATEGIES.into_iter().map(|(name, _)| name)
    }

    /// One seat for each name.
    pub fn new(names: &[impl AsRef<str>], decks: Decks, seed: u64) -> Result<Self, ArenaError> {
        let named = |name: &str| {
            let found = STRATEGIES.into_iter().find(|&(known, _)| known == name);
            found
                .map(|(_, strategy)| strategy)
                .ok_or_else(|| ArenaError::UnknownStrategy { name: name.to_owned() })
        };
        let strategies = names.iter().map(|name| named(name.as_ref())).collect::<Result<Vec<_>, _>>()?;
        let players = strategies.len();
        if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&players) {
            return Err(ArenaError::Seats { count: players });
        }
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Ok(Self { strategies, decks, rules: Rules::STANDARD, rng, seating: (0..players).collect(), games: 0 })
    }

    /// The same tournament under house rules.
    #[must_use]
    pub fn with_rules(self, set: RuleSet, deal: DealSize) -> Self {
        Self { rules: Rules { set, deal }, ..self }
    }

    fn deal(&self, rng: &mut Xoshiro256PlusPlus) -> Game {
        let players = self.seating.len();
        Game::deal(self.rules, players, self.rules.decks(self.decks, players), rng)
    }

    /// Plays the next game.
    pub fn play(&mut self) -> ArenaGame {
        self.change_seats();
        let mut rng = Xoshiro256PlusPlus::from_rng(&mut self.rng);
        let entrants = self.seating.iter().map(|&index| Entrant::new(self.strategies[index])).collect();
        let mut bout = Bout::new(self.deal(&mut rng), entrants);
        bout.finish(&mut rng);
        let open = bout.game.open();
        ArenaGame { winner: open.winner.map(|seat| self.seating[seat]), plays: open.plays }
    }

    /// Rotates by one, and draws a new order after each full circle: who plays after whom matters too.
    fn change_seats(&mut self) {
        if self.games.is_multiple_of(self.seating.len() as u64) {
            self.seating.shuffle(&mut self.rng);
        } else {
            self.seating.rotate_left(1);
        }
        self.games += 1;
    }
}

/// How a game ends among these bots, one for each seat.
pub(crate) fn play_out(game: Game, bots: impl IntoIterator<Item = Bot>, seed: u64) -> PublicState {
    let mut bout = Bout::new(game, bots.into_iter().map(Entrant::Bot).collect());
    bout.finish(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    bout.game.open().clone()
}

/// One game under way. The entrants get their own views and nothing else.
struct Bout {
    game: Game,
    entrants: Vec<Entrant>,
    views: Vec<SeatView>,
    /// The seats that have yet to answer the open claim.
    unasked: Vec<Seat>,
}

impl Bout {
    fn new(game: Game, entrants: Vec<Entrant>) -> Self {
        let mut bout = Self { game, entrants, views: Vec::new(), unasked: Vec::new() };
        bout.show();
        bout
    }

    fn is_over(&self) -> bool {
        let open = self.game.open();
        open.winner.is_some() || (open.plays >= MOST_PLAYS && !open.is_last_call())
    }

    fn finish(&mut self, rng: &mut Xoshiro256PlusPlus) {
        while !self.is_over() {
            self.step(rng);
        }
    }

    /// One move. The others are asked about a claim in random order, and the first yes is the call.
    fn step(&mut self, rng: &mut Xoshiro256PlusPlus) {
        while let Some(seat) = self.unasked.pop() {
            if self.entrants[seat].calls(&self.views[seat], rng) {
                self.unasked.clear();
                return self.make(seat, Move::Bull);
            } else if self.game.open().is_last_call() {
                return self.make(seat, Move::Pass);
            }
        }
        let player = self.game.open().turn;
        let choice = self.entrants[player].play(&self.views[player], rng);
        self.make(player, choice);
        self.unasked.extend(self.game.open().seats().filter(|&seat| seat != player && choice != Move::Skip));
        self.unasked.shuffle(rng);
    }

    fn make(&mut self, seat: Seat, choice: Move) {
        let outcome = self.game.apply(seat, choice);
        assert_eq!(outcome, Ok(()), "a strategy chose {choice:?}");
        self.show();
    }

    fn show(&mut self) {
        self.views.clear();
        for (seat, entrant) in Seat::each(&mut self.entrants) {
            let view = self.game.view(Some(seat));
            entrant.observe(&view);
            self.views.push(view);
        }
    }
}
