//! `deckhand --json` as `docs/scripting.md` describes it, with real processes on `--loopback`.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod commands;
mod games;
mod joining;
mod leaving;
mod pipes;
mod saves;
#[path = "../support/mod.rs"]
mod support;
mod tempo;
mod usage;

use serde_json::Value;
use support::{Player, Setup, play_until, seats};

const NAMES: [&str; 10] = ["Ann", "Bo", "Cy", "Dev", "Eli", "Flo", "Gran", "Hal", "Ida", "Jo"];

fn host(options: &[&str]) -> Player {
    let host = Setup::loopback(NAMES[0]).start(&[&["host"], options].concat());
    host.code();
    host
}

/// Returns once the guest is at the table.
fn join(name: &str, code: &str) -> Player {
    join_with(name, &["join", code])
}

fn join_with(name: &str, args: &[&str]) -> Player {
    let guest = Setup::loopback(name).start(args);
    guest.wait_for("a table", |view| view["phase"] != "connecting");
    guest
}

/// A host and its guests, in seat order.
fn lobby(size: usize, hold: &str) -> Vec<Player> {
    let mut players = vec![host(&["--hold", hold])];
    let code = players[0].code();
    players.extend(NAMES[1..size].iter().map(|name| join(name, &code)));
    all_see(&players, "everyone", |view| seats(view).len() == size);
    players
}

/// The same, just dealt.
fn game(size: usize, hold: &str) -> Vec<Player> {
    let players = lobby(size, hold);
    players[0].send("start");
    all_see(&players, "the deal", |view| view["phase"] == "playing");
    players
}

/// A table of three, played as far as `phase`.
fn table_in(phase: &str) -> Vec<Player> {
    if phase == "lobby" {
        return lobby(3, "0");
    }
    let players = game(3, "0");
    let reached = |view: &Value| view["phase"] == phase;
    play_until(&players, |views| views.iter().any(reached));
    all_see(&players, phase, reached);
    players
}

#[track_caller]
fn all_see(players: &[Player], what: &str, wanted: impl Fn(&Value) -> bool) -> Vec<Value> {
    players.iter().map(|player| player.wait_for(what, &wanted)).collect()
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

/// Expects one error and status 1. Returns the message.
#[track_caller]
fn fails(mut player: Player, code: &str) -> String {
    assert_eq!(player.exit_status(), Some(1));
    let errors = player.take_errors();
    assert_eq!(errors.iter().map(|error| &error["code"]).collect::<Vec<_>>(), [code], "{errors:?}");
    errors[0]["message"].as_str().unwrap().to_owned()
}

/// Expects the command to be refused, and the cards to stay where they were.
#[track_caller]
fn refused(player: &Player, line: &str, code: &str) {
    let before = cards_in(&player.view());
    player.take_errors();
    player.send(line);
    let error = player.next_error();
    assert_eq!(error["code"], code, "{line}: {error}");
    assert!(error["message"].as_str().unwrap().ends_with(['.', '!', '?']), "{error}");
    assert_eq!(cards_in(&player.view()), before, "{line}");
}

/// What a view says about the cards.
fn cards_in(view: &Value) -> Value {
    let counts: Value = seats(view).iter().map(|seat| seat["cards"].clone()).collect();
    let fields =
        ["phase", "you", "hand", "turn", "rank", "pile", "passed", "winner"].map(|field| view[field].clone());
    fields.into_iter().chain([counts]).collect()
}

fn card_total(view: &Value) -> usize {
    number(&view["pile"]) + seats(view).iter().map(|seat| number(&seat["cards"])).sum::<usize>()
}
