//! What a table counts beyond its roster: the moves of the game under way, and the lies that stay secret.

use std::collections::BTreeMap;

use minicbor::{Decode, Encode};

use super::step::Step;
use crate::limits::{FORMER_MEMBERS, WATCHERS};
use crate::rules::{Claim, Game, MAX_PLAYERS, Move, PublicState, Seat};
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

fn raise(count: &mut u16, by: impl Into<u16>) {
    *count = count.saturating_add(by.into());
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
        if let Some((claim, was_lie)) = before {
            if step.choice == Move::Bull {
                if !step.by_bot {
                    let caller = &mut self.seats.entry(step.seat).or_default().deeds;
                    raise(&mut caller.calls, true);
                    raise(&mut caller.right_calls, was_lie);
                }
            } else if was_lie && !self.is_claim_a_bots && (is_play || after.claim.is_none()) {
                let liar = self.seats.entry(claim.seat).or_default();
                liar.lies_unseen = liar.lies_unseen.saturating_add(1);
            }
        }
        if is_play {
            self.is_claim_a_bots = step.by_bot;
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
