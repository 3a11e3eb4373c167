//! The cast in a terminal: an emoji with a face in letters, or where there is room the core's own shapes, at two
//! pixels to a cell.

use deckhand_core::{Art, Avatar, CreatureFace};
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::canvas::{Canvas, centred, first_rows};
use crate::face::theme::Ink;

/// With fewer, a face cannot be read.
pub(super) const FEWEST_ROWS: u16 = 10;

pub(super) fn emoji(avatar: &Avatar) -> &'static str {
    const CAST: [&str; 12] = ["🐙", "🦀", "🐳", "🐢", "🦈", "🐧", "🐡", "🦐", "🐬", "🐠", "🐦", "🦑"];
    let Art::Creature { creature, .. } = avatar.art else { return "" };
    CAST[usize::from(creature) % CAST.len()]
}

/// A calm creature has none, so that the others stand out.
pub(super) fn emoticon(avatar: &Avatar) -> Option<&'static str> {
    let Art::Creature { face, .. } = avatar.art else { return None };
    match face {
        CreatureFace::Calm => None,
        CreatureFace::Shifty => Some("¬_¬"),
        CreatureFace::Shouting => Some(">O<"),
        CreatureFace::Caught => Some("O_O;"),
        CreatureFace::Smug => Some("^o^"),
        CreatureFace::Asleep => Some("-_-z"),
    }
}

impl Canvas<'_> {
    /// A creature and the space after it, with its crown.
    pub fn creature(&self, avatar: Option<&Avatar>) -> Line<'static> {
        let Some(avatar) = avatar else { return Line::default() };
        let mut line = self.plain(if avatar.crowned { "♛" } else { "" }, Ink::Gold);
        line.push_span(format!("{}\u{a0}", emoji(avatar)));
        line
    }

    /// The same, with its face.
    pub fn creature_with_face(&self, avatar: &Avatar) -> Line<'static> {
        let mut line = self.creature(Some(avatar));
        line.extend(emoticon(avatar).iter().flat_map(|face| self.bold(&format!("{face}\u{a0}"), Ink::Gold)));
        line
    }

    pub fn has_room_for_art(&self, area: Rect) -> bool {
        !self.theme.is_plain() && area.height.min(area.width / 2) >= FEWEST_ROWS
    }

    /// As large as the area allows. Without the room or the colours for that, it draws nothing.
    pub fn large_creature(&mut self, area: Rect, avatar: &Avatar) {
        if self.has_room_for_art(area) {
            self.art(area, avatar.art);
            let top = first_rows(centred(area, area.width, area.width / 2), 1);
            self.text(top, &self.bold(if avatar.crowned { "♛" } else { "" }, Ink::Gold), Alignment::Center);
        }
    }

    /// In the middle of the area, over whatever colour is there.
    pub fn art(&mut self, area: Rect, art: Art) {
        let drawing = art.drawing();
        let width = area.width.min((f32::from(area.height) * 2.0 * drawing.width / drawing.height) as u16);
        let pixels = drawing.pixels(width);
        let rows = Vec::from_iter(pixels.chunks(width.max(1).into()));
        let area = centred(area, width, rows.len().div_ceil(2) as u16);
        for position in area.intersection(self.buffer.area).positions() {
            let (x, y) = (usize::from(position.x - area.x), usize::from(position.y - area.y) * 2);
            let behind = self.buffer[position].bg;
            let halves = [y, y + 1].map(|y| {
                let [red, green, blue, alpha] = rows.get(y)?[x];
                (alpha > 127).then(|| self.theme.nearest([red, green, blue]))
            });
            if halves != [None; 2] {
                let [upper, lower] = halves.map(|half| half.unwrap_or(behind));
                self.buffer[position].set_symbol("▀").set_style(Style::new().fg(upper).bg(lower));
            }
        }
    }
}
