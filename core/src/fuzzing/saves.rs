//! Stored bytes, read as a journal, as a snapshot, as settings and as a record.
//!
//! A checksum would stop nearly every changed journal, so the snapshot is also tried bare.

use std::time::Duration;

use super::evening::EVENING;
use super::subject::{GUEST, HOST, Subject, is_one_in};
use crate::app::Input;
use crate::runtime::{journal_header, journal_record, newest_snapshot};
use crate::session::Stored;
use crate::{Action, PlatformEvent};

const NEW_YEAR: PlatformEvent = PlatformEvent::Clock { unix_seconds: 1_798_804_800, utc_offset_seconds: 0 };
const ONE_WITH_A_PAR_IN: u32 = 16;

pub fn run(input: &[u8]) {
    let journal = [journal_header(), journal_record(input)].concat();
    assert_eq!(newest_snapshot(&journal), Stored::Snapshot(input.to_vec()));

    let save = match newest_snapshot(input) {
        Stored::Damaged => Stored::Snapshot(input.to_vec()),
        read => read,
    };
    for who in [HOST, GUEST] {
        let mut subject = Subject::boot(who, save.clone(), Some(input.to_vec()));
        subject.feed(Input::Platform(NEW_YEAR));
        if is_one_in(ONE_WITH_A_PAR_IN, input) {
            subject.feed(Input::Action(Action::OpenAlone));
        }
        subject.draw();
        subject.set_off(Action::Resume);
        subject.command("auto on");
        subject.command("start");
        subject.carry_on();
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    let saves = EVENING.moments.iter().flat_map(|moment| [&moment.host_save, &moment.guest_save]);
    let mut seeds: Vec<Vec<u8>> = saves.cloned().collect();
    seeds.push([journal_header(), journal_record(&seeds[0]), journal_record(&seeds[2])].concat());
    seeds.push(EVENING.settings.clone());
    seeds.extend(alone(Action::PlayDaily { date: "2027-01-01".to_owned() }, 20));
    seeds.extend(alone(Action::Practice, 2000));
    seeds
}

/// The save and the record, after so many seconds of a game alone.
fn alone(way_in: Action, seconds: u32) -> impl Iterator<Item = Vec<u8>> {
    let mut subject = Subject::fresh(HOST);
    subject.feed(Input::Platform(NEW_YEAR));
    subject.set_off(way_in);
    ["addbot", "start", "auto on"].into_iter().for_each(|line| subject.command(line));
    (0..seconds).for_each(|_| subject.wait(Duration::from_secs(1)));
    subject.saved.into_iter().chain([subject.record])
}
