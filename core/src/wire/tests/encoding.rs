use std::{env, fs};

use super::samples::{backup, ballot, every_message};
use super::*;
use crate::limits::{
    ADDRESSES_A_DEVICE, BASE_BYTES, CERTIFICATES, FORMER_MEMBERS, MESSAGE_BYTES, NAME_BYTES, REMOVED_KEYS,
    STEPS_A_COPY, WATCHERS,
};
use crate::rules::MAX_PLAYERS;

fn signed_by(voters: usize) -> Certificate {
    let certificate = Certificate::new(1, device(1).key(), device(0).key());
    Certificate { votes: vec![certificate.vote(TABLE, &device(1)); voters], ..certificate }
}

#[test]
fn every_message_reads_back() {
    for message in every_message() {
        assert_eq!(decode(&encode(&message)), Ok(message));
    }
}

#[test]
fn the_golden_bytes_change_only_with_the_version() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/golden/protocol.txt");
    let lines: String = every_message().iter().map(|message| to_hex(&encode(message)) + "\n").collect();
    if env::var_os("UPDATE_GOLDEN").is_some() {
        fs::write(path, &lines).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == lines,
        "If version {PROTOCOL_VERSION} has been released, raise it. Then run this with UPDATE_GOLDEN=1."
    );
}

#[test]
fn the_greeting_keeps_the_bytes_that_every_release_reads() {
    assert_eq!(encode(&Message::Hello(Greeting::new(3))), [0x82, 0, 0x81, 0x82, 3, 3]);
    let with_a_later_field = [0x82, 0, 0x83, 0x82, 9, 9, 0xF6, 0x61, b'x'];
    for (bytes, version) in [(&[0x82, 0, 0x81, 0x82, 1, 2][..], 2), (&with_a_later_field, 9)] {
        assert!(matches!(decode(bytes), Ok(Message::Hello(greeting)) if greeting.version() == version));
    }
}

#[test]
fn garbage_is_refused() {
    let mut endless_addresses = encode(&Message::ToHost(ToHost::Moved(Vec::new())));
    endless_addresses.splice(endless_addresses.len() - 1.., [0x9B].into_iter().chain([0xFF; 8]));
    let deep = [&[0x82, 0][..], &[0x81; MESSAGE_BYTES - 2]].concat();
    let unknown_kind = encode(&(99, (1,)));
    for bytes in [&b""[..], b"GET / HTTP/1.1\r\n", &[0xFF; 64], &endless_addresses, &deep, &unknown_kind] {
        assert_eq!(decode(bytes), Err(Garbled), "{:?}", &bytes[..bytes.len().min(16)]);
    }
}

#[test]
fn a_cut_message_is_refused() {
    for bytes in every_message().iter().map(encode) {
        for end in 0..bytes.len() {
            assert_eq!(decode(&bytes[..end]), Err(Garbled), "{:?}", &bytes[..end]);
        }
    }
}

#[test]
fn a_damaged_message_is_refused_or_read_as_a_stable_one() {
    let mut rng = seeded(4);
    for bytes in every_message().iter().map(encode) {
        for _ in 0..100 {
            let mut damaged = bytes.clone();
            damaged[rng.random_range(0..bytes.len())] = rng.random();
            if let Ok(message) = decode(&damaged) {
                assert_eq!(decode(&encode(&message)), Ok(message));
            }
        }
    }
}

#[test]
fn a_message_past_the_limit_is_refused() {
    let of_size = |bytes: usize| encode(&Message::Hosting(Hosting::Handover(vec![0; bytes - 7])));
    assert_eq!(of_size(MESSAGE_BYTES).len(), MESSAGE_BYTES);
    assert!(decode(&of_size(MESSAGE_BYTES)).is_ok());
    assert_eq!(decode(&of_size(MESSAGE_BYTES + 1)), Err(Garbled));
}

#[test]
fn the_largest_sound_ballot_fits_in_a_message() {
    let mut roster = roster((MAX_PLAYERS + WATCHERS + FORMER_MEMBERS - 1) as u8);
    for member in roster.members_mut() {
        member.name = Name::clean(&"👍🏽".repeat(NAME_BYTES)).unwrap();
        let addresses = vec![SocketAddr::from(([0xFD; 16], u16::MAX)); ADDRESSES_A_DEVICE];
        member.kind = Kind::App { key: member.key().unwrap(), addresses };
    }
    for member in roster.members_mut() {
        (0..1000).for_each(|_| member.totals.add_game(true, 1000));
    }
    let former = roster.seats.split_off(MAX_PLAYERS + WATCHERS).into_iter().map(|member| {
        let key = member.key().unwrap();
        FormerMember { key, member: Member { kind: Kind::App { key, addresses: Vec::new() }, ..member } }
    });
    roster.former = former.collect();
    roster.watchers = roster.seats.split_off(MAX_PLAYERS);
    roster.certificates = vec![signed_by(MAX_PLAYERS); CERTIFICATES];
    roster.removed = vec![device(99).key(); REMOVED_KEYS];
    assert!(roster.is_sound());
    let largest = backup(BASE_BYTES - ring::aead::MAX_TAG_LEN, STEPS_A_COPY, MAX_PLAYERS);
    let bytes = encode(&ballot(roster, largest)).len();
    assert!(bytes <= MESSAGE_BYTES, "{bytes}");
}
