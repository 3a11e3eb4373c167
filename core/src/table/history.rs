//! Every move of a game alone, and its replay. No table with guests keeps one, so it never leaves the device.

use minicbor::{Decode, Encode};

use super::Table;
use crate::bot::{Moment, Review, Slip};
use crate::rules::{Call, Cards, Claim, Game, Move, Seat};

/// A longer game loses its beginning.
const MOST_MOVES: usize = 400;
const MOST_MOMENTS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(super) struct PastMove {
    #[n(0)]
    pub seat: Seat,
    #[n(1)]
    pub choice: Move,
    /// A bot was playing the player's cards.
    #[n(2)]
    pub has_stand_in: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(super) struct History {
    #[n(0)]
    start: Game,
    #[n(1)]
    moves: Vec<PastMove>,
}

/// A game that is over, with nothing hidden.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Replay {
    pub plays: Vec<OpenPlay>,
    /// The costliest first.
    pub moments: Vec<Moment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OpenPlay {
    /// From 1.
    pub number: u32,
    pub claim: Claim,
    pub cards: Cards,
    pub begins_pile: bool,
    pub call: Option<Call>,
}

impl OpenPlay {
    pub fn is_lie(&self) -> bool {
        self.cards.of_rank(self.claim.rank) != self.cards
    }
}

impl History {
    pub fn begin_at(start: Game) -> Self {
        Self { start, moves: Vec::new() }
    }

    pub fn add(&mut self, made: PastMove) {
        self.moves.push(made);
        for old in self.moves.drain(..self.moves.len().saturating_sub(MOST_MOVES)) {
            let outcome = self.start.apply(old.seat, old.choice);
            debug_assert!(outcome.is_ok(), "it was made once");
        }
    }

    /// Whether its moves can be made at a table of so many.
    pub fn is_sound(&self, players: usize) -> bool {
        let mut game = self.start.clone();
        game.is_sound()
            && game.open().players() == players
            && self.moves.len() <= MOST_MOVES
            && self
                .moves
                .iter()
                .all(|made| made.seat.index() < players && game.apply(made.seat, made.choice).is_ok())
    }

    pub fn replay(&self, player: Seat) -> Option<Replay> {
        let (mut game, mut plays) = (self.start.clone(), Vec::new());
        let mut review = Review::new(game.view(Some(player)));
        for &PastMove { seat, choice, has_stand_in } in &self.moves {
            let begins_pile = game.open().pile == 0;
            game.apply(seat, choice).ok()?;
            review.follow(game.view(Some(player)), has_stand_in);
            let open = game.open();
            if let (Move::Play(cards, _), Some(claim)) = (choice, open.claim) {
                plays.push(OpenPlay { number: open.plays, claim, cards, begins_pile, call: None });
            } else if let (Move::Bull, Some(play)) = (choice, plays.last_mut()) {
                play.call = open.reveal.map(Call::of);
            }
        }
        // Calling a last play that was true would have changed nothing.
        let was_true = |number| plays.iter().any(|play| play.number == number && !play.is_lie());
        let has_cost = |moment: &Moment| moment.slip != Slip::LetLastCallGo || !was_true(moment.play);
        let moments = review.moments().into_iter().filter(has_cost).take(MOST_MOMENTS).collect();
        game.open().winner.map(|_| Replay { plays, moments })
    }
}

impl Table {
    /// `None` until the game is over.
    pub fn replay(&self) -> Option<Replay> {
        let history = self.state.history.as_ref().filter(|_| !self.is_playing())?;
        history.replay(self.roster().seat_of(self.roster().host)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::limits::SAVE_BYTES;
    use crate::rules::cards;
    use crate::wire::encode;

    #[test]
    fn a_game_that_goes_on_and_on_keeps_its_end_in_a_small_save() {
        let hands = [cards("AS AH AD AC 2S"), cards("3S 3H 3D 3C 2H")];
        let rest = Cards::pack(1).without(hands[0]).without(hands[1]);
        let mut game = Game::with_hands(&[hands[0], hands[1], rest], 1, Seat::at(0));
        let mut history = History::begin_at(game.clone());
        while game.open().plays < 1000 {
            let (seat, rank) = (game.open().turn, game.open().rank);
            let lie =
                game.view(Some(seat)).own.hand.iter().filter(|card| card.rank() != rank).take(1).collect();
            for (seat, choice) in [(seat, Move::Play(lie, None)), (seat.after(1, 3), Move::Bull)] {
                game.apply(seat, choice).unwrap();
                history.add(PastMove { seat, choice, has_stand_in: false });
            }
        }
        assert_eq!((history.start.open().plays, history.moves.len()), (800, MOST_MOVES));
        assert!(history.is_sound(3) && !history.is_sound(4) && encode(&history).len() < SAVE_BYTES / 8);
        history.moves.swap(0, 1);
        assert!(!history.is_sound(3));
    }
}
