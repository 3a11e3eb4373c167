use deckhand_core::TablePage;
use ratatui::layout::{Position, Rect, Size};

use super::canvas::{Canvas, centred, inset, share, spread, take_bottom, take_top};
use super::{Flight, cards, hand, seats, stage};
use crate::face::targets::Target;
use crate::face::text;
use crate::face::theme::Ink;

const HINTS: [(&str, &str); 5] = [
    ("A 2-10 J Q K", "terminal-pick"),
    ("Backspace", "terminal-put-back"),
    ("P", "terminal-peek"),
    ("Tab", "terminal-more"),
    ("←→↑", "terminal-pick"),
];

pub(super) fn draw(canvas: &mut Canvas<'_>, whole: Rect, table: &TablePage) {
    let mut area = inset(whole, 1);
    let links = Vec::from_iter(table.hide_hand.iter().chain([&table.rules, &table.menu]));
    let pile = canvas.phrase(&table.pile, canvas.theme.style(Ink::Dim), Ink::Text);
    let links = canvas.links(&links);
    canvas.ends(take_top(&mut area, 1), &pile, &links);
    let story = canvas.links(&[&table.story]);
    // One mark for every few cards, so that the pile is seen to grow.
    let heap = canvas.plain(&"▚".repeat(table.heap.len().div_ceil(2)), Ink::BackPattern);
    let row = take_top(&mut area, 1);
    canvas.ends(
        row,
        &story,
        &if text::width(&story) + text::width(&heap) < row.width { heap } else { Default::default() },
    );
    let roomy = whole.height >= 30;
    take_top(&mut area, roomy.into());

    canvas.hints(take_bottom(&mut area, 1), if table.watching { &[] } else { &HINTS });
    if !table.watching {
        let buttons = take_bottom(&mut area, 3);
        let mut places = spread(buttons, 2, share(buttons, 2, 2).min(52), 2);
        for control in [&table.bull, &table.play] {
            canvas.button(places.next().unwrap_or_default(), control, Target::keyed(control));
        }
    }
    let fits = |size: &Size| 13 * (size.width + 1) <= area.width + 1 && roomy;
    let size = [cards::LARGE, cards::MEDIUM].into_iter().find(fits).unwrap_or(cards::SMALL);
    hand::draw(canvas, take_bottom(&mut area, size.height + 1), size, table);

    // A full table needs the margins too.
    let across = if table.seats.len() > 5 { whole } else { area };
    let chips = seats::places(Rect { x: across.x, width: across.width, ..area }, &table.seats);
    let seat_rows = chips.last().map_or(0, |chip| chip.bottom() - area.y);
    take_top(&mut area, seat_rows);
    // The stage comes first, so that Tab reaches its controls before the seats.
    let pile = stage::draw(canvas, Rect { x: whole.x, width: whole.width, ..area }, table);
    for (seat, place) in table.seats.iter().zip(&chips) {
        seats::chip(canvas, *place, seat);
    }
    if let Some(flight) = canvas.moment.flight
        && let Some((_, chip)) = table.seats.iter().zip(&chips).find(|(seat, _)| seat.id == flight.seat)
    {
        fly(canvas, flight, centred(*chip, 1, 1).as_position(), pile);
    }
}

fn fly(canvas: &mut Canvas<'_>, flight: Flight, seat: Position, pile: Position) {
    let eased = 1.0 - (1.0 - flight.progress).powi(2);
    let way = if flight.to_pile { eased } else { 1.0 - eased };
    let between =
        |from: u16, to: u16| (f32::from(from) + (f32::from(to) - f32::from(from)) * way).round() as u16;
    let (x, y) = (between(seat.x, pile.x), between(seat.y, pile.y));
    canvas.card_back(Rect::new(x.saturating_sub(2), y.saturating_sub(1), 5, 4));
}
