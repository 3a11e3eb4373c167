//! Hints, and the lesson in a lobby.

use super::room::{Id, Room};
use super::table::*;
use crate::FaceKind::*;
use crate::{Action, Page, Screen, SheetId};

/// Someone at the table, in an app or in the first browser.
#[derive(Clone, Copy)]
enum Who {
    App(Id),
    Browser,
}

fn screen(room: &mut Room, who: Who) -> Screen {
    match who {
        Who::App(id) => room.screen(id),
        // A page has a new frame only after a change, or when it connects.
        Who::Browser => room.open_page(1, true),
    }
}

fn send(room: &mut Room, who: Who, action: Action) {
    match who {
        Who::App(id) => room.act(id, action),
        Who::Browser => room.click(1, action),
    }
    room.run(100);
}

fn press(room: &mut Room, who: Who, id: &str) {
    screen(room, who);
    room.run(500);
    let action = control(&screen(room, who), id).and_then(|control| control.action);
    send(room, who, action.unwrap_or_else(|| panic!("no {id}")));
}

/// Ann hosts Bo, Cy and a browser. Gives each kind of player, with its place in the lobby.
fn with_a_browser(hold_ms: u32) -> impl Iterator<Item = (Room, Who, usize)> {
    [(Who::App(ANN), 0), (Who::App(BO), 1), (Who::Browser, 3)].into_iter().map(move |(who, place)| {
        let mut room = lobby_of(Android, 3, hold_ms);
        room.open_page(1, true);
        room.ask_in(1, true);
        room.accept(ANN, "yes");
        (room, who, place)
    })
}

/// As Cy reads it.
fn note(room: &mut Room, place: usize) -> String {
    let Page::Lobby { lobby } = room.screen(CY).page else { panic!("no lobby") };
    assert_eq!(lobby.seats.len(), 4);
    lobby.seats[place].note.clone().unwrap_or_default()
}

fn is_in_lesson(screen: &Screen) -> bool {
    matches!(&screen.page, Page::Playing { table } if table.coach.is_some())
}

#[test]
fn hints_are_each_players_own_switch_and_the_lobby_sees_it() {
    for (mut room, who, place) in with_a_browser(0) {
        press(&mut room, who, "hints");
        let notes = [0, 1, 2, 3].map(|place| note(&mut room, place).contains("hints on"));
        assert_eq!(notes, [0, 1, 2, 3].map(|other| other == place));
        press(&mut room, who, "hints");
        assert!(!note(&mut room, place).contains("hints on"));
    }
}

#[test]
fn hints_are_remembered_and_told_to_the_next_table() {
    let mut room = lobby_of(Android, 3, 0);
    room.tap(BO, "hints");
    room.act(BO, Action::Leave);
    room.run(100);
    room.kill(BO);
    room.launch(BO);
    room.join(BO, &room.code());
    room.run(100);
    let Page::Lobby { lobby } = room.screen(ANN).page else { panic!("no lobby") };
    assert_eq!(lobby.seats[2].note.as_deref(), Some("hints on"));
}

#[test]
fn only_hints_mark_the_rank_turn_the_picks_up_and_tell_what_the_hand_holds() {
    let seen = |hand: &str, actions: &[Action]| {
        let mut room = game_of(Android, &[hand, "2S 2D", "3S 3D"], 0);
        actions.iter().for_each(|action| room.act(ANN, action.clone()));
        let table = room.table_page(ANN);
        (table.hand.stacks.iter().any(|stack| stack.marked), table.tray.face_up, table.tray.hint)
    };
    let (hints, hidden) = (Action::SetHints { on: true }, Action::HideHand { hidden: true });
    let plain = "Pick 1 to 4 cards, any cards. Hold to peek.";
    for hand in ["AS 7S", "7S 8S"] {
        assert_eq!(seen(hand, &[]), (false, false, plain.to_owned()));
        let (_, face_up, hint) = seen(hand, &[hints.clone(), hidden.clone()]);
        assert_eq!((face_up, hint.as_str()), (false, plain));
    }
    let hints = [hints];
    assert_eq!(seen("AS 7S", &hints), (true, true, "Pick the marked cards, or any others.".to_owned()));
    assert_eq!(seen("7S 8S", &hints), (false, true, "You have none. Pick any card, and fib!".to_owned()));
}

#[test]
fn the_lesson_is_played_to_its_end_from_a_lobby_and_the_seat_is_kept() {
    for (mut room, who, place) in with_a_browser(0).chain(with_a_browser(4000)) {
        press(&mut room, who, "learn");
        assert!(note(&mut room, place).contains("learning…"));
        for _ in 0..600 {
            let Page::Playing { table } = screen(&mut room, who).page else { break };
            let pick = table.hand.stacks.into_iter().find_map(|stack| stack.action);
            match pick.or(table.play.action).or(table.bull.action) {
                Some(action) => send(&mut room, who, action),
                None => room.run(250),
            }
        }
        assert!(matches!(screen(&mut room, who).page, Page::Outcome { .. }));
        press(&mut room, who, "done");
        assert!(matches!(screen(&mut room, who).page, Page::Lobby { .. }));
        assert!(!note(&mut room, place).contains("learning"));
    }
}

#[test]
fn a_deal_ends_the_lesson_and_its_learner_holds_cards() {
    for (mut room, who, _) in with_a_browser(4000) {
        press(&mut room, who, "learn");
        send(&mut room, who, Action::Open { sheet: SheetId::Rules });
        assert!(is_in_lesson(&screen(&mut room, who)));
        room.accept(ANN, "start");
        let screen = screen(&mut room, who);
        let Page::Playing { table } = screen.page else { panic!("no game") };
        assert_eq!((table.coach, screen.sheet, table.hand.title.as_str()), (None, None, "Your 13 cards"));
        assert!(room.table(ANN).unwrap().roster().members().all(|member| !member.aids.learning));
    }
}

#[test]
fn going_back_from_a_lesson_leaves_only_the_lesson() {
    for (mut room, who, place) in with_a_browser(4000) {
        press(&mut room, who, "learn");
        let back = screen(&mut room, who).back.unwrap();
        send(&mut room, who, back.clone());
        send(&mut room, who, back);
        let screen = screen(&mut room, who);
        assert!(matches!(screen.page, Page::Lobby { .. }) && screen.prompt.is_none());
        assert!(!note(&mut room, place).contains("learning"));
    }
}

#[test]
fn a_question_for_the_host_interrupts_its_lesson_which_then_goes_on() {
    let mut room = lobby_of(Android, 2, 4000);
    press(&mut room, Who::App(ANN), "learn");
    room.pick(ANN, "AS");
    room.open_page(1, true);
    room.ask_in(1, true);
    assert_eq!(room.screen(ANN).prompt.unwrap().title, "Let Web in?");
    room.accept(ANN, "yes");
    assert!(is_in_lesson(&room.screen(ANN)));
    assert_eq!(room.table_page(ANN).tray.cards.len(), 1);
}

#[test]
fn a_browser_learns_while_it_waits_to_be_let_in() {
    let mut room = lobby_of(Android, 3, 4000);
    room.ask_in(1, true);
    press(&mut room, Who::Browser, "rules");
    press(&mut room, Who::Browser, "learn");
    room.accept(ANN, "yes");
    assert!(is_in_lesson(&screen(&mut room, Who::Browser)));
    assert!(note(&mut room, 3).contains("learning…"));
}

#[test]
fn a_learner_sees_that_the_host_is_lost_or_has_closed_the_table() {
    let mut room = lobby_of(Android, 3, 4000);
    press(&mut room, Who::App(BO), "learn");
    room.kill(ANN);
    room.run(15_000);
    assert!(matches!(room.screen(BO).page, Page::Lobby { .. }));
    room.resume(ANN);
    room.within(20_000, |room| is_in_lesson(&room.screen(BO)));
    room.act(ANN, Action::Leave);
    room.run(500);
    assert!(matches!(room.screen(BO).page, Page::Home { .. }));
}

#[test]
fn a_learner_whose_app_was_killed_is_no_longer_said_to_be_learning() {
    let (mut room, who, place) = with_a_browser(4000).nth(1).unwrap();
    press(&mut room, who, "learn");
    room.kill(BO);
    room.resume(BO);
    room.within(20_000, |room| note(room, place).is_empty());
}

#[test]
fn the_rules_show_a_claim_a_call_its_verdict_and_a_last_call() {
    let mut room = lobby_of(Android, 1, 0);
    room.act(ANN, Action::Open { sheet: SheetId::Rules });
    let pictures = room.screen(ANN).sheet.unwrap().passages.into_iter().filter_map(|passage| passage.picture);
    let told = pictures.map(|picture| {
        let wrong = Vec::from_iter(picture.cards.iter().map(|card| card.wrong));
        format!("{} {wrong:?}", picture.avatar.unwrap().art)
    });
    assert_eq!(
        Vec::from_iter(told),
        [
            "octopus-shifty [false, false]",
            "whale-shouting [false, false]",
            "octopus-caught [false, true]",
            "pufferfish-shifty [false]"
        ]
    );
}
