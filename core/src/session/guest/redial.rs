//! When a guest who has lost its host dials, and whom. Each dial that nobody answers costs packets.

use std::net::SocketAddr;
use std::time::Duration;

use crate::limits::{HANDSHAKE_TIME, REDIAL};

/// After the loss, or any sign that the host may be back, every address is dialled for this long.
const HOPEFUL_TIME: Duration = Duration::from_secs(5);
/// After this long a break, dialling all but stops. A host that comes back calls its guests.
const EAGER_TIME: Duration = Duration::from_secs(120);
const BETWEEN_LATE_DIALS: Duration = Duration::from_secs(20);
const BETWEEN_ASKING: Duration = Duration::from_secs(9);
const BETWEEN_LATE_ASKING: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Breadth {
    None,
    /// The next in turn.
    One,
    All,
}

/// What is to be dialled now.
pub(super) struct Dials {
    /// Of the host's addresses.
    pub host: Breadth,
    /// Of the other guests, who may know where the table went.
    pub guests: Breadth,
    /// There has just been a sign of life.
    pub is_prompted: bool,
}

pub(super) struct Redial {
    pub next_dials: Duration,
    hopeful_until: Duration,
    next_asking: Duration,
    asks_everyone: bool,
    is_prompted: bool,
    /// How often the host, and the guests, were dialled one at a time.
    turns: [usize; 2],
}

impl Redial {
    pub fn new(now: Duration) -> Self {
        Self {
            next_dials: now,
            hopeful_until: now + HOPEFUL_TIME,
            next_asking: now + HOPEFUL_TIME,
            asks_everyone: false,
            is_prompted: false,
            turns: [0; 2],
        }
    }

    /// The pause before the next dials stands, so that a link that keeps breaking is not redialled without end.
    pub fn begin_again(&mut self, now: Duration) {
        *self = Self { next_dials: self.next_dials.min(now + REDIAL), ..Self::new(now) };
    }

    pub fn hope(&mut self, now: Duration) {
        self.next_dials = self.next_dials.min(now);
        self.hopeful_until = now + HOPEFUL_TIME;
        self.is_prompted = true;
    }

    /// This device may have missed something, so it asks all the others unless the host answers first.
    pub fn doubt(&mut self, now: Duration) {
        self.hope(now);
        self.next_asking = self.next_asking.min(now + REDIAL);
        self.asks_everyone = true;
    }

    pub fn due(&mut self, now: Duration, offline_since: Duration, is_candidate: bool) -> Option<Dials> {
        if now < self.next_dials {
            return None;
        }
        let (is_hopeful, is_eager) = (now < self.hopeful_until, now < offline_since + EAGER_TIME);
        let pause = if is_eager { HANDSHAKE_TIME } else { BETWEEN_LATE_DIALS };
        self.next_dials = now + if is_hopeful || is_candidate { REDIAL } else { pause };
        let mut guests = Breadth::None;
        if now >= self.next_asking {
            self.next_asking = now + if is_eager { BETWEEN_ASKING } else { BETWEEN_LATE_ASKING };
            guests = if std::mem::take(&mut self.asks_everyone) { Breadth::All } else { Breadth::One };
        }
        let host = if is_hopeful { Breadth::All } else { Breadth::One };
        Some(Dials { host, guests, is_prompted: std::mem::take(&mut self.is_prompted) })
    }

    pub fn of_host<T: Clone>(&mut self, breadth: Breadth, addresses: Vec<T>) -> Vec<T> {
        choose(&mut self.turns[0], breadth, addresses)
    }

    /// A guest that is asked in its turn is dialled at one address, and at its next when its turn comes again.
    pub fn of_guests(&mut self, breadth: Breadth, guests: Vec<&[SocketAddr]>) -> Vec<SocketAddr> {
        let round = self.turns[1] / guests.len().max(1);
        let chosen = choose(&mut self.turns[1], breadth, guests);
        match breadth {
            Breadth::One => {
                chosen.iter().filter_map(|all| all.get(round % all.len().max(1))).copied().collect()
            }
            Breadth::None | Breadth::All => chosen.concat(),
        }
    }
}

fn choose<T: Clone>(turn: &mut usize, breadth: Breadth, all: Vec<T>) -> Vec<T> {
    match breadth {
        Breadth::None => Vec::new(),
        Breadth::All => all,
        Breadth::One => {
            *turn = turn.wrapping_add(1);
            all.get(*turn % all.len().max(1)).cloned().into_iter().collect()
        }
    }
}
