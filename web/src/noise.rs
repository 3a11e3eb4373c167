//! The line's encryption, by snow. `page/noise.js` is the other end.

use curve25519_dalek::MontgomeryPoint;
use snow::params::{CipherChoice, DHChoice, HashChoice};
use snow::resolvers::{CryptoResolver, RingResolver};
use snow::types::{Cipher, Dh, Hash, Random};
use snow::{Builder, Error, HandshakeState};

pub(crate) const PROTOCOL: &str = "Noise_XX_25519_ChaChaPoly_SHA256";
/// Keeps these handshakes apart from any other use of the same keys.
const PROLOGUE: &[u8] = b"deckhand page";
/// The most that Noise adds to a payload: two keys and two tags.
const OVERHEAD: usize = 96;

pub(crate) type Key = [u8; 32];

fn builder<'a>(private_key: &'a [u8], prologue: &'a [u8]) -> Result<Builder<'a>, Error> {
    Builder::with_resolver(PROTOCOL.parse()?, Box::new(Primitives))
        .local_private_key(private_key)?
        .prologue(prologue)
}

pub(crate) fn as_host(private_key: &Key) -> Result<HandshakeState, Error> {
    builder(private_key, PROLOGUE)?.build_responder()
}

pub(crate) fn as_page(private_key: &Key) -> Result<HandshakeState, Error> {
    builder(private_key, PROLOGUE)?.build_initiator()
}

pub(crate) fn public_key(private_key: Key) -> Key {
    MontgomeryPoint::mul_base_clamped(private_key).0
}

/// Gives one of snow's `read_message` and `write_message` a buffer, and returns what it put there.
pub(crate) fn run(
    input: &[u8],
    step: impl FnOnce(&[u8], &mut [u8]) -> Result<usize, Error>,
) -> Result<Vec<u8>, Error> {
    let mut output = vec![0; input.len() + OVERHEAD];
    let length = step(input, &mut output)?;
    output.truncate(length);
    Ok(output)
}

/// ring's, and dalek's X25519, since ring has none for a key that is kept.
struct Primitives;

impl CryptoResolver for Primitives {
    fn resolve_rng(&self) -> Option<Box<dyn Random>> {
        RingResolver.resolve_rng()
    }

    fn resolve_dh(&self, choice: &DHChoice) -> Option<Box<dyn Dh>> {
        (*choice == DHChoice::Curve25519).then(|| Box::<X25519>::default() as _)
    }

    fn resolve_hash(&self, choice: &HashChoice) -> Option<Box<dyn Hash>> {
        RingResolver.resolve_hash(choice)
    }

    fn resolve_cipher(&self, choice: &CipherChoice) -> Option<Box<dyn Cipher>> {
        RingResolver.resolve_cipher(choice)
    }
}

#[derive(Default)]
struct X25519 {
    private: Key,
    public: Key,
}

impl Dh for X25519 {
    fn name(&self) -> &'static str {
        "25519"
    }

    fn pub_len(&self) -> usize {
        self.public.len()
    }

    fn priv_len(&self) -> usize {
        self.private.len()
    }

    fn set(&mut self, private: &[u8]) {
        self.private.copy_from_slice(private);
        self.public = public_key(self.private);
    }

    fn generate(&mut self, random: &mut dyn Random) -> Result<(), Error> {
        let mut private = Key::default();
        random.try_fill_bytes(&mut private)?;
        self.set(&private);
        Ok(())
    }

    fn pubkey(&self) -> &[u8] {
        &self.public
    }

    fn privkey(&self) -> &[u8] {
        &self.private
    }

    /// Refuses a key of small order, which anyone could claim to hold.
    fn dh(&self, theirs: &[u8], out: &mut [u8]) -> Result<(), Error> {
        let shared = MontgomeryPoint(*theirs.first_chunk().ok_or(Error::Dh)?).mul_clamped(self.private);
        if shared == MontgomeryPoint::default() {
            return Err(Error::Dh);
        }
        *out.first_chunk_mut().ok_or(Error::Dh)? = shared.0;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;
    use std::process::Command;

    use serde_json::Value;

    use super::*;

    /// From snow's own package, wherever Cargo keeps it.
    fn vectors() -> Vec<Value> {
        let arguments = ["metadata", "--format-version=1", "--locked", "--filter-platform=host-tuple"];
        let metadata = Command::new(env!("CARGO")).args(arguments).output().unwrap();
        let metadata: Value = serde_json::from_slice(&metadata.stdout).unwrap();
        let snow = metadata["packages"].as_array().unwrap().iter().find(|package| package["name"] == "snow");
        let manifest = Path::new(snow.unwrap()["manifest_path"].as_str().unwrap());
        let ours = |file| {
            let text = std::fs::read(manifest.with_file_name("tests/vectors").join(file)).unwrap();
            let all: Value = serde_json::from_slice(&text).unwrap();
            all["vectors"].as_array().unwrap().iter().find(|one| one["protocol_name"] == PROTOCOL).cloned()
        };
        ["cacophony.txt", "snow.txt"].map(|file| ours(file).unwrap()).into()
    }

    fn bytes(hex: &Value) -> Vec<u8> {
        let hex = hex.as_str().unwrap();
        (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
    }

    #[test]
    fn both_roles_match_the_published_vectors() {
        for vector in vectors() {
            let mut ends = ["init", "resp"].map(|role| {
                let [key, prologue, ephemeral] =
                    ["static", "prologue", "ephemeral"].map(|part| bytes(&vector[format!("{role}_{part}")]));
                let end = builder(&key, &prologue).unwrap().fixed_ephemeral_key_for_testing_only(&ephemeral);
                if role == "init" { end.build_initiator() } else { end.build_responder() }.unwrap()
            });
            let messages = vector["messages"].as_array().unwrap().iter();
            let mut messages = messages.map(|one| (bytes(&one["payload"]), bytes(&one["ciphertext"])));
            for (plain, sealed) in messages.by_ref().take(3) {
                assert_eq!(run(&plain, |from, to| ends[0].write_message(from, to)).unwrap(), sealed);
                assert_eq!(run(&sealed, |from, to| ends[1].read_message(from, to)).unwrap(), plain);
                ends.reverse();
            }
            let mut ends = ends.map(|end| end.into_transport_mode().unwrap());
            assert!(messages.len() >= 2);
            for (plain, sealed) in messages {
                assert_eq!(run(&plain, |from, to| ends[0].write_message(from, to)).unwrap(), sealed);
                assert_eq!(run(&sealed, |from, to| ends[1].read_message(from, to)).unwrap(), plain);
                ends.reverse();
            }
        }
    }

    #[test]
    fn a_key_of_small_order_is_refused() {
        let mut host = as_host(&[1; 32]).unwrap();
        run(&[0; 32], |from, to| host.read_message(from, to)).unwrap();
        assert_eq!(run(&[], |from, to| host.write_message(from, to)), Err(Error::Dh));
    }
}
