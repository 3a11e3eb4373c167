//! What is told once a game is over.

use super::TableState;
use crate::rules::{Game, Seat, SeatSet, SeatStats};
use crate::wire::{Awards, Highlights};

/// The seats that share the best `merit`, of those that have any.
fn best<Merit: Ord>(game: &Game, merit: impl Fn(SeatStats) -> Option<Merit>) -> SeatSet {
    let most = game.all_stats().filter_map(&merit).max();
    Seat::each(game.all_stats())
        .filter(|&(_, stats)| most.is_some() && merit(stats) == most)
        .map(|(seat, _)| seat)
        .collect()
}

impl TableState {
    pub(super) fn result(&self, viewer: Option<Seat>) -> Option<(Awards, Highlights)> {
        let game = self.game.as_ref().filter(|game| game.open().winner.is_some())?;
        let bluffers = best(game, |stats| Some(stats.lies_unseen).filter(|&lies| lies > 0));
        let callers = best(game, |SeatStats { right_calls, calls, .. }| {
            (right_calls > 0).then_some((2 * i64::from(right_calls) - i64::from(calls), right_calls))
        });
        let one_of =
            |seats: SeatSet| Seat::each(game.all_stats()).filter(|&(seat, _)| seats.contains(seat)).last();
        let awards = Awards {
            bluffer: one_of(bluffers).map(|(seat, stats)| (seat, stats.lies_unseen)),
            caller: one_of(callers).map(|(seat, stats)| (seat, stats.right_calls, stats.calls)),
            by_bot: self.won_by_bot,
        };
        let gloaters = Seat::each(&self.roster.seats).filter(|(_, member)| member.is_bot() || member.gloats);
        let shown = gloaters.filter_map(|(seat, _)| Some((seat, game.boldest_lie(seat)?))).collect();
        Some((
            awards,
            Highlights { own_lie: viewer.and_then(|seat| game.boldest_lie(seat)), shown, bluffers, callers },
        ))
    }

    pub(super) fn count_win(&mut self, winner: Seat) {
        self.won_by_bot = self.roster.seats[winner].has_left();
        if let Some(game) = &self.game {
            self.roster.add_scores(game.open());
        }
    }
}
