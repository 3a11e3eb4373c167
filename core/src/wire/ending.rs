//! Signed word that a table has closed or that a guest has left it, which others can pass on.

use minicbor::{Decode, Encode};

use super::{DeviceKey, HostInfo, Identity, Roster, TableId, Totals, Vote, encode};
use crate::limits::{FORMER_MEMBERS, WATCHERS};
use crate::rules::MAX_PLAYERS;

fn statement(kind: &[u8], table: TableId, host: DeviceKey) -> Vec<u8> {
    [kind, &table.to_be_bytes(), &host.0].concat()
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Closure {
    /// It shows that the signer was the host, to a guest who knew an earlier one.
    #[n(0)]
    pub info: HostInfo,
    #[cbor(n(1), with = "minicbor::bytes")]
    signature: Vec<u8>,
    /// For the records of those who slept through the last game's end.
    #[cbor(n(2), with = "crate::sparse", has_nil)]
    pub totals: Vec<(DeviceKey, Totals)>,
}

impl Closure {
    const KIND: &[u8] = b"deckhand closure";

    /// `None` unless `host` hosts this table, and it has guests to tell.
    pub fn of(roster: &Roster, host: &Identity) -> Option<Self> {
        let has_guests = roster.has_guests() || !roster.former.is_empty();
        let info = roster.host_info().filter(|info| info.host == host.key() && has_guests)?;
        let totals = roster.everyone().filter_map(|member| Some((member.key()?, member.totals))).collect();
        Some(Self::new(info, totals, host))
    }

    pub fn new(info: HostInfo, totals: Vec<(DeviceKey, Totals)>, host: &Identity) -> Self {
        let unsigned = Self { info, signature: Vec::new(), totals };
        Self { signature: host.sign(&unsigned.statement()), ..unsigned }
    }

    /// With no totals, it is what older settings hold the signature of.
    fn statement(&self) -> Vec<u8> {
        let mut bytes = statement(Self::KIND, self.info.table, self.info.host);
        bytes.extend(self.totals.iter().flat_map(encode));
        bytes
    }

    pub fn is_signed(&self) -> bool {
        self.info.is_sound()
            && self.totals.len() <= MAX_PLAYERS + WATCHERS + FORMER_MEMBERS
            && self.info.host.signed(&self.statement(), &self.signature)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Departure {
    #[n(0)]
    pub table: TableId,
    /// It holds only for the host that the guest was waiting for.
    #[n(1)]
    pub word: Vote,
}

impl Departure {
    const KIND: &[u8] = b"deckhand departure";

    pub fn new(info: &HostInfo, guest: &Identity) -> Self {
        let signature = guest.sign(&statement(Self::KIND, info.table, info.host));
        Self { table: info.table, word: Vote { voter: guest.key(), signature } }
    }

    pub fn is_signed(word: &Vote, table: TableId, host: DeviceKey) -> bool {
        word.voter.signed(&statement(Self::KIND, table, host), &word.signature)
    }
}
