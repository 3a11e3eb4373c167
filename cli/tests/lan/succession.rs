//! The table goes on without its first host.

use serde_json::Value;

use crate::network::{Addresses, Lan};
use crate::support::{Player, can, play_to_the_end};
use crate::table::{Table, counts, timed};

/// Checks that seat 1 hosts the same game, then finishes it with a bot in the first host's seat.
fn play_on_under_seat_one(guests: &[Player], before: &[Value]) {
    for (guest, before) in guests.iter().zip(before) {
        let now = guest.wait_for_phase("playing");
        for field in ["you", "hand", "turn", "rank", "pile", "claim"] {
            assert_eq!(now[field], before[field], "{field} of {now}");
        }
        assert_eq!(counts(&now), counts(before));
    }
    // `can` does not say for which seat, and another may be away for a moment.
    guests[0].wait_for("the first host's absence", |view| {
        view["seats"][0]["present"] == false && can(view, "standin")
    });
    guests[0].send("standin 0");
    play_to_the_end(guests);
}

fn wait_for_new_host(players: &[Player]) {
    for player in players {
        player.wait_for("the new host", |view| view["host"] == 1 && view["phase"] == "playing");
    }
}

fn game_of_four(lan: &Lan) -> (Table, Vec<Value>) {
    let table = Table::by_code(lan, 4);
    let views = table.play_a_little();
    (table, views)
}

#[test]
fn when_the_host_dies_for_good_the_rest_finish_with_the_hands_they_had() {
    let lan = Lan::new(Addresses::Usual);
    let (mut table, before) = game_of_four(&lan);
    table.players[0].kill();
    let guests = &table.players[1..];
    timed("a takeover can be offered", || guests[0].wait_for("takeover", |view| can(view, "takeover")));
    guests[0].send("takeover");
    timed("all have the offer", || {
        for guest in &guests[1..] {
            guest.wait_for("the offer", |view| can(view, "follow"));
        }
    });
    // That is two of three. The third keeps its cards without a word.
    guests[1].send("follow");
    timed("playing again after the follow", || wait_for_new_host(guests));
    play_on_under_seat_one(guests, &before[1..]);
}

#[test]
fn a_host_hands_over_without_multicast_and_then_leaves() {
    let lan = Lan::new(Addresses::Usual);
    let (mut table, before) = game_of_four(&lan);
    table.machines.iter().for_each(|machine| machine.drop_multicast());
    table.host().send("handover 1");
    timed("playing again after a handover", || wait_for_new_host(&table.players));
    // The old host is absent in the heir's first view too.
    table.wait_until_all_are_back();
    table.assert_unchanged(&before);
    table.players[0].kill();
    play_on_under_seat_one(&table.players[1..], &before[1..]);
}
