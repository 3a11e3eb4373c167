//! The games that stand at each host's table, read from what it saves. It shares no code with the totals and the
//! record that it judges.

use std::collections::BTreeMap;

use crate::rules::{Game, Seat};
use crate::table::TableState;
use crate::wire::{DeviceKey, Stamp, Status, TableId};

#[derive(Clone, PartialEq)]
struct Finished {
    deal: u32,
    /// The devices that were still in the game, and whether each won.
    players: Vec<(DeviceKey, bool)>,
}

/// One host's time at one table: the table, the term and the host.
type Reign = (TableId, u32, DeviceKey);

/// As they stood at each view. A host that loses power can forget a game that its guests' copies still hold.
#[derive(Default)]
pub struct FinishedGames(BTreeMap<Reign, Vec<(Stamp, Vec<Finished>)>>);

fn reign(state: &TableState) -> Reign {
    (state.roster.table, state.roster.term(), state.roster.host_info().unwrap().host)
}

impl FinishedGames {
    /// Those of the last host before this one that ever had the table, as far as the takeover knew them.
    fn inherited(&self, state: &TableState) -> Vec<Finished> {
        let (table, certificates) = (state.roster.table, &state.roster.certificates);
        let Some((last, earlier)) = certificates.split_last() else { return Vec::new() };
        let hosts = earlier.iter().rev().map(|certificate| (table, certificate.term, certificate.to));
        let mut games =
            hosts.chain([(table, 0, certificates[0].from)]).filter_map(|reign| self.0.get(&reign));
        let is_known = |(stamp, _): &&(Stamp, _)| last.since.is_none_or(|since| *stamp <= since);
        games
            .find_map(|views| views.iter().rfind(is_known))
            .map(|(_, games)| games.clone())
            .unwrap_or_default()
    }

    fn latest(&self, state: &TableState) -> Option<&Vec<Finished>> {
        self.0.get(&reign(state))?.last().map(|(_, games)| games)
    }

    pub fn note_save(&mut self, state: &TableState) {
        let mut games = self.latest(state).cloned().unwrap_or_else(|| self.inherited(state));
        let (deal, winner) = (state.deals(), state.game().map(|game| game.open().winner));
        // A power cut can take a table back to before a game's end.
        games.retain(|game| game.deal < deal || (game.deal == deal && winner != Some(None)));
        if let Some(Some(winner)) = winner
            && games.last().is_none_or(|game| game.deal != deal)
        {
            let stayers = Seat::each(&state.roster.seats).filter(|(_, member)| member.status != Status::Left);
            let players =
                stayers.filter_map(|(seat, member)| Some((member.key()?, seat == winner))).collect();
            games.push(Finished { deal, players });
        }
        if self.latest(state) != Some(&games) {
            self.0.entry(reign(state)).or_default().push((state.ids().0, games));
        }
    }

    /// What a record of only this table must hold: games, wins, the streak and the best streak.
    pub fn record_of(&self, device: DeviceKey, state: &TableState) -> [u32; 4] {
        let played = self.latest(state).unwrap().iter().flat_map(|game| &game.players);
        let results: Vec<bool> = played.filter(|(key, _)| *key == device).map(|&(_, won)| won).collect();
        let runs: Vec<usize> = results.split(|won| !won).map(<[bool]>::len).collect();
        [results.len(), runs.iter().sum(), *runs.last().unwrap(), *runs.iter().max().unwrap()]
            .map(|n| n as u32)
    }
}

/// Between two saves of one game: a series gives the points that the rules say, and nothing is told before the end.
pub fn check_scoring(before: &TableState, after: &TableState) {
    let (Some(was), Some(is)) = (before.game().map(Game::open), after.game().map(Game::open)) else { return };
    let has_moved = was != is && was.winner.is_none();
    if !has_moved || before.ids().0.epoch != after.ids().0.epoch || before.deals() != after.deals() {
        return;
    }
    let held = |seat: Seat| {
        let last_pickup = is.reveal.filter(|reveal| reveal.caller == seat).map_or(0, |reveal| reveal.taken);
        is.counts[seat] - last_pickup
    };
    for (seat, (earlier, member)) in Seat::each(before.roster.seats.iter().zip(&after.roster.seats)) {
        let Some(winner) = is.winner else {
            assert_eq!(
                (earlier.deeds, earlier.totals),
                (member.deeds, member.totals),
                "secrecy: a count rose in mid-game"
            );
            continue;
        };
        let points =
            is.seats().filter(|&other| held(other) > held(seat)).count() + usize::from(seat == winner);
        let scores = after.roster.options.series_games > 0 && member.status != Status::Left;
        let gain = usize::from(member.series_points - earlier.series_points);
        assert_eq!(gain, if scores { points } else { 0 }, "series: a seat got other points than it earned");
    }
}
