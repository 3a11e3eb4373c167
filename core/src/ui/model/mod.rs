//! What a face draws and what it hands back. Every string is final text, in the player's language.
//! A field named `spoken` is what a screen reader says in place of the whole record.

#![allow(missing_docs, reason = "a field has a comment only where its name does not say it all")]

mod action;
mod directions;
mod frame;
mod pages;
mod parts;
mod scenery;
mod table;
#[cfg(test)]
mod tests;

pub use action::{Action, SheetId};
pub use directions::{Directions, Offer, Standing, Stop};
pub use frame::{Cue, Errand, Frame, Haptic, Ongoing, Pulse, Screen, Sound, Wants};
pub use pages::{
    AlonePage, Boast, HomePage, JoinPage, LiePage, LobbyPage, NameEntry, Page, PodiumStep, ResultPage, Rung,
    TableScreen,
};
pub use parts::{
    Banner, CardFace, Control, Countdown, Invitation, KeypadRole, Line, Passage, Phrase, Prompt, QrGrid,
    Sheet, Span, Tone,
};
pub use scenery::{Avatar, Bubble, Fleck, Mood, Picture, PileCard};
pub use table::{
    FaceOff, Hand, HunchVerdict, KeyBinding, Portrait, RankStack, SeatChip, ShownCard, Stage, StageKind,
    TablePage, Tray, TrayCard, TraySize,
};
