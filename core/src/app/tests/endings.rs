//! However an evening ends, each device gets a true sentence and a way on, and no split undoes play.

use super::room::{Id, Room};
use super::succession::hosts;
use super::table::*;
use crate::FaceKind::{Android, Script};
use crate::app::Input;
use crate::session::BrowserKey;
use crate::session::Stored;
use crate::{Action, Page, PlatformEvent};

const HANDS: [&str; 4] = ["AS 2S 3S 4S", "2H 3H 4H", "3D 4D 5D", "4C 5C 6C"];
const ELI: Id = 4;

/// Ann hosts, Bo has the app, and three play in browsers. Bo's phone is out of reach and goes on alone.
fn split_after(plays: usize) -> Room {
    let mut room = lobby(2);
    room.accept(ANN, "browsers on");
    (1..=3).for_each(|browser| room.ask_in(browser, true));
    room.accept(ANN, "start");
    room.stack(&["AS 2S", "2H 3H", "3D 4D", "4C 5C"]);
    room.accept(ANN, "play AS");
    room.accept(BO, "play 2H");
    room.move_to_island(BO, 1);
    for (browser, rank) in [(1, 2), (2, 3), (3, 4)].into_iter().take(plays) {
        let turn = room.player(ANN).unwrap().situation().view.turn_id.0;
        room.click(browser, Action::Pick { rank });
        room.click(browser, Action::Play { turn });
    }
    room.run(33_000);
    room.offer(BO);
    room.run(6000);
    room.act(BO, Action::StartAfresh);
    assert_eq!(hosts(&room), [ANN, BO]);
    room.move_to_island(BO, 0);
    room.run(6000);
    room
}

#[test]
fn a_lone_guests_takeover_undoes_no_play_of_as_many_people_or_more() {
    for plays in [0, 1, 3] {
        let mut room = split_after(plays);
        assert_eq!((hosts(&room), room.view(BO)["pile"].clone()), (vec![ANN], (2 + plays).into()));
        assert!(room.is_online(BO) && matches!(room.page(3).page, Page::Playing { .. }));
    }
}

#[test]
fn a_device_on_no_network_is_told_so_and_offered_no_takeover() {
    let mut room = game_of(Android, &["AS 2S", "2H 3H"], 0);
    room.devices[BO].ip = None;
    room.cut_off(BO);
    room.report_interfaces(BO);
    room.run(60_000);
    assert!(room.stage_lines(BO)[0].contains("on no network"));
    assert!(!room.can(BO, "takeover"));
}

#[test]
fn whoever_has_left_has_no_vote() {
    let mut room = game(&HANDS);
    room.bury(ANN);
    [DEV, ELI].into_iter().for_each(|id| room.say(id, "quit"));
    room.run(2000);
    room.offer(BO);
    room.follow(CY, BO);
    room.within(3000, |room| room.is_online(CY));
    assert_eq!((room.hand(CY), room.view(CY)["seats"][DEV]["bot"].clone()), (cards(HANDS[2]), true.into()));
}

#[test]
fn an_offer_and_its_acceptance_can_be_withdrawn() {
    let mut room = game(&HANDS);
    room.bury(ANN);
    room.offer(BO);
    room.follow(CY, BO);
    room.accept(CY, "withdraw");
    room.follow(DEV, BO);
    room.run(10_000);
    assert!(hosts(&room).is_empty() && room.can(CY, "follow"));
    room.accept(BO, "withdraw");
    assert!(!room.can(DEV, "withdraw") && room.can(CY, "takeover"));
}

#[test]
fn with_no_majority_those_who_are_here_get_a_fresh_deal() {
    let mut room = game_of(Android, &HANDS, 0);
    [DEV, ELI].into_iter().for_each(|id| room.kill(id));
    room.bury(ANN);
    room.offer(BO);
    room.follow(CY, BO);
    room.run(7000);
    room.tap(BO, "afresh");
    room.within(3000, |room| room.is_online(CY));
    ["addbot", "start"].into_iter().for_each(|line| room.accept(BO, line));
    let view = room.view(CY);
    assert_eq!(
        [&view["phase"], &view["seats"][0]["name"], &view["seats"][1]["name"]],
        ["playing", "Bo", "Cy"]
    );
}

#[test]
fn a_guest_who_slept_through_the_close_is_told_by_whoever_still_knows() {
    for (witness, dead) in [(ANN, CY), (CY, ANN)] {
        let mut room = game_of(Android, &["AS 2S", "2H 3H"], 0);
        room.suspend(BO);
        room.run(5000);
        room.act(ANN, Action::Leave);
        room.run(60_000);
        room.kill(dead);
        room.wake(BO);
        room.run(10_000);
        assert_eq!(room.screen(BO).prompt.unwrap().title, "The table has closed", "told by {witness}");
        assert_eq!(room.devices[BO].saves[0], Stored::Nothing);
    }
}

#[test]
fn with_nobody_to_ask_a_guest_hears_that_the_table_may_have_closed_and_all_but_stops_dialling() {
    let mut room = game_of(Android, &["AS 2S", "2H 3H"], 0);
    room.kill(CY);
    room.bury(ANN);
    assert!(room.stage_lines(BO)[0].contains("may have closed"));
    room.run(120_000);
    let before = room.net.dials;
    room.run(60_000);
    assert!((1..=10).contains(&(room.net.dials - before)), "{} dials a minute", room.net.dials - before);
    room.tap(BO, "go-home");
    assert!(matches!(room.screen(BO).page, Page::Home { home } if home.main[0].id == "resume"));
}

#[test]
fn a_browser_that_slept_through_a_handover_or_the_close_is_told_which() {
    for (line, word) in [("handover 1", "Looking for Bo’s table"), ("quit", "closed")] {
        let mut room = lobby(2);
        room.accept(ANN, "browsers on");
        room.ask_in(1, true);
        room.close_page(1);
        room.say(ANN, line);
        room.run(600_000);
        assert!(room.devices[ANN].plan.serve.is_some());
        room.open_line(ANN, BrowserKey([1; 32]));
        assert!(room.door(1).contains(word));
    }
}

#[test]
fn a_guest_who_missed_a_handover_finds_the_heir_though_the_old_host_has_a_new_table() {
    let mut room = game(&HANDS);
    room.net.no_multicast = true;
    room.kill(ELI);
    room.accept(ANN, "handover 1");
    room.run(1000);
    room.say(ANN, "quit");
    room.act(ANN, Action::StartTable);
    room.run(3000);
    room.resume(ELI);
    room.within(3000, |room| room.is_online(ELI));
    assert_eq!((room.view(ELI)["host"].clone(), room.errors(ELI)), (1.into(), vec![]));
}

#[test]
fn a_guest_who_missed_a_takeover_finds_it_though_the_old_host_has_closed_its_stale_table() {
    let mut room = game(&HANDS);
    room.net.no_multicast = true;
    room.kill(ELI);
    room.bury(ANN);
    room.offer(BO);
    [CY, DEV].into_iter().for_each(|id| room.follow(id, BO));
    room.within(5000, |room| room.is_online(CY));
    room.launch(ANN);
    room.act(ANN, Action::StartTable);
    room.run(200_000);
    room.resume(ELI);
    room.run(6000);
    assert_eq!((room.view(ELI)["host"].clone(), room.errors(ELI)), (1.into(), vec![]));
}

#[test]
fn a_sleeping_browser_is_told_what_has_become_of_the_table_since_the_handover() {
    let woken_after = |events: &[(Id, &str)]| {
        let mut room = lobby(3);
        room.accept(ANN, "browsers on");
        room.ask_in(1, true);
        room.close_page(1);
        let token =
            room.table(ANN).unwrap().roster().browser_link().unwrap().split('#').nth(1).map(str::to_owned);
        for &(id, line) in [(ANN, "handover 1")].iter().chain(events) {
            room.say(id, line);
            room.run(2000);
        }
        if events == [(ANN, "quit")] {
            room.act(ANN, Action::StartTable);
        }
        let call = crate::session::Call { token, ..Default::default() };
        room.input(
            ANN,
            crate::app::Input::BrowserOpened { browser: BrowserKey([1; 32]), call, languages: Vec::new() },
        );
        serde_json::to_string(&room.page(1)).unwrap().replace(['\u{2068}', '\u{2069}'], "")
    };
    assert!(woken_after(&[(BO, "handover 2")]).contains("Looking for Cy’s table"));
    assert!(woken_after(&[(BO, "quit")]).contains("closed the table"));
    assert!(woken_after(&[(ANN, "quit")]).contains("Looking for Bo’s table"));
}

#[test]
fn a_table_that_is_put_away_tells_its_browsers_nothing_so_that_they_wait() {
    let mut room = lobby_of(Android, 2, 0);
    room.accept(ANN, "browsers on");
    room.ask_in(1, true);
    room.act(ANN, Action::PutAway);
    room.open_line(ANN, BrowserKey([1; 32]));
    let now = room.now;
    assert_eq!(room.app(ANN).take_browser_frame(now, BrowserKey([1; 32])), None);
    room.act(ANN, Action::Resume);
    assert!(matches!(room.open_page(1, false).page, Page::Lobby { .. }));
}

#[test]
fn a_host_that_opens_another_tables_link_is_warned_and_a_dead_link_costs_nothing() {
    let mut room = game_of(Android, &["AS 2S", "2H 3H"], 0);
    let zed = room.add("Zed", Script, |_| {});
    room.act(zed, Action::StartTable);
    room.run(400);
    let link = room.view(zed)["link"].as_str().unwrap().to_owned();
    let open = |room: &mut Room| {
        room.input(ANN, Input::Platform(PlatformEvent::LinkOpened { link: link.clone() }));
        let prompt = room.screen(ANN).prompt.unwrap();
        assert!(prompt.body.contains("ends it for everyone") && prompt.controls[0].id == "hand-over");
        room.tap(ANN, "confirm");
        room.run(10_000);
    };
    room.suspend(zed);
    open(&mut room);
    assert!(hosts(&room).contains(&ANN) && room.is_online(BO));
    room.tap(ANN, "dismiss");

    room.wake(zed);
    open(&mut room);
    assert_eq!(room.view(zed)["seats"][1]["name"], "Ann");
    assert_eq!(room.screen(BO).prompt.unwrap().title, "The table has closed");
}

#[test]
fn a_host_whom_everyone_has_left_is_told_and_can_end_the_game() {
    let mut room = game_of(Android, &["AS 2S", "2H 3H"], 4000);
    [BO, CY].into_iter().for_each(|id| room.accept(id, "quit"));
    assert!(room.stage_lines(ANN).iter().any(|line| line.starts_with("Everyone else has left")));
    room.tap(ANN, "end-game");
    room.tap(ANN, "confirm");
    assert_eq!(room.seated(), 1);
}

#[test]
fn a_host_who_handed_over_and_left_has_a_vote_again_once_back() {
    let mut room = game(&HANDS);
    let code = room.code();
    room.say(ANN, "handover 1");
    room.act(ANN, Action::Leave);
    room.run(3000);
    room.join(ANN, &code);
    room.run(1000);
    room.kill(ELI);
    room.kill(DEV);
    room.bury(BO);
    room.offer(CY);
    room.within(3000, |room| room.can(ANN, "follow"));
}

#[test]
fn a_host_that_thinks_its_rival_has_left_is_found_at_a_new_address() {
    let mut room = lobby(2);
    ["addbot", "start"].into_iter().for_each(|line| room.accept(ANN, line));
    let before_leaving = room.devices[BO].saves[0].clone();
    room.act(BO, Action::Leave);
    room.run(3000);
    // A power cut took back the leaving, on Bo's phone alone.
    room.kill(BO);
    room.devices[BO].saves[0] = before_leaving;
    room.move_to_island(BO, 1);
    room.resume(BO);
    room.run(33_000);
    room.offer(BO);
    assert_eq!(hosts(&room), [ANN, BO]);
    room.change_address(ANN);
    room.move_to_island(BO, 0);
    room.within(10_000, |room| hosts(room).len() == 1);
}
