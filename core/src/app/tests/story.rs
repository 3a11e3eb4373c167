//! The story so far, the heap, and the tray.

use super::room::{Id, Room};
use super::table::*;
use crate::FaceKind::*;
use crate::wire::{Message, ToHost, ToPlayer, decode};
use crate::{Action, SheetId};

const HANDS: [&str; 2] = ["AS 9S 4S 4H 7S 7H", "2H 3H 5H 5D 8D"];
const MOVES: [(Id, &str); 6] = [
    (ANN, "play AS 9S"),
    (BO, "bull CLAIM"),
    (BO, "play 2H"),
    (ANN, "bull CLAIM"),
    (CY, "play 3S 3D"),
    (ANN, "play 4S"),
];
const STORY: [&str; 4] = [
    "Ann, one 4",
    "Cy, two 3s",
    "Ann was wrong about you. Ann took 1 card",
    "You caught Ann lying. Ann took 2 cards",
];

fn story(room: &mut Room, id: Id) -> Vec<String> {
    room.act(id, Action::Open { sheet: SheetId::Story });
    let passages = room.screen(id).sheet.unwrap().passages;
    room.act(id, Action::CloseSheet);
    passages.into_iter().flat_map(|passage| passage.lines).map(|line| line.spoken).collect()
}

#[test]
fn the_latest_call_stays_and_the_pile_tells_its_claims_also_after_a_rejoin_and_a_resume() {
    let mut room = game_of(Android, &HANDS, 4000);
    room.play_out(&MOVES);
    room.run(60_000);
    assert_eq!(room.table_page(CY).story.label, "Ann was wrong about Bo: 1 card");
    assert_eq!(story(&mut room, BO), STORY);
    for id in [BO, ANN] {
        room.kill(id);
    }
    [ANN, BO].into_iter().for_each(|id| room.resume(id));
    room.run(4000);
    assert_eq!(story(&mut room, BO), STORY);
}

#[test]
fn a_guest_whose_views_were_overtaken_asks_for_what_it_missed() {
    let mut room = game_of(Android, &["AS 9S 4S 4H 7S 7H KS KH QS", "2H 3H 5H 5D 8D KD KC QH"], 0);
    room.play_out(&[(ANN, "play KS"), (BO, "bull CLAIM"), (BO, "play KD"), (ANN, "bull CLAIM")]);
    room.say(CY, "auto on");
    room.net.stall_ms = 200;
    [ANN, BO].into_iter().for_each(|id| room.say(id, "auto on"));
    room.within(60_000, |room| room.view(BO)["phase"] == "over");
    room.run(2000);
    let told = |id| Vec::from_iter(room.player(id).unwrap().story().calls());
    assert!(told(ANN).len() > 2);
    assert_eq!(told(BO), told(ANN));
}

#[test]
fn a_returning_guest_whose_first_view_overtook_the_story_asks_for_it_once() {
    let mut room = game_of(Script, &HANDS, 0);
    let (mut cy, stale) = (room.player(CY).unwrap().clone(), room.table(ANN).unwrap().story().unwrap());
    room.play_out(&MOVES);
    let (table, now) = (room.table(ANN).unwrap(), room.now);
    cy.lose_link(now);
    cy.receive(now, ToPlayer::View(table.view(now, cy.situation().view.viewer))).unwrap();
    assert_eq!(cy.clone().receive(now, table.story().unwrap()).unwrap().asks, []);
    assert_eq!(cy.receive(now, stale.clone()).unwrap().asks, [ToHost::StoryWanted]);
    assert_eq!(cy.receive(now, stale).unwrap().asks, [], "a new host may know no more");
}

#[test]
fn the_story_costs_a_move_no_bytes() {
    let mut room = game_of(Script, &HANDS, 0);
    room.devices[BO].heard = Some(Vec::new());
    room.play_out(&MOVES);
    let heard = room.devices[BO].heard.take().unwrap();
    let views =
        heard.iter().filter(|bytes| matches!(decode(bytes), Ok(Message::ToPlayer(ToPlayer::View(_)))));
    assert_eq!(
        (views.count(), heard.len()),
        (MOVES.len(), 2 * MOVES.len() + 2),
        "views, sealed steps and two answers"
    );
    assert!(heard.iter().all(|bytes| bytes.len() < 90));
}

#[test]
fn the_heap_grows_and_no_card_in_it_moves() {
    let mut room = game_of(Android, &HANDS, 0);
    let mut heaps = Vec::new();
    for (id, line) in [(ANN, "play AS 9S"), (BO, "play 2H"), (CY, "play 3S 3D"), (ANN, "play 4S")] {
        room.accept(id, line);
        assert_eq!(room.table_page(BO).heap, room.table_page(CY).heap);
        heaps.push(room.table_page(BO).heap);
    }
    assert_eq!(Vec::from_iter(heaps.iter().map(Vec::len)), [2, 3, 5, 6]);
    assert_eq!(heaps[2][..3], heaps[3][..3]);
}

#[test]
fn a_card_picked_ahead_of_the_turn_is_labelled_and_goes_back_with_one_tap() {
    let mut room = game_of(Android, &HANDS, 4000);
    room.pick(BO, "2H 5H");
    assert_eq!(room.table_page(BO).tray.label.unwrap(), "2 picked for your next play");
    room.tap(BO, "empty-tray");
    assert_eq!(room.table_page(BO).tray.size, None);
}

#[test]
fn the_due_rank_is_marked_only_for_a_player_who_asks() {
    let mut room = game_of(Android, &HANDS, 0);
    let marked = |room: &mut Room, id| {
        Vec::from_iter(
            room.table_page(id).hand.stacks.into_iter().filter(|stack| stack.marked).map(|stack| stack.id),
        )
    };
    ["menu", "hints", "close"].into_iter().for_each(|id| room.tap(BO, id));
    assert_eq!((marked(&mut room, ANN), marked(&mut room, BO)), (vec![], vec!["stack-2".to_owned()]));
}

#[test]
fn a_players_sheet_closes_for_good_when_it_has_nothing_left_to_offer() {
    let mut room = game_of(Android, &HANDS, 0);
    room.act(CY, Action::Open { sheet: SheetId::Member { member: 0 } });
    assert!(room.screen(CY).sheet.is_some());
    for (id, line) in [(ANN, "play AS"), (BO, "play 2H"), (CY, "play 3S")] {
        room.accept(id, line);
        assert!(room.screen(CY).sheet.is_none());
    }
}
