//! The data directory: a device's key, its settings, its record and its saved tables.

pub(super) mod files;
mod journal;
#[cfg(test)]
mod releases;
mod save;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

pub(crate) use self::journal::newest_snapshot;
#[cfg(any(test, fuzzing))]
pub(crate) use self::journal::{header, record};
use self::save::Save;
use super::random;
use crate::limits::{FLUSH_INTERVAL, SAVE_BYTES, SAVED_TABLES};
use crate::session::Stored;

/// Only the end of a long journal is read.
const TAIL_BYTES: u64 = 8 * SAVE_BYTES as u64;
/// A process that was just killed takes a moment to let go of its lock.
const LOCK_TRIES: u32 = 10;
const LOCK_RETRY: Duration = Duration::from_millis(30);

pub(super) struct Storage {
    directory: PathBuf,
    save: Save,
    record: Save,
    /// As the app was last told.
    is_healthy: bool,
    /// What a full disk has refused so far.
    unstored_key: Option<[u8; 32]>,
    unstored_settings: Option<Vec<u8>>,
    next_try: Instant,
    /// Last, so that it is let go after the rest is flushed.
    _lock: files::Lock,
}

/// What was in the directory.
pub(super) struct Found {
    pub key_seed: [u8; 32],
    pub settings: Stored,
    pub saves: Vec<Stored>,
    pub record: Stored,
}

impl Storage {
    /// Fails with `WouldBlock` if another device has the directory.
    pub fn open(directory: &Path) -> io::Result<(Self, Found)> {
        let lock = lock(directory)?;
        let (key_seed, unstored_key) = key_seed(&directory.join("key"), random()?)?;
        let settings = read(&directory.join("settings")).unwrap_or(Stored::Damaged);
        let first_save = directory.join("save");
        let saves =
            (0..SAVED_TABLES).map(|slot| read(&save::path_of(&first_save, slot)).unwrap_or(Stored::Damaged));
        let record = read_record(directory).unwrap_or(Stored::Damaged);
        let found = Found { key_seed, settings, record, saves: saves.collect() };
        Ok((
            Self {
                directory: directory.to_owned(),
                save: Save::new(first_save)?,
                record: Save::new(directory.join("record"))?,
                is_healthy: true,
                unstored_key,
                unstored_settings: None,
                next_try: Instant::now(),
                _lock: lock,
            },
            found,
        ))
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    /// Waits until saving begins or ceases to work, and tries again meanwhile. A save is of no use without
    /// its key. Cancel-safe.
    pub async fn next_health(&mut self) -> bool {
        while self.is_healthy == (self.save.works() && self.record.works() && self.unstored_key.is_none()) {
            let is_behind = self.unstored_key.is_some() || self.unstored_settings.is_some();
            tokio::select! {
                () = self.save.health_changes() => {}
                () = self.record.health_changes() => {}
                () = sleep_until(self.next_try), if is_behind => self.catch_up(),
            }
        }
        self.is_healthy = !self.is_healthy;
        self.is_healthy
    }

    pub fn write_settings(&mut self, settings: &[u8]) {
        self.unstored_settings = Some(settings.to_vec());
        self.catch_up();
    }

    /// Not flushed at once, or every winning move would wait for the disk.
    pub fn write_record(&self, record: &[u8]) {
        self.record.write(0, record, false);
    }

    pub fn set_record_aside(&self) {
        self.record.set_aside(0);
    }

    pub fn set_settings_aside(&self) {
        if let Err(error) = files::set_aside(&self.directory.join("settings")) {
            tracing::warn!(kind = ?error.kind(), "the settings could not be kept aside");
        }
    }

    fn catch_up(&mut self) {
        self.next_try = Instant::now() + FLUSH_INTERVAL;
        let [key, settings, draft] =
            ["key", "settings", "settings.new"].map(|name| self.directory.join(name));
        self.unstored_key.take_if(|seed| replace_durably(&key, &journal::record(seed)).is_ok());
        // Not flushed: a tap should not wait for the disk, and little is lost with them.
        self.unstored_settings.take_if(|bytes| {
            write_journal(&draft, &journal::record(bytes)).and_then(|_| fs::rename(&draft, &settings)).is_ok()
        });
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        self.catch_up();
    }
}

fn lock(directory: &Path) -> io::Result<files::Lock> {
    if directory.as_os_str().is_empty() {
        return Err(io::Error::other("the data directory has no name"));
    }
    files::create_private_directory(directory)?;
    for _ in 0..LOCK_TRIES {
        match files::Lock::take(&directory.join("lock"))? {
            None => std::thread::sleep(LOCK_RETRY),
            Some(lock) => return Ok(lock),
        }
    }
    Err(io::ErrorKind::WouldBlock.into())
}

/// The stored key, or else `fresh`; and that again, if it could not be stored.
fn key_seed(path: &Path, fresh: [u8; 32]) -> io::Result<([u8; 32], Option<[u8; 32]>)> {
    match read(path)? {
        Stored::Nothing => {}
        Stored::Newer => return Err(io::Error::other("it belongs to a later release")),
        Stored::Snapshot(seed) if seed.len() == fresh.len() => {
            return Ok((std::array::from_fn(|at| seed[at]), None));
        }
        Stored::Snapshot(_) | Stored::Damaged | Stored::Fatal => {
            tracing::warn!("the device's key is damaged, so it gets a new one");
            files::set_aside(path)?;
        }
    }
    match replace_durably(path, &journal::record(&fresh)) {
        // A full phone can still play.
        Err(error) if is_disk_full(&error) => Ok((fresh, Some(fresh))),
        outcome => outcome.map(|_| (fresh, None)),
    }
}

/// Needs no lock, since an entry that is half written is skipped.
pub(super) fn read_record(directory: &Path) -> io::Result<Stored> {
    read(&directory.join("record"))
}

fn is_disk_full(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
}

fn read(path: &Path) -> io::Result<Stored> {
    let length = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Stored::Nothing),
        // Opening a pipe would wait for ever.
        Ok(found) if !found.is_file() => return Ok(Stored::Damaged),
        found => found?.len(),
    };
    let header = journal::HEADER_BYTES as u64;
    let mut file = File::open(path)?;
    let mut bytes = Vec::new();
    (&file).take(header).read_to_end(&mut bytes)?;
    file.seek(SeekFrom::Start(length.saturating_sub(TAIL_BYTES).max(header)))?;
    file.take(TAIL_BYTES).read_to_end(&mut bytes)?;
    Ok(newest_snapshot(&bytes))
}

fn write_journal(path: &Path, record: &[u8]) -> io::Result<File> {
    let mut file = files::create_private(path)?;
    file.write_all(&[&journal::header(), record].concat())?;
    Ok(file)
}

/// At every instant `path` holds the old journal or the new, whole.
fn replace_durably(path: &Path, record: &[u8]) -> io::Result<File> {
    let draft = path.with_extension("new");
    let file = write_journal(&draft, record)?;
    file.sync_data()?;
    fs::rename(draft, path)?;
    files::flush_name(path);
    Ok(file)
}
