//! Cells, text and panels. Whatever lies outside the window is left out.

use std::collections::HashMap;

use deckhand_core::Phrase;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Widget};

use super::Moment;
use crate::face::targets::{Drawn, Target};
use crate::face::text;
use crate::face::theme::{Ink, Theme};

pub(super) struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    words: &'a HashMap<String, String>,
    pub moment: Moment<'a>,
    pub theme: Theme,
    pub drawn: Drawn,
    /// Whether the layer being drawn is the one that takes keys.
    pub on_top: bool,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, words: &'a HashMap<String, String>, moment: Moment<'a>) -> Self {
        Self { buffer, words, moment, theme: moment.theme, drawn: Drawn::default(), on_top: true }
    }

    pub fn begin_layer(&mut self, on_top: bool) {
        self.drawn = Drawn::default();
        self.on_top = on_top;
    }

    pub fn has_focus(&self, id: &str) -> bool {
        self.on_top && self.moment.focus == Some(id)
    }

    /// Returns the key to show. A target loses any key that another has already.
    pub fn offer(&mut self, mut target: Target) -> Option<KeyCode> {
        target.keys.retain(|key| self.drawn.with_key(*key).is_none());
        let key = target.keys.first().copied();
        self.drawn.targets.push(target);
        key
    }

    pub fn word(&self, id: &str) -> &'a str {
        self.words.get(id).map_or("", String::as_str)
    }

    pub fn plain(&self, text: &str, ink: Ink) -> Line<'static> {
        Span::styled(text.to_owned(), self.theme.style(ink)).into()
    }

    pub fn bold(&self, text: &str, ink: Ink) -> Line<'static> {
        Span::styled(text.to_owned(), self.theme.strong(ink)).into()
    }

    pub fn phrase(&self, phrase: &Phrase, usual: Style, strong: Ink) -> Line<'static> {
        let style = |is_strong| if is_strong { self.theme.strong(strong) } else { usual };
        phrase.spans.iter().map(|span| Span::styled(span.text.clone(), style(span.strong))).collect()
    }

    /// Wipes the area.
    pub fn fill(&mut self, area: Rect, ground: Ink) {
        let style = Style::new().fg(self.theme.colour(Ink::Text)).bg(self.theme.colour(ground));
        for position in area.intersection(self.buffer.area).positions() {
            self.buffer[position].reset();
            self.buffer[position].set_style(style);
        }
    }

    /// Fills the area with one symbol.
    pub fn tile(&mut self, area: Rect, symbol: &str, style: Style) {
        for position in area.intersection(self.buffer.area).positions() {
            self.buffer[position].set_symbol(symbol).set_style(style);
        }
    }

    /// Readies the area for something that lies over what is there.
    pub fn cover(&mut self, area: Rect, ground: Ink) {
        // A wide character just to the left would reach in.
        for y in area.top()..area.bottom() {
            let beside = area.x.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, y)));
            if let Some(cell) = beside.filter(|cell| text::width(&cell.symbol().into()) > 1) {
                cell.set_symbol(" ");
            }
        }
        self.fill(area, ground);
    }

    /// One row of text in the area's first row, shortened if need be.
    pub fn text(&mut self, area: Rect, line: &Line<'_>, alignment: Alignment) {
        let area = area.intersection(self.buffer.area);
        if area.is_empty() {
            return;
        }
        let line = text::shorten(line, area.width);
        let spare = area.width.saturating_sub(text::width(&line));
        let indent = match alignment {
            Alignment::Left => 0,
            Alignment::Center => spare / 2,
            Alignment::Right => spare,
        };
        let ground = self.buffer[(area.x + indent, area.y)].bg;
        let (end, _) = self.buffer.set_line(area.x + indent, area.y, &line, area.width - indent);
        // A wide character wipes the cell that it hides, which shows again if it is half covered.
        for x in area.x + indent..end {
            if self.buffer[(x, area.y)].bg == Color::Reset {
                self.buffer[(x, area.y)].bg = ground;
            }
        }
    }

    pub fn rows(&mut self, area: Rect, lines: &[Line<'_>], alignment: Alignment) {
        for (row, line) in area.rows().zip(lines) {
            self.text(row, line, alignment);
        }
    }

    pub fn outline(&mut self, area: Rect, set: border::Set<'_>, style: Style) {
        Block::bordered().border_set(set).border_style(style).render(area, self.buffer);
    }

    /// A patch of colour whose first and last rows are half filled, or without colour an outline.
    /// Returns the rows between.
    pub fn panel(&mut self, area: Rect, ground: Ink) -> Rect {
        let inside = area.inner(Margin::new(0, 1));
        self.cover(inside, ground);
        if self.theme.is_plain() {
            self.outline(area, border::ROUNDED, Style::new());
        } else {
            self.tile(first_rows(area, 1), "▄", self.theme.style(ground));
            self.tile(last_rows(area, 1), "▀", self.theme.style(ground));
        }
        inside
    }
}

pub(super) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

pub(super) fn inset(area: Rect, columns: u16) -> Rect {
    centred(area, area.width.saturating_sub(2 * columns), area.height)
}

pub(super) fn first_rows(mut area: Rect, rows: u16) -> Rect {
    take_top(&mut area, rows)
}

pub(super) fn last_rows(mut area: Rect, rows: u16) -> Rect {
    take_bottom(&mut area, rows)
}

pub(super) fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    area.y = taken.bottom();
    area.height -= taken.height;
    taken
}

pub(super) fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

pub(super) fn take_left(area: &mut Rect, columns: u16) -> Rect {
    let taken = Rect { width: columns.min(area.width), ..*area };
    area.x = taken.right();
    area.width -= taken.width;
    taken
}

/// `count` places of one width, side by side in the middle of the area.
pub(super) fn spread(area: Rect, count: usize, width: u16, gap: u16) -> impl Iterator<Item = Rect> {
    let whole = (count as u16).saturating_mul(width + gap).saturating_sub(gap);
    let mut rest = centred(area, whole, area.height);
    (0..count).map(move |_| {
        let place = take_left(&mut rest, width);
        take_left(&mut rest, gap);
        place
    })
}

/// The width of each of `count` places that share the area.
pub(super) fn share(area: Rect, count: usize, gap: u16) -> u16 {
    ((area.width + gap) / count.max(1) as u16).saturating_sub(gap)
}
