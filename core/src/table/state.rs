//! All of a table that is saved.

use std::ops::Range;

use minicbor::{Decode, Encode};
use rand::{Rng, RngExt};

use super::attendance::Attendance;
use super::history::History;
use super::hunches::HunchTotals;
use super::questions::Question;
use super::tally::Tally;
use crate::daily;
use crate::limits::{ASKERS, ATTENDANCE};
use crate::rules::{Game, MAX_PLAYERS, Story};
use crate::wire::{ClaimId, CopyKey, DeviceKey, Roster, Secret, Stamp};

/// Where an epoch's ids may begin: above those of a new table, and within what any JSON reader holds exactly.
const FIRST_TURN_IDS: Range<u64> = 10_u64.pow(12)..10_u64.pow(14);
const FIRST_QUESTION_IDS: Range<u32> = 1 << 20..1 << 31;

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct TableState {
    #[n(0)]
    pub roster: Roster,
    #[n(1)]
    pub(super) game: Option<Game>,
    #[n(2)]
    pub(super) stamp: Stamp,
    #[n(3)]
    pub(super) deal: u32,
    #[n(4)]
    pub(super) turn_id: ClaimId,
    #[n(5)]
    pub(super) claim_id: ClaimId,
    #[n(6)]
    pub(super) wrong_codes: u32,
    // Older saves have a 7 and a 14.
    /// Whether browsers with the link come in unasked, or none at all. `None` until the host has said.
    #[n(8)]
    pub(super) browsers_welcome: Option<bool>,
    #[cbor(n(9), default)]
    pub(super) attendance: Vec<Attendance>,
    #[cbor(n(10), default)]
    pub(super) questions: Vec<Question>,
    #[cbor(n(11), default)]
    pub(super) questions_asked: u32,
    /// As `Awards::by_bot`.
    #[cbor(n(12), default)]
    pub(super) won_by_bot: bool,
    #[cbor(n(13), with = "crate::sparse", has_nil)]
    pub(super) story: Story,
    #[cbor(n(18), default)]
    pub(super) hunches: HunchTotals,
    /// What each guest's copy is sealed with.
    #[cbor(n(20), with = "crate::sparse", has_nil)]
    pub(super) copy_keys: Vec<(DeviceKey, CopyKey)>,
    #[cbor(n(17), with = "crate::sparse", has_nil)]
    pub(super) tally: Tally,
    /// `None` until a browser has come.
    #[n(21)]
    pub(super) watchword_key: Option<Secret>,
    /// From the first move of a game alone.
    #[n(22)]
    pub(super) history: Option<History>,
}

impl TableState {
    pub(super) fn new(roster: Roster) -> Self {
        Self {
            roster,
            game: None,
            stamp: Stamp::default(),
            deal: 0,
            turn_id: ClaimId(1),
            claim_id: ClaimId(0),
            wrong_codes: 0,
            browsers_welcome: None,
            attendance: Vec::new(),
            questions: Vec::new(),
            questions_asked: 0,
            won_by_bot: false,
            story: Story::default(),
            copy_keys: Vec::new(),
            tally: Tally::default(),
            watchword_key: None,
            history: None,
            hunches: HunchTotals::default(),
        }
    }

    /// Moves past every view number that this host or an earlier one can have used. Ids begin at random, since a full
    /// disk may have kept no trace of the last ones.
    pub(super) fn begin_epoch(&mut self, rng: &mut impl Rng) {
        let term = u64::from(self.roster.term());
        let epoch = (self.stamp.epoch + 1).max(term * Stamp::EPOCHS_A_TERM);
        self.stamp = Stamp { epoch, serial: 0 };
        self.turn_id = ClaimId(rng.random_range(FIRST_TURN_IDS));
        self.questions_asked = rng.random_range(FIRST_QUESTION_IDS);
    }

    pub(super) fn next_turn_id(&mut self) {
        self.turn_id.0 += 1;
    }

    pub fn is_sound(&self) -> bool {
        self.roster.is_sound()
            && self.roster.mode.counts()
            && self.roster.mode.is_networked() == self.roster.invite.is_some()
            && (self.roster.mode.day().is_none() || self.roster.members().count() == daily::SEATS)
            && self.stamp.is_sound(self.turn_id)
            && self.tally.is_sound()
            && self.history.as_ref().is_none_or(|history| {
                self.roster.mode.has_replays() && history.is_sound(self.roster.seats.len())
            })
            && self.attendance.len() <= ATTENDANCE
            && self.questions.len() <= ASKERS
            && self.copy_keys.len() < MAX_PLAYERS
            && (self.game.as_ref())
                .is_none_or(|game| game.is_sound() && game.open().players() == self.roster.seats.len())
    }

    /// The number of the deal, while its game goes on.
    pub fn running_deal(&self) -> Option<u32> {
        self.game.as_ref().filter(|game| game.open().winner.is_none()).map(|_| self.deal)
    }

    #[cfg(test)]
    pub fn ids(&self) -> (Stamp, ClaimId) {
        (self.stamp, self.claim_id)
    }

    #[cfg(test)]
    pub fn story(&self) -> &Story {
        &self.story
    }

    #[cfg(test)]
    pub fn with_game(&self, change: impl FnOnce(&Game) -> Game) -> Self {
        Self { game: self.game.as_ref().map(change), ..self.clone() }
    }

    #[cfg(test)]
    pub fn deals(&self) -> u32 {
        self.deal
    }

    #[cfg(test)]
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }
}
