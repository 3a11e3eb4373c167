//! What a table counts for the record of each device that plays there.

use minicbor::{Decode, Encode};

/// The games that one device's player has finished at a table. The whole room saw all of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Totals {
    /// `Roster::forgotten` when the count began. A device that the table forgot thus begins a second count.
    #[n(0)]
    pub era: u32,
    #[n(1)]
    pub games: u32,
    #[n(2)]
    pub wins: u32,
    #[n(3)]
    pub right_calls: u32,
    /// A bit for each of the latest games, set for a win. The lowest is the last game's.
    #[n(4)]
    results: u16,
}

impl Totals {
    pub fn begun_in(era: u32) -> Self {
        Self { era, ..Self::default() }
    }

    pub fn add_game(&mut self, has_won: bool, right_calls: u32) {
        self.games = self.games.saturating_add(1);
        self.wins = self.wins.saturating_add(has_won.into());
        self.right_calls = self.right_calls.saturating_add(right_calls);
        self.results = self.results << 1 | u16::from(has_won);
    }

    /// The latest games, oldest first: each one's number from 0, and whether it was won.
    pub fn latest_results(self) -> impl Iterator<Item = (u32, bool)> {
        let ages = (0..u16::BITS.min(self.games)).rev();
        ages.map(move |age| (self.games - 1 - age, self.results >> age & 1 == 1))
    }
}
