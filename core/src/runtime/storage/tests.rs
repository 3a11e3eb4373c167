use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use super::journal::{HEADER_BYTES, header, newest_snapshot, record};
use super::{Found, Storage};
use crate::limits::{JOURNAL_BYTES, SAVE_BYTES};
use crate::runtime::tests::block_on;
use crate::session::Stored;

fn snapshot(bytes: &[u8]) -> Stored {
    Stored::Snapshot(bytes.to_vec())
}

fn found_in(directory: &Path) -> Found {
    Storage::open(directory).unwrap().1
}

fn fresh() -> (TempDir, Storage) {
    let directory = tempdir().unwrap();
    let (storage, _) = Storage::open(directory.path()).unwrap();
    (directory, storage)
}

/// What a process would find if this one were killed now.
fn on_disk(directory: &TempDir) -> Stored {
    super::read(&directory.path().join("save")).unwrap()
}

#[test]
fn a_journal_cut_anywhere_gives_its_last_whole_snapshot() {
    let journal = [header(), record(b"first"), record(b"second")].concat();
    let first_ends = HEADER_BYTES + record(b"first").len();
    for length in 0..journal.len() {
        let expected = if length < first_ends { Stored::Damaged } else { snapshot(b"first") };
        assert_eq!(newest_snapshot(&journal[..length]), expected, "cut at {length}");
    }
    assert_eq!(newest_snapshot(&journal), snapshot(b"second"));
}

#[test]
fn a_flipped_bit_costs_only_its_own_record() {
    let journal = [header(), record(b"one"), record(b"two"), record(b"six")].concat();
    let last_starts = journal.len() - record(b"six").len();
    for bit in 8 * HEADER_BYTES..8 * journal.len() {
        let mut damaged = journal.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        let expected = if bit / 8 < last_starts { b"six" } else { b"two" };
        assert_eq!(newest_snapshot(&damaged), snapshot(expected), "bit {bit}");
    }
}

#[test]
fn a_later_format_is_told_from_a_foreign_file() {
    assert_eq!(newest_snapshot(b"deckhand\0\x02anything"), Stored::Newer);
    assert_eq!(newest_snapshot(b"a shopping list"), Stored::Damaged);
}

/// Both were written by a host that was killed in a game.
#[test]
fn files_of_the_first_format_are_still_read() {
    let (key, journal) = (include_bytes!("fixtures/v1.key"), include_bytes!("fixtures/v1.journal"));
    let directory = tempdir().unwrap();
    fs::write(directory.path().join("key"), key).unwrap();
    fs::write(directory.path().join("save"), journal).unwrap();
    let found = found_in(directory.path());
    assert_eq!(found.key_seed, key[key.len() - 32..]);
    assert_eq!(found.saves[0].clone(), snapshot(&journal[journal.len() - 264..]));
}

#[test]
fn the_key_the_settings_and_the_newest_snapshot_outlast_a_restart() {
    let directory = tempdir().unwrap();
    let (mut storage, first) = Storage::open(directory.path()).unwrap();
    assert_eq!((first.settings, first.saves[0].clone()), (Stored::Nothing, Stored::Nothing));
    storage.write_settings(b"muted");
    for (bytes, flush) in [(b"one", false), (b"two", true), (b"six", false)] {
        storage.save().write(0, bytes, flush);
        assert_eq!(on_disk(&directory), snapshot(bytes));
    }
    drop(storage);
    let again = found_in(directory.path());
    assert_eq!(again.key_seed, first.key_seed);
    assert_eq!((again.settings, again.saves[0].clone()), (snapshot(b"muted"), snapshot(b"six")));
}

#[test]
fn a_long_journal_is_readable_and_is_compacted() {
    let (directory, storage) = fresh();
    for number in 0..20 {
        storage.save().write(0, &[number; SAVE_BYTES], false);
        assert_eq!(on_disk(&directory), snapshot(&[number; SAVE_BYTES]));
    }
    drop(storage);
    assert_eq!(on_disk(&directory), snapshot(&[19; SAVE_BYTES]));
    let bytes = fs::metadata(directory.path().join("save")).unwrap().len();
    assert!(bytes < 2 * JOURNAL_BYTES as u64, "{bytes} bytes");
}

#[test]
fn a_deleted_save_leaves_nothing_behind() {
    let (directory, storage) = fresh();
    (0..10).for_each(|_| storage.save().write(0, &[1; SAVE_BYTES], false));
    storage.save().delete(0);
    drop(storage);
    let mut names: Vec<_> = fs::read_dir(&directory).unwrap().map(|file| file.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["key", "lock"]);
}

#[test]
fn saves_that_are_set_aside_are_all_kept() {
    let (directory, storage) = fresh();
    for text in ["one", "two"] {
        fs::write(directory.path().join("save"), text).unwrap();
        storage.save().set_aside(0);
    }
    let kept =
        ["save.aside-1", "save.aside-2"].map(|name| fs::read_to_string(directory.path().join(name)).unwrap());
    assert_eq!((kept, on_disk(&directory)), (["one", "two"].map(String::from), Stored::Nothing));
}

#[test]
fn saving_says_when_it_fails_and_recovers_with_the_newest_snapshot() {
    let (directory, mut storage) = fresh();
    let obstacles = ["save.new", "save.compact"].map(|name| directory.path().join(name));
    obstacles.iter().for_each(|path| fs::create_dir(path).unwrap());
    storage.save().write(0, b"one", true);
    storage.save().write(0, b"two", false);
    assert!(!block_on(storage.next_health()));
    obstacles.iter().for_each(|path| fs::remove_dir(path).unwrap());
    assert!(block_on(storage.next_health()));
    assert_eq!(on_disk(&directory), snapshot(b"two"));
}

#[test]
fn a_damaged_key_is_kept_aside_and_replaced() {
    let directory = tempdir().unwrap();
    fs::write(directory.path().join("key"), "rubbish").unwrap();
    assert_eq!(found_in(directory.path()).key_seed, found_in(directory.path()).key_seed);
    assert_eq!(fs::read(directory.path().join("key.aside-1")).unwrap(), b"rubbish");
}

#[cfg(unix)]
#[test]
fn everything_is_private_to_the_user() {
    use std::os::unix::fs::MetadataExt;

    let parent = tempdir().unwrap();
    let directory = parent.path().join("new");
    let (mut storage, _) = Storage::open(&directory).unwrap();
    storage.save().write(0, b"hands", true);
    storage.write_settings(b"name");
    for path in fs::read_dir(&directory).unwrap().map(|file| file.unwrap().path()).chain([directory]) {
        assert_eq!(fs::metadata(&path).unwrap().mode() & 0o077, 0, "{}", path.display());
    }
}

#[test]
fn each_table_has_a_journal_that_the_others_leave_alone() {
    let (directory, storage) = fresh();
    for (slot, bytes) in [(0, b"a1"), (0, b"a2"), (1, b"b1"), (2, b"c1"), (1, b"b2")] {
        storage.save().write(slot, bytes, false);
    }
    storage.save().delete(2);
    storage.save().write(1, b"b3", false);
    drop(storage);
    assert_eq!(found_in(directory.path()).saves[..3], [snapshot(b"a2"), snapshot(b"b3"), Stored::Nothing]);
}

#[test]
fn a_table_that_the_disk_refused_is_still_written_after_another_has_begun() {
    let (directory, storage) = fresh();
    let obstacles = ["save.new", "save.compact"].map(|name| directory.path().join(name));
    obstacles.iter().for_each(|path| fs::create_dir(path).unwrap());
    storage.save().write(0, b"refused", true);
    storage.save().write(1, b"next", true);
    obstacles.iter().for_each(|path| fs::remove_dir(path).unwrap());
    drop(storage);
    assert_eq!(found_in(directory.path()).saves[..2], [snapshot(b"refused"), snapshot(b"next")]);
}

#[test]
fn a_record_is_readable_at_once_and_replaces_no_file() {
    let (directory, storage) = fresh();
    for bytes in [b"one", b"two"] {
        storage.write_record(bytes);
        assert_eq!(super::read_record(directory.path()).unwrap(), snapshot(bytes));
    }
    assert_eq!(
        fs::read(directory.path().join("record")).unwrap(),
        [header(), record(b"one"), record(b"two")].concat()
    );
}

#[test]
fn a_record_that_the_disk_refused_is_reported_and_written_later() {
    let (directory, mut storage) = fresh();
    let obstacles = ["record.new", "record.compact"].map(|name| directory.path().join(name));
    obstacles.iter().for_each(|path| fs::create_dir(path).unwrap());
    storage.write_record(b"a win");
    assert!(!block_on(storage.next_health()));
    obstacles.iter().for_each(|path| fs::remove_dir(path).unwrap());
    assert!(block_on(storage.next_health()));
    assert_eq!(super::read_record(directory.path()).unwrap(), snapshot(b"a win"));
}
