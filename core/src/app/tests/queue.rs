//! The queued play, rule by rule.

use serde_json::{Value, json};

use super::room::Room;
use super::table::*;
use crate::FaceKind::*;
use crate::rules::{Cards, Game, Seat};
use crate::{Action, Cue, Report, Sound};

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
fn alone_with_bots_a_script_may_queue_and_so_let_them_call_but_play_goes_at_once() {
    for (is_queued, hand) in [(true, 2), (false, 1)] {
        let mut room = lobby_of(Android, 1, 4000);
        ["addbot", "addbot", "start"].into_iter().for_each(|line| room.accept(ANN, line));
        let hands = [cards("2S 3S"), Cards::pack(1).without(cards("2S 3S AS 4H 5H")), cards("AS 4H 5H")];
        room.swap_game(|_| Game::with_hands(&hands, 1, Seat::at(2)));
        room.within(10_000, |room| room.can(ANN, "queue"));
        room.pick(ANN, "2S");
        if is_queued {
            room.accept(ANN, "queue 2S");
        } else {
            room.tap(ANN, "play");
        }
        assert_eq!(room.hand(ANN).len(), hand);
    }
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

fn with_play_pressed(rules: &str) -> Room {
    let mut room = game_after(rules, Android, &HANDS, 8000);
    room.accept(ANN, "play AS");
    room.pick(BO, "2H");
    room.tap(BO, "play");
    room
}

#[test]
fn play_can_be_pressed_during_the_time_to_call_and_pressed_again_to_take_it_back() {
    let mut room = with_play_pressed("rules standard");
    let play = room.table_page(BO).play;
    assert_eq!((play.label.as_str(), play.chosen, play.action), ("Queued", Some(true), None));
    room.tap(BO, "play");
    room.run(9000);
    let page = room.table_page(BO);
    assert_eq!((page.play.chosen, page.tray.cards.len(), room.hand(BO).len()), (None, 1, 3));
}

#[test]
fn putting_a_card_back_first_takes_the_play_back() {
    let mut room = with_play_pressed("rules standard");
    for picked in [1, 0] {
        room.act(BO, Action::PutBack);
        room.run(10);
        assert_eq!(
            (room.view(BO)["queued"].take(), room.table_page(BO).tray.cards.len()),
            (Value::Null, picked)
        );
    }
}

#[test]
fn a_call_leaves_the_cards_picked() {
    for rules in ["rules standard", "rules rounds"] {
        let mut room = with_play_pressed(rules);
        room.play_out(&[(CY, "bull CLAIM")]);
        assert_eq!(room.player(BO).unwrap().picked(), Vec::from_iter(cards("2H").iter()), "{rules}");
    }
}

#[test]
fn with_a_choice_of_rank_play_asks_for_it_first() {
    let mut room = with_play_pressed("rules neighbours");
    room.tap(BO, "claim-K");
    room.tap(BO, "play");
    assert_eq!(room.view(BO)["queued"], json!({"cards": ["2H"], "rank": "K"}));
}

#[test]
fn when_it_goes_the_tray_empties_even_of_a_card_that_is_held_twice_and_no_turn_is_announced() {
    let mut room = game_of(Android, &HANDS, 4000);
    let hands = [cards("AS 5S"), cards("2H 2H 6H"), cards("3D 7D")];
    let rest = hands.iter().fold(Cards::pack(2), |rest, &hand| rest.without(hand));
    room.swap_game(|_| Game::with_hands(&[&hands[..], &[rest]].concat(), 2, Seat::at(ANN)));
    room.accept(ANN, "play AS");
    room.pick(BO, "2H");
    room.tap(BO, "play");
    room.frame(BO);
    room.run(4000);
    assert!(!room.frame(BO).cues.contains(&Cue::Hear { sound: Sound::YourTurn }));
    assert_eq!((room.hand(BO), room.table_page(BO).tray.cards.len()), (cards("2H 6H"), 0));
}

#[test]
fn an_app_that_starts_again_finds_its_play_still_queued() {
    let mut room = with_play_pressed("rules standard");
    room.kill(BO);
    room.resume(BO);
    room.within(3000, |room| room.is_online(BO));
    let page = room.table_page(BO);
    assert_eq!((page.play.chosen, page.tray.cards.len()), (Some(true), 1));
}
