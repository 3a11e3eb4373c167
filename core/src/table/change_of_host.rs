//! The table under a new host.

use std::time::Duration;

use rand::Rng;

use super::{Arrival, Table, TableState};
use crate::referee::Order;
use crate::wire::{Ballot, Certificate, DeviceKey, MemberId, News, Roster};

impl TableState {
    /// `None` if the last certificate names nobody here.
    fn pass_to(mut self, certificates: Vec<Certificate>) -> Option<Self> {
        self.roster.host = self.roster.with_key(certificates.last()?.to)?.id;
        self.retire_copy_key(certificates.last()?.from);
        self.roster.certificates = certificates;
        self.roster.invite.as_mut()?.page_port = None;
        Some(self)
    }
}

impl Table {
    /// The whole table, for the heir that `certificates` names.
    pub fn handed_over(&self, certificates: Vec<Certificate>) -> Option<TableState> {
        self.state.clone().pass_to(certificates)
    }

    pub fn inherit(now: Duration, state: TableState, rng: &mut impl Rng) -> Self {
        let mut table = Self::resume(now, state, rng);
        table.tell(News::NewHost);
        table
    }

    /// Stays host, in a term above that of a takeover which does not stand.
    pub fn overrule(&mut self, now: Duration, certificates: Vec<Certificate>, overruled: DeviceKey) {
        self.state.retire_copy_key(overruled);
        self.state.roster.certificates = certificates;
        self.state.begin_epoch(&mut self.key_rng);
        self.interrupt(now);
        self.tell(News::Reunited);
    }

    /// Goes on from the table in the newest ballot. If its copy was not `opened`, only the roster is left,
    /// and a game that was being played is dealt anew.
    pub fn take_over(
        now: Duration,
        certificates: Vec<Certificate>,
        newest: &Ballot,
        opened: Option<TableState>,
        rng: &mut impl Rng,
    ) -> Option<Self> {
        let news = if opened.is_none() && newest.is_playing { News::GameLost } else { News::NewHost };
        let lobby = || TableState { deal: newest.deal, ..TableState::new(newest.roster.clone()) };
        let mut state = opened.unwrap_or_else(lobby).pass_to(certificates)?;
        state.stamp = newest.stamp;
        state.roster.players = None;
        let takeover = state.roster.certificates.last_mut()?;
        takeover.since = Some(newest.stamp);
        let leavers: Vec<_> =
            takeover.departed.iter().filter_map(|word| newest.roster.with_key(word.voter)).collect();
        let mut table = Self::resume(now, state, rng);
        for leaver in leavers {
            table.let_go(now, leaver.id);
        }
        if news == News::GameLost {
            // With too few players it stays in the lobby.
            let _ = table.order(now, Order::Start);
        }
        table.tell(news);
        Some(table)
    }

    /// Keeps places at a new table, with their names and wins, for the bots, these devices and these browser guests
    /// of an old one. Its table screens come along too.
    pub fn carry_over(&mut self, old: &Roster, devices: &[DeviceKey], in_browsers: &[MemberId]) {
        self.state.roster.browsers.screens = old.browsers.screens.clone();
        let (host, own_key) = (self.roster().host, self.roster().host_info().map(|record| record.host));
        self.state.roster.series_played = old.series_played;
        for member in old.seats.iter().filter(|member| {
            member.is_bot()
                || in_browsers.contains(&member.id)
                || member.key().is_some_and(|key| devices.contains(&key))
        }) {
            let id = if member.key() == own_key {
                host
            } else {
                self.add_member(member.name.clone(), member.kind.clone())
            };
            self.update_member(id, |new| {
                new.wins = member.wins;
                new.points = member.points;
                new.series_points = member.series_points;
                new.deeds = member.deeds;
                new.creature = member.creature;
                new.chose_creature = member.chose_creature;
            });
            if let Some(browser) = old.browsers.key_of(member.id) {
                self.bind(id, Arrival::Browser(browser));
            }
            if id != host && !member.is_bot() {
                self.mark_absent(id);
            }
        }
    }
}
