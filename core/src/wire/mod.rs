//! What devices say to each other. `docs/protocol.md` describes the format.

mod advert;
mod backup;
mod browsers;
mod certificate;
mod code;
mod creature;
mod day;
mod deeds;
mod ending;
mod hunch;
mod identity;
mod invite_url;
mod member;
mod message;
mod mode;
mod name;
mod options;
mod pairing;
mod request;
mod roster;
mod score;
mod totals;
mod view;

#[cfg(test)]
mod tests;

pub(crate) use advert::{Advert, Sighting};
pub(crate) use backup::{Backup, BackupUpdate, CopyKey, Keys, Seal, SealedCopy};
pub(crate) use browsers::{BrowserKey, Browsers, SeatedBrowser};
pub(crate) use certificate::{Backing, Certificate, HostInfo, Vote};
pub(crate) use code::{Code, CodeError, typed_digit};
pub(crate) use creature::Creature;
pub use day::{BadDay, Day};
pub(crate) use deeds::Deeds;
pub(crate) use ending::{Closure, Departure};
pub(crate) use hunch::{FEWEST_HUNCHES_TOLD, Hunch, HunchTotal, QueuedPlay};
pub(crate) use identity::{DeviceKey, Identity};
pub(crate) use invite_url::{InviteUrl, Secret, Ticket};
pub(crate) use member::{Aids, FormerMember, Kind, Member, MemberId, StandIn, Status, usable_addresses};
pub(crate) use message::{
    Ballot, Entrance, Farewell, Garbled, Greeting, Hosting, Message, PROTOCOL_VERSION, Pairing, Proof,
    ToHost, ToPlayer, Voting, decode, encode,
};
pub(crate) use mode::Mode;
pub(crate) use name::Name;
pub(crate) use options::Options;
pub(crate) use pairing::{Confirmation, Exchange, Side};
pub(crate) use request::{Refusal, Request};
pub(crate) use roster::{Invite, News, Roster};
pub(crate) use totals::Totals;
pub(crate) use view::{Awards, ClaimId, Highlights, Pause, PauseKind, Situation, Stamp, TableView, Viewer};

/// Random, and the same for a table's whole life.
pub(crate) type TableId = u64;
