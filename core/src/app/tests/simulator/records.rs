//! Each record equals the games that its player finished, and everyone sees the same end of a contest.

use std::collections::BTreeSet;

use super::Evening;
use crate::Page;
use crate::table::TableState;

impl Evening {
    /// Everyone has heard the latest from `table`, or that it has closed.
    pub fn check_records(&self, table: &TableState) {
        for id in self.playing().into_iter().filter_map(|who| self.device(who)) {
            let record = self.room.record(id);
            assert_eq!(
                [record.games, record.wins, record.streak, record.best_streak],
                self.room.audit.finished.record_of(self.room.devices[id].key, table),
                "record: device {id} has other games than it finished\n{}",
                self.describe()
            );
        }
    }

    /// At the end of a match or a series, every app shows the same standings, and no award twice.
    pub fn check_podium(&mut self) {
        if !self.hosted_table().roster.is_contest_over() {
            return;
        }
        // The last reveal takes its time.
        self.room.run(10_000);
        let mut seen = BTreeSet::new();
        for id in Vec::from_iter(self.playing().into_iter().filter_map(|who| self.device(who))) {
            // A lie that was just shown takes the result's place.
            let Page::Outcome { result } = self.room.screen(id).page else { continue };
            let awards = Vec::from_iter(
                result.awards.iter().map(|line| &line.detail).filter(|award| !award.is_empty()),
            );
            let titles = BTreeSet::from_iter(awards.iter().map(|award| award.split(':').next()));
            assert!(!result.podium.is_empty() && titles.len() == awards.len(), "podium: {awards:?}");
            seen.insert(Vec::from_iter(
                result.awards.into_iter().map(|line| (line.id, line.detail, line.score)),
            ));
        }
        assert!(seen.len() <= 1, "podium: the apps differ: {seen:?}");
        let is_series = self.hosted_table().roster.options.series_games > 0;
        self.room.audit.count(if is_series {
            "series played to a podium"
        } else {
            "matches played to a podium"
        });
    }

    pub fn hosted_table(&self) -> TableState {
        self.room.table(self.hosts()[0]).unwrap().state().clone()
    }
}
