//! The players round the table, each with a count of cards.

use deckhand_core::SeatChip;
use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, share, spread, take_top};
use super::creatures::emoticon;
use crate::face::targets::Target;
use crate::face::text;
use crate::face::theme::Ink;

const WIDEST: u16 = 18;
/// A chip this wide has room for most of any name.
const WIDE: u16 = 12;

/// One row of chips, or two where the names need the width.
pub(super) fn places(mut area: Rect, seats: &[SeatChip]) -> Vec<Rect> {
    let width = |count| share(area, count, 1).min(WIDEST);
    let (in_one_row, half) = (width(seats.len()), seats.len().div_ceil(2).max(1));
    let is_roomy = area.height > 18;
    let longest = seats.iter().map(|seat| text::width(&seat.name.as_str().into())).max().unwrap_or(0);
    if longest <= in_one_row || in_one_row >= WIDE {
        let height = if is_roomy { 5 } else { 3 };
        return spread(take_top(&mut area, height), seats.len(), in_one_row, 1).collect();
    }
    let (width, height) = (width(half), if is_roomy { 3 } else { 2 });
    seats.chunks(half).flat_map(|row| spread(take_top(&mut area, height), row.len(), width, 1)).collect()
}

pub(super) fn chip(canvas: &mut Canvas<'_>, area: Rect, seat: &SeatChip) {
    let id = format!("seat-{}", seat.id);
    if seat.action.is_some() {
        canvas.offer(Target::new(&id, seat.action.as_ref()));
    }
    let (ground, name_ink, count_ink) = match seat {
        SeatChip { on_turn: true, .. } => (Ink::Gold, Ink::Black, Ink::Black),
        SeatChip { away: true, .. } => (Ink::Felt, Ink::Faded, Ink::Faded),
        SeatChip { low: true, .. } => (Ink::Panel, Ink::Dim, Ink::Gold),
        _ => (Ink::Panel, Ink::Dim, Ink::Text),
    };
    let (before, after) = match (canvas.has_focus(&id), seat.on_turn) {
        (true, _) => ("▶ ", " ◀"),
        (false, true) => ("» ", " «"),
        (false, false) => ("", ""),
    };
    let mut count = canvas.bold(before, count_ink);
    count.extend(canvas.creature(Some(&seat.avatar)));
    count.extend(canvas.bold(&format!("{}{after}", seat.cards), count_ink));
    if text::width(&count) > area.width {
        count = canvas.bold(&format!("{before}{}{after}", seat.cards), count_ink);
    }
    let face = || emoticon(&seat.avatar).map(|face| canvas.bold(face, count_ink));
    let tag = seat.tag.as_ref().map(|tag| canvas.plain(tag, name_ink)).or_else(face);
    let name = if seat.you { canvas.bold(&seat.name, count_ink) } else { canvas.plain(&seat.name, name_ink) };
    let mut rows: Vec<Line<'_>> = vec![name];
    match tag {
        Some(tag) if area.height < 3 => {
            count.extend(
                [Span::raw(" ")]
                    .into_iter()
                    .chain(tag.spans.into_iter().map(|span| span.patch_style(tag.style))),
            );
            rows.push(count);
        }
        tag => rows.extend([count].into_iter().chain((area.height >= 3).then(|| tag.unwrap_or_default()))),
    }
    let mut spare = area;
    let above = take_top(&mut spare, (usize::from(area.height) > rows.len()).into());
    let body = take_top(&mut spare, rows.len() as u16);
    for (edge, half_block) in [(above, "▄"), (spare, "▀")] {
        let (symbol, ink) = if canvas.theme.is_plain() { ("─", Ink::Edge) } else { (half_block, ground) };
        canvas.tile(edge, symbol, canvas.theme.style(ink));
    }
    canvas.fill(body, ground);
    if seat.on_turn {
        canvas.tile(body, " ", canvas.theme.patch(Ink::Black, ground));
    }
    canvas.rows(body, &rows, Alignment::Center);
}
