//! A host that is killed, and saves that cannot be used.

use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;

use crate::support::{Setup, next_move, play_to_the_end, seats};
use crate::{all_see, card_total, cards_in, fails, game, host, number};

#[test]
fn a_host_killed_at_any_instant_resumes_with_all_that_anyone_saw() {
    let mut players = game(3, "0");
    let code = players[0].code();
    let all_there =
        |view: &Value| view["phase"] == "playing" && seats(view).iter().all(|seat| seat["present"] == true);
    for microseconds in [0, 300, 1000, 3000, 30_000] {
        let before = players[0].view();
        let mover = &players[number(&before["turn"])];
        let view = mover.wait_for("its turn", |view| all_there(view) && view["turn"] == view["you"]);
        // A call would not move the turn on.
        let mut uncallable = view.clone();
        uncallable["can"] = vec!["play"].into();
        mover.send(&next_move(&uncallable).unwrap());
        thread::sleep(Duration::from_micros(microseconds));
        players[0].kill();
        let seen = players.iter().map(|player| number(&player.view()["pile"])).max().unwrap();

        players[0] = players[0].setup().start(&["resume"]);
        let resumed = players[0].wait_for("its guests", all_there);
        assert_eq!((resumed["code"].as_str(), card_total(&resumed)), (Some(code.as_str()), 52));
        assert!(number(&resumed["pile"]) >= seen, "a play that was seen is lost");
        if resumed["pile"] == before["pile"] {
            assert_eq!(cards_in(&resumed), cards_in(&before));
        }
        // Whether the play was lost or is sent again, it counts once.
        players[number(&before["turn"])].send(&next_move(&uncallable).unwrap());
        let next = (number(&before["turn"]) + 1) % 3;
        all_see(&players, "the next turn", |view| all_there(view) && view["turn"] == next);
    }
    play_to_the_end(&players);
}

#[test]
fn with_nothing_saved_resume_says_so() {
    fails(Setup::loopback("Ann").start(&["resume"]), "no_save");
}

fn killed_host() -> (Setup, String, Vec<u8>) {
    let mut host = host(&["--bots", "2"]);
    host.kill();
    let save = fs::read(host.setup().data_dir().join("save")).unwrap();
    (host.setup(), host.code(), save)
}

#[test]
fn a_torn_end_costs_nothing_that_was_whole() {
    let (device, code, save) = killed_host();
    fs::write(device.data_dir().join("save"), [&save, &save[10..30]].concat()).unwrap();
    assert_eq!(device.start(&["resume"]).code(), code);
}

#[test]
fn a_damaged_or_newer_save_is_explained_and_kept_aside() {
    let (device, _, save) = killed_host();
    let newer = [b"deckhand\xff\xff", &save[10..]].concat();
    let mut messages = Vec::new();
    for (number, unusable) in (1..).zip([&save[..20], b"not a save", &newer]) {
        fs::write(device.data_dir().join("save"), unusable).unwrap();
        messages.push(fails(device.start(&["resume"]), "bad_save"));
        assert_eq!(fs::read(device.data_dir().join(format!("save.aside-{number}"))).unwrap(), unusable);
    }
    assert!(messages[2].contains("newer") && !messages[0].contains("newer"), "{messages:?}");
    fails(device.start(&["resume"]), "no_save");
}

#[test]
fn the_record_is_read_without_a_change_to_the_directory() {
    let device = Setup::loopback("Ann");
    assert_eq!(device.record()["games"], 0);
    assert_eq!(fs::read_dir(device.data_dir()).unwrap().count(), 0);
    fs::write(device.data_dir().join("record"), "not a record").unwrap();
    fails(device.start(&["record"]), "bad_save");
    assert_eq!(fs::read(device.data_dir().join("record")).unwrap(), b"not a record");
}
