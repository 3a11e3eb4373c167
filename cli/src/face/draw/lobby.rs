use deckhand_core::{Control, Invitation, Line, LobbyPage};
use ratatui::layout::{Alignment, Rect};

use super::buttons::MENU_HINTS;
use super::canvas::{Canvas, centred, inset, take_bottom, take_left, take_top};
use super::list::List;
use super::{SMALLEST, qr};
use crate::face::targets::Target;
use crate::face::text;
use crate::face::theme::Ink;

pub(super) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, lobby: &LobbyPage) {
    let links = Vec::from_iter(lobby.help.iter().chain([&lobby.rules, &lobby.menu]));
    canvas.header(take_top(&mut area, 1), &lobby.leave, &links);
    canvas.hints(take_bottom(&mut area, 1), &MENU_HINTS);
    if let Some(grid) = lobby.invitation.as_ref().and_then(|invitation| invitation.qr.as_ref()) {
        let side = qr::side(grid);
        if area.width > side + SMALLEST.width && 2 * area.height > side {
            area = centred(area, side + 90, 24);
            qr::draw(canvas, take_left(&mut area, side + 1), grid);
        }
    }
    let mut body = inset(centred(area, 100, 28), 1);
    let controls = Vec::from_iter(lobby.add_bot.iter().chain(&lobby.controls).cloned());
    let foot = foot_height(canvas, body, lobby.status.as_deref(), &controls);
    let foot = take_bottom(&mut body, foot);
    let half = body.width / 2 - 1;
    let mut left = take_left(&mut body, half);
    take_left(&mut body, 1);

    let mut options = List::new(left.width);
    for way in &lobby.ways {
        options.control(canvas, way, Target::of(way));
    }
    options.line(canvas, &lobby.settings);
    if let Some(invitation) = &lobby.invitation {
        let room = left.height.saturating_sub(options.height() + 2);
        let used = invite(canvas, Rect { height: room, ..left }, invitation);
        take_top(&mut left, used);
    }
    let inside = canvas.panel(take_top(&mut left, options.height() + 2), Ink::Panel);
    options.draw(canvas, inside);

    let mut seats = List::new(body.width);
    seats.text(&canvas.plain(&lobby.seats_title, Ink::Dim));
    for seat in &lobby.seats {
        seats.line(
            canvas,
            &Line { detail: seat.note.clone().unwrap_or_default(), note: None, ..seat.clone() },
        );
    }
    if !lobby.offers.is_empty() {
        seats.gap();
    }
    for offer in &lobby.offers {
        seats.control(canvas, offer, Target::of(offer));
    }
    if lobby.settings.note.is_some() {
        seats.gap();
    }
    seats.note(canvas, lobby.settings.note.as_deref());
    let inside = canvas.panel(take_top(&mut body, seats.height() + 2), Ink::Panel);
    seats.draw_scrolling(canvas, inside);

    draw_foot(canvas, foot, lobby.status.as_deref(), &controls);
}

/// Returns the rows that it used.
fn invite(canvas: &mut Canvas<'_>, mut area: Rect, invitation: &Invitation) -> u16 {
    let width = area.width.saturating_sub(6);
    let mut title = canvas.plain(&invitation.title, Ink::Dim);
    title.extend(invitation.code.iter().flat_map(|code| canvas.bold(&format!("  {code}"), Ink::Text)));
    let title = text::wrap(&title, width);
    let mut below = text::wrap(&canvas.plain(&invitation.hint, Ink::Dim), width);
    if let Some(enlarge) = &invitation.enlarge {
        below.extend(text::wrap(&canvas.links(&[enlarge]), width));
    }
    let text_rows = (title.len() + below.len()) as u16 + 2;
    let large = invitation.code.as_ref().filter(|_| text_rows + 4 <= area.height);
    let panel = take_top(&mut area, text_rows + if large.is_some() { 4 } else { 0 });

    let mut inside = inset(canvas.panel(panel, Ink::Panel), 3);
    canvas.rows(take_top(&mut inside, title.len() as u16), &title, Alignment::Left);
    if let Some(code) = large {
        take_top(&mut inside, 1);
        canvas.block_letters(take_top(&mut inside, 3), code, Ink::Gold, Alignment::Left);
    }
    canvas.rows(inside, &below, Alignment::Left);
    panel.height
}

pub(super) fn foot_height(
    canvas: &Canvas<'_>,
    area: Rect,
    status: Option<&str>,
    controls: &[Control],
) -> u16 {
    let status = text::wrap(&canvas.plain(status.unwrap_or_default(), Ink::Text), area.width);
    status.len().max(1) as u16 + if controls.is_empty() { 1 } else { 3 }
}

/// What the table waits for, above the buttons that move it on.
pub(super) fn draw_foot(canvas: &mut Canvas<'_>, mut area: Rect, status: Option<&str>, controls: &[Control]) {
    if !controls.is_empty() {
        canvas.buttons(take_bottom(&mut area, 3), controls);
    }
    let status = text::wrap_evenly(&canvas.plain(status.unwrap_or_default(), Ink::Text), area.width);
    canvas.rows(area, &status, Alignment::Center);
}
