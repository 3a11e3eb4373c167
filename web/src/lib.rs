//! A seat in any browser: the page, and the server that each app at a table runs for it.
//!
//! The core decides who gets in and what they see. This crate carries frames one way and actions
//! the other, encrypted, and keeps strangers from using up the host's device.

mod envelopes;
mod files;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod gate;
mod guard;
mod limits;
mod line;
mod listen;
mod messages;
mod noise;
mod outline;
#[doc(hidden)]
pub mod page_end;
mod patch;
mod polling;
mod routes;
mod server;
mod socket;
mod sounds;
mod tab;
mod taps;
mod tickets;
mod too_old;

use std::sync::{Mutex, MutexGuard, PoisonError};

use deckhand_core::Device;

/// Serves the page whenever `device` is at a table with a network.
pub fn serve(device: &Device) {
    device.host_page(server::run);
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
