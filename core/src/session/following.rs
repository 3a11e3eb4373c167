//! What this device tells a browser of its table: that it is here, where it has gone, or that it has closed.

use std::net::{IpAddr, SocketAddr};

use super::roles::Role;
use super::save_format::Save;
use super::{BrowserKey, Call, Command, Event, Problem, Session, User};
use crate::limits::PAGES_AN_APP;
use crate::table::Watchword;
use crate::wire::{DeviceKey, HostInfo, Keys, MemberId, Roster, TableId};

/// What this device is to a browser's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Host,
    /// A guest that has lost the host too.
    Waiter,
    /// It offers to be host, and this browser may accept.
    Candidate,
    /// It knows a better place to ask.
    Signpost,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct AppAtTable {
    pub key: DeviceKey,
    pub name: String,
    /// Where it serves the page.
    pub pages: Vec<SocketAddr>,
}

/// Where a browser's table is, as far as this device knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Whereabouts {
    pub table: TableId,
    pub part: Part,
    /// The likeliest to have the table comes first. A stranger is told only that one.
    pub apps: Vec<AppAtTable>,
    /// From the host, unless this is a table screen, which has nothing to lose to an impostor.
    pub watchword: Option<Watchword>,
    /// From the host: what the browser holds for a takeover.
    pub keys: Keys,
}

pub(crate) enum Reception {
    /// The table is on this device.
    Here,
    Onward(Whereabouts),
    Closed,
    /// Nothing is known, so the page keeps looking.
    Silence,
}

/// A URL cannot name the interface that a link-local address needs.
fn is_for_browsers(address: IpAddr) -> bool {
    !matches!(address, IpAddr::V6(address) if address.is_unicast_link_local())
}

impl AppAtTable {
    fn of(roster: &Roster, key: DeviceKey, seen_at: &[SocketAddr]) -> Self {
        let member = roster.with_key(key);
        let port = member.and_then(|member| roster.browsers.page_port(member.id));
        let mut pages = Vec::new();
        for address in seen_at.iter().chain(member.into_iter().flat_map(|member| member.addresses())) {
            let page = SocketAddr::new(address.ip(), port.unwrap_or(address.port()));
            if is_for_browsers(page.ip()) && !pages.contains(&page) && pages.len() < PAGES_AN_APP {
                pages.push(page);
            }
        }
        let name = member.map_or(roster.host_name(), |member| member.name.as_str()).to_owned();
        Self { key, name, pages }
    }
}

impl Whereabouts {
    /// `first` may have been `seen_at` addresses that the roster lacks.
    pub(super) fn new(
        roster: &Roster,
        browser: BrowserKey,
        part: Part,
        (first, seen_at): (DeviceKey, &[SocketAddr]),
    ) -> Self {
        let is_known = roster.browsers.contains(browser);
        let others = roster.members().filter(|member| is_known && !member.has_left());
        let others = others.filter_map(|member| member.key()).filter(|&key| key != first);
        let apps = [AppAtTable::of(roster, first, seen_at)]
            .into_iter()
            .chain(others.map(|key| AppAtTable::of(roster, key, &[])));
        Self { table: roster.table, part, apps: apps.collect(), watchword: None, keys: Keys::default() }
    }

    pub(super) fn signpost(roster: &Roster, browser: BrowserKey, host: &HostInfo) -> Self {
        Self::new(roster, browser, Part::Signpost, (host.host, &host.addresses))
    }
}

impl Call {
    /// A page that was reloaded names no table, but still has its link.
    fn names(&self, roster: &Roster) -> bool {
        let has_link =
            || roster.invite.zip(self.token.as_ref()).is_some_and(|(it, token)| it.token.is_written(token));
        self.sought.map_or_else(has_link, |sought| sought == roster.table)
    }
}

/// The member whose hand this browser holds.
pub(super) fn seated_member(roster: &Roster, browser: BrowserKey) -> Option<MemberId> {
    let member = roster.member(roster.browsers.member(browser)?)?;
    roster.seat_of(member.id).filter(|_| !member.has_left()).map(|_| member.id)
}

impl Session {
    pub fn reception(&self, browser: BrowserKey, call: &Call) -> Reception {
        // A table that was begun afresh has another id, and knows the browsers that came along.
        let is_wanted = |roster: &Roster| {
            call.sought.is_none_or(|sought| sought == roster.table) || roster.browsers.contains(browser)
        };
        let hosted = self.role.host().map(|host| host.table().roster()).filter(|it| it.mode.is_networked());
        let went_on = self.former_tables.went_on().filter(|(roster, _)| match hosted {
            Some(hosted) => {
                call.names(roster) && roster.browsers.contains(browser) && !hosted.browsers.contains(browser)
            }
            None => is_wanted(roster),
        });
        if let Role::Guest(guest) = &self.role
            && is_wanted(guest.player.situation().roster)
        {
            Reception::Onward(guest.whereabouts(&self.cx, browser))
        } else if let Some((roster, host)) = went_on {
            Reception::Onward(Whereabouts::signpost(roster, browser, host))
        } else if hosted.is_some_and(|hosted| is_wanted(hosted) || !self.has_other_way(browser, call)) {
            Reception::Here
        } else if call
            .sought
            .map_or_else(|| !self.has_put_table_away(), |it| self.former_tables.has_closed(it))
        {
            Reception::Closed
        } else {
            Reception::Silence
        }
    }

    fn has_put_table_away(&self) -> bool {
        self.cx.saves.latest().is_some_and(Save::is_shared)
    }

    /// Whether a browser that wants another table than this device's should keep looking: it has only come to ask,
    /// or its table is put away here and has other apps that can take it over.
    fn has_other_way(&self, browser: BrowserKey, call: &Call) -> bool {
        call.is_away
            || self.cx.saves.waiting().map(|(_, save)| save.roster()).any(|roster| {
                call.sought == Some(roster.table)
                    && roster.browsers.contains(browser)
                    && roster.electors(self.cx.identity.key()).next().is_some()
            })
    }

    /// For a browser that this device's table has let in, at least as far as its first page.
    pub fn whereabouts_here(&self, browser: BrowserKey) -> Option<Whereabouts> {
        let host = self.role.host().filter(|host| host.browser_activity(browser).is_some())?;
        let (table, roster) = (host.table(), host.table().roster());
        let player = host.served.player(User::Browser(browser));
        Some(Whereabouts {
            watchword: table.watchword(browser).filter(|_| !roster.browsers.screens.contains(&browser)),
            keys: player.map(|player| player.backup().keys.clone()).unwrap_or_default(),
            ..Whereabouts::new(roster, browser, Part::Host, (self.cx.identity.key(), &[]))
        })
    }

    pub(super) fn obey_browser(&mut self, browser: BrowserKey, command: Command) {
        if let Command::Arrive(call) = &command {
            match self.reception(browser, call) {
                Reception::Here => {}
                Reception::Closed => {
                    return self.cx.tell(User::Browser(browser), Event::Ended(Some(Problem::Closed)));
                }
                Reception::Onward(_) | Reception::Silence => return,
            }
        }
        match (&mut self.role, command) {
            (Role::Host(host), command) => host.obey_browser(&mut self.cx, browser, command),
            (Role::Guest(guest), Command::GiveKeys(keys)) => guest.take_keys(&self.cx, browser, keys),
            (Role::Guest(_) | Role::Idle | Role::Joining(_), _) => {}
        }
    }
}
