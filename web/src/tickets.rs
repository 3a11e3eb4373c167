//! The tickets with which pages move to this address. `page/moving.js` is the other end.
//!
//! A page seals its key and choices into the fragment of its new URL, and leaves the secret that opens them here.
//! So a browser's history holds nothing of use, and this device never sees what was sealed.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use crate::limits::{TICKET_TIME, TICKETS, TICKETS_AN_ADDRESS};
use crate::lock;

pub(crate) type TicketId = [u8; 16];
pub(crate) type TicketSecret = [u8; 32];

struct Ticket {
    /// Only that device can use it, so nobody can plant a key in another's browser with a link.
    address: IpAddr,
    id: TicketId,
    secret: TicketSecret,
    until: Instant,
}

/// Newest first.
#[derive(Clone, Default)]
pub(crate) struct Tickets(Arc<Mutex<VecDeque<Ticket>>>);

impl Tickets {
    pub fn leave(&self, address: IpAddr, id: TicketId, secret: TicketSecret, now: Instant) {
        let mut tickets = lock(&self.0);
        tickets.push_front(Ticket { address, id, secret, until: now + TICKET_TIME });
        let mut own = 0;
        tickets.retain(|ticket| {
            own += usize::from(ticket.address == address);
            ticket.address != address || own <= TICKETS_AN_ADDRESS
        });
        tickets.truncate(TICKETS);
    }

    pub fn secret(&self, address: IpAddr, id: &[u8], now: Instant) -> Option<TicketSecret> {
        let is_valid = |ticket: &&Ticket| ticket.address == address && ticket.id == id && now < ticket.until;
        lock(&self.0).iter().find(is_valid).map(|ticket| ticket.secret)
    }

    /// Only once the handshake has ended, so that a page whose line broke before can try again.
    pub fn use_up(&self, address: IpAddr, id: &[u8]) {
        lock(&self.0).retain(|ticket| ticket.address != address || ticket.id != id);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ticket_is_for_one_device_for_a_while_and_no_flood_from_another_displaces_it() {
        let (tickets, now) = (Tickets::default(), Instant::now());
        let [own, other] = [1, 2].map(|last| IpAddr::from([10, 0, 0, last]));
        tickets.leave(own, [1; 16], [7; 32], now);
        for number in 2..=255 {
            tickets.leave(other, [number; 16], [8; 32], now);
        }
        tickets.use_up(other, &[1; 16]);
        assert_eq!(lock(&tickets.0).len(), 1 + TICKETS_AN_ADDRESS);
        assert_eq!(tickets.secret(other, &[1; 16], now), None);
        assert_eq!(tickets.secret(own, &[1; 16], now + TICKET_TIME), None);
        assert_eq!(tickets.secret(own, &[1; 16], now), Some([7; 32]));
        tickets.use_up(own, &[1; 16]);
        assert_eq!(tickets.secret(own, &[1; 16], now), None);
    }
}
