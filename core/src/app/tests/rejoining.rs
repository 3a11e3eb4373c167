use serde_json::json;

use super::room::Room;
use super::table::*;
use crate::FaceKind::*;
use crate::session::Stored;
use crate::{Action, FaceKind, Page, Report, StageKind};

/// The lobby, a turn, a last call that Bo has passed, and the result.
fn each_phase(face: FaceKind) -> [Room; 4] {
    let after = |lines: &[(usize, &str)]| {
        let mut room = game_of(face, &["AS", "2H 3H"], 0);
        lines.iter().for_each(|&(id, line)| room.accept(id, line));
        room
    };
    let ending = [(ANN, "play AS"), (BO, "pass CLAIM"), (CY, "pass CLAIM")];
    [lobby_of(face, 3, 0), after(&[]), after(&ending[..2]), after(&ending)]
}

#[test]
fn silence_shows_on_every_screen_within_three_seconds_and_the_guest_is_back_within_two() {
    let mut room = game_of(Android, &["AS 2S", "2H 3H"], 4000);
    for outage in [3000, 60_000, 600_000] {
        room.move_to_island(BO, 1);
        room.run(3000);
        assert_eq!(room.table_page(BO).stage.kind, StageKind::Offline);
        assert!(
            [ANN, CY].iter().all(|&id| room
                .table_page(id)
                .seats
                .iter()
                .any(|seat| seat.name == "Bo" && seat.away))
        );
        room.run(outage);
        room.move_to_island(BO, 0);
        room.within(2000, |room| room.is_online(BO));
        assert_eq!(room.hand(BO), cards("2H 3H"));
    }
}

#[test]
fn a_guest_comes_back_to_the_right_screen_in_each_phase() {
    for mut room in each_phase(Android) {
        let before = room.screen(BO);
        room.kill(BO);
        room.run(5000);
        room.launch(BO);
        room.tap(BO, "resume");
        room.run(100);
        assert_eq!(room.screen(BO), before);
    }
}

#[test]
fn an_old_links_timeout_does_not_evict_the_new_one() {
    let mut room = game(&["AS 2S", "2H 3H"]);
    let before = room.view(ANN);
    for _ in 0..3 {
        room.kill(BO);
        room.run(100);
        room.resume(BO);
        for _ in 0..40 {
            room.run(100);
            assert!(room.view(ANN) == before && room.is_online(BO));
        }
    }
    assert_eq!(room.hand(BO), cards("2H 3H"));
}

#[test]
fn either_end_may_change_its_address_even_with_no_multicast() {
    for (id, no_multicast) in [(BO, true), (ANN, true), (ANN, false)] {
        let mut room = game(&["AS 2S", "2H 3H"]);
        room.net.no_multicast = no_multicast;
        room.change_address(id);
        room.run(4000);
        assert!(room.is_online(BO) && room.view(ANN)["seats"][BO]["present"] == true);

        room.kill(ANN);
        room.run(3000);
        room.devices[ANN].port_taken = true;
        room.resume(ANN);
        room.within(2000, |room| room.is_online(BO) && room.is_online(CY));
    }
}

#[test]
fn a_move_sent_into_a_break_counts_once_whichever_half_was_lost() {
    for arrives in [false, true] {
        let mut room = game(&["AS 2S", "2H 2D 3H"]);
        room.accept(ANN, "play AS");
        room.say(BO, "play 2H");
        room.run(u64::from(arrives));
        room.cut_off(BO);
        room.run(4000);
        assert_eq!((room.hand(BO), room.view(BO)["pile"].clone()), (cards("2D 3H"), json!(2)));
        assert_eq!(room.errors(BO), [""; 0]);
    }
}

#[test]
fn after_the_host_sleeps_or_dies_the_claim_has_a_fresh_time_to_call() {
    type Mishap = fn(&mut Room, usize);
    let outages: [(Mishap, Mishap); 3] = [
        (Room::suspend, Room::wake),
        (Room::kill, Room::resume),
        (|room, id| room.move_to_island(id, 1), |room, id| room.move_to_island(id, 0)),
    ];
    for (begin, end) in outages {
        let mut room = game_of(Android, &["AS 2S", "2H 3H"], 4000);
        room.accept(ANN, "play AS");
        let before = room.view(CY);
        begin(&mut room, ANN);
        room.run(120_000);
        assert_eq!(room.table_page(CY).stage.headline.text(), "Waiting for Ann’s phone");
        end(&mut room, ANN);
        room.within(2000, |room| room.is_online(BO) && room.is_online(CY));
        room.run(3900);
        assert_eq!(room.view(CY), before);
        assert!(!room.can(BO, "play"));
        room.tap(CY, "bull");
        assert_eq!(room.view(BO)["reveal"]["id"], before["claim"]["id"]);
    }
}

#[test]
fn a_resumed_table_is_the_same_table_in_each_phase() {
    for mut room in each_phase(Script) {
        let before = [ANN, BO, CY].map(|id| room.view(id));
        room.kill(ANN);
        room.resume(ANN);
        room.run(4000);
        assert_eq!([ANN, BO, CY].map(|id| room.view(id)), before);
    }
}

#[test]
fn a_power_cut_loses_a_second_but_reuses_no_id() {
    let mut room = game(&["AS 2S", "2H 3H"]);
    room.run(2000);
    room.accept(ANN, "play AS");
    let lost = room.view(BO)["claim"]["id"].clone();
    room.cut_power(ANN);
    room.resume(ANN);
    room.run(4000);
    room.accept(ANN, "play 2S");
    assert_ne!(room.view(BO)["claim"]["id"], lost);
    assert_eq!(room.command(BO, &format!("bull {lost}")), ["too_late"]);
}

#[test]
fn when_the_host_quits_everyone_is_told_and_nothing_is_left_behind() {
    for mut room in each_phase(Script) {
        room.say(ANN, "quit");
        room.run(10);
        assert!(matches!(
            room.reports(BO)[..],
            [.., Report::Error { code: "table_closed", .. }, Report::Ended { ok: true }]
        ));
        room.run(LINGERING_MS);
        assert!(
            room.devices
                .iter()
                .all(|phone| phone.saves[0] == Stored::Nothing && phone.plan == Default::default())
        );
    }
    for mut room in each_phase(Android) {
        room.act(ANN, Action::AskToLeave);
        room.tap(ANN, "confirm");
        assert_eq!(room.screen(BO).prompt.unwrap().title, "The table has closed");
        room.tap(BO, "dismiss");
        room.tap(BO, "start");
        assert!(matches!(room.screen(BO).page, Page::Lobby { .. }));
    }
}

#[test]
fn a_guest_that_quits_frees_a_lobby_seat_but_can_return_to_its_cards() {
    let mut room = lobby(4);
    room.accept(DEV, "quit");
    assert_eq!(room.view(ANN)["seats"].as_array().unwrap().len(), 3);
    room.accept(ANN, "start");
    let hand = room.hand(BO);
    room.accept(BO, "quit");
    assert_eq!(room.view(ANN)["seats"][BO]["present"], false);
    room.act(BO, Action::Resume);
    room.run(100);
    assert!(room.is_online(BO) && room.hand(BO) == hand);
}

#[test]
fn an_absent_player_at_last_call_is_named_and_a_bot_can_stand_in_until_they_return() {
    let mut room = game_of(Android, &["9S", "2S", "3S", "4S", "5S", "6S"], 0);
    room.accept(ANN, "play 9S");
    room.kill(CY);
    [1, 3, 4, 5, 6].into_iter().for_each(|id| room.accept(id, "pass CLAIM"));
    room.run(3000);
    assert!(room.stage_lines(BO).contains(&"Cy is away. The game waits.".to_owned()));
    room.tap(ANN, "stand-in");
    assert_eq!(room.view(BO)["reveal"]["caller"], 2);
    room.resume(CY);
    room.run(100);
    assert_eq!(room.view(BO)["seats"][CY], json!({"name": "Cy", "cards": 1, "present": true, "bot": false}));
}

#[test]
fn a_seat_moves_to_a_new_device_only_if_the_host_agrees_and_everyone_is_told() {
    let mut room = game_of(Android, &["AS 2S", "2H 3H"], 0);
    room.kill(BO);
    room.run(3000);
    let spare = room.arrive("Bo", Android);
    room.tap(spare, "ask-for-seat-1");
    room.tap(ANN, "dismiss");
    assert_eq!(room.view(spare)["hand"], json!([]));
    room.tap(spare, "ask-for-seat-1");
    assert_eq!(room.screen(ANN).prompt.unwrap().title, "Move Bo’s seat?");
    room.tap(ANN, "confirm");
    assert_eq!(room.hand(spare), cards("2H 3H"));
    assert_eq!(room.screen(CY).banner.unwrap().text, "Bo’s seat has moved to another device");
    room.resume(BO);
    room.run(2000);
    assert_eq!((room.is_online(BO), room.view(BO)["hand"].clone()), (true, json!([])));
}

#[test]
fn a_save_that_cannot_be_opened_is_explained_and_kept_aside() {
    let Stored::Snapshot(whole) = game(&["AS 2S", "2H 3H"]).devices[ANN].saves[0].clone() else { panic!() };
    let (mut newer, mut cheated) = (whole.clone(), whole.clone());
    newer[1] += 1;
    let counts = cheated.windows(4).position(|bytes| bytes == [0x43, 2, 2, 48]).unwrap();
    cheated[counts + 1] = 3;
    let torn = Stored::Snapshot(whole[..whole.len() / 2].to_vec());
    let cases = [
        (torn, "damaged"),
        (Stored::Damaged, "damaged"),
        (Stored::Snapshot(cheated), "damaged"),
        (Stored::Snapshot(newer), "newer"),
    ];
    for (save, word) in cases {
        let mut room = Room::new(1);
        room.add("Ann", Script, |_| {});
        room.act(ANN, Action::Resume);
        assert_eq!(room.errors(ANN), ["no_save"]);
        room.kill(ANN);
        room.devices[ANN].saves[0] = save;
        room.resume(ANN);
        let (code, message) = room.complaints(ANN).remove(0);
        assert!(
            code == "bad_save" && message.contains(word) && room.devices[ANN].saves_set_aside == 1,
            "{message}"
        );
    }
}

#[test]
fn the_result_shows_who_is_away() {
    let [.., mut room] = each_phase(Android);
    room.kill(BO);
    room.run(3000);
    let Page::Outcome { result } = room.screen(ANN).page else { panic!() };
    assert_eq!(result.scoreboard[1].spoken, "Bo, 2 cards left · away, 0 wins");
}

#[test]
fn a_guest_whose_own_network_has_gone_is_told_that_and_not_to_wait_for_the_host() {
    let mut room = game_of(Android, &["AS 2S", "2H 3H"], 4000);
    let address = room.devices[BO].ip.take();
    room.cut_off(BO);
    room.report_interfaces(BO);
    room.run(3000);
    assert!(room.stage_lines(BO)[0].starts_with("This device is on no network"));

    room.devices[BO].ip = address;
    room.report_interfaces(BO);
    room.kill(ANN);
    room.run(3000);
    assert!(room.stage_lines(BO)[0].contains("as soon as Ann is back"));
}

#[test]
fn a_host_that_is_resumed_twice_on_a_full_disk_reuses_no_id() {
    let mut room = game(&["AS 2S", "2H 3H"]);
    room.kill(ANN);
    let on_disk = room.devices[ANN].saves.clone();
    let ids = [0, 1].map(|_| {
        room.devices[ANN].saves = on_disk.clone();
        room.forget_view_numbers();
        room.resume(ANN);
        room.within(10_000, |room| room.view(ANN)["seats"][1]["present"] == true);
        room.accept(ANN, "play AS");
        let id = room.view(BO)["claim"]["id"].as_u64().unwrap();
        room.kill(ANN);
        id
    });
    assert_ne!(ids[0], ids[1]);
}
