//! The player's own cards, one stack a rank.

use deckhand_core::{RankStack, TablePage, TraySize};
use ratatui::layout::{Alignment, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, centred, first_rows, last_rows, spread, take_top};
use crate::face::targets::{Reach, Target, key_codes};
use crate::face::theme::Ink;

pub(super) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, size: Size, table: &TablePage) {
    let (hand, peeking) = (&table.hand, canvas.moment.peeking);
    let mut title = canvas.creature(table.seats.iter().find(|seat| seat.you).map(|seat| &seat.avatar));
    let mut next = hand
        .next_ranks
        .as_ref()
        .map(|next| canvas.phrase(next, canvas.theme.style(Ink::Dim), Ink::Gold))
        .unwrap_or_default();
    title.extend(canvas.plain(table.tray.label.as_ref().unwrap_or(&hand.title), Ink::Dim));
    if table.tray.size == Some(TraySize::Small) {
        for card in &table.tray.cards {
            title.extend([
                Span::raw(" "),
                canvas.card_token((peeking || table.tray.face_up).then_some(&card.face)),
            ]);
        }
    }
    let links = Vec::from_iter(table.tray.empty.iter().chain(&table.skip));
    if !links.is_empty() {
        next = canvas.links(&links);
    }
    let width = (13 * (size.width + 1)).max(78);
    canvas.ends(centred(take_top(&mut area, 1), width, 1), &title, &next);

    for card in &table.tray.cards {
        let target = Target::new(&card.id, card.action.as_ref());
        canvas.offer(Target { keys: key_codes(&card.keys), reach: Reach::KeyOnly, ..target });
    }
    for (place, stack) in spread(area, hand.stacks.len(), size.width, 1).zip(&hand.stacks) {
        let target = Target::new(&stack.id, stack.action.as_ref());
        canvas.offer(Target { keys: key_codes(&stack.keys), reach: Reach::Hand, ..target });
        draw_stack(canvas, place, stack, !hand.hidden || peeking);
    }
}

fn draw_stack(canvas: &mut Canvas<'_>, area: Rect, stack: &RankStack, face_up: bool) {
    match &stack.top {
        None => canvas.card_slot(area, Ink::Edge),
        Some(_) if !face_up => canvas.card_back(area),
        Some(face) => {
            let badge = stack.badge.as_ref().map(|badge| format!("×{badge}")).unwrap_or_default();
            canvas.card_face(area, face, Some(&badge), if stack.marked { Ink::Gold } else { Ink::Card });
            if stack.badge.is_some() && !canvas.theme.is_plain() {
                let beneath = Style::new().bg(canvas.theme.colour(Ink::CardEdge));
                canvas.tile(last_rows(area, 1), "▀", beneath);
            }
            if stack.marked {
                canvas.text(first_rows(area, 1), &star(canvas, area.width), Alignment::Center);
            }
        }
    }
    if canvas.has_focus(&stack.id) {
        let style = canvas.theme.patch(Ink::Card, Ink::Back).bold();
        canvas.tile(last_rows(area, 1), " ", style);
        canvas.text(last_rows(area, 1), &Line::styled("▲", style), Alignment::Center);
    }
}

/// A tab on top of the rank that is due.
fn star(canvas: &Canvas<'_>, width: u16) -> Line<'static> {
    let tab = format!("{:^1$}", "★", usize::from(width - 2));
    Line::styled(tab, canvas.theme.patch(Ink::Black, Ink::Gold))
}
