//! What outlives a panic of the app, so that a phone can start it again.

use std::mem::discriminant;

use crate::config::PlatformEvent;
use crate::session::{Slot, Stored};

/// Panics count as in a row until the game has gone on for this many saves.
const SAVES_UNTIL_FORGIVEN: u32 = 20;
const PANICS_UNTIL_SAVE_IS_BLAMED: u32 = 2;
const MOST_PANICS: u32 = 5;

#[derive(Default)]
pub(super) struct Recovery {
    /// The platform's latest report of each kind. It will not repeat them for a new app.
    facts: Vec<PlatformEvent>,
    panics: u32,
    saves: u32,
    /// Of the latest save since the last panic.
    slot: Option<Slot>,
    has_drawn: bool,
}

impl Recovery {
    pub fn note(&mut self, event: &PlatformEvent) {
        match event {
            PlatformEvent::LinkOpened { link } => {
                // How the apps' own tests make the real core die.
                debug_assert!(link != "deckhand:panic", "a test asked for it");
                return;
            }
            PlatformEvent::Battery { .. } | PlatformEvent::Clock { .. } => {}
            _ => tracing::info!(?event, "platform"),
        }
        let kind = |event: &PlatformEvent| match event {
            PlatformEvent::Foreground => discriminant(&PlatformEvent::Background),
            event => discriminant(event),
        };
        self.facts.retain(|fact| kind(fact) != kind(event));
        self.facts.push(event.clone());
    }

    pub fn facts(&self) -> Vec<PlatformEvent> {
        self.facts.clone()
    }

    pub fn note_save(&mut self, slot: Slot) {
        self.slot = Some(slot);
        self.saves = self.saves.saturating_add(1);
    }

    /// Counts a panic. False if it is time to give up.
    pub fn survives_panic(&mut self) -> bool {
        let is_in_a_row = std::mem::take(&mut self.saves) < SAVES_UNTIL_FORGIVEN;
        self.panics = if is_in_a_row { self.panics + 1 } else { 1 };
        self.panics < MOST_PANICS
    }

    pub fn note_frame(&mut self) {
        self.has_drawn = true;
    }

    /// Suspects the table that was being played. If the app could not even start, any save may be at fault.
    pub fn blame(&mut self, saves: &mut [Stored]) {
        let (played, has_drawn) = (self.slot.take(), std::mem::take(&mut self.has_drawn));
        for (slot, save) in saves.iter_mut().enumerate() {
            let is_suspect = played.map_or(!has_drawn, |played| played == slot);
            if is_suspect && self.panics >= PANICS_UNTIL_SAVE_IS_BLAMED && matches!(save, Stored::Snapshot(_))
            {
                *save = Stored::Fatal;
            }
        }
    }
}
