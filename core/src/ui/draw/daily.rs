//! The deal of a day: its card on the page for playing alone, and its lines at the result.

use super::avatars::avatar;
use super::{Painter, TablePainter};
use crate::art::CreatureFace;
use crate::daily::Outcome;
use crate::ui::{Action, Control, Line};
use crate::wire::{Creature, Day};

fn dotted(parts: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

impl Painter<'_> {
    fn outcome(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Won { turns } => self.words.say("out-in-turns").with("turns", turns).text(),
            Outcome::Lost { cards_left } => self.words.say("daily-lost").with("count", cards_left).text(),
        }
    }

    fn par(self, id: &'static str) -> Option<String> {
        Some(self.words.say(id).with("turns", self.device.par?).text())
    }

    fn days_running(self) -> Option<String> {
        let days = self.device.record.daily.days_running(self.device.today?);
        (days > 0).then(|| self.words.say("days-running").with("count", days).text())
    }

    fn first_outcome(self, day: Day) -> Option<Outcome> {
        self.device.record.daily.first_try(day)?.outcome
    }

    fn first_try_words(self, day: Day) -> String {
        match self.first_outcome(day) {
            Some(outcome) => self.words.say("daily-first").with("outcome", self.outcome(outcome)).text(),
            None => self.words.text("daily-unfinished"),
        }
    }

    /// The first try, in words that give no card away.
    pub(super) fn line_to_share(self, day: Day) -> Option<String> {
        let outcome = self.outcome(self.first_outcome(day)?);
        let is_latest = self.device.record.daily.latest_streak().is_some_and(|streak| streak.last == day);
        let streak = self.days_running().filter(|_| is_latest);
        Some(dotted([Some(format!("Deckhand {day}")), Some(outcome), self.par("par"), streak]))
    }

    pub(super) fn share_button(self, day: Day) -> Option<Control> {
        let label = if self.words.kind.is_phone() { "share-result" } else { "copy-result" };
        Some(self.button("share", label, Action::Share { text: self.line_to_share(day)? }).key("s"))
    }

    /// For the home page, until it has been dealt.
    pub(super) fn daily_news(self) -> Option<String> {
        let is_new = self.device.record.daily.first_try(self.device.today?.day).is_none();
        is_new.then(|| self.words.text("daily-new"))
    }

    pub(super) fn daily_card(self) -> Option<Control> {
        let (words, record, day) = (self.words, &self.device.record, self.device.today?.day);
        let is_waiting = record.waiting_try(day, self.device.saved_tables.iter().cloned()).is_some();
        let (note, face) = match record.daily.first_try(day).map(|first| first.outcome) {
            None => (words.text("daily-about"), CreatureFace::Shifty),
            Some(_) if is_waiting => (words.text("daily-waiting"), CreatureFace::Shifty),
            Some(Some(Outcome::Won { .. })) => (self.first_try_words(day), CreatureFace::Smug),
            Some(_) => (self.first_try_words(day), CreatureFace::Caught),
        };
        let card = self.button("daily", "daily", Action::PlayDaily { date: day.to_string() }).key("t");
        let card = card.detail(dotted([self.par("daily-par"), self.days_running()])).note(note);
        Some(card.avatar(avatar(Creature::named("dolphin")?, face)))
    }
}

impl TablePainter<'_> {
    pub(super) fn is_first_try(self) -> bool {
        let (roster, daily) = (self.situation.roster, &self.painter.device.record.daily);
        let first = roster.mode.day().and_then(|day| daily.first_try(day));
        first.is_some_and(|first| first.game == (roster.table, self.situation.view.deal))
    }

    pub(super) fn daily_line(self) -> Option<Line> {
        let (painter, day) = (self.painter, self.situation.roster.mode.day()?);
        let outcome = Outcome::of(self.situation.open()?, self.situation.seat()?)?;
        let line = Line::new("daily", painter.outcome(outcome), painter.par("par").unwrap_or_default());
        let note =
            dotted([(!self.is_first_try()).then(|| painter.first_try_words(day)), painter.days_running()]);
        Some(Line { strong: true, ..if note.is_empty() { line } else { line.note(note) } })
    }
}
