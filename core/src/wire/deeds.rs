//! What a person did at the table, as far as the whole room knows it.

use minicbor::{Decode, Encode};

/// One person's own moves in a game, or over a match or series. Those of a stand-in are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Deeds {
    /// Those that they were in at the end.
    #[n(0)]
    pub games: u16,
    #[n(1)]
    pub plays: u16,
    /// Plays of three or four cards.
    #[n(2)]
    pub big_plays: u16,
    #[n(3)]
    pub cards_laid: u16,
    /// Their lies that were called.
    #[n(4)]
    pub caught: u16,
    /// Their true claims that were called.
    #[n(5)]
    pub misjudged: u16,
    #[n(6)]
    pub calls: u16,
    #[n(7)]
    pub right_calls: u16,
    #[n(8)]
    pub cards_taken: u16,
    #[n(9)]
    pub biggest_pickup: u16,
    /// The most lies with which a result has named them best bluffer. All their other lies stay secret.
    #[n(10)]
    pub best_bluff: u16,
    /// Those that results have told, as is the next.
    #[n(11)]
    pub hunches: u16,
    #[n(12)]
    pub right_hunches: u16,
}

impl Deeds {
    pub fn and(self, other: Self) -> Self {
        Self {
            games: self.games.saturating_add(other.games),
            plays: self.plays.saturating_add(other.plays),
            big_plays: self.big_plays.saturating_add(other.big_plays),
            cards_laid: self.cards_laid.saturating_add(other.cards_laid),
            caught: self.caught.saturating_add(other.caught),
            misjudged: self.misjudged.saturating_add(other.misjudged),
            calls: self.calls.saturating_add(other.calls),
            right_calls: self.right_calls.saturating_add(other.right_calls),
            cards_taken: self.cards_taken.saturating_add(other.cards_taken),
            biggest_pickup: self.biggest_pickup.max(other.biggest_pickup),
            best_bluff: self.best_bluff.max(other.best_bluff),
            hunches: self.hunches.saturating_add(other.hunches),
            right_hunches: self.right_hunches.saturating_add(other.right_hunches),
        }
    }

    /// Right calls less wrong ones, and then right calls. `None` without a right call.
    pub fn sharpness(self) -> Option<(i32, u16)> {
        (self.right_calls > 0)
            .then_some((2 * i32::from(self.right_calls) - i32::from(self.calls), self.right_calls))
    }
}
