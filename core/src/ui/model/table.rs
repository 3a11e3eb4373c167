use serde::Serialize;

use super::{Action, Avatar, Bubble, CardFace, Control, Countdown, Mood, Phrase, PileCard};
use crate::art::Art;

/// A game in progress.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TablePage {
    /// How many cards the pile holds.
    pub pile: Phrase,
    /// Turns the hand face down, or up again. `None` for a watcher.
    pub hide_hand: Option<Control>,
    pub rules: Control,
    pub menu: Control,
    /// Clockwise from the player's left, ending with their own, which is drawn with the hand.
    pub seats: Vec<SeatChip>,
    pub stage: Stage,
    /// The open claim, above the pile. It points at the seat that is `speaking`.
    pub bubble: Option<Bubble>,
    /// The rank to be played, as one large card beside the pile. Never together with `bubble`.
    pub due_rank: Option<String>,
    /// A call. It is drawn in place of the cloth, the seats and the pile.
    pub face_off: Option<FaceOff>,
    /// What the guided game asks for now.
    pub coach: Option<String>,
    pub tray: Tray,
    pub hand: Hand,
    /// At last call only. Never draw it where Bull or Play is, or a tap meant for those could pass.
    pub pass: Option<Control>,
    pub bull: Control,
    pub play: Control,
    /// The player has no seat in this game, and so no cards.
    pub watching: bool,
    /// While one of these keys is held, the tray and a hidden hand are face up.
    /// They are named as in [`Control::keys`].
    pub peek_keys: Vec<String>,
    /// The pile as it is drawn, from the bottom up.
    pub heap: Vec<PileCard>,
    /// The latest call, in a line at the top. It opens the story, as does a tap on the pile.
    pub story: Control,
    /// The ranks to choose from, or one button that opens them. Drawn on the stage, above the tray.
    pub claims: Vec<Control>,
    /// Only where the rules allow it. Never draw it where Bull, Play or Pass is.
    pub skip: Option<Control>,
    /// In a browser: keys that count even if what they do is not on this screen yet, as the player may be typing ahead of it.
    /// They come before the keys of stacks and controls.
    pub bindings: Vec<KeyBinding>,
}

/// What some keys do.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeyBinding {
    /// As [`Control::keys`].
    pub keys: Vec<String>,
    pub action: Action,
}

/// One player, as the others see them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatChip {
    /// What a [`Cue::Slide`](super::Cue::Slide) or [`Cue::Sweep`](super::Cue::Sweep) names.
    pub id: u32,
    pub name: String,
    /// How many cards they hold.
    pub cards: String,
    /// How many small backs to fan out beside the creature. Six at most.
    pub fan: u32,
    pub spoken: String,
    pub you: bool,
    pub on_turn: bool,
    /// The table's bubble is theirs.
    pub speaking: bool,
    /// Few enough cards to go out in one play.
    pub low: bool,
    pub away: bool,
    /// Opens a sheet about this player, where there is something to do there.
    pub action: Option<Action>,
    /// Their creature.
    pub avatar: Avatar,
    /// `name`, cut to fit under the creature, and unlike every other seat's.
    pub short_name: String,
    /// A word or two below the name, such as "away" or "skipped".
    pub tag: Option<String>,
}

/// Caller and claimant side by side, above the cards that were called.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FaceOff {
    /// On the left.
    pub caller: Portrait,
    pub claimant: Portrait,
    /// They turn over from the left, and a wrong one turns last.
    pub cards: Vec<ShownCard>,
}

/// A large creature, with a name below it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Portrait {
    pub avatar: Avatar,
    pub name: String,
}

/// Whether the player's own hunch was right, in a small pill.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HunchVerdict {
    pub text: String,
    /// Green if so, and otherwise dim.
    pub right: bool,
}

/// The words and buttons in the middle of the table. From the top: context, headline, countdown, lead, notes,
/// hunch verdict, hunches, controls.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stage {
    pub kind: StageKind,
    /// The one large sentence that says what is happening.
    pub headline: Phrase,
    pub countdown: Option<Countdown>,
    /// Sounds true and Fishy, side by side, or nothing.
    pub hunches: Vec<Control>,
    pub hunch_verdict: Option<HunchVerdict>,
    /// Nudge, Continue on this phone and the like. Three at most.
    pub controls: Vec<Control>,
    /// All of the stage's text, for a screen reader.
    pub spoken: String,
    /// The line below the headline that matters more than `notes`, and is drawn brighter.
    pub lead: Option<String>,
    /// Dim lines below `lead`.
    pub notes: Vec<String>,
    /// Tints the cloth, or the rays behind a face-off.
    pub mood: Option<Mood>,
    /// A word stamped across the pile or below the cards of a face-off, in the colour of `mood`, or else gold.
    pub stamp: Option<String>,
    /// What led to this moment, in small print, unless the seats or the line at the top tell it.
    pub context: Option<String>,
}

/// What the stage is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum StageKind {
    /// Someone else is to play and nothing can be called.
    Waiting,
    /// A play can be called. Its cards are a face-down fan.
    Claim,
    /// The player is choosing cards. The rail is gold, and the tray is large.
    YourTurn,
    /// Bull was called. The cards of the face-off turn over one by one.
    Reveal,
    /// Someone has played their last cards, and wins unless a call finds a lie.
    LastCall,
    /// The host cannot be reached.
    Offline,
}

/// A card that lies on the table for all to see.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShownCard {
    /// Stays the same when the card turns over, so that a face can animate the flip.
    pub id: String,
    /// `None` is face down.
    pub face: Option<CardFace>,
    /// The figure on a jack, queen or king. A card that is drawn small leaves it out.
    pub court: Option<Art>,
    /// Not of the rank that was claimed. False until the verdict.
    pub wrong: bool,
    pub spoken: String,
}

/// The cards that the player has picked and not yet played.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tray {
    /// In the order picked.
    pub cards: Vec<TrayCard>,
    /// With hints on, the cards lie face up without a peek.
    pub face_up: bool,
    /// What to pick, or how. Drawn only with a large tray, above it.
    pub hint: String,
    /// `None` means that the tray is not drawn.
    pub size: Option<TraySize>,
    /// How many outlines to draw after the cards.
    pub empty_slots: u32,
    /// What a small tray holds, so that cards picked by accident are noticed.
    pub label: Option<String>,
    /// Puts every card back.
    pub empty: Option<Control>,
}

/// How much room the tray takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum TraySize {
    /// A low row near the hand, for cards picked ahead of the turn.
    Small,
    /// On the stage, below the headline.
    Large,
}

/// A picked card. It is drawn face down, and face up only while the player peeks or the tray says so.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TrayCard {
    pub id: String,
    pub face: CardFace,
    pub spoken: String,
    /// Puts it back in the hand.
    pub action: Option<Action>,
    /// As [`Control::keys`].
    pub keys: Vec<String>,
}

/// The player's own cards.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hand {
    /// How many there are, or why there are none.
    pub title: String,
    /// The ranks that the player must claim on their coming turns.
    pub next_ranks: Option<Phrase>,
    /// Draw the stacks face down and without badge or mark, except while the player peeks.
    pub hidden: bool,
    /// One for each rank that the player holds, from the ace up.
    pub stacks: Vec<RankStack>,
}

/// The cards of one rank in the hand.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RankStack {
    pub id: String,
    /// The count as text, from two up. A stack with a badge is drawn thicker.
    pub badge: Option<String>,
    /// Highlights the rank that is due. Only among bots or if the player asks, since a neighbour could see whether
    /// the player picks from it.
    pub marked: bool,
    pub spoken: String,
    /// Moves one card to the tray.
    pub action: Option<Action>,
    /// The card to draw. `None` when all are in the tray: draw a bare outline, also in a hidden hand,
    /// since a rank there would tell a neighbour what was picked.
    pub top: Option<CardFace>,
    /// As [`Control::keys`].
    pub keys: Vec<String>,
}
