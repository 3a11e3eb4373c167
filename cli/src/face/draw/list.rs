//! Rows of text and choices that scroll when there are too many.

use deckhand_core::{Control, Tone};
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, first_rows, inset, last_rows};
use crate::face::targets::{Target, Window};
use crate::face::text;
use crate::face::theme::Ink;

/// On each side, for the focus mark and the scroll marks.
const MARGIN: u16 = 3;

#[derive(Default)]
struct Row {
    left: Line<'static>,
    right: Line<'static>,
    focused: bool,
}

pub(super) struct List {
    width: u16,
    rows: Vec<Row>,
    targets: Vec<Target>,
}

impl List {
    /// For an area this wide.
    pub fn new(width: u16) -> Self {
        Self { width: width.saturating_sub(2 * MARGIN), rows: Vec::new(), targets: Vec::new() }
    }

    pub fn height(&self) -> u16 {
        self.rows.len().try_into().unwrap_or(u16::MAX)
    }

    pub fn gap(&mut self) {
        self.rows.extend((!self.rows.is_empty()).then(Row::default));
    }

    pub fn text(&mut self, line: &Line<'_>) {
        self.rows.extend(text::wrap(line, self.width).into_iter().map(|left| Row { left, ..Row::default() }));
    }

    pub fn note(&mut self, canvas: &Canvas<'_>, note: Option<&str>) {
        if let Some(note) = note {
            self.text(&canvas.plain(note, Ink::Dim));
        }
    }

    /// Short choices, side by side.
    pub fn options(&mut self, canvas: &Canvas<'_>, controls: &[Control]) {
        let start = self.rows.len();
        let pills = canvas.pills(controls.iter().map(|control| (control, None)), self.width);
        self.rows.extend(pills.into_iter().map(|left| Row { left, ..Row::default() }));
        let rows = Some(start..self.rows.len());
        self.targets
            .extend(controls.iter().map(|control| Target { rows: rows.clone(), ..Target::of(control) }));
    }

    /// Without its note.
    pub fn line(&mut self, canvas: &Canvas<'_>, line: &deckhand_core::Line) {
        let mut label = canvas.creature(line.avatar.as_ref());
        label.extend(if line.strong {
            canvas.bold(&line.label, Ink::Gold)
        } else {
            canvas.plain(&line.label, Ink::Text)
        });
        let mut detail = canvas.plain(&line.detail, Ink::Dim);
        detail.extend(
            line.score.iter().flat_map(|score| canvas.bold(&format!("\u{a0}\u{a0}{score}"), Ink::Gold)),
        );
        detail.extend(canvas.card_tokens(&line.cards));
        detail.extend(line.opens.then(|| Span::styled("\u{a0}›", canvas.theme.style(Ink::Gold))));
        let target = line.opens.then(|| Target::new(&line.id, line.action.as_ref()));
        self.item(canvas, &label, &detail, target);
    }

    pub fn control(&mut self, canvas: &Canvas<'_>, control: &Control, target: Target) {
        let mark = control.chosen.map_or("", |chosen| if chosen { "\u{a0}●" } else { "\u{a0}○" });
        self.marked_control(canvas, control, mark, target);
    }

    /// The mark is in gold, at the far end.
    pub fn marked_control(&mut self, canvas: &Canvas<'_>, control: &Control, mark: &str, target: Target) {
        let ink = match control.tone {
            _ if !control.enabled => Ink::Faded,
            Tone::Primary => Ink::Gold,
            Tone::Danger | Tone::Outlined => Ink::Alarm,
            Tone::Plain => Ink::Text,
        };
        let mut label = canvas.plain(&canvas.key_cap(target.keys.first().copied()), Ink::Gold);
        label.extend(canvas.creature(control.avatar.as_ref()));
        label.extend(canvas.bold(&control.label, ink));
        let mut detail = canvas.plain(control.detail.as_deref().unwrap_or_default(), Ink::Dim);
        detail.extend(canvas.plain(mark, Ink::Gold));
        self.item(canvas, &label, &detail, Some(target));
        self.note(canvas, control.note.as_deref());
    }

    /// The detail goes at the far end of the label's last row, or below if there is no room.
    pub fn item(&mut self, canvas: &Canvas<'_>, label: &Line<'_>, detail: &Line<'_>, target: Option<Target>) {
        let start = self.rows.len();
        self.text(label);
        for right in text::wrap(detail, self.width) {
            let has_room = |row: &&mut Row| {
                row.right.spans.is_empty() && text::width(&row.left) + 2 + text::width(&right) <= self.width
            };
            match self.rows[start..].last_mut().filter(has_room) {
                Some(row) => row.right = right,
                None => self.rows.push(Row { right, ..Row::default() }),
            }
        }
        if let Some(target) = target {
            self.rows[start..].iter_mut().for_each(|row| row.focused = canvas.has_focus(&target.id));
            self.targets.push(Target { rows: Some(start..self.rows.len()), ..target });
        }
    }

    /// As the layer's one list that scrolls.
    pub fn draw_scrolling(self, canvas: &mut Canvas<'_>, area: Rect) {
        let top = if canvas.on_top { canvas.moment.scroll } else { 0 };
        let window = Window { top, height: area.height.into(), total: self.rows.len() }.scrolled(0);
        canvas.drawn.window = window;
        self.draw_from(canvas, area, window.top);
        for (more, row, mark) in [(-1, first_rows(area, 1), "↑"), (1, last_rows(area, 1), "↓")] {
            if window.scrolled(more).top != window.top {
                canvas.text(inset(row, 1), &canvas.bold(mark, Ink::Gold), Alignment::Right);
            }
        }
    }

    pub fn draw(mut self, canvas: &mut Canvas<'_>, area: Rect) {
        self.targets.iter_mut().for_each(|target| target.rows = None);
        self.draw_from(canvas, area, 0);
    }

    fn draw_from(self, canvas: &mut Canvas<'_>, area: Rect, top: usize) {
        for (place, row) in area.rows().zip(&self.rows[top..]) {
            if row.focused {
                let ground = Style::new().bg(canvas.theme.colour(Ink::Edge));
                canvas.tile(
                    inset(place, 1),
                    " ",
                    if canvas.theme.is_plain() { ground.reversed() } else { ground },
                );
                canvas.text(inset(place, 1), &canvas.bold("▶", Ink::Gold), Alignment::Left);
            }
            canvas.text(inset(place, MARGIN), &row.left, Alignment::Left);
            canvas.text(inset(place, MARGIN), &row.right, Alignment::Right);
        }
        for target in self.targets {
            canvas.offer(target);
        }
    }
}
