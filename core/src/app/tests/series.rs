//! A series: its points, its end, and how it stands with a match.

use serde_json::{Value, json};

use super::room::{Id, Room};
use super::table::*;
use crate::FaceKind::Android;
use crate::session::BrowserKey;
use crate::{Action, Page, ResultPage};

fn fields(room: &mut Room, id: Id, names: &[&str]) -> Value {
    let view = room.view(id);
    names.iter().map(|&name| view[name].clone()).collect()
}

fn series(room: &mut Room) -> Value {
    fields(room, ANN, &["scores", "series_played", "series_winners"])
}

#[test]
fn a_game_gives_a_point_for_each_player_with_more_cards_and_one_for_the_win() {
    let mut room = lobby(4);
    room.accept(ANN, "series 2");
    room.deal(&["AS", "2S 3S", "4S 5S"]);
    // The call that ends the game costs Bo no place, and two with as many cards score alike.
    room.play_out(&[(ANN, "play AS"), (BO, "bull CLAIM")]);
    assert_eq!(series(&mut room), json!([[4, 1, 1, 0], 1, []]));
    assert_eq!(fields(&mut room, CY, &["points", "wins"]), json!([[0, 0, 0, 0], [1, 0, 0, 0]]));
}

#[test]
fn a_series_ends_with_its_last_game_and_the_next_deal_begins_another() {
    let mut room = lobby(3);
    room.accept(ANN, "series 2");
    room.let_win(ANN);
    room.deal(&["AS", "2S"]);
    room.accept(ANN, "end");
    assert_eq!(series(&mut room), json!([[3, 1, 0], 1, []]), "a game that was ended does not count");
    room.let_win(BO);
    assert_eq!(series(&mut room), json!([[4, 4, 0], 2, [0, 1]]));
    room.let_win(BO);
    assert_eq!(series(&mut room), json!([[1, 3, 0], 1, []]));
}

#[test]
fn a_tie_on_points_goes_to_wins() {
    let mut room = lobby(3);
    room.accept(ANN, "series 3");
    let roster = room.table(ANN).unwrap().roster();
    let mut roster = crate::wire::Roster { series_played: 3, ..roster.clone() };
    for (member, (points, wins)) in roster.members_mut().zip([(5, 1), (5, 0), (4, 2)]) {
        member.series_points = points;
        member.points = wins;
    }
    assert_eq!(Vec::from_iter(roster.contest_winners().map(|winner| winner.name.as_str())), ["Ann"]);
}

#[test]
fn a_series_and_a_match_replace_each_other_and_a_new_length_keeps_the_points() {
    let mut room = lobby(3);
    room.accept(ANN, "match 3");
    room.let_win(ANN);
    let mut after = |line| {
        room.accept(ANN, line);
        let view = room.view(BO);
        let state = json!([
            view["options"]["match"],
            view["options"]["series"],
            view["points"][0],
            view["scores"][0]
        ]);
        room.let_win(ANN);
        state
    };
    assert_eq!(after("series 0"), json!([3, 0, 1, 0]));
    assert_eq!(after("series 5"), json!([0, 5, 0, 0]));
    assert_eq!(after("match 0"), json!([0, 5, 0, 3]));
    assert_eq!(after("series 4"), json!([0, 4, 0, 6]));
    assert_eq!(after("series 3"), json!([0, 3, 0, 0]), "three games have been played already");
    assert_eq!(after("match 2"), json!([2, 0, 0, 0]));
    room.deal(&["AS", "2S"]);
    assert_eq!([room.command(ANN, "series 2"), room.command(BO, "series 2")], [["not_allowed"]; 2]);
    assert_eq!(room.command(ANN, "series 100"), ["bad_command"]);
}

fn steps(result: &ResultPage) -> Vec<&str> {
    result.podium.iter().map(|step| step.spoken.as_str()).collect()
}

fn awards(result: &ResultPage) -> Vec<&str> {
    result.awards.iter().map(|line| line.detail.as_str()).collect()
}

/// In the first game Ann lands a lie and wins. In the second, Cy catches her, and Bo wins.
fn two_games(contest: &str) -> Room {
    let mut room = lobby_of(Android, 3, 0);
    room.accept(ANN, contest);
    room.deal(&["9S 4S", "2H 3H 5H"]);
    room.play_out(&[
        (ANN, "play 9S"),
        (BO, "play 2H"),
        (CY, "play 3S"),
        (ANN, "play 4S"),
        (BO, "bull CLAIM"),
    ]);
    room.deal(&["9S 4S", "2H"]);
    room.play_out(&[
        (ANN, "play 9S"),
        (CY, "bull CLAIM"),
        (BO, "play 2H"),
        (ANN, "pass CLAIM"),
        (CY, "pass CLAIM"),
    ]);
    room
}

const AWARDS: [&str; 3] =
    ["Best bluffer: 1 unseen in one game", "Collector: took 4 cards", "Sharpest caller: 1 of 1"];

#[test]
fn a_series_ends_on_a_podium_with_an_award_for_each_person_over_all_its_games() {
    let mut room = two_games("series 3");
    let result = room.result_page(CY);
    assert_eq!((result.scoreboard_title.as_deref(), result.podium.len()), (Some("Game 2 of 3"), 0));
    assert_eq!(result.scoreboard[0].spoken, "Bo, won, 4 points");
    assert_eq!(control(&room.screen(ANN), "rematch").unwrap().label, "Next game");
    room.deal(&["AS 6S", "2S 7S 8S"]);
    room.play_out(&[(ANN, "play AS"), (BO, "play 2S"), (CY, "play 3S"), (ANN, "end")]);
    room.deal(&["AS", "2S 7S"]);
    room.play_out(&[(ANN, "play AS"), (BO, "pass CLAIM"), (CY, "pass CLAIM")]);
    let result = room.result_page(CY);
    assert_eq!(result.headline, "Ann takes the evening");
    assert_eq!(steps(&result), ["Place 2, Bo, 5 points", "Place 1, Ann, 7 points", "Place 3, You, 0 points"]);
    assert_eq!(awards(&result), AWARDS);
    assert_eq!(control(&room.screen(ANN), "rematch").unwrap().label, "New series");
}

#[test]
fn a_match_ends_on_a_podium_too() {
    let mut room = two_games("match 2");
    room.deal(&["AS", "2S 7S"]);
    room.play_out(&[(ANN, "play AS"), (BO, "pass CLAIM"), (CY, "pass CLAIM")]);
    let result = room.result_page(ANN);
    assert_eq!((result.headline.as_str(), steps(&result)[1]), ("You win the match", "Place 1, You, 2 wins"));
    assert_eq!(awards(&result), AWARDS);
}

#[test]
fn those_who_share_a_series_both_celebrate_whoever_won_its_last_game() {
    let mut room = two_games("series 2");
    let results = [ANN, BO, CY].map(|id| room.result_page(id));
    assert_eq!(results[CY].headline, "Ann and Bo share the evening");
    assert_eq!(Vec::from_iter(results[CY].podium.iter().map(|step| step.place)), [1, 1, 3]);
    assert_eq!(results.map(|result| result.confetti.is_empty()), [false, false, true]);
}

#[test]
fn the_podium_outlasts_a_resume_a_handover_and_a_takeover() {
    let mut room = two_games("series 2");
    let podium = |room: &mut Room| {
        room.run(5000);
        let ResultPage { headline, podium, awards, .. } = room.result_page(CY);
        (headline, podium, awards)
    };
    let before = podium(&mut room);
    room.kill(ANN);
    room.resume(ANN);
    assert_eq!(podium(&mut room), before);
    room.accept(ANN, "handover 1");
    assert_eq!(podium(&mut room), before);
    room.bury(BO);
    room.offer(CY);
    room.follow(ANN, CY);
    assert_eq!(podium(&mut room), before);
    assert!(room.table(CY).is_some());
}

#[test]
fn whoever_went_home_early_keeps_their_place_and_award() {
    let mut room = two_games("series 3");
    room.act(BO, Action::Leave);
    room.run(100);
    room.play_out(&[(ANN, "end"), (ANN, "addbot")]);
    room.deal(&["AS", "2S 7S"]);
    room.play_out(&[(ANN, "play AS"), (CY, "pass CLAIM")]);
    let result = room.result_page(CY);
    assert_eq!((steps(&result)[0], awards(&result)[1]), ("Place 2, Bo, 4 points", AWARDS[1]));
    assert_eq!(awards(&result)[3], "", "a bot has no award");
}

#[test]
fn a_table_screen_shows_the_points_and_keeps_the_standings_when_the_table_closes() {
    let mut room = two_games("series 3");
    room.open_page(1, false);
    room.click(1, Action::BeScreen);
    room.accept(ANN, "yes");
    let scores = |room: &mut Room| {
        let now = room.now;
        let screen = room.app(ANN).take_browser_frame(now, BrowserKey([1; 32])).unwrap().screen;
        let lines = screen.table_screen.as_ref().unwrap().scores.iter();
        let lines = lines.map(|line| format!("{} {}", line.label, line.score.as_ref().unwrap()));
        Vec::from_iter(screen.table_screen.as_ref().unwrap().scores_title.clone().into_iter().chain(lines))
    };
    room.deal(&["AS", "2S 7S"]);
    assert_eq!(scores(&mut room), ["Game 3 of 3", "Ann 4", "Bo 4", "Cy 0"]);
    room.play_out(&[(ANN, "play AS"), (BO, "pass CLAIM"), (CY, "pass CLAIM")]);
    assert!(matches!(room.page(1).page, Page::Outcome { result } if result.podium.len() == 3));
    room.act(ANN, Action::Leave);
    assert_eq!(scores(&mut room), ["Ann takes the evening", "Ann 7", "Bo 5", "Cy 0"]);
}
