//! Hunches, rule by rule.

use serde_json::{Value, json};

use super::room::{Id, Room};
use super::table::*;
use crate::FaceKind::*;
use crate::session::BrowserKey;
use crate::{Action, Cue, Frame, Page};

const HANDS: [&str; 3] = ["AS 5S 9S KS 4S", "2H 6H 10H 8H", "3D 7D JD QD"];

fn after_anns_play(card: &str) -> Room {
    let mut room = game_of(Script, &HANDS, 4000);
    room.say(ANN, &format!("play {card}"));
    room.run(2);
    room
}

fn all_say(room: &mut Room, ids: &[Id], line: &str) {
    ids.iter().for_each(|&id| room.say(id, line));
}

fn ms_until_bo_may_play(room: &mut Room) -> u128 {
    ms_until(room, |room| room.can(BO, "play"))
}

#[test]
fn everyone_but_the_claimant_may_have_one_hunch_and_it_costs_no_card() {
    let mut room = after_anns_play("AS");
    let watcher = room.arrive("Eli", Script);
    assert_eq!([ANN, BO, CY, DEV, watcher].map(|id| room.can(id, "hunch")), [false, true, true, true, true]);
    assert_eq!(room.command(ANN, "hunch CLAIM true"), ["not_allowed"]);
    let seats = room.view(CY)["seats"].take();
    for (id, hunch) in [(CY, "fishy"), (watcher, "true")] {
        room.accept(id, &format!("hunch CLAIM {hunch}"));
        assert_eq!(room.command(id, "hunch CLAIM true"), ["not_allowed"]);
        assert_eq!((room.view(id)["hunch"].take(), room.can(id, "hunch")), (json!(hunch), false));
    }
    assert_eq!((room.view(CY)["seats"].take(), room.view(BO)["hunch"].take()), (seats, Value::Null));
}

#[test]
fn a_hunch_names_its_claim_and_ends_with_it() {
    let mut room = after_anns_play("AS");
    let first = room.view(CY)["claim"]["id"].take();
    room.accept(CY, "hunch CLAIM true");
    room.run(4000);
    room.accept(BO, "play 2H");
    assert_eq!((room.view(CY)["hunch"].take(), room.can(CY, "hunch")), (Value::Null, true));
    assert_eq!(room.command(DEV, &format!("hunch {first} true")), ["too_late"]);
    assert_eq!(room.command(DEV, "hunch 999999 true"), ["not_allowed"]);
    for line in ["hunch", "hunch CLAIM", "hunch CLAIM maybe", "hunch true"] {
        assert_eq!(room.command(DEV, line), ["bad_command"]);
    }
}

#[test]
fn the_time_to_call_ends_with_the_last_hunch_and_calls_stay_open() {
    let mut room = after_anns_play("AS");
    all_say(&mut room, &[BO, CY], "hunch CLAIM true");
    room.run(2500);
    assert!(!room.can(BO, "play"));
    room.say(DEV, "hunch CLAIM fishy");
    assert_eq!(ms_until_bo_may_play(&mut room), 2);
    room.accept(CY, "bull CLAIM");
}

#[test]
fn it_never_ends_before_a_second_and_a_half_and_does_not_wait_for_a_watcher() {
    let mut room = game_of(Script, &HANDS, 4000);
    room.arrive("Eli", Script);
    room.say(ANN, "play AS");
    room.run(2);
    all_say(&mut room, &[BO, CY, DEV], "hunch CLAIM true");
    assert_eq!(2 + ms_until_bo_may_play(&mut room), 1501);
}

#[test]
fn hunches_do_not_lengthen_a_short_time_to_call() {
    let mut room = game_of(Script, &HANDS, 500);
    room.accept(ANN, "play AS");
    all_say(&mut room, &[BO, CY, DEV], "hunch CLAIM true");
    assert_eq!(10 + ms_until_bo_may_play(&mut room), 501);
}

#[test]
fn it_waits_for_someone_who_is_away_but_not_once_a_bot_plays_for_them() {
    for (line, ms) in [("lock", 4001), ("standin 3", 1501)] {
        let mut room = game_of(Script, &HANDS, 4000);
        room.kill(DEV);
        room.run(3000);
        room.accept(ANN, line);
        room.accept(ANN, "play AS");
        all_say(&mut room, &[BO, CY], "hunch CLAIM true");
        let has_ended = |room: &mut Room| room.can(BO, "play") || !room.view(BO)["reveal"].is_null();
        assert_eq!(10 + ms_until(&mut room, has_ended), ms);
    }
}

#[test]
fn bots_call_as_soon_as_the_people_have_their_hunches() {
    let mut room = lobby_of(Script, 2, 4000);
    ["addbot", "start"].into_iter().for_each(|line| room.accept(ANN, line));
    room.stack(&["5S 6S 7S", "2H 3H"]);
    room.say(ANN, "play 5S");
    room.run(2000);
    room.say(BO, "hunch CLAIM true");
    assert_eq!(ms_until(&mut room, |room| !room.view(ANN)["reveal"].is_null()), 1);
}

#[test]
fn a_reveal_tells_each_player_about_their_own_hunch_and_a_call_is_fishy() {
    for (card, was_lie) in [("AS", false), ("9S", true)] {
        let mut room = after_anns_play(card);
        let watcher = room.arrive("Eli", Script);
        all_say(&mut room, &[BO, DEV], "hunch CLAIM true");
        room.accept(watcher, "hunch CLAIM fishy");
        assert_eq!(room.view(BO)["hunch_right"], Value::Null);
        room.accept(DEV, "bull CLAIM");
        let told = [ANN, BO, CY, DEV, watcher].map(|id| room.view(id)["hunch_right"].take());
        assert_eq!(json!(told), json!([null, !was_lie, null, was_lie, was_lie]));
        assert_eq!(room.view(BO)["hunch"], Value::Null);
    }
}

#[test]
fn a_hunch_outlasts_a_skip_and_a_cleared_pile_does_not_tell_how_it_fared() {
    let mut room = game_after("rules rounds", Script, &HANDS, 0);
    room.play_out(&[(ANN, "play 9S as A"), (DEV, "hunch CLAIM fishy"), (BO, "skip"), (CY, "skip")]);
    assert_eq!(room.view(DEV)["hunch"], "fishy");
    room.accept(DEV, "skip");
    let view = room.view(DEV);
    assert_eq!(json!([view["hunch"], view["hunch_right"], view["hunches"]]), json!([null, null, []]));
}

/// Ann and Bo each make two claims, of which one is a lie. Cy finds all four fishy, and Dev believes them.
fn after_four_hunches() -> Room {
    let mut room = game_after("series 2", Script, &["AS 5S 9S", "2H 3H 4H", "3D 7D 8D"], 0);
    let plays =
        [(ANN, "AS"), (BO, "2H"), (CY, "3D"), (DEV, "4C"), (ANN, "9S"), (BO, "3H"), (CY, "7D"), (DEV, "8C")];
    for (id, card) in plays {
        room.accept(id, &format!("play {card}"));
        if [ANN, BO].contains(&id) {
            room.play_out(&[(CY, "hunch CLAIM fishy"), (DEV, "hunch CLAIM true")]);
        }
    }
    room
}

/// Ann goes out on a lie that only Cy has a hunch about.
fn finish_with_a_fifth(room: &mut Room) {
    room.play_out(&[(ANN, "play 5S"), (CY, "hunch CLAIM fishy"), (BO, "pass CLAIM"), (CY, "pass CLAIM")]);
    assert_eq!(room.view(CY)["hunches"], json!([]));
    room.accept(DEV, "pass CLAIM");
}

#[test]
fn the_result_gives_totals_only_from_five_hunches_up_and_the_next_game_counts_afresh() {
    let mut room = after_four_hunches();
    finish_with_a_fifth(&mut room);
    for id in [ANN, CY] {
        assert_eq!(room.view(id)["hunches"], json!([null, null, [3, 5], null]));
    }
    room.accept(ANN, "rematch");
    room.stack(&["AS", "2H", "3D"]);
    room.play_out(&[(ANN, "play AS"), (DEV, "bull CLAIM")]);
    assert_eq!(room.view(CY)["hunches"], json!([null, null, null, null]));
}

#[test]
fn the_evenings_awards_know_only_the_totals_that_a_result_has_told() {
    let mut room = after_four_hunches();
    finish_with_a_fifth(&mut room);
    let seats = &room.player(BO).unwrap().situation().roster.seats;
    let totals = [CY, DEV].map(|id| (seats[id].deeds.right_hunches, seats[id].deeds.hunches));
    assert_eq!(totals, [(3, 5), (0, 0)]);
}

#[test]
fn the_totals_survive_a_resume_and_a_handover() {
    let mut room = after_four_hunches();
    room.kill(ANN);
    room.resume(ANN);
    room.run(5000);
    room.accept(ANN, "handover 1");
    room.run(5000);
    assert_eq!(room.view(CY)["host"], 1);
    finish_with_a_fifth(&mut room);
    assert_eq!(room.view(ANN)["hunches"], json!([null, null, [3, 5], null]));
}

#[test]
fn the_totals_survive_a_takeover() {
    let mut room = after_four_hunches();
    room.kill(ANN);
    room.run(36_000);
    room.accept(BO, "takeover");
    room.run(3000);
    for id in [CY, DEV] {
        room.audit.consents.push((id, BO));
        room.say(id, "follow");
    }
    room.run(7000);
    room.resume(ANN);
    room.run(10_000);
    assert_eq!(room.view(ANN)["host"], 1);
    finish_with_a_fifth(&mut room);
    assert_eq!(room.view(ANN)["hunches"], json!([null, null, [3, 5], null]));
}

#[test]
fn a_hunch_outlasts_its_players_link() {
    let mut room = after_anns_play("AS");
    room.say(CY, "hunch CLAIM fishy");
    room.cut_off(CY);
    room.run(3900);
    assert_eq!((room.errors(CY), room.view(CY)["hunch"].take()), (Vec::new(), json!("fishy")));
}

/// All that Ann's guests Dev and Eli are sent while Bo and Cy say these things in private. Dev never decides.
fn heard_by_the_others(bo: &[&str], cy: &[&str]) -> [Vec<Vec<u8>>; 2] {
    let mut room = game_of(Script, &HANDS, 4000);
    let watcher = room.arrive("Eli", Script);
    [DEV, watcher].into_iter().for_each(|id| room.devices[id].heard = Some(Vec::new()));
    room.say(ANN, "play 9S");
    room.run(10);
    bo.iter().for_each(|line| room.say(BO, line));
    cy.iter().for_each(|line| room.say(CY, line));
    room.run(3000);
    room.accept(DEV, "bull CLAIM");
    room.run(6000);
    [DEV, watcher].map(|id| room.devices[id].heard.take().unwrap())
}

#[test]
fn the_others_are_sent_the_same_whoever_has_a_hunch_or_a_queued_play() {
    let silence = heard_by_the_others(&[], &[]);
    assert!(silence.iter().all(|heard| heard.len() >= 3));
    for (bo, cy) in [
        (&["hunch CLAIM true"][..], "hunch CLAIM fishy"),
        (&["queue 2H 6H", "unqueue", "queue 8H", "hunch CLAIM fishy"], "hunch CLAIM true"),
    ] {
        assert_eq!(heard_by_the_others(bo, &[cy]), silence);
    }
}

fn buttons(room: &mut Room, id: Id) -> Vec<(String, Option<bool>, bool)> {
    room.frame(id);
    room.run(500);
    let buttons = room.table_page(id).stage.hunches.into_iter();
    buttons.map(|button| (button.label, button.chosen, button.action.is_some())).collect()
}

#[test]
fn the_buttons_take_one_tap_and_a_second_is_no_mistake() {
    let mut room = game_of(Android, &HANDS, 4000);
    room.accept(ANN, "play AS");
    assert_eq!(buttons(&mut room, ANN), []);
    assert_eq!(buttons(&mut room, CY), [("Sounds true".into(), None, true), ("Fishy".into(), None, true)]);
    let taps = ["hunch-fishy", "hunch-true"].map(|name| room.aim(CY, name));
    taps.into_iter().for_each(|action| room.act(CY, action));
    assert!(!room.frame(CY).cues.iter().any(|cue| matches!(cue, Cue::Hear { .. })));
    let chosen = [("Sounds true".into(), Some(false), false), ("Fishy".into(), Some(true), false)];
    assert_eq!((buttons(&mut room, CY), room.screen(CY).banner), (chosen.into(), None));
}

#[test]
fn at_last_call_the_buttons_come_once_the_player_has_answered() {
    let mut room = game_of(Android, &["AS", "2H", "3D"], 4000);
    room.accept(ANN, "play AS");
    assert_eq!(buttons(&mut room, CY), []);
    room.accept(CY, "pass CLAIM");
    assert_eq!(buttons(&mut room, CY).len(), 2);
}

#[test]
fn the_verdict_tells_how_a_hunch_fared_and_its_streak_counts_only_claims_that_were_turned_over() {
    let mut room = game_of(Android, &HANDS, 500);
    let mut verdicts = Vec::new();
    let claims = [(ANN, "9S", Some(BO)), (BO, "2H", None), (CY, "7D", Some(BO)), (ANN, "5S", Some(BO))];
    for (id, card, caller) in claims {
        if !room.can(id, "play") {
            room.play_out(&[(DEV, "play 4C")]);
        }
        room.play_out(&[(id, &format!("play {card}")), (DEV, "hunch CLAIM fishy")]);
        let Some(caller) = caller else { continue };
        room.accept(caller, "bull CLAIM");
        assert_eq!(room.table_page(DEV).stage.hunch_verdict, None);
        room.run(2000);
        verdicts
            .extend(room.table_page(DEV).stage.hunch_verdict.map(|verdict| (verdict.text, verdict.right)));
        assert_eq!(room.table_page(id).stage.hunch_verdict, None);
        room.run(4000);
    }
    let expected = [
        ("Your hunch was right", true),
        ("Your hunch was right: 2 in a row", true),
        ("Your hunch was wrong", false),
    ];
    assert_eq!(verdicts, expected.map(|(text, right)| (text.to_owned(), right)));
}

#[test]
fn the_result_page_names_the_best_hunches() {
    let mut room = after_four_hunches();
    finish_with_a_fifth(&mut room);
    let awards = room.result_page(BO).awards;
    assert_eq!(awards.last().unwrap().spoken, "Best hunches, Cy, 3 of 5 right");
}

/// What a browser in the last seat is shown, moment by moment, and how its own hunch then shows.
fn shown_to_a_browser(bo: &[&str]) -> (Vec<Option<Frame>>, Vec<Option<bool>>) {
    let mut room = lobby_of(Script, 3, 4000);
    room.accept(ANN, "browsers on");
    room.ask_in(1, true);
    room.accept(ANN, "start");
    room.stack(&HANDS);
    room.accept(ANN, "play 9S");
    let look = |room: &mut Room| {
        room.run(100);
        let now = room.now;
        let frame = room.app(ANN).take_browser_frame(now, BrowserKey([1; 32]));
        room.read_deadline(ANN);
        frame
    };
    let mut frames = vec![look(&mut room)];
    bo.iter().for_each(|line| room.say(BO, line));
    frames.extend((0..20).map(|_| look(&mut room)));
    let claim = room.view(ANN)["claim"]["id"].as_u64().unwrap();
    room.click(1, Action::Hunch { claim, fishy: false });
    let Page::Playing { table } = room.page(1).page else { panic!("the browser is not at the table") };
    (frames, table.stage.hunches.iter().map(|button| button.chosen).collect())
}

#[test]
fn a_browser_has_hunches_and_gets_no_frame_for_those_of_others() {
    let silence = shown_to_a_browser(&[]);
    assert_eq!(silence.1, [Some(true), Some(false)]);
    assert!(shown_to_a_browser(&["hunch CLAIM fishy", "queue 2H"]) == silence, "the frames differ");
}
