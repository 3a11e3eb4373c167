use serde_json::json;

use super::room::Room;
use super::table::*;
use crate::FaceKind::*;
use crate::rules::Seat;
use crate::wire::{Pause, PauseKind};
use crate::{Action, Cue, Page, SheetId, StageKind};

fn open(room: &Room) -> crate::rules::PublicState {
    room.player(ANN).unwrap().situation().open().unwrap().clone()
}

fn among_bots(hands: &[&str], guests: usize) -> Room {
    let mut room = lobby_of(Android, 1 + guests, 4000);
    (guests..hands.len()).for_each(|_| room.accept(ANN, "addbot normal"));
    room.accept(ANN, "start");
    room.stack(hands);
    room
}

#[test]
fn play_is_locked_for_the_time_to_call_and_calls_stay_open_after_it() {
    let mut room = game_of(Android, &["AS 2S", "2H 3H"], 4000);
    room.say(ANN, "play AS");
    room.pick(BO, "2H");
    assert_eq!(ms_until(&mut room, |room| room.can(BO, "play")), 4001);
    assert_eq!(room.table_page(BO).play.label, "Play as one 2");
    assert!(room.can(CY, "bull"));
    room.accept(ANN, "hold 2");
    room.say(BO, "play 2H");
    assert_eq!(ms_until(&mut room, |room| room.can(CY, "play")), 2002);
}

#[test]
fn a_reveal_is_told_in_beats_and_only_then_do_the_counts_change() {
    let mut room = game_of(Android, &["AS 9S 2S", "2H 3H"], 4000);
    room.accept(ANN, "play AS 9S");
    room.say(CY, "bull CLAIM");
    room.within(10, |room| open(room).reveal.is_some());
    let mut beats = Vec::new();
    for ms in [0, 599, 2, 300, 300, 2490, 20] {
        room.run(ms);
        let page = room.table_page(ANN);
        let face_up = played_cards(&page).iter().filter(|card| card.face.is_some()).count();
        beats.push(format!(
            "{} / {face_up} / {} / {}",
            page.stage.headline.text(),
            page.seats[2].cards,
            page.hand.title
        ));
    }
    let expected = [
        "Cy calls bull! / 0 / 1 / Your last card",
        "Cy calls bull! / 0 / 1 / Your last card",
        "Cy calls bull! / 1 / 1 / Your last card",
        "Cy calls bull! / 2 / 1 / Your last card",
        "You were caught / 2 / 1 / Your last card",
        "You were caught / 2 / 1 / Your last card",
        "Bo’s turn: 2s / 0 / 3 / Your 3 cards",
    ];
    assert_eq!(beats, expected);
    assert!(room.can(BO, "play"));
}

#[test]
fn a_reveal_is_brisk_for_three_cards_and_slow_for_fifteen() {
    let beats = |stake| {
        let total_ms = Pause::reveal_ms(3, stake);
        Vec::from_iter(Pause { kind: PauseKind::Reveal, total_ms, left_ms: 0, running: true }.beats_ms(3))
    };
    assert_eq!(
        [beats(3), beats(Pause::USUAL_STAKE), beats(15)],
        [[600, 900, 1200, 1500], [1000, 1300, 1600, 1900], [1200, 2100, 3400, 3700]]
    );
}

#[test]
fn a_bot_calls_as_the_time_to_call_ends_and_plays_a_second_or_two_after_it() {
    let mut room = among_bots(&["5S 6S 7S", "2H 3H", "AS AH AD AC 4S"], 1);
    room.say(ANN, "play 5S");
    assert_eq!(ms_until(&mut room, |room| open(room).reveal.is_some()), 4000);
    room.within(5000, |room| room.can(BO, "play"));
    room.say(BO, "play 2H");
    room.within(10_000, |room| {
        open(room).plays == 2 && room.player(ANN).unwrap().situation().view.pause.is_none()
    });
    assert!((1000..2000).contains(&ms_until(&mut room, |room| open(room).plays == 3)));
}

#[test]
fn at_last_call_bots_wait_for_every_person() {
    let mut room = among_bots(&["5S", "2H 3H"], 1);
    room.accept(ANN, "play 5S");
    room.run(60_000);
    assert!(open(&room).is_last_call());
    room.accept(BO, "pass CLAIM");
    room.run(2000);
    assert_eq!(open(&room).reveal.map(|reveal| reveal.caller), Some(Seat::at(2)));
}

#[test]
fn alone_with_bots_the_player_sets_the_pace() {
    let mut room = Room::new(3);
    room.add("Ann", Android, |_| {});
    room.tap(ANN, "play-now");
    assert_eq!(room.view(ANN)["code"], json!(null));
    assert_eq!(room.devices[ANN].plan, Default::default());
    let awaits_bot = |room: &mut Room| room.can(ANN, "bull") && open(room).turn != Seat::at(0);
    while !awaits_bot(&mut room) {
        let first = room.hand(ANN).iter().next().unwrap();
        room.command(ANN, &format!("play {first}"));
    }

    room.act(ANN, Action::Open { sheet: SheetId::Menu });
    let before = open(&room);
    room.run(60_000);
    assert_eq!((open(&room), room.screen(ANN).sheet.unwrap().title), (before.clone(), "Paused".to_owned()));
    room.tap(ANN, "close");
    room.tap(ANN, "hunch-true");
    assert!(ms_until(&mut room, |room| open(room) != before) < 2200);

    room.within(120_000, |room| open(room).turn == Seat::at(0) && open(room).claim.is_some());
    assert!(room.can(ANN, "play"), "no lock on one's own turn");
}

#[test]
fn a_button_that_has_just_appeared_or_changed_ignores_taps_for_a_moment() {
    let mut room = game_of(Android, &["AS 2S", "2H"], 500);
    room.accept(ANN, "play AS");
    room.aim(CY, "bull");
    room.run(600);
    room.accept(BO, "play 2H");
    let page = room.table_page(CY);
    let pass = page.pass.unwrap();
    assert!(!page.bull.enabled && !pass.enabled && page.bull.action.is_none() && pass.action.is_none());
    room.run(500);
    let now = room.now;
    let Page::Playing { table } = room.app(CY).take_frame(now).expect("a frame comes by itself").screen.page
    else {
        panic!()
    };
    assert!(table.bull.action.is_some() && table.pass.unwrap().action.is_some());
}

#[test]
fn a_thumb_on_its_way_to_play_does_not_dismiss_the_news_that_the_table_has_closed() {
    let mut room = game_of(Android, &["AS 2S", "2H"], 500);
    room.screen(BO);
    room.act(ANN, Action::Leave);
    room.run(10);
    let notice = |room: &mut Room| room.screen(BO).prompt.unwrap().controls.remove(0).action;
    assert_eq!(notice(&mut room), None);
    room.run(500);
    assert_eq!(notice(&mut room), Some(Action::Dismiss));
}

#[test]
fn picks_and_stacks_stay_put_while_others_come_and_go() {
    let mut room = game_of(Android, &["AS 2S", "2H 3H 3D"], 4000);
    room.pick(BO, "2H 3H");
    let before = room.table_page(BO);
    assert_eq!(
        before.hand.stacks.iter().map(|stack| (height(stack), stack.marked)).collect::<Vec<_>>(),
        [(0, false), (1, false)]
    );
    room.cut_off(CY);
    room.cut_off(BO);
    room.run(4000);
    room.frame(BO);
    room.accept(ANN, "play AS");
    let frame = room.frame(BO);
    let Page::Playing { table } = frame.screen.page else { panic!() };
    assert_eq!((table.tray, table.hand), (before.tray, before.hand));
    let spoken: Vec<_> = frame.cues.iter().filter(|cue| matches!(cue, Cue::Announce { .. })).collect();
    assert_eq!(spoken, [&Cue::Announce { text: "Ann claims one ace. One card left".to_owned() }]);
}

#[test]
fn the_guided_game_has_a_truth_a_lie_a_call_and_a_last_call_in_about_a_minute() {
    let mut room = Room::new(1);
    room.add("Ann", Android, |_| {});
    room.tap(ANN, "learn");
    let mut taps = Vec::new();
    while let Page::Playing { table } = room.screen(ANN).page {
        assert!(table.coach.is_some() && room.now.as_secs() < 75);
        let stacks = table.hand.stacks.into_iter().map(|stack| (stack.id, stack.action));
        let buttons = table
            .pass
            .into_iter()
            .chain([table.bull, table.play])
            .map(|control| (control.id, control.action));
        let mut open: Vec<_> = stacks.chain(buttons).filter_map(|(id, action)| Some((id, action?))).collect();
        assert!(open.len() <= 1, "one thing to do at a time: {open:?}");
        if let Some((id, action)) = open.pop() {
            taps.push(if table.stage.kind == StageKind::LastCall { format!("last {id}") } else { id });
            room.act(ANN, action);
        }
        room.run(1000);
    }
    let expected =
        ["stack-A", "stack-A", "play", "stack-5", "play", "bull", "last bull", "stack-7", "stack-7", "play"];
    assert_eq!(taps, expected);
    assert!(room.now.as_secs() > 30);
    assert_eq!(room.view(ANN)["winner"], 0);
    room.tap(ANN, "play-rival");
    let table = room.table_page(ANN);
    assert!(room.hand(ANN).len() == 13 && table.coach.is_none() && table.seats[0].name == "Gull");
}

#[test]
fn a_question_about_someone_who_has_left_does_not_pause_the_game() {
    let mut room = lobby_of(Android, 2, 4000);
    room.act(ANN, Action::AskToRemove { member: 1 });
    room.accept(BO, "quit");
    ["addbot", "addbot", "start", "auto on"].into_iter().for_each(|line| room.accept(ANN, line));
    room.within(10_000, |room| open(room).plays > 0);
}
