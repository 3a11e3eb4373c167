//! The end of a match or a series.

use deckhand_core::PodiumStep;
use ratatui::layout::{Alignment, Rect};

use super::canvas::{Canvas, last_rows, share, spread, take_bottom};
use crate::face::text;
use crate::face::theme::Ink;

const WIDEST: u16 = 24;
/// The rows of the highest step.
const HIGHEST: u16 = 8;

/// The steps stand on the area's last row.
pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, steps: &[PodiumStep]) {
    let width = share(area, steps.len(), 1).min(WIDEST);
    for (column, step) in spread(area, steps.len(), width, 1).zip(steps) {
        draw_step(canvas, column, step);
    }
}

fn draw_step(canvas: &mut Canvas<'_>, mut column: Rect, step: &PodiumStep) {
    let (width, has_headroom) = (column.width, column.height > HIGHEST + 1);
    let (ink, ground) = if step.place == 1 { (Ink::Black, Ink::Gold) } else { (Ink::Card, Ink::Wood) };
    let height = HIGHEST + 1 - step.place.clamp(1, 3) as u16;
    let inside = canvas.panel(take_bottom(&mut column, height), ground);
    let room = width.saturating_sub(2 * u16::from(canvas.theme.is_plain()));
    let mut rows = vec![
        canvas.bold(&step.place.to_string(), ink),
        text::shorten(&canvas.bold(&step.portrait.name, ink), room),
    ];
    rows.extend(text::wrap(&canvas.plain(&step.score, ink), room));
    canvas.rows(inside, &rows, Alignment::Center);

    if has_headroom {
        canvas.large_creature(last_rows(column, width / 2), &step.portrait.avatar);
    } else {
        let creature = canvas.creature_with_face(&step.portrait.avatar);
        canvas.text(last_rows(column, 1), &creature, Alignment::Center);
    }
}

/// The rows that it would like, in an area of this size.
pub(super) fn height(canvas: &Canvas<'_>, area: Rect, steps: &[PodiumStep]) -> u16 {
    let width = share(area, steps.len(), 1).min(WIDEST);
    let above = Rect { width, height: area.height.saturating_sub(HIGHEST).min(width / 2), ..area };
    HIGHEST + if canvas.has_room_for_art(above) { above.height } else { 1 }
}
