//! House rules at a table: the script, the screens, and a change of host.

use serde_json::json;

use super::room::{Id, Room};
use super::table::*;
use crate::FaceKind::*;
use crate::{Action, Page, SheetId};

const HANDS: [&str; 3] = ["7S 7H KD 4S", "7D 8S 2H", "9S 9H"];

#[test]
fn a_script_names_its_claim_and_an_old_one_need_not() {
    let mut room = game_after("rules neighbours", Script, &HANDS, 0);
    assert_eq!(room.view(ANN)["ranks"].as_array().unwrap().len(), 13);
    room.accept(ANN, "PLAY 7s, 7h as ７");
    assert_eq!(
        (room.view(BO)["ranks"].clone(), room.view(BO)["rank"].clone()),
        (json!(["6", "7", "8"]), json!("8"))
    );
    assert_eq!(room.command(BO, "play 8S as K"), ["bad_rank"]);
    assert_eq!([room.command(BO, "skip"), room.command(CY, "skip")], [["not_allowed"]; 2]);
    room.accept(BO, "play 8S");
    assert_eq!(room.view(CY)["claim"]["rank"], "8");
}

#[test]
fn the_ace_of_spades_is_still_a_card() {
    for (line, count) in [("play AS 7S", 2), ("play 7S as", 2), ("play as as a", 1), ("play 7S AS 7H", 3)] {
        let mut room = game(&["AS 7S 7H 2S", "2H 3H"]);
        room.accept(ANN, line);
        assert_eq!(room.view(BO)["claim"]["count"], count, "{line}");
    }
}

#[test]
fn a_skip_waits_for_the_time_to_call_and_every_card_stays_accounted_for() {
    let mut room = game_after("rules rounds", Script, &HANDS, 4000);
    assert_eq!(room.command(ANN, "skip"), ["not_allowed"]);
    room.accept(ANN, "play KD as 7");
    assert_eq!((room.command(BO, "skip"), room.can(BO, "skip")), (vec!["too_early"], false));
    room.run(4000);
    [BO, CY].into_iter().for_each(|id| room.accept(id, "skip"));
    assert!(room.view(DEV)["skipped"] == json!([1, 2]) && room.can(BO, "bull"));
    room.accept(DEV, "skip");
    let view = room.view(BO);
    assert_eq!(
        [&view["pile"], &view["aside"], &view["turn"], &view["claim"]],
        [&json!(0), &json!(1), &json!(0), &json!(null)]
    );
    assert_eq!(room.command(BO, "bull CLAIM"), ["too_late"]);
}

#[test]
fn a_play_meant_for_a_round_does_not_lead_the_next() {
    let mut room = game_after("rules rounds", Android, &HANDS, 0);
    room.accept(ANN, "play KD as 7");
    room.pick(BO, "7D");
    let play = room.aim(BO, "play");
    room.accept(BO, "bull CLAIM");
    room.act(BO, play);
    room.run(10);
    assert_eq!((room.view(ANN)["turn"].clone(), room.view(ANN)["pile"].clone()), (json!(1), json!(0)));
}

#[test]
fn the_choice_of_a_rank_looks_the_same_whatever_is_picked() {
    let choosing = |card| {
        let mut room = game_after("rules neighbours", Android, &HANDS, 0);
        room.accept(ANN, "play 7S as 7");
        room.pick(BO, card);
        let before = room.table_page(BO);
        room.tap(BO, "claim-8");
        let after = room.table_page(BO);
        assert_eq!(
            (before.play.label.as_str(), after.play.label.as_str()),
            ("Choose a rank", "Play as one 8")
        );
        [before, after].map(|table| (table.claims, table.play, table.stage))
    };
    assert_eq!(choosing("8S"), choosing("2H"));
}

#[test]
fn a_free_choice_is_made_on_a_sheet_that_play_opens_and_is_forgotten_with_the_turn() {
    let mut room = game_after("rules rounds", Android, &HANDS, 0);
    room.pick(ANN, "7S 7H");
    ["play", "claim-7", "play"].into_iter().for_each(|id| room.tap(ANN, id));
    assert_eq!(room.view(BO)["claim"]["rank"], "7");
    [BO, CY, DEV].into_iter().for_each(|id| room.tap(id, "skip"));
    assert_eq!(room.table_page(ANN).claims[0].label, "Choose a rank");
}

fn lobby_rows(room: &mut Room, id: Id) -> String {
    let Page::Lobby { lobby } = room.screen(id).page else { panic!() };
    lobby.settings.spoken
}

#[test]
fn guests_see_the_rules_and_the_hosts_device_remembers_them_but_not_for_a_script() {
    let mut room = lobby_of(Android, 3, 4000);
    for (sheet, choice) in [(SheetId::RuleChoice, "rules-rounds"), (SheetId::DealChoice, "deal-quick")] {
        room.act(ANN, Action::Open { sheet });
        room.tap(ANN, choice);
    }
    let rows = lobby_rows(&mut room, BO);
    assert!(rows.starts_with("Rounds · quick deal") && rows.contains("One rank a round"), "{rows}");
    assert_eq!(control(&room.screen(ANN), "way-quick").unwrap().chosen, Some(true));
    room.act(BO, Action::Open { sheet: SheetId::Rules });
    let rules = serde_json::to_string(&room.screen(BO).sheet).unwrap();
    assert!(
        rules.contains("leads a round") && rules.contains("seven cards") && !rules.contains("ace of spades")
    );
    for (face, remembered) in [(Android, "rounds"), (Script, "standard")] {
        room.act(ANN, Action::Leave);
        room.kill(ANN);
        room.devices[ANN].config.face = face;
        room.launch(ANN);
        room.act(ANN, Action::StartTable);
        room.run(400);
        assert_eq!(room.view(ANN)["options"]["rules"], remembered);
    }
}

#[test]
fn a_round_lasts_through_a_resume_a_handover_and_a_takeover() {
    let mut room = game_after("rules rounds", Script, &HANDS, 0);
    room.play_out(&[(ANN, "play 7S as 7"), (BO, "play 7D"), (CY, "skip")]);
    let round = |room: &mut Room| {
        ["options", "skipped", "ranks", "turn", "pile", "hand"].map(|key| room.view(DEV)[key].clone())
    };
    let before = round(&mut room);
    room.kill(ANN);
    room.resume(ANN);
    room.run(4000);
    room.accept(ANN, "handover 2");
    room.run(2000);
    room.bury(CY);
    room.offer(BO);
    [ANN, DEV].into_iter().for_each(|id| room.follow(id, BO));
    room.within(8000, |room| room.is_online(DEV));
    assert_eq!((round(&mut room), room.view(DEV)["host"].clone()), (before, json!(1)));
}
