//! What a seat may know, and which moves follow from it.

use minicbor::{Decode, Encode};

use super::{Card, Cards, MAX_CARDS_A_PLAY, MAX_PLAYERS, MIN_PLAYERS, Rank, Rules, Seat, SeatSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub(crate) enum Move {
    /// Without a rank, it claims `PublicState::rank`.
    #[n(0)]
    Play(#[cbor(n(0), with = "super::cards::listed")] Cards, #[n(1)] Option<Rank>),
    #[n(1)]
    Bull,
    #[n(2)]
    Pass,
    #[n(3)]
    Skip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Illegal {
    GameOver,
    /// Nobody plays at last call.
    LastCall,
    NotYourTurn,
    BadCards,
    BadRank,
    NoSkipping,
    NoClaim,
    OwnClaim,
    NotLastCall,
    AlreadyPassed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Claim {
    #[n(0)]
    pub seat: Seat,
    #[n(1)]
    pub count: u8,
    #[n(2)]
    pub rank: Rank,
}

/// A play that was called, and so turned over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Reveal {
    #[n(0)]
    pub claim: Claim,
    #[n(1)]
    pub cards: Cards,
    #[n(2)]
    pub caller: Seat,
    /// The size of the pile that was picked up.
    #[n(3)]
    pub taken: u8,
}

impl Reveal {
    pub fn was_lie(&self) -> bool {
        self.cards.of_rank(self.claim.rank) != self.cards
    }

    pub fn taker(&self) -> Seat {
        if self.was_lie() { self.claim.seat } else { self.caller }
    }
}

/// What everyone in the room can see.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct PublicState {
    #[n(0)]
    pub decks: u8,
    /// The size of each hand.
    #[cbor(n(1), with = "minicbor::bytes")]
    pub counts: Vec<u8>,
    #[n(2)]
    pub pile: u8,
    /// Who plays next, and as which rank, if the game goes on.
    #[n(3)]
    pub turn: Seat,
    #[n(4)]
    pub rank: Rank,
    /// The play that can be called now.
    #[n(5)]
    pub claim: Option<Claim>,
    /// From a call until the next play.
    #[n(6)]
    pub reveal: Option<Reveal>,
    #[n(7)]
    pub passed: SeatSet,
    #[n(8)]
    pub winner: Option<Seat>,
    /// Plays and calls so far in this game.
    #[n(9)]
    pub plays: u32,
    #[n(10)]
    pub calls: u32,
    #[cbor(n(11), with = "crate::sparse", has_nil)]
    pub rules: Rules,
    /// Cards that are out of play: undealt, or cleared away.
    #[cbor(n(12), with = "crate::sparse", has_nil)]
    pub aside: u8,
    /// Who is out of this round.
    #[cbor(n(13), with = "crate::sparse", has_nil)]
    pub skipped: SeatSet,
    /// Turns that ended without a play.
    #[cbor(n(14), with = "crate::sparse", has_nil)]
    pub idle_turns: u32,
    /// Each seat's plays so far, where turns do not go strictly round.
    #[cbor(n(15), with = "crate::sparse", has_nil)]
    pub plays_by: Vec<u32>,
    /// As `Rules::lead_goes_round` at the deal, so that a game in an older save ends as it began.
    #[cbor(n(16), with = "crate::sparse", has_nil)]
    pub lead_goes_round: bool,
}

impl PublicState {
    /// Before the first play.
    pub fn dealt(counts: Vec<u8>, decks: u8, opener: Seat) -> Self {
        Self {
            decks,
            counts,
            pile: 0,
            turn: opener,
            rank: Rank::ACE,
            claim: None,
            reveal: None,
            passed: SeatSet::NONE,
            winner: None,
            plays: 0,
            calls: 0,
            rules: Rules::STANDARD,
            aside: 0,
            skipped: SeatSet::NONE,
            idle_turns: 0,
            plays_by: Vec::new(),
            lead_goes_round: false,
        }
    }

    /// The plays that come before `seat`'s next turn.
    pub fn plays_before(&self, seat: Seat) -> usize {
        (seat.index() + self.players() - self.turn.index()) % self.players()
    }

    pub fn players(&self) -> usize {
        self.counts.len()
    }

    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        Seat::all(self.players())
    }

    pub fn is_last_call(&self) -> bool {
        self.claim.is_some_and(|claim| self.counts[claim.seat] == 0)
    }

    /// The seats without whose move the game cannot go on.
    pub fn awaited(&self) -> SeatSet {
        match self.winner {
            Some(_) => SeatSet::NONE,
            None if self.is_last_call() => self.seats().filter(|&s| self.may_pass(s).is_ok()).collect(),
            None => SeatSet::from_iter([self.turn]),
        }
    }

    /// Rises whenever a turn ends.
    pub fn turns(&self) -> u32 {
        self.plays.saturating_add(self.idle_turns)
    }

    /// The turns that `seat` needed, if it has won. It holds under the standard rules, where turns go strictly round.
    pub fn turns_to_win(&self, seat: Seat) -> Option<u32> {
        (self.winner == Some(seat)).then(|| self.plays.div_ceil(self.players() as u32))
    }

    /// The same until the pile is picked up or cleared away.
    pub fn pile_id(&self) -> (u32, u8) {
        (self.calls, self.aside)
    }

    /// The cards that `seat` holds for the standings. Making the last call costs no place.
    pub fn cards_left(&self, seat: Seat) -> u8 {
        let pickup = self.reveal.filter(|reveal| self.winner.is_some() && reveal.taker() == seat);
        self.counts[seat] - pickup.map_or(0, |reveal| reveal.taken)
    }

    pub fn may_play(&self, seat: Seat) -> Result<(), Illegal> {
        if self.winner.is_some() {
            Err(Illegal::GameOver)
        } else if self.is_last_call() {
            Err(Illegal::LastCall)
        } else if seat != self.turn {
            Err(Illegal::NotYourTurn)
        } else {
            Ok(())
        }
    }

    pub fn may_claim(&self, rank: Option<Rank>) -> Result<(), Illegal> {
        if rank.is_none_or(|rank| self.ranks().contains(&rank)) { Ok(()) } else { Err(Illegal::BadRank) }
    }

    /// Whoever has no claim to follow must play.
    pub fn may_skip(&self, seat: Seat) -> Result<Claim, Illegal> {
        self.may_play(seat)?;
        self.claim.filter(|_| self.rules.has_skips()).ok_or(Illegal::NoSkipping)
    }

    pub fn may_call(&self, seat: Seat) -> Result<Claim, Illegal> {
        let claim = self.claim.ok_or(Illegal::NoClaim)?;
        if claim.seat == seat {
            Err(Illegal::OwnClaim)
        } else if self.passed.contains(seat) {
            Err(Illegal::AlreadyPassed)
        } else {
            Ok(claim)
        }
    }

    pub fn may_pass(&self, seat: Seat) -> Result<Claim, Illegal> {
        let claim = self.may_call(seat)?;
        if self.is_last_call() { Ok(claim) } else { Err(Illegal::NotLastCall) }
    }

    /// Whether a game could stand like this. Whatever a peer or a save gives is checked before use.
    pub fn is_sound(&self) -> bool {
        let seated = |seat: Seat| seat.index() < self.players();
        let sound_claim = |c: Claim| seated(c.seat) && (1..=MAX_CARDS_A_PLAY).contains(&c.count.into());
        let held: usize = self.counts.iter().map(|&count| usize::from(count)).sum();
        let emptied_by = self.winner.or(self.claim.map(|claim| claim.seat));
        (MIN_PLAYERS..=MAX_PLAYERS).contains(&self.players())
            && (1..=2).contains(&self.decks)
            && held + usize::from(self.pile) + usize::from(self.aside)
                <= Card::COUNT * usize::from(self.decks)
            && seated(self.turn)
            && self.fits_its_rules()
            && self.winner.is_none_or(|seat| seated(seat) && self.claim.is_none())
            && self.passed.fits(self.players())
            && self.passed.iter().all(|seat| self.counts[seat] > 0)
            && (self.passed == SeatSet::NONE
                || (self.counts.contains(&0)
                    && self.claim.is_some()
                    && self.passed.len() + 1 < self.players()))
            && Seat::each(&self.counts).all(|(seat, &count)| count > 0 || emptied_by == Some(seat))
            && self.claim.is_none_or(|claim| sound_claim(claim) && claim.count <= self.pile)
            && self.reveal.is_none_or(|reveal| {
                sound_claim(reveal.claim)
                    && seated(reveal.caller)
                    && reveal.cards.len() == usize::from(reveal.claim.count)
                    && reveal.taken <= self.counts[reveal.taker()]
            })
    }
}

/// One seat's counts in one game, as saves of formats 1 and 2 hold them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(crate) struct SeatStats {
    #[n(0)]
    pub lies_unseen: u32,
    #[n(1)]
    pub calls: u32,
    #[n(2)]
    pub right_calls: u32,
}

/// What only one seat knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Holding {
    #[n(0)]
    pub hand: Cards,
    /// The cards that this seat laid on the present pile.
    #[n(1)]
    pub laid: Cards,
    /// Those of them that are the open claim.
    #[n(2)]
    pub claimed: Cards,
    #[n(3)]
    pub older_stats: Option<SeatStats>,
}

impl Holding {
    pub fn can_lay(&self, cards: Cards) -> bool {
        (1..=MAX_CARDS_A_PLAY).contains(&cards.len()) && self.hand.contains_all(cards)
    }
}

/// All that one seat may know. It has no place for another seat's cards.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct SeatView {
    /// `None` for a watcher, who holds nothing.
    #[n(0)]
    pub seat: Option<Seat>,
    #[n(1)]
    pub open: PublicState,
    #[n(2)]
    pub own: Holding,
}

impl SeatView {
    pub fn is_sound(&self) -> bool {
        let held = match self.seat {
            Some(seat) => self.open.counts.get(seat.index()).copied(),
            None => Some(0),
        };
        self.open.is_sound()
            && held.map(usize::from) == Some(self.own.hand.len())
            && self.own.laid.contains_all(self.own.claimed)
    }
}
