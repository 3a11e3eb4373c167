//! The deal of a day.

use super::room::Room;
use super::table::*;
use crate::FaceKind::*;
use crate::app::Input;
use crate::{Action, Cue, PlatformEvent};

fn play(room: &mut Room, date: &str) {
    room.act(ANN, Action::PlayDaily { date: date.to_owned() });
}

#[test]
fn a_date_gives_the_same_game_on_every_device_and_at_every_try() {
    let game = |seed, face, date| {
        let mut room = Room::new(seed);
        room.add("Ann", face, |config| (config.hold_ms, config.seed) = (Some(0), Some(seed)));
        play(&mut room, date);
        room.run(100);
        let first = room.table(ANN).unwrap().state().game().cloned();
        ["end", "start"].into_iter().for_each(|line| room.accept(ANN, line));
        room.run(100);
        assert_eq!(room.table(ANN).unwrap().state().game(), first.as_ref());
        (first.unwrap(), room.view(ANN)["seats"].clone())
    };
    assert_eq!(game(1, Android, "2027-01-01"), game(2, Terminal, "2027-01-01"));
    assert_ne!(game(1, Android, "2027-01-01").0, game(1, Android, "2027-01-02").0);
}

#[test]
fn no_bot_plays_it_for_the_player_and_a_changed_table_is_only_practice() {
    for change in ["addbot", "remove 1", "rules rounds", "deal quick", "decks 2"] {
        let mut room = Room::new(1);
        room.add("Ann", Script, |_| {});
        play(&mut room, "2027-01-01");
        room.accept(ANN, "start");
        assert_eq!(room.command(ANN, "auto on"), ["not_allowed"]);
        assert_eq!(room.view(ANN)["daily"], "2027-01-01");
        ["end", change, "start"].into_iter().for_each(|line| room.accept(ANN, line));
        assert!(room.view(ANN)["daily"].is_null(), "{change}");
    }
}

/// At noon on that day of January 2027.
fn tell_the_time(room: &mut Room, date: i64) {
    let unix_seconds = 1_798_804_800 + (date - 1) * 86_400;
    room.input(ANN, Input::Platform(PlatformEvent::Clock { unix_seconds, utc_offset_seconds: 0 }));
}

fn on_new_year() -> Room {
    let mut room = Room::new(1);
    room.add("Ann", Android, |config| config.hold_ms = Some(0));
    tell_the_time(&mut room, 1);
    room
}

fn deal(room: &mut Room) {
    room.alone_page(ANN);
    room.tap(ANN, "daily");
}

fn win(room: &mut Room) {
    room.stack(&["AS", "2S 2H", "3S 3H"]);
    room.accept(ANN, "play AS");
    room.within(5000, |room| room.view(ANN)["winner"] == 0);
}

fn lose(room: &mut Room) {
    room.stack(&["5S 6S 7S", "2S", "3S 3H"]);
    ["play 5S", "pass CLAIM"].into_iter().for_each(|line| room.accept(ANN, line));
    room.within(5000, |room| room.view(ANN)["winner"] == 1);
}

fn card(room: &mut Room) -> (String, String) {
    let card = room.alone_page(ANN).daily.unwrap();
    (card.note.unwrap(), card.detail.unwrap().split(" · ").skip(1).collect())
}

#[test]
fn the_first_try_counts_and_the_next_day_brings_a_new_deal_and_a_longer_streak() {
    let mut room = on_new_year();
    assert_eq!(card(&mut room), ("The same cards for everyone.".into(), String::new()));
    deal(&mut room);
    lose(&mut room);
    let first = room.result_page(ANN).awards.remove(0);
    let par = crate::daily::par("2027-01-01".parse().unwrap()).unwrap();
    assert_eq!((first.detail, first.note.unwrap()), (format!("Par {par}"), "1 day running".into()));
    room.tap(ANN, "rematch");
    win(&mut room);
    let second = room.result_page(ANN).awards.remove(0);
    let counted = format!("First try: {}", first.label);
    assert_eq!(
        (second.label, second.note.unwrap()),
        ("Out in 1 turn".into(), format!("{counted} · 1 day running"))
    );
    room.tap(ANN, "done");
    assert_eq!(card(&mut room).0, counted);

    room.kill(ANN);
    room.launch(ANN);
    tell_the_time(&mut room, 2);
    assert_eq!(control(&room.screen(ANN), "practice").unwrap().detail.unwrap(), "Today’s deal is here");
    assert_eq!(card(&mut room), ("The same cards for everyone.".into(), "1 day running".into()));
    deal(&mut room);
    assert_eq!(room.view(ANN)["daily"], "2027-01-02");
    win(&mut room);
    room.tap(ANN, "done");
    assert_eq!(card(&mut room), ("First try: Out in 1 turn".into(), "2 days running".into()));
    tell_the_time(&mut room, 4);
    assert_eq!(card(&mut room).1, "");
}

#[test]
fn a_first_try_waits_through_a_restart_or_another_game_and_is_spent_by_leaving() {
    let mut room = on_new_year();
    deal(&mut room);
    let table = room.table(ANN).unwrap().roster().table;
    room.kill(ANN);
    room.launch(ANN);
    tell_the_time(&mut room, 1);
    deal(&mut room);
    room.act(ANN, Action::AskToLeave);
    ["finish-later", "play-rival"].into_iter().for_each(|id| room.tap(ANN, id));
    room.act(ANN, Action::Leave);
    assert_eq!(card(&mut room).0, "Your first try is waiting.");
    deal(&mut room);
    assert_eq!(room.table(ANN).unwrap().roster().table, table);

    room.tap(ANN, "menu");
    assert_eq!(control(&room.screen(ANN), "end-game"), None, "it would spend the try without a word");

    room.act(ANN, Action::Leave);
    deal(&mut room);
    room.act(ANN, Action::PutAway);
    assert_eq!(card(&mut room).0, "First try: not finished");
    deal(&mut room);
    win(&mut room);
    room.tap(ANN, "done");
    assert_eq!(card(&mut room), ("First try: not finished".into(), "1 day running".into()));
}

#[test]
fn a_clock_beyond_the_calendar_offers_no_deal() {
    let mut room = on_new_year();
    room.input(ANN, Input::Platform(PlatformEvent::Clock { unix_seconds: i64::MAX, utc_offset_seconds: 1 }));
    assert_eq!(room.alone_page(ANN).daily, None);
}

#[test]
fn the_line_to_share_tells_of_the_first_try_and_of_no_card() {
    let shared = |room: &mut Room| {
        room.tap(ANN, "share");
        room.frame(ANN)
            .cues
            .into_iter()
            .find_map(|cue| if let Cue::Share { text } = cue { Some(text) } else { None })
    };
    let mut room = on_new_year();
    assert_eq!(room.alone_page(ANN).share, None);
    deal(&mut room);
    win(&mut room);
    let par = crate::daily::par("2027-01-01".parse().unwrap()).unwrap();
    let line = Some(format!("Deckhand 2027-01-01 · Out in 1 turn · Par {par} · 1 day running"));
    assert_eq!(shared(&mut room), line);
    room.tap(ANN, "rematch");
    lose(&mut room);
    assert_eq!(shared(&mut room), line);
    room.tap(ANN, "done");
    assert_eq!(shared(&mut room), line);
}
