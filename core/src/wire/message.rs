//! Messages and their encoding: CBOR with numbered fields and variants.

use std::net::SocketAddr;

use minicbor::{Decode, Encode};

use super::{
    Backup, BackupUpdate, Certificate, Closure, Departure, HostInfo, MemberId, Name, Refusal, Request,
    Roster, Stamp, TableId, TableView, Vote,
};
use crate::limits::MESSAGE_BYTES;
use crate::rules::Story;

/// Everyone at a table speaks the same one. A release that changes any message raises it.
pub(crate) const PROTOCOL_VERSION: u16 = 3;

/// The one message that every release can read, so it may only gain optional fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Greeting {
    /// The oldest and the newest that the sender speaks.
    #[n(0)]
    versions: [u16; 2],
    /// Where the sender serves its page, at which an app of another version can play.
    #[n(1)]
    pub page_port: Option<u16>,
}

impl Greeting {
    pub fn new(version: u16) -> Self {
        Self { versions: [version; 2], page_port: None }
    }

    pub fn with_page(self, page_port: Option<u16>) -> Self {
        Self { page_port, ..self }
    }

    pub fn version(self) -> u16 {
        self.versions[1]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Entrance {
    /// A returning guest names its table.
    #[n(0)]
    pub table: Option<TableId>,
    #[n(1)]
    pub name: Name,
    /// Where the guest listens.
    #[n(2)]
    pub addresses: Vec<SocketAddr>,
    /// Left out when both know each other by key.
    #[n(3)]
    pub proof: Option<Proof>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Proof {
    /// A code's tag. Without one, the secret is the link's password.
    #[n(0)]
    pub tag: Option<u8>,
    #[cbor(n(1), with = "minicbor::bytes")]
    pub opening: Vec<u8>,
}

/// Why the host ends a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum Farewell {
    #[n(0)]
    Garbled,
    #[n(1)]
    OtherTable,
    #[n(2)]
    Stranger,
    #[n(3)]
    WrongCode,
    #[n(4)]
    CodeShut,
    #[n(5)]
    Removed,
    #[n(6)]
    Locked,
    #[n(7)]
    Full,
    #[n(8)]
    Closed,
    #[n(9)]
    Busy,
    /// Another device with the same key has taken the seat.
    #[n(10)]
    Replaced,
}

/// A follower's vote, with its part of the table.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Ballot {
    #[n(0)]
    pub vote: Vote,
    #[n(1)]
    pub roster: Roster,
    /// Of its last view.
    #[n(2)]
    pub stamp: Stamp,
    #[n(3)]
    pub deal: u32,
    #[n(4)]
    pub is_playing: bool,
    #[n(5)]
    pub backup: Backup,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
#[allow(clippy::large_enum_variant, reason = "the large one is the view, which is most messages")]
pub(crate) enum Message {
    /// First, in both directions.
    #[n(0)]
    Hello(#[n(0)] Greeting),
    /// Last.
    #[n(1)]
    Farewell(#[n(0)] Farewell),
    #[n(2)]
    Pairing(#[n(0)] Pairing),
    #[n(3)]
    ToPlayer(#[n(0)] ToPlayer),
    #[n(4)]
    ToHost(#[n(0)] ToHost),
    #[n(5)]
    Hosting(#[n(0)] Hosting),
    #[n(6)]
    Voting(#[n(0)] Voting),
}

/// Getting in.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub(crate) enum Pairing {
    #[n(0)]
    Enter(#[n(0)] Entrance),
    /// The host's half of the exchange.
    #[n(1)]
    Spake2(#[cbor(n(0), with = "minicbor::bytes")] Vec<u8>),
    #[n(2)]
    Confirm(#[cbor(n(0), with = "minicbor::bytes")] Vec<u8>),
    /// Before a farewell: the host has been asked to give the newcomer this member's place, so keep trying.
    #[n(3)]
    Waiting(#[n(0)] Name),
}

/// From a table to one of its players, on the same device or another.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
#[allow(clippy::large_enum_variant, reason = "the large one is the view, which is most messages")]
pub(crate) enum ToPlayer {
    /// Takes effect with the next view. The first one is the welcome.
    #[n(0)]
    Roster(#[n(0)] Box<Roster>),
    #[n(1)]
    View(#[n(0)] TableView),
    #[n(2)]
    Answer {
        #[n(0)]
        number: u32,
        #[n(1)]
        refusal: Option<Refusal>,
    },
    #[n(3)]
    Nudged(#[n(0)] MemberId),
    /// The host said no to `Request::AskForSeat`.
    #[n(4)]
    SeatDenied,
    /// The story of this deal so far. It follows a welcome, and answers `StoryWanted`.
    #[n(5)]
    Story(#[n(0)] u32, #[n(1)] Story),
    /// Takes effect with the next view.
    #[n(6)]
    Backup(#[n(0)] BackupUpdate),
}

/// From a player to its table.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub(crate) enum ToHost {
    #[n(0)]
    Ask {
        #[n(0)]
        number: u32,
        #[n(1)]
        request: Request,
    },
    /// The player has missed a view.
    #[n(1)]
    StoryWanted,
    /// The guest's addresses changed.
    #[n(2)]
    Moved(#[n(0)] Vec<SocketAddr>),
    /// The guest serves the page on another port than the roster says.
    #[n(3)]
    ServesPage(#[n(0)] u16),
}

/// Between any two devices: who hosts a table, and who is no longer at it.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub(crate) enum Hosting {
    #[n(0)]
    HostInfo(#[n(0)] HostInfo),
    /// The whole table, as `table::handover` writes it.
    #[n(1)]
    Handover(#[cbor(n(0), with = "minicbor::bytes")] Vec<u8>),
    /// From the host, or from anyone who has heard it.
    #[n(2)]
    Closed(#[n(0)] Box<Closure>),
    /// From a guest that left while it could not reach its host.
    #[n(3)]
    Leaving(#[n(0)] Departure),
}

/// Between guests who have lost their host.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub(crate) enum Voting {
    /// The sender offers to be host. The certificate has no votes yet.
    #[n(0)]
    Offer(#[n(0)] Certificate),
    /// The sender has already voted for another in this term, so an offer must name a later one.
    #[n(1)]
    Promised(#[n(0)] u32),
    #[n(2)]
    Follow(#[n(0)] Box<Ballot>),
    /// From a candidate without a majority, to its followers: the invitation URL of a new table.
    #[n(3)]
    Afresh(#[n(0)] String),
    /// The first reply to an offer: the last view that the sender has.
    #[n(4)]
    Seen(#[n(0)] Stamp),
}

macro_rules! into_message {
    ($($kind:ident),*) => {$(
        impl From<$kind> for Message {
            fn from(message: $kind) -> Self {
                Self::$kind(message)
            }
        }
    )*};
}

into_message!(Farewell, Pairing, ToPlayer, ToHost, Hosting, Voting);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a message that cannot be read")]
pub(crate) struct Garbled;

pub(crate) fn encode(value: &impl Encode<()>) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(128);
    // Writing to a vector cannot fail.
    let _ = minicbor::encode(value, &mut bytes);
    bytes
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Message, Garbled> {
    if bytes.len() > MESSAGE_BYTES {
        return Err(Garbled);
    }
    minicbor::decode(bytes).map_err(|_| Garbled)
}

impl Message {
    /// The table that the sender is trying to find.
    pub fn table_sought(&self) -> Option<TableId> {
        if let Self::Hosting(Hosting::HostInfo(info)) = self {
            Some(info.table)
        } else if let Self::Pairing(Pairing::Enter(entrance)) = self {
            entrance.table
        } else {
            None
        }
    }
}

impl ToPlayer {
    pub fn answer(number: u32, outcome: Result<(), Refusal>) -> Self {
        Self::Answer { number, refusal: outcome.err() }
    }
}
