//! The table under a new host.

use std::time::Duration;

use rand::Rng;

use super::{Table, TableState};
use crate::rules::{Account, Game};
use crate::wire::{Ballot, Certificate, DeviceKey, News, Roster};

impl TableState {
    /// `None` if the last certificate names nobody here.
    fn pass_to(mut self, certificates: Vec<Certificate>) -> Option<Self> {
        self.roster.host = self.roster.with_key(certificates.last()?.to)?.id;
        self.roster.certificates = certificates;
        self.roster.invite.as_mut()?.page_port = None;
        Some(self)
    }
}

/// Whether no takeover lies between two rosters. One may have redealt what a view from before it shows.
fn has_same_cards(earlier: &Roster, later: &Roster) -> bool {
    let last_takeover = |roster: &Roster| {
        roster.certificates.iter().rfind(|certificate| !certificate.is_handover()).map(|it| (it.term, it.to))
    };
    last_takeover(earlier) == last_takeover(later)
}

impl Table {
    /// The whole table, for the heir that `certificates` names.
    pub fn handed_over(&self, certificates: Vec<Certificate>) -> Option<TableState> {
        self.state.clone().pass_to(certificates)
    }

    pub fn inherit(now: Duration, state: TableState, rng: &mut impl Rng) -> Self {
        let mut table = Self::resume(now, state, rng);
        table.tell(News::NewHost { redealt: Vec::new(), claim_taken_back: false });
        table
    }

    /// Stays host, in a term above that of a takeover which does not stand.
    pub fn overrule(&mut self, now: Duration, certificates: Vec<Certificate>) {
        self.state.roster.certificates = certificates;
        self.state.begin_epoch();
        self.interrupt(now);
        self.tell(News::Reunited);
    }

    /// Rebuilds the table from the newest view and each follower's own cards. If those do not add up,
    /// it opens in the lobby with the same seats and tally.
    pub fn take_over(
        now: Duration,
        certificates: Vec<Certificate>,
        ballots: &[&Ballot],
        rng: &mut impl Rng,
    ) -> Option<Self> {
        let Ballot { roster, view, .. } = ballots.iter().max_by_key(|ballot| ballot.view.stamp)?;
        let mut state = TableState::new(roster.clone()).pass_to(certificates)?;
        state.stamp = view.stamp;
        state.deal = view.deal;
        state.claim_id = view.claim_id;
        state.roster.players = None;
        state.won_by_bot = view.awards.is_some_and(|awards| awards.by_bot);
        let takeover = state.roster.certificates.last_mut()?;
        takeover.since = Some(view.stamp);
        let leavers: Vec<_> =
            takeover.departed.iter().filter_map(|word| roster.with_key(word.voter)).collect();

        let same_game = || {
            ballots
                .iter()
                .filter(|theirs| theirs.view.deal == view.deal && has_same_cards(&theirs.roster, roster))
        };
        let accounts: Vec<Account> = same_game()
            .filter_map(|theirs| {
                let account = Account { view: theirs.view.game.clone()?, unanswered: theirs.unanswered };
                let seat = roster.with_key(theirs.vote.voter).and_then(|member| roster.seat_of(member.id));
                (account.view.seat == seat).then_some(account)
            })
            .collect();
        let news = match view.game.as_ref().map(|game| Game::rebuild(game.open.clone(), &accounts, rng)) {
            None => News::NewHost { redealt: Vec::new(), claim_taken_back: false },
            Some(None) => News::AccountsDisagreed,
            Some(Some(mut rebuilt)) => {
                for theirs in same_game() {
                    state.story.merge(&theirs.story, rebuilt.game.open());
                    let seat = theirs.view.game.as_ref().and_then(|game| game.seat);
                    let lie = theirs.view.highlights.as_ref().and_then(|highlights| highlights.own_lie);
                    if let Some((seat, lie)) = seat.zip(lie) {
                        rebuilt.game.note_lie(seat, lie);
                    }
                }
                rebuilt.recall(&state.story);
                let in_play = rebuilt.game.open().winner.is_none();
                let redealt =
                    rebuilt.redealt.iter().filter(|_| in_play).map(|seat| roster.seats[seat].id).collect();
                state.game = Some(rebuilt.game);
                News::NewHost { redealt, claim_taken_back: rebuilt.claim_taken_back }
            }
        };
        let mut table = Self::resume(now, state, rng);
        for leaver in leavers {
            table.let_go(now, leaver.id);
        }
        table.tell(news);
        Some(table)
    }

    /// Keeps places at a new table, with their names and wins, for the bots and these devices of an old one.
    pub fn carry_over(&mut self, old: &Roster, devices: &[DeviceKey]) {
        let (host, own_key) = (self.roster().host, self.roster().host_info().map(|record| record.host));
        self.state.roster.series_played = old.series_played;
        for member in old
            .seats
            .iter()
            .filter(|member| member.is_bot() || member.key().is_some_and(|key| devices.contains(&key)))
        {
            let id = if member.key() == own_key {
                host
            } else {
                self.add_member(member.name.clone(), member.kind.clone())
            };
            self.update_member(id, |new| {
                new.wins = member.wins;
                new.points = member.points;
                new.series_points = member.series_points;
                new.creature = member.creature;
                new.chose_creature = member.chose_creature;
            });
            if id != host && !member.is_bot() {
                self.mark_absent(id);
            }
        }
    }
}
