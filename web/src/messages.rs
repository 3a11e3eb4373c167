//! What a page says on a line: JSON, padded with spaces, so that all of a game's messages are of one size.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use deckhand_core::{Action, TabHello};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};

use crate::limits::{CHOICES, FORMER_KEYS, LANGUAGE_BYTES, LANGUAGES, TOKEN_BYTES};
use crate::noise;
use crate::tickets::{TicketId, TicketSecret};

/// A message's length is a multiple of this. Only a long name takes more than one.
pub(crate) const BLOCK: usize = 256;
/// The same for a hello.
pub(crate) const HELLO_BLOCK: usize = 1024;

/// Bytes, which a page writes in base64.
pub(crate) struct Bytes<T>(pub T);

impl<'de, T: TryFrom<Vec<u8>>> Deserialize<'de> for Bytes<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = BASE64.decode(String::deserialize(deserializer)?).map_err(D::Error::custom)?;
        bytes.try_into().map(Self).map_err(|_| D::Error::custom("the wrong number of bytes"))
    }
}

/// The payload of the handshake's last message.
#[derive(Deserialize)]
pub(crate) struct Hello {
    /// From the link, if the browser came by one.
    token: Option<String>,
    /// What the browser was known by before it had a key.
    former_secret: Option<[u8; 16]>,
    /// The private keys that it had at this address, before it brought another along.
    #[serde(default)]
    former_keys: Vec<Bytes<noise::Key>>,
    /// The table that it was at.
    table: Option<String>,
    languages: Vec<String>,
    /// As `Frame::choices`, perhaps of another release.
    #[serde(default)]
    choices: Vec<serde_json::Value>,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum FromPage {
    Action {
        action: Action,
        /// The same when a tap is sent again after a break.
        tap: Option<u32>,
    },
    /// The player has accepted this device's offer to be host.
    Accept { keys: Bytes<Vec<u8>> },
    /// The page is about to move to this address.
    Ticket { id: Bytes<TicketId>, secret: Bytes<TicketSecret> },
    /// The page's script answers each beat. A WebSocket ping could be answered for a frozen page.
    Beat,
}

fn parse<T: DeserializeOwned>(padded: &[u8], block: usize) -> Option<T> {
    padded.len().is_multiple_of(block).then(|| serde_json::from_slice(padded).ok())?
}

impl Hello {
    pub fn parse(padded: &[u8]) -> Option<Self> {
        let mut hello: Self = parse(padded, HELLO_BLOCK)?;
        hello.languages.retain(|tag| tag.len() <= LANGUAGE_BYTES);
        hello.languages.truncate(LANGUAGES);
        hello.former_keys.truncate(FORMER_KEYS);
        // A mangled link is as good as the bare address.
        hello.token.take_if(|token| token.len() > TOKEN_BYTES);
        Some(hello)
    }

    /// Those that this release knows.
    pub fn choices(&self) -> Vec<Action> {
        self.choices.iter().filter_map(|choice| Action::deserialize(choice).ok()).take(CHOICES).collect()
    }

    pub fn for_core(self, is_away: bool) -> TabHello {
        let Self { token, former_secret, former_keys, table, languages, .. } = self;
        let former_keys = former_keys.iter().map(|key| noise::public_key(key.0)).collect();
        TabHello { token, former_secret, former_keys, table, is_away, languages }
    }
}

impl FromPage {
    pub fn parse(padded: &[u8]) -> Option<Self> {
        parse(padded, BLOCK)
    }
}
