//! What happens to phones and networks.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Evening;
use super::people::{Mood, Who};
use crate::app::tests::room::Id;
use crate::{Action, Page};

impl Evening {
    fn anyone(&mut self) -> Who {
        let hosts = self.hosts();
        let host = hosts.choose(&mut self.room.rng).copied().filter(|_| self.chance(3));
        host.and_then(|id| self.owner(id)).unwrap_or_else(|| self.room.rng.random_range(0..self.people.len()))
    }

    pub fn mishap(&mut self) {
        let (who, kind) = (self.anyone(), self.room.rng.random_range(0..18));
        let (island, device) = (self.room.rng.random_range(0..3), self.device(who));
        let room = &mut self.room;
        match (kind, device) {
            (0 | 1, Some(id)) => room.cut_off(id),
            (0..=3, None) => self.hang_up(who),
            (2, Some(id)) => self.kill(id),
            (3, Some(id)) => {
                room.cut_power(id);
                self.forget_requests(who);
            }
            (4, Some(id)) => room.suspend(id),
            (4 | 5, None) => self.tab(who).unwrap().asleep = true,
            (5, Some(id)) => room.change_address(id),
            (6 | 7, Some(id)) => room.move_to_island(id, island),
            (6 | 7, None) => self.tab(who).unwrap().island = island,
            (8, Some(id)) if room.rng.random_ratio(1, 3) => room.devices[id].page_port_taken = true,
            (8, Some(id)) => room.devices[id].port_taken = true,
            (8, None) => self.reload(who),
            (9, _) => {
                room.net.delay_ms = *[(1, 1), (1, 60), (20, 700)].choose(&mut room.rng).unwrap();
                room.net.stall_ms = *[0, 5, 200].choose(&mut room.rng).unwrap();
            }
            (10, _) => {
                room.net.no_multicast ^= true;
                room.update_discovery();
            }
            (11, _) => self.leave_a_game(who),
            (12, _) => self.hand_over_in_a_storm(),
            (13, Some(id)) if room.rng.random_ratio(1, 4) => self.stray(id),
            _ => self.come_back(who),
        }
        self.tend_lines();
    }

    pub fn kill(&mut self, id: Id) {
        self.room.kill(id);
        self.owner(id).into_iter().for_each(|who| self.forget_requests(who));
    }

    fn leave_a_game(&mut self, who: Who) {
        let situation = self.player(who).map(|player| player.situation());
        if situation.is_some_and(|it| it.running().and(it.seat()).is_some()) && !self.is_host(who) {
            self.leave(who);
        }
    }

    fn hand_over_in_a_storm(&mut self) {
        let hosts = self.hosts();
        let Some(&host) =
            hosts.choose(&mut self.room.rng).filter(|&&host| self.room.devices[host].is_running())
        else {
            return;
        };
        let heir = self.hand_over(host);
        if let Some(victim) =
            [Some(host), heir].choose(&mut self.room.rng).copied().flatten().filter(|_| self.chance(2))
        {
            let ms = self.room.rng.random_range(0..3);
            self.room.run(ms);
            self.kill(victim);
            self.room.audit.count("death during a handover");
        }
    }

    /// To any seat, which may be refused.
    pub fn hand_over(&mut self, host: Id) -> Option<Id> {
        let seats = self.room.table(host).unwrap().roster().seats.clone();
        let heir = seats.choose(&mut self.room.rng)?;
        self.tap(self.owner(host)?, Action::HandOver { member: heir.id.0 });
        self.room.devices.iter().position(|device| Some(device.key) == heir.key())
    }

    /// One device wanders off while the others play on, and its player takes the host for lost.
    fn stray(&mut self, id: Id) {
        self.room.move_to_island(id, 8);
        let end = self.room.now + std::time::Duration::from_secs(33);
        while self.room.now < end {
            self.play_a_while(false);
        }
        (0..4).for_each(|_| self.consider_succession(id));
    }

    /// The host dies or is cut off for long enough that the others go on without it.
    pub fn lose_host(&mut self) {
        for host in self.hosts() {
            if self.chance(3) { self.room.move_to_island(host, 9) } else { self.kill(host) }
        }
        self.tend_lines();
        self.room.run(33_000);
        if self.chance(4) {
            self.check_ways_on();
        }
        for _ in 0..8 {
            (0..self.room.devices.len()).for_each(|id| self.consider_succession(id));
            self.tend_lines();
            for who in self.everyone() {
                if self.chance(2) {
                    self.consider_offer(who);
                }
            }
            if self.chance(6) {
                self.mishap();
            }
            let ms = self.room.rng.random_range(0..2000);
            self.room.run(ms);
        }
    }

    pub fn consider_succession(&mut self, id: Id) {
        let is_willing =
            |&who: &Who| self.room.devices[id].is_running() && self.people[who].mood == Mood::Playing;
        let Some(who) = self.owner(id).filter(is_willing) else { return };
        let takeover = self.room.app(id).session.overview().takeover;
        if let Some(member) = takeover.offer.filter(|_| !self.chance(5)) {
            let key = self.room.player(id).unwrap().situation().roster.member(member).unwrap().key();
            let leader = self.room.devices.iter().position(|device| Some(device.key) == key).unwrap();
            self.room.audit.consents.push((id, leader));
            self.tap(who, Action::Follow { member: member.0 });
        } else if takeover.may_offer && self.chance(3) {
            self.tap(who, Action::TakeOver);
        } else if takeover.lacks_key && takeover.may_start_afresh && self.chance(3) {
            self.room.act(id, Action::StartAfresh);
        } else if takeover.may_withdraw() && self.chance(12) {
            self.room.audit.count("offers and votes withdrawn");
            self.tap(who, Action::Withdraw);
        }
    }

    /// Whoever has waited for the host for half a minute has a button on the page that ends the wait.
    pub fn check_ways_on(&mut self) {
        let patience = crate::limits::SILENCE_UNTIL_TAKEOVER;
        for id in 0..self.room.devices.len() {
            let since = self.room.player(id).and_then(|player| player.offline_since());
            if self.room.devices[id].is_running()
                && since.is_some_and(|since| self.room.now >= since + patience)
            {
                let controls = match self.room.screen(id).page {
                    Page::Playing { table } => table.stage.controls,
                    Page::Lobby { lobby } => lobby.controls,
                    Page::Outcome { result } => result.controls,
                    // It goes by itself, five seconds after it is first drawn.
                    Page::ShownLie { .. } => continue,
                    page => panic!("{page:?}"),
                };
                assert!(
                    controls.iter().any(|control| control.id == "go-home"),
                    "way on: a device can only wait"
                );
            }
        }
    }
}
