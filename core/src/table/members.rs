//! Coming, going and seating.

use std::net::SocketAddr;
use std::time::Duration;

use minicbor::{Decode, Encode};

use super::{BrowserKey, Table};
use crate::limits::{REMOVED_KEYS, WATCHERS};
use crate::rules::MAX_PLAYERS;
use crate::wire::{
    DeviceKey, Farewell, Kind, Member, MemberId, Name, News, SeatedBrowser, StandIn, Status, Totals, Viewer,
};

/// What a screen calls its own reader, in each language. Nobody else may be shown so.
pub(crate) const WORDS_FOR_YOU: [&str; 4] = ["You", "Du", "Tú", "Toi"];

/// Who is at the door, proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum Arrival {
    #[n(0)]
    App(#[n(0)] DeviceKey),
    #[n(1)]
    Browser(#[n(0)] BrowserKey),
}

impl Arrival {
    /// As the list of the removed has it.
    pub(super) fn key(self) -> DeviceKey {
        match self {
            Self::App(key) => key,
            Self::Browser(key) => DeviceKey(key.0),
        }
    }
}

impl Table {
    pub fn known(&self, arrival: Arrival) -> Option<MemberId> {
        match arrival {
            Arrival::App(key) => self.roster().with_key(key).map(|member| member.id),
            Arrival::Browser(id) => self.roster().browsers.member(id),
        }
    }

    pub(super) fn arrival_of(&self, id: MemberId) -> Option<Arrival> {
        let browser = self.roster().browsers.key_of(id).map(Arrival::Browser);
        browser.or(self.roster().member(id)?.key().map(Arrival::App))
    }

    /// Whose view it is sent.
    pub fn viewer(&self, arrival: Arrival) -> Option<Viewer> {
        self.known(arrival).map(Viewer::Member).or(self.is_screen(arrival).then_some(Viewer::TableScreen))
    }

    pub fn is_screen(&self, arrival: Arrival) -> bool {
        matches!(arrival, Arrival::Browser(id) if self.roster().browsers.screens.contains(&id))
    }

    pub fn was_removed(&self, arrival: Arrival) -> bool {
        self.roster().removed.contains(&arrival.key())
    }

    /// Gives a returning member its place back, or a newcomer a seat in the lobby or a place to watch.
    pub fn admit(&mut self, now: Duration, arrival: Arrival, name: Name) -> Result<MemberId, Farewell> {
        if self.was_removed(arrival) {
            return Err(Farewell::Removed);
        }
        if let Some(id) = self.known(arrival) {
            self.welcome_back(now, id);

            return Ok(id);
        }
        if let Some(absent) = self.room_for_newcomer()? {
            self.keep_scores_of(absent);
            self.forget(absent);
        }
        let member = self.add_member(name, Kind::Browser);
        if let Some(former) = self.take_former(arrival) {
            self.update_member(member, |member| member.totals = former.totals);
            self.state.roster.merge_scores(member, &former);
        }
        self.bind(member, arrival);
        Ok(member)
    }

    fn unbind(&mut self, member: MemberId) {
        self.state.roster.browsers.members.retain(|browser| browser.member != member);
    }

    /// From now on the member is whoever arrives so, and nobody else.
    pub(super) fn bind(&mut self, member: MemberId, arrival: Arrival) {
        self.unbind(member);
        let kind = match arrival {
            Arrival::App(key) => Kind::App { key, addresses: Vec::new() },
            Arrival::Browser(browser) => {
                self.state.roster.browsers.members.push(SeatedBrowser { browser, member });
                Kind::Browser
            }
        };
        self.update_member(member, |member| member.kind = kind);
    }

    /// Whether a newcomer could come in now, and which absent watcher would have to make way.
    pub(super) fn room_for_newcomer(&self) -> Result<Option<MemberId>, Farewell> {
        let (roster, in_lobby) = (self.roster(), self.state.game.is_none());
        if roster.options.locked {
            Err(Farewell::Locked)
        } else if in_lobby && roster.seats.len() >= MAX_PLAYERS {
            Err(Farewell::Full)
        } else if roster.members().count() >= MAX_PLAYERS + WATCHERS
            || (!in_lobby && roster.watchers.len() >= WATCHERS)
        {
            let promised = roster.next_players();
            let absent =
                roster.watchers.iter().rfind(|watcher| !watcher.is_here() && !promised.contains(&watcher.id));
            absent.map(|absent| Some(absent.id)).ok_or(Farewell::Full)
        } else {
            Ok(None)
        }
    }

    /// `wish`, with a number if it could be taken for anyone but `owner`.
    pub(super) fn free_name(&self, wish: Name, owner: Option<MemberId>) -> Name {
        let others = self
            .roster()
            .members()
            .filter(|member| Some(member.id) != owner)
            .map(|member| member.name.clone());
        let taken: Vec<Name> = others.chain(WORDS_FOR_YOU.map(Name::fixed)).collect();
        let mut names = std::iter::once(wish.clone()).chain((2..).map(|number| wish.numbered(number)));
        names.find(|name| !taken.iter().any(|other| other.looks_like(name))).unwrap_or(wish.clone())
    }

    /// Only between games, so that nobody changes name behind their cards.
    pub fn rename(&mut self, id: MemberId, wish: Name) {
        if !self.is_playing() {
            let name = self.free_name(wish, Some(id));
            self.update_member(id, |member| member.name = name);
        }
    }

    pub(super) fn welcome_back(&mut self, now: Duration, id: MemberId) {
        self.update_member(id, |member| {
            member.status = Status::Here;
            member.stand_in = member.stand_in.filter(|&why| why != StandIn::WhileAway);
        });
        self.reseat_lobby();
        if let Some(seat) = self.roster().seat_of(id) {
            self.give_time_owed(now, seat);
        }
    }

    pub fn mark_absent(&mut self, id: MemberId) {
        self.update_member(id, Member::go_away);
        let roster = self.roster();
        if roster.seats.iter().all(|member| !member.is_here() || member.is_bot() || member.id == roster.host)
        {
            // More likely the host is cut off than everyone else.
            self.pacing.owe_everyone();
        }
    }

    pub fn set_addresses(&mut self, id: MemberId, now_at: Vec<SocketAddr>) {
        self.update_member(id, |member| {
            if let Kind::App { addresses, .. } = &mut member.kind {
                *addresses = now_at;
            }
        });
    }

    pub(super) fn new_member_id(&mut self) -> MemberId {
        let id = self.roster().next_member;
        self.state.roster.next_member = MemberId(id.0.saturating_add(1));
        id
    }

    pub(super) fn add_member(&mut self, name: Name, kind: Kind) -> MemberId {
        let name = self.free_name(name, None);
        let id = self.new_member_id();
        let roster = &mut self.state.roster;
        let member = Member { totals: Totals::begun_in(roster.forgotten), ..Member::new(id, name, kind) };
        if self.state.game.is_none() { &mut roster.seats } else { &mut roster.watchers }.push(member);
        self.tell_apart();
        id
    }

    pub(super) fn update_member(&mut self, id: MemberId, change: impl FnOnce(&mut Member)) {
        if let Some(member) = self.state.roster.members_mut().find(|member| member.id == id) {
            change(member);
        }
    }

    /// A seat in a game stays until the game goes, since it holds cards. A bot plays them.
    pub fn let_go(&mut self, now: Duration, id: MemberId) {
        if id == self.roster().host || self.roster().member(id).is_none_or(Member::has_left) {
            return;
        }
        if self.state.game.is_none() || self.roster().seat_of(id).is_none() {
            self.keep_scores_of(id);
            self.forget(id);
            return self.reseat_lobby();
        }
        self.update_member(id, |member| member.status = Status::Left);
        if self.is_playing() {
            self.set_stand_in(now, id, Some(StandIn::WhileAway));
            self.tell(News::Left(id));
        }
    }

    pub(super) fn remove(&mut self, now: Duration, id: MemberId) {
        if let Some(arrival) = self.arrival_of(id) {
            let removed = &mut self.state.roster.removed;
            removed.push(arrival.key());
            removed.drain(..removed.len().saturating_sub(REMOVED_KEYS));
        }
        self.let_go(now, id);
    }

    fn forget(&mut self, id: MemberId) {
        self.state.roster.seats.retain(|member| member.id != id);
        self.state.roster.watchers.retain(|member| member.id != id);
        self.unbind(id);
    }

    /// From now on an absent member's place, with its hand and scores, is theirs. One that they had is merged into it.
    pub(super) fn give_place(&mut self, now: Duration, place: MemberId, to: Arrival) {
        let earlier = self.known(to).and_then(|id| self.roster().member(id)).cloned();
        if let Some(earlier) = &earlier {
            self.vacate(now, earlier);
        }
        let own = earlier.clone().or_else(|| self.take_former(to));
        self.keep_totals_of(place);
        self.bind(place, to);
        if let Some(own) = &own {
            self.state.roster.merge_scores(place, own);
        }
        let totals = own.map_or(Totals::begun_in(self.roster().forgotten), |own| own.totals);
        self.update_member(place, |member| {
            member.totals = totals;
            member.status = Status::Away;
            member.stand_in = member.stand_in.and(Some(StandIn::WhileAway));
        });
        if let Some(earlier) = earlier {
            self.set_addresses(place, earlier.addresses().to_vec());
            if earlier.is_here() {
                self.welcome_back(now, place);
            }
        }
        self.reseat_lobby();
        self.tell(News::SeatMoved(place));
    }

    /// For someone who moves to another place, with their scores. A seat in a game stays, as if its player had left.
    fn vacate(&mut self, now: Duration, member: &Member) {
        if self.state.game.is_none() || self.roster().seat_of(member.id).is_none() {
            return self.forget(member.id);
        }
        self.unbind(member.id);
        self.update_member(member.id, |seat| {
            *seat =
                Member { creature: seat.creature, ..Member::new(seat.id, seat.name.clone(), Kind::Browser) };
        });
        self.let_go(now, member.id);
    }

    pub(super) fn reseat_lobby(&mut self) {
        if self.state.game.is_none() {
            self.reseat();
        }
    }

    /// Between games: those who left go, those who sit out watch, and those who waited sit down.
    pub(super) fn reseat(&mut self) {
        let before = self.roster().clone();
        for leaver in before.members().filter(|member| member.has_left()) {
            self.keep_scores_of(leaver.id);
        }
        let players = before.next_players();
        let roster = &mut self.state.roster;
        roster.seats = players.iter().filter_map(|&id| before.member(id)).cloned().collect();
        let watches =
            |member: &&Member| !players.contains(&member.id) && !member.has_left() && !member.is_bot();
        roster.watchers = before.members().filter(watches).cloned().collect();
        for member in roster.members_mut().filter(|member| member.is_here()) {
            member.stand_in = None;
        }
        let members = Vec::from_iter(roster.members().map(|member| member.id));
        roster.browsers.members.retain(|browser| members.contains(&browser.member));
        self.tell_apart();
    }
}
