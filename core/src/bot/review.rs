//! Finds the moves that cost a player most. It sees that seat's views and nothing else, so it cannot blame bad luck:
//! a move is a slip only if it was wrong for certain, or Hard would not have made it.

use std::cmp::Reverse;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::change::Change;
use super::hard::Hard;
use super::shedding::true_cards;
use crate::rules::{Cards, Claim, Move, Reveal, SeatView};

/// A call at better odds than these is a matter of taste.
const LONG_ODDS: f32 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    LetLastCallGo,
    MissedProofInHand,
    MissedProofSeen,
    LongShot {
        percent: u8,
    },
    LiedToGoOut,
    NeedlessLie,
    LiedOverSkipping,
    BigLie,
    /// It forced the lie of the next turn.
    ShedNextCard,
    HeldBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    /// The number of the play, from 1.
    pub play: u32,
    pub slip: Slip,
    /// Those that the player took or kept, or that a liar would have taken.
    pub cards: u8,
}

impl Moment {
    /// Cards that one opponent is spared count for less than cards in one's own hand.
    fn cost(self) -> u16 {
        let is_spared = matches!(self.slip, Slip::MissedProofInHand | Slip::MissedProofSeen);
        if self.slip == Slip::LetLastCallGo {
            u16::MAX
        } else {
            u16::from(self.cards) * if is_spared { 1 } else { 2 }
        }
    }
}

pub(crate) struct Review {
    hard: Hard,
    view: SeatView,
    moments: Vec<Moment>,
    /// What is to blame if the player's latest play is caught, and the number of the play that has it.
    risk: Option<(u32, Slip)>,
    /// The player's latest play, if it gave away the next turn's card.
    shed: Option<u32>,
}

impl Review {
    pub fn new(view: SeatView) -> Self {
        let mut hard = Hard::default();
        hard.observe(&view);
        Self { hard, view, moments: Vec::new(), risk: None, shed: None }
    }

    /// The view after the next move by anyone. A stand-in's choices are not the player's.
    pub fn follow(&mut self, after: SeatView, has_stand_in: bool) {
        let change = Change::between(&self.view, &after);
        let has_stood = after.open.plays != self.view.open.plays || after.open.claim.is_none();
        if let Change::Called { reveal, .. } = change {
            self.judge_call(reveal, has_stand_in);
        } else if let Some(claim) = self.view.open.claim.filter(|_| has_stood && !has_stand_in) {
            self.judge_silence(claim);
        }
        if let Change::Played { claim, own } = change
            && Some(claim.seat) == after.seat
        {
            let shed = self.shed.take();
            self.risk = None;
            if !has_stand_in {
                self.judge_play(claim, own, shed);
            }
        }
        self.hard.observe(&after);
        self.view = after;
    }

    /// The costliest first.
    pub fn moments(mut self) -> Vec<Moment> {
        self.moments.sort_by_key(|moment| Reverse((moment.cost(), moment.play)));
        self.moments
    }

    fn judge_call(&mut self, reveal: Reveal, has_stand_in: bool) {
        let view = &self.view;
        if Some(reveal.taker()) != view.seat {
            return;
        }
        let blame = if reveal.was_lie() {
            self.risk.take()
        } else if has_stand_in || view.open.is_last_call() || self.hard.calls(view, reveal.claim, &mut dice())
        {
            None
        } else {
            let lie = self.hard.chance_of_lie().filter(|&lie| lie < LONG_ODDS);
            lie.map(|lie| (view.open.plays, Slip::LongShot { percent: (lie * 100.0).ceil().max(1.0) as u8 }))
        };
        self.moments.extend(blame.map(|(play, slip)| Moment { play, slip, cards: reveal.taken }));
    }

    fn judge_silence(&mut self, claim: Claim) {
        let view = &self.view;
        let not_in_hand = Cards::pack(view.open.decks).without(view.own.hand).of_rank(claim.rank).len();
        let slip = match () {
            () if Some(claim.seat) == view.seat => return,
            () if view.open.is_last_call() => Slip::LetLastCallGo,
            () if not_in_hand < claim.count.into() => Slip::MissedProofInHand,
            () if self.hard.disproves(view, claim) => Slip::MissedProofSeen,
            () => return,
        };
        self.moments.push(Moment { play: view.open.plays, slip, cards: view.open.pile });
    }

    fn judge_play(&mut self, claim: Claim, cards: Cards, shed_before: Option<u32>) {
        let (view, play) = (&self.view, self.view.open.plays.saturating_add(1));
        let (hand, truth) = (view.own.hand, true_cards(view, claim.rank));
        let (advised, is_advice_true) = match self.hard.play(view, &mut dice()) {
            Move::Play(advised, rank) => {
                (advised, advised.of_rank(rank.unwrap_or(view.open.rank)) == advised)
            }
            Move::Skip | Move::Bull | Move::Pass => (Cards::NONE, false),
        };
        if cards.of_rank(claim.rank) == cards {
            let kept = truth.len().min(advised.len()).saturating_sub(cards.len()) as u8;
            return self.moments.extend((kept > 0).then_some(Moment {
                play,
                slip: Slip::HeldBack,
                cards: kept,
            }));
        }
        let slip = match () {
            () if advised.is_empty() => Some(Slip::LiedOverSkipping),
            () if cards == hand && advised != hand => Some(Slip::LiedToGoOut),
            () if is_advice_true => Some(Slip::NeedlessLie),
            () => (cards.len() > advised.len()).then_some(Slip::BigLie),
        };
        let forced_by = shed_before.filter(|_| truth.is_empty()).map(|earlier| (earlier, Slip::ShedNextCard));
        self.risk = slip.map(|slip| (play, slip)).or(forced_by);

        let next = claim.rank.after(view.open.players());
        let keeps_next = |laid| !hand.without(laid).of_rank(next).is_empty();
        let has_shed = view.open.rules.has_fixed_ranks() && keeps_next(advised) && !keeps_next(cards);
        self.shed = has_shed.then_some(play);
    }
}

/// The same game always gets the same verdict.
fn dice() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Game, Seat, cards};

    /// Seat 0 is the player and opens, and the third seat holds the rest. A move is a seat and its cards, `!` or `-`.
    fn moments(hands: [&str; 2], moves: &[(usize, &str)], has_stand_in: bool) -> Vec<(u32, Slip, u8)> {
        let [own, second] = hands.map(cards);
        let mut game =
            Game::with_hands(&[own, second, Cards::pack(1).without(own).without(second)], 1, Seat::at(0));
        let mut review = Review::new(game.view(Some(Seat::at(0))));
        for &(seat, choice) in moves {
            let choice = match choice {
                "!" => Move::Bull,
                "-" => Move::Pass,
                played => Move::Play(cards(played), None),
            };
            game.apply(Seat::at(seat), choice).unwrap();
            review.follow(game.view(Some(Seat::at(0))), has_stand_in);
        }
        review.moments().into_iter().map(|moment| (moment.play, moment.slip, moment.cards)).collect()
    }

    #[test]
    fn each_kind_of_slip_is_found_and_none_is_a_stand_ins() {
        let others = "2S 5S 5H 8S 8H JS";
        let cases: [(_, &[_], _); 8] = [
            (["AS 9S", "2S"], &[(0, "AS"), (1, "2S"), (0, "-"), (2, "-")], (2, Slip::LetLastCallGo, 2)),
            (["AS 2H 2D 2C", others], &[(0, "AS"), (1, "2S 5S"), (2, "3S")], (2, Slip::MissedProofInHand, 3)),
            (["2H 2D 9S 2C", others], &[(0, "2H"), (1, "2S 5S"), (2, "3S")], (2, Slip::MissedProofSeen, 3)),
            (["9S 9H 9D", others], &[(0, "9S 9H 9D"), (1, "!")], (1, Slip::LiedToGoOut, 3)),
            (["AS 9H 9D", others], &[(0, "9H"), (1, "!")], (1, Slip::NeedlessLie, 1)),
            (["9S 9H 9D 9C", others], &[(0, "9S 9H 9D"), (1, "!")], (1, Slip::BigLie, 3)),
            (
                ["4S 9H JD", others],
                &[(0, "4S"), (1, "2S"), (2, "3S"), (0, "9H"), (2, "!")],
                (1, Slip::ShedNextCard, 4),
            ),
            (["AS AH AD 9S", others], &[(0, "AS")], (1, Slip::HeldBack, 2)),
        ];
        for (hands, moves, moment) in cases {
            assert_eq!(moments(hands, moves, false), [moment]);
            assert_eq!(moments(hands, moves, true), []);
        }
    }

    #[test]
    fn a_call_against_the_odds_is_a_slip_but_not_at_last_call() {
        let moves = [(0, "AS AH AD AC"), (1, "2S 2H 2D"), (2, "3S"), (0, "!")];
        let found = moments(["AS AH AD AC 9S 9H", "2S 2H 2D 5S"], &moves, false);
        assert!(matches!(found[..], [(3, Slip::LongShot { percent: 1..35 }, 8)]), "{found:?}");
        assert_eq!(moments(["AS 9S 9H", "2S"], &[(0, "AS"), (1, "2S"), (0, "!")], false), []);
    }

    #[test]
    fn neither_a_forced_lie_that_was_caught_nor_a_lie_that_nobody_could_see_is_blamed() {
        assert_eq!(moments(["9S JH", "2S 5S"], &[(0, "9S"), (1, "!")], false), []);
        assert_eq!(moments(["AS JH", "6S 5S"], &[(0, "AS"), (1, "6S"), (2, "3S")], false), []);
    }

    #[test]
    fn the_costliest_comes_first() {
        let hands = ["AS AH 2H 2D 2C 9S 4S", "2S 5S 5H"];
        let moves = [(0, "AS"), (1, "2S 5S"), (2, "3S"), (0, "4S"), (1, "5H"), (0, "-"), (2, "-")];
        let slips = Vec::from_iter(moments(hands, &moves, false).into_iter().map(|(_, slip, _)| slip));
        assert_eq!(slips, [Slip::LetLastCallGo, Slip::MissedProofInHand, Slip::HeldBack]);
    }
}
