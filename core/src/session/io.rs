//! All that passes between the session and the network or the disk.

use std::net::{IpAddr, SocketAddr};

use ipnet::Ipv4Net;
use minicbor::Decode;

use crate::wire::{Advert, DeviceKey, Sighting};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stored {
    Nothing,
    /// The newest whole snapshot.
    Snapshot(Vec<u8>),
    /// There is a file, but no whole snapshot in it.
    Damaged,
    /// The file is in a later release's format.
    Newer,
    /// The app has panicked twice with it.
    Fatal,
}

impl Stored {
    /// Reads `[format, value]`. With no file, the value is the default.
    pub fn decode<T: Default + for<'b> Decode<'b, ()>>(self, format: u32) -> Option<T> {
        match self {
            Self::Nothing => Some(T::default()),
            Self::Snapshot(bytes) => {
                let (theirs, value): (u32, T) = minicbor::decode(&bytes).ok()?;
                (theirs == format).then_some(value)
            }
            Self::Damaged | Self::Newer | Self::Fatal => None,
        }
    }
}

/// Which of the files for saved tables, from 0.
pub(crate) type Slot = usize;

/// One connection. Neither side of the interface ever reuses a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum LinkId {
    /// Numbered by the session.
    Dialed(u64),
    /// Numbered by the runtime.
    Accepted(u64),
}

/// How this device is connected.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LocalNetworks {
    /// The usable ones, best first.
    pub addresses: Vec<IpAddr>,
    /// Those of them that could each be the room's network: in IPv4, but for an iPhone's hotspot.
    pub rooms: Vec<LocalNetwork>,
    /// If the runtime can tell.
    pub gateways: Vec<IpAddr>,
    /// The best of the networks that this phone makes itself, which is its hotspot if that is on.
    pub hotspot: Option<Ipv4Net>,
}

/// A network that the other players could be on, with this device's address there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LocalNetwork {
    pub address: IpAddr,
    pub kind: NetworkKind,
}

/// What a player would call a network, from the likeliest to be the room's to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum NetworkKind {
    Wifi,
    Cable,
    /// This device's own.
    Hotspot,
    /// An iPhone's own, for guests to whom a carrier with only IPv6 leaves no way to its IPv4 address.
    HotspotIpv6,
    /// This phone shares its connection over USB or Bluetooth.
    Tethering,
    WifiDirect,
    Other,
}

/// What the sockets, discovery and the disk report.
#[derive(Debug)]
pub(crate) enum IoEvent {
    /// The socket is open, or was opened again on another port.
    Listening {
        port: u16,
    },
    /// The browser page is served on this TCP port.
    Serving {
        port: u16,
    },
    /// Sent when the network is first wanted, and at each change.
    Interfaces(LocalNetworks),
    Seen(Sighting),
    Unseen {
        instance: String,
    },
    /// Discovery knows that it has reported every table there is, as on loopback.
    SeenAll,
    /// Whether the advert gets out by multicast DNS, which is all that an iPhone can ask.
    #[cfg_attr(all(not(test), any(target_vendor = "apple", feature = "bonjour")), expect(dead_code))]
    Announcing {
        works: bool,
    },

    /// TLS is done. `binding` is the exporter secret, the same at both ends.
    LinkUp {
        link: LinkId,
        peer: DeviceKey,
        address: SocketAddr,
        binding: [u8; 32],
    },
    Received {
        link: LinkId,
        message: Vec<u8>,
    },
    /// A dial failed, or the peer closed or fell silent. Comes after all that was received.
    LinkDown {
        link: LinkId,
    },

    /// Whether saving works, when that changes.
    Saving {
        works: bool,
    },
}

/// Carried out in order.
#[derive(Debug)]
pub(crate) enum Effect {
    /// Written before any later effect. If `flush`, also on the disk by then; else within a second.
    Save {
        slot: Slot,
        snapshot: Vec<u8>,
        flush: bool,
    },
    DeleteSave(Slot),
    /// Renames a save that cannot be opened, so that nothing overwrites it.
    SetSaveAside(Slot),
    SaveSettings(Vec<u8>),
    SetSettingsAside,
    /// On the disk before any later effect.
    SaveRecord(Vec<u8>),
    SetRecordAside,

    Network(NetworkPlan),
    /// Asks every table to answer now. Comes only while the plan has `discover`.
    /// `afresh` also begins the browse anew, since one that has run for long asks seldom.
    Hail {
        afresh: bool,
    },
    /// Ends in `LinkUp` or `LinkDown`. Comes only while the plan has `listen`.
    Dial {
        link: LinkId,
        address: SocketAddr,
    },
    Send {
        link: LinkId,
        message: Vec<u8>,
        queueing: Queueing,
    },
    /// Delivers what was sent, then closes, or gives up a dial. Nothing more is heard of the link.
    Close {
        link: LinkId,
    },
}

/// How a message waits for its turn on a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Queueing {
    /// Only the newest of each matters, so it takes the place of one that is still unsent.
    Roster,
    View,
    /// It takes effect with the next view, so no later view may overtake it.
    BeforeView,
    /// Anything else.
    AfterView,
}

/// What the network should be doing from now on. The default is nothing at all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct NetworkPlan {
    /// Keep a socket open, for dialling and accepting. The port is a wish (0 for any), read only
    /// when the plan before had no socket.
    pub listen: Option<u16>,
    pub advertise: Option<Advert>,
    /// When it stops, the session forgets what it saw, so a new start reports everything again.
    pub discover: bool,
    /// Serve the browser page, on this TCP port if it is free.
    pub serve: Option<u16>,
}
