//! Deckhand's core: the rules of Bull, the session on a local network, and the screens.
//!
//! A face makes a [`Device`], draws each [`Frame`] that it gets, and sends back the [`Action`] of
//! whatever was tapped. This one plays a practice game against bots, which needs no network:
//!
//! ```
//! use deckhand_core::{Action, Config, Device, FaceKind, Page, TablePage};
//!
//! /// Plays one card a turn, of the due rank if there is one, and never calls bull.
//! fn tap(table: &TablePage) -> Option<Action> {
//!     let stacks = &table.hand.stacks;
//!     let stack = stacks.iter().find(|stack| stack.marked).or(stacks.first());
//!     match (&table.pass, stack) {
//!         (Some(pass), _) => pass.action.clone(),
//!         (None, Some(stack)) if table.tray.cards.is_empty() => stack.action.clone(),
//!         (None, _) => table.play.action.clone(),
//!     }
//! }
//!
//! # #[tokio::main(flavor = "current_thread")]
//! # async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let directory = tempfile::tempdir()?;
//! let mut config = Config::new(directory.path().display().to_string(), FaceKind::Terminal);
//! config.name = Some("Ann".to_owned());
//! config.hold_ms = Some(0); // No pauses.
//! config.loopback = true;
//! # config.seed = Some(1);
//!
//! let device = Device::new(config)?;
//! device.send(Action::Practice);
//! # let game = async {
//! let result = loop {
//!     match device.next_frame().await.expect("the device runs").screen.page {
//!         Page::Playing { table } => tap(&table).into_iter().for_each(|action| device.send(action)),
//!         Page::Outcome { result } => break result,
//!         _ => {}
//!     }
//! };
//! assert!(result.headline.contains("win"));
//! # };
//! # tokio::time::timeout(std::time::Duration::from_secs(120), game).await?;
//! # Ok(())
//! # }
//! ```

#![warn(missing_docs)]
// A new command or event must not fall into an arm that was written for others.
#![cfg_attr(not(test), deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants))]
// The same inputs must give the same outputs. `clippy.toml` names the clocks, sockets and files.
#![cfg_attr(not(test), deny(clippy::iter_over_hash_type))]
#![cfg_attr(test, allow(clippy::disallowed_methods, clippy::disallowed_types))]

mod app;
mod arena;
mod art;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod bot;
#[cfg(test)]
mod boundaries;
mod config;
mod daily;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzzing;

mod limits;
#[doc(hidden)]
pub mod rate;
mod referee;
mod rules;
#[allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is the I/O")]
#[allow(
    clippy::wildcard_enum_match_arm,
    reason = "it only passes inputs on, and picks out the few that concern it"
)]
mod runtime;
mod script;
mod seat;
mod session;
mod sparse;
mod table;
mod ui;
mod wire;
mod words;

pub use arena::{Arena, ArenaError, ArenaGame};
pub use art::{Art, CreatureFace, Drawing, DrawnShape, PathStep, art_sprite};
pub use config::{Config, FaceKind, InterfaceKind, NetworkInterface, Permission, PlatformEvent};
pub use rules::{BotLevel, DealSize, Decks, RuleSet};
pub use runtime::{
    BrowserSeat, Device, PageHost, RecordReport, StartError, TabHello, problem_report, start_log,
};
pub use script::{Report, ScriptView};
pub use ui::{
    Action, AlonePage, Avatar, Banner, Boast, Bubble, CardFace, Control, Countdown, Cue, Errand, FaceOff,
    Fleck, Frame, Hand, Haptic, HomePage, HunchVerdict, Invitation, JoinPage, KeyBinding, KeypadRole,
    LiePage, Line, LobbyPage, Mood, NameEntry, Ongoing, Page, Passage, Phrase, Picture, PileCard, PodiumStep,
    Portrait, Prompt, Pulse, QrGrid, RankStack, ResultPage, Rung, Sample, Screen, SeatChip, Sheet, SheetId,
    ShownCard, Sound, Span, Stage, StageKind, TablePage, TableScreen, Tone, Tray, TrayCard, TraySize, Wants,
    sample_screens,
};
pub use ui::{
    Area, ClothPlan, FaceOffPlan, MiddlePlan, OwnRowPlan, PilePlan, SeatPlan, SeatStyle, StagePlan,
    TablePlan, TrayPlan, Viewport, plan_table,
};
#[doc(hidden)]
pub use ui::{Directions, Offer, Standing, Stop};
pub use wire::{BadDay, Day};
pub use words::face_words;

#[cfg(feature = "uniffi")]
uniffi::setup_scaffolding!();
