//! The deal of a day. `docs/protocol.md` says how its cards and rivals follow from the date.

#[cfg(test)]
mod tests;

use ring::digest::{SHA256, digest};

use crate::rules::{Cards, Game, Rival, Rules};
use crate::wire::Day;

pub(crate) const SEATS: usize = 1 + Rival::AT_A_TABLE;

/// A hash, since a library's shuffle may change from one of its versions to the next.
fn shuffled<T>(day: Day, mut things: Vec<T>, name: impl Fn(&T) -> String) -> Vec<T> {
    let hash = |thing: &T| digest(&SHA256, format!("deckhand {day} {}", name(thing)).as_bytes());
    things.sort_by_cached_key(|thing| hash(thing).as_ref().to_vec());
    things
}

/// The player has the first seat, and these have the others in order. The captain is never among them.
pub(crate) fn rivals(day: Day) -> Vec<Rival> {
    let crew = Rival::all().filter(|rival| rival.next().is_some()).collect();
    let mut rivals = shuffled(day, crew, |rival| format!("rung {}", rival.rung() + 1));
    rivals.truncate(Rival::AT_A_TABLE);
    rivals
}

pub(crate) fn deal(day: Day) -> Game {
    let pack = shuffled(day, Cards::pack(1).iter().collect(), ToString::to_string);
    Game::deal_from(pack, Rules::STANDARD, SEATS, 0)
}
