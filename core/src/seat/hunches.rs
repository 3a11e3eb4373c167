//! How this player's hunches have fared. Only a claim that is turned over can tell.

use super::Player;
use crate::wire::{ClaimId, Hunch, Request, Situation, TableView};

/// The right hunches in a row, among this game's claims that were turned over.
#[derive(Clone, Copy, Default)]
pub(super) struct Streak {
    length: u32,
    latest: ClaimId,
}

impl Situation<'_> {
    /// Whether the viewer's hunch was right about the claim that lies turned over, if they had one.
    pub fn was_hunch_right(self) -> Option<bool> {
        Some(self.view.hunch?.is_right(self.open()?.reveal?.was_lie()))
    }
}

impl Player {
    pub(super) fn follow_streak(&mut self, before: &TableView) {
        if before.deal != self.view.deal {
            self.streak = Streak::default();
        }
        let latest = self.view.claim_id;
        if let Some(was_right) = self.situation().was_hunch_right().filter(|_| latest != self.streak.latest) {
            let length = if was_right { self.streak.length.saturating_add(1) } else { 0 };
            self.streak = Streak { length, latest };
        }
    }

    pub fn hunch_streak(&self) -> u32 {
        self.streak.length
    }

    /// The hunch about the open claim, as soon as it is on its way.
    pub fn hunch(&self) -> Option<Hunch> {
        let is_sent =
            |&hunch: &Hunch| self.is_pending(|sent| *sent == Request::Hunch(self.view.claim_id, hunch));
        self.situation().open()?.claim?;
        self.view.hunch.or([Hunch::True, Hunch::Fishy].into_iter().find(is_sent))
    }

    pub fn may_have_hunch(&self) -> bool {
        self.may_ask(&Request::Hunch(self.view.claim_id, Hunch::True))
    }
}
