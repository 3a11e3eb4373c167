//! Playing cards, from a stack in the hand to the large ones on the table.

use std::iter::repeat_n;

use deckhand_core::{CardFace, ShownCard};
use ratatui::layout::{Alignment, Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, centred, first_rows, inset, last_rows, share, spread};
use crate::face::theme::Ink;

pub(super) const SMALL: Size = Size::new(5, 5);
pub(super) const MEDIUM: Size = Size::new(7, 6);
pub(super) const LARGE: Size = Size::new(9, 7);
pub(super) const HUGE: Size = Size::new(13, 9);

const DASHED: border::Set<'_> = border::Set {
    vertical_left: "┆",
    vertical_right: "┆",
    horizontal_top: "╌",
    horizontal_bottom: "╌",
    ..border::ROUNDED
};

/// The middle of a card in five rows of five. `*` stands for the suit.
fn pips(rank: &str) -> [&'static str; 5] {
    const NONE: &str = "     ";
    const ONE: &str = "  *  ";
    const TWO: &str = "*   *";
    const THREE: &str = "* * *";
    match rank {
        "2" => [NONE, ONE, NONE, ONE, NONE],
        "3" => [NONE, ONE, ONE, ONE, NONE],
        "4" => [NONE, TWO, NONE, TWO, NONE],
        "5" => [NONE, TWO, ONE, TWO, NONE],
        "6" => [NONE, TWO, TWO, TWO, NONE],
        "7" => [NONE, TWO, THREE, TWO, NONE],
        "8" => [NONE, THREE, TWO, THREE, NONE],
        "9" => [NONE, THREE, THREE, THREE, NONE],
        "10" => [ONE, THREE, TWO, THREE, ONE],
        "J" => [NONE, "╭─♞─╮", "│ * │", "╰───╯", NONE],
        "Q" => [NONE, "╭─♛─╮", "│ * │", "╰───╯", NONE],
        "K" => [NONE, "╭─♚─╮", "│ * │", "╰───╯", NONE],
        _ => [NONE, NONE, ONE, NONE, NONE],
    }
}

impl Canvas<'_> {
    /// `corner` takes the place of the second index, for a stack's count.
    pub fn card_face(&mut self, area: Rect, face: &CardFace, corner: Option<&str>, paper: Ink) {
        let ink = if face.red { Ink::Red } else { Ink::Black };
        let inside = self.panel(area, paper);
        let print = inset(inside, 1);
        if area.width >= LARGE.width {
            // On the largest cards the columns stand further apart.
            let gap = if area.width >= HUGE.width { 2 } else { 1 };
            let spaced = |row: &str| -> String {
                row.chars().zip([1, gap, 1, gap, 1]).flat_map(|(sign, times)| repeat_n(sign, times)).collect()
            };
            let rows = pips(&face.rank).map(|row| self.plain(&spaced(row).replace('*', &face.suit), ink));
            self.rows(centred(print, print.width, 5), &rows, Alignment::Center);
        } else {
            self.text(centred(print, 1, 1), &self.plain(&face.suit, ink), Alignment::Left);
        }
        self.text(print, &self.bold(&face.rank, ink), Alignment::Left);
        let corner =
            corner.map_or_else(|| self.bold(&face.rank, ink), |corner| self.plain(corner, Ink::Black));
        self.text(last_rows(print, 1), &corner, Alignment::Right);
    }

    pub fn card_back(&mut self, area: Rect) {
        let inside = inset(self.panel(area, Ink::Card), self.theme.is_plain().into());
        if self.theme.is_plain() {
            return self.tile(inside, "░", Style::new());
        }
        let back = self.theme.colour(Ink::Back);
        self.tile(inside, "▚", self.theme.style(Ink::BackPattern).bg(back));
        let rim = self.theme.style(Ink::Card).bg(back);
        self.tile(Rect { width: 1, ..inside }, "▌", rim);
        self.tile(Rect { x: inside.right().saturating_sub(1), width: 1, ..inside }, "▐", rim);
    }

    pub fn card_slot(&mut self, area: Rect, ink: Ink) {
        self.outline(area, DASHED, self.theme.style(ink));
    }

    /// A card in one row of text.
    pub fn card_token(&self, face: Option<&CardFace>) -> Span<'static> {
        match face {
            Some(face) => {
                let style = self.theme.patch(if face.red { Ink::Red } else { Ink::Black }, Ink::Card);
                Span::styled(format!("{:>2}{}", face.rank, face.suit), style.bold())
            }
            None if self.theme.is_plain() => Span::raw("░░░"),
            None => Span::styled("▚▚▚", self.theme.patch(Ink::BackPattern, Ink::Back)),
        }
    }

    /// Cards in one row of text. A wrong one has a cross.
    pub fn card_tokens(&self, cards: &[ShownCard]) -> Line<'static> {
        let token = |card: &ShownCard| {
            let cross = card.wrong.then(|| Span::styled("✗", self.theme.strong(Ink::Alarm)));
            [Span::raw("\u{a0}"), self.card_token(card.face.as_ref())].into_iter().chain(cross)
        };
        cards.iter().flat_map(token).collect()
    }

    fn card(&mut self, area: Rect, card: &ShownCard) {
        let Some(face) = &card.face else { return self.card_back(area) };
        self.card_face(area, face, None, Ink::Card);
        if card.wrong {
            let style = self.theme.patch(Ink::Card, Ink::Bull).bold();
            let foot = last_rows(area, 1);
            self.tile(foot, " ", style);
            self.text(foot, &Line::styled("✗", style), Alignment::Center);
            self.tile(first_rows(area, 1), "▄", self.theme.style(Ink::Bull));
        }
    }

    /// Side by side in the middle of the area, no larger than `size`.
    pub fn card_row(&mut self, area: Rect, size: Size, cards: &[ShownCard]) {
        let widest = size.width.min(share(area, cards.len(), 1));
        let size = [HUGE, LARGE, MEDIUM].into_iter().find(|size| size.width <= widest).unwrap_or(SMALL);
        let row = centred(area, area.width, size.height);
        for (place, card) in spread(row, cards.len(), size.width, 1).zip(cards) {
            self.card(place, card);
        }
    }
}
