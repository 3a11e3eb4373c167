//! What `scripts/fuzz` runs on a line: a stranger's bytes as a polled body, as each message of the
//! handshake, and as what a page might encrypt.
#![allow(clippy::unwrap_used, reason = "a fuzz target fails by panicking")]

use std::cell::RefCell;

use serde_json::json;
use snow::{HandshakeState, TransportState};

use crate::messages::{BLOCK, FromPage, HELLO_BLOCK, Hello};
use crate::noise;
use crate::page_end::{Handshake, PageEnd, padded, to_text};
use crate::polling::messages_in;

const HOST: noise::Key = [1; 32];
const PAGE: noise::Key = [2; 32];

thread_local! {
    /// One line for all inputs, since a handshake is slow.
    static LINE: RefCell<(TransportState, PageEnd)> = RefCell::new(open_line());
}

/// The host's end after its reply, and that reply.
fn answer(first: &[u8]) -> Result<(HandshakeState, Vec<u8>), snow::Error> {
    let mut host = noise::as_host(&HOST)?;
    noise::run(first, |from, to| host.read_message(from, to))?;
    let reply = noise::run(&[], |from, to| host.write_message(from, to))?;
    Ok((host, reply))
}

fn open_line() -> (TransportState, PageEnd) {
    let (handshake, first) = Handshake::start(&PAGE);
    let (mut host, reply) = answer(&first).unwrap();
    let (page, last) = handshake.finish(&reply, &json!({}));
    noise::run(&last, |from, to| host.read_message(from, to)).unwrap();
    (host.into_transport_mode().unwrap(), page)
}

pub fn run(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    if let Some([first, last]) = messages_in(&text).as_deref()
        && let Ok((mut host, _)) = answer(first)
    {
        assert!(noise::run(last, |from, to| host.read_message(from, to)).is_err(), "a forgery got in");
    }

    LINE.with_borrow_mut(|(host, page)| {
        assert!(noise::run(input, |from, to| host.read_message(from, to)).is_err(), "a forgery got in");
        let opened = noise::run(&page.seal_unpadded(input), |from, to| host.read_message(from, to));
        assert_eq!(opened.unwrap(), input);
    });

    for bytes in [input, &padded(&text, BLOCK), &padded(&text, HELLO_BLOCK)] {
        FromPage::parse(bytes);
        Hello::parse(bytes).map(|hello| (hello.choices(), hello.for_core(true)));
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    let choices = json!([{"type": "set_name", "name": "Cy"}, {"type": "set_language", "tag": null}]);
    let hello = json!({"token": "A", "former_secret": vec![7; 16], "languages": ["en"], "choices": choices});
    let (handshake, first) = Handshake::start(&PAGE);
    let (_, last) = handshake.finish(&answer(&first).unwrap().1, &hello);
    let action = json!({"type": "open", "sheet": {"type": "member", "member": 1}});
    let texts = [
        format!("{}\n{}", to_text(&first), to_text(&last)),
        hello.to_string(),
        json!({"type": "action", "action": action, "tap": 1}).to_string(),
        json!({"type": "ticket", "id": to_text(&[1; 16]), "secret": to_text(&[2; 32])}).to_string(),
        json!({"type": "accept", "keys": to_text(&[0x80])}).to_string(),
        json!({"type": "beat"}).to_string(),
    ];
    texts.map(String::into_bytes).into()
}

#[test]
fn the_target_takes_its_seeds_whole_or_cut_short() {
    for seed in seeds() {
        run(&seed);
        run(&seed[..seed.len() / 2]);
    }
}
