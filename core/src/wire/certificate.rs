//! Who the host is, and the signed proof of each change.

use std::net::SocketAddr;

use minicbor::{Decode, Encode};

use super::{Departure, DeviceKey, Identity, Roster, Stamp, TableId};
use crate::limits::{ADDRESSES_A_DEVICE, CERTIFICATES};
use crate::rules::MAX_PLAYERS;

/// Far more than any table reaches, and far below an overflow.
const LAST_TERM: u32 = 80_000;
/// A minority cannot name a term further ahead than this, so there is always room to overrule it.
const TERMS_AHEAD: u32 = 200;

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Vote {
    #[n(0)]
    pub voter: DeviceKey,
    #[cbor(n(1), with = "minicbor::bytes")]
    pub signature: Vec<u8>,
}

/// One change of host: signed by the old host for a handover, by the guests for a takeover.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Certificate {
    #[n(0)]
    pub term: u32,
    #[n(1)]
    pub from: DeviceKey,
    #[n(2)]
    pub to: DeviceKey,
    #[n(3)]
    pub votes: Vec<Vote>,
    /// A takeover's: the view that it went on from.
    #[n(4)]
    pub since: Option<Stamp>,
    /// A takeover's: the word of guests who had left, and so had no vote.
    #[cbor(n(5), with = "crate::sparse", has_nil)]
    pub departed: Vec<Vote>,
}

impl Certificate {
    pub fn new(term: u32, from: DeviceKey, to: DeviceKey) -> Self {
        Self { term, from, to, votes: Vec::new(), since: None, departed: Vec::new() }
    }

    fn statement(&self, table: TableId) -> Vec<u8> {
        let (table, term) = (table.to_be_bytes(), self.term.to_be_bytes());
        [b"deckhand mandate", &table[..], &term, &self.from.0, &self.to.0].concat()
    }

    pub fn vote(&self, table: TableId, voter: &Identity) -> Vote {
        Vote { voter: voter.key(), signature: voter.sign(&self.statement(table)) }
    }

    pub fn is_backed_by(&self, table: TableId, vote: &Vote) -> bool {
        vote.voter.signed(&self.statement(table), &vote.signature)
    }

    pub fn is_sound(&self) -> bool {
        self.term <= LAST_TERM && self.votes.len() + self.departed.len() <= MAX_PLAYERS
    }

    /// The old host itself signed.
    pub fn is_handover(&self) -> bool {
        self.votes.iter().any(|vote| vote.voter == self.from)
    }

    /// The same change of host, whoever is known to back it.
    fn is(&self, other: &Self) -> bool {
        (self.term, self.from, self.to) == (other.term, other.from, other.to)
    }

    /// The host signed itself a later term, to outrank a takeover.
    pub fn is_overruling(&self) -> bool {
        self.from == self.to
    }

    fn leavers(&self, table: TableId) -> Vec<DeviceKey> {
        let words = self.departed.iter();
        words.filter(|word| Departure::is_signed(word, table, self.from)).map(|word| word.voter).collect()
    }

    fn precedence(&self) -> (u32, DeviceKey) {
        (self.term, self.to)
    }
}

/// Where a device believes its table to be. Nothing in it is secret.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct HostInfo {
    #[n(0)]
    pub table: TableId,
    #[n(1)]
    pub host: DeviceKey,
    #[n(2)]
    pub addresses: Vec<SocketAddr>,
    /// Oldest first. The last names `host`.
    #[n(3)]
    pub certificates: Vec<Certificate>,
    /// As `Roster::players`.
    #[n(4)]
    pub players: Option<u8>,
}

/// What another device's host info is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Backing {
    /// Not newer, or backed by nobody we know.
    Void,
    /// Newer, but backed by too few of the guests that we know of.
    Minority,
    Enough,
}

impl HostInfo {
    pub fn term(&self) -> u32 {
        self.certificates.last().map_or(0, |certificate| certificate.term)
    }

    pub fn is_sound(&self) -> bool {
        self.addresses.len() <= ADDRESSES_A_DEVICE
            && self.certificates.len() <= CERTIFICATES
            && self.certificates.iter().all(Certificate::is_sound)
            && self.certificates.is_sorted_by_key(|certificate| certificate.term)
            && self.certificates.last().is_none_or(|certificate| certificate.to == self.host)
    }

    /// The chain with one more link.
    pub fn certificates_with(&self, certificate: Certificate) -> Vec<Certificate> {
        let kept = &self.certificates[self.certificates.len().saturating_sub(CERTIFICATES - 1)..];
        [kept, &[certificate]].concat()
    }

    /// Judges `other` by this host info and the roster that goes with it.
    pub fn judge(&self, roster: &Roster, other: &Self) -> Backing {
        let ours = self.certificates.last().map(Certificate::precedence);
        let is_newer = |certificate: &Certificate| Some(certificate.precedence()) > ours;
        if other.table != self.table || !other.is_sound() || !other.certificates.last().is_some_and(is_newer)
        {
            return Backing::Void;
        }
        let (mut backing, mut heir) = (Backing::Void, None);
        for certificate in &other.certificates {
            // An older link counts only as the start of a competing line.
            let is_competing = self.has_replaced(certificate.from) && !self.knows(certificate);
            let counts = is_newer(certificate) || is_competing || heir.is_some();
            let is_known = |key| roster.with_key(key).is_some() || Some(key) == heir;
            let backers: Vec<DeviceKey> = (certificate.votes.iter())
                .filter(|vote| counts && is_known(vote.voter) && certificate.is_backed_by(self.table, vote))
                .map(|vote| vote.voter)
                .collect();
            let leavers = if backers.is_empty() { Vec::new() } else { certificate.leavers(self.table) };
            let deposes = |host| {
                let electors = || roster.electors(host).filter(|elector| !leavers.contains(elector));
                backers.contains(&host)
                    || 2 * electors().filter(|elector| backers.contains(elector)).count() > electors().count()
            };
            // Anyone can copy a real chain and add to it, so it is worth nothing past an unbacked link.
            (backing, heir) = if backers.is_empty() {
                (Backing::Void, None)
            } else if backing == Backing::Enough
                || deposes(self.host)
                || (is_competing && deposes(certificate.from))
            {
                (Backing::Enough, Some(certificate.to))
            } else {
                (Backing::Minority, Some(certificate.to))
            };
        }
        if backing == Backing::Minority && other.term() > self.term() + TERMS_AHEAD {
            Backing::Void
        } else {
            backing
        }
    }

    fn knows(&self, certificate: &Certificate) -> bool {
        self.certificates.iter().any(|ours| ours.is(certificate))
    }

    /// The first takeover in `other` that is not in this chain. There the two tables parted.
    pub fn fork<'a>(&self, other: &'a Self) -> Option<&'a Certificate> {
        let oldest = self
            .certificates
            .first()
            .filter(|_| self.certificates.len() == CERTIFICATES)
            .map_or(0, |first| first.term);
        other
            .certificates
            .iter()
            .find(|theirs| !theirs.is_handover() && theirs.term >= oldest && !self.knows(theirs))
    }

    /// Whether `key` was the host before some change in this chain.
    pub fn has_replaced(&self, key: DeviceKey) -> bool {
        self.certificates.iter().any(|certificate| certificate.from == key)
    }
}
