//! The course of an evening: each game has a storm and then a calm, and at last the table closes.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::people::{Gadget, Mood, Person, Who};
use crate::app::tests::room::{Id, Room};
use crate::app::tests::tab::TabId;
use crate::app::tests::table::NAMES;
use crate::rules::{MAX_PLAYERS, MIN_PLAYERS, Rules};
use crate::wire::Situation;
use crate::{Action, Decks, FaceKind, Page};

pub struct Evening {
    pub room: Room,
    pub code: String,
    pub people: Vec<Person>,
    /// A table screen.
    pub screen: Option<TabId>,
    /// The network is whole, so whoever is away is not about to return.
    pub is_calm: bool,
}

impl Evening {
    pub fn begin(seed: u64) -> Self {
        let mut room = Room::new(seed);
        let count = *[2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8, 9, 10].choose(&mut room.rng).unwrap();
        let browsers = if room.rng.random_ratio(1, 3) { room.rng.random_range(0..count - 1) } else { 0 };
        let bots =
            room.rng.random_range(0..3).max(MIN_PLAYERS.saturating_sub(count)).min(MAX_PLAYERS - count);
        let hold_ms = *[0, 0, 500, 4000].choose(&mut room.rng).unwrap();
        let decks =
            *[Decks::Auto, Decks::Auto, Decks::One, Decks::One, Decks::Two].choose(&mut room.rng).unwrap();
        let rules =
            Rules::every().choose(&mut room.rng).filter(|_| room.rng.random_ratio(2, 3)).unwrap_or_default();
        let (match_wins, series_games) = *[(0, 0), (2, 0), (0, 3)].choose(&mut room.rng).unwrap();
        let mut person = |(who, name): (Who, &'static str)| {
            // Drawing is slow, so only a few devices have screens.
            let face = if room.rng.random_ratio(1, 100) { FaceKind::Android } else { FaceKind::Script };
            let gadget = match who < count - browsers {
                true => Gadget::App(room.add(name, face, |config| {
                    (config.hold_ms, config.decks, config.bots) =
                        (Some(hold_ms), Some(decks), Some(bots as u8));
                    (config.rules, config.deal, config.match_wins) =
                        (Some(rules.set), Some(rules.deal), Some(match_wins));
                    config.series_games = Some(series_games);
                })),
                false => Gadget::Browser(room.add_tab()),
            };
            Person { name, gadget, mood: Mood::Playing, play: None, calls: Vec::new() }
        };
        let people = NAMES.into_iter().take(count).enumerate().map(&mut person).collect();
        room.act(0, Action::StartTable);
        room.run(400);
        let code = room.table(0).unwrap().roster().code().unwrap().digits();
        let screen = room.rng.random_ratio(1, 4).then(|| room.add_tab());
        let mut evening = Self { room, code, people, screen, is_calm: false };
        // The last may come late, during the first game.
        for who in 1..count - usize::from(count > 3 && evening.chance(3)) {
            evening.come_back(who);
            evening.mind_the_door(0);
        }
        evening.set_up_screen();
        evening.mind_the_door(0);
        evening.room.run(500);
        if evening.chance(12) {
            evening.lose_host();
        }
        evening
    }

    pub fn chance(&mut self, one_in: u32) -> bool {
        self.room.rng.random_ratio(1, one_in)
    }

    pub fn hosts(&self) -> Vec<Id> {
        (0..self.room.devices.len()).filter(|&id| self.room.table(id).is_some()).collect()
    }

    pub fn is_host(&self, who: Who) -> bool {
        self.device(who).is_some_and(|id| self.room.table(id).is_some())
    }

    fn tables(&self) -> Vec<Situation<'_>> {
        self.hosts().into_iter().map(|id| self.room.player(id).unwrap().situation()).collect()
    }

    pub fn play_game(&mut self) {
        let is_over = |table: &&Situation<'_>| table.running().is_none();
        let last_deal = self.tables().first().filter(is_over).map(|table| table.view.deal);
        self.storm(last_deal);
        self.heal();
        self.is_calm = true;
        if self.chance(4) {
            self.come_and_go();
            self.gather();
        }
        for turns in 0.. {
            let [table] = self.tables()[..] else { panic!("one table: {:?} are hosts", self.hosts()) };
            let needs_deal =
                table.open().is_none() || (Some(table.view.deal) == last_deal && table.running().is_none());
            let knows_winner =
                |who| self.player(who).and_then(|player| player.situation().open()?.winner).is_some();
            if !needs_deal && self.playing().into_iter().all(knows_winner) {
                break;
            }
            assert!(turns < 20_000, "progress: the game does not finish\n{}", self.describe());
            self.play_a_while(needs_deal);
        }
        assert!(
            self.is_at_one_table(),
            "rejoining: someone was dropped with the network whole\n{}",
            self.describe()
        );
        self.check_stories();
        self.check_records(&self.hosted_table());
        self.check_podium();
        self.room.audit.count("games");
        if self.chance(4) {
            self.deal_after_goings();
        }
        self.is_calm = false;
    }

    /// Whatever each has missed, everyone can tell the story as well as the host.
    fn check_stories(&mut self) {
        self.room.run(100);
        let host = self.room.player(self.hosts()[0]).unwrap();
        let Some(open) = host.situation().open() else { return };
        for player in self.playing().into_iter().filter_map(|who| self.player(who)) {
            let is_told =
                host.story().calls().all(|call| player.story().calls().any(|theirs| theirs == call));
            assert!(
                is_told || player.situation().open() != Some(open),
                "story: a call is missing, or is another"
            );
        }
        let name = [
            ["standard games", "standard quick games"],
            ["neighbours games", "neighbours quick games"],
            ["rounds games", "rounds quick games"],
        ][open.rules.set as usize][open.rules.deal as usize];
        self.room.audit.count(name);
    }

    fn storm(&mut self, last_deal: Option<u32>) {
        let mut hosts_lost = 0;
        for _ in 0..self.room.rng.random_range(1..40) {
            if self.chance(4) {
                self.mishap();
            }
            let at_last_call =
                self.tables().iter().any(|table| table.open().is_some_and(|open| open.is_last_call()));
            if self.chance(if at_last_call || hosts_lost == 1 { 8 } else { 90 }) {
                self.lose_host();
                hosts_lost += 1;
            }
            self.play_a_while(self.tables().iter().all(|table| Some(table.view.deal) == last_deal));
        }
        if hosts_lost > 1 {
            self.room.audit.count("host lost twice in a game");
        }
    }

    fn deal_after_goings(&mut self) {
        let gone = self.come_and_go();
        self.gather();
        for _ in 0..MAX_PLAYERS {
            self.play_a_while(true);
            if let Some(table) = self.tables().into_iter().find(|table| table.running().is_some()) {
                assert!(
                    gone.is_none_or(|gone| table.roster.seat_of(gone).is_none()),
                    "leaving: who left was dealt in"
                );
                return;
            }
        }
    }

    /// The host closes the table while some sleep. Each is told, on waking.
    pub fn end(&mut self) {
        self.gather();
        let host = self.owner(self.hosts()[0]).unwrap();
        let guests: Vec<Who> = self.playing().into_iter().filter(|&who| who != host).collect();
        for &who in &guests {
            match (self.chance(3), self.device(who)) {
                (true, Some(id)) => self.room.suspend(id),
                (true, None) => self.tab(who).unwrap().asleep = true,
                (false, _) => {}
            }
        }
        self.tend_lines();
        let ms = *[0, 5000].choose(&mut self.room.rng).unwrap();
        self.room.run(ms);
        let table = self.hosted_table();
        self.act(host, Action::Leave);
        self.room.run(5000);
        for &who in &guests {
            self.device(who).into_iter().for_each(|id| self.room.wake(id));
            self.tab(who).into_iter().for_each(|tab| tab.asleep = false);
        }
        self.room.run(5000);
        self.tend_lines();
        for who in guests {
            let is_told = match self.device(who) {
                Some(id) => self.room.is_idle(id),
                None => {
                    matches!(self.page(who).map(|screen| screen.page), Some(Page::Home { home }) if home.table_status.as_ref().is_some_and(|status| status.contains("closed")))
                }
            };
            let name = self.people[who].name;
            assert!(is_told, "way on: {name} was not told that the table has closed\n{}", self.describe());
        }
        self.check_records(&table);
    }

    /// The host dies, and so do most guests. Those who are left get a table all the same.
    pub fn end_without_a_majority(&mut self) {
        self.gather();
        let host = self.hosts()[0];
        let is_seated =
            |&who: &Who| self.player(who).is_some_and(|player| player.situation().seat().is_some());
        let apps = self.playing().into_iter().filter(is_seated).filter_map(|who| self.device(who));
        let mut guests: Vec<Id> = apps.filter(|&id| id != host).collect();
        let left = guests.split_off(guests.len().div_ceil(2));
        let others: Vec<Id> = (0..self.room.devices.len()).filter(|id| !left.contains(id)).collect();
        others.into_iter().for_each(|id| self.kill(id));
        let Some((&leader, followers)) = left.split_first() else { return };
        self.room.run(36_000);
        self.room.act(leader, Action::TakeOver);
        self.room.run(3000);
        for &id in followers {
            self.room.audit.consents.push((id, leader));
            self.room.say(id, "follow");
        }
        self.room.run(7000);
        self.room.act(leader, Action::StartAfresh);
        self.room.run(3000);
        assert!(left.iter().all(|&id| self.room.is_online(id)), "way on: no fresh deal\n{}", self.describe());
        self.room.audit.count("evenings that went on afresh");
    }
}
