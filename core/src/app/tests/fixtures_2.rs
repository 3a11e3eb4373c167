//! What version 2 stores beyond version 1: a table with house rules, the new settings, and the record.

use serde_json::json;

use super::room::{Id, Room};
use super::table::*;
use crate::FaceKind::Android;
use crate::rules::cards;
use crate::session::Stored;
use crate::{Action, SheetId};

const HOST_SAVE: &[u8] = include_bytes!("../../../fixtures/v2/house-host.snapshot");
const GUEST_SAVE: &[u8] = include_bytes!("../../../fixtures/v2/house-guest.snapshot");
const SETTINGS: &[u8] = include_bytes!("../../../fixtures/v2/house-settings");
const RECORD: &[u8] = include_bytes!("../../../fixtures/v2/record.snapshot");

/// The same devices as wrote the fixtures, since a seed gives the keys.
fn devices() -> Room {
    let mut room = Room::new(8);
    for name in ["Ann", "Bo", "Cy"] {
        room.add(name, Android, |config| config.hold_ms = Some(0));
    }
    room
}

fn sheet(room: &mut Room, id: Id, sheet: SheetId) -> Vec<crate::Passage> {
    room.act(id, Action::Open { sheet });
    room.screen(id).sheet.unwrap().passages
}

#[test]
fn version_2_saves_keep_the_rules_the_match_and_the_story() {
    let mut room = devices();
    for (id, save) in [(ANN, HOST_SAVE), (BO, GUEST_SAVE)] {
        room.kill(id);
        room.devices[id].saves[0] = Stored::Snapshot(save.to_vec());
        room.resume(id);
    }
    assert_eq!((room.hand(ANN), room.hand(BO)), (cards("2S 3S"), cards("2H 3H")));
    room.run(2000);
    let view = room.view(BO);
    let options = &view["options"];
    assert_eq!(json!([options["rules"], options["deal"], options["match"]]), json!(["rounds", "quick", 3]));
    assert_eq!(json!([view["points"], view["skipped"], view["ranks"]]), json!([[1, 0, 0], [1], ["7"]]));
    assert_eq!(sheet(&mut room, BO, SheetId::Story)[0].lines[0].spoken, "Ann, one 7");
}

#[test]
fn version_2_settings_and_the_first_record_open_whole() {
    let mut room = devices();
    room.kill(CY);
    room.devices[CY].settings = Stored::Snapshot(SETTINGS.to_vec());
    room.devices[CY].record = Stored::Snapshot(RECORD.to_vec());
    room.launch(CY);
    let stars = Vec::from_iter(room.alone_page(CY).crew.into_iter().filter_map(|rung| rung.stars));
    assert_eq!(stars, ["★☆☆", "☆☆☆"]);
    assert_eq!(sheet(&mut room, CY, SheetId::Record)[0].lines[1].spoken, "Wins, 1");
    let chosen = |passages: Vec<crate::Passage>| -> Vec<String> {
        let controls = passages.into_iter().flat_map(|passage| passage.controls);
        controls.filter(|control| control.chosen == Some(true)).map(|control| control.id).collect()
    };
    assert_eq!(
        chosen(sheet(&mut room, CY, SheetId::FreePlay)),
        ["level-hard", "seats-6", "rules-neighbours", "deal-quick"]
    );
    assert_eq!(chosen(sheet(&mut room, CY, SheetId::Creature)), ["creature-penguin"]);
}
