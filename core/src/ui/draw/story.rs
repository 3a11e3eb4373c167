//! The story so far: the claims on the pile, and this game's calls.

use super::TablePainter;
use crate::rules::Call;
use crate::ui::{Action, Control, Line, Passage, SheetId};

impl TablePainter<'_> {
    pub(super) fn call_sentence(self, call: Call) -> String {
        self.narrator
            .about_call(if call.was_lie { "story-caught" } else { "story-wrong" }, call.caller, call.claim)
            .text()
    }

    pub(super) fn story_button(self) -> Control {
        let label =
            match (self.player.reveal(self.painter.now), self.player.shown_calls(self.painter.now).first()) {
                (Some((reveal, _)), _) => self.narrator.call(reveal),
                (None, Some(&(_, call))) => self
                    .words
                    .say("story-latest")
                    .with("call", self.call_sentence(call))
                    .with("count", call.taken)
                    .text(),
                (None, None) => self.words.text("story-no-calls"),
            };
        let spoken = format!("{label}. {}", self.words.text("story-title"));
        Control::new("story", label, Action::Open { sheet: SheetId::Story })
            .spoken(spoken)
            .key("h")
            .enabled(!self.situation.is_screen())
    }

    fn call_lines(self) -> impl Iterator<Item = Line> {
        self.player.shown_calls(self.painter.now).into_iter().map(move |(number, call)| {
            let pickup = self.narrator.about("took", call.taker()).with("count", call.taken).text();
            Line::new(format!("call-{number}"), self.call_sentence(call), String::new())
                .note(pickup)
                .avatar(self.avatar_at(call.caller))
        })
    }

    /// It gives way to the result.
    pub(super) fn story(self) -> Option<Vec<Passage>> {
        let is_over = self.player.shown_winner(self.painter.now).is_some();
        let (words, open) = (self.words, self.situation.open().filter(|_| !is_over)?);
        let claims = self.player.shown_claims(self.painter.now).into_iter().rev().enumerate().rev().map(
            |(place, claim)| {
                let name = self.narrator.about("seat-name", claim.seat).text();
                let claimed = words.say("ranked-cards").claim(claim).text();
                Line::new(format!("claim-{place}"), name, claimed).avatar(self.avatar_at(claim.seat))
            },
        );
        let passage = |heading, lines: Vec<Line>, otherwise| {
            let paragraphs = lines.is_empty().then(|| words.text(otherwise)).into_iter().collect();
            Passage { lines, ..Passage::new(Some(heading), paragraphs, Vec::new()) }
        };
        let pile = words.say("story-pile").with("count", self.player.shown_pile(self.painter.now)).text();
        let aside = (open.aside > 0).then(|| words.say("story-aside").with("count", open.aside).text());
        Some(vec![
            passage(pile, claims.collect(), "story-no-claims"),
            passage(words.text("story-calls"), self.call_lines().collect(), "story-no-calls"),
            Passage::new(None, aside.into_iter().collect(), Vec::new()),
        ])
    }
}
