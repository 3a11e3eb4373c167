//! The people of an evening, each with an app or a browser.

use rand::RngExt;

use super::Evening;
use crate::app::Input;
use crate::app::tests::room::Id;
use crate::app::tests::tab::{Tab, TabId};
use crate::seat::Player;
use crate::session::User;
use crate::{Action, Screen};

/// An index into `Evening::people`.
pub type Who = usize;

pub struct Person {
    pub name: &'static str,
    pub gadget: Gadget,
    pub mood: Mood,
    /// The latest play that was tapped, and the claims that were called, until each is answered.
    pub play: Option<crate::wire::ClaimId>,
    pub calls: Vec<crate::wire::ClaimId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Playing,
    /// Until they choose to come back.
    Left,
    /// For the rest of this game.
    Lost,
    Removed,
}

#[derive(Clone, Copy)]
pub enum Gadget {
    App(Id),
    Browser(TabId),
}

impl Evening {
    pub fn everyone(&self) -> std::ops::Range<Who> {
        0..self.people.len()
    }

    pub fn playing(&self) -> Vec<Who> {
        self.everyone().filter(|&who| self.people[who].mood == Mood::Playing).collect()
    }

    pub fn device(&self, who: Who) -> Option<Id> {
        if let Gadget::App(id) = self.people[who].gadget { Some(id) } else { None }
    }

    pub fn owner(&self, id: Id) -> Option<Who> {
        self.everyone().find(|&who| self.device(who) == Some(id))
    }

    pub fn tab_of(&self, who: Who) -> Option<TabId> {
        if let Gadget::Browser(tab) = self.people[who].gadget { Some(tab) } else { None }
    }

    pub fn tab(&mut self, who: Who) -> Option<&mut Tab> {
        self.tab_of(who).map(|tab| &mut self.room.tabs[tab])
    }

    /// The device that runs this person's player, if they can use it now.
    fn place(&self, who: Who) -> Option<(Id, User)> {
        let (id, user) = match self.people[who].gadget {
            Gadget::App(id) => (id, User::Own),
            Gadget::Browser(tab) => (self.room.host_of(tab)?, User::Browser(self.room.tabs[tab].key())),
        };
        self.room.devices[id].is_running().then_some((id, user))
    }

    pub fn player(&self, who: Who) -> Option<&Player> {
        let (id, user) = self.place(who)?;
        self.room.devices[id].app.as_ref()?.session.player(user)
    }

    pub fn act(&mut self, who: Who, action: Action) {
        if let Some((id, input)) = self.input(who, action) {
            self.room.input(id, input);
        }
    }

    fn input(&self, who: Who, action: Action) -> Option<(Id, Input)> {
        Some(match self.place(who)? {
            (id, User::Own) => (id, Input::Action(action)),
            (id, User::Browser(browser)) => (id, Input::BrowserAction { browser, action }),
        })
    }

    /// Impatient thumbs tap twice, at once or a moment later.
    pub fn tap(&mut self, who: Who, action: Action) {
        if let Some((id, input)) = self.input(who, action.clone()).filter(|_| self.chance(8)) {
            let delay = std::time::Duration::from_millis(self.room.rng.random_range(0..400));
            self.room.later(delay, id, input);
        }
        self.act(who, action);
    }

    /// What a browser shows.
    pub fn page(&mut self, who: Who) -> Option<Screen> {
        self.room.look_at(self.tab_of(who)?).cloned()
    }

    pub fn hang_up(&mut self, who: Who) {
        self.tab_of(who).into_iter().for_each(|tab| self.room.hang_up(tab));
    }

    /// Each page keeps a line to its host whenever it can.
    pub fn tend_lines(&mut self) {
        (0..self.room.tabs.len()).for_each(|tab| self.room.tend_tab(tab));
    }

    /// Does what a person would to be at the table again.
    pub fn come_back(&mut self, who: Who) {
        if self.people[who].mood == Mood::Removed {
            return;
        }
        self.people[who].mood = Mood::Playing;
        let Some(id) = self.device(who) else { return self.come_back_in_browser(who) };
        self.room.audit.ledger.leavers.remove(&self.room.devices[id].key);
        self.room.wake(id);
        if self.room.devices[id].app.is_none() {
            self.room.resume(id);
        }
        if self.room.is_idle(id) && self.chance(2) {
            self.room.act(id, Action::Resume);
        }
        if self.room.is_idle(id) {
            self.room.act(id, Action::Join { text: self.code.clone() });
        }
    }
}
