//! The settings and records in `fixtures/releases`, field by field. `cli/tests/releases` plays their tables.

use std::fs;
use std::path::Path;

use super::{Found, Storage};
use crate::rules::{BotLevel, DealSize, RuleSet, Rules};
use crate::session::FreePlay;
use crate::ui::{PlayerRecord, Settings};
use crate::wire::Creature;

fn found_in_copy_of(device: &str) -> Found {
    let copy = tempfile::tempdir().unwrap();
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/releases").join(device);
    for file in fs::read_dir(stored).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
    }
    Storage::open(copy.path()).unwrap().1
}

/// Without the tables that the device has left, which are counted.
fn settings_of(device: &str) -> (Settings, usize) {
    let mut settings = Settings::open(found_in_copy_of(device).settings).unwrap();
    let past_tables = std::mem::take(&mut settings.table_ends).len();
    (settings, past_tables)
}

fn muted_player(name: &str, language: &str) -> Settings {
    Settings {
        name: Some(name.to_owned()),
        language: Some(language.to_owned()),
        muted: true,
        has_played: true,
        ..Settings::default()
    }
}

#[test]
fn the_settings_of_cbd9d25_open_whole() {
    let host = Settings { explained: true, ..muted_player("Zoë Q", "de") };
    assert_eq!(settings_of("cbd9d25/table/host"), (host, 0));
    assert_eq!(settings_of("cbd9d25/table/guest"), (muted_player("Bo", "es"), 0));
}

#[test]
fn the_settings_of_c3dcb2f_open_whole() {
    let quick_rounds = Rules { set: RuleSet::Rounds, deal: DealSize::Quick };
    let host = Settings {
        explained: true,
        creature: Creature::named("turtle"),
        hints: true,
        announces: true,
        rules: Rules { set: RuleSet::Neighbours, deal: DealSize::All },
        free_play: FreePlay { level: BotLevel::Hard, seats: 6, rules: quick_rounds },
        ..muted_player("Zoë Q", "de")
    };
    assert_eq!(settings_of("c3dcb2f/table/host"), (host, 1));
    let guest = Settings { creature: Creature::named("crab"), ..muted_player("Bo", "es") };
    assert_eq!(settings_of("c3dcb2f/table/guest"), (guest, 1));
}

#[test]
fn the_record_of_c3dcb2f_opens_whole() {
    let record = PlayerRecord::open(found_in_copy_of("c3dcb2f/table/host").record).unwrap();
    assert_eq!((record.games, record.wins, record.streak, record.best_streak), (9, 7, 2, 3));
    assert_eq!((record.lies_landed, record.right_calls, record.beaten), (19, 15, 1));
}
