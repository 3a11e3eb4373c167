//! The play that a player is putting together.

use std::time::Duration;

use super::{Pending, Player};
use crate::rules::{Card, Cards, MAX_CARDS_A_PLAY, Move, PublicState, Rank};
use crate::wire::{Request, TableView};

/// A change to the tray, or to what it is to be claimed as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Picking {
    Pick(Rank),
    Unpick(Card),
    UnpickLatest,
    Empty,
    Claim(Rank),
    /// The rank after the one that is chosen.
    ClaimNext,
}

impl Player {
    pub(super) fn keep_picks_still_held(&mut self, before: &TableView) {
        let landed = |pending: &Pending| {
            matches!(pending.request.as_move(), Some(Move::Play(..)))
                && pending.before.as_ref().is_some_and(|then| self.has_played_since(then))
        };
        let queued_then = before.queued.and(before.game.as_ref());
        let has_queued_play_gone = queued_then.is_some_and(|then| self.has_played_since(&then.open));
        if before.deal != self.view.deal || has_queued_play_gone || self.pending.iter().any(landed) {
            self.picked.clear();
        }
        let turn = |view: &TableView| (view.deal, view.game.as_ref().map(|game| game.open.turns()));
        self.claiming.take_if(|_| turn(before) != turn(&self.view));
        let mut left = self.view.game.as_ref().map(|game| game.own.hand).unwrap_or_default();
        self.picked.retain(|&card| {
            let held = left.contains_all(card.into());
            left = left.without(card.into());
            held
        });
        self.pick_queued_play();
    }

    fn has_played_since(&self, then: &PublicState) -> bool {
        let situation = self.situation();
        situation
            .open()
            .zip(situation.seat())
            .is_some_and(|(open, seat)| open.plays_since(then, seat) > Some(0))
    }

    /// The tray shows what is queued, also on an app that has started again since.
    pub(super) fn pick_queued_play(&mut self) {
        let Some(queued) = self.view.queued else { return };
        if self.picked.iter().copied().collect::<Cards>() != queued.cards {
            self.picked = queued.cards.iter().collect();
        }
        self.claiming = Some(queued.rank);
    }

    /// The picked cards are on their way, or wait at the table.
    pub fn is_tray_sent(&self) -> bool {
        self.unanswered_play().is_some() || self.view.queued.is_some()
    }

    pub fn picked(&self) -> &[Card] {
        &self.picked
    }

    /// The card that a tap on this rank's stack would pick.
    pub fn pickable(&self, now: Duration, rank: Rank) -> Option<Card> {
        let allowed =
            if self.roster.mode.is_guided() { self.cards_of_lesson() } else { self.shown_hand(now) };
        let left = allowed.without(self.picked.iter().copied().collect());
        let has_room = self.picked.len() < MAX_CARDS_A_PLAY && !self.is_tray_sent();
        left.of_rank(rank).iter().next().filter(|_| has_room)
    }

    pub fn pick(&mut self, now: Duration, rank: Rank) -> bool {
        let Some(card) = self.pickable(now, rank) else { return false };
        self.picked.push(card);
        true
    }

    fn unpick(&mut self, card: Card) -> bool {
        let index = self.picked.iter().rposition(|&picked| picked == card);
        let Some(index) = index.filter(|_| !self.is_tray_sent()) else { return false };
        self.picked.remove(index);
        true
    }

    /// False if nothing changed.
    pub fn change_picks(&mut self, now: Duration, change: Picking) -> bool {
        let ranks = self.claimable();
        let claim = match change {
            Picking::Pick(rank) => return self.pick(now, rank),
            Picking::Unpick(card) => return self.unpick(card),
            Picking::UnpickLatest => {
                return self.picked.last().copied().is_some_and(|card| self.unpick(card));
            }
            Picking::Empty => {
                return !self.is_tray_sent() && !std::mem::take(&mut self.picked).is_empty();
            }
            Picking::Claim(_) | Picking::ClaimNext if self.is_tray_sent() => None,
            Picking::Claim(rank) => ranks.contains(&rank).then_some(rank),
            Picking::ClaimNext => ranks
                .iter()
                .skip_while(|&&rank| Some(rank) != self.claiming)
                .nth(1)
                .or(ranks.first())
                .copied(),
        };
        self.claiming = claim.or(self.claiming);
        claim.is_some()
    }

    /// Nothing, unless it is this player's turn.
    pub fn claimable(&self) -> Vec<Rank> {
        let on_turn = self
            .view
            .game
            .as_ref()
            .filter(|game| game.seat.is_some_and(|seat| game.open.may_play(seat).is_ok()));
        on_turn.map(|game| game.open.ranks()).unwrap_or_default()
    }

    /// What Play would claim. A choice is never made for the player, since a neighbour could read their cards from it.
    pub fn claiming(&self) -> Option<Rank> {
        match &self.claimable()[..] {
            &[only] => Some(only),
            ranks => self.claiming.filter(|rank| ranks.contains(rank)),
        }
    }

    /// The request that Play would make.
    pub fn play(&self) -> Option<Request> {
        let rank = self.claiming()?;
        let (turn, cards) = (self.view.turn_id, self.picked.clone());
        let rank = (self.claimable().len() > 1).then_some(rank);
        // Alone with bots a play need not wait.
        Some(if self.situation().may_queue() && !self.situation().may_play() {
            Request::Queue { turn, cards, rank }
        } else {
            Request::Play { turn, cards, rank }
        })
    }
}
