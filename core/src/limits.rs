//! The limits on what others can make a device hold or do, and the timings that several parts share.
//!
//! `docs/security.md` says what happens past them. A timing of one part alone stands in that part.

use std::time::Duration;

use crate::rate::Rate;

/// One message on the wire, without its two-byte length.
pub(crate) const MESSAGE_BYTES: usize = 40 * 1024;
/// A saved table or seat.
pub(crate) const SAVE_BYTES: usize = 64 * 1024;
/// A guest's sealed copy of the table: its base, each step, and the steps before it gets a new base.
pub(crate) const BASE_BYTES: usize = 12 * 1024;
pub(crate) const STEP_BYTES: usize = 20;
pub(crate) const STEPS_A_COPY: usize = 128;
/// The tables that a device keeps for resuming.
pub(crate) const SAVED_TABLES: usize = 6;
/// A typed code, link or script command.
pub(crate) const TYPED_BYTES: usize = 1024;
/// A name, in whole characters as a reader sees them, and in bytes.
pub(crate) const NAME_CHARACTERS: usize = 16;
pub(crate) const NAME_BYTES: usize = 96;

/// Messages from one guest that are not moves of the game, and how many may come at once.
pub(crate) const MESSAGES: Rate = Rate { a_second: 50, burst: 100 };
/// Requests that one player has sent and has no answer to.
pub(crate) const UNANSWERED_REQUESTS: usize = 200;
/// Messages waiting to go to one guest. Views and rosters replace their forerunners.
pub(crate) const UNSENT_MESSAGES: usize = 256;

/// Connections that are still in the QUIC handshake, and those that have yet to prove the code.
pub(crate) const PENDING_HANDSHAKES: usize = 32;
pub(crate) const PAIRING_TIME: Duration = Duration::from_secs(8);
pub(crate) const WRONG_CODES: u32 = 20;
pub(crate) const WATCHERS: usize = 10;
/// Browsers with the page open, seated or not.
pub(crate) const BROWSERS: usize = 32;
/// People whose latest move a table remembers, and tables whose end a device remembers.
pub(crate) const ATTENDANCE: usize = 32;
pub(crate) const FORMER_TABLES: usize = 3;
/// People who have left a table, and whose scores it keeps.
pub(crate) const FORMER_MEMBERS: usize = 16;
pub(crate) const TABLE_SCREENS: usize = 4;
/// Newcomers who wait for the host's answer.
pub(crate) const ASKERS: usize = 32;
pub(crate) const REMOVED_KEYS: usize = 32;
pub(crate) const ADDRESSES_A_DEVICE: usize = 6;
/// Those of them that a page is told, for each app.
pub(crate) const PAGES_AN_APP: usize = 3;
pub(crate) const TABLES_NEARBY: usize = 32;
pub(crate) const TABLES_TRIED_A_CODE: usize = 3;
/// Changes of host that a table keeps the proof of.
pub(crate) const CERTIFICATES: usize = 8;

/// Each ping wakes a guest five times. One that is lost is still sent twice more before the silence counts.
pub(crate) const KEEP_ALIVE: Duration = Duration::from_millis(1200);
pub(crate) const SILENCE_UNTIL_ABSENT: Duration = Duration::from_millis(2500);
pub(crate) const REDIAL: Duration = Duration::from_millis(500);
pub(crate) const JOIN_TIME: Duration = Duration::from_secs(9);
pub(crate) const SILENCE_UNTIL_TAKEOVER: Duration = Duration::from_secs(30);
pub(crate) const WAIT_UNTIL_STAND_IN: Duration = Duration::from_secs(20);
/// In the background, with nothing happening at the table.
pub(crate) const IDLE_UNTIL_PUT_AWAY: Duration = Duration::from_secs(30 * 60);
pub(crate) const LONGEST_TIME_TO_CALL: Duration = Duration::from_secs(3600);

/// A host listens here if it can, so that a code finds a hotspot's phone without multicast.
pub(crate) const USUAL_PORT: u16 = 47913;
/// Every host answers a broadcast here, so often at most.
pub(crate) const HAIL_PORT: u16 = 47914;
pub(crate) const HAILS: Rate = Rate { a_second: 50, burst: 100 };

/// Taps and commands that wait for the app, those of one browser tab, and messages from all links.
pub(crate) const QUEUED_INPUTS: usize = 1024;
pub(crate) const QUEUED_TAB_ACTIONS: usize = 128;
pub(crate) const UNREAD_MESSAGES: usize = 32;
pub(crate) const BROWSER_TABS: usize = 4 * BROWSERS;
/// Incoming connections in any state, and those from one IP address.
pub(crate) const ACCEPTED_LINKS: usize = 256;
pub(crate) const LINKS_AN_ADDRESS: usize = 48;
/// From one address.
pub(crate) const HANDSHAKES: Rate = Rate { a_second: 10, burst: LINKS_AN_ADDRESS as u32 };
pub(crate) const HANDSHAKE_TIME: Duration = Duration::from_secs(3);
/// How long a closed link goes on trying to deliver its last messages.
pub(crate) const DELIVERY_TIME: Duration = Duration::from_secs(1);
/// A journal that has grown by this much is compacted at its next flush.
pub(crate) const JOURNAL_BYTES: usize = 256 * 1024;
pub(crate) const FLUSH_INTERVAL: Duration = Duration::from_secs(1);
