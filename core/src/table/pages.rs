//! What lets a browser follow the table: where each app serves the page, and how a host shows that it has the table.

use std::net::SocketAddr;

use rand::{Rng, RngExt};
use ring::hmac;

use super::{BrowserKey, Table};
use crate::wire::{Member, MemberId, Secret, Status};

/// The same from every host of one table, and another for each browser. No guest can work it out, since it
/// follows from the part of the table that only a host has.
pub(crate) type Watchword = [u8; 16];

impl Table {
    pub fn set_page_port(&mut self, app: MemberId, port: u16) {
        if app == self.roster().host {
            self.update_invite(|invite| invite.page_port = Some(port));
        }
        let roster = &mut self.state.roster;
        if roster.page_port_of(app) != Some(port) {
            let mut ports = std::mem::take(&mut roster.browsers.page_ports);
            ports.retain(|&(member, _)| member != app && roster.member(member).is_some());
            ports.push((app, port));
            roster.browsers.page_ports = ports;
        }
    }

    /// The host's addresses are about to become these.
    pub fn note_new_addresses(&mut self, addresses: &[SocketAddr]) {
        let roster = &mut self.state.roster;
        let old = roster.page().map(|page| page.ip());
        roster.browsers.have_moved |= old.is_some() && old != addresses.first().map(SocketAddr::ip);
    }

    /// Whether someone who was removed could scan the code again, and come with a key that the table has never seen.
    pub(super) fn may_mistake_removed_for_new(&self) -> bool {
        let roster = self.roster();
        !roster.removed.is_empty() && (roster.browsers.have_moved || roster.term() > 0)
    }

    /// A page that is loaded from a new address has a new key, so its player may be any of these.
    pub fn places_of_absent_browsers(&self) -> impl Iterator<Item = &Member> {
        let roster = self.roster();
        roster.members().filter(|it| it.status == Status::Away && roster.browsers.key_of(it.id).is_some())
    }

    pub fn prepare_watchwords(&mut self, rng: &mut impl Rng) {
        self.state.watchword_key.get_or_insert_with(|| Secret(rng.random()));
    }

    pub fn watchword(&self, browser: BrowserKey) -> Option<Watchword> {
        let key = hmac::Key::new(hmac::HMAC_SHA256, &self.state.watchword_key?.0);
        hmac::sign(&key, &browser.0).as_ref().first_chunk().copied()
    }
}
