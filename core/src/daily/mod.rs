//! The deal of a day. `docs/protocol.md` says how its cards and rivals follow from the date.

mod log;
#[cfg(test)]
mod tests;

pub(crate) use log::{DailyLog, Outcome, Today};
use ring::digest::{SHA256, digest};

use crate::arena::play_out;
use crate::bot::Bot;
use crate::rules::{BotLevel, Cards, Game, Rival, Rules, Seat};
use crate::wire::Day;

pub(crate) const SEATS: usize = 1 + Rival::AT_A_TABLE;
/// The captain stays out. Another number would change the rivals of most dates.
const RUNGS_DRAWN_FROM: usize = 5;
/// Par is the middle one of so many wins, so that no stroke of luck sets it.
const WINS_FOR_PAR: usize = 5;
const MOST_GAMES_FOR_PAR: u64 = 40;

/// A hash, since a library's shuffle may change from one of its versions to the next.
fn shuffled<T>(day: Day, mut things: Vec<T>, name: impl Fn(&T) -> String) -> Vec<T> {
    let hash = |thing: &T| digest(&SHA256, format!("deckhand {day} {}", name(thing)).as_bytes());
    things.sort_by_cached_key(|thing| hash(thing).as_ref().to_vec());
    things
}

/// The player has the first seat, and these have the others in order.
pub(crate) fn rivals(day: Day) -> Vec<Rival> {
    let crew = Rival::all().take(RUNGS_DRAWN_FROM).collect();
    let mut rivals = shuffled(day, crew, |rival| format!("rung {}", rival.rung() + 1));
    rivals.truncate(Rival::AT_A_TABLE);
    rivals
}

pub(crate) fn deal(day: Day) -> Game {
    let pack = shuffled(day, Cards::pack(1).iter().collect(), ToString::to_string);
    Game::deal_from(pack, Rules::STANDARD, SEATS, 0)
}

/// The turns that Hard needs from the player's seat. `None` if it cannot win there.
pub(crate) fn par(day: Day) -> Option<u32> {
    let (game, rivals) = (deal(day), rivals(day));
    let bots = || [Bot::new(BotLevel::Hard)].into_iter().chain(rivals.iter().copied().map(Bot::of_rival));
    let wins = (0..MOST_GAMES_FOR_PAR)
        .filter_map(|seed| play_out(game.clone(), bots(), seed).turns_to_win(Seat::at(0)));
    let mut turns = Vec::from_iter(wins.take(WINS_FOR_PAR));
    turns.sort_unstable();
    turns.get(turns.len() / 2).copied()
}
