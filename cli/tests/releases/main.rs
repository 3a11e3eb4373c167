//! Today's program on the data directories that each release wrote. `core/fixtures/releases/README.md` says
//! what they hold, and the core's storage tests read their settings and records field by field.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod stored;
#[path = "../support/mod.rs"]
mod support;

use serde_json::Value;
use stored::Stored;
use support::{Player, Setup, play_to_the_end, seats};

const BROWSERS_SEAT: usize = 2;

fn is_playing(view: &Value) -> bool {
    view["phase"] == "playing"
}

/// The stored claim is true, so the host who calls it takes the pile, and shows every card in it.
fn call_the_claim(table: &Stored, host: &Player) {
    host.send(&format!("bull {}", host.view()["claim"]["id"]));
    let is_reveal = |view: &Value| !view["reveal"].is_null();
    host.wait_for("the reveal", is_reveal);
    table.assert_shown("host-after-call", &host.views().into_iter().find(is_reveal).unwrap());
}

/// Only the browser's own hand is left unseen, so a newcomer takes its seat.
fn take_the_browsers_seat(table: &Stored, host: &Player) -> Player {
    let newcomer = Setup::loopback("Eli").start(&["join", &host.link()]);
    newcomer.wait_for("the game", is_playing);
    newcomer.send(&format!("claim {BROWSERS_SEAT}"));
    host.wait_for("the question", |view| view["question"]["kind"] == "seat");
    host.send("yes");
    let seated = newcomer.wait_for("the seat", |view| view["you"] == BROWSERS_SEAT);
    assert_eq!(seated["hand"], table.json("browser-hand"));
    newcomer
}

fn everyone_comes_back_and_finishes_the_game(name: &str) {
    let table = Stored::open(name);
    // With no host to ask yet, what these two show is from their own saves.
    let [guest, watcher] = ["guest", "watcher"].map(|device| {
        let player = table.device(device).start(&["resume"]);
        let mut view = player.wait_for_phase("reconnecting");
        view["phase"] = "playing".into();
        table.assert_shown(device, &view);
        player
    });
    let host = table.device("host").start(&["resume"]);
    for (device, player) in [("host", &host), ("guest", &guest), ("watcher", &watcher)] {
        let view = player.wait_for("the host and the guest", |view| {
            is_playing(view) && seats(view)[..2].iter().all(|seat| seat["present"] == true)
        });
        table.assert_shown(device, &view);
    }
    call_the_claim(&table, &host);

    host.send("unlock");
    host.wait_for("the lock to go", |view| view["options"]["locked"] == false);
    let removed = table.device("removed").start(&["join", &host.link()]);
    assert_eq!(removed.next_error()["code"], "removed");
    let newcomer = take_the_browsers_seat(&table, &host);

    let record_before = host.setup().record();
    host.send("hold 0");
    let winner = play_to_the_end([&host, &guest, &newcomer]);
    let wins_before = table.json("host")["wins"][winner].as_u64().unwrap();
    assert_eq!(watcher.wait_for_phase("over")["wins"][winner], wins_before + 1);
    host.send("end");
    host.wait_for_phase("lobby");
    let gain = |figure: &str| {
        host.setup().record()[figure].as_u64().unwrap() - record_before[figure].as_u64().unwrap()
    };
    assert_eq!((gain("games"), gain("wins")), (1, u64::from(winner == 0)));
}

fn the_player_finishes_the_game(name: &str) {
    let table = Stored::open(name);
    let player = table.device("host").start(&["resume"]);
    table.assert_shown("host", &player.wait_for("the game", is_playing));
    call_the_claim(&table, &player);
    play_to_the_end([&player]);
}

#[test]
fn a_table_of_cbd9d25_goes_on() {
    everyone_comes_back_and_finishes_the_game("cbd9d25/table");
}

#[test]
fn a_game_alone_of_cbd9d25_goes_on() {
    the_player_finishes_the_game("cbd9d25/alone");
}

#[test]
fn a_match_of_c3dcb2f_goes_on() {
    everyone_comes_back_and_finishes_the_game("c3dcb2f/table");
}

#[test]
fn a_table_with_house_rules_of_c3dcb2f_goes_on() {
    everyone_comes_back_and_finishes_the_game("c3dcb2f/house");
}

#[test]
fn a_game_alone_of_c3dcb2f_goes_on() {
    the_player_finishes_the_game("c3dcb2f/alone");
}
