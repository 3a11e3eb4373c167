use serde::Serialize;

use super::{Avatar, Control, Fleck, Invitation, Line, Mood, Portrait, ShownCard, TablePage};

/// The bottom layer of a screen.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[allow(clippy::large_enum_variant, reason = "the bindings cannot carry a box")]
pub enum Page {
    Home { home: HomePage },
    Alone { alone: AlonePage },
    Join { join: JoinPage },
    Lobby { lobby: LobbyPage },
    Playing { table: TablePage },
    Outcome { result: ResultPage },
    ShownLie { lie: LiePage },
}

/// The first page of an app, or of a browser that has no seat yet. Its picture is [`Art::Group`](crate::Art::Group)
/// on the waves.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HomePage {
    pub title: String,
    pub name: NameEntry,
    /// Full-width buttons. The likeliest choice is first, and has [`Tone::Primary`](super::Tone::Primary).
    pub main: Vec<Control>,
    /// Below `main`, two to a row. An odd one has the last row to itself.
    pub minor: Vec<Control>,
    pub menu: Control,
    /// In a browser: the label of the link that opens this table in the app.
    pub open_in_app: Option<String>,
    /// What the game is, below the title.
    pub pitch: Vec<String>,
    /// In a browser: whose table this is, or why there is no seat at it.
    pub table_status: Option<String>,
    /// Whether to draw `name`. False once a browser has been turned away.
    pub asks_name: bool,
}

/// The field for the player's name. The face keeps the text while it is edited, and sends
/// `Action::SetName` at each change.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NameEntry {
    pub label: String,
    pub value: String,
    pub placeholder: String,
    pub error: Option<String>,
}

/// Playing alone. A browser never gets it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AlonePage {
    pub back: Control,
    pub rules: Control,
    pub menu: Control,
    /// Today's deal, as a large card: its label, note and detail, with its avatar beside them.
    pub daily: Option<Control>,
    /// A small button below it, once there is a result to share.
    pub share: Option<Control>,
    pub crew_title: String,
    /// The ladder, from its first rung.
    pub crew: Vec<Rung>,
    /// Below the crew. It opens the player's record.
    pub record: Option<Line>,
    /// Side by side at the bottom.
    pub controls: Vec<Control>,
}

/// One rival on the ladder.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rung {
    /// A row of a list.
    pub control: Control,
    /// In gold at the row's far end, such as `★★☆`. `None` while the rung is locked.
    pub stars: Option<String>,
}

/// Where a code is typed or a link is pasted.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct JoinPage {
    pub title: String,
    pub hint: String,
    pub back: Control,
    pub rules: Control,
    /// One box a digit, left to right in every language. A box is an empty string until it is typed.
    pub digits: Vec<String>,
    pub digits_spoken: String,
    /// The keypad, in rows of three: 1 to 9, erase, 0, join. Typing the last digit also joins.
    pub keys: Vec<Control>,
    /// The label of a button that sends the clipboard's text as `Action::Join`.
    pub paste: String,
    /// What is happening or went wrong.
    pub status: Option<String>,
    /// A table is being sought, and `status` says so.
    pub busy: bool,
    pub nearby_title: String,
    /// The tables that were found on this network.
    pub nearby: Vec<Control>,
    /// "No Wi-Fi here?", as a quiet button.
    pub help: Control,
    /// The index in `digits` of the box to highlight. `None` while no digit can be typed.
    pub next_digit: Option<u32>,
    /// How many boxes stand before the gap that makes the code easier to read.
    pub digits_before_gap: u32,
}

/// A table before its cards are dealt.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LobbyPage {
    pub leave: Control,
    pub rules: Control,
    pub menu: Control,
    pub invitation: Option<Invitation>,
    pub seats_title: String,
    /// For the host only. It stands at the bottom, before `controls`.
    pub add_bot: Option<Control>,
    /// In playing order, then those who watch. Each is a large creature above its label, on one line, and its note.
    /// The host's tap opens a sheet to move or remove one.
    pub seats: Vec<Line>,
    /// Small buttons below the seats, for this player alone: hints, and the lesson.
    pub offers: Vec<Control>,
    /// For the host: the ways to start, side by side. Each has its length as its detail.
    pub ways: Vec<Control>,
    /// The table's settings in one row. The host's tap opens them.
    pub settings: Line,
    /// What the table is waiting for.
    pub status: Option<String>,
    /// Side by side at the bottom.
    pub controls: Vec<Control>,
    /// "No Wi-Fi here?", as a quiet button.
    pub help: Option<Control>,
}

/// The end of a game. From the top: the winner or the podium, coach, awards, scoreboard and boasts, which scroll;
/// then the own lie, status and controls, which do not.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ResultPage {
    pub leave: Control,
    pub rules: Control,
    pub menu: Control,
    /// The winning play: face down unless it was called.
    pub cards: Vec<ShownCard>,
    pub headline: String,
    pub detail: String,
    /// With a podium, these are everyone's standings: a name, an award and a score. The scoreboard is then empty.
    pub awards: Vec<Line>,
    /// What the table is waiting for.
    pub status: Option<String>,
    /// Side by side at the bottom.
    pub controls: Vec<Control>,
    /// Drawn large, above the headline.
    pub winner: Avatar,
    /// At the end of a match or a series, from left to right. It is drawn below the headline, in place of `winner`,
    /// `cards` and `detail`.
    pub podium: Vec<PodiumStep>,
    /// Tints the page.
    pub mood: Mood,
    /// Everyone at the table, most wins first.
    pub scoreboard: Vec<Line>,
    /// Above the scoreboard, in a match or a series.
    pub scoreboard_title: Option<String>,
    /// The lies that others have shown to the table.
    pub boasts: Vec<Boast>,
    /// The player's own, in one low row.
    pub own_lie: Option<Boast>,
    /// On the ladder: the habit of a rival that was beaten, or a hint after a loss. After a day's deal in a
    /// terminal: the line to share.
    pub coach: Option<String>,
    /// On the winner's device, and on a table screen.
    pub confetti: Vec<Fleck>,
}

/// One player on the podium.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PodiumStep {
    /// The creature stands on the step, and the name is written on it.
    pub portrait: Portrait,
    /// Below the name, such as "13 points".
    pub score: String,
    /// 1 is the highest step, and 3 the lowest. Those who tie have the same.
    pub place: u32,
    pub spoken: String,
}

/// A lie that its player has just shown. It takes the result's place for a moment, on purple rays.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LiePage {
    /// Changes when the next lie takes its place.
    pub id: String,
    pub avatar: Avatar,
    /// What they said.
    pub headline: String,
    /// What they played.
    pub cards: Vec<ShownCard>,
    /// In gold, below the cards.
    pub stamp: String,
    pub spoken: String,
    /// Its label is a dim line at the foot, and a tap anywhere presses it. `None` on a table screen.
    pub go_on: Option<Control>,
}

/// A player's boldest lie that nobody called.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Boast {
    pub id: String,
    pub avatar: Avatar,
    pub label: String,
    /// A smaller line below the label.
    pub note: Option<String>,
    /// What was really played.
    pub cards: Vec<ShownCard>,
    pub spoken: String,
    /// Shows it to the table.
    pub show: Option<Control>,
}

/// What a table screen shows beside the page. Such a page is a watcher's, and is drawn without the hand and its buttons.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableScreen {
    pub scores_title: Option<String>,
    /// Best first. Ten at most during a game.
    pub scores: Vec<Line>,
    pub invitation: Option<Invitation>,
    /// It has sounds or the announcer on, so a browser that is silent until it is touched should ask for that.
    pub sounds: bool,
}
