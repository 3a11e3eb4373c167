//! People who leave, sit out, are removed or change their gadget, with the network whole.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Evening;
use super::people::{Gadget, Mood, Who};
use crate::wire::{MemberId, Status};
use crate::{Action, FaceKind};

/// Long enough for a goodbye to arrive, and for silence to be noticed.
const SETTLING_MS: u64 = 3500;

impl Evening {
    pub fn leave(&mut self, who: Who) {
        self.act(who, Action::Leave);
        self.people[who].mood = Mood::Left;
        self.forget_requests(who);
        self.room.audit.ledger.leavers.extend(self.device(who).map(|id| self.room.devices[id].key));
    }

    /// Gives the member who must not be dealt in from now on.
    pub fn come_and_go(&mut self) -> Option<MemberId> {
        let (who, host) = (*self.playing().choose(&mut self.room.rng)?, self.hosts()[0]);
        let (me, owner) = (self.player(who)?.situation().me()?.clone(), self.owner(host)?);
        let apps = self.playing().into_iter().filter_map(|who| self.device(who)).count();
        match self.room.rng.random_range(0..7) {
            _ if who == owner => {
                self.hand_over(host);
                if self.is_host(who) {
                    return None;
                }
                self.leave(who);
                self.room.audit.count("hosts who handed over and left");
            }
            0 | 1 => {
                self.leave(who);
                self.room.audit.count("guests who left");
            }
            2 if apps > 2 || self.device(who).is_none() => {
                [Action::AskToRemove { member: me.id.0 }, Action::Confirm]
                    .into_iter()
                    .for_each(|action| self.act(owner, action));
                self.people[who].mood = Mood::Removed;
                self.room.audit.count("guests removed");
            }
            3 | 4 => {
                self.act(who, Action::SitOut { on: !me.sits_out });
                self.room.run(SETTLING_MS);
                return None;
            }
            _ => {
                self.change_gadget(who, apps > 2);
                return None;
            }
        }
        // A page reconnects or is reloaded by itself, which is no wish to come back.
        self.hang_up(who);
        self.tend_lines();
        self.room.run(SETTLING_MS);
        self.tend_lines();
        let [host] = self.hosts()[..] else { panic!("one table: {:?} are hosts", self.hosts()) };
        let status = self.room.table(host).unwrap().roster().member(me.id).map(|member| member.status);
        assert!(matches!(status, None | Some(Status::Left)), "leaving: who left is {status:?}");
        Some(me.id)
    }

    fn change_gadget(&mut self, who: Who, may_lose_an_app: bool) {
        let member = self.player(who).map(|player| player.situation().me().unwrap().id);
        self.hang_up(who);
        self.tab(who).into_iter().for_each(|tab| tab.has_ended = true);
        self.device(who).into_iter().for_each(|id| self.kill(id));
        self.room.run(SETTLING_MS);
        if let Some(member) = member.filter(|_| self.chance(3)) {
            let owner = self.owner(self.hosts()[0]).unwrap();
            self.act(owner, Action::FreeSeat { member: member.0 });
            self.room.audit.count("places freed");
        }
        self.people[who].gadget = match self.device(who) {
            Some(_) if may_lose_an_app && self.chance(2) => Gadget::Browser(self.room.add_tab()),
            _ => Gadget::App(self.room.add(self.people[who].name, FaceKind::Script, |_| {})),
        };
        self.forget_requests(who);
        self.room.audit.count("gadgets changed");
    }
}
