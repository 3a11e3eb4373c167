//! A series: its points, its end, and how it stands with a match.

use serde_json::{Value, json};

use super::room::{Id, Room};
use super::table::*;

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
