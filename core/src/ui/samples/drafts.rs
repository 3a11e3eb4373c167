//! Samples whose newest parts are written by hand, as no table fills them yet.

use super::Sample;
use crate::ui::{Control, HunchVerdict, Page, Screen};

fn button(like: &Control, id: &str, label: &str, detail: Option<&str>, chosen: Option<bool>) -> Control {
    let (id, label, detail) = (id.to_owned(), label.to_owned(), detail.map(str::to_owned));
    Control { id, spoken: label.clone(), label, detail, chosen, keys: Vec::new(), ..like.clone() }
}

fn fill(name: &str, screen: &mut Screen) {
    match (name, &mut screen.page) {
        ("hunches", Page::Playing { table }) => {
            let hunch = |(id, label)| button(&table.menu, id, label, None, None);
            table.stage.hunches = [("hunch-true", "Sounds true"), ("hunch-fishy", "Fishy")].map(hunch).into();
        }
        ("hunch-verdict", Page::Playing { table }) => {
            let text = "Your hunch was right: 4 in a row".to_owned();
            table.stage.hunch_verdict = Some(HunchVerdict { text, right: true });
        }
        ("play-queued", Page::Playing { table }) => {
            let queued = button(&table.menu, "play", "Queued", Some("tap to take back"), Some(true));
            table.play = Control { tone: table.play.tone, ..queued };
        }
        ("lobby-ways", Page::Lobby { lobby }) => {
            let ways = [("Classic", "11 min"), ("Quick", "6 min"), ("Evening", "3 games · 18 min")];
            let way =
                |(label, length)| button(&lobby.menu, label, label, Some(length), Some(label == "Classic"));
            lobby.ways = ways.map(way).into();
        }
        _ => {}
    }
}

pub(super) fn of(samples: &[Sample]) -> Vec<Sample> {
    let drafts = [
        ("hunches", "six-players"),
        ("hunch-verdict", "reveal"),
        ("play-queued", "claim"),
        ("lobby-ways", "lobby"),
    ];
    let draft = |(name, base): (&str, &str)| {
        let mut screen = samples.iter().find(|sample| sample.name == base)?.screen.clone();
        fill(name, &mut screen);
        Some(Sample { name: name.to_owned(), screen })
    };
    drafts.into_iter().filter_map(draft).collect()
}
