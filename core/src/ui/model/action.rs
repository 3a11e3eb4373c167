use serde::{Deserialize, Serialize};

use crate::rules::{BotLevel, DealSize, Decks, RuleSet};
use crate::ui::Errand;

/// What a player asks for.
///
/// A face builds `SetName`, `Join` and `TypeCode` from what is typed or pasted, and may send `StartTable`,
/// `Practice`, `PlayDaily`, `Learn` or `Resume` to skip the home page. It takes every other action from the screen,
/// and hands it back unread.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// The whole text of the name field, at each change.
    SetName {
        name: String,
    },
    /// A pasted code or link.
    Join {
        text: String,
    },
    /// Characters typed on the join page.
    TypeCode {
        text: String,
    },
    /// Hosts a table that others can join.
    StartTable,
    /// Starts a game against bots, which uses no network.
    Practice,
    /// Starts the deal of a day, or goes back to its first try. `date` is a [`Day`](crate::Day).
    PlayDaily {
        date: String,
    },
    /// Starts the guided game.
    Learn,
    /// Returns to the table that this device last saved.
    Resume,
    /// One of the saved tables, where `Resume` takes the newest.
    ResumeSaved {
        number: u32,
    },
    AskToForget {
        number: u32,
    },

    /// Goes back from the lesson to the table that it was started at.
    EndLesson,
    OpenAlone,
    CloseAlone,
    OpenJoin,
    EraseDigit,
    SubmitCode,
    PickNearby {
        tag: u8,
    },
    PlayHere,
    Open {
        sheet: SheetId,
    },
    CloseSheet,
    Confirm,
    Dismiss,
    AskToLeave,
    Leave,
    SetMuted {
        muted: bool,
    },
    SetLanguage {
        tag: Option<String>,
    },
    HideHand {
        hidden: bool,
    },

    Pick {
        rank: u8,
    },
    Unpick {
        card: u8,
    },
    Play {
        turn: u64,
    },
    Bull {
        claim: u64,
    },
    Pass {
        claim: u64,
    },
    Hunch {
        claim: u64,
        fishy: bool,
    },
    /// Takes back the play that waits for the time to call.
    Unqueue {
        turn: u64,
    },
    Nudge,
    PlayForMe {
        on: bool,
    },
    SitOut {
        on: bool,
    },
    AskForSeat {
        member: u32,
    },

    Deal {
        game: u32,
    },
    BackToLobby,
    AskToEndGame,
    AddBot,
    SetBotLevel {
        member: u32,
        level: BotLevel,
    },
    MoveSeat {
        member: u32,
        place: u8,
    },
    AskToRemove {
        member: u32,
    },
    SetDecks {
        decks: Decks,
    },
    SetTimeToCall {
        ms: u32,
    },
    Lock {
        locked: bool,
    },
    NewCode,
    AllowBrowsers,
    StandIn {
        member: u32,
    },
    Decide {
        question: u32,
        yes: bool,
    },
    HandOver {
        member: u32,
    },

    TakeOver,
    Follow {
        member: u32,
    },

    /// Stops hosting for now, and keeps the table to resume.
    PutAway,
    Run {
        errand: Errand,
    },
    Share {
        text: String,
    },
    /// Shows the publisher's copy in the system's browser.
    OpenPrivacyPolicy,
    /// Takes back an offer to host, or the acceptance of one.
    Withdraw,
    /// Opens a new table for those who have accepted this device's offer.
    StartAfresh,
    /// Frees the place of someone who is away, without keeping them out.
    FreeSeat {
        member: u32,
    },
    /// Refuses every new browser, until `AllowBrowsers`.
    KeepBrowsersOut,
    /// Names this address of the host's in the QR code.
    UseNetwork {
        address: String,
    },
    SetCreature {
        creature: u8,
    },
    /// Browsers have stored it under its first name.
    #[serde(rename = "mark_rank")]
    SetHints {
        on: bool,
    },
    SetAnnouncer {
        on: bool,
    },
    /// Whether a browser keeps its screen on at a table.
    KeepAwake {
        on: bool,
    },
    /// Puts back the card that was picked last.
    PutBack,
    EmptyTray,
    /// Chooses the rank that Play will claim.
    Claim {
        rank: u8,
    },
    ClaimNext,
    Skip {
        turn: u64,
    },
    Ready {
        on: bool,
    },
    Gloat,
    /// Ends the moment of the lie that this member has shown.
    GoOn {
        member: u32,
    },
    DealWithBots {
        game: u32,
    },
    SetRules {
        rules: RuleSet,
        deal: DealSize,
    },
    SetMatch {
        wins: u8,
    },
    /// One of the ways to start. It ends any match.
    SetWay {
        deal: DealSize,
        games: u8,
    },
    SetSeries {
        games: u8,
    },
    PlayRival {
        rung: u8,
    },
    SetFreePlay {
        level: BotLevel,
        seats: u8,
        rules: RuleSet,
        deal: DealSize,
    },
    /// Starts a game against bots as the player last set it up.
    FreePlay,
    AskToResetRecord,
    BeScreen,
    DismissScreens,
}

/// Which [`Sheet`](super::Sheet) an [`Action::Open`] asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum SheetId {
    Menu,
    Rules,
    Invite,
    DeckChoice,
    TimeToCall,
    Language,
    Privacy,
    Licences,
    HandOver,
    Member { member: u32 },
    NoWifi,
    Report,
    Story,
    Creature,
    RuleChoice,
    DealChoice,
    MatchChoice,
    SeriesChoice,
    ClaimChoice,
    Record,
    Replay,
    SavedTables,
    FreePlay,
    TableScreen,
    Settings,
}
