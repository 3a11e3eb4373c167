//! What a table counts beyond its roster: the moves of the game under way, and the lies that stay secret.

use std::collections::BTreeMap;

use minicbor::{Decode, Encode};

use super::step::Step;
use crate::limits::{FORMER_MEMBERS, WATCHERS};
use crate::rules::{Claim, Game, MAX_PLAYERS, Move, PublicState, Reveal, Seat};
use crate::wire::{Deeds, DeviceKey, Member, Roster, encode};

/// A seat's own moves in this game. A bot's count for nobody.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(super) struct SeatTally {
    #[n(0)]
    pub deeds: Deeds,
    #[n(1)]
    pub lies_unseen: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(super) struct Tally {
    #[n(0)]
    seats: BTreeMap<Seat, SeatTally>,
    #[n(1)]
    is_claim_a_bots: bool,
    /// Each app's lies that nobody called, over the games that it has finished here.
    #[n(2)]
    lies_landed: BTreeMap<DeviceKey, u32>,
}

impl Tally {
    pub fn of(&self, seat: Seat) -> SeatTally {
        self.seats.get(&seat).copied().unwrap_or_default()
    }

    pub fn lies_landed(&self, member: &Member) -> u32 {
        member.key().and_then(|key| self.lies_landed.get(&key)).copied().unwrap_or_default()
    }

    pub fn clear_game(&mut self) {
        self.seats.clear();
        self.is_claim_a_bots = false;
    }

    /// Goes on from the counts of an older save.
    pub fn adopt(&mut self, game: &mut Game) {
        for (seat, stats) in game.take_older_stats() {
            let narrow = |count: u32| count.try_into().unwrap_or(u16::MAX);
            let tally = self.seats.entry(seat).or_default();
            tally.lies_unseen = stats.lies_unseen;
            tally.deeds.calls = narrow(stats.calls);
            tally.deeds.right_calls = narrow(stats.right_calls);
        }
    }

    /// `before` is the claim that was open before the step, and whether it was a lie.
    pub fn note_step(&mut self, step: Step, before: Option<(Claim, bool)>, after: &PublicState) {
        let is_play = matches!(step.choice, Move::Play(..));
        let (mover, claimant) =
            (Some(step.seat).filter(|_| !step.by_bot), before.filter(|_| !self.is_claim_a_bots));
        if let (Move::Bull, Some(reveal)) = (step.choice, after.reveal) {
            self.note_call(reveal, mover, claimant.map(|(claim, _)| claim.seat));
        } else if let Some((claim, true)) = claimant.filter(|_| is_play || after.claim.is_none()) {
            let liar = self.seats.entry(claim.seat).or_default();
            liar.lies_unseen = liar.lies_unseen.saturating_add(1);
        }
        if let Move::Play(cards, _) = step.choice {
            self.is_claim_a_bots = step.by_bot;
            let count = cards.len() as u16;
            self.add(
                mover,
                Deeds { plays: 1, big_plays: (count > 2).into(), cards_laid: count, ..Deeds::default() },
            );
        }
    }

    /// Either seat is `None` if a bot made its move.
    fn note_call(&mut self, reveal: Reveal, caller: Option<Seat>, claimant: Option<Seat>) {
        let (was_lie, taken, none) = (reveal.was_lie(), reveal.taken.into(), Deeds::default());
        self.add(caller, Deeds { calls: 1, right_calls: was_lie.into(), ..none });
        self.add(claimant, Deeds { caught: was_lie.into(), misjudged: (!was_lie).into(), ..none });
        self.add(
            if was_lie { claimant } else { caller },
            Deeds { cards_taken: taken, biggest_pickup: taken, ..none },
        );
    }

    fn add(&mut self, seat: Option<Seat>, deeds: Deeds) {
        if let Some(seat) = seat {
            let tally = self.seats.entry(seat).or_default();
            tally.deeds = tally.deeds.and(deeds);
        }
    }

    /// Adds a game that has just ended to the totals of those who stayed to its end.
    pub fn add_to_totals(&mut self, roster: &mut Roster, winner: Seat) {
        self.lies_landed.retain(|&key, _| roster.everyone().any(|member| member.key() == Some(key)));
        for (seat, member) in Seat::each(&mut roster.seats) {
            let Some(key) = member.key().filter(|_| !member.has_left()) else { continue };
            let SeatTally { deeds, lies_unseen } = self.of(seat);
            member.totals.add_game(seat == winner, deeds.right_calls.into());
            let lies = self.lies_landed.entry(key).or_default();
            *lies = lies.saturating_add(lies_unseen);
        }
    }

    /// What its secret counts would add to its encoding at their longest.
    pub fn spare_bytes(&self) -> usize {
        let secrets = self.seats.values().map(|seat| &seat.lies_unseen).chain(self.lies_landed.values());
        secrets.map(|count| encode(&u32::MAX).len() - encode(count).len()).sum()
    }

    pub fn is_sound(&self) -> bool {
        self.lies_landed.len() <= MAX_PLAYERS + WATCHERS + FORMER_MEMBERS
    }
}
