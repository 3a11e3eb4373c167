//! What players have told the table in private: their hunches, and a queued play.
//!
//! None of it is saved, and nothing that the others are sent depends on it, but for when the time to call ends.

use std::collections::BTreeMap;
use std::time::Duration;

use super::Table;
use super::hunches::SeatHunches;
use crate::rules::{Move, Seat};
use crate::wire::{Hunch, Member, MemberId, QueuedPlay};

#[derive(Default)]
pub(super) struct Private {
    /// About the open claim. They outlast a call, so that the reveal can tell each player how theirs fared.
    pub hunches: BTreeMap<MemberId, Hunch>,
    pub queued: Option<(MemberId, QueuedPlay)>,
}

impl Private {
    pub fn queued_by(&self, member: MemberId) -> Option<QueuedPlay> {
        self.queued.filter(|&(owner, _)| owner == member).map(|(_, play)| play)
    }

    pub fn unqueue(&mut self, member: MemberId) {
        self.queued.take_if(|(owner, _)| *owner == member);
    }
}

impl Table {
    pub(super) fn note_hunch(&mut self, member: MemberId, hunch: Hunch) {
        // Watchers can come and go without end while one claim is open.
        self.private.hunches.retain(|&id, _| self.state.roster.member(id).is_some());
        self.private.hunches.insert(member, hunch);
    }

    pub(super) fn seat_hunches(&self) -> SeatHunches {
        let seated = |(&id, &hunch)| Some((self.roster().seat_of(id)?, hunch));
        self.private.hunches.iter().filter_map(seated).collect()
    }

    /// After any move the queued play has gone or been dropped.
    pub(super) fn forget_what_a_move_ends(&mut self, choice: Move) {
        let is_open = self.state.game.as_ref().is_some_and(|game| game.open().claim.is_some());
        let keeps_hunches = match choice {
            Move::Play(..) => false,
            Move::Bull => true,
            Move::Pass | Move::Skip => is_open,
        };
        if !keeps_hunches {
            self.private.hunches.clear();
        }
        self.private.queued = None;
    }

    /// When the time to call ends early, if every person who could call has made up their mind.
    pub(super) fn early_end(&self) -> Option<Duration> {
        let claimant = self.state.game.as_ref()?.open().claim?.seat;
        let has_decided = |(seat, member): (Seat, &Member)| {
            seat == claimant
                || member.is_played_by_bot()
                || self.private.hunches.contains_key(&member.id)
                || self.private.queued_by(member.id).is_some()
        };
        let roster = self.roster();
        let have_all_decided = !roster.mode.is_guided() && Seat::each(&roster.seats).all(has_decided);
        self.pacing.earliest_end().filter(|_| have_all_decided)
    }

    pub(super) fn queued_play_due(&self) -> Option<Duration> {
        self.private.queued.and(self.pacing.unlocked_since())
    }

    pub(super) fn make_queued_play(&mut self, now: Duration) {
        let Some((member, play)) = self.private.queued.take() else { return };
        let Some(seat) = self.roster().seat_of(member) else { return };
        if self.make_own_move(now, member, seat, Move::Play(play.cards, Some(play.rank))).is_err() {
            tracing::error!("a queued play was refused");
        }
    }
}
