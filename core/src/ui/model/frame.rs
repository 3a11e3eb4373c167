use std::collections::HashMap;

use serde::Serialize;

use super::{Action, Banner, Control, Page, Prompt, Sheet, TableScreen};

/// The newest screen, every cue since the last frame, and what the core wants from the platform.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Frame {
    /// All that is to be drawn. It replaces the screen before it.
    pub screen: Screen,
    /// Oldest first. Each is performed once.
    pub cues: Vec<Cue>,
    /// Holds until a later frame says otherwise.
    pub wants: Wants,
    /// For a browser, whose host may forget it: the page keeps these, and sends them whenever it connects.
    pub choices: Vec<Action>,
}

/// One beat of a vibration.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pulse {
    /// The stillness before it.
    pub after_ms: u32,
    /// A face that can only tap gives one tap, and waits for the rest.
    pub length_ms: u32,
    /// From 1 to 100.
    pub strength: u8,
}

/// Something that the player asked for, and that only the system can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Errand {
    OpenHotspotSettings,
    OpenWifiSettings,
    /// Give `problem_report` to the system's share sheet.
    ShareReport,
}

/// All that a face shows at one moment, drawn bottom to top: page, sheet, prompt, banner.
/// Only the topmost of the first three takes taps and keys.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Screen {
    pub page: Page,
    pub sheet: Option<Sheet>,
    pub prompt: Option<Prompt>,
    /// The table's Bull!, while a sheet or a prompt is over a game that goes on. Draw it at the foot of that layer,
    /// on Bull!'s own side, where it takes taps and keys as the layer's own controls do.
    pub bull: Option<Control>,
    pub banner: Option<Banner>,
    /// What the system's Back or Escape does. `None` leaves it to the system.
    pub back: Option<Action>,
    /// Whether [`Action::Resume`] would lead back to this table if the program ended now.
    pub resumable: bool,
    /// The BCP 47 tag of the language that the text is in.
    pub language: String,
    /// Whether to mirror the layout.
    pub right_to_left: bool,
    /// The few texts that only this face needs, by id: all of its own file in `core/locales/`.
    #[cfg_attr(test, ts(type = "Words"))]
    pub words: HashMap<String, String>,
    /// The id of the control that Enter should press in the prompt or sheet on top, until the player moves
    /// the focus. A question has none, as it may come up just as Enter is pressed for something else.
    pub first_focus: Option<String>,
    /// Only in a browser that is a table screen.
    pub table_screen: Option<TableScreen>,
}

/// Something that happens once: a buzz, a sound, a sentence or a motion.
/// The cues of a play are the same whether or not it was a lie.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Cue {
    /// A vibration, where the device can make one.
    Feel { haptic: Haptic },
    /// A big moment's own vibration. An `urgent` one asks for the player, as [`Haptic::YourTurn`] does.
    Rhythm { pulses: Vec<Pulse>, urgent: bool },
    /// Not sent while the sound is muted.
    Hear { sound: Sound },
    /// One sentence for a screen reader.
    Announce { text: String },
    /// For the announcer: say it aloud in `screen.language`, in a voice that needs no network. It cuts off what is
    /// still being said.
    Speak { text: String },
    /// Cards slide from the seat chip with this id to the pile. Each flies for `flight_ms`, and sets off `gap_ms`
    /// after the one before.
    Slide { seat: u32, count: u32, flight_ms: u32, gap_ms: u32 },
    /// Likewise from the pile to a seat chip. `count` is how many to draw.
    Sweep { seat: u32, count: u32, flight_ms: u32, gap_ms: u32 },
    /// Show the system's prompt for the local network, where an app can.
    AskPermission,
    /// Open this app's page in the system's settings.
    OpenSettings,
    /// Open this web page in the system's browser.
    OpenLink { url: String },
    /// Give this to the system's share sheet, or else to its clipboard. A browser gets none.
    Share { text: String },
    /// Only phones get any.
    Run { errand: Errand },
}

/// The occasion of a vibration. The face chooses how it feels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Haptic {
    Pick,
    YourTurn,
    Nudge,
    /// Someone called bull.
    Call,
    /// What the player asked for was not allowed.
    Refused,
}

/// The occasion of a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Sound {
    Deal,
    Play,
    YourTurn,
    Nudge,
    /// Someone called bull.
    Call,
    /// One called card turns over.
    Flip,
    /// Someone has shown a lie that nobody called.
    Gloat,
    Win,
    /// The verdict on a lie.
    Caught,
    /// The verdict on a true claim.
    Vindicated,
    /// Someone else has won.
    Lose,
    LastCall,
    /// A player is down to one card.
    OneLeft,
    /// Bull was called on a big pile.
    Drumroll,
    /// The pile is picked up or cleared away.
    Sweep,
}

/// What the platform should keep up for now.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Wants {
    /// Keep the display on.
    pub stay_awake: bool,
    /// Tables are being announced or sought, so let multicast packets in.
    pub multicast: bool,
    /// The local network is in use, so traffic should leave by Wi-Fi.
    pub local_network: bool,
    /// This device is at a table with others: keep it running, with this notification.
    pub keep_running: Option<Ongoing>,
    /// A hand is on screen: keep it out of the app switcher.
    pub conceal: bool,
    /// The table is reached through this phone's own hotspot, so no socket may be bound to another network.
    pub own_hotspot: bool,
}

/// The notification that shows while the app is kept running.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ongoing {
    pub title: String,
    pub text: String,
    /// The notification's button.
    pub stop_label: String,
    pub stop: Action,
}
