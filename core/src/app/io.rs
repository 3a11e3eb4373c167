//! All that the runtime gives the app.

use crate::config::{Config, PlatformEvent};
use crate::session::{BrowserKey, Call, IoEvent, Stored};
use crate::ui::Action;
use crate::wire::Identity;

/// What the runtime knows at the start.
pub(crate) struct Boot {
    pub config: Config,
    pub identity: Identity,
    /// From the operating system, fresh at each start.
    pub seed: [u8; 32],
    pub settings: Stored,
    /// By slot.
    pub saves: Vec<Stored>,
    pub record: Stored,
    /// The app before this one panicked.
    pub after_panic: bool,
}

#[derive(Debug)]
pub(crate) enum Input {
    /// `next_deadline` has come.
    Tick,
    Action(Action),
    /// One line of a script's input.
    Line(String),
    Platform(PlatformEvent),
    /// Whether Bonjour may use the local network. While the system's prompt is up, this is no answer.
    #[cfg_attr(not(any(test, target_vendor = "apple", feature = "bonjour")), expect(dead_code))]
    DiscoveryAllowed(bool),
    Io(IoEvent),
    /// A tab opened a line.
    BrowserOpened {
        browser: BrowserKey,
        call: Call,
        languages: Vec<String>,
    },
    BrowserAction {
        browser: BrowserKey,
        action: Action,
    },
    /// Its player has accepted this device's offer. `keys` are as its directions had them, but for the base64.
    BrowserAccepted {
        browser: BrowserKey,
        keys: Vec<u8>,
    },
    /// Its last tab closed.
    BrowserClosed {
        browser: BrowserKey,
    },
}
