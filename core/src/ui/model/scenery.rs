//! What makes the table a place: creatures, where things lie, and the colour of a moment.

use serde::Serialize;

use super::ShownCard;
use crate::art::Art;

/// A player's creature. Its face follows what the whole room has seen, and nothing else.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Avatar {
    pub art: Art,
    /// Leads the evening or the match: draw [`Art::Crown`] on its head.
    pub crowned: bool,
}

/// A claim as a speech bubble: `count` dashed cards side by side, each with `rank` on it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Bubble {
    /// `A`, `2` … `K`.
    pub rank: String,
    pub count: u32,
}

/// A small scene in a sheet. Its parts stand in a row, in this order.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Picture {
    pub avatar: Option<Avatar>,
    /// It points at `avatar`.
    pub bubble: Option<Bubble>,
    pub cards: Vec<ShownCard>,
    pub spoken: String,
}

/// The back of one card in the middle of the table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PileCard {
    /// Stays the same while the card is on the pile, so that a face can move it from place to place.
    pub id: String,
    /// To the right of the pile's middle, in percent of a card's width.
    pub x: i32,
    /// Down from it, in the same unit.
    pub y: i32,
    /// Clockwise, in degrees.
    pub turn: i32,
    /// A card of the open claim is bright. The others are dim.
    pub claimed: bool,
}

/// A scrap of confetti. It falls once, and not at all under reduced motion.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fleck {
    /// Where it starts along the top, in percent of the width.
    pub x: i32,
    /// How far it drifts as it falls, in the same unit.
    pub drift: i32,
    /// How far it turns, in degrees.
    pub turn: i32,
    /// Before it starts.
    pub delay_ms: u32,
    /// From the top of the page to the bottom.
    pub fall_ms: u32,
    /// As `0xRRGGBB`.
    pub colour: u32,
}

/// A big moment, which has a colour of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    /// Amber: someone is about to win.
    LastCall,
    /// Red: the claim was a lie.
    Caught,
    /// Blue: the claim was true.
    Vindicated,
    /// Gold: the reader has won, or is only watching.
    Won,
    /// Slate: someone else has won.
    Lost,
}
