use rand::RngExt;
use serde_json::json;

use super::room::Room;
use super::table::*;
use crate::FaceKind::*;
use crate::app::Input;
use crate::session::IoEvent;
use crate::{Action, Cue, Haptic, Page};

fn counts(room: &mut Room, id: usize) -> Vec<u64> {
    room.view(id)["seats"].as_array().unwrap().iter().map(|seat| seat["cards"].as_u64().unwrap()).collect()
}

#[test]
fn a_last_card_wins_only_if_it_is_what_was_claimed() {
    for (last, winner, turn) in [("9S", json!(null), json!(1)), ("AS", json!(0), json!(null))] {
        let mut room = game(&[last, "2H 3H"]);
        room.accept(ANN, &format!("play {last}"));
        let view = room.view(BO);
        assert_eq!(
            (&view["phase"], &view["turn"], &view["can"]),
            (&json!("last_call"), &json!(null), &json!(["bull", "pass", "hunch"]))
        );
        room.accept(BO, "pass CLAIM");
        assert_eq!(room.command(BO, "bull CLAIM"), ["not_allowed"]);
        room.accept(CY, "bull CLAIM");
        let view = room.view(BO);
        assert_eq!(
            (&view["winner"], &view["turn"], &view["reveal"]["cards"]),
            (&winner, &turn, &json!([last]))
        );
    }
}

#[test]
fn a_liar_who_has_dropped_off_still_takes_the_pile() {
    let mut room = game(&["AS 2S", "3H 4H"]);
    room.accept(ANN, "play AS");
    room.accept(BO, "play 3H");
    room.kill(BO);
    room.run(3000);
    room.accept(CY, "bull CLAIM");
    assert_eq!(counts(&mut room, CY), [1, 3, 48]);
    room.resume(BO);
    room.run(100);
    assert_eq!(room.hand(BO), cards("AS 3H 4H"));
}

#[test]
fn repeated_empty_and_own_calls_change_nothing_and_say_why() {
    let mut room = game(&["AS 2S", "3H 4H"]);
    assert_eq!(room.command(CY, "bull 1"), ["not_allowed"]);
    room.accept(ANN, "play AS");
    room.accept(BO, "play 3H");
    assert_eq!(room.command(BO, "bull CLAIM"), ["not_allowed"]);
    assert_eq!(room.command(CY, "pass CLAIM"), ["not_allowed"]);
    (0..5).for_each(|_| room.say(CY, "bull CLAIM"));
    room.run(10);
    assert_eq!(room.errors(CY), ["too_late"; 4]);
    assert_eq!(counts(&mut room, ANN), [1, 3, 48]);
}

#[test]
fn answers_at_the_same_instant_all_count_and_only_one_call_does() {
    let hands = ["AS", "2S", "3S", "4S", "5S", "6S", "7S", "8S", "9S"];
    let mut room = game(&hands);
    room.accept(ANN, "play AS");
    room.net.delay_ms = (1, 4);
    (1..=6).for_each(|id| room.say(id, "pass CLAIM"));
    room.run(10);
    assert_eq!(room.view(9)["passed"], json!([1, 2, 3, 4, 5, 6]));
    (7..=9).for_each(|id| room.say(id, "bull CLAIM"));
    room.run(10);
    let reveal = room.view(ANN)["reveal"].clone();
    let caller = reveal["caller"].as_u64().unwrap() as usize;
    let name = room.view(ANN)["seats"][caller]["name"].as_str().unwrap().to_owned();
    assert!((0..10).all(|id| room.view(id)["reveal"] == reveal));
    for id in (7..=9).filter(|&id| id != caller) {
        assert_eq!(room.complaints(id), [("too_late", format!("Too late: {name} called first."))]);
    }
    assert_eq!(counts(&mut room, ANN).iter().sum::<u64>(), 52);
}

#[test]
fn a_touch_that_began_before_the_next_play_does_not_call_it() {
    let mut room = game_of(Android, &["AS 2S", "3H 4H"], 0);
    room.accept(ANN, "play AS");
    let touch = room.aim(CY, "bull");
    room.accept(BO, "play 3H");
    room.act(CY, touch);
    room.run(10);
    assert_eq!(room.screen(CY).banner.unwrap().text, "Too late: that play is closed.");
    assert_eq!((&room.view(CY)["reveal"], &room.view(CY)["claim"]["seat"]), (&json!(null), &json!(1)));
}

#[test]
fn under_lag_a_double_tap_counts_once_and_the_first_shows_at_once() {
    let mut room = lobby_of(Android, 2, 0);
    room.net.delay_ms = (1000, 1000);
    let (cy, join) = (room.add("Cy", Android, |_| {}), Action::Join { text: room.code() });
    room.act(cy, join.clone());
    assert!(matches!(room.screen(cy).page, Page::Join { join } if join.busy));
    room.act(cy, join);
    room.run(9000);
    assert_eq!(counts(&mut room, cy).len(), 3);

    let twice = |room: &mut Room, id, name: &str| {
        let action = room.aim(id, name);
        room.act(id, action.clone());
        assert!(control(&room.screen(id), name).is_none_or(|control| control.busy), "{name}");
        room.act(id, action.clone());
        room.run(2500);
        room.act(id, action);
        room.run(2500);
        assert_eq!(room.screen(id).banner, None);
    };
    twice(&mut room, ANN, "deal");
    room.stack(&["AS 2S", "2H"]);
    room.say(ANN, "play AS");
    room.run(1100);
    room.pick(BO, "2H");
    twice(&mut room, BO, "play");
    twice(&mut room, CY, "pass");
    twice(&mut room, ANN, "bull");
    twice(&mut room, ANN, "rematch");
    assert_eq!(
        (room.player(CY).unwrap().situation().view.deal, room.view(CY)["wins"].clone()),
        (2, json!([0, 1, 0]))
    );
}

#[test]
fn a_rematch_during_a_reveal_starts_clean() {
    let mut room = game_of(Android, &["AS", "2H 3H"], 4000);
    room.accept(ANN, "play AS");
    let (late_pass, old_turn) = (room.aim(CY, "pass"), room.player(BO).unwrap().situation().view.turn_id);
    room.accept(BO, "bull CLAIM");
    room.pick(BO, "2H");
    room.run(1200);
    room.accept(ANN, "rematch");
    let fresh = room.view(BO);
    assert_eq!((&fresh["pile"], &fresh["rank"], &fresh["reveal"]), (&json!(0), &json!("A"), &json!(null)));
    let page = room.table_page(BO);
    assert_eq!(page.hand.stacks.iter().map(height).sum::<usize>(), room.hand(BO).len());
    assert!(page.tray.cards.is_empty() && played_cards(&page).is_empty());

    room.act(CY, late_pass);
    let opener = fresh["turn"].as_u64().unwrap() as usize;
    room.act(opener, Action::Pick { rank: 0 });
    room.act(opener, Action::Play { turn: old_turn.0 });
    room.frame(BO);
    room.run(10_000);
    assert_eq!(room.view(BO), fresh);
    assert_eq!(room.frame(BO).cues, []);
}

#[test]
fn refusals_come_in_the_stated_order() {
    let mut room = game_of(Script, &["AS 2S 3S 4S 5S", "2H 3H"], 4000);
    room.accept(ANN, "  Play   as \r");
    let before = room.view(ANN);
    for (id, line, code) in [
        (BO, "dance", "bad_command"),
        (BO, "play 1X", "bad_command"),
        (BO, "bull", "bad_command"),
        (BO, "start", "not_allowed"),
        (ANN, "rematch", "not_allowed"),
        (ANN, "standin 1", "not_allowed"),
        (BO, "takeover", "not_allowed"),
        (ANN, "play KS", "not_your_turn"),
        (BO, "play KS", "bad_cards"),
        (BO, "play", "bad_cards"),
        (BO, "play 2H 2H", "bad_cards"),
        (BO, "play ２Ｈ", "too_early"),
    ] {
        assert_eq!(room.command(id, line), [code], "{line}");
    }
    assert_eq!(room.view(ANN), before);
}

#[test]
fn what_a_script_is_offered_is_exactly_what_is_accepted() {
    for players in [3, 6, 10] {
        let mut room = lobby_of(Script, players, 300);
        for _ in 0..1500 {
            let id = room.rng.random_range(0..players);
            let name =
                ["play", "play", "play", "pass", "bull", "start", "rematch"][room.rng.random_range(0..7)];
            let hand = room.view(id)["hand"].as_array().unwrap().clone();
            let cards: Vec<&str> = hand.iter().take(4).map(|card| card.as_str().unwrap()).collect();
            let line = match name {
                "play" => format!("play {}", cards.join(" ")),
                "pass" | "bull" => format!("{name} CLAIM"),
                _ => name.to_owned(),
            };
            // Commands go in on a 50 ms beat, so that no pause ends while one is on its way.
            let offered = room.can(id, name);
            if name != "bull" || !offered || room.rng.random_ratio(1, 20) {
                assert_eq!(room.command(id, &line).is_empty(), offered, "{line}");
                room.run(190);
            }
        }
    }
}

#[test]
fn anyone_can_nudge_the_player_that_the_table_waits_for() {
    let mut room = game_of(Android, &["AS 2S", "3H 4H"], 2000);
    room.run(9000);
    room.frame(ANN);
    room.tap(CY, "nudge");
    room.tap(BO, "nudge");
    let frame = room.frame(ANN);
    assert_eq!(frame.cues.iter().filter(|cue| **cue == Cue::Feel { haptic: Haptic::Nudge }).count(), 1);
    assert_eq!(frame.screen.banner.unwrap().text, "Cy nudges you: the table is waiting");
}

#[test]
fn a_bot_stands_in_on_request_or_after_twenty_seconds_and_one_tap_ends_that() {
    let mut room = game_of(Android, &["AS 2S 5S", "2H 3H 4H"], 2000);
    room.accept(ANN, "play AS");
    room.run(21_900);
    assert!(!room.can(ANN, "standin"));
    room.run(200);
    room.tap(ANN, "stand-in");
    assert_eq!(room.view(CY)["seats"][BO], json!({"name": "Bo", "cards": 3, "present": true, "bot": true}));
    room.run(2100);
    assert_eq!(room.view(CY)["turn"], 2);
    room.tap(BO, "take-back");
    assert_eq!(room.view(CY)["seats"][BO]["bot"], false);

    room.accept(CY, "auto on");
    room.run(8000);
    assert_eq!(room.view(CY)["turn"], 0);
}

#[test]
fn the_tally_runs_and_the_awards_come_only_after_the_game() {
    let mut room = game_of(Android, &["5S 6S", "9H 2H 3H"], 0);
    for (id, line) in [
        (ANN, "play 5S"),
        (BO, "play 9H"),
        (CY, "bull CLAIM"),
        (CY, "play 3S"),
        (ANN, "play 6S"),
        (BO, "pass CLAIM"),
    ] {
        room.accept(id, line);
        assert_eq!(room.player(BO).unwrap().situation().view.awards, None);
    }
    room.accept(CY, "pass CLAIM");
    let Page::Outcome { result } = room.screen(BO).page else { panic!() };
    let awards: Vec<&str> = result.awards.iter().map(|line| line.detail.as_str()).collect();
    assert_eq!(awards, ["Ann, 2 lies unseen", "Cy, right on a single call"]);
    assert!(result.cards.iter().all(|card| card.face.is_none()));
    room.tap(ANN, "lobby");
    room.tap(ANN, "deal");
    assert_eq!(room.view(CY)["wins"], json!([1, 0, 0]));
}

#[test]
fn a_full_disk_warns_the_host_and_play_goes_on() {
    let mut room = game(&["AS 2S", "3H 4H"]);
    room.input(ANN, Input::Io(IoEvent::Saving { works: false }));
    assert!(room.complaints(ANN)[0].1.contains("Free some storage"));
    room.accept(ANN, "play AS");
}

#[test]
fn a_seed_fixes_the_deal_and_the_bots_and_leaves_the_code_to_chance() {
    let evening = |room_seed, seed| {
        let mut room = super::room::Room::new(room_seed);
        room.add("Ann", crate::FaceKind::Script, |config| {
            (config.seed, config.bots, config.hold_ms) = (Some(seed), Some(3), Some(0));
        });
        room.act(ANN, crate::Action::StartTable);
        room.run(400);
        ["start", "auto on"].into_iter().for_each(|line| room.accept(ANN, line));
        room.within(60_000, |room| !room.table(ANN).unwrap().is_playing());
        (room.table(ANN).unwrap().state().game().cloned(), room.code())
    };
    let [(game, code), (same_game, other_code), (other_game, _)] =
        [evening(1, 7), evening(2, 7), evening(1, 8)];
    assert_eq!(game, same_game);
    assert_ne!(code, other_code);
    assert_ne!(game, other_game);
}
