//! The player's choices, kept between runs.

use minicbor::{Decode, Encode};

use crate::rules::Rules;
use crate::session::{FreePlay, Stored, TableEnd};
use crate::wire::{Creature, encode};

const FORMAT: u32 = 1;

/// A map, so that a release can add to it without a new format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(map)]
pub(crate) struct Settings {
    #[n(0)]
    pub name: Option<String>,
    #[n(1)]
    pub language: Option<String>,
    #[n(2)]
    pub muted: bool,
    #[n(3)]
    pub has_played: bool,
    /// The player has been told why the local network is needed.
    #[n(4)]
    pub explained: bool,
    /// What became of the last few tables, for the session.
    #[cbor(n(5), with = "crate::sparse", has_nil)]
    pub table_ends: Vec<TableEnd>,
    #[n(6)]
    pub creature: Option<Creature>,
    #[cbor(n(7), with = "crate::sparse", has_nil)]
    pub hints: bool,
    #[cbor(n(8), with = "crate::sparse", has_nil)]
    pub announces: bool,
    /// Of the tables that this device hosts.
    #[cbor(n(9), with = "crate::sparse", has_nil)]
    pub rules: Rules,
    #[cbor(n(10), with = "crate::sparse", has_nil)]
    pub free_play: FreePlay,
}

impl Settings {
    /// `None` if the file is damaged, or a later release's.
    pub fn open(stored: Stored) -> Option<Self> {
        stored.decode(FORMAT)
    }

    pub fn write(&self) -> Vec<u8> {
        encode(&(FORMAT, self))
    }
}
