//! Every sample screen: readable, reachable and steady.

use std::collections::BTreeSet;

use deckhand_core::{Action, FaceKind, Page, Sample, Screen, StageKind, TablePage, sample_screens};
use qrcode::{EcLevel, QrCode};
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::style::Color;
use serde_json::Value;

use super::{Reaction, Rig, Theme};
use crate::face::targets::Reach;
use crate::face::text::printable;

const LANGUAGES: [&str; 5] = ["en", "es", "fr", "de", "ar-XB"];
const USUAL: (u16, u16) = (80, 24);

fn samples(language: &str) -> Vec<Sample> {
    let samples = sample_screens(FaceKind::Terminal, language);
    assert!(!samples.is_empty());
    samples
}

fn sample(name: &str) -> Screen {
    samples("en").into_iter().find(|sample| sample.name == name).unwrap().screen
}

fn tables() -> impl Iterator<Item = (Screen, TablePage)> {
    samples("en").into_iter().filter_map(|Sample { screen, .. }| match &screen.page {
        Page::Playing { table } if screen.sheet.is_none() && screen.prompt.is_none() => {
            Some((screen.clone(), table.clone()))
        }
        _ => None,
    })
}

/// What is on top, as JSON, without the parts that a terminal has no use for.
fn top_layer(screen: &Screen) -> Value {
    let json = serde_json::to_value(screen).unwrap();
    let mut layer = ["prompt", "sheet", "page"]
        .map(|layer| json[layer].clone())
        .into_iter()
        .find(|layer| !layer.is_null())
        .unwrap();
    // The keyboard is the keypad, the terminal pastes, and Backspace takes the picked cards in turn.
    for part in ["/join/keys", "/join/paste", "/table/tray/cards"] {
        layer.pointer_mut(part).map(Value::take);
    }
    layer
}

fn visit(value: &Value, visitor: &mut impl FnMut(&str, &Value) -> bool) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| visit(item, visitor)),
        Value::Object(fields) => fields
            .iter()
            .filter(|(name, field)| visitor(name, field))
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|(_, field)| visit(field, visitor)),
        _ => {}
    }
}

/// Every word that the top layer says, except the seats' names, which are shortened where they must be.
fn words(screen: &Screen) -> BTreeSet<String> {
    let unprinted = [
        "action",
        "digits",
        "digits_spoken",
        "id",
        "kind",
        "link",
        "placeholder",
        "spoken",
        "tone",
        "type",
        "keys",
        "peek_keys",
        "size",
        "mood",
        "short_name",
        "art",
        "court",
        // In block letters.
        "bubble",
        "due_rank",
    ];
    let mut layer = top_layer(screen);
    if let Some(table) = layer.get_mut("table") {
        let seats = table["seats"].as_array_mut().unwrap();
        let is_crowded = seats.len() > 5;
        for seat in seats {
            let cut: &[&str] = if is_crowded { &["name", "tag", "avatar"] } else { &["name"] };
            for &part in cut.iter() {
                seat[part].take();
            }
        }
        // A tray's own words take the place of the hand's.
        if !table["tray"]["empty"].is_null() {
            for part in ["title", "next_ranks"] {
                table["hand"][part].take();
            }
        }
        if table["stage"]["kind"] != "your_turn" {
            table["tray"]["hint"].take();
        }
        if table["watching"] == true {
            for part in ["bull", "play"] {
                table[part].take();
            }
        }
        if table["hand"]["hidden"] == true {
            table["hand"]["stacks"].take();
        }
    }
    // A podium takes the place of the winning play.
    if let Some(result) =
        layer.get_mut("result").filter(|result| result["podium"] != Value::Array(Vec::new()))
    {
        for part in ["cards", "detail"] {
            result[part].take();
        }
    }
    let mut words = BTreeSet::new();
    visit(&layer, &mut |name, field| {
        let printed = !unprinted.contains(&name);
        let texts = field
            .as_array()
            .map_or(std::slice::from_ref(field), Vec::as_slice)
            .iter()
            .filter_map(Value::as_str);
        for text in texts.filter(|_| printed) {
            words.extend(printable(text).to_uppercase().split_whitespace().map(str::to_owned));
        }
        printed
    });
    words
}

#[test]
fn every_word_can_be_read_at_80_by_24_in_every_language() {
    let mut faults = Vec::new();
    for (language, theme) in
        LANGUAGES.map(|language| (language, Theme::TrueColour)).into_iter().chain([("en", Theme::Plain)])
    {
        for Sample { name, mut screen, .. } in samples(language) {
            let banner = screen
                .banner
                .clone()
                .map(|banner| (banner.text, Rig::new(screen.clone(), theme, USUAL).text()));
            screen.banner = None;
            let mut missing = words(&screen);
            let mut rig = Rig::new(screen, theme, USUAL);
            let first = rig.text();
            for _ in 0..=rig.ui.drawn.window.total / rig.ui.drawn.window.height.saturating_sub(1).max(1) {
                let text = rig.text().to_uppercase();
                missing.retain(|word| !text.contains(word));
                if missing.is_empty() {
                    break;
                }
                rig.press(KeyCode::PageDown);
            }
            if let Some((said, text)) = banner {
                missing.extend(
                    printable(&said)
                        .split_whitespace()
                        .filter(|word| !text.contains(word))
                        .map(str::to_owned),
                );
            }
            if !missing.is_empty() {
                faults.push(format!("{name} in {language} lacks {missing:?}\n{first}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_action_on_top_can_be_reached_by_keys_and_none_beneath() {
    for Sample { name, screen, .. } in samples("en") {
        let mut offered = BTreeSet::new();
        visit(&top_layer(&screen), &mut |name, field| {
            offered.extend((name == "action" && !field.is_null()).then(|| field.to_string()));
            true
        });
        let bull = screen.bull.as_ref().and_then(|bull| bull.action.as_ref());
        offered.extend(bull.map(|bull| serde_json::to_value(bull).unwrap().to_string()));
        let mut reached = BTreeSet::new();
        let mut note = |request| {
            if let Some(Reaction::Send(action)) = request {
                reached.insert(serde_json::to_value(action).unwrap().to_string());
            }
        };
        let mut rig = Rig::new(screen.clone(), Theme::Plain, USUAL);
        let targets = rig.ui.drawn.targets.clone();
        for key in targets.iter().flat_map(|target| target.keys.iter().copied()) {
            note(rig.ui.handle(&Event::Key(key.into()), rig.now));
            rig.ui.layer().focus = None;
        }
        for _ in targets.iter().filter(|target| target.reach == Reach::Focus) {
            rig.press(KeyCode::Tab);
            let place = rig.ui.focus.clone();
            note(rig.ui.handle(&Event::Key(KeyCode::Enter.into()), rig.now));
            rig.ui.layer().focus = place;
        }
        assert_eq!(offered.difference(&reached).collect::<Vec<_>>(), [""; 0], "{name}");
        if screen.sheet.is_some() || screen.prompt.is_some() {
            assert_eq!(reached, offered, "{name}");
        }
    }
}

#[test]
fn no_window_is_too_small_or_too_large_to_draw_in() {
    for Sample { screen, .. } in samples("ar-XB") {
        for size in [(0, 0), (1, 1), (79, 24), (80, 21), (80, 22), (107, 30), (134, 46)] {
            let mut rig = Rig::new(screen.clone(), Theme::Indexed, size);
            let too_small = size.0 < 80 || size.1 < 22;
            assert_eq!(rig.ui.drawn.targets.is_empty(), too_small);
            assert!(!too_small || rig.press(KeyCode::Enter).is_none());
        }
    }
}

#[test]
fn the_longest_link_scans_at_80_by_24_with_and_without_colour() {
    let mut screen = sample("invite");
    let invitation = screen.sheet.as_mut().unwrap().invitation.as_mut().unwrap();
    let link = format!("{:x<106}", invitation.link.as_ref().unwrap());
    let mut bits = qrcode::bits::Bits::new(qrcode::Version::Normal(5));
    bits.push_byte_data(link.as_bytes()).and_then(|()| bits.push_terminator(EcLevel::L)).unwrap();
    let code = QrCode::with_bits(bits, EcLevel::L).unwrap();
    let grid = invitation.qr.as_mut().unwrap();
    grid.width = code.width() as u32;
    grid.modules = code.into_colors().into_iter().map(|module| module == qrcode::Color::Dark).collect();

    for theme in [Theme::TrueColour, Theme::Indexed, Theme::Plain] {
        let rig = Rig::new(screen.clone(), theme, USUAL);
        // All that is not the code's own white counts as dark, so it has to bring its quiet zone.
        let is_light = |x: usize, y: usize| {
            let cell = &rig.buffer[(x as u16, y as u16 / 2)];
            let inked = ["█", ["▀", "▄"][y % 2]].contains(&cell.symbol());
            (if inked { cell.fg } else { cell.bg }) == Color::Indexed(231)
        };
        let mut photo =
            rqrr::PreparedImage::prepare_from_bitmap(46 * 4, 48 * 4, |x, y| !is_light(x / 4, y / 4));
        assert_eq!(photo.detect_grids()[0].decode().unwrap().1, link);
        for margin in [0, 1, 2, 3, 41, 42, 43, 44] {
            assert!((0..45).all(|along| is_light(along, margin) && is_light(margin, along)));
        }
    }
}

#[test]
fn ten_long_names_stay_apart_and_cost_no_other_word() {
    for Sample { mut screen, name, .. } in
        samples("de").into_iter().filter(|sample| sample.name.starts_with("ten-players"))
    {
        let Page::Playing { table } = &mut screen.page else { panic!("{name} is no table") };
        for (seat, number) in table.seats.iter_mut().zip(1..) {
            seat.name = format!("{} {number}", ["Maximiliane-Jo", "山田太郎と花子さん"][number % 2]);
        }
        let text = Rig::new(screen.clone(), Theme::TrueColour, USUAL).text();
        let names: Vec<_> = text.lines().skip(2).step_by(2).take(2).flat_map(str::split_whitespace).collect();
        assert!((1..=10).all(|number| names.contains(&number.to_string().as_str())), "{text}");
        assert!(words(&screen).iter().all(|word| text.to_uppercase().contains(word)), "{text}");
    }
}

#[test]
fn bull_play_and_pass_each_have_one_key() {
    let keys = (' '..='~').map(KeyCode::Char).chain([
        KeyCode::Enter,
        KeyCode::Up,
        KeyCode::Down,
        KeyCode::Backspace,
    ]);
    let mut found = BTreeSet::new();
    for (screen, _) in tables() {
        let mut rig = Rig::new(screen, Theme::Plain, USUAL);
        for key in keys.clone() {
            let request = rig.ui.handle(&Event::Key(key.into()), rig.now);
            let meaning = match request {
                Some(Reaction::Send(Action::Bull { .. })) => "bull",
                Some(Reaction::Send(Action::Play { .. })) => "play",
                Some(Reaction::Send(Action::Pass { .. })) => "pass",
                _ => continue,
            };
            found.insert(format!("{meaning} {}", key.as_char().map_or("Enter".into(), String::from)));
        }
    }
    assert_eq!(Vec::from_iter(found), ["bull B", "bull b", "pass X", "pass x", "play Enter"]);
}

#[test]
fn enter_does_not_answer_a_question_that_comes_up_at_the_table() {
    let asked = samples("en")
        .into_iter()
        .filter_map(|sample| sample.screen.prompt)
        .find(|prompt| prompt.controls.len() > 1);
    let (mut screen, _) = tables().find(|(_, table)| table.play.action.is_some()).unwrap();
    screen.prompt = Some(asked.unwrap());
    assert_eq!(Rig::new(screen, Theme::Plain, USUAL).press(KeyCode::Enter), None);
}

#[test]
fn picked_cards_show_only_while_peeking() {
    let (screen, table) = tables()
        .find(|(_, table)| table.stage.kind == StageKind::YourTurn && !table.tray.cards.is_empty())
        .unwrap();
    let suit = &table.tray.cards[0].face.suit;
    let mut rig = Rig::new(screen, Theme::Plain, USUAL);
    let suits_on_stage = |rig: &Rig| rig.text().lines().take(14).any(|row| row.contains(suit));
    assert!(!suits_on_stage(&rig));
    rig.press(KeyCode::Char('p'));
    assert!(suits_on_stage(&rig));
    rig.now = rig.ui.peek_until.unwrap();
    rig.draw();
    assert!(!suits_on_stage(&rig));
}

#[test]
fn an_emptied_stack_does_not_show_its_rank() {
    let hand_shows_a_four = |name: &str| {
        Rig::new(sample(name), Theme::Plain, USUAL)
            .text()
            .lines()
            .skip(15)
            .take(5)
            .any(|row| row.contains('4'))
    };
    assert!(hand_shows_a_four("your-turn"));
    assert!(!hand_shows_a_four("stack-emptied"));
}

#[test]
fn bull_stays_in_sight_and_keeps_its_key_under_every_sheet_and_prompt() {
    let mut covered = 0;
    for Sample { name, screen } in samples("en") {
        let Some(call) = screen.bull.as_ref().and_then(|bull| bull.action.clone()) else { continue };
        let mut rig = Rig::new(screen, Theme::Plain, USUAL);
        assert!(rig.text().lines().last().unwrap().contains("[B] Bull!"), "{name}\n{}", rig.text());
        assert_eq!(rig.press(KeyCode::Char('B')), Some(Reaction::Send(call)), "{name}");
        covered += 1;
    }
    assert!(covered >= 3);
}

#[test]
fn the_claim_sheet_takes_the_keys_of_the_ranks() {
    let is_claim = |screen: &Screen| screen.sheet.as_ref().is_some_and(|sheet| sheet.id == "claim");
    let screen = samples("en").into_iter().map(|sample| sample.screen).find(is_claim).unwrap();
    let mut rig = Rig::new(screen, Theme::Plain, USUAL);
    for (key, rank) in "A234567890JQK".chars().zip(0..).chain([('t', 9)]) {
        assert_eq!(rig.press(KeyCode::Char(key)), Some(Reaction::Send(Action::Claim { rank })), "{key}");
    }
}

#[test]
fn without_colour_the_faces_the_claim_and_the_own_turn_can_still_be_told() {
    let text = |name: &str| Rig::new(sample(name), Theme::Plain, USUAL).text();
    let has_rail = |text: &str| text.lines().any(|row| row.starts_with('█') && row.ends_with('█'));
    let (claim, call, reveal) = (text("claim"), text("call"), text("reveal"));
    assert!(has_rail(&text("your-turn")) && !has_rail(&claim));
    assert!(claim.contains("¬_¬") && claim.matches("╭╌╌╌╌").count() == 3, "{claim}");
    assert!(call.contains(">O<") && !call.contains("O_O") && !call.contains("^o^"), "{call}");
    assert!(reveal.contains("O_O;") && reveal.contains("^o^"), "{reveal}");
    assert!(text("hints").lines().take(14).any(|row| row.contains(['♠', '♥'])));
}

#[test]
fn hunches_have_their_keys_and_enter_takes_back_a_queued_play() {
    let pressed = |name: &str, key| match Rig::new(sample(name), Theme::Plain, USUAL).press(key) {
        Some(Reaction::Send(action)) => action,
        other => panic!("{key} in {name} gives {other:?}"),
    };
    assert!(matches!(pressed("claim", KeyCode::Char(' ')), Action::Hunch { fishy: false, .. }));
    assert!(matches!(pressed("claim", KeyCode::Char('I')), Action::Hunch { fishy: true, .. }));
    assert!(matches!(pressed("play-queued", KeyCode::Enter), Action::Unqueue { .. }));
}
