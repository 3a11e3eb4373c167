//! Browsers that have this device's page open.

use super::Host;
use super::served_table::Client;
use crate::limits::BROWSERS;
use crate::session::context::Context;
use crate::session::former_tables::FormerTables;
use crate::session::{Activity, BrowserKey, Command, Event, Problem, User, Visitor};
use crate::table::{Arrival, Newcomer};
use crate::wire::{Name, Refusal, Request};

#[derive(Default)]
pub(super) struct Browser {
    is_open: bool,
    has_link: bool,
    activity: Activity,
}

impl Host {
    pub fn visitor(&self, browser: BrowserKey) -> Option<Visitor> {
        let has_link = self.browsers.get(&browser)?.has_link;
        let places = self.table().places_of_absent_browsers().filter(|_| has_link);
        Some(Visitor {
            has_link,
            places: places.map(|member| (member.id, member.name.as_str().to_owned())).collect(),
            host: self.table().roster().host_name().to_owned(),
            asked_as: self.table().asked_as(browser).map(|name| name.as_str().to_owned()),
            is_asking: self.table().is_asking(browser),
            options: Some(self.table().roster().options),
            lack_of_room: self.table().lack_of_room().map(Problem::from),
            players: self.table().roster().seats.len(),
            taken_creatures: Vec::from_iter(
                self.table()
                    .roster()
                    .members()
                    .filter(|member| member.chose_creature)
                    .map(|member| member.creature),
            ),
            has_place: self.table().known(Arrival::Browser(browser)).is_some(),
        })
    }

    pub fn browser_activity(&self, browser: BrowserKey) -> Option<Activity> {
        self.browsers.get(&browser).map(|browser| browser.activity)
    }

    pub fn obey_browser(&mut self, cx: &mut Context, id: BrowserKey, command: Command) {
        let user = User::Browser(id);
        if let Command::Arrive(call) = &command {
            self.served.table.prepare_watchwords(&mut cx.rng);
            for &former in &call.former {
                self.served.table.pass_to_key(former, id);
            }
            self.greet_browser(cx, id, call.token.as_deref());
        }
        let (is_at_door, arrival) = (self.player(user).is_none(), Arrival::Browser(id));
        let Some(browser) = self.browsers.get_mut(&id) else { return };
        let served = &mut self.served;
        match command {
            Command::SetActivity(activity) => browser.activity = activity,
            Command::Pick(change) => cx.pick(user, served.player_mut(user), change),
            Command::BeScreen if is_at_door && served.table.known(arrival).is_none() => {
                let answer = served.table.ask_to_be_screen(id);
                served.announce(cx, answer);
            }
            Command::Request(request) => served.request(cx, user, request),
            Command::SitDown(name) if is_at_door && served.table.known(arrival).is_some() => {
                if let Some((member, name)) = served.table.known(arrival).zip(name) {
                    served.table.rename(member, name);
                }
                served.admit_browser(cx, id, Name::fixed("?"))
            }
            Command::SitDown(Some(name)) if is_at_door => {
                let answer =
                    served.table.ask_in(Newcomer { arrival, name, has_link: browser.has_link, claims: None });
                served.announce(cx, answer);
            }
            Command::Reclaim(place)
                if is_at_door && browser.has_link && served.table.known(arrival).is_none() =>
            {
                let Some(name) = served.table.roster().member(place).map(|it| it.name.clone()) else {
                    return;
                };
                let answer =
                    served.table.ask_in(Newcomer { arrival, name, has_link: true, claims: Some(place) });
                served.announce(cx, answer);
            }
            Command::Leave => {
                let is_screen = served.table.is_screen(arrival);
                if is_screen {
                    served.detach(Client::Local(user));
                }
                if is_at_door || is_screen {
                    self.served.table.withdraw(arrival);
                    cx.tell(user, Event::Ended(None));
                } else {
                    self.served.request(cx, user, Request::Leave);
                }
            }
            Command::Vanish => browser.is_open = false,
            Command::Arrive(_)
            | Command::GiveKeys(_)
            | Command::SitDown(_)
            | Command::Reclaim(_)
            | Command::BeScreen => {}
            Command::Open(..)
            | Command::Join(..)
            | Command::Resume(_)
            | Command::Forget(_)
            | Command::Switch(..)
            | Command::Withdraw
            | Command::StartAfresh
            | Command::PutAway
            | Command::GiveUp(_)
            | Command::Reconnect
            | Command::Prefer(_)
            | Command::Order(_)
            | Command::TakeOver
            | Command::Follow(_) => cx.tell(user, Event::Refused(Problem::Refused(Refusal::HostOnly))),
        }
    }

    fn greet_browser(&mut self, cx: &mut Context, id: BrowserKey, token: Option<&str>) {
        let invite = self.table().roster().invite;
        let has_link = invite.zip(token).is_some_and(|(invite, token)| invite.token.is_written(token));
        if !self.browsers.contains_key(&id) {
            self.make_room(cx, has_link);
        }
        let (user, arrival, served) = (User::Browser(id), Arrival::Browser(id), &mut self.served);
        let member = served.table.known(arrival).and_then(|id| served.table.roster().member(id));
        let is_screen = served.table.is_screen(arrival);
        let (is_known, is_expected) =
            (member.is_some() || is_screen, member.is_some_and(|member| !member.has_left()));
        if served.table.was_removed(arrival) {
            return cx.tell(user, Event::Ended(Some(Problem::Removed)));
        } else if self.browsers.len() >= BROWSERS
            && !is_known
            && !served.table.is_asking(id)
            && !self.browsers.contains_key(&id)
        {
            return cx.tell(user, Event::Ended(Some(Problem::Busy)));
        }
        let browser = self.browsers.entry(id).or_default();
        browser.is_open = true;
        browser.has_link |= has_link;
        // A page reconnects by itself, and that must not bring back someone who left.
        if is_expected {
            served.admit_browser(cx, id, Name::fixed("?"));
        } else if is_screen {
            served.attach_screen(id);
        }
    }

    /// Closed tabs go first; their requests stay with the table. For a newcomer with the link, open ones without it go too.
    fn make_room(&mut self, cx: &mut Context, has_link: bool) {
        let served = &mut self.served;
        if self.browsers.len() >= BROWSERS {
            self.browsers
                .retain(|&id, browser| browser.is_open || served.player(User::Browser(id)).is_some());
        }
        while has_link && self.browsers.len() >= BROWSERS {
            let mut browsers = self.browsers.iter();
            let stranger = browsers
                .find(|&(&id, browser)| !browser.has_link && served.player(User::Browser(id)).is_none());
            let Some((&id, _)) = stranger else { return };
            self.browsers.remove(&id);
            served.table.withdraw(Arrival::Browser(id));
            cx.tell(User::Browser(id), Event::Ended(Some(Problem::Busy)));
        }
    }

    /// One that has gone to sleep is remembered until its room is needed.
    pub(super) fn tend_browsers(&mut self) {
        self.served.put_to_sleep(|id| self.browsers.get(&id).is_some_and(|browser| browser.is_open));
    }

    /// The table has closed.
    pub fn dismiss_browsers(&mut self, cx: &mut Context, former_tables: &mut FormerTables) {
        let roster = self.table().roster();
        if !self.browsers.is_empty() || !roster.browsers.is_empty() {
            former_tables.keep_serving(cx, roster.table, None);
        }
        for id in std::mem::take(&mut self.browsers).into_keys() {
            cx.tell(User::Browser(id), Event::Ended(Some(Problem::Closed)));
        }
    }
}
