//! What each seat's screen says through one seeded game, kept as text in `core/golden/`.
//!
//! After a change that is meant, `UPDATE_GOLDEN=1 cargo test golden` writes it anew: read the difference.

use std::collections::BTreeMap;
use std::fmt::Write;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Map, Value, json};

use super::room::Room;
use super::table::*;
use crate::app::Input;
use crate::session::BrowserKey;
use crate::{Action, FaceKind, Frame, Page};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/golden/game.txt");
const NAMES: [&str; 3] = ["Ann", "Bo", "Web"];
const BROWSER: BrowserKey = BrowserKey([1; 32]);
/// Every other field of a frame is shown, so a new one cannot be missed. These are names for machines, the faces' own
/// files of words, and geometry.
const LEFT_OUT: [&str; 12] =
    ["id", "words", "modules", "width", "red", "colour", "x", "y", "turn", "drift", "delay_ms", "fall_ms"];
/// Each of their fields gets a line of its own.
const OPENED: [&str; 4] = ["stage", "hand", "tray", "wants"];

fn shown(fields: &Map<String, Value>) -> impl Iterator<Item = (&str, &Value)> {
    fields.iter().map(|(key, value)| (key.as_str(), value)).filter(|(key, _)| !LEFT_OUT.contains(key))
}

/// All that `value` shows, on one line. `*` is an action, brackets hold keys, and what is only spoken is in quotes.
fn said(value: &Value) -> String {
    match value {
        Value::Null | Value::Bool(false) => String::new(),
        Value::Bool(true) => "yes".to_owned(),
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        Value::Array(items) => {
            let (blank, texts): (Vec<_>, Vec<_>) = items.iter().map(said).partition(String::is_empty);
            let blank = (!blank.is_empty()).then(|| format!("{} without words", blank.len()));
            Vec::from_iter(blank.into_iter().chain(texts)).join(" | ")
        }
        Value::Object(fields) => {
            let parts = shown(fields).map(|(key, field)| match (key, field) {
                _ if said(field).is_empty() => String::new(),
                ("spoken", _) if *field == value["label"] => String::new(),
                ("spoken", _) => format!("“{}”", said(field)),
                ("action", _) => "*".to_owned(),
                ("keys", _) => format!("[{}]", said(field)),
                ("spans", Value::Array(spans)) => spans.iter().map(emphasised).collect(),
                ("tone", _) if field == "plain" => String::new(),
                ("tone", _) => format!("({})", said(field)),
                (_, Value::Bool(_)) => format!("({key})"),
                (_, Value::Number(number)) => format!("{key}={number}"),
                _ => said(field),
            });
            Vec::from_iter(parts.filter(|part| !part.is_empty())).join(" ")
        }
    }
}

fn emphasised(span: &Value) -> String {
    if span["strong"] == true { format!("_{}_", said(&span["text"])) } else { said(&span["text"]) }
}

/// By the name of its line, each part of a frame that lasts until the next.
fn parts_of(frame: &Frame) -> BTreeMap<String, String> {
    let Frame { screen, cues: _, wants, choices } = frame;
    let mut screen = serde_json::to_value(screen).unwrap();
    let page = screen["page"].take();
    let contents = page.as_object().unwrap().values().find(|value| value.is_object()).unwrap();
    let others = json!({ "page": page["type"], "wants": wants, "choices": choices });
    let mut parts = BTreeMap::new();
    for (key, value) in
        [&screen, contents, &others].into_iter().flat_map(|part| shown(part.as_object().unwrap()))
    {
        match value.as_object().filter(|_| OPENED.contains(&key)) {
            Some(fields) => {
                parts.extend(shown(fields).map(|(field, value)| (format!("{key}.{field}"), said(value))))
            }
            None => parts.extend([(key.to_owned(), said(value))]),
        }
    }
    parts
}

struct Game {
    room: Room,
    frames: [Option<Frame>; 3],
    text: String,
}

impl Game {
    /// Takes the frames that are due, as faces do, and writes down what is new in each.
    fn look(&mut self) {
        for (seat, name) in NAMES.into_iter().enumerate() {
            let now = self.room.now;
            let frame = match seat {
                CY => self.room.app(ANN).take_browser_frame(now, BROWSER),
                _ => self.room.app(seat).take_frame(now),
            };
            self.room.read_deadline(if seat == CY { ANN } else { seat });
            let Some(frame) = frame else { continue };
            let before = self.frames[seat].as_ref().map(parts_of).unwrap_or_default();
            let mut news = parts_of(&frame);
            news.retain(|part, text| before.get(part).map_or("", String::as_str) != text);
            let cues = said(&serde_json::to_value(&frame.cues).unwrap());
            news.extend((!cues.is_empty()).then(|| ("cues".to_owned(), cues)));
            if !news.is_empty() {
                writeln!(self.text, "{:.1} s, {name}", now.as_secs_f64()).unwrap();
            }
            for (part, text) in news {
                writeln!(self.text, "{}", format!("  {part}: {text}").trim_end()).unwrap();
            }
            self.frames[seat] = Some(frame);
        }
    }

    fn act(&mut self, seat: usize, action: Action) {
        match seat {
            CY => self.room.input(ANN, Input::BrowserAction { browser: BROWSER, action }),
            _ => self.room.act(seat, action),
        }
    }

    /// The truth where it can be told, and now and then a call.
    fn choice(&self, seat: usize, whim: bool) -> Option<Action> {
        let Page::Playing { table } = &self.frames[seat].as_ref()?.screen.page else { return None };
        let open = self.room.player(ANN)?.situation().running()?;
        if whim && table.bull.action.is_some() {
            return table.bull.action.clone();
        }
        let mut stacks = table.hand.stacks.iter().filter(|stack| stack.action.is_some());
        let due =
            stacks.clone().find(|stack| stack.top.as_ref().is_some_and(|top| top.rank == open.rank.symbol()));
        let pick = due.or(stacks.next_back().filter(|_| table.tray.cards.is_empty()));
        match (&table.pass, table.stage.kind) {
            (Some(pass), _) => pass.action.clone(),
            (None, crate::StageKind::YourTurn) => {
                pick.map_or(&table.play.action, |stack| &stack.action).clone()
            }
            (None, _) => None,
        }
    }
}

#[test]
fn golden_text_of_every_screen_in_one_game() {
    let mut room = lobby_of(FaceKind::Android, 1, 4000);
    room.arrive("Bo", FaceKind::Ios);
    room.ask_in(1, true);
    let mut game = Game { room, frames: Default::default(), text: String::new() };
    for line in ["yes", "addbot easy", "start"] {
        game.look();
        game.room.accept(ANN, line);
    }
    game.room.stack(&["AS AH 5C 9D 3C", "2S 6D 6H KC", "3H 7C 8S JD"]);
    let mut whims = ChaCha8Rng::seed_from_u64(3);
    while !matches!(&game.frames[CY], Some(frame) if matches!(frame.screen.page, Page::Outcome { .. })) {
        assert!(game.room.now.as_secs() < 600, "the game does not end");
        for seat in [ANN, BO, CY] {
            if let Some(action) = game.choice(seat, whims.random_ratio(1, 150)) {
                game.act(seat, action);
            }
        }
        game.room.run(500);
        game.look();
    }
    game.act(ANN, Action::Leave);
    game.room.run(500);
    game.look();

    assert!(["calls bull", "Last call", "wins"].iter().all(|moment| game.text.contains(moment)));
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        std::fs::write(PATH, &game.text).unwrap();
    }
    let golden = std::fs::read_to_string(PATH).unwrap();
    for (number, (now, then)) in (1..).zip(game.text.lines().zip(golden.lines())) {
        assert_eq!(now, then, "line {number} of {PATH}");
    }
    assert_eq!(game.text.lines().count(), golden.lines().count());
}
