use deckhand_core::AlonePage;
use ratatui::layout::Rect;

use super::buttons::MENU_HINTS;
use super::canvas::{Canvas, centred, inset, take_bottom, take_top};
use super::list::List;
use crate::face::targets::Target;
use crate::face::theme::Ink;

pub(super) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, alone: &AlonePage) {
    canvas.header(take_top(&mut area, 1), &alone.back, &[&alone.rules, &alone.menu]);
    canvas.hints(take_bottom(&mut area, 1), &MENU_HINTS);
    let mut body = inset(centred(area, 100, 24), 1);
    let foot = take_bottom(&mut body, 3);

    if let Some(daily) = &alone.daily {
        let mut card = List::new(body.width);
        card.control(canvas, daily, Target::of(daily));
        if let Some(share) = &alone.share {
            card.control(canvas, share, Target::of(share));
        }
        let inside = canvas.panel(take_top(&mut body, card.height() + 2), Ink::Panel);
        card.draw(canvas, inside);
    }
    let mut crew = List::new(body.width);
    crew.note(canvas, Some(&alone.crew_title));
    for rung in &alone.crew {
        let target = Target { preferred: false, ..Target::of(&rung.control) };
        crew.marked_control(canvas, &rung.control, rung.stars.as_deref().unwrap_or_default(), target);
    }
    if let Some(record) = &alone.record {
        crew.gap();
        crew.line(canvas, record);
    }
    let inside = canvas.panel(take_top(&mut body, crew.height() + 2), Ink::Panel);
    crew.draw_scrolling(canvas, inside);
    canvas.buttons(foot, &alone.controls);
}
