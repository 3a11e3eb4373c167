//! A device's long-lived key.

use std::fmt;
use std::sync::Arc;

use curve25519_dalek::edwards::CompressedEdwardsY;
use minicbor::{Decode, Encode};
use ring::digest::{SHA512, digest};
use ring::signature::{ED25519, Ed25519KeyPair, KeyPair, UnparsedPublicKey};

/// A device's Ed25519 public key. A seat belongs to one of these.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
#[cbor(transparent)]
pub(crate) struct DeviceKey(#[cbor(with = "minicbor::bytes")] pub [u8; 32]);

impl DeviceKey {
    pub fn signed(&self, message: &[u8], signature: &[u8]) -> bool {
        UnparsedPublicKey::new(&ED25519, &self.0).verify(message, signature).is_ok()
    }

    /// What this device proves on a browser's line: the public half of `Identity::exchange_key`.
    pub fn on_a_line(&self) -> Option<[u8; 32]> {
        Some(CompressedEdwardsY(self.0).decompress()?.to_montgomery().0)
    }
}

impl fmt::Debug for DeviceKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0[..4].iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

/// The private half. It signs the TLS handshake, and votes for a new host.
#[derive(Clone)]
pub(crate) struct Identity {
    pair: Arc<Ed25519KeyPair>,
    key: DeviceKey,
    exchange_key: [u8; 32],
}

impl Identity {
    pub fn from_seed(seed: &[u8; 32]) -> Option<Self> {
        let pair = Ed25519KeyPair::from_seed_unchecked(seed).ok()?;
        let key = DeviceKey(pair.public_key().as_ref().try_into().ok()?);
        let exchange_key = *digest(&SHA512, seed).as_ref().first_chunk()?;
        Some(Self { pair: Arc::new(pair), key, exchange_key })
    }

    /// The same private scalar (RFC 8032, section 5.1.5), for X25519 with browsers. So the public key
    /// that a browser meets is this device's `DeviceKey`, as a point on the Montgomery curve.
    pub fn exchange_key(&self) -> [u8; 32] {
        self.exchange_key
    }

    pub fn key(&self) -> DeviceKey {
        self.key
    }

    pub fn sign(&self, message: &[u8]) -> Vec<u8> {
        self.pair.sign(message).as_ref().to_vec()
    }
}
