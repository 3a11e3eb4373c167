//! Controls, each with its key, and the lines at the head and foot of a page.

use deckhand_core::{Control, Tone};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::symbols::border;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, centred, inset, share, spread, take_left};
use super::creatures::emoji;
use crate::face::targets::{Target, shown_key};
use crate::face::text;
use crate::face::theme::Ink;

/// The ink and the ground.
fn colours(control: &Control) -> (Ink, Ink) {
    match (control.tone, control.enabled) {
        (Tone::Primary, true) => (Ink::Black, Ink::Gold),
        (Tone::Primary, false) => (Ink::Faded, Ink::GoldOff),
        (Tone::Plain, true) if control.chosen == Some(true) => (Ink::Black, Ink::Card),
        (Tone::Danger, true) => (Ink::Card, Ink::Bull),
        (Tone::Outlined, true) => (Ink::Alarm, Ink::BullOff),
        (Tone::Danger | Tone::Outlined, false) => (Ink::Faded, Ink::BullOff),
        (Tone::Plain, true) => (Ink::Text, Ink::Panel),
        (Tone::Plain, false) => (Ink::Faded, Ink::Panel),
    }
}

impl Canvas<'_> {
    /// `[B] `, or nothing for no key.
    pub fn key_cap(&self, key: Option<KeyCode>) -> String {
        match key {
            None => String::new(),
            Some(KeyCode::Char(' ')) => format!("[{}] ", self.word("terminal-space")),
            Some(KeyCode::Char(letter)) => format!("[{}] ", letter.to_ascii_uppercase()),
            Some(KeyCode::Enter) => "[Enter] ".to_owned(),
            Some(key) => format!("[{key}] "),
        }
    }

    fn caption(&self, control: &Control, key: Option<KeyCode>, style: Style) -> Line<'static> {
        let label = if control.enabled { style.bold() } else { style };
        let tick = if control.chosen == Some(true) { "✓ " } else { "" };
        let creature =
            control.avatar.as_ref().map(|avatar| format!("{}\u{a0}", emoji(avatar))).unwrap_or_default();
        let mut line = Line::from(Span::styled(self.key_cap(key) + tick + &creature, style));
        line.push_span(Span::styled(control.label.clone(), label));
        line.extend(control.busy.then(|| Span::styled("…", label)));
        line.extend(control.detail.iter().map(|detail| Span::styled(format!("  {detail}"), style)));
        line
    }

    /// A button three rows high.
    pub fn button(&mut self, area: Rect, control: &Control, target: Target) {
        let key = self.offer(target);
        let (ink, ground) = colours(control);
        let words = inset(area, 2);
        let rows = text::wrap(&self.caption(control, key, self.theme.style(ink)), words.width);
        if rows.len() > 1 {
            self.fill(area, ground);
        } else if self.theme.is_plain() {
            let set = if control.enabled && matches!(control.tone, Tone::Primary | Tone::Danger) {
                border::THICK
            } else {
                border::ROUNDED
            };
            self.outline(area, set, self.theme.style(ink));
        } else if control.tone == Tone::Outlined && control.enabled {
            self.outline(area, border::ROUNDED, self.theme.style(Ink::Bull));
        } else {
            self.panel(area, ground);
        }
        self.rows(centred(words, words.width, rows.len() as u16), &rows, Alignment::Center);
        if self.has_focus(&control.id) {
            let middle = inset(centred(area, area.width, 1), 1);
            let ink = if ground == Ink::Panel { Ink::Gold } else { ink };
            self.text(middle, &self.bold("▶", ink), Alignment::Left);
            self.text(middle, &self.bold("◀", ink), Alignment::Right);
        }
    }

    pub fn buttons(&mut self, area: Rect, controls: &[Control]) {
        let width = share(area, controls.len(), 2).min(48);
        for (place, control) in spread(area, controls.len(), width, 2).zip(controls) {
            self.button(place, control, Target::of(control));
        }
    }

    /// Buttons one row high, as many to a row as fit.  The caller offers their targets.
    pub fn pills<'c>(
        &self,
        controls: impl IntoIterator<Item = (&'c Control, Option<KeyCode>)>,
        width: u16,
    ) -> Vec<Line<'static>> {
        let mut rows: Vec<Line<'static>> = Vec::new();
        for (control, key) in controls {
            let (ink, ground) = colours(control);
            let ground = if ground == Ink::Panel { Ink::Edge } else { ground };
            let style = self.theme.patch(ink, ground);
            // A row may break at a plain space, and lose it.
            let (before, after) = if self.has_focus(&control.id) {
                ("▶\u{a0}", "\u{a0}◀")
            } else {
                ("\u{a0}\u{a0}", "\u{a0}\u{a0}")
            };
            let mut pill = Line::from(Span::styled(before, style));
            pill.extend(self.caption(control, key, style));
            pill.push_span(Span::styled(after, style));
            match rows.last_mut().filter(|row| text::width(row) + 2 + text::width(&pill) <= width) {
                Some(row) => row.extend([Span::raw("  ")].into_iter().chain(pill)),
                None => rows.extend(text::wrap(&pill, width)),
            }
        }
        rows
    }

    /// Small controls as text, reached only by their keys.
    pub fn links(&mut self, controls: &[&Control]) -> Line<'static> {
        let mut line = Line::default();
        for control in controls {
            let key = self.offer(Target::keyed(control));
            let gap = if line.spans.is_empty() { "" } else { "  " };
            line.push_span(Span::styled(format!("{gap}{}", self.key_cap(key)), self.theme.style(Ink::Gold)));
            line.push_span(Span::styled(control.label.clone(), self.theme.style(Ink::Dim)));
        }
        line
    }

    /// One row with text at both ends. The right one gives way first.
    pub fn ends(&mut self, mut area: Rect, left: &Line<'_>, right: &Line<'_>) {
        let place = take_left(&mut area, text::width(left) + 1);
        self.text(place, left, Alignment::Left);
        self.text(area, right, Alignment::Right);
    }

    /// The head of a page that Esc leaves.
    pub fn header(&mut self, area: Rect, back: &Control, others: &[&Control]) {
        let (left, right) = (self.links(&[back]), self.links(others));
        self.ends(inset(area, 1), &left, &right);
    }

    /// Keys, and the ids of the words for what they do. Those that do not fit are left off the end.
    pub fn hints(&mut self, area: Rect, hints: &[(&str, &str)]) {
        self.fill(area, Ink::Felt);
        let mut line = Line::default();
        for (keys, word) in hints {
            let gap = if line.spans.is_empty() { "" } else { "   " };
            let mut longer = line.clone();
            longer.push_span(format!("{gap}{keys} ").bold().patch_style(self.theme.style(Ink::Dim)));
            longer.push_span(Span::styled(self.word(word), self.theme.style(Ink::Faded)));
            if text::width(&longer) <= area.width {
                line = longer;
            }
        }
        self.text(area, &line, Alignment::Center);
    }
}

/// Each control with the key that it shows.
pub(super) fn with_keys(controls: &[Control]) -> impl Iterator<Item = (&Control, Option<KeyCode>)> {
    controls.iter().map(|control| (control, shown_key(control)))
}

pub(super) const MENU_HINTS: [(&str, &str); 3] =
    [("↑↓", "terminal-move"), ("Enter", "terminal-choose"), ("Ctrl+C", "terminal-quit")];
