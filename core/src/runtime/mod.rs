//! The only I/O: the handle and its task, QUIC, discovery and storage.

mod discovery;
mod driver;
mod error;
mod handle;
mod interfaces;
mod log;
mod network;
mod outlet;
mod page;
mod quic;
mod record;
mod recovery;
mod storage;
#[cfg(test)]
mod tests;
mod timer;

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use error::StartError;
pub use handle::Device;
pub use log::{problem_report, start_log};
pub use page::{BrowserSeat, PageHost, TabHello};
pub use record::RecordReport;
use ring::rand::{SecureRandom, SystemRandom};
#[cfg(any(test, fuzzing))]
pub(crate) use {
    discovery::{Service, dns, sighting},
    quic::{append as append_message, take_message},
    storage::{header as journal_header, newest_snapshot, record as journal_record},
};

/// Carries on past another thread's panic, so that a face can still shut the device down.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn random<const BYTES: usize>() -> io::Result<[u8; BYTES]> {
    let mut bytes = [0; BYTES];
    SystemRandom::new()
        .fill(&mut bytes)
        .map_err(|_| io::Error::other("the system gives no random numbers"))?;
    Ok(bytes)
}

/// A task that stops when this is dropped.
struct Task(tokio::task::JoinHandle<()>);

impl Task {
    fn spawn(work: impl Future<Output = ()> + Send + 'static) -> Self {
        Self(tokio::spawn(work))
    }

    fn has_ended(&self) -> bool {
        self.0.is_finished()
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}
