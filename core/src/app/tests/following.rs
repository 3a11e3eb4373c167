//! Browsers and table screens follow the table from host to host.

use super::room::{Id, Room};
use super::tab::TabId;
use super::table::*;
use crate::rules::Cards;
use crate::{Action, FaceKind, Page, Standing};

/// Ann's lobby with this many apps, then the browser guest Web, and a table screen.
fn with_tabs(apps: usize) -> (Room, TabId, TabId) {
    let mut room = lobby(apps);
    let web = room.sit_in_browser(ANN, "Web");
    room.accept(ANN, "yes");
    let screen = room.add_tab();
    room.scan(screen, ANN);
    room.press(screen, Action::BeScreen);
    room.accept(ANN, "yes");
    room.browse(500);
    (room, web, screen)
}

fn dealt(apps: usize) -> (Room, TabId, TabId) {
    let (mut room, web, screen) = with_tabs(apps);
    if apps < 2 {
        room.act(ANN, Action::AddBot);
    }
    room.accept(ANN, "start");
    room.press(web, Action::HideHand { hidden: true });
    room.browse(500);
    room.look_at(web);
    (room, web, screen)
}

impl Room {
    fn sit_in_browser(&mut self, host: Id, name: &str) -> TabId {
        let tab = self.add_tab();
        self.scan(tab, host);
        self.press(tab, Action::SetName { name: name.to_owned() });
        self.press(tab, Action::PlayHere);
        tab
    }

    fn hand_in(&self, tab: TabId) -> Cards {
        self.player_in(tab).unwrap().situation().view.game.as_ref().unwrap().own.hand
    }

    #[track_caller]
    fn assert_plays_at(&mut self, host: Id, web: TabId, hand: Cards) {
        assert_eq!(self.host_of(web), Some(host));
        let me = self.player_in(web).unwrap().situation().me().unwrap();
        assert!(me.is_here() && me.name.as_str() == "Web");
        assert_eq!(self.hand_in(web), hand);
        assert!(matches!(&self.look_at(web).unwrap().page, Page::Playing { table } if table.hand.hidden));
    }

    #[track_caller]
    fn assert_shows(&mut self, host: Id, screen: TabId) {
        assert_eq!(self.host_of(screen), Some(host));
        assert!(self.look_at(screen).unwrap().table_screen.is_some());
    }

    fn status_in(&mut self, tab: TabId) -> String {
        match &self.look_at(tab).unwrap().page {
            Page::Home { home } => home.table_status.clone().unwrap(),
            page => panic!("not at the door: {page:?}"),
        }
    }

    fn offer_to_host(&mut self, candidate: Id) {
        self.kill(ANN);
        self.browse(34_000);
        self.accept(candidate, "takeover");
        self.browse(3000);
    }
}

#[test]
fn a_handover_needs_no_touch_also_if_the_old_host_goes_at_once_or_the_tabs_sleep_through_it() {
    for (goes, sleeps) in [(false, false), (true, false), (false, true), (true, true)] {
        let (mut room, web, screen) = dealt(3);
        let hand = room.hand_in(web);
        room.tabs.iter_mut().for_each(|tab| tab.asleep = sleeps);
        room.accept(ANN, "handover 2");
        room.run(1000);
        if goes {
            room.kill(ANN);
        }
        room.tabs.iter_mut().for_each(|tab| tab.asleep = false);
        room.browse(2000);
        room.assert_plays_at(CY, web, hand);
        room.assert_shows(CY, screen);
    }
}

#[test]
fn a_hosts_new_address_is_learnt_from_a_guest_whatever_port_that_serves_on() {
    let (mut room, web, screen) = with_tabs(1);
    let bo = room.add("Bo", FaceKind::Script, |_| {});
    room.devices[bo].page_port_taken = true;
    room.join(bo, &room.code());
    room.accept(ANN, "start");
    room.press(web, Action::HideHand { hidden: true });
    room.look_at(web);
    let hand = room.hand_in(web);
    room.change_address(ANN);
    room.browse(8000);
    room.assert_plays_at(ANN, web, hand);
    room.assert_shows(ANN, screen);
}

#[test]
fn a_page_moves_to_its_hosts_address_only_between_games_and_a_table_screen_never() {
    let (mut room, web, screen) = dealt(2);
    let (first, key) = (room.tabs[web].origin, room.tabs[web].key());
    room.accept(ANN, "handover 1");
    room.browse(20_000);
    assert_eq!(room.tabs[web].origin, first);
    room.press(web, Action::Open { sheet: crate::SheetId::Rules });
    room.accept(BO, "end");
    room.browse(20_000);
    assert_eq!(room.tabs[web].origin, first);
    room.press(web, Action::CloseSheet);
    room.browse(4000);
    assert_eq!((room.tabs[web].origin, room.tabs[web].key()), (room.devices[BO].page_address(), key));
    assert!(room.player_in(web).is_some());
    assert_eq!(room.tabs[screen].origin, first);
}

#[test]
fn a_reload_at_the_address_of_a_former_host_finds_the_table_also_after_that_host_has_left() {
    let (mut room, web, _) = dealt(3);
    let (hand, origin) = (room.hand_in(web), room.tabs[web].origin.unwrap());
    room.accept(ANN, "handover 1");
    for has_left in [false, true] {
        room.run(1000);
        if has_left {
            room.act(ANN, Action::Leave);
        }
        room.load(web, origin);
        room.browse(1000);
        room.assert_plays_at(BO, web, hand);
    }
}

#[test]
fn a_sleeper_finds_its_own_table_though_its_old_host_has_opened_another() {
    for hands_over in [true, false] {
        let (mut room, web, _) = dealt(3);
        let hand = room.hand_in(web);
        room.tabs[web].asleep = true;
        if hands_over {
            room.accept(ANN, "handover 1");
            room.run(1000);
            room.act(ANN, Action::Leave);
        } else {
            room.offer_to_host(BO);
            room.follow(CY, BO);
            room.launch(ANN);
        }
        room.act(ANN, Action::StartTable);
        room.run(8000);
        room.tabs[web].asleep = false;
        room.browse(2000);
        room.assert_plays_at(BO, web, hand);
    }
}

#[test]
fn a_sleeper_hears_from_a_guest_that_the_table_has_closed() {
    let (mut room, web, _) = dealt(2);
    room.tabs[web].asleep = true;
    room.act(ANN, Action::Leave);
    room.run(1000);
    room.kill(ANN);
    room.tabs[web].asleep = false;
    room.browse(1000);
    assert!(room.status_in(web).contains("closed") && room.tabs[web].has_ended);
}

#[test]
fn a_browser_that_was_removed_in_its_sleep_is_told_so_by_the_next_host() {
    let (mut room, web, _) = with_tabs(2);
    room.tabs[web].asleep = true;
    room.accept(ANN, "remove 2");
    room.accept(ANN, "handover 1");
    room.run(1000);
    room.tabs[web].asleep = false;
    room.browse(1000);
    assert!(room.status_in(web).contains("removed") && room.tabs[web].has_ended);
}

#[test]
fn a_guest_tells_a_stranger_only_where_the_host_is_and_tells_nobody_a_watchword() {
    let (mut room, web, _) = with_tabs(3);
    for (browser, stops) in [(room.tabs[web].key(), 3), (crate::session::BrowserKey([9; 32]), 1)] {
        room.open_line(BO, browser);
        let directions = room.app(BO).take_directions(browser).unwrap();
        assert_eq!((directions.standing, directions.stops.len()), (Standing::SendsOn, stops));
        assert_eq!(directions.stops[0].addresses, [room.devices[ANN].page_address().unwrap().to_string()]);
        assert_eq!(directions.watchword, None);
    }
    let table = room.table(ANN).unwrap();
    assert_ne!(table.watchword(room.tabs[web].key()), table.watchword(crate::session::BrowserKey([9; 32])));
}

#[test]
fn one_app_and_one_browser_go_on_with_every_card_after_one_tap() {
    let (mut room, web, screen) = dealt(2);
    let hands = (room.hand(BO), room.hand_in(web));
    room.offer_to_host(BO);
    room.browse(60_000);
    assert!(room.table(BO).is_none() && room.app(BO).session.overview().takeover.lacks_key);
    assert_eq!((room.tabs[web].candidate(), room.tabs[screen].candidate()), (Some(BO), None));

    room.accept_offer(web);
    room.browse(1000);
    assert_eq!(room.hand(BO), hands.0);
    room.assert_plays_at(BO, web, hands.1);
    room.assert_shows(BO, screen);
}

#[test]
fn a_takeover_that_the_apps_have_made_needs_no_tap() {
    let (mut room, web, _) = dealt(3);
    let hand = room.hand_in(web);
    room.offer_to_host(CY);
    assert_eq!(room.tabs[web].candidate(), Some(CY));
    room.follow(BO, CY);
    room.browse(1000);
    room.assert_plays_at(CY, web, hand);
}

#[test]
fn a_host_that_never_opened_the_table_is_not_taken_for_the_host_without_a_tap() {
    let (mut room, web, screen) = dealt(2);
    room.offer_to_host(BO);
    room.browse(7000);
    room.act(BO, Action::StartAfresh);
    room.browse(20_000);
    assert!(room.table(BO).is_some());
    assert_eq!((room.host_of(web), room.tabs[web].candidate()), (None, Some(BO)));
    room.assert_shows(BO, screen);
    room.accept_offer(web);
    assert_eq!(room.player_in(web).unwrap().situation().me().unwrap().name.as_str(), "Web");
}

#[test]
fn the_candidate_sees_who_has_accepted_in_a_browser_and_takes_them_to_a_new_table() {
    let (mut room, web, screen) = dealt(3);
    room.kill(CY);
    room.offer_to_host(BO);
    room.accept_offer(web);
    room.browse(7000);
    assert!(room.stage_lines(BO).iter().any(|line| line.contains("Web") && line.contains("browser")));
    room.act(BO, Action::StartAfresh);
    room.browse(2000);
    let roster = room.player_in(web).unwrap().situation().roster;
    assert_eq!(Vec::from_iter(roster.seats.iter().map(|member| member.name.as_str())), ["Bo", "Web"]);
    room.assert_shows(BO, screen);
}

#[test]
fn a_tab_that_was_reloaded_too_soon_is_offered_its_seat_after_a_new_scan() {
    let (mut room, web, _) = dealt(2);
    let (hand, origin) = (room.hand_in(web), room.tabs[web].origin.unwrap());
    room.accept(ANN, "handover 1");
    room.browse(1000);
    room.kill(ANN);
    room.load(web, origin);
    room.browse(5000);
    assert_eq!(room.host_of(web), None);

    let stranger = room.add_tab();
    room.load(stranger, room.devices[BO].page_address().unwrap());
    room.tend_tab(stranger);
    assert_eq!(control(room.look_at(stranger).unwrap(), "ask-for-seat-2"), None);
    room.press(stranger, Action::AskForSeat { member: 2 });
    assert!(room.view(BO)["question"].is_null());

    room.scan(web, BO);
    assert!(control(room.look_at(web).unwrap(), "ask-for-seat-2").unwrap().label.contains("Web"));
    room.press(web, Action::AskForSeat { member: 2 });
    room.browse(5000);
    assert!(room.player_in(web).is_none());
    room.accept(BO, "yes");
    room.assert_plays_at(BO, web, hand);
    assert_eq!(room.table(BO).unwrap().roster().members().count(), 3);
}

#[test]
fn a_removed_browser_that_scans_the_code_at_a_new_address_does_not_get_in_unasked() {
    for (is_removed, host) in [(true, BO), (true, ANN), (false, BO)] {
        let (mut room, web, _) = with_tabs(2);
        if is_removed {
            room.accept(ANN, "remove 2");
        }
        room.look_at(web);
        if host == BO {
            room.accept(ANN, "handover 1");
        } else {
            room.change_address(ANN);
        }
        room.run(8000);
        let again = room.sit_in_browser(host, "Someone");
        assert_eq!(room.player_in(again).is_none(), is_removed);
        assert_eq!(room.view(host)["question"].is_null(), !is_removed);
    }
}
