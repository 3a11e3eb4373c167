//! How long a game usually takes. `docs/arena.md` has the method, and `length_figures` prints the table.

use super::{DealSize, MAX_PLAYERS, MIN_PLAYERS, Rules};

type ByPlayers = [u8; MAX_PLAYERS - MIN_PLAYERS + 1];

/// The median number of plays among the arena's casual players, under Standard, Neighbours and Rounds.
const PLAYS_WITH_ONE_DECK: [ByPlayers; 3] =
    [[90, 75, 80, 70, 79, 77, 76, 70], [56, 48, 45, 43, 42, 40, 39, 36], [38, 41, 40, 39, 35, 33, 28, 23]];
const PLAYS_WITH_TWO_DECKS: [ByPlayers; 3] = [
    [123, 89, 93, 88, 112, 119, 123, 130],
    [101, 81, 78, 80, 79, 81, 80, 81],
    [56, 67, 75, 77, 78, 75, 71, 63],
];
/// A second deck hardly changes these.
const PLAYS_AFTER_A_QUICK_DEAL: [ByPlayers; 3] =
    [[36, 44, 56, 60, 75, 58, 65, 66], [18, 24, 29, 33, 38, 28, 32, 35], [15, 20, 26, 32, 37, 28, 31, 34]];

/// In a hundred of their plays, so many are called for each player at the table.
const CALLS_A_PLAYER: u64 = 4;
/// And under Rounds there are so many skips.
const SKIPS: u64 = 45;
/// An unhurried person's time to call, to skip, or to play once they may.
const DECIDING_MS: u64 = 2000;
const USUAL_REVEAL_MS: u64 = 4000;

impl Rules {
    pub fn usual_plays(self, players: usize, decks: u8) -> u32 {
        let table = match (self.deal, decks) {
            (DealSize::Quick, _) => PLAYS_AFTER_A_QUICK_DEAL,
            (DealSize::All, 1) => PLAYS_WITH_ONE_DECK,
            (DealSize::All, _) => PLAYS_WITH_TWO_DECKS,
        };
        table[self.set as usize][players.clamp(MIN_PLAYERS, MAX_PLAYERS) - MIN_PLAYERS].into()
    }

    /// With no hunches and no queued plays.
    pub fn usual_ms(self, players: usize, decks: u8, time_to_call_ms: u32) -> u64 {
        let called = CALLS_A_PLAYER * (1 + players.clamp(MIN_PLAYERS, MAX_PLAYERS) as u64);
        let skips = if self.has_skips() { SKIPS } else { 0 };
        let hundred_plays = (100 + skips) * DECIDING_MS
            + (100 - called) * u64::from(time_to_call_ms)
            + called * (DECIDING_MS + USUAL_REVEAL_MS);
        hundred_plays * u64::from(self.usual_plays(players, decks)) / 100
    }
}
