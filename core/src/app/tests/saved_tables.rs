//! A device keeps its last few tables.

use super::room::Room;
use super::table::*;
use crate::FaceKind::*;
use crate::limits::SAVED_TABLES;
use crate::session::Stored;
use crate::{Action, SheetId};

const HANDS: [&str; 2] = ["AS 2S", "2H 3H"];

fn restart(room: &mut Room) {
    room.kill(ANN);
    room.launch(ANN);
}

fn detail(room: &mut Room, id: &str) -> String {
    control(&room.screen(ANN), id).unwrap().detail.unwrap()
}

#[test]
fn the_home_page_offers_the_newest_game_alone_and_the_newest_in_company() {
    let mut room = game_of(Android, &HANDS, 4000);
    restart(&mut room);
    room.act(ANN, Action::PlayRival { rung: 0 });
    let hand_alone = room.hand(ANN);
    restart(&mut room);
    assert_eq!(
        [detail(&mut room, "resume"), detail(&mut room, "resume-other")],
        ["Against Gull", "Your table"]
    );

    room.tap(ANN, "resume-other");
    room.within(5000, |room| room.table(ANN).unwrap().roster().seats.iter().all(|member| member.is_here()));
    assert_eq!((room.hand(ANN), room.hand(BO)), (cards(HANDS[0]), cards(HANDS[1])));
    restart(&mut room);
    assert_eq!(detail(&mut room, "resume"), "Your table");
    room.tap(ANN, "resume-other");
    assert_eq!(room.hand(ANN), hand_alone);
}

#[test]
fn a_new_table_leaves_a_saved_one_and_its_guests_waiting() {
    let mut room = game(&HANDS);
    restart(&mut room);
    room.act(ANN, Action::StartTable);
    room.run(10_000);
    assert_eq!((room.view(BO)["phase"].as_str(), room.errors(BO)), (Some("reconnecting"), vec![]));
    room.say(ANN, "quit");
    room.kill(ANN);
    room.resume(ANN);
    room.within(5000, |room| room.is_online(BO) && room.is_online(CY));
    assert_eq!((room.hand(ANN), room.hand(BO)), (cards(HANDS[0]), cards(HANDS[1])));
}

#[test]
fn games_alone_push_out_only_each_other() {
    let mut room = game_of(Android, &HANDS, 4000);
    for _ in 0..2 * SAVED_TABLES {
        restart(&mut room);
        room.act(ANN, Action::Practice);
    }
    restart(&mut room);
    let numbers = Vec::from_iter(room.app(ANN).session.saved_tables().map(|saved| saved.number));
    assert_eq!(numbers, [13, 12, 11, 10, 9, 1]);
    room.tap(ANN, "resume-other");
    assert_eq!(room.hand(ANN), cards(HANDS[0]));
}

#[test]
fn the_guests_of_a_forgotten_table_are_told_that_it_has_closed() {
    let mut room = game_of(Android, &HANDS, 0);
    restart(&mut room);
    room.act(ANN, Action::Open { sheet: SheetId::Menu });
    room.tap(ANN, "saved-tables");
    assert_eq!(room.screen(ANN).sheet.unwrap().passages[0].paragraphs, ["Ann, Bo and Cy"]);
    ["forget-1", "confirm"].into_iter().for_each(|id| room.tap(ANN, id));
    assert!(room.devices[ANN].saves.iter().all(|save| *save == Stored::Nothing));
    assert!(control(&room.screen(ANN), "resume").is_none());
    room.within(10_000, |room| room.is_idle(BO));
    assert_eq!(room.screen(BO).prompt.unwrap().id, "table_closed");
}

#[test]
fn a_damaged_save_costs_no_other_and_a_script_is_told() {
    let mut room = game(&HANDS);
    room.kill(ANN);
    room.devices[ANN].saves[1] = Stored::Damaged;
    room.resume(ANN);
    assert_eq!((room.errors(ANN), room.devices[ANN].saves_set_aside), (vec!["bad_save"], 1));
    assert_eq!(room.hand(ANN), cards(HANDS[0]));
}

#[test]
fn settings_that_cannot_be_read_are_kept_aside_and_the_player_is_told() {
    let later_format = Stored::Snapshot(crate::wire::encode(&(2, crate::ui::Settings::default())));
    for stored in [Stored::Damaged, Stored::Newer, Stored::Snapshot(vec![0xFF]), later_format] {
        let mut room = Room::new(1);
        for face in [Android, Script] {
            let id = room.add("Ann", face, |_| {});
            room.devices[id].settings = stored.clone();
            room.launch(id);
            assert_eq!(room.devices[id].settings_aside, Some(stored.clone()));
        }
        room.act(ANN, Action::Practice);
        assert_eq!(room.screen(ANN).prompt.unwrap().title, "Your settings");
        assert!(room.errors(BO).is_empty(), "a script takes its first error for the reason that it failed");
        restart(&mut room);
        assert_eq!(room.screen(ANN).prompt, None);
    }
}

#[test]
fn a_result_that_waited_through_other_games_counts_once() {
    let mut room = Room::new(1);
    room.add("Ann", Android, |config| config.hold_ms = Some(0));
    let win = |room: &mut Room| {
        room.act(ANN, Action::PlayRival { rung: 0 });
        room.stack(&["AS", "2S 2H", "3S 3H"]);
        room.accept(ANN, "play AS");
        room.within(5000, |room| room.view(ANN)["winner"] == 0);
    };
    win(&mut room);
    restart(&mut room);
    for _ in 0..2 * SAVED_TABLES {
        win(&mut room);
        room.act(ANN, Action::Leave);
    }
    room.act(ANN, Action::Resume);
    room.result_page(ANN);
    assert_eq!(room.record(ANN).wins, 13);
}

#[test]
fn a_link_that_is_opened_during_a_game_alone_costs_no_card_of_it() {
    let mut room = lobby_of(Android, 1, 4000);
    let bo = room.add("Bo", Android, |_| {});
    room.act(bo, Action::Practice);
    let (hand, link) = (room.hand(bo), room.view(ANN)["link"].as_str().unwrap().to_owned());
    room.input(bo, crate::app::Input::Platform(crate::PlatformEvent::LinkOpened { link }));
    assert!(!room.screen(bo).prompt.unwrap().body.contains("gone"));
    room.tap(bo, "confirm");
    room.within(5000, |room| room.view(bo)["phase"] == "lobby");
    room.act(bo, Action::Leave);
    room.act(bo, Action::Resume);
    assert_eq!(room.hand(bo), hand);
}
