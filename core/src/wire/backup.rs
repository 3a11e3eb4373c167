//! A guest's part in going on without the host: a copy of the table that it cannot read, and keys to the others' copies.

use std::fmt;

use minicbor::{Decode, Encode};
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, MAX_TAG_LEN, Nonce, UnboundKey};

use super::Garbled;
use crate::limits::{BASE_BYTES, STEP_BYTES, STEPS_A_COPY};
use crate::rules::MAX_PLAYERS;

const SEALED_STEP_BYTES: usize = STEP_BYTES + MAX_TAG_LEN;

/// Opens one guest's copy. That guest never has it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
#[cbor(transparent)]
pub(crate) struct CopyKey(#[cbor(with = "minicbor::bytes")] pub [u8; 32]);

impl fmt::Debug for CopyKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("CopyKey")
    }
}

/// What one person holds: the key of each other guest's copy.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(transparent)]
pub(crate) struct Keys(pub Vec<CopyKey>);

impl Keys {
    pub fn is_sound(&self) -> bool {
        self.0.len() <= MAX_PLAYERS
    }
}

/// Seals or opens the parts of one copy, in order. Each has its place in its nonce.
pub(crate) struct Seal {
    key: CopyKey,
    /// Random for each copy, since two hosts can have the same key.
    salt: u64,
    parts: u32,
}

impl Seal {
    pub fn new(key: CopyKey, salt: u64) -> Self {
        Self { key, salt, parts: 0 }
    }

    fn next_part(&mut self) -> Option<(LessSafeKey, Nonce)> {
        let nonce = [&self.salt.to_be_bytes()[..], &self.parts.to_be_bytes()].concat();
        self.parts = self.parts.checked_add(1)?;
        let key = UnboundKey::new(&CHACHA20_POLY1305, &self.key.0).ok()?;
        Some((LessSafeKey::new(key), Nonce::try_assume_unique_for_key(&nonce).ok()?))
    }

    fn seal(&mut self, mut part: Vec<u8>) -> Option<Vec<u8>> {
        let (key, nonce) = self.next_part()?;
        key.seal_in_place_append_tag(nonce, Aad::empty(), &mut part).ok()?;
        Some(part)
    }

    fn open(&mut self, part: &[u8]) -> Option<Vec<u8>> {
        let (key, nonce) = self.next_part()?;
        Some(key.open_in_place(nonce, Aad::empty(), &mut part.to_vec()).ok()?.to_vec())
    }

    pub fn base(&mut self, base: Vec<u8>) -> Option<BackupUpdate> {
        Some(BackupUpdate::Base(self.salt, self.seal(base)?))
    }

    pub fn step(&mut self, step: Vec<u8>) -> Option<BackupUpdate> {
        self.seal(step).map(BackupUpdate::Step)
    }
}

/// A table as it once stood, and each move since.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct SealedCopy {
    #[n(0)]
    salt: u64,
    #[cbor(n(1), with = "minicbor::bytes")]
    base: Vec<u8>,
    /// End to end, since all have one length.
    #[cbor(n(2), with = "minicbor::bytes")]
    steps: Vec<u8>,
}

impl SealedCopy {
    /// The base, and the steps.
    pub fn open(&self, key: CopyKey) -> Option<(Vec<u8>, Vec<Vec<u8>>)> {
        let mut seal = Seal::new(key, self.salt);
        let base = seal.open(&self.base)?;
        let steps: Option<Vec<_>> =
            self.steps.chunks(SEALED_STEP_BYTES).map(|step| seal.open(step)).collect();
        Some((base, steps?))
    }

    fn is_sound(&self) -> bool {
        self.base.len() <= BASE_BYTES && self.steps.len() <= STEPS_A_COPY * SEALED_STEP_BYTES
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub(crate) enum BackupUpdate {
    #[n(0)]
    Keys(#[n(0)] Keys),
    /// Begins a new copy, with this salt.
    #[n(1)]
    Base(#[n(0)] u64, #[cbor(n(1), with = "minicbor::bytes")] Vec<u8>),
    #[n(2)]
    Step(#[cbor(n(0), with = "minicbor::bytes")] Vec<u8>),
}

/// A browser holds only keys, and a watcher nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Backup {
    #[n(0)]
    pub copy: Option<SealedCopy>,
    #[n(1)]
    pub keys: Keys,
}

impl Backup {
    pub fn updated(mut self, update: BackupUpdate) -> Result<Self, Garbled> {
        match update {
            BackupUpdate::Keys(keys) => self.keys = keys,
            BackupUpdate::Base(salt, base) => self.copy = Some(SealedCopy { salt, base, steps: Vec::new() }),
            BackupUpdate::Step(step) => self.copy.as_mut().ok_or(Garbled)?.steps.extend(step),
        }
        Some(self).filter(Self::is_sound).ok_or(Garbled)
    }

    pub fn is_sound(&self) -> bool {
        self.keys.is_sound() && self.copy.as_ref().is_none_or(SealedCopy::is_sound)
    }
}
