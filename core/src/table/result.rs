//! What is told once a game is over.

use super::TableState;
use super::tally::SeatTally;
use crate::rules::{Seat, SeatSet};
use crate::wire::{Awards, Deeds, Highlights, HunchTotal};

impl TableState {
    /// The seats that share the best `merit`, of those that have any.
    fn best<Merit: Ord>(&self, merit: impl Fn(SeatTally) -> Option<Merit>) -> SeatSet {
        let (seats, merit_of) = (Seat::all(self.roster.seats.len()), |seat| merit(self.tally.of(seat)));
        let most = seats.clone().filter_map(merit_of).max();
        seats.filter(|&seat| most.is_some() && merit_of(seat) == most).collect()
    }

    fn best_bluffers(&self) -> SeatSet {
        self.best(|tally| Some(tally.lies_unseen).filter(|&lies| lies > 0))
    }

    pub(super) fn result(&self, viewer: Option<Seat>) -> Option<(Awards, Highlights)> {
        let game = self.game.as_ref().filter(|game| game.open().winner.is_some())?;
        let bluffers = self.best_bluffers();
        let callers = self.best(|tally| tally.deeds.sharpness());
        let awards = Awards {
            bluffer: bluffers.iter().last().map(|seat| (seat, self.tally.of(seat).lies_unseen)),
            caller: callers.iter().last().map(|seat| {
                let Deeds { right_calls, calls, .. } = self.tally.of(seat).deeds;
                (seat, right_calls.into(), calls.into())
            }),
            by_bot: self.won_by_bot,
        };
        let gloaters = Seat::each(&self.roster.seats).filter(|(_, member)| member.is_bot() || member.gloats);
        let shown = gloaters.filter_map(|(seat, _)| Some((seat, game.boldest_lie(seat)?))).collect();
        Some((
            awards,
            Highlights {
                own_lie: viewer.and_then(|seat| game.boldest_lie(seat)),
                shown,
                bluffers,
                callers,
                hunches: game.open().seats().map(|seat| self.hunches.told(seat)).collect(),
            },
        ))
    }

    pub(super) fn count_win(&mut self, winner: Seat) {
        let Some(game) = &self.game else { return };
        self.won_by_bot = self.roster.seats[winner].has_left();
        self.roster.add_scores(game.open());
        if self.roster.mode.counts() {
            self.tally.add_to_totals(&mut self.roster, winner);
        }
        if self.roster.options.has_contest() {
            self.add_deeds();
        }
    }

    /// The roster goes to everyone, so it gets only what the room saw and what this result tells.
    fn add_deeds(&mut self) {
        let bluffers = self.best_bluffers();
        for (seat, member) in Seat::each(&mut self.roster.seats).filter(|(_, member)| !member.is_bot()) {
            let SeatTally { deeds, lies_unseen } = self.tally.of(seat);
            let told_lies =
                if bluffers.contains(seat) { lies_unseen.try_into().unwrap_or(u16::MAX) } else { 0 };
            let games = (!member.has_left()).into();
            let HunchTotal { right: right_hunches, made: hunches } =
                self.hunches.told(seat).unwrap_or_default();
            member.deeds =
                member.deeds.and(Deeds { games, best_bluff: told_lies, hunches, right_hunches, ..deeds });
        }
    }
}
