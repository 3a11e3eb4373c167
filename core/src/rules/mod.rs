//! The game of Bull: cards, the deal, and what each seat may know. Knows nothing else.

mod card;
mod cards;
mod game;
mod length;
pub(crate) mod lesson;
mod lie;
mod rival;
mod seat;
mod story;
mod variant;
mod view;

#[cfg(test)]
mod tests;

pub(crate) use card::{Card, Rank, Suit};
pub(crate) use cards::{Cards, cards};
pub(crate) use game::Game;
pub(crate) use lie::Lie;
pub(crate) use rival::Rival;
pub(crate) use seat::{Seat, SeatSet};
pub(crate) use story::{Call, Story};
pub(crate) use variant::Rules;
pub use variant::{DealSize, RuleSet};
pub(crate) use view::{Claim, Holding, Illegal, Move, PublicState, Reveal, SeatStats, SeatView};

pub(crate) const MIN_PLAYERS: usize = 3;
pub(crate) const MAX_PLAYERS: usize = 10;
pub(crate) const MAX_CARDS_A_PLAY: usize = 4;

/// How many decks of 52 cards are dealt.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    minicbor::Encode,
    minicbor::Decode,
    serde::Serialize,
    serde::Deserialize,
)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cbor(index_only)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the other names say it all")]
pub enum Decks {
    /// One deck up to five players or for a quick deal, and otherwise two.
    #[default]
    #[n(0)]
    Auto,
    #[n(1)]
    One,
    #[n(2)]
    Two,
}

/// How well a bot plays, from the weakest up. No level sees more than a person in its seat would.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    minicbor::Encode,
    minicbor::Decode,
    serde::Serialize,
    serde::Deserialize,
)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cbor(index_only)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the other names say it all")]
pub enum BotLevel {
    #[n(0)]
    Easy,
    /// As strong as a person who plays for fun.
    #[n(3)]
    Friendly,
    #[default]
    #[n(1)]
    Normal,
    #[n(2)]
    Hard,
}

impl BotLevel {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Friendly, Self::Normal, Self::Hard];

    pub(crate) fn name(self) -> &'static str {
        ["easy", "friendly", "normal", "hard"][self as usize]
    }
}
