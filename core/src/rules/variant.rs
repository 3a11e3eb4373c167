//! The house rules, and all that differs between them.

use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{Claim, Decks, PublicState, Rank, Seat, SeatSet};

/// A quick deal's cards for each player: at a small table, and from `CROWD` players.
const QUICK_HANDS: [usize; 2] = [7, 5];
const CROWD: usize = 8;

/// Which ranks may be claimed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cbor(index_only)]
#[serde(rename_all = "snake_case")]
pub enum RuleSet {
    /// Each turn is one rank higher.
    #[default]
    #[n(0)]
    Standard,
    /// The rank before, one above or one below.
    #[n(1)]
    Neighbours,
    /// One rank a round, and a turn may be skipped.
    #[n(2)]
    Rounds,
}

/// How many cards are dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cbor(index_only)]
#[serde(rename_all = "snake_case")]
pub enum DealSize {
    /// The whole pack.
    #[default]
    #[n(0)]
    All,
    /// A few each. The rest are out of play.
    #[n(1)]
    Quick,
}

impl RuleSet {
    pub(crate) const ALL: [Self; 3] = [Self::Standard, Self::Neighbours, Self::Rounds];

    pub(crate) fn name(self) -> &'static str {
        ["standard", "neighbours", "rounds"][self as usize]
    }
}

impl DealSize {
    pub(crate) const ALL: [Self; 2] = [Self::All, Self::Quick];

    pub(crate) fn name(self) -> &'static str {
        ["all", "quick"][self as usize]
    }
}

/// How one game is played. The default is the standard game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Rules {
    #[n(0)]
    pub set: RuleSet,
    #[n(1)]
    pub deal: DealSize,
}

impl Rules {
    pub const STANDARD: Self = Self { set: RuleSet::Standard, deal: DealSize::All };

    #[cfg(test)]
    pub fn every() -> impl Iterator<Item = Self> + Clone {
        DealSize::ALL.into_iter().flat_map(|deal| RuleSet::ALL.map(|set| Self { set, deal }))
    }

    pub fn decks(self, decks: Decks, players: usize) -> u8 {
        match decks {
            Decks::Auto if players <= 5 || self.deal == DealSize::Quick => 1,
            Decks::One => 1,
            Decks::Auto | Decks::Two => 2,
        }
    }

    /// `None` if the whole pack is dealt.
    pub fn hand_size(self, players: usize) -> Option<usize> {
        (self.deal == DealSize::Quick).then_some(QUICK_HANDS[usize::from(players >= CROWD)])
    }

    /// Otherwise a random seat opens.
    pub fn ace_of_spades_opens(self) -> bool {
        self.deal == DealSize::All
    }

    /// Whether nobody ever has a choice of rank, so that each seat's ranks are known in advance.
    pub fn has_fixed_ranks(self) -> bool {
        self.set == RuleSet::Standard
    }

    pub fn has_skips(self) -> bool {
        self.set == RuleSet::Rounds
    }

    /// With so few cards, a player who kept the lead by calling would go out before some had played at all.
    pub fn lead_goes_round(self) -> bool {
        self.has_skips() && self.deal == DealSize::Quick
    }
}

/// Under every set of rules `rank` keeps rising, so a player who never chooses meets every rank in time.
impl PublicState {
    /// What the next play may claim, in the order in which to offer it. `rank` is among them.
    pub fn ranks(&self) -> Vec<Rank> {
        match (self.rules.set, self.pile) {
            (RuleSet::Neighbours | RuleSet::Rounds, 0) => Rank::all().collect(),
            (RuleSet::Neighbours, _) => [2, 1, 0].map(|below| self.rank.after(Rank::COUNT - below)).into(),
            (RuleSet::Standard | RuleSet::Rounds, _) => vec![self.rank],
        }
    }

    /// The ranks that `seat` must claim on its coming turns, soonest first. Endless, or empty if they are not fixed.
    pub fn ranks_ahead(&self, seat: Seat) -> impl Iterator<Item = Rank> + use<> {
        let players = self.players();
        let first = self.rules.has_fixed_ranks().then(|| self.rank.after(self.plays_before(seat)));
        std::iter::successors(first, move |rank| Some(rank.after(players)))
    }

    /// How many of the plays since `then`, an earlier point of this game, were `seat`'s.
    pub fn plays_since(&self, then: &Self, seat: Seat) -> Option<usize> {
        let plays = self.plays.checked_sub(then.plays)? as usize;
        let count = |open: &Self| open.plays_by.get(seat.index()).copied().unwrap_or_default() as usize;
        match self.rules.set {
            // Turns go strictly round.
            RuleSet::Standard | RuleSet::Neighbours => {
                Some(plays.saturating_sub(then.plays_before(seat)).div_ceil(self.players()))
            }
            RuleSet::Rounds => count(self).checked_sub(count(then)),
        }
    }

    /// Who plays next if `caller` calls `claim`.
    pub fn turn_after_call(&self, claim: Claim, caller: Seat, was_lie: bool) -> Seat {
        match self.rules.set {
            RuleSet::Standard | RuleSet::Neighbours => self.turn,
            RuleSet::Rounds => self.next_leader(claim, if was_lie { caller } else { claim.seat }),
        }
    }

    /// Who leads after the round that ends with `claim`, and that `victor` has had the better of.
    fn next_leader(&self, claim: Claim, victor: Seat) -> Seat {
        if !self.lead_goes_round {
            return victor;
        }
        let after = |steps| claim.seat.after(steps, self.players());
        let has_yet_to_play = |seat: &Seat| self.plays_by.get(seat.index()) == Some(&0);
        (1..self.players()).map(after).find(has_yet_to_play).unwrap_or(after(1))
    }

    fn next_in_round(&self, after: Seat) -> Seat {
        let mut onward = (1..self.players()).map(|steps| after.after(steps, self.players()));
        onward.find(|&seat| !self.skipped.contains(seat)).unwrap_or(after)
    }

    pub(super) fn follow_play(&mut self, claim: Claim) {
        self.turn = self.next_in_round(claim.seat);
        self.plays = self.plays.saturating_add(1);
        self.rank = claim.rank.after((!self.rules.has_skips()).into());
        if self.rules.has_skips() {
            self.plays_by.resize(self.players(), 0);
            self.plays_by[claim.seat] = self.plays_by[claim.seat].saturating_add(1);
        }
    }

    /// Takes back what the verdict on `claim` did to the turn.
    pub fn hide_verdict(&mut self, claim: Claim) {
        match self.rules.set {
            RuleSet::Standard | RuleSet::Neighbours => {}
            RuleSet::Rounds => self.turn = claim.seat,
        }
    }

    pub(super) fn follow_call(&mut self, claim: Claim, caller: Seat, was_lie: bool) {
        if self.rules.has_skips() {
            self.begin_round(self.turn_after_call(claim, caller, was_lie));
        }
    }

    /// True if that ends the round.
    pub(super) fn follow_skip(&mut self, claim: Claim) -> bool {
        self.skipped.insert(self.turn);
        self.turn = self.next_in_round(self.turn);
        let is_over = self.turn == claim.seat;
        if is_over {
            self.begin_round(self.next_leader(claim, claim.seat));
        } else {
            self.idle_turns = self.idle_turns.saturating_add(1);
        }
        is_over
    }

    fn begin_round(&mut self, leader: Seat) {
        self.turn = leader;
        self.rank = self.rank.after(1);
        self.skipped = SeatSet::NONE;
        self.idle_turns = self.idle_turns.saturating_add(1);
    }

    pub(super) fn fits_its_rules(&self) -> bool {
        let is_in = |seat| !self.skipped.contains(seat);
        let has_round = self.skipped.fits(self.players())
            && is_in(self.turn)
            && self.skipped.len() + 2 <= self.players()
            && (self.skipped == SeatSet::NONE || self.pile > 0)
            && self.claim.is_none_or(|claim| is_in(claim.seat) && claim.seat != self.turn)
            && [0, self.players()].contains(&self.plays_by.len());
        if self.rules.has_skips() {
            has_round
        } else {
            self.skipped == SeatSet::NONE && self.plays_by.is_empty()
        }
    }
}
