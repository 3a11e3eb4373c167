//! What people do with the screen in front of them, and what they may expect of it.

use rand::seq::IndexedRandom;

use super::Evening;
use super::people::{Mood, Who};
use crate::referee::Order;
use crate::rules::{MAX_PLAYERS, MIN_PLAYERS};
use crate::seat::Player;
use crate::session::HostQuestion;
use crate::wire::{ClaimId, Member, Request};
use crate::{Action, FaceKind, Report};

impl Evening {
    pub fn play_a_while(&mut self, may_deal: bool) {
        self.tend_lines();
        self.playing().into_iter().for_each(|who| self.look(who, may_deal));
        let ms = *[3, 30, 300, 1500, 4000].choose(&mut self.room.rng).unwrap();
        self.room.run(ms);
    }

    /// One person looks at the screen, and does what it offers.
    fn look(&mut self, who: Who, may_deal: bool) {
        match self.device(who).filter(|&id| self.room.devices[id].is_running()) {
            Some(id) if self.room.devices[id].config.face != FaceKind::Script => {
                let now = self.room.now;
                self.room.app(id).take_frame(now);
                self.room.act(id, Action::Dismiss);
            }
            None if self.chance(20) => _ = self.page(who),
            _ => {}
        }
        self.check_answers(who);
        self.mind_the_door(who);
        let (doubts, suspects) = (self.chance(12 * self.people.len() as u32), self.chance(4));
        let Some(player) = self.player(who).filter(|player| player.is_online()) else { return };
        let (situation, view) = (player.situation(), player.situation().view);
        let claim = view.claim_id;
        let action = if let Some(action) = self.hosts_chore(player, may_deal, doubts) {
            action
        } else if situation.check(&Request::Pass(claim)).is_ok() && !suspects {
            Action::Pass { claim: claim.0 }
        } else if situation.check(&Request::Bull(claim)).is_ok()
            && (doubts || situation.open().unwrap().is_last_call())
        {
            if !player.is_answering(claim) && self.is_scripted(who) {
                self.people[who].calls.push(claim);
            }
            Action::Bull { claim: claim.0 }
        } else if situation.check(&Request::Skip(view.turn_id)).is_ok()
            && (suspects
                || view.game.as_ref().is_some_and(|game| {
                    game.own.hand.len() == 1 && game.own.hand.of_rank(game.open.rank).is_empty()
                }))
        {
            Action::Skip { turn: view.turn_id.0 }
        } else if view.queued.is_some() {
            if !suspects {
                return;
            }
            Action::Unqueue { turn: view.turn_id.0 }
        } else if let Some(game) =
            view.game.as_ref().filter(|_| situation.may_play() || situation.may_queue())
        {
            let rank =
                game.open.ranks().into_iter().max_by_key(|&rank| game.own.hand.of_rank(rank).len()).unwrap();
            let (turn, honest) = (view.turn_id, game.own.hand.of_rank(rank));
            let others = game.own.hand.without(honest).iter().filter(|_| honest.is_empty() || !suspects);
            let has_bots = situation.roster.seats.iter().any(Member::is_played_by_bot);
            let count = if has_bots { honest.len().clamp(1, 4) } else { 4 };
            let cards: Vec<_> = honest.iter().chain(others).take(count).collect();
            self.act(who, Action::EmptyTray);
            self.act(who, Action::Claim { rank: rank.index() as u8 });
            cards
                .into_iter()
                .for_each(|card| self.act(who, Action::Pick { rank: card.rank().index() as u8 }));
            self.people[who].play = Some(turn);
            Action::Play { turn: turn.0 }
        } else if player.may_have_hunch() {
            Action::Hunch { claim: claim.0, fishy: suspects }
        } else if suspects && situation.check(&Request::Gloat).is_ok() {
            Action::Gloat
        } else if doubts && view.highlights.is_some() && situation.seat().is_some() {
            Action::Ready { on: true }
        } else {
            return;
        };
        self.tap(who, action);
    }

    fn is_scripted(&self, who: Who) -> bool {
        self.device(who).is_some_and(|id| self.room.devices[id].config.face == FaceKind::Script)
    }

    fn hosts_chore(&self, player: &Player, may_deal: bool, is_impatient: bool) -> Option<Action> {
        let situation = Some(player.situation()).filter(|situation| situation.is_host())?;
        let (roster, may) = (situation.roster, |order| situation.check_order(order).is_ok());
        let is_hopeless = |member: &&Member| is_impatient || (self.is_calm && !member.is_here());
        if let Some(member) =
            roster.seats.iter().filter(is_hopeless).find(|member| may(Order::StandIn(member.id)))
        {
            return Some(Action::StandIn { member: member.id.0 });
        } else if may_deal && (may(Order::Start) || may(Order::Rematch)) {
            return Some(Action::Deal { game: situation.view.deal });
        }
        let expected = self.people.iter().filter(|person| person.mood != Mood::Removed).count();
        let has_room = roster.members().filter(|member| member.is_bot()).count() + expected < MAX_PLAYERS;
        let is_short = may_deal && situation.running().is_none() && roster.next_players().len() < MIN_PLAYERS;
        (is_short && has_room)
            .then(|| if situation.open().is_some() { Action::BackToLobby } else { Action::AddBot })
    }

    /// A host lets in whoever asks, and a guest on another gadget asks for the place that has their name.
    pub fn mind_the_door(&mut self, who: Who) {
        let Some(player) = self.player(who).filter(|player| player.is_online()) else { return };
        let (situation, name) = (player.situation(), self.people[who].name);
        let own_place = situation.roster.members().find(|member| member.name.as_str() == name);
        if let Some(id) = self.device(who).filter(|_| situation.is_host()) {
            if let Some(
                HostQuestion::Browser { id: question, .. }
                | HostQuestion::Seat { id: question, .. }
                | HostQuestion::Screen { id: question },
            ) = self.room.app(id).session.overview().question
            {
                self.tap(who, Action::Decide { question, yes: true });
            }
        } else if let Some(place) = own_place
            .map(|place| place.id)
            .filter(|&place| situation.check(&Request::AskForSeat(place)).is_ok())
        {
            self.act(who, Action::AskForSeat { member: place.0 });
            self.room.audit.count("seats asked for");
        }
    }

    /// Once nothing is awaited: a play that counted has emptied the tray, and a call has counted or been refused.
    fn check_answers(&mut self, who: Who) {
        let Some(player) = self.player(who) else { return };
        if !player.is_online() || player.is_pending(|_| true) || player.situation().view.queued.is_some() {
            return;
        }
        let (view, has_picks) = (player.situation().view.clone(), !player.picked().is_empty());
        let (play, calls) = (self.people[who].play.take(), std::mem::take(&mut self.people[who].calls));
        let errors = self
            .device(who)
            .filter(|_| !calls.is_empty())
            .map(|id| self.room.reports(id))
            .unwrap_or_default();
        let counted = |claim: ClaimId, kind| {
            let mut latest_first = self.room.audit.ledger.ever.iter().rev();
            latest_first.find(|entry| {
                (entry.claim, entry.kind, entry.member) == (claim, kind, view.viewer.member().unwrap())
            })
        };
        let is_shown = |entry: &&crate::app::tests::ledger::Entry| {
            entry.stamp.epoch == view.stamp.epoch && entry.stamp <= view.stamp
        };
        assert!(
            !has_picks || play.and_then(|turn| counted(turn, "play")).filter(is_shown).is_none(),
            "answers: a card stayed in the tray"
        );
        let unanswered = calls.iter().filter(|&&claim| counted(claim, "call").is_none()).count();
        let refusals = errors.iter().filter(|report| matches!(report, Report::Error { .. })).count();
        assert!(unanswered <= refusals, "answers: a call neither counted nor was refused");
    }

    /// A request ends with the process or the player that made it.
    pub fn forget_requests(&mut self, who: Who) {
        (self.people[who].play, self.people[who].calls) = (None, Vec::new());
    }
}
