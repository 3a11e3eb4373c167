use serde::Serialize;

use super::{Action, Avatar, Picture, ShownCard};

/// A button, or a row that may be tapped.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Control {
    /// Names it for focus and for tests. It is unique within its page, sheet or prompt, and changes only
    /// when the control comes to mean something else.
    pub id: String,
    pub label: String,
    /// A button's smaller second line, or a row's value at its far end.
    pub detail: Option<String>,
    /// Label and detail as a screen reader says them.
    pub spoken: String,
    pub tone: Tone,
    /// False draws it dimmed. Fade between the two, as a move that has just appeared wakes a moment later.
    /// Only `action` says whether a tap does anything.
    pub enabled: bool,
    /// It was tapped, and the table has not answered yet.
    pub busy: bool,
    /// For one of a set of choices, or a switch: whether it is the chosen one. Play is chosen while it is queued.
    pub chosen: Option<bool>,
    /// What a tap sends. Read it when the finger goes down and send it when the finger lifts, so that
    /// a frame that comes between cannot change what the tap means.
    pub action: Option<Action>,
    /// The keys that press it, with the one to show first. Each is a lower-case character, or
    /// `enter`, `backspace`, `space` or `escape`.
    pub keys: Vec<String>,
    /// What it is on the join page's keypad. `None` everywhere else.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub keypad_role: Option<KeypadRole>,
    /// Drawn before the label.
    pub avatar: Option<Avatar>,
    /// A row's smaller second line.
    pub note: Option<String>,
}

/// The kinds of key on the keypad, which a face may draw differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum KeypadRole {
    /// Types its label.
    Digit,
    /// Takes back the last digit.
    Erase,
    /// Joins with the digits typed.
    Submit,
}

/// How much a control stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    /// The table's own colours.
    Plain,
    /// Gold: what the player most likely wants next.
    Primary,
    /// Red: Bull!, and whatever cannot be undone.
    Danger,
    /// A red outline: Bull! on the player's own turn, when it steps back and still acts.
    Outlined,
}

/// A sentence with some words set off, as in "Bo claims three **jacks**".
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Phrase {
    /// Drawn one after another, with nothing between them.
    pub spans: Vec<Span>,
}

/// A stretch of a [`Phrase`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Span {
    /// It brings its own spaces.
    pub text: String,
    /// Set off, in bold or in gold.
    pub strong: bool,
}

/// A row of a list: a label, and a detail at its far end. Unless it opens a sheet, it only informs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Line {
    pub id: String,
    pub label: String,
    pub detail: String,
    pub spoken: String,
    /// Drawn bold: the player's own row in the lobby, and the winner's in the result.
    pub strong: bool,
    /// It opens a sheet, and is drawn so, also while the tap guard withholds its action.
    pub opens: bool,
    pub action: Option<Action>,
    /// Drawn before the label.
    pub avatar: Option<Avatar>,
    /// A smaller line below the label.
    pub note: Option<String>,
    /// Wins or points, in gold after the detail: `●●○` in a match, else a number.
    pub score: Option<String>,
    /// Small, at the far end. Only a replay has any.
    #[serde(skip)]
    pub cards: Vec<ShownCard>,
}

/// The front of a card.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CardFace {
    /// `A`, `2` … `K`.
    pub rank: String,
    /// `♠`, `♥`, `♦` or `♣`.
    #[cfg_attr(test, ts(type = r#""♠" | "♥" | "♦" | "♣""#))]
    pub suit: String,
    pub red: bool,
}

/// The time left to call bull. No frames come while it runs, so the face animates it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Countdown {
    /// Changes when a new countdown starts.
    pub id: u64,
    /// What a full bar stands for.
    pub total_ms: u32,
    /// As of the moment when the frame was made.
    pub left_ms: u32,
    /// False while the game is paused.
    pub running: bool,
}

/// How to join this table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Invitation {
    pub title: String,
    /// Such as `482 913`, always left to right. `None` in a browser, and until the host has a code.
    pub code: Option<String>,
    pub hint: String,
    pub spoken: String,
    /// What the QR code holds. `None` without a network.
    pub link: Option<String>,
    pub qr: Option<QrGrid>,
    /// Opens the QR code at full size.
    pub enlarge: Option<Control>,
    /// It has a sheet to itself: draw the QR code large, and offer the link.
    pub full_size: bool,
}

/// A square QR code, without the light border that a scanner needs: the face adds that.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct QrGrid {
    /// In modules.
    pub width: u32,
    /// Row by row; true is dark.
    pub modules: Vec<bool>,
    pub spoken: String,
}

/// A scrolling layer over the page: the menu, an option's choices, the rules.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sheet {
    /// Changes when another sheet takes its place, so that scrolling starts afresh.
    pub id: String,
    pub title: String,
    pub invitation: Option<Invitation>,
    pub passages: Vec<Passage>,
    /// Closes it, as does a tap outside it.
    pub dismiss: Control,
    /// It is only a few choices, so it needs no more than half of a screen.
    pub brief: bool,
    /// It has running text, which reads better in a wider window.
    pub prose: bool,
    /// The face's own tips belong at its end, such as a list of the keys.
    pub takes_tips: bool,
    /// Buttons that stay side by side at the bottom while the rest scrolls.
    pub footer: Vec<Control>,
}

/// Part of a sheet: a heading, a picture, paragraphs, then a list of controls.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Passage {
    pub heading: Option<String>,
    pub picture: Option<Picture>,
    pub paragraphs: Vec<String>,
    pub controls: Vec<Control>,
    /// Rows that only inform, between the paragraphs and the controls.
    pub lines: Vec<Line>,
    /// The controls are short choices: draw them side by side, in as many rows as they need.
    pub inline: bool,
}

/// A question or an error that must be answered.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Prompt {
    /// Changes when another kind of prompt takes its place.
    pub id: String,
    pub title: String,
    /// May be empty.
    pub body: String,
    pub controls: Vec<Control>,
}

/// A passing remark that takes no taps. The core removes it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Banner {
    pub text: String,
    /// It tells of something that went wrong.
    pub warning: bool,
}

impl Phrase {
    /// The sentence without its emphasis.
    pub fn text(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }
}
