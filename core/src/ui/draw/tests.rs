//! The decisions that faces only draw.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::FaceKind::{self, Android, Browser, Terminal};
use crate::ui::*;
use crate::{Mood, Sound};

fn screen(face: FaceKind, name: &str) -> Screen {
    sample_screens(face, "en").into_iter().find(|sample| sample.name == name).unwrap().screen
}

fn table(name: &str) -> TablePage {
    let Page::Playing { table } = screen(Android, name).page else { panic!("{name} is no table") };
    table
}

/// Each key within `value`, with the id of what it presses.
fn keys_in(value: &Value) -> Vec<(&str, &str)> {
    match (value, value["id"].as_str(), value["keys"].as_array()) {
        (_, Some(id), Some(keys)) => keys.iter().map(|key| (key.as_str().unwrap(), id)).collect(),
        (Value::Array(items), ..) => items.iter().flat_map(keys_in).collect(),
        (Value::Object(fields), ..) => fields.values().flat_map(keys_in).collect(),
        _ => Vec::new(),
    }
}

fn pressed(face: FaceKind, name: &str, key: &str) -> Option<String> {
    let page = serde_json::to_value(screen(face, name).page).unwrap();
    keys_in(&page).into_iter().find(|&(own, _)| own == key).map(|(_, id)| id.to_owned())
}

#[test]
fn the_tray_is_large_on_your_turn_and_small_once_a_card_is_picked_before_it() {
    let tray = |name| (table(name).tray.size, table(name).tray.empty_slots);
    assert_eq!(tray("your-turn"), (Some(TraySize::Large), 2));
    assert_eq!(tray("ten-players-hand-of-94"), (Some(TraySize::Large), 0));
    assert_eq!(tray("claim"), (Some(TraySize::Small), 0));
    assert_eq!(tray("waiting"), (None, 0));
}

#[test]
fn an_emptied_stack_keeps_its_place_and_shows_no_card() {
    let stacks = table("stack-emptied").hand.stacks;
    let ranks: Vec<_> =
        stacks.iter().map(|stack| stack.top.as_ref().map_or("", |face| face.rank.as_str())).collect();
    assert_eq!(ranks, ["A", "3", "", "7", "9", "J", "Q", "K"]);
}

#[test]
fn no_key_means_two_things_in_one_layer() {
    for Sample { name, screen } in [Terminal, Browser].into_iter().flat_map(|face| sample_screens(face, "en"))
    {
        let json = serde_json::to_value(screen).unwrap();
        let peek = json["page"]["table"]["peek_keys"].as_array().into_iter().flatten();
        for layer in ["page", "sheet", "prompt"] {
            let mut keys: Vec<&str> = keys_in(&json[layer]).into_iter().map(|(key, _)| key).collect();
            keys.extend(peek.clone().filter_map(Value::as_str));
            assert_eq!(BTreeSet::from_iter(&keys).len(), keys.len(), "{name}: {keys:?}");
        }
    }
}

#[test]
fn the_table_has_the_same_keys_in_a_terminal_and_a_browser() {
    for (name, key, id) in [
        ("your-turn", "enter", Some("play")),
        ("your-turn", "backspace", Some(table("your-turn").tray.cards[1].id.as_str())),
        ("claim", "b", Some("bull")),
        ("claim", "f", Some("hide-hand")),
        ("last-call", "x", Some("pass")),
        ("hand-of-98", "q", Some("stack-Q")),
        ("hand-of-98", "0", Some("stack-10")),
        ("hand-of-98", "t", Some("stack-10")),
        ("hand-of-98", "1", None),
    ] {
        for face in [Terminal, Browser] {
            assert_eq!(pressed(face, name, key).as_deref(), id, "{key} in {name} of {face:?}");
        }
    }
}

#[test]
fn a_browser_has_no_key_that_it_does_not_list() {
    assert_eq!(pressed(Terminal, "lobby-guest", "s").as_deref(), Some("sit-out"));
    for Sample { name, screen } in sample_screens(Browser, "en") {
        let is_playing = matches!(screen.page, Page::Playing { .. });
        let listed = if is_playing {
            "a 2 3 4 5 6 7 8 9 0 t j q k backspace e c enter s b x i f w h ? m"
        } else {
            "? m"
        };
        let page = serde_json::to_value(screen.page).unwrap();
        for (key, id) in keys_in(&page) {
            assert!(listed.split(' ').any(|listed| listed == key), "{key} for {id} in {name}");
        }
    }
}

#[test]
fn the_join_page_says_which_box_is_next_and_what_each_key_is() {
    let [Page::Join { join }, Page::Join { join: busy }] =
        ["join", "join-busy"].map(|name| screen(Android, name).page)
    else {
        panic!("these are no join pages")
    };
    assert_eq!((join.next_digit, busy.next_digit, join.digits_before_gap), (Some(4), None, 3));
    let last_row: Vec<_> =
        join.keys[9..].iter().map(|key| (key.keypad_role.unwrap(), &*key.keys[0])).collect();
    assert_eq!(
        last_row,
        [(KeypadRole::Erase, "backspace"), (KeypadRole::Digit, "0"), (KeypadRole::Submit, "enter")]
    );
}

#[test]
fn a_line_of_the_stage_leads_only_when_another_follows() {
    let (two, one) = (table("last-call").stage, table("claim").stage);
    assert!(two.lead.unwrap().starts_with("If ") && two.notes[0].starts_with("Waiting for "));
    assert_eq!((one.lead, one.notes.len()), (None, 1));
}

#[test]
fn a_state_is_tagged_even_where_room_is_short() {
    let seats = [table("last-call").seats, table("player-away").seats].concat();
    let tags = seats.into_iter().filter_map(|seat| seat.tag).filter(|tag| tag != "thinking…");
    assert_eq!(Vec::from_iter(tags), ["✓ passed", "away"]);
    assert_eq!((table("watching").watching, table("claim").watching), (true, false));
}

#[test]
fn a_browser_that_was_turned_away_is_told_why_and_asked_for_no_name() {
    for (name, asks_name) in [("home", true), ("table-closed", false)] {
        let Page::Home { home } = screen(Browser, name).page else { panic!("{name} is no home page") };
        assert_eq!(home.asks_name, asks_name);
        assert_eq!(home.table_status.unwrap().contains("closed"), !asks_name);
    }
}

#[test]
fn a_sheet_says_what_room_it_needs() {
    let sheet = |name| screen(Android, name).sheet.unwrap();
    let shape = |name| (sheet(name).brief, sheet(name).prose, sheet(name).takes_tips);
    assert_eq!(shape("time-to-call"), (true, false, false));
    assert_eq!(shape("privacy"), (false, true, false));
    assert_eq!(shape("menu"), (false, false, true));
    assert_eq!(["invite", "host-menu"].map(|name| sheet(name).invitation.unwrap().full_size), [true, false]);
}

#[test]
fn the_focus_starts_on_what_is_chosen_and_never_on_an_answer() {
    let choices = screen(Terminal, "time-to-call");
    let mut controls = choices.sheet.unwrap().passages.into_iter().flat_map(|passage| passage.controls);
    assert_eq!(choices.first_focus, Some(controls.find(|control| control.chosen == Some(true)).unwrap().id));
    assert_eq!(screen(Terminal, "table-closed").first_focus.as_deref(), Some("dismiss"));
    assert_eq!(screen(Terminal, "browser-asks").first_focus, None);
}

#[test]
fn long_names_are_cut_so_that_they_still_differ() {
    let short = |names: &[&str]| {
        let cut = |name: &&str| {
            super::avatars::short_name(name, 8, names.iter().copied().filter(|other| other != name))
        };
        Vec::from_iter(names.iter().map(cut)).join(" ")
    };
    assert_eq!(
        short(&["Alexandra", "Alexander", "Wolfgang Amadeus", "Marianne"]),
        "Ale…dra Ale…der Wolfgan… Marianne"
    );
    assert_eq!(short(&["Maximilian", "Maximilian 2", "Maximilian 3"]), "Max…ian Max…n 2 Max…n 3");
    assert_eq!(short(&["李小龍李小龍", "李小龍李小虎", "👨‍👩‍👧‍👦"]), "李…李龍 李…李虎 👨‍👩‍👧‍👦");
}

#[test]
fn each_big_moment_feels_and_sounds_different() {
    let moods = [Mood::Caught, Mood::Vindicated, Mood::Won, Mood::Lost, Mood::LastCall];
    let sounds = [Sound::Caught, Sound::Vindicated, Sound::Win, Sound::Lose, Sound::LastCall];
    let (rhythms, waves) = (moods.map(crate::ui::rhythms::of), sounds.map(Sound::wave));
    assert!((1..5).all(|at| !rhythms[..at].contains(&rhythms[at]) && !waves[..at].contains(&waves[at])));
}
