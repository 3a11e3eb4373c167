//! Every limit and timing of the server, with its unit. `docs/page.md` lists them.

use std::time::Duration;

use deckhand_core::rate::Rate;

use crate::gate::Capacity;

/// TCP connections. An iPhone app starts with 256 file descriptors.
pub(crate) const CONNECTIONS: Capacity =
    Capacity { in_all: 128, an_address: 32, arrivals: Rate { a_second: 100, burst: 400 } };
/// Open tabs, so that one device cannot take every browser's place.
pub(crate) const TABS: Capacity =
    Capacity { in_all: 64, an_address: 12, arrivals: Rate { a_second: 10, burst: 40 } };
/// Addresses whose rate is remembered.
pub(crate) const ADDRESSES: usize = 512;

/// A request's line and headers. Cookies of other servers at this address count too.
pub(crate) const REQUEST_BYTES: usize = 16 * 1024;
/// To send the request; to finish the handshake on a new line.
pub(crate) const REQUEST_TIME: Duration = Duration::from_secs(5);
/// Until a connection takes no more requests.
pub(crate) const CONNECTION_TIME: Duration = Duration::from_secs(60);

pub(crate) const MESSAGE_BYTES: usize = 4096;
/// A polling page sends all that has piled up at once.
pub(crate) const BODY_BYTES: usize = 64 * 1024;
pub(crate) const MESSAGES: Rate = Rate { a_second: 50, burst: 100 };
/// What waits for a polling page. Beyond these, newer frames replace older ones in the core.
pub(crate) const UNFETCHED_MESSAGES: usize = 8;
/// What has not fitted into the envelopes so far.
pub(crate) const UNSENT_BYTES: usize = 64 * 1024;
pub(crate) const TOKEN_BYTES: usize = 64;
pub(crate) const LANGUAGES: usize = 8;
pub(crate) const CHOICES: usize = 16;
pub(crate) const FORMER_KEYS: usize = 4;
/// Tickets that wait for their pages, and for how long.
pub(crate) const TICKETS: usize = 128;
pub(crate) const TICKETS_AN_ADDRESS: usize = 4;
pub(crate) const TICKET_TIME: Duration = Duration::from_secs(60);
/// Taps that are remembered, of all pages together.
pub(crate) const TAPS: usize = 512;
pub(crate) const LANGUAGE_BYTES: usize = 35;

/// Each beat costs three packets, or four on a polled line.
pub(crate) const HEARTBEAT: Duration = Duration::from_millis(1500);
/// `page/link.js` waits as long for the host.
pub(crate) const SILENCE: Duration = Duration::from_millis(3750);

/// A port that is taken is tried this often, this far apart: its last owner may be on the way out.
pub(crate) const PORT_TRIES: u32 = 4;
pub(crate) const PORT_PAUSE: Duration = Duration::from_millis(50);
/// Between attempts while no port at all can be opened.
pub(crate) const REOPEN_PAUSE: Duration = Duration::from_millis(500);
/// After the table closes, so that a page that was reconnecting just then hears of it.
pub(crate) const LINGER: Duration = Duration::from_secs(3);
