//! The three ways to start.

use serde_json::{Value, json};

use super::room::Room;
use super::table::*;
use crate::FaceKind::Android;
use crate::{Action, LobbyPage, Page, SheetId};

fn lobby_page(room: &mut Room, id: usize) -> LobbyPage {
    let Page::Lobby { lobby } = room.screen(id).page else { panic!("not in the lobby") };
    lobby
}

/// The chosen one has a star.
fn ways(room: &mut Room) -> Vec<String> {
    let star = |chosen| if chosen == Some(true) { "*" } else { "" };
    let ways = lobby_page(room, ANN).ways.into_iter();
    ways.map(|way| format!("{}{} {}", star(way.chosen), way.label, way.detail.unwrap())).collect()
}

fn setup(room: &mut Room) -> Value {
    let options = room.view(BO)["options"].take();
    json!(["rules", "deal", "match", "series"].map(|name| &options[name]))
}

#[test]
fn classic_is_the_default_and_each_length_follows_the_tables_size_rules_and_time_to_call() {
    let mut room = lobby_of(Android, 6, 4000);
    assert_eq!(ways(&mut room), ["*Classic 10 min", "Quick 7 min", "Evening 3 games · 21 min"]);
    assert_eq!(lobby_page(&mut room, BO).ways, []);
    let changes =
        [("remove 5", "*Classic 9 min"), ("rules rounds", "*Classic 5 min"), ("hold 8", "*Classic 7 min")];
    for (line, classic) in changes {
        room.accept(ANN, line);
        assert_eq!(ways(&mut room)[0], classic);
    }
}

#[test]
fn a_way_sets_the_deal_and_the_series_ends_a_match_and_keeps_the_rules() {
    let mut room = lobby_of(Android, 3, 4000);
    ["rules neighbours", "match 3"].into_iter().for_each(|line| room.accept(ANN, line));
    assert!(ways(&mut room).iter().all(|way| !way.starts_with('*')));
    for (way, deal, games) in
        [("way-quick", "quick", 0), ("way-evening", "quick", 3), ("way-classic", "all", 0)]
    {
        room.tap(ANN, way);
        assert_eq!(setup(&mut room), json!(["neighbours", deal, 0, games]));
        assert_eq!(control(&room.screen(ANN), way).unwrap().chosen, Some(true));
    }
}

#[test]
fn another_series_is_in_the_settings_and_deal_then_gives_the_length_of_a_game() {
    let mut room = lobby_of(Android, 3, 4000);
    assert_eq!(control(&room.screen(ANN), "deal").unwrap().detail, None);
    room.act(ANN, Action::Open { sheet: SheetId::Settings });
    ["series-option", "series-5"].into_iter().for_each(|name| room.tap(ANN, name));
    room.act(ANN, Action::CloseSheet);
    assert_eq!(setup(&mut room), json!(["standard", "all", 0, 5]));
    assert!(lobby_page(&mut room, BO).settings.label.ends_with("5 games"));
    assert_eq!(control(&room.screen(ANN), "deal").unwrap().detail.unwrap(), "About 9 minutes a game");
}
