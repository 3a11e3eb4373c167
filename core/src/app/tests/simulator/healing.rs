//! The network becomes whole, and everyone must find their way to one table.

use super::Evening;
use super::people::{Mood, Who};
use crate::Action;
use crate::app::tests::room::Id;
use crate::wire::Vote;

/// With the network whole, everyone is back at one table within this time.
const HEALING_MS: u64 = 20_000;
/// Until then, nobody in a browser thinks of scanning the code again.
const FOLLOWING_MS: u64 = 8000;
const LAST_RESORT_MS: u64 = 120_000;

impl Evening {
    pub fn is_at_one_table(&self) -> bool {
        let [host] = self.hosts()[..] else { return false };
        let own = self.room.player(host).unwrap().situation();
        let is_shown = |tab| self.room.host_of(tab) == Some(host) && self.room.player_in(tab).is_some();
        self.screen.is_none_or(is_shown)
            && self.playing().into_iter().all(|who| {
                self.player(who).is_some_and(|player| {
                    let theirs = player.situation();
                    let is_here =
                        own.roster.member(theirs.me().unwrap().id).is_some_and(|member| member.is_here());
                    is_here && player.is_online() && theirs.roster.host == own.roster.host
                })
            })
    }

    pub fn heal(&mut self) {
        (self.room.net.delay_ms, self.room.net.no_multicast) = ((1, 5), false);
        self.room.net.stall_ms = self.room.net.stall_ms.min(5);
        (0..self.room.devices.len()).for_each(|id| self.room.move_to_island(id, 0));
        for who in self.everyone() {
            self.tab(who).into_iter().for_each(|tab| tab.island = 0);
            // A join by code cannot work while the table has no host, but a saved seat can.
            if self.device(who).is_some()
                && self.player(who).is_none()
                && self.people[who].mood != Mood::Removed
            {
                self.act(who, Action::Leave);
                self.act(who, Action::Resume);
            }
        }
        let may_stay_lost = self.chance(2);
        for who in self.everyone() {
            let is_lost = may_stay_lost && self.device(who).is_some_and(|id| self.is_dead_and_deposed(id));
            if self.people[who].mood != Mood::Removed {
                self.people[who].mood = if is_lost { Mood::Lost } else { Mood::Playing };
            }
        }
        self.gather();
    }

    fn is_dead_and_deposed(&self, id: Id) -> bool {
        let has_replaced_it = |&host: &Id| {
            let last = self.room.table(host).unwrap().roster().certificates.last();
            last.is_some_and(|last| last.from == self.room.devices[id].key && last.votes.len() > 1)
        };
        self.room.devices[id].app.is_none() && self.hosts().iter().any(has_replaced_it)
    }

    pub fn gather(&mut self) {
        for elapsed in (0..).step_by(1000) {
            self.playing().into_iter().for_each(|who| self.come_back(who));
            self.set_up_screen();
            self.everyone().for_each(|who| self.mind_the_door(who));
            self.room.run(1000);
            self.tend_lines();
            if elapsed >= FOLLOWING_MS {
                self.help_stranded_tabs();
            }
            if self.hosts().is_empty() {
                let lost = self.people.iter_mut().filter(|person| person.mood == Mood::Lost);
                lost.for_each(|person| person.mood = Mood::Playing);
            }
            // Links that were broken before the healing have yet to time out.
            if elapsed >= 3000 && self.is_at_one_table() {
                break;
            }
            if (HEALING_MS..LAST_RESORT_MS).contains(&elapsed) && self.try_last_resort() {
                continue;
            }
            assert!(elapsed < HEALING_MS, "healing: not everyone is back at one table\n{}", self.describe());
        }
    }

    /// Three cases need people: a table that never reached its heir; a device that was away so long that it
    /// knows none of the new host's backers; and such a device that has gone on alone.
    fn try_last_resort(&mut self) -> bool {
        if let [one, other] = self.hosts()[..] {
            let roster = |id| self.room.table(id).unwrap().roster();
            let is_lone_stranger = |lone: Id, real: Id| {
                let knows = |vote: &Vote| roster(lone).with_key(vote.voter).is_some();
                roster(lone).members().filter(|member| member.is_here() && member.key().is_some()).count()
                    == 1
                    && roster(real).certificates.last().is_some_and(|last| !last.votes.iter().any(knows))
            };
            let lone =
                [(one, other), (other, one)].into_iter().find(|&(lone, real)| is_lone_stranger(lone, real));
            let Some((lone, _)) = lone else { return false };
            self.room.audit.count("lone table closed by its host");
            self.room.act(lone, Action::Leave);
            return true;
        }
        let [host] = self.hosts()[..] else {
            self.room.audit.count("seconds of healing with no host");
            (0..self.room.devices.len()).for_each(|id| self.consider_succession(id));
            return self.hosts().len() < 2;
        };
        let term = |id: Id| self.room.player(id).map(|player| player.situation().view.stamp.term());
        let is_stranded = |&who: &Who| self.device(who).is_some_and(|id| term(id) < term(host));
        let stranded: Vec<Who> = self.playing().into_iter().filter(is_stranded).collect();
        for &who in stranded.iter().filter(|&&who| self.player(who).is_some()).collect::<Vec<_>>() {
            self.room.audit.count("code typed again");
            self.leave(who);
            self.people[who].mood = Mood::Playing;
            self.act(who, Action::Join { text: self.code.clone() });
        }
        !stranded.is_empty()
    }

    pub fn describe(&self) -> String {
        let line = |who: Who| {
            let seen = self.player(who).map(|player| {
                let situation = player.situation();
                (player.is_online(), situation.view.stamp, situation.view.viewer, situation.roster.host.0)
            });
            let (person, key) = (&self.people[who], self.device(who).map(|id| self.room.devices[id].key));
            format!(
                "{} {key:?}, {:?}: hosting {}, sees {seen:?}",
                person.name,
                person.mood,
                self.is_host(who)
            )
        };
        let tables = self.hosts().into_iter().map(|id| {
            let members = self.room.table(id).unwrap().roster().members();
            format!(
                "{:?}",
                Vec::from_iter(members.map(|member| (member.id.0, member.name.as_str(), member.status)))
            )
        });
        self.everyone().map(line).chain(tables).collect::<Vec<_>>().join("\n")
    }
}
