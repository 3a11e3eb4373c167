//! One person has one hand, on whichever device they come back.

use serde_json::json;

use super::room::{Id, Room};
use super::table::*;
use crate::Action;
use crate::FaceKind::Android;

fn die(room: &mut Room, ids: &[Id]) {
    ids.iter().for_each(|&id| room.kill(id));
    room.run(3000);
}

fn seats(room: &mut Room) -> Vec<String> {
    let roster = room.table(ANN).unwrap().roster();
    roster.seats.iter().map(|member| format!("{} {:?}", member.name.as_str(), member.status)).collect()
}

#[test]
fn someone_who_was_dealt_in_twice_ends_up_with_one_hand() {
    for asks_before_the_deal in [false, true] {
        let mut room = lobby_of(Android, 3, 4000);
        die(&mut room, &[BO]);
        let spare = room.arrive("Bo", Android);
        if asks_before_the_deal {
            room.tap(spare, "ask-for-seat-1");
        }
        room.deal(&["AS 2S", "2H 3H", "4D 5D"]);
        room.command(CY, "claim 1");
        assert!(room.view(ANN)["question"]["name"] != "Cy", "only a namesake may swap hands");
        if !asks_before_the_deal {
            room.tap(spare, "ask-for-seat-1");
        }
        room.accept(ANN, "yes");
        assert_eq!(seats(&mut room), ["Ann Here", "Bo Here", "Cy Here", "Bo 2 Left"]);
        assert_eq!(
            (room.hand(spare), room.view(ANN)["seats"][3]["bot"].clone()),
            (cards("2H 3H"), json!(true))
        );
        room.accept(ANN, "end");
        assert_eq!(seats(&mut room), ["Ann Here", "Bo Here", "Cy Here"]);
    }
}

fn two_sams_away() -> Room {
    let mut room = lobby_of(Android, 1, 4000);
    let sams = ["Sam", "Sam"].map(|name| room.arrive(name, Android));
    die(&mut room, &sams);
    room
}

#[test]
fn with_two_of_one_name_both_seats_are_offered() {
    for lines in [&[][..], &["start"]] {
        let mut room = two_sams_away();
        lines.iter().for_each(|line| room.accept(ANN, line));
        let spare = room.arrive("Sam", Android);
        let screen = room.screen(spare);
        assert!(["ask-for-seat-1", "ask-for-seat-2"].iter().all(|id| control(&screen, id).is_some()));
    }
}

#[test]
fn at_a_locked_table_the_host_is_asked_about_each_seat_of_that_name() {
    let mut room = two_sams_away();
    room.accept(ANN, "lock");
    let spare = room.add("Sam", Android, |_| {});
    room.act(spare, Action::Join { text: room.code() });
    for (seat, answer) in [(1, "no"), (2, "yes")] {
        room.run(12_000);
        assert_eq!(room.view(ANN)["question"]["seat"], seat);
        room.accept(ANN, answer);
    }
    room.run(3000);
    assert_eq!(room.view(spare)["you"], 2);
}

#[test]
fn a_seat_that_is_moved_to_a_sleeping_page_is_away() {
    for (is_locked, host_resumes) in [(false, false), (true, false), (false, true), (true, true)] {
        let mut room = lobby_of(Android, 1, 4000);
        let old_phone = room.arrive("Web", Android);
        room.accept(ANN, "browsers on");
        die(&mut room, &[old_phone]);
        room.accept(ANN, if is_locked { "lock" } else { "unlock" });
        room.ask_in(1, true);
        // At a locked table the name alone asks for the seat.
        if !is_locked {
            room.click(1, Action::AskForSeat { member: 1 });
        }
        room.close_page(1);
        if host_resumes {
            room.kill(ANN);
            room.resume(ANN);
        }
        room.accept(ANN, "yes");
        assert_eq!(seats(&mut room), ["Ann Here", "Web Away"]);
        room.open_page(1, true);
        assert_eq!(seats(&mut room), ["Ann Here", "Web Here"]);
    }
}
