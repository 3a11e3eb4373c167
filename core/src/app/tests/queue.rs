//! The queued play, rule by rule.

use serde_json::{Value, json};

use super::room::Room;
use super::table::*;
use crate::FaceKind::*;
use crate::Report;

const HANDS: [&str; 3] = ["AS 5S 9S", "2H 6H 10H", "3D 7D JD"];

fn with_bos_play_queued(rules: &str) -> Room {
    let mut room = game_after(rules, Script, &HANDS, 4000);
    room.accept(ANN, "play AS");
    room.accept(BO, "queue 2H 6H");
    room
}

fn ms_until_bo_has_played(room: &mut Room) -> u128 {
    20 + ms_until(room, |room| room.view(ANN)["claim"]["seat"] == 1)
}

#[test]
fn it_goes_when_the_time_to_call_ends_and_until_then_only_its_player_sees_it() {
    let mut room = with_bos_play_queued("rules standard");
    let queued = [ANN, BO, CY].map(|id| room.view(id)["queued"].take());
    assert_eq!(json!(queued), json!([null, {"cards": ["2H", "6H"], "rank": "2"}, null]));
    assert_eq!((room.hand(BO), room.view(CY)["pile"].take()), (cards("2H 6H 10H"), json!(1)));
    assert_eq!(ms_until_bo_has_played(&mut room), 4000);
    room.run(10);
    assert_eq!((room.hand(BO), room.view(BO)["queued"].take()), (cards("10H"), Value::Null));
}

#[test]
fn its_player_is_never_told_to_play_meanwhile() {
    let mut room = with_bos_play_queued("rules standard");
    room.within(5000, |room| {
        assert!(!room.can(BO, "play") && !room.player(BO).unwrap().has_turn());
        room.hand(BO).len() == 1
    });
    assert!(room.reports(BO).iter().all(|report| matches!(report, Report::View(_))));
}

#[test]
fn it_stands_for_a_hunch_in_ending_the_time_to_call_unless_it_is_taken_back() {
    for (is_taken_back, ms) in [(false, 1500), (true, 4001)] {
        let mut room = with_bos_play_queued("rules standard");
        [CY, DEV].into_iter().for_each(|id| room.say(id, "hunch CLAIM true"));
        if is_taken_back {
            room.say(BO, "unqueue");
        }
        let has_ended = |room: &mut Room| room.can(BO, "play") || room.view(ANN)["pile"] == 3;
        assert_eq!(20 + ms_until(&mut room, has_ended), ms);
        room.run(5000);
        assert_eq!(room.hand(BO).len(), if is_taken_back { 3 } else { 1 });
    }
}

#[test]
fn a_second_one_replaces_the_first() {
    let mut room = with_bos_play_queued("rules neighbours");
    room.accept(BO, "queue 10H as K");
    room.run(4000);
    assert_eq!((room.hand(BO), room.view(CY)["claim"]["rank"].take()), (cards("2H 6H"), json!("K")));
}

#[test]
fn a_call_drops_it() {
    for rules in ["rules standard", "rules neighbours", "rules rounds"] {
        let mut room = with_bos_play_queued(rules);
        room.accept(CY, "bull CLAIM");
        assert_eq!(room.view(BO)["queued"], Value::Null);
        room.run(15_000);
        assert_eq!(room.hand(BO), cards("2H 6H 10H"), "{rules}");
    }
}

#[test]
fn a_bots_call_comes_before_it() {
    let mut room = lobby_of(Script, 2, 4000);
    ["addbot", "start"].into_iter().for_each(|line| room.accept(ANN, line));
    room.stack(&["5S 6S 7S", "2H 3H"]);
    room.accept(ANN, "play 5S");
    room.accept(BO, "queue 2H");
    room.run(15_000);
    assert_eq!((room.view(BO)["reveal"]["caller"].take(), room.hand(BO)), (json!(2), cards("2H 3H")));
}

#[test]
fn outside_the_time_to_call_it_is_a_play_and_it_is_refused_as_a_play_would_be() {
    let mut room = game_of(Script, &HANDS, 4000);
    assert!(!room.can(ANN, "queue"));
    room.accept(ANN, "queue AS");
    assert_eq!([BO, CY].map(|id| room.can(id, "queue")), [true, false]);
    let refused = [
        (CY, "queue 3D", "not_your_turn"),
        (BO, "queue 3D", "bad_cards"),
        (BO, "queue", "bad_cards"),
        (BO, "queue 2H as 7", "bad_rank"),
        (BO, "play 2H", "too_early"),
        (BO, "unqueue", "not_allowed"),
    ];
    for (id, line, code) in refused {
        assert_eq!(room.command(id, line), [code], "{line}");
    }
    room.accept(CY, "bull CLAIM");
    assert_eq!(room.command(BO, "queue 2H"), ["too_early"]);
}

#[test]
fn it_goes_though_its_players_phone_has_locked() {
    let mut room = with_bos_play_queued("rules standard");
    room.suspend(BO);
    assert_eq!(ms_until_bo_has_played(&mut room), 4000);
}

#[test]
fn it_is_dropped_when_a_bot_takes_the_seat_the_game_ends_or_the_host_starts_again() {
    let endings: [fn(&mut Room); 3] = [
        |room| room.play_out(&[(BO, "auto on"), (BO, "auto off")]),
        |room| room.accept(ANN, "end"),
        |room| {
            room.kill(ANN);
            room.resume(ANN);
        },
    ];
    for ending in endings {
        let mut room = with_bos_play_queued("rules standard");
        ending(&mut room);
        room.run(15_000);
        let view = room.view(BO);
        assert!(room.is_online(BO) && view["queued"].is_null() && view["pile"].as_u64() <= Some(1));
    }
}
