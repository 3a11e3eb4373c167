//! Double taps, what lies over Bull!, and buttons and words that suit whoever has them.

use super::room::{Id, Room};
use super::table::*;
use crate::FaceKind::{self, *};
use crate::{Action, Cue, Page, Screen, SheetId};

fn is_deaf(screen: &Screen) -> bool {
    controls(screen).iter().all(|control| control.action.is_none())
}

/// Bo may claim any rank, and has picked a card.
fn leading(face: FaceKind) -> Room {
    let mut room = game_after("rules neighbours", face, &["AS 9S", "2H 3H"], 4000);
    room.play_out(&[(ANN, "play AS"), (CY, "bull CLAIM")]);
    room.pick(BO, "2H");
    room
}

fn won(face: FaceKind) -> Room {
    let mut room = game_of(face, &["AS", "2H 3H", "4D 5D"], 4000);
    room.play_out(&[(ANN, "play AS"), (BO, "bull CLAIM")]);
    room
}

#[test]
fn a_sheet_that_opens_or_closes_takes_no_tap_for_a_moment() {
    let mut room = leading(Android);
    for tap in ["play", "claim-K", "menu", "rules", "close"] {
        room.tap(BO, tap);
        assert!(is_deaf(&room.screen(BO)), "after {tap}");
    }
    assert!(room.table_page(BO).hand.stacks.iter().all(|stack| stack.action.is_none()));
    room.run(450);
    assert!(room.table_page(BO).play.action.is_some());
}

#[test]
fn a_terminals_own_keys_need_not_wait() {
    let mut room = leading(Terminal);
    room.tap(BO, "play");
    let action = control(&room.screen(BO), "claim-K").unwrap().action.unwrap();
    room.act(BO, action);
    assert!(room.table_page(BO).play.action.is_some());
}

#[test]
fn play_takes_a_tap_as_soon_as_a_card_is_picked() {
    let mut room = game_of(Android, &["AS 9S", "2H 3H"], 4000);
    room.screen(ANN);
    room.run(500);
    room.pick(ANN, "AS");
    assert!(room.table_page(ANN).play.action.is_some());
}

#[test]
fn a_second_tap_on_again_does_not_take_it_back() {
    for face in [Android, Terminal] {
        let mut room = won(face);
        room.tap(BO, "again");
        assert_eq!(control(&room.screen(BO), "again").unwrap().action, None);
        assert_eq!(room.aim(BO, "again"), Action::Ready { on: false });
    }
}

#[test]
fn a_second_tap_on_cancel_does_not_start_the_lesson() {
    let mut room = lobby_of(Android, 1, 4000);
    room.ask_in(1, true);
    room.page(1);
    room.run(500);
    room.click(1, Action::Leave);
    assert_eq!(control(&room.page(1), "learn").unwrap().action, None);
}

#[test]
fn bull_is_dim_for_as_long_as_it_ignores_taps() {
    let mut room = game_of(Android, &["AS 9S", "2H 3H"], 4000);
    room.screen(CY);
    room.accept(ANN, "play AS");
    let looks = [(); 2].map(|()| (room.table_page(CY).bull, room.run(450)).0);
    assert_eq!(looks.map(|bull| (bull.enabled, bull.action.is_some())), [(false, false), (true, true)]);
}

#[test]
fn a_call_can_be_made_from_any_sheet_and_is_then_seen() {
    for sheet in [SheetId::Story, SheetId::Menu, SheetId::Rules] {
        let mut room = game_of(Android, &["AS 9S", "2H 3H"], 4000);
        room.act(CY, Action::Open { sheet });
        room.accept(ANN, "play 9S");
        room.tap(CY, "bull");
        assert_eq!(room.screen(CY).sheet, None);
        assert!(room.table_page(CY).face_off.is_some());
    }
}

#[test]
fn the_story_gives_way_to_the_result() {
    let mut room = game_of(Android, &["AS", "2H 3H", "4D 5D"], 4000);
    room.act(CY, Action::Open { sheet: SheetId::Story });
    room.play_out(&[(ANN, "play AS"), (BO, "bull CLAIM")]);
    assert_eq!(room.screen(CY).sheet, None);
}

#[test]
fn the_standings_say_why_the_last_caller_holds_more_and_who_has_gone() {
    let mut room = game_of(Android, &["AS", "2H 3H", "4D 5D"], 4000);
    room.act(CY, Action::Leave);
    room.play_out(&[(ANN, "play AS"), (BO, "bull CLAIM")]);
    let details = Vec::from_iter(room.result_page(ANN).scoreboard.into_iter().map(|line| line.detail));
    assert_eq!(details[1..3], ["2 cards before the last call", "2 cards left · gone"]);
}

#[test]
fn last_call_asks_only_those_who_must_answer() {
    let mut room = game_of(Android, &["AS", "2H 3H"], 4000);
    let watcher = room.arrive("Dev", Android);
    room.accept(ANN, "play AS");
    let is_asked =
        |id: Id| room.frame(id).cues.iter().any(|cue| matches!(cue, Cue::Rhythm { urgent: true, .. }));
    assert_eq!([ANN, BO, CY, watcher].map(is_asked), [false, true, true, false]);
}

#[test]
fn the_end_of_a_round_is_told_in_words_that_fit_those_who_skipped() {
    let mut room = game_after("rules rounds", Android, &["AS 9S", "2H 3H"], 0);
    room.play_out(&[(ANN, "play AS"), (BO, "skip"), (CY, "skip")]);
    assert_eq!(room.table_page(BO).stage.context.unwrap(), "Nobody played on, so the pile is out of play");
}

#[test]
fn the_rules_offer_the_lesson_only_once_no_table_is_being_sought() {
    let mut room = Room::new(1);
    room.add("Ann", Android, |_| {});
    room.act(ANN, Action::Join { text: "482913".to_owned() });
    room.act(ANN, Action::Open { sheet: SheetId::Rules });
    assert_eq!(control(&room.screen(ANN), "learn"), None);
    room.within(20_000, |room| room.is_idle(ANN));
    room.act(ANN, Action::Open { sheet: SheetId::Rules });
    room.tap(ANN, "learn");
    assert_eq!(room.screen(ANN).sheet, None);
    assert!(room.table_page(ANN).coach.is_some());
}

#[test]
fn a_taken_creature_cannot_be_chosen_at_the_door_and_whoever_wanted_it_is_told() {
    let mut room = lobby_of(Android, 2, 4000);
    room.act(ANN, Action::SetCreature { creature: 4 });
    room.open_page(1, true);
    room.click(1, Action::Open { sheet: SheetId::Creature });
    let shark = control(&room.page(1), "creature-shark").unwrap();
    assert_eq!((shark.enabled, shark.detail.as_deref()), (false, Some("taken")));

    let cy = room.add("Cy", Android, |_| {});
    room.act(cy, Action::SetCreature { creature: 4 });
    room.join(cy, &room.code());
    assert!(room.screen(cy).banner.unwrap().text.starts_with("Someone here has your creature"));
    assert_eq!(room.screen(BO).banner, None);
}

#[test]
fn a_name_in_the_lobby_is_cut_to_one_line_and_spoken_whole() {
    let mut room = lobby_of(Android, 1, 0);
    ["Wolfgang Amadeus", "李小龍李小龍李小龍"].into_iter().for_each(|name| _ = room.arrive(name, Android));
    let Page::Lobby { lobby } = room.screen(ANN).page else { panic!() };
    let plain = |text: &str| text.replace(['\u{2068}', '\u{2069}'], "");
    assert_eq!([1, 2].map(|at| plain(&lobby.seats[at].label)), ["Wolfgang Am…", "李小龍李小…"]);
    assert_eq!(lobby.seats[1].spoken, "Wolfgang Amadeus");
}
