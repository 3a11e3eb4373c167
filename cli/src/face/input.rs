//! Reads the keyboard, without the pieces of escape sequences that crossterm takes for keys.
//!
//! Option+Down comes as `Esc Esc [ B`, and a slow link can part any arrow's `Esc` from its `[ B`. Read as keys,
//! those would close a sheet and call bull.

use std::io;
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

/// An Esc waits this long for the rest of a sequence before it counts as a key.
const ESCAPE_TIME: Duration = Duration::from_millis(40);
/// The rest may still come this much later. No key at a table is `[`, so waiting costs nothing.
const STRAGGLER_TIME: Duration = Duration::from_secs(1);

fn character(event: &Event) -> Option<char> {
    let is_plain = |key: &KeyEvent| (key.modifiers - KeyModifiers::SHIFT).is_empty();
    event.as_key_press_event().filter(is_plain)?.code.as_char()
}

fn is_escape(event: &Event) -> bool {
    event.as_key_press_event().is_some_and(|key| key.code == KeyCode::Esc)
}

/// Goes on until `send` gives false.
pub(super) fn read(mut send: impl FnMut(Event) -> bool) -> io::Result<()> {
    let mut escaped_at: Option<Instant> = None;
    let mut held: Option<Event> = None;
    loop {
        if held.is_some() && !event::poll(ESCAPE_TIME)? && !held.take().is_some_and(&mut send) {
            return Ok(());
        }
        let event = event::read()?;
        let follows_escape = escaped_at.take().is_some_and(|at| at.elapsed() < STRAGGLER_TIME);
        let opens_sequence = match character(&event) {
            Some('[') => follows_escape,
            Some('O') => held.is_some(),
            _ => false,
        };
        let event = if opens_sequence {
            held = None;
            after_sequence()?
        } else {
            Some(event)
        };
        let mut ready = Vec::from_iter(held.take());
        if event.as_ref().is_some_and(is_escape) {
            escaped_at = Some(Instant::now());
            held = event;
        } else {
            ready.extend(event);
        }
        if !ready.into_iter().all(&mut send) {
            return Ok(());
        }
    }
}

/// Drops a sequence's parameters and its final letter. Gives any event that cut it short.
fn after_sequence() -> io::Result<Option<Event>> {
    while event::poll(STRAGGLER_TIME)? {
        let event = event::read()?;
        match character(&event) {
            Some(' '..='?') => {}
            Some('@'..='~') => break,
            _ => return Ok(Some(event)),
        }
    }
    Ok(None)
}
