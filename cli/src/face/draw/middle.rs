//! The cards in the middle of the table: a claim, a face-off, or the due rank and the player's picks.

use deckhand_core::{Bubble, FaceOff, Portrait, StageKind, TablePage, TraySize};
use ratatui::layout::{Alignment, Rect, Size};
use ratatui::text::Line;

use super::canvas::{Canvas, centred, inset, spread, take_left, take_top};
use crate::face::text;
use crate::face::theme::Ink;

/// The most cards of one play. Room is kept for them, so that the words beside them stay where they are.
const PLACES: u16 = 4;

pub(super) fn has_tray(table: &TablePage) -> bool {
    table.tray.size == Some(TraySize::Large)
}

/// Word of a lost host needs the room.
pub(super) fn is_empty(table: &TablePage) -> bool {
    let has_cards = table.bubble.is_some() || table.face_off.is_some() || table.due_rank.is_some();
    table.stage.kind == StageKind::Offline || !(has_cards || has_tray(table))
}

/// The room that it takes, with cards of this size.
pub(super) fn size(table: &TablePage, card: Size) -> Size {
    let places = PLACES + u16::from(has_tray(table) && table.due_rank.is_some());
    let has_heading = table.face_off.is_some() || table.bubble.is_some();
    Size::new(places * (card.width + 1) - 1, card.height + u16::from(has_heading))
}

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, card: Size, table: &TablePage) {
    let whole = size(table, card);
    let mut area = centred(area, whole.width, whole.height);
    if let Some(face_off) = &table.face_off {
        let row = take_top(&mut area, 1);
        opponents(canvas, row, face_off);
        canvas.card_row(area, card, &face_off.cards);
    } else if let Some(bubble) = &table.bubble {
        if let Some(seat) = table.seats.iter().find(|seat| seat.speaking) {
            let mut speaker = canvas.creature_with_face(&seat.avatar);
            speaker.extend(canvas.bold(&seat.name, Ink::Text));
            canvas.text(area, &speaker, Alignment::Center);
        }
        take_top(&mut area, 1);
        claim(canvas, area, card, bubble);
    } else {
        turn(canvas, area, card, table);
    }
}

fn opponents(canvas: &mut Canvas<'_>, mut row: Rect, face_off: &FaceOff) {
    let named = |portrait: &Portrait| -> Line<'static> {
        let mut line = canvas.creature_with_face(&portrait.avatar);
        let room = (row.width / 2).saturating_sub(text::width(&line) + 1);
        line.extend(text::shorten(&canvas.bold(&portrait.name, Ink::Text), room));
        line
    };
    let (caller, claimant, half) = (named(&face_off.caller), named(&face_off.claimant), row.width / 2);
    canvas.text(take_left(&mut row, half), &caller, Alignment::Left);
    canvas.text(row, &claimant, Alignment::Right);
}

/// Dashed, since nobody knows whether the cards are what is claimed.
fn claim(canvas: &mut Canvas<'_>, area: Rect, card: Size, bubble: &Bubble) {
    for place in spread(area, bubble.count as usize, card.width, 1) {
        canvas.card_slot(place, Ink::Card);
        large_rank(canvas, place, &bubble.rank, Ink::Card);
    }
}

fn turn(canvas: &mut Canvas<'_>, area: Rect, card: Size, table: &TablePage) {
    let tray = &table.tray;
    let slots = if has_tray(table) { tray.cards.len() + tray.empty_slots as usize } else { 0 };
    let mut places = spread(area, usize::from(table.due_rank.is_some()) + slots, card.width, 1);
    if let Some(rank) = &table.due_rank {
        let place = places.next().unwrap_or_default();
        canvas.panel(place, if has_tray(table) { Ink::Gold } else { Ink::Card });
        large_rank(canvas, place, rank, Ink::Black);
    }
    for (index, place) in places.enumerate() {
        match tray.cards.get(index) {
            Some(card) if tray.face_up || canvas.moment.peeking => {
                canvas.card_face(place, &card.face, None, Ink::Card);
            }
            Some(_) => canvas.card_back(place),
            None => canvas.card_slot(place, Ink::Faded),
        }
    }
}

fn large_rank(canvas: &mut Canvas<'_>, card: Rect, rank: &str, ink: Ink) {
    canvas.block_letters(centred(inset(card, 1), card.width, 3), rank, ink, Alignment::Center);
}
