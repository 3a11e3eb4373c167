//! Counts cards, learns its opponents, and takes the move that leaves it likeliest to win the race.

mod beliefs;
mod chances;
mod chooser;
mod habits;
mod odds;
mod opponent;
mod plan;

use std::borrow::Cow;

use beliefs::Beliefs;
use chances::Chances;
use chooser::Chooser;
use habits::{Habits, SPITE};
use odds::{Spread, expect};
use plan::Risk;
use rand::{Rng, RngExt};

use super::Memory;
use super::change::Change;
use super::shedding::{fullest_rank, needed_last, plain_play, true_cards};
use crate::rules::{
    Cards, Claim, MAX_CARDS_A_PLAY, MAX_PLAYERS, Move, PublicState, Rank, Reveal, Seat, SeatSet, SeatView,
};

/// Moves whose worth differs by less than this share are picked among at random, to be hard to read.
const WHIM: f32 = 0.02;
/// How much better than silence a call must look.
const RETICENCE: f32 = 1.06;
/// It does not weigh a call that is less likely than this to be right, unless the pile is small.
const LONG_SHOT: f32 = 0.15;
const SMALL_PILE: u8 = 4;
/// The least chance that a caller who was right had proof.
const UNSEEN_PROOF: f32 = 0.1;
/// How often a player with none of the rank lies, who could skip.
const LIES_OVER_SKIPS: f32 = 0.7;
/// How often anyone claims a rank that they lack, who could have claimed one that they hold.
const CUNNING: f32 = 0.02;

#[derive(Clone, Default)]
pub(crate) struct Hard {
    memory: Memory,
    now: Picture,
    /// As things stood before the open claim, to go back to if it is turned over.
    before_claim: Option<(Claim, Picture)>,
    /// The seats that have let a claim go unchallenged.
    lenient: SeatSet,
    /// As `Picture::cornered`, for the open claim.
    cornered: f32,
}

#[derive(Clone, Default)]
struct Picture {
    beliefs: Beliefs,
    habits: [Habits; MAX_PLAYERS],
}

impl Hard {
    pub fn observe(&mut self, view: &SeatView) {
        let choice = self
            .memory
            .last_seen()
            .zip(view.open.claim)
            .filter(|(then, _)| then.players() == view.open.players());
        let cornered = choice.map_or(1.0, |(then, claim)| self.now.cornered(then, claim));
        match self.memory.observe(view) {
            Change::Nothing => {}
            Change::Played { claim, own } => {
                self.cornered = cornered;
                self.played(view, claim, own);
            }
            Change::Skipped { seat, rank, cleared } => {
                self.now.beliefs.skipped(seat, rank, cleared, &view.open);
                if cleared {
                    self.claim_stood(view);
                }
            }
            Change::Called { reveal, .. } => match self.before_claim.take() {
                Some((_, before)) => self.now = before.called(view, reveal),
                None => self.now.beliefs = Beliefs::new(view),
            },
            Change::Gap => {
                self.now.beliefs = Beliefs::new(view);
                self.before_claim = None;
            }
        }
    }

    /// Itself, or a copy that has seen `view` if it has not.
    pub fn as_of(&self, view: &SeatView) -> Cow<'_, Self> {
        let mut bot = Cow::Borrowed(self);
        if !self.memory.is_at(view) {
            bot.to_mut().observe(view);
        }
        bot
    }

    pub fn play(&self, view: &SeatView, rng: &mut impl Rng) -> Move {
        let (hand, truth) = (view.own.hand, true_cards(view, fullest_rank(view)));
        if truth == hand {
            return plain_play(view);
        } else if !view.open.rules.has_fixed_ranks() {
            return Chooser::new(&self.now, view).best_move(|| whim(rng));
        } else if !self.dares(view, view.open.claim) {
            return plain_play(view);
        }
        // A lie at last call is always caught, so the whole hand goes down only if it is one card.
        let most = MAX_CARDS_A_PLAY.min(hand.len() - 1);
        let (count, kept) = Chances::new(&self.now, view).best_play(most, || whim(rng));
        let spare = hand.without(truth).without(kept);
        Move::Play(truth.iter().chain(needed_last(view, spare)).take(count).collect(), Some(view.open.rank))
    }

    pub fn calls(&self, view: &SeatView, claim: Claim, rng: &mut impl Rng) -> bool {
        if self.disproves(view, claim) {
            return true;
        }
        let Some(lie) = self.chance_of_lie() else { return false };
        if !view.open.rules.has_fixed_ranks() {
            return Chooser::new(&self.now, view).gain_by_calling(claim, lie) * whim(rng) > RETICENCE;
        }
        let hopeless = lie < LONG_SHOT && view.open.pile > SMALL_PILE;
        if hopeless || !self.dares(view, None) {
            return false;
        }
        Chances::new(&self.now, view).gain_by_calling(claim, lie) * whim(rng) > RETICENCE
    }

    pub fn disproves(&self, view: &SeatView, claim: Claim) -> bool {
        self.memory.disproves(view, claim)
    }

    /// Of the open claim. `None` if it did not see that made.
    pub fn chance_of_lie(&self) -> Option<f32> {
        self.before_claim.as_ref().map(|(claim, before)| before.chance_of_lie(*claim, self.cornered))
    }

    /// It takes no chances while someone may be calling everything. `standing` is a claim about to stand.
    fn dares(&self, view: &SeatView, standing: Option<Claim>) -> bool {
        let lenient = |seat| self.lenient.contains(seat) || standing.is_some_and(|claim| claim.seat != seat);
        view.open.seats().all(|seat| Some(seat) == view.seat || lenient(seat))
    }

    fn claim_stood(&mut self, view: &SeatView) {
        if let Some((stood, _)) = self.before_claim.take() {
            self.now.nobody_called(view, stood);
            view.open.seats().filter(|&seat| seat != stood.seat).for_each(|seat| self.lenient.insert(seat));
        }
    }

    fn played(&mut self, view: &SeatView, claim: Claim, own: Cards) {
        self.claim_stood(view);
        self.before_claim = Some((claim, self.now.clone()));
        let Picture { beliefs, habits } = &mut self.now;
        if Some(claim.seat) == view.seat {
            beliefs.played_own(own);
        } else {
            let held = beliefs.held(claim.seat, claim.rank);
            beliefs.played(claim, &habits[claim.seat], self.cornered, &view.open);
            habits[claim.seat].saw_claim(claim.count.into(), &held);
        }
    }
}

impl Picture {
    /// The chance that nobody calls `count` cards from `seat` without proof.
    fn chance_undoubted(&self, open: &PublicState, seat: Seat, count: usize) -> f32 {
        let others = open.seats().filter(|&other| other != seat && other != self.beliefs.me());
        others.map(|other| 1.0 - self.habits[other].doubts(count)).product()
    }

    /// The chance that a seat with none of the rank would have claimed it all the same, as the table stood `then`.
    fn cornered(&self, then: &PublicState, claim: Claim) -> f32 {
        let others = then.ranks().into_iter().filter(|&rank| rank != claim.rank);
        let has_no_other: f32 = others.map(|rank| self.beliefs.lacks(claim.seat.index(), rank)).product();
        has_no_other.max(CUNNING) * if then.may_skip(claim.seat).is_ok() { LIES_OVER_SKIPS } else { 1.0 }
    }

    fn chance_of_lie(&self, claim: Claim, cornered: f32) -> f32 {
        let (count, held) = (usize::from(claim.count), self.beliefs.held(claim.seat, claim.rank));
        let claims = |held: usize| {
            self.habits[claim.seat].claims(count, held) * if held == 0 { cornered } else { 1.0 }
        };
        let lies = expect(&held, |held| claims(held) * if held < count { 1.0 } else { SPITE });
        lies / expect(&held, claims)
    }

    fn nobody_called(&mut self, view: &SeatView, claim: Claim) {
        let count = usize::from(claim.count);
        let copies = Cards::pack(view.open.decks).of_rank(claim.rank).len();
        for seat in view.open.seats().filter(|&seat| seat != claim.seat) {
            let proof = self.beliefs.held(seat, claim.rank)[copies + 1 - count..].iter().sum();
            self.habits[seat].saw_answer(count, proof, false);
        }
    }

    fn called(mut self, view: &SeatView, reveal: Reveal) -> Self {
        let Reveal { claim, caller, .. } = reveal;
        let count = usize::from(claim.count);
        let mut held = Spread::default();
        held[reveal.cards.of_rank(claim.rank).len()] = 1.0;
        self.habits[claim.seat].saw_claim(count, &held);
        // Anyone calls at last call, so that tells nothing.
        let was_last_call = view.open.counts[claim.seat] == if reveal.was_lie() { reveal.taken } else { 0 };
        if !was_last_call {
            let proof = if reveal.was_lie() {
                self.chance_of_proof(view, caller, claim.rank, None)[count - 1].max(UNSEEN_PROOF)
            } else {
                0.0
            };
            self.habits[caller].saw_answer(count, proof, true);
        }
        self.beliefs.called(reveal, view);
        self
    }

    /// The chance that `seat` can prove a claim of one, two, three or four cards of `rank` false.
    fn chance_of_proof(&self, view: &SeatView, seat: Seat, rank: Rank, taker: Option<Seat>) -> Risk {
        let known = self.beliefs.accounted_for(seat, rank, taker);
        let copies = Cards::pack(view.open.decks).of_rank(rank).len();
        std::array::from_fn(|fewer| known[copies - fewer..].iter().sum::<f32>().min(1.0))
    }
}

fn whim(rng: &mut impl Rng) -> f32 {
    1.0 + WHIM * (rng.random::<f32>() - 0.5)
}
