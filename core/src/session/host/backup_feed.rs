//! Keeps one client's backup in step with its views.

use std::cell::LazyCell;

use rand::{Rng, RngExt};

use crate::table::{Arrival, Step, Table};
use crate::wire::{BackupUpdate, Keys, Seal, Viewer};

#[derive(Default)]
pub(super) struct BackupFeed {
    /// As last sent.
    keys: Option<Keys>,
    /// Of the copy that the client has.
    seal: Option<Seal>,
}

impl BackupFeed {
    /// For a client that has had every view: the steps since the last.
    pub fn follow(&mut self, steps: &[Step]) -> Vec<BackupUpdate> {
        steps.iter().filter_map(|step| self.seal.as_mut()?.step(step.padded())).collect()
    }

    /// A new copy, and the keys if they have changed. `base` is made once for all clients.
    pub fn renew(
        &mut self,
        table: &Table,
        (arrival, viewer): (Arrival, Viewer),
        base: &LazyCell<Vec<u8>, impl FnOnce() -> Vec<u8>>,
        rng: &mut impl Rng,
    ) -> Vec<BackupUpdate> {
        let keys = table.keys_held_by(viewer);
        let are_keys_new = self.keys.replace(keys.clone()).as_ref() != Some(&keys);
        let own_key = match arrival {
            Arrival::App(device) => table.copy_key(device),
            Arrival::Browser(_) => None,
        };
        self.seal = own_key.map(|key| Seal::new(key, rng.random()));
        let base = self.seal.as_mut().and_then(|seal| seal.base(base.to_vec()));
        are_keys_new.then_some(BackupUpdate::Keys(keys)).into_iter().chain(base).collect()
    }
}
