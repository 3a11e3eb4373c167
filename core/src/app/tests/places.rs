//! One person has one place, through sleeping, leaving and changing device.

use serde_json::json;

use super::room::{Id, Room};
use super::table::*;
use crate::FaceKind::{Android, Script};
use crate::rules::{Cards, Game, Seat};
use crate::words::Words;
use crate::{Action, Page};

fn names(room: &mut Room) -> Vec<String> {
    room.table(ANN).unwrap().roster().members().map(|member| member.name.as_str().to_owned()).collect()
}

fn tag_of(room: &mut Room, id: Id, name: &str) -> Option<String> {
    room.table_page(id).seats.into_iter().find(|seat| seat.name == name).unwrap().tag
}

#[test]
fn a_call_that_a_stall_held_up_is_answered_too_late() {
    let mut room = game(&["AS 2S", "2H 3H"]);
    room.accept(ANN, "play AS");
    room.say(CY, "bull CLAIM");
    room.cut_off(CY);
    room.accept(BO, "play 2H");
    room.run(4000);
    assert_eq!((room.errors(CY), room.view(CY)["reveal"].clone()), (vec!["too_late"], json!(null)));
}

#[test]
fn the_twin_of_a_played_card_leaves_the_tray_however_the_messages_pile_up() {
    let mut room = lobby_of(Android, 3, 0);
    room.accept(ANN, "start");
    for _ in 0..12 {
        let hands = [cards("AS 2S"), cards("2H 2H 3H"), Cards::pack(2).without(cards("AS 2S 2H 2H 3H"))];
        room.swap_game(|_| Game::with_hands(&hands, 2, Seat::at(0)));
        room.accept(ANN, "play AS");
        room.net.stall_ms = 50;
        room.pick(BO, "2H");
        room.tap(BO, "play");
        for line in ["lock", "unlock"].repeat(5) {
            room.accept(ANN, line);
        }
        room.run(200);
        assert_eq!((room.hand(BO), room.player(BO).unwrap().picked()), (cards("2H 3H"), &[][..]));
        room.net.stall_ms = 0;
    }
}

#[test]
fn a_browser_that_has_left_stays_so_until_its_player_asks_to_return() {
    let mut room = lobby_of(Android, 3, 4000);
    room.accept(ANN, "browsers on");
    room.ask_in(1, true);
    room.accept(ANN, "start");
    room.click(1, Action::Leave);
    room.close_page(1);
    assert!(matches!(room.open_page(1, true).page, Page::Home { .. }));
    room.run(10);
    assert_eq!(tag_of(&mut room, BO, "Web").unwrap(), "gone");
    room.click(1, Action::PlayHere);
    room.run(10);
    assert_eq!(
        (tag_of(&mut room, BO, "Web"), room.view(BO)["seats"][3]["bot"].clone()),
        (None, json!(false))
    );
}

#[test]
fn a_host_that_hands_over_and_quits_at_once_is_not_dealt_in() {
    let mut room = lobby(4);
    room.say(ANN, "handover 1");
    room.say(ANN, "quit");
    room.run(3000);
    room.accept(BO, "start");
    assert_eq!(room.view(BO)["seats"].as_array().unwrap().len(), 3);
}

#[test]
fn a_bot_takes_a_leavers_cards_at_once_and_wins_nothing_for_them() {
    for (id, line) in [(BO, "quit"), (ANN, "remove 1")] {
        let mut room = game_of(Android, &["AS 2S", "2H"], 0);
        room.accept(id, line);
        assert_eq!(room.screen(CY).banner.unwrap().text, "Bo has left. A bot plays those cards.");
        [(ANN, "play AS"), (ANN, "pass CLAIM"), (CY, "pass CLAIM")]
            .into_iter()
            .for_each(|(id, line)| room.accept(id, line));
        let Page::Outcome { result } = room.screen(CY).page else { panic!() };
        assert_eq!(
            (&*result.headline, room.view(CY)["wins"].clone()),
            ("A bot went out for Bo", json!([0, 0, 0]))
        );
    }
}

#[test]
fn a_watcher_who_sleeps_through_the_deal_has_a_hand() {
    let mut room = game(&["AS 2S", "2H 3H"]);
    let dev = room.arrive("Dev", Script);
    room.suspend(dev);
    room.run(5000);
    ["end", "start"].into_iter().for_each(|line| room.accept(ANN, line));
    room.wake(dev);
    room.run(3000);
    assert_eq!(room.hand(dev).len(), 13);
}

#[test]
fn an_eleventh_person_is_promised_a_game_only_once_there_is_a_seat() {
    let mut room = lobby(10);
    room.accept(ANN, "start");
    let kit = room.arrive("Kit", Android);
    assert!(room.table_page(kit).hand.title.contains("All ten seats are taken"));
    room.accept(BO, "sitout on");
    assert!(room.table_page(kit).hand.title.contains("will be dealt into the next game"));
    ["end", "start"].into_iter().for_each(|line| room.accept(ANN, line));
    assert!(!room.hand(kit).is_empty());
}

#[test]
fn a_player_on_another_phone_gets_their_name_and_wins_back_also_at_a_locked_or_full_table() {
    for lines in [&[][..], &["lock"], &["addbot"; 7]] {
        let mut room = game(&["AS 2S", "2H"]);
        for (id, line) in [(ANN, "play AS"), (BO, "play 2H"), (CY, "bull CLAIM"), (ANN, "end")] {
            room.accept(id, line);
        }
        lines.iter().for_each(|line| room.accept(ANN, line));
        room.kill(BO);
        room.run(3000);
        let (seats, spare) = (room.seated(), room.add("Bo", Android, |_| {}));
        room.act(spare, Action::Join { text: room.code() });
        room.run(1000);
        if lines.is_empty() {
            room.tap(spare, "ask-for-seat-1");
        }
        room.run(20_000);
        room.accept(ANN, "yes");
        room.run(1000);
        let view = room.view(spare);
        assert_eq!(
            [&view["you"], &view["seats"][1]["name"], &view["wins"][1]],
            [&json!(1), &json!("Bo"), &json!(1)]
        );
        assert_eq!(room.seated(), seats);
    }
}

#[test]
fn a_place_that_the_host_has_freed_can_be_taken_again() {
    let mut room = lobby(3);
    assert_eq!(room.command(ANN, "drop 1"), ["not_allowed"]);
    room.suspend(BO);
    room.run(3000);
    room.accept(ANN, "drop 1");
    assert_eq!(names(&mut room), ["Ann", "Cy"]);
    room.wake(BO);
    room.run(3000);
    assert_eq!(names(&mut room), ["Ann", "Cy", "Bo"]);
    room.suspend(BO);
    room.run(10_000);
    assert_eq!(names(&mut room), ["Ann", "Cy", "Bo"], "the new place lasts through a sleep too");
}

#[test]
fn of_two_devices_with_one_key_the_older_is_told_and_stops() {
    let mut room = game(&["AS 2S", "2H 3H"]);
    let copy = room.add("Bo", Script, |_| {});
    room.copy_data(BO, copy);
    room.resume(copy);
    room.run(1000);
    let dials = room.net.dials;
    room.run(10_000);
    assert_eq!((room.errors(BO), room.is_online(copy), room.net.dials), (vec!["replaced"], true, dials));
}

#[test]
fn a_corrected_name_shows_and_names_that_look_alike_are_told_apart() {
    let mut room = lobby(2);
    room.kill(BO);
    room.devices[BO].config.name = Some("Ren\u{e9}e".to_owned());
    room.launch(BO);
    room.join(BO, &room.code());
    ["Rene\u{301}e", "\u{410}nn", "you"].into_iter().for_each(|name| _ = room.arrive(name, Script));
    assert_eq!(names(&mut room), ["Ann", "Ren\u{e9}e", "Rene\u{301}e 2", "\u{410}nn 2", "you 2"]);
}

#[test]
fn nobody_can_take_the_word_that_a_screen_calls_its_reader() {
    for language in &crate::words::LANGUAGES {
        let you = Words::new(Android, [&language.tag.to_owned()]).say("seat-name").flag("you", true).text();
        assert!(crate::table::WORDS_FOR_YOU.contains(&&*you), "{you}");
    }
}
