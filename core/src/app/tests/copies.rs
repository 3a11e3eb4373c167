//! A takeover goes on from a sealed copy, which takes two people to open.

use std::collections::BTreeSet;

use serde_json::json;

use super::room::{Id, Room};
use super::succession::hosts;
use super::table::*;
use crate::FaceKind::*;
use crate::rules::Game;
use crate::table::TableState;

const HANDS: [&str; 4] = ["AS 2S 3S 4S", "2H 3H 4H", "3D 4D 5D", "4C 5C 6C"];
const ELI: Id = 4;

fn whole_game(room: &Room, host: Id) -> Game {
    room.table(host).unwrap().state().game().unwrap().clone()
}

/// Whether the keys of `holders` open the copy of `owner`.
fn opens(room: &Room, owner: Id, holders: &[Id]) -> bool {
    let player = room.player(owner).unwrap();
    let keys: BTreeSet<_> =
        holders.iter().flat_map(|&id| room.player(id).unwrap().backup().keys.0.clone()).collect();
    TableState::from_copy(player.backup().copy.as_ref().unwrap(), player.situation().roster, &keys).is_some()
}

#[test]
fn every_hand_the_pile_the_open_claim_and_the_lies_outlive_the_host() {
    let mut room = game_of(Android, &HANDS, 0);
    room.accept(ANN, "play 3S");
    room.accept(BO, "play 2H 4H");
    room.suspend(ELI);
    let before = whole_game(&room, ANN);
    room.bury(ANN);
    assert_eq!(room.stage_lines(CY)[1], "Everyone keeps their cards.");
    room.tap(CY, "take-over");
    room.run(1000);
    for id in [BO, DEV] {
        room.audit.consents.push((id, CY));
        room.tap(id, "follow");
    }
    room.within(500, |room| [BO, CY, DEV].iter().all(|&id| room.is_online(id)));
    assert_eq!(whole_game(&room, CY), before);
    assert_eq!(room.screen(BO).banner.unwrap().text, "Cy is the host now.");
    room.accept(DEV, "bull CLAIM");
    assert_eq!(room.hand(BO), cards("3S 2H 3H 4H"));
}

#[test]
fn a_true_last_play_by_someone_who_does_not_follow_still_wins() {
    let mut room = game(&["AS", "2H 3H", "3D 4D"]);
    room.accept(ANN, "play AS");
    room.bury(ANN);
    room.offer(BO);
    room.follow(CY, BO);
    room.run(1000);
    [BO, CY, DEV].into_iter().for_each(|id| room.accept(id, "pass CLAIM"));
    assert_eq!(room.view(CY)["winner"], json!(0));
}

#[test]
fn a_copy_opens_with_any_other_guests_keys_and_never_with_its_own() {
    let mut room = game(&HANDS);
    room.accept(ANN, "play 3S");
    assert!(!opens(&room, BO, &[BO]));
    assert!([CY, DEV, ELI].iter().all(|&other| opens(&room, BO, &[other])));
    let watcher = room.arrive("Flo", Script);
    assert_eq!(*room.player(watcher).unwrap().backup(), Default::default());
}

#[test]
fn keys_change_with_each_deal() {
    let mut room = game(&HANDS);
    room.suspend(CY);
    ["end", "start"].into_iter().for_each(|line| room.accept(ANN, line));
    assert!(opens(&room, BO, &[DEV]) && !opens(&room, BO, &[CY]));
}

#[test]
fn a_former_host_knows_no_key_to_its_own_copy() {
    let mut room = game(&HANDS);
    let known: BTreeSet<_> = room.table(ANN).unwrap().state().own_backup().keys.0.into_iter().collect();
    room.accept(ANN, "handover 1");
    room.run(1000);
    room.accept(BO, "handover 2");
    room.run(1000);
    for id in [ANN, BO] {
        let copy = room.player(id).unwrap().backup().copy.clone().unwrap();
        assert!(known.iter().all(|&key| copy.open(key).is_none()) && opens(&room, id, &[DEV]));
    }
}

#[test]
fn a_guest_that_was_killed_still_has_its_copy_and_keys() {
    let mut room = game(&["AS 2S", "2H 3H"]);
    room.accept(ANN, "play 2S");
    room.run(1000);
    let before = whole_game(&room, ANN);
    [ANN, BO, CY].into_iter().for_each(|id| room.kill(id));
    [BO, CY].into_iter().for_each(|id| room.resume(id));
    room.run(36_000);
    room.offer(BO);
    room.follow(CY, BO);
    room.run(1000);
    assert_eq!(whole_game(&room, BO), before);
}

#[test]
fn a_host_whose_heir_has_died_takes_the_table_back_as_it_was() {
    let mut room = lobby(2);
    ["addbot", "start"].into_iter().for_each(|line| room.accept(ANN, line));
    room.kill(BO);
    let before = whole_game(&room, ANN);
    room.say(ANN, "handover 1");
    room.kill(ANN);
    room.resume(ANN);
    room.run(36_000);
    room.say(ANN, "takeover");
    assert_eq!(whole_game(&room, ANN), before);
}

#[test]
fn one_person_left_with_bots_is_warned_and_gets_a_new_deal_with_the_same_tally() {
    let mut room = lobby_of(Android, 2, 0);
    ["addbot", "start", "auto on"].into_iter().for_each(|line| room.accept(ANN, line));
    room.accept(BO, "auto on");
    room.within(3_600_000, |room| room.player(BO).unwrap().situation().running().is_none());
    room.accept(ANN, "rematch");
    let tally = room.view(BO)["wins"].clone();
    room.bury(ANN);
    assert!(room.stage_lines(BO)[1].contains("dealt anew"));
    room.tap(BO, "take-over");
    assert!(room.screen(BO).banner.unwrap().text.ends_with("The last game was lost, but the score stands."));
    assert_eq!([&room.view(BO)["phase"], &room.view(BO)["wins"]], [&json!("playing"), &tally]);
}

#[test]
fn with_no_key_the_game_is_kept_until_the_candidate_gives_it_up() {
    let mut room = lobby_of(Android, 3, 0);
    room.suspend(CY);
    room.accept(ANN, "start");
    let table = room.table(ANN).unwrap().roster().table;
    room.kill(ANN);
    room.wake(CY);
    room.run(36_000);
    room.offer(BO);
    room.follow(CY, BO);
    room.run(60_000);
    assert!(hosts(&room).is_empty() && room.stage_lines(BO)[0].starts_with("To keep the cards"));
    room.tap(BO, "afresh");
    room.within(1000, |room| room.is_online(CY));
    assert_eq!(room.table(BO).unwrap().roster().table, table);
}

#[test]
fn a_majority_waits_only_for_someone_who_has_seen_a_later_move() {
    let mut room = game(&HANDS);
    [ANN, ELI].into_iter().for_each(|id| room.move_to_island(id, 1));
    room.run(4000);
    room.accept(ANN, "play AS");
    let before = whole_game(&room, ANN);
    room.kill(ANN);
    room.move_to_island(ELI, 0);
    room.run(36_000);
    room.offer(BO);
    [CY, DEV].into_iter().for_each(|id| room.follow(id, BO));
    room.run(4000);
    assert!(hosts(&room).is_empty());
    room.follow(ELI, BO);
    room.run(100);
    assert_eq!(whole_game(&room, BO), before);
}

#[test]
fn a_copy_follows_a_game_of_any_length() {
    let mut room = game(&HANDS);
    for _ in 0..2 * crate::limits::STEPS_A_COPY {
        let turn = room.view(ANN)["turn"].as_u64().unwrap() as Id;
        let card = room.hand(turn).iter().next().unwrap();
        room.accept(turn, &format!("play {card}"));
        room.accept((turn + 1) % 5, "bull CLAIM");
        if room.player(ANN).unwrap().situation().running().is_none() {
            room.accept(ANN, "rematch");
        }
    }
    let (player, keys) = (room.player(BO).unwrap(), room.player(CY).unwrap().backup().keys.0.clone());
    let copy = player.backup().copy.as_ref().unwrap();
    let opened = TableState::from_copy(copy, player.situation().roster, &keys.into_iter().collect());
    assert_eq!(opened.unwrap().game(), Some(&whole_game(&room, ANN)));
}
