//! The middle of the table: cards, and what is happening. In a low window they stand side by side.

use deckhand_core::{Control, Countdown, Mood, ShownCard, StageKind, TablePage, TraySize};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Alignment, Position, Rect, Size};
use ratatui::text::Line;

use super::buttons::with_keys;
use super::canvas::{Canvas, centred, inset, spread, take_bottom, take_left, take_top};
use super::cards::{HUGE, LARGE, MEDIUM, SMALL};
use crate::face::targets::{Target, shown_key};
use crate::face::text;
use crate::face::theme::Ink;

/// The rows that the words may need below the cards.
const ROOM_FOR_WORDS: u16 = 9;
const WORDS_WIDTH: u16 = 76;
const BAR_WIDTH: u16 = 30;

/// Returns where the cards lie.
pub(super) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, table: &TablePage) -> Position {
    if let Some(pass) = &table.pass {
        canvas.offer(Target::keyed(pass));
    }
    for control in table.claims.iter().chain(&table.stage.controls) {
        canvas.offer(Target::of(control));
    }
    if let Some(coach) = &table.coach {
        let rows = text::wrap_evenly(&canvas.bold(coach, Ink::Card), area.width.saturating_sub(2));
        let place = take_bottom(&mut area, rows.len() as u16);
        canvas.tile(place, " ", canvas.theme.patch(Ink::Card, Ink::Back));
        canvas.rows(inset(place, 1), &rows, Alignment::Center);
    }

    let has_cards = has_tray(table) || !played_cards(table).is_empty();
    let below = words(canvas, table, WORDS_WIDTH);
    let needed = ROOM_FOR_WORDS.max(below.len() as u16 + 1);
    let stacked = [HUGE, LARGE].into_iter().find(|size| size.height + needed <= area.height);
    let cards = if !has_cards {
        write(canvas, centred(area, WORDS_WIDTH, area.height), table, Alignment::Center);
        area
    } else if let Some(size) = stacked {
        let mut column = centred(area, area.width, size.height + needed);
        let place = take_top(&mut column, size.height + 1);
        cards(canvas, place, size, table);
        canvas.rows(column, &below, Alignment::Center);
        place
    } else {
        side_by_side(canvas, centred(area, 100, area.height), table)
    };
    centred(cards, 1, 1).as_position()
}

/// Those of the open claim, or of the one that was called. Word of a lost host needs their room.
fn played_cards(table: &TablePage) -> Vec<ShownCard> {
    if table.stage.kind == StageKind::Offline {
        return Vec::new();
    }
    let back = ShownCard { id: String::new(), face: None, court: None, wrong: false, spoken: String::new() };
    let claimed = table.heap.iter().filter(|card| card.claimed).count();
    table.face_off.as_ref().map_or_else(|| vec![back; claimed], |face_off| face_off.cards.clone())
}

fn has_tray(table: &TablePage) -> bool {
    table.tray.size == Some(TraySize::Large)
}

/// With the largest cards that leave room for every word.
fn side_by_side(canvas: &mut Canvas<'_>, area: Rect, table: &TablePage) -> Rect {
    let split = |size: Size| {
        let mut right = area;
        let left = take_left(&mut right, 4 * (size.width + 1) - 1 + area.width.saturating_sub(78) / 2);
        take_left(&mut right, 2);
        (size, left, right)
    };
    let fitting = [LARGE, MEDIUM].into_iter().map(split).find(|(size, _, right)| {
        let rows = words(canvas, table, right.width).iter().filter(|row| !row.spans.is_empty()).count();
        size.height.max(rows as u16) <= area.height
    });
    let (size, left, right) = fitting.unwrap_or_else(|| split(SMALL));
    cards(canvas, left, size, table);
    write(canvas, right, table, Alignment::Left);
    left
}

/// The headline keeps its row while the words round it come and go, as far as there is room.
fn write(canvas: &mut Canvas<'_>, mut area: Rect, table: &TablePage, alignment: Alignment) {
    let mut rows = words(canvas, table, area.width);
    if rows.len() > area.height.into() {
        rows.retain(|row| !row.spans.is_empty());
    }
    let usual = (area.height / 2).saturating_sub(2 + preface(canvas, table, area.width).len() as u16);
    let most = area.height.saturating_sub(rows.len() as u16);
    take_top(&mut area, usual.min(most));
    canvas.rows(area, &rows, alignment);
}

fn cards(canvas: &mut Canvas<'_>, area: Rect, size: Size, table: &TablePage) {
    if !has_tray(table) {
        return canvas.card_row(area, size, &played_cards(table));
    }
    let row = centred(area, area.width, size.height);
    let places = table.tray.cards.len() + table.tray.empty_slots as usize;
    for (index, place) in spread(row, places, size.width, 1).enumerate() {
        match table.tray.cards.get(index) {
            Some(card) if canvas.moment.peeking => canvas.card_face(place, &card.face, None, Ink::Card),
            Some(_) => canvas.card_back(place),
            None => canvas.card_slot(place),
        }
    }
}

/// The rows above the headline.
fn preface(canvas: &Canvas<'_>, table: &TablePage, width: u16) -> Vec<Line<'static>> {
    let (ink, ground) = match table.stage.mood {
        Some(Mood::Caught) => (Ink::Card, Ink::Bull),
        Some(Mood::Vindicated) => (Ink::Card, Ink::True),
        _ => (Ink::Black, Ink::Gold),
    };
    let stamp = table.stage.stamp.iter().map(|stamp| {
        Line::styled(format!("\u{a0}{}\u{a0}", stamp.to_uppercase()), canvas.theme.patch(ink, ground).bold())
    });
    let context = table.stage.context.iter().map(|context| canvas.plain(context, Ink::Dim));
    stamp.chain(context).flat_map(|line| text::wrap_evenly(&line, width)).collect()
}

/// Empty rows are spacing, and may be dropped.
fn words(canvas: &Canvas<'_>, table: &TablePage, width: u16) -> Vec<Line<'static>> {
    let stage = &table.stage;
    let mut rows = preface(canvas, table, width);
    let headline = canvas.phrase(&stage.headline, canvas.theme.strong(Ink::Text), Ink::Gold);
    rows.extend(text::wrap_evenly(&headline, width));

    let bar = stage.countdown.as_ref().map(|countdown| bar(canvas, countdown, BAR_WIDTH.min(width)));
    rows.push(bar.unwrap_or_default());
    let notes = stage.notes.iter().chain(has_tray(table).then_some(&table.tray.hint));
    for (line, ink) in
        stage.lead.iter().map(|lead| (lead, Ink::Text)).chain(notes.map(|note| (note, Ink::Dim)))
    {
        rows.extend(text::wrap_evenly(&canvas.plain(line, ink), width));
    }

    let pass = table.pass.iter().map(|pass| (pass, shown_key(pass)));
    // Tab leads to a control that has no key of its own.
    let way_to =
        |control: &Control| if canvas.has_focus(&control.id) { KeyCode::Enter } else { KeyCode::Tab };
    let controls = with_keys(&stage.controls).map(|(control, key)| (control, key.or(Some(way_to(control)))));
    let pills = canvas.pills(with_keys(&table.claims).chain(pass).chain(controls), width);
    rows.extend((!pills.is_empty()).then(Line::default));
    rows.extend(pills);
    rows
}

fn bar(canvas: &Canvas<'_>, countdown: &Countdown, width: u16) -> Line<'static> {
    let passed = if countdown.running { canvas.moment.age.as_millis() } else { 0 };
    let left = u128::from(countdown.left_ms.min(countdown.total_ms)).saturating_sub(passed);
    let halves = (left * 2 * u128::from(width)).div_ceil(countdown.total_ms.max(1).into()) as usize;
    let mut line = canvas.plain(&("━".repeat(halves / 2) + &"╸".repeat(halves % 2)), Ink::Gold);
    line.extend(canvas.plain(&"─".repeat(usize::from(width) - halves.div_ceil(2)), Ink::Edge));
    line
}
