//! How much of a game hunches and queued plays save, in real time.

use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::support::{can, hand};
use crate::{game, number};

const PLAYERS: usize = 6;
const COPIES_OF_A_RANK: usize = 8;
const LONGEST_GAME: Duration = Duration::from_secs(40 * 60);

/// The truth if it can be told, and otherwise one card.
fn cards_to_play(view: &Value) -> String {
    let (hand, rank) = (hand(view), view["rank"].as_str().unwrap());
    let honest = Vec::from_iter(hand.iter().copied().filter(|card| card.starts_with(rank)).take(4));
    if honest.is_empty() { hand[0].to_owned() } else { honest.join(" ") }
}

/// From 0 to 319. It is the same for a seat and a claim in both games.
fn whim(view: &Value) -> usize {
    (number(&view["claim"]["id"]) * 7919 + number(&view["you"]) * 104_729).pow(2) % 10_007 % 320
}

/// It calls what its hand disproves, every last call, and one claim in twenty besides.
fn calls(view: &Value) -> bool {
    let rank = view["claim"]["rank"].as_str().unwrap();
    let held = hand(view).into_iter().filter(|card| card.starts_with(rank)).count();
    can(view, "pass") || held + number(&view["claim"]["count"]) > COPIES_OF_A_RANK || whim(view) / 16 == 0
}

/// From 0.5 s to 2 s. No two seats take the same time, so the same one calls first in both games.
fn deciding_time(view: &Value) -> Duration {
    let place = (number(&view["claim"]["id"]) * 5 + number(&view["you"])) % PLAYERS;
    Duration::from_millis(500 + 300 * place as u64)
}

fn answer(view: &Value, is_eager: bool) -> Option<String> {
    let id = &view["claim"]["id"];
    match (calls(view), is_eager) {
        (true, _) => Some(format!("bull {id}")),
        (false, true) if can(view, "queue") => Some(format!("queue {}", cards_to_play(view))),
        (false, true) => Some(format!("hunch {id} true")),
        (false, false) => None,
    }
}

/// What one seat has already done.
#[derive(Clone, Default)]
struct Progress {
    claim: Value,
    /// When it answers that claim, until it has.
    due: Option<Instant>,
    played_on: Value,
}

/// From the deal to the result, and the id of the last claim.
fn timed_game(is_eager: bool) -> (Duration, Value) {
    let players = game(PLAYERS, "4");
    let (start, mut seats) = (Instant::now(), vec![Progress::default(); PLAYERS]);
    while players[0].view()["phase"] != "over" {
        assert!(start.elapsed() < LONGEST_GAME, "the game does not end");
        for (player, seat) in players.iter().zip(&mut seats) {
            let view = player.view();
            if view["claim"] != seat.claim {
                seat.claim = view["claim"].clone();
                seat.due = can(&view, "bull").then(|| Instant::now() + deciding_time(&view));
            }
            if seat.due.take_if(|due| *due <= Instant::now()).is_some() {
                answer(&view, is_eager).inspect(|line| player.send(line));
            } else if can(&view, "play") && seat.played_on != view["seats"] {
                seat.played_on = view["seats"].clone();
                player.send(&format!("play {}", cards_to_play(&view)));
            }
        }
        thread::sleep(Duration::from_millis(20));
    }
    (start.elapsed(), players[0].view()["reveal"]["id"].take())
}

#[test]
#[ignore = "a benchmark that takes two whole games in real time: run it with --nocapture"]
fn tempo_on_loopback() {
    let games = [false, true].map(|is_eager| thread::spawn(move || timed_game(is_eager)));
    let [(prompt, last), (eager, eager_last)] = games.map(|game| game.join().unwrap());
    println!("{prompt:.0?} to claim {last} with neither, and {eager:.0?} to claim {eager_last} with both");
}
