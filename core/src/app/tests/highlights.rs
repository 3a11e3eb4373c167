//! The result: the standings, the boldest lie, the match and the next game.

use serde_json::json;

use super::room::{Id, Room};
use super::table::*;
use crate::FaceKind::*;
use crate::{Action, Mood, Page};

/// Ann and Bo each land a lie, and Ann goes out on two true 4s.
fn to_last_call(first_line: &str) -> Room {
    let mut room = game_after(first_line, Android, &["9S 4S 4H", "KH 3H 5H"], 0);
    room.play_out(&[(ANN, "play 9S"), (BO, "play KH"), (CY, "play 3S"), (ANN, "play 4S 4H")]);
    room
}

fn win(room: &mut Room, winner: Id) {
    room.accept(ANN, "rematch");
    let mut hands = ["5S 6S", "2S 7S"];
    hands[winner] = ["AS", "2S"][winner];
    room.stack(&hands);
    room.play_out(&[(ANN, ["play AS", "play 5S"][winner])]);
    room.play_out(&Vec::from_iter((winner == BO).then_some((BO, "play 2S"))));
    room.accept(CY, "bull CLAIM");
}

fn scores(room: &mut Room) -> Vec<String> {
    let line = |line: crate::Line| {
        format!(
            "{}{} {}",
            if line.avatar.unwrap().crowned { "👑" } else { "" },
            line.label,
            line.score.unwrap()
        )
    };
    room.result_page(CY).scoreboard.into_iter().map(line).collect()
}

#[test]
fn the_call_that_ends_a_game_costs_no_place() {
    let mut room = to_last_call("match 0");
    room.accept(BO, "bull CLAIM");
    let result = room.result_page(CY);
    assert_eq!(
        (result.scoreboard[1].spoken.as_str(), room.view(CY)["seats"][BO]["cards"].clone()),
        ("Bo, 2 cards before the last call, 0 wins", json!(7))
    );
    assert_eq!([result.mood, room.result_page(ANN).mood], [Mood::Lost, Mood::Won]);
    assert!(result.confetti.is_empty() && !room.result_page(ANN).confetti.is_empty());
}

#[test]
fn an_unchallenged_win_shows_its_cards_and_a_tied_award_names_both() {
    let mut room = to_last_call("match 0");
    [BO, CY].into_iter().for_each(|id| room.accept(id, "pass CLAIM"));
    let result = room.result_page(CY);
    assert_eq!((result.cards.len(), result.awards[0].detail.as_str()), (2, "Ann and Bo, 1 lie unseen"));
}

#[test]
fn a_lie_is_its_players_alone_until_they_show_it() {
    let mut room = to_last_call("match 0");
    room.accept(CY, "bull CLAIM");
    let boasts = |room: &mut Room, id| {
        room.screen(id);
        room.run(5000);
        let result = room.result_page(id);
        Vec::from_iter(result.own_lie.into_iter().chain(result.boasts).map(|boast| boast.spoken))
    };
    assert_eq!(
        (boasts(&mut room, BO), boasts(&mut room, CY)),
        (vec!["Your boldest lie: “one 2”: king of hearts".to_owned()], vec![])
    );
    room.tap(BO, "gloat");
    assert_eq!(boasts(&mut room, CY), ["Bo’s “one 2”: king of hearts"]);
    assert_eq!(room.view(CY)["gloats"], json!([{ "seat": 1, "rank": "2", "cards": ["KH"] }]));
    win(&mut room, ANN);
    assert_eq!(room.view(CY)["gloats"], json!([]));
}

#[test]
fn bots_always_show_theirs() {
    let mut room = lobby_of(Android, 1, 0);
    ["addbot"; 5].into_iter().chain(["start", "auto on"]).for_each(|line| room.accept(ANN, line));
    room.within(1000, |room| room.view(ANN)["phase"] == "over");
    let game = room.table(ANN).unwrap().state().game().unwrap().clone();
    let liars =
        Vec::from_iter((1..6).filter(|&seat| game.boldest_lie(crate::rules::Seat::at(seat)).is_some()));
    assert!(liars.len() > 1);
    assert_eq!(
        json!(Vec::from_iter(
            room.view(ANN)["gloats"].as_array().unwrap().iter().map(|lie| lie["seat"].clone())
        )),
        json!(liars)
    );
}

#[test]
fn a_match_has_a_leader_an_ending_and_a_fresh_start() {
    let mut room = to_last_call("match 2");
    room.accept(CY, "bull CLAIM");
    assert_eq!(scores(&mut room), ["👑Ann ●○", "Bo ○○", "You ○○"]);
    win(&mut room, BO);
    assert_eq!(scores(&mut room), ["Bo ●○", "Ann ●○", "You ○○"]);
    win(&mut room, BO);
    assert_eq!(room.result_page(CY).headline, "Bo wins the match");
    assert_eq!(control(&room.screen(ANN), "rematch").unwrap().label, "New match");
    win(&mut room, ANN);
    assert_eq!(
        (scores(&mut room)[0].as_str(), room.view(CY)["wins"].clone()),
        ("👑Ann ●○", json!([2, 2, 0]))
    );
}

#[test]
fn whoever_sits_out_stays_on_the_scoreboard() {
    let mut room = game_of(Android, &["AS", "2S 3S", "4S 5S"], 0);
    room.play_out(&[(ANN, "play AS"), (BO, "bull CLAIM"), (DEV, "sitout on")]);
    win(&mut room, ANN);
    assert_eq!(room.result_page(CY).scoreboard[3].spoken, "Dev, sitting out, 0 wins");
    room.tap(DEV, "again");
    assert_eq!(room.result_page(CY).scoreboard[3].spoken, "Dev, ready, 0 wins");
}

#[test]
fn again_is_a_guests_main_button_and_the_host_sees_it() {
    let mut room = to_last_call("match 0");
    room.accept(CY, "bull CLAIM");
    assert_eq!(room.result_page(BO).controls.last().unwrap().label, "Again!");
    room.tap(BO, "again");
    assert_eq!(control(&room.screen(ANN), "rematch").unwrap().detail.unwrap(), "1 of 2 ready");
    win(&mut room, ANN);
    assert_eq!(room.view(ANN)["ready"], json!([]));
}

#[test]
fn two_people_get_a_bot_and_a_game_in_one_tap() {
    let mut room = lobby_of(Android, 2, 4000);
    room.tap(ANN, "deal-with-bot");
    assert_eq!(room.table_page(BO).seats.len(), 3);
}

#[test]
fn a_second_tap_that_left_a_table_starts_nothing() {
    let mut room = lobby_of(Android, 1, 4000);
    room.screen(ANN);
    room.act(ANN, Action::Leave);
    let Page::Home { home } = room.screen(ANN).page else { panic!() };
    assert!(home.main.iter().chain(&home.minor).all(|control| control.enabled && control.action.is_none()));
    room.tap(ANN, "start");
}
