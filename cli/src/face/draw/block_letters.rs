//! Letters three rows high, for what is read from across the room.

use ratatui::layout::{Alignment, Rect};

use super::canvas::{Canvas, centred};
use crate::face::theme::Ink;

fn letter(sign: char) -> Option<[&'static str; 3]> {
    Some(match sign.to_ascii_uppercase() {
        '0' => ["█▀▀█", "█  █", "▀▀▀▀"],
        '1' => [" ▄█ ", "  █ ", " ▀▀▀"],
        '2' => ["▀▀▀█", "█▀▀▀", "▀▀▀▀"],
        '3' => ["▀▀▀█", " ▀▀█", "▀▀▀▀"],
        '4' => ["█  █", "▀▀▀█", "   ▀"],
        '5' => ["█▀▀▀", "▀▀▀█", "▀▀▀▀"],
        '6' => ["█▀▀▀", "█▀▀█", "▀▀▀▀"],
        '7' => ["▀▀▀█", "  █ ", "  ▀ "],
        '8' => ["█▀▀█", "█▀▀█", "▀▀▀▀"],
        '9' => ["█▀▀█", "▀▀▀█", "▀▀▀▀"],
        'A' => ["▄▀▀▄", "█▀▀█", "▀  ▀"],
        'C' => ["▄▀▀▀", "█   ", " ▀▀▀"],
        'D' => ["█▀▀▄", "█  █", "▀▀▀ "],
        'E' => ["█▀▀▀", "█▀▀ ", "▀▀▀▀"],
        'H' => ["█  █", "█▀▀█", "▀  ▀"],
        'J' => ["   █", "▄  █", " ▀▀ "],
        'Q' => ["▄▀▀▄", "█ ▄█", " ▀▀▄"],
        'K' => ["█ ▄▀", "█▀▄ ", "▀  ▀"],
        'N' => ["█▄ █", "█ ▀█", "▀  ▀"],
        ' ' | '\u{a0}' | '\u{202f}' => [" ", " ", " "],
        _ => return None,
    })
}

impl Canvas<'_> {
    /// Falls back on bold text for what it has no letters or no room for.
    pub fn block_letters(&mut self, area: Rect, text: &str, ink: Ink, alignment: Alignment) {
        let letters: Option<Vec<_>> = text.chars().map(letter).collect();
        let rows = letters.map(|letters| {
            [0, 1, 2].map(|row| {
                self.plain(&letters.iter().map(|letter| letter[row]).collect::<Vec<_>>().join(" "), ink)
            })
        });
        match rows.filter(|rows| rows[0].width() <= area.width.into()) {
            Some(rows) => self.rows(area, &rows, alignment),
            None => self.text(centred(area, area.width, 1), &self.bold(text, ink), alignment),
        }
    }
}
