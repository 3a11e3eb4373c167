//! A move as the table records it. Making the same steps again gives the same table.

use minicbor::{Decode, Encode};

use super::TableState;
use super::history::{History, PastMove};
use super::hunches::SeatHunches;
use crate::rules::{Illegal, Move, Seat};
use crate::wire::Member;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Step {
    #[n(0)]
    pub seat: Seat,
    #[n(1)]
    pub choice: Move,
    /// A bot chose it, for itself or for a person.
    #[n(2)]
    pub by_bot: bool,
    /// About the claim that was open. They count if this move closes it.
    #[n(3)]
    pub hunches: SeatHunches,
}

impl TableState {
    /// The one place where a move changes what is saved. An illegal one changes nothing.
    pub(super) fn apply(&mut self, step: Step) -> Result<(), Illegal> {
        let game = self.game.as_mut().ok_or(Illegal::GameOver)?;
        let turns = game.open().turns();
        let claim = game.judged_claim();
        if self.roster.mode.has_replays() {
            game.check(step.seat, step.choice)?;
            let has_stand_in = self.roster.member(self.roster.host).is_some_and(Member::is_played_by_bot);
            let history = self.history.get_or_insert_with(|| History::begin_at(game.clone()));
            history.add(PastMove { seat: step.seat, choice: step.choice, has_stand_in });
        }
        game.apply(step.seat, step.choice)?;
        self.tally.note_step(step, claim, game.open());
        let has_claim_closed = matches!(step.choice, Move::Play(..)) || game.open().claim.is_none();
        if let Some((_, was_lie)) = claim.filter(|_| has_claim_closed) {
            self.hunches.count(step.hunches, was_lie);
        }
        let (winner, has_turn_ended) = (game.open().winner, game.open().turns() != turns);
        self.story.follow(game.open());
        if matches!(step.choice, Move::Play(..)) {
            self.claim_id = self.turn_id;
        }
        if has_turn_ended {
            self.next_turn_id();
        }
        if let Some(winner) = winner {
            self.count_win(winner);
        }
        Ok(())
    }
}
