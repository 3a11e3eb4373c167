//! What a screen says of someone's place is true when it is read.

use super::room::Room;
use super::table::*;
use crate::FaceKind::Android;
use crate::{Page, face_words};

/// What a page that wakes finds at the door.
fn door_on_waking(room: &mut Room, browser: u8) -> String {
    let Page::Home { home } = room.open_page(browser, true).page else { panic!("it has a seat") };
    home.table_status.unwrap()
}

fn with_a_sleeping_page() -> Room {
    let mut room = lobby_of(Android, 3, 4000);
    room.accept(ANN, "browsers on");
    room.ask_in(1, true);
    room.close_page(1);
    room
}

#[test]
fn a_page_that_wakes_is_told_that_its_place_was_freed() {
    for lines in [&["drop 3"][..], &["start", "drop 3"]] {
        let mut room = with_a_sleeping_page();
        lines.iter().for_each(|line| room.accept(ANN, line));
        assert_eq!(door_on_waking(&mut room, 1), "The host freed your place while you were away.");
    }
}

#[test]
fn a_page_that_wakes_is_told_that_its_place_was_moved() {
    let mut room = with_a_sleeping_page();
    let phone = room.arrive("Web", Android);
    room.play_out(&[(phone, "claim 3"), (ANN, "yes")]);
    assert_eq!(door_on_waking(&mut room, 1), "Your place was moved to another device while you were away.");
}

#[test]
fn a_page_is_not_told_that_it_left_by_a_host_that_cannot_know() {
    let mut room = with_a_sleeping_page();
    ["start", "drop 3"].into_iter().for_each(|line| room.accept(ANN, line));
    room.kill(ANN);
    room.resume(ANN);
    room.run(100);
    assert_eq!(door_on_waking(&mut room, 1), "You can take your seat at Ann’s table back.");
}

#[test]
fn word_of_a_locked_or_full_table_goes_when_there_is_room() {
    for (shut, word, open) in [(&["lock"][..], "locked", "unlock"), (&["addbot"; 9], "full", "remove 1")] {
        let mut room = lobby_of(Android, 1, 4000);
        shut.iter().for_each(|line| room.accept(ANN, line));
        room.ask_in(1, true);
        assert!(room.door(1).contains(word));
        room.accept(ANN, open);
        assert_eq!(room.door(1), "Take a seat at Ann’s table.");
    }
}

#[test]
fn an_eleventh_person_is_in_only_once_there_is_a_seat() {
    let mut room = lobby(10);
    room.deal(&["AS", "2S 2H", "3S 3H", "4S 4H", "5S 5H", "6S 6H", "7S 7H", "8S 8H", "9S 9H"]);
    let kit = room.arrive("Kit", Android);
    room.play_out(&[(ANN, "play AS"), (BO, "bull CLAIM"), (kit, "ready on")]);
    let label = |room: &mut Room| control(&room.screen(kit), "again").unwrap().label;
    assert_eq!(label(&mut room), "✓ Waiting for a seat");
    room.accept(BO, "sitout on");
    assert_eq!(label(&mut room), "✓ You are in");
}

#[test]
fn a_page_that_cannot_reach_its_table_promises_no_seat_at_a_closed_one() {
    let hint = &face_words(crate::FaceKind::Browser, &[])["browser-offline-hint"];
    assert!(hint.starts_with("If the table is still open"), "{hint}");
}
