//! What is saved during play. A move only appends to a journal; a second thread flushes and compacts that.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use tokio::sync::watch;

use super::{files, journal, replace_durably, write_journal};
use crate::limits::{FLUSH_INTERVAL, JOURNAL_BYTES, SAVE_BYTES};
use crate::runtime::lock;
use crate::session::Slot;

pub(super) fn path_of(first: &Path, slot: Slot) -> PathBuf {
    let mut path = first.as_os_str().to_owned();
    if slot > 0 {
        path.push(format!("-{slot}"));
    }
    path.into()
}

/// Journals of one kind, one to a slot.
pub(in crate::runtime) struct Save {
    shared: Arc<Shared>,
    health: watch::Receiver<bool>,
    flusher: Option<JoinHandle<()>>,
}

struct Shared {
    /// The journal of slot 0.
    first: PathBuf,
    state: Mutex<State>,
    changed: Condvar,
    health: watch::Sender<bool>,
}

#[derive(Default)]
struct State {
    /// The journal that was written last, which the rest is about.
    slot: Slot,
    /// Nothing before the first snapshot, and from a failed write until the journal is made anew.
    file: Option<Arc<File>>,
    /// The newest snapshot as a record. Empty if there is no save.
    newest: Vec<u8>,
    appended_bytes: usize,
    needs_flush: bool,
    /// Rises when the journal is replaced or removed, which voids a compaction under way.
    generation: u64,
    stopping: bool,
    /// Of other tables: the newest record, where the disk has refused it so far.
    unwritten: BTreeMap<Slot, Vec<u8>>,
}

impl Save {
    pub(super) fn new(first: PathBuf) -> io::Result<Self> {
        let (works, health) = watch::channel(true);
        let shared =
            Arc::new(Shared { first, state: Mutex::default(), changed: Condvar::new(), health: works });
        let flushing = shared.clone();
        let flusher =
            thread::Builder::new().name("deckhand-flush".into()).spawn(move || flushing.keep_flushing())?;
        Ok(Self { shared, health, flusher: Some(flusher) })
    }

    pub fn write(&self, slot: Slot, snapshot: &[u8], flush: bool) {
        let shared = &self.shared;
        let mut state = lock(&shared.state);
        if snapshot.len() > SAVE_BYTES {
            return shared.report(Err(io::ErrorKind::FileTooLarge.into()));
        }
        if slot != state.slot {
            let is_on_disk = state.file.as_ref().is_some_and(|file| file.sync_data().is_ok());
            let (earlier, newest) = (state.slot, std::mem::take(&mut state.newest));
            if !is_on_disk && !newest.is_empty() {
                state.unwritten.insert(earlier, newest);
            }
            state.begin_anew(slot);
        }
        let is_first = state.newest.is_empty();
        state.newest = journal::record(snapshot);
        state.appended_bytes += state.newest.len();
        let written = match state.file.as_deref() {
            // A new journal also voids a compaction, which could put an older snapshot back.
            _ if is_first || flush => {
                state.close();
                replace_durably(&path_of(&shared.first, slot), &state.newest).map(|file| state.adopt(file))
            }
            Some(mut file) => file.write_all(&state.newest),
            // The flusher is trying again already.
            None => return,
        };
        if written.is_err() {
            state.file = None;
        }
        shared.report(written);
        if !std::mem::replace(&mut state.needs_flush, true) {
            shared.changed.notify_one();
        }
    }

    pub fn delete(&self, slot: Slot) {
        let _emptied = self.forget(slot);
        let journal = path_of(&self.shared.first, slot);
        for path in ["", "new", "compact"].map(|extension| journal.with_extension(extension)) {
            if let Err(error) = fs::remove_file(path)
                && error.kind() != io::ErrorKind::NotFound
            {
                tracing::warn!(%error, "cannot delete the save");
            }
        }
    }

    pub fn set_aside(&self, slot: Slot) {
        let _emptied = self.forget(slot);
        if let Err(error) = files::set_aside(&path_of(&self.shared.first, slot)) {
            tracing::warn!(%error, "cannot set a file aside");
        }
    }

    pub(super) fn works(&self) -> bool {
        *self.health.borrow()
    }

    pub(super) async fn health_changes(&mut self) {
        // The sender lives in `self`, so this cannot fail.
        let _ = self.health.changed().await;
    }

    fn forget(&self, slot: Slot) -> MutexGuard<'_, State> {
        let mut state = lock(&self.shared.state);
        state.unwritten.remove(&slot);
        if slot == state.slot {
            state.begin_anew(slot);
            self.shared.report(Ok(()));
        }
        state
    }
}

impl Drop for Save {
    fn drop(&mut self) {
        lock(&self.shared.state).stopping = true;
        self.shared.changed.notify_one();
        if let Some(flusher) = self.flusher.take() {
            let _ = flusher.join();
        }
    }
}

impl State {
    fn begin_anew(&mut self, slot: Slot) {
        self.unwritten.remove(&slot);
        self.slot = slot;
        self.file = None;
        self.newest.clear();
        self.appended_bytes = 0;
        self.generation += 1;
    }

    /// On some of Windows' file systems, a file that is open cannot be replaced.
    fn close(&mut self) {
        self.file = None;
    }

    fn adopt(&mut self, file: File) {
        self.file = Some(Arc::new(file));
        self.appended_bytes = 0;
        self.generation += 1;
    }
}

impl Shared {
    fn report(&self, outcome: io::Result<()>) {
        let works = outcome.is_ok();
        if self.health.send_if_modified(|worked| std::mem::replace(worked, works) != works) {
            tracing::warn!(works, error = outcome.err().map(tracing::field::display), "saving");
        }
    }

    fn keep_flushing(&self) {
        loop {
            let idle = |state: &mut State| !state.needs_flush && !state.stopping;
            let state =
                self.changed.wait_while(lock(&self.state), idle).unwrap_or_else(PoisonError::into_inner);
            let waited = self.changed.wait_timeout_while(state, FLUSH_INTERVAL, |state| !state.stopping);
            let (mut state, _) = waited.unwrap_or_else(PoisonError::into_inner);
            let stopping = state.stopping;
            if std::mem::take(&mut state.needs_flush) {
                self.flush(state);
            }
            if stopping {
                return;
            }
        }
    }

    /// Lets go of the lock before it waits for the disk.
    fn flush(&self, mut state: MutexGuard<'_, State>) {
        state.unwritten.retain(|&slot, record| replace_durably(&path_of(&self.first, slot), record).is_err());
        state.needs_flush = !state.unwritten.is_empty();
        if state.newest.is_empty() {
            return;
        }
        let (newest, generation) = (state.newest.clone(), state.generation);
        let path = path_of(&self.first, state.slot);
        let short_journal = state.file.clone().filter(|_| state.appended_bytes <= JOURNAL_BYTES);
        drop(state);
        let outcome = match short_journal {
            Some(file) => file.sync_data(),
            None => self.compact(&path, &newest, generation).or_else(|error| {
                // With no room for a new journal, a long one still serves.
                let long_journal = lock(&self.state).file.clone();
                long_journal.ok_or(error)?.sync_data()
            }),
        };
        let mut state = lock(&self.state);
        if outcome.is_err() && state.generation == generation {
            state.file = None;
            state.needs_flush = true;
            self.report(outcome);
        }
    }

    /// Starts a new journal with `record`, and with whatever was saved while that went to the disk.
    fn compact(&self, path: &Path, record: &[u8], generation: u64) -> io::Result<()> {
        let draft = path.with_extension("compact");
        let replace = || {
            let mut file = write_journal(&draft, record)?;
            file.sync_data()?;
            let mut state = lock(&self.state);
            if state.generation != generation {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if state.newest != record {
                file.write_all(&state.newest)?;
                state.needs_flush = true;
            }
            state.close();
            fs::rename(&draft, path)?;
            state.adopt(file);
            self.report(Ok(()));
            Ok(())
        };
        replace().inspect(|()| files::flush_name(path)).inspect_err(|_| drop(fs::remove_file(&draft)))
    }
}
