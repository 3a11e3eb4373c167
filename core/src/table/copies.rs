//! What goes into the guests' sealed copies, who holds which key, and how a copy becomes a table again.

use std::collections::BTreeSet;

use rand::RngExt;

use super::{Step, Table, TableState};
use crate::limits::STEP_BYTES;
use crate::rules::Game;
use crate::wire::{Backup, CopyKey, DeviceKey, Keys, Member, Roster, Seal, SealedCopy, Viewer, encode};

/// A base's length is a multiple of this, so that it does not follow the table's other counts closely.
const BASE_BLOCK_BYTES: usize = 256;
/// A former host knows all that is in its own copy, and holds this key to it.
const OPEN_KEY: CopyKey = CopyKey([0; 32]);

impl Step {
    /// Every step has the same length.
    pub fn padded(&self) -> Vec<u8> {
        let mut bytes = encode(self);
        debug_assert!(bytes.len() <= STEP_BYTES, "a step has outgrown its length");
        bytes.resize(STEP_BYTES, 0);
        bytes
    }
}

impl TableState {
    /// The table, at a length that depends on no card. Every guest has the roster already.
    pub fn base(&self) -> Vec<u8> {
        let roster = Roster::empty(self.roster.table, self.roster.mode, self.roster.options, None);
        let mut bytes = encode(&Self { roster, attendance: Vec::new(), ..self.clone() });
        let spare = self.game.as_ref().map_or(0, Game::spare_bytes) + self.tally.spare_bytes();
        bytes.resize((bytes.len() + spare).next_multiple_of(BASE_BLOCK_BYTES), 0);
        bytes
    }

    /// `None` if none of the keys fits, or the copy is not of a table with this roster.
    pub fn from_copy(copy: &SealedCopy, roster: &Roster, keys: &BTreeSet<CopyKey>) -> Option<Self> {
        let (base, steps) = keys.iter().find_map(|&key| copy.open(key))?;
        let mut state = Self { roster: roster.clone(), ..minicbor::decode(&base).ok()? };
        if !state.is_sound() {
            return None;
        }
        for step in steps {
            let step: Step = minicbor::decode(&step).ok()?;
            state.roster.seats.get(step.seat.index())?;
            state.apply(step).ok()?;
        }
        Some(state)
    }

    /// What a host keeps when it becomes a guest, so that it can take the table back if the new host is lost.
    pub fn own_backup(&self) -> Backup {
        let keys = Keys(self.copy_keys.iter().map(|&(_, key)| key).chain([OPEN_KEY]).collect());
        let base = Seal::new(OPEN_KEY, 0).base(self.base());
        base.and_then(|base| Backup { copy: None, keys }.updated(base).ok()).unwrap_or_default()
    }

    /// A device that has been host knows every key, so it gets a new one.
    pub(super) fn retire_copy_key(&mut self, former_host: DeviceKey) {
        self.copy_keys.retain(|&(owner, _)| owner != former_host);
    }

    /// Whether a copy of this table becomes one of `later` by making these steps.
    pub(super) fn leads_to(mut self, later: &Self, steps: &[Step]) -> bool {
        // A copy is opened with the latest roster, so that must be the one that all its steps were made under.
        let is_made = self.roster == later.roster && steps.iter().all(|&step| self.apply(step).is_ok());
        self.stamp = later.stamp;
        self.attendance.clone_from(&later.attendance);
        is_made && self == *later
    }
}

impl Table {
    /// Each seated guest with an app has a key, until the next deal or until the seat is another device's.
    pub(super) fn issue_copy_keys(&mut self) {
        let (roster, keys) = (&self.state.roster, &mut self.state.copy_keys);
        let guests = roster.seats.iter().filter(|member| member.id != roster.host).filter_map(Member::key);
        keys.retain(|&(device, _)| guests.clone().any(|guest| guest == device));
        for guest in guests {
            if keys.iter().all(|&(device, _)| device != guest) {
                keys.push((guest, CopyKey(self.key_rng.random())));
            }
        }
    }

    /// The key that this device's copy is sealed with, if it gets one.
    pub fn copy_key(&self, device: DeviceKey) -> Option<CopyKey> {
        self.state.copy_keys.iter().find(|&&(owner, _)| owner == device).map(|&(_, key)| key)
    }

    pub fn keys_held_by(&self, viewer: Viewer) -> Keys {
        let roster = self.roster();
        let holder = roster.seats.iter().find(|member| viewer == Viewer::Member(member.id));
        let Some(holder) = holder.filter(|holder| holder.id != roster.host) else { return Keys::default() };
        let others = self.state.copy_keys.iter().filter(|&&(owner, _)| Some(owner) != holder.key());
        Keys(others.map(|&(_, key)| key).collect())
    }
}
