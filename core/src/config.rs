use crate::rules::{BotLevel, DealSize, Decks, RuleSet};

/// Which face draws the screens. It decides a little wording, and which words `Screen::words` holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[allow(missing_docs, reason = "the other names say it all")]
pub enum FaceKind {
    Android,
    Ios,
    Terminal,
    Browser,
    /// No screens: commands in, reports out.
    Script,
}

impl FaceKind {
    pub(crate) fn is_phone(self) -> bool {
        matches!(self, Self::Android | Self::Ios)
    }
}

/// How one device starts.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct Config {
    /// Holds the device's key, settings and saved table, and is locked while in use.
    pub data_dir: String,
    /// A script gets reports, and every other face gets frames.
    pub face: FaceKind,
    /// BCP 47 tags, best first. `ar-XB` is a stretched right-to-left language for tests.
    #[cfg_attr(feature = "uniffi", uniffi(default = []))]
    pub languages: Vec<String>,
    /// This computer only: 127.0.0.1 and no multicast.
    #[cfg_attr(feature = "uniffi", uniffi(default = false))]
    pub loopback: bool,
    /// Replaces the stored name.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub name: Option<String>,
    /// The name until the player has chosen one.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub suggested_name: Option<String>,
    /// Where the publisher keeps the privacy policy. A phone links to it, as both stores require.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub privacy_url: Option<String>,
    /// For the tables that this device starts, as are the fields below. `None` leaves the usual choice.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub decks: Option<Decks>,
    /// How many bots sit down at once.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub bots: Option<u8>,
    /// The level of those bots.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub bot_level: Option<BotLevel>,
    /// The time to call. Zero also removes every other pause.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub hold_ms: Option<u32>,
    /// Lets in browsers that have the link without asking the host first.
    #[cfg_attr(feature = "uniffi", uniffi(default = false))]
    pub browsers: bool,
    /// The rules of the tables that this device starts. `None` leaves what the player last chose, or for a script the standard.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub rules: Option<RuleSet>,
    /// Likewise, their deal.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub deal: Option<DealSize>,
    /// The wins that take a match at those tables, up to 99. Zero is no match.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub match_wins: Option<u8>,
    /// The games of a series at those tables, up to 99. Zero is no series, and any other replaces the match.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub series_games: Option<u8>,
    /// For tests: fixes the deals and the bots' choices at tables on this device. Codes and keys stay random.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub seed: Option<u64>,
}

impl Config {
    /// With every option at its default.
    pub fn new(data_dir: String, face: FaceKind) -> Self {
        Self {
            data_dir,
            face,
            languages: Vec::new(),
            loopback: false,
            name: None,
            suggested_name: None,
            privacy_url: None,
            decks: None,
            bots: None,
            bot_level: None,
            hold_ms: None,
            browsers: false,
            rules: None,
            deal: None,
            match_wins: None,
            series_games: None,
            seed: None,
        }
    }
}

/// What only the platform can know.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[allow(missing_docs, reason = "the other names say it all")]
pub enum PlatformEvent {
    Foreground,
    Background,
    /// Wi-Fi came, went or changed; sockets are opened anew. `gateways` are IP addresses.
    NetworkChanged {
        gateways: Vec<String>,
    },
    /// Where no permission is needed, report nothing.
    LocalNetwork {
        permission: Permission,
    },
    /// Where the level is unknown, report nothing.
    Battery {
        percent: u8,
        plugged_in: bool,
    },
    /// A `deckhand://` link was opened.
    LinkOpened {
        link: String,
    },
    /// The system's languages changed. They are BCP 47 tags, best first.
    Languages {
        tags: Vec<String>,
    },
    /// Every interface that the system lists as a network, at the start and at each change.
    /// One that has a private address and is not listed is taken for this phone's hotspot.
    Interfaces {
        interfaces: Vec<NetworkInterface>,
    },
    /// The device was suspended, and its clock may have stood still. On iOS, `Foreground` implies it.
    Slept,
    /// At the start, on coming to the front, and when the date or the time zone changes. It decides today's deal.
    Clock {
        unix_seconds: i64,
        utc_offset_seconds: i32,
    },
}

/// One of the system's networks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct NetworkInterface {
    /// The system's own, such as `wlan0` or `pdp_ip0`.
    pub name: String,
    /// Decides whether tables are sought and served on it.
    pub kind: InterfaceKind,
}

impl NetworkInterface {
    /// For [`PlatformEvent::Interfaces`].
    pub fn new(name: String, kind: InterfaceKind) -> Self {
        Self { name, kind }
    }
}

/// What an interface leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum InterfaceKind {
    /// Wi-Fi or Ethernet.
    Local,
    /// Mobile data, which Deckhand never uses.
    Mobile,
    /// A VPN.
    Tunnel,
}

/// The state of the local-network permission.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Permission {
    /// The core explains it before the first use, sends `Cue::AskPermission`, and awaits the answer.
    /// If none comes in 15 seconds it offers to ask again, and after that Settings.
    Unasked,
    /// The local network may be used.
    Granted,
    /// No prompt can come. The core offers Settings, and tries again by itself on `Granted` or `Foreground`.
    Refused,
    /// Refused, but the system will show its prompt again, so the core asks at the next attempt.
    Declined,
}
