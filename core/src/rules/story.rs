//! What the whole room has seen of one game: the claims on the pile, and the calls.

use std::collections::BTreeMap;

use minicbor::{Decode, Encode};

use super::{Card, Claim, MAX_CARDS_A_PLAY, PublicState, Reveal, Seat};

/// The earliest calls of a longer game are dropped.
const MOST_CALLS: u32 = 50;
const MOST_CLAIMS: usize = 2 * Card::COUNT;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Call {
    #[n(0)]
    pub claim: Claim,
    #[n(1)]
    pub caller: Seat,
    #[n(2)]
    pub was_lie: bool,
    #[n(3)]
    pub taken: u8,
}

impl Call {
    pub fn of(reveal: Reveal) -> Self {
        Self { claim: reveal.claim, caller: reveal.caller, was_lie: reveal.was_lie(), taken: reveal.taken }
    }

    pub fn taker(&self) -> Seat {
        if self.was_lie { self.claim.seat } else { self.caller }
    }
}

/// Every device keeps one from the views that it gets. Entries are numbered, so two with gaps can be merged.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Story {
    /// The pile of `claims`. They outlast it until the next play, as it stays on screen through a reveal.
    #[n(0)]
    pile: (u32, u8),
    #[n(1)]
    claims: BTreeMap<u32, Claim>,
    #[n(2)]
    calls: BTreeMap<u32, Call>,
}

impl Story {
    /// Takes in what one view shows.
    pub fn follow(&mut self, open: &PublicState) {
        if open.pile > 0 && self.pile != open.pile_id() {
            self.pile = open.pile_id();
            self.claims = BTreeMap::new();
        }
        self.claims.extend(open.claim.map(|claim| (open.plays, claim)));
        self.calls.extend(open.reveal.map(|reveal| (open.calls, Call::of(reveal))));
        // A new host may never have heard of a move, and a peer may have said anything.
        let is_possible = |claim: &Claim| {
            claim.seat.index() < open.players() && (1..=MAX_CARDS_A_PLAY).contains(&claim.count.into())
        };
        self.claims.retain(|&number, claim| {
            open.plays.checked_sub(number).is_some_and(|age| (age as usize) < MOST_CLAIMS)
                && is_possible(claim)
        });
        self.calls.retain(|&number, call| {
            open.calls.checked_sub(number).is_some_and(|age| age < MOST_CALLS)
                && is_possible(&call.claim)
                && call.caller.index() < open.players()
        });
    }

    /// Where the two differ, `theirs` is believed.
    pub fn merge(&mut self, theirs: &Self, open: &PublicState) {
        if theirs.pile > self.pile {
            self.pile = theirs.pile;
            self.claims = BTreeMap::new();
        }
        if theirs.pile == self.pile {
            self.claims.extend(&theirs.claims);
        }
        self.calls.extend(&theirs.calls);
        self.follow(open);
    }

    pub fn is_whole(&self, open: &PublicState) -> bool {
        self.claims_on(open.pile_id()).map(|claim| usize::from(claim.count)).sum::<usize>()
            == usize::from(open.pile)
            && self.calls.len() == open.calls.min(MOST_CALLS) as usize
    }

    /// Latest first, as are the calls.
    pub fn claims_on(&self, pile: (u32, u8)) -> impl Iterator<Item = Claim> {
        self.claims.values().rev().copied().filter(move |_| pile == self.pile)
    }

    /// Each with its number, which is from 1.
    pub fn calls(&self) -> impl Iterator<Item = (u32, Call)> {
        self.calls.iter().rev().map(|(&number, &call)| (number, call))
    }
}
