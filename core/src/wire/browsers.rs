//! A table's browsers, by their keys. They are in the roster, so every app at the table knows them.

use minicbor::data::Type;
use minicbor::{Decode, Decoder, Encode, decode};
use ring::digest::{SHA256, digest};

use super::MemberId;
use crate::limits::{TABLE_SCREENS, WATCHERS};
use crate::rules::MAX_PLAYERS;

/// The X25519 public key that a browser proves on each line. Its tabs share it, and so share a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode)]
#[cfg_attr(test, derive(Default))]
#[cbor(transparent)]
pub(crate) struct BrowserKey(#[cbor(with = "minicbor::bytes")] pub [u8; 32]);

impl BrowserKey {
    /// Saves of formats 1 and 2 know a browser by a secret of its own. This stands for it until the
    /// browser is back: a hash, as in their list of the removed, whose private key nobody has.
    pub fn of_former_secret(secret: &[u8; 16]) -> Self {
        Self(digest(&SHA256, secret).as_ref().try_into().unwrap_or_default())
    }
}

impl<C> Decode<'_, C> for BrowserKey {
    fn decode(decoder: &mut Decoder<'_>, _: &mut C) -> Result<Self, decode::Error> {
        // A table screen's secret was stored as a list of numbers.
        if decoder.datatype()? == Type::Array {
            return Ok(Self::of_former_secret(&decoder.decode()?));
        }
        let bytes = decoder.bytes()?;
        match (bytes.try_into(), bytes.try_into()) {
            (Ok(key), _) => Ok(Self(key)),
            (_, Ok(secret)) => Ok(Self::of_former_secret(secret)),
            _ => Err(decode::Error::message("not a browser's key")),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct SeatedBrowser {
    #[n(0)]
    pub browser: BrowserKey,
    #[n(1)]
    pub member: MemberId,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Browsers {
    /// The members who play or watch in a browser.
    #[n(0)]
    pub members: Vec<SeatedBrowser>,
    /// The browsers that show the table to the room.
    #[n(1)]
    pub screens: Vec<BrowserKey>,
    /// The apps that serve the page on another port than that of their links.
    #[n(2)]
    pub page_ports: Vec<(MemberId, u16)>,
    /// The host's page has changed its address. A browser has another key at each.
    #[n(3)]
    pub have_moved: bool,
}

impl Browsers {
    pub fn member(&self, browser: BrowserKey) -> Option<MemberId> {
        self.members.iter().find(|seated| seated.browser == browser).map(|seated| seated.member)
    }

    pub fn key_of(&self, member: MemberId) -> Option<BrowserKey> {
        self.members.iter().find(|seated| seated.member == member).map(|seated| seated.browser)
    }

    pub fn contains(&self, browser: BrowserKey) -> bool {
        self.member(browser).is_some() || self.screens.contains(&browser)
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty() && self.screens.is_empty()
    }

    pub fn page_port(&self, app: MemberId) -> Option<u16> {
        self.page_ports.iter().find(|&&(member, _)| member == app).map(|&(_, port)| port)
    }

    pub fn is_sound(&self) -> bool {
        self.members.len().max(self.page_ports.len()) <= MAX_PLAYERS + WATCHERS
            && self.screens.len() <= TABLE_SCREENS
    }
}

#[cfg(test)]
mod tests {
    use minicbor::bytes::ByteArray;

    use super::*;

    #[test]
    fn a_stored_secret_is_read_as_its_hash_and_a_key_as_itself() {
        let read = |stored: Vec<u8>| minicbor::decode::<BrowserKey>(&stored).ok();
        let former = Some(BrowserKey::of_former_secret(&[200; 16]));
        assert_eq!(read(minicbor::to_vec(ByteArray::from([200; 16])).unwrap()), former);
        assert_eq!(read(minicbor::to_vec([200_u8; 16]).unwrap()), former);
        assert_eq!(read(minicbor::to_vec(BrowserKey([7; 32])).unwrap()), Some(BrowserKey([7; 32])));
        assert_eq!(read(minicbor::to_vec(ByteArray::from([7; 20])).unwrap()), None);
    }
}
