//! Each record equals the games that its player finished.

use super::Evening;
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

    pub fn hosted_table(&self) -> TableState {
        self.room.table(self.hosts()[0]).unwrap().state().clone()
    }
}
