//! What a player tells the table in private about a claim, or about their next play.

use minicbor::{Decode, Encode};
use serde::Serialize;

use crate::rules::{Cards, Rank};

/// The result keeps quiet about fewer hunches than this, whose total would say too much about each claim.
pub(crate) const FEWEST_HUNCHES_TOLD: u16 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize)]
#[cbor(index_only)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Hunch {
    #[n(0)]
    True,
    #[n(1)]
    Fishy,
}

impl Hunch {
    pub fn is_right(self, was_lie: bool) -> bool {
        was_lie == (self == Self::Fishy)
    }
}

/// One seat's hunches in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(crate) struct HunchTotal {
    #[n(0)]
    pub right: u16,
    #[n(1)]
    pub made: u16,
}

/// A play that waits for the time to call to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct QueuedPlay {
    #[n(0)]
    pub cards: Cards,
    #[n(1)]
    pub rank: Rank,
}
