//! People in browsers, and the table screen. They scan a code again only if their page can know no way to the table.

use super::Evening;
use super::people::{Mood, Who};
use crate::Action;
use crate::app::tests::room::Id;
use crate::app::tests::tab::TabId;

impl Evening {
    fn scan_again(&mut self, tab: TabId) {
        let is_near = |&id: &Id| {
            self.room.devices[id].is_running() && self.room.devices[id].island == self.room.tabs[tab].island
        };
        if let Some(host) = self.hosts().into_iter().find(is_near) {
            self.room.scan(tab, host);
        }
    }

    fn wake_tab(&mut self, tab: TabId) {
        self.room.tabs[tab].asleep = false;
        if self.room.tabs[tab].origin.is_none() || self.room.tabs[tab].has_ended {
            self.scan_again(tab);
        }
        self.room.tend_tab(tab);
    }

    pub fn come_back_in_browser(&mut self, who: Who) {
        let Some(tab) = self.tab_of(who) else { return };
        self.wake_tab(tab);
        self.consider_offer(who);
        let visitor = (self.room.host_of(tab)).and_then(|host| {
            self.room.devices[host].app.as_ref()?.session.visitor(self.room.tabs[tab].key())
        });
        let Some(visitor) = visitor.filter(|_| self.player(who).is_none()) else { return };
        let place =
            visitor.places.iter().find(|(_, name)| name == self.people[who].name && !visitor.has_place);
        if let Some(&(member, _)) = place {
            self.room.audit.count("seats offered to a new page");
            self.act(who, Action::AskForSeat { member: member.0 });
        } else {
            self.act(who, Action::SetName { name: self.people[who].name.to_owned() });
            self.act(who, Action::PlayHere);
        }
    }

    pub fn set_up_screen(&mut self) {
        let Some(tab) = self.screen else { return };
        self.wake_tab(tab);
        assert_eq!(self.room.tabs[tab].candidate(), None, "following: a table screen asks for a tap");
        if self.room.player_in(tab).is_none() {
            self.room.press(tab, Action::BeScreen);
        }
    }

    pub fn consider_offer(&mut self, who: Who) {
        let Some(tab) = self.tab_of(who).filter(|_| self.people[who].mood == Mood::Playing) else { return };
        let Some(candidate) = self.room.tabs[tab].candidate() else { return };
        let has_had_takeover = self.room.audit.tally.keys().any(|what| what.starts_with("takeover"));
        assert!(
            self.room.table(candidate).is_none()
                || has_had_takeover
                || self.room.tabs[tab].acquaintances.is_empty(),
            "following: a browser asks for a tap, though no host was ever lost"
        );
        self.room.audit.count("offers accepted in browsers");
        self.room.accept_offer(tab);
    }

    /// A page that knew an app, which is still where it was, must find the table without help.
    pub fn help_stranded_tabs(&mut self) {
        let [host] = self.hosts()[..] else { return };
        let tabs = self.playing().into_iter().filter_map(|who| self.tab_of(who)).chain(self.screen);
        for tab in Vec::from_iter(tabs) {
            let is_still_there = |&(id, page): &(Id, _)| {
                self.room.devices[id].page_address() == Some(page)
                    && self.room.player(id).is_some_and(|player| player.is_online())
            };
            let has_way = self.room.tabs[tab].acquaintances.iter().any(is_still_there);
            if self.room.host_of(tab) != Some(host) && !has_way {
                self.room.audit.count("codes scanned again");
                self.scan_again(tab);
            }
        }
    }

    pub fn reload(&mut self, who: Who) {
        if let Some((tab, origin)) = self.tab_of(who).and_then(|tab| Some((tab, self.room.tabs[tab].origin?)))
        {
            self.room.load(tab, origin);
            self.forget_requests(who);
        }
    }
}
