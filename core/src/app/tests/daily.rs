//! The deal of a day.

use super::room::Room;
use super::table::*;
use crate::Action;
use crate::FaceKind::*;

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
        assert_eq!(room.command(ANN, "auto on"), ["not_now"]);
        assert_eq!(room.view(ANN)["daily"], "2027-01-01");
        ["end", change, "start"].into_iter().for_each(|line| room.accept(ANN, line));
        assert!(room.view(ANN)["daily"].is_null(), "{change}");
    }
}
