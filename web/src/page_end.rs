//! The page's end of a line, without the line: for tests, which have no browser. It is no part of the
//! interface, and trusts its host as the page does.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use flate2::write::DeflateDecoder;
use serde_json::{Value, json};
use snow::{HandshakeState, TransportState};

use crate::envelopes::{HEADER, ToPage};
use crate::messages::{BLOCK, HELLO_BLOCK};
use crate::{noise, patch};

pub struct Handshake(HandshakeState);

pub struct PageEnd {
    cipher: TransportState,
    reader: Reader,
}

/// Reads envelopes that have been decrypted.
pub(crate) struct Reader {
    stream: DeflateDecoder<Vec<u8>>,
    frame: Value,
    directions: Value,
}

pub(crate) fn padded(text: &str, block: usize) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    bytes.resize(bytes.len().next_multiple_of(block), b' ');
    bytes
}

/// A message as a polled line carries it.
pub fn to_text(message: &[u8]) -> String {
    BASE64.encode(message)
}

/// The messages in an answer on a polled line, without the greeting.
pub fn from_text(body: &str) -> Vec<Vec<u8>> {
    body.lines().filter(|line| !line.starts_with('{')).map(|line| BASE64.decode(line).unwrap()).collect()
}

impl Handshake {
    /// Gives the first message too.
    pub fn start(private_key: &[u8; 32]) -> (Self, Vec<u8>) {
        let mut state = noise::as_page(private_key).unwrap();
        let first = noise::run(&[], |from, to| state.write_message(from, to)).unwrap();
        (Self(state), first)
    }

    /// Takes the host's reply, and gives the last message too.
    pub fn finish(mut self, reply: &[u8], hello: &Value) -> (PageEnd, Vec<u8>) {
        noise::run(reply, |from, to| self.0.read_message(from, to)).unwrap();
        let hello = padded(&hello.to_string(), HELLO_BLOCK);
        let last = noise::run(&hello, |from, to| self.0.write_message(from, to)).unwrap();
        (PageEnd { cipher: self.0.into_transport_mode().unwrap(), reader: Reader::new() }, last)
    }
}

impl PageEnd {
    pub fn host_key(&self) -> &[u8] {
        self.cipher.get_remote_static().unwrap()
    }

    pub fn seal(&mut self, text: &str) -> Vec<u8> {
        self.seal_unpadded(&padded(text, BLOCK))
    }

    pub fn seal_unpadded(&mut self, bytes: &[u8]) -> Vec<u8> {
        noise::run(bytes, |from, to| self.cipher.write_message(from, to)).unwrap()
    }

    /// What one message says, each part with a `type`: `taken`, `frame`, `directions`, `end` or `beat`.
    pub fn open(&mut self, sealed: &[u8]) -> Vec<Value> {
        self.reader.read(&noise::run(sealed, |from, to| self.cipher.read_message(from, to)).unwrap())
    }
}

impl Reader {
    pub fn new() -> Self {
        Self { stream: DeflateDecoder::new(Vec::new()), frame: Value::Null, directions: Value::Null }
    }

    pub fn read(&mut self, envelope: &[u8]) -> Vec<Value> {
        let (&[is_beat, taken, high, low], rest) = envelope.split_first_chunk::<HEADER>().unwrap();
        self.stream.write_all(&rest[..u16::from_be_bytes([high, low]).into()]).unwrap();
        self.stream.flush().unwrap();

        let mut said = vec![json!({"type": "taken"}); taken.into()];
        let unread = self.stream.get_mut();
        while let Some(end) = unread.iter().position(|&byte| byte == b'\n') {
            said.push(match serde_json::from_slice(unread.drain(..=end).as_slice()).unwrap() {
                ToPage::Frame { patch } => {
                    patch::apply(&mut self.frame, &patch).unwrap();
                    json!({"type": "frame", "frame": self.frame})
                }
                ToPage::Directions { patch } => {
                    patch::apply(&mut self.directions, &patch).unwrap();
                    json!({"type": "directions", "directions": self.directions})
                }
                ToPage::End => json!({"type": "end"}),
            });
        }
        said.extend((is_beat == 1).then(|| json!({"type": "beat"})));
        said
    }
}
