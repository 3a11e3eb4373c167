//! The middle of the table: cards, and what is happening. In a low window they stand side by side.

use deckhand_core::{Control, Countdown, Mood, Stage, StageKind, TablePage};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Alignment, Position, Rect, Size};
use ratatui::text::Line;

use super::buttons::with_keys;
use super::canvas::{Canvas, centred, inset, take_bottom, take_left, take_top};
use super::cards::{HUGE, LARGE, MEDIUM, SMALL};
use super::middle::{self, has_tray};
use crate::face::targets::{Target, shown_key};
use crate::face::text;
use crate::face::theme::Ink;

/// The rows that the words may need below the cards.
const ROOM_FOR_WORDS: u16 = 9;
const WORDS_WIDTH: u16 = 76;
const NARROWEST_WORDS: u16 = 32;
const BAR_WIDTH: u16 = 30;

/// Returns where the cards lie.
pub(super) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, table: &TablePage) -> Position {
    cloth(canvas, area, &table.stage);
    area = inset(area, 2);
    for control in table.pass.iter().chain(&table.stage.hunches) {
        canvas.offer(Target::keyed(control));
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

    let below = words(canvas, table, WORDS_WIDTH);
    let needed = ROOM_FOR_WORDS.max(below.len() as u16 + 1);
    let height = |card| middle::size(table, card).height;
    let stacked = [HUGE, LARGE].into_iter().find(|&card| height(card) + needed <= area.height);
    let cards = if middle::is_empty(table) {
        write(canvas, centred(area, WORDS_WIDTH, area.height), table, Alignment::Center);
        area
    } else if let Some(card) = stacked {
        let mut column = centred(area, area.width, height(card) + needed);
        let place = take_top(&mut column, height(card) + 1);
        portraits(canvas, area, table);
        middle::draw(canvas, place, card, table);
        canvas.rows(column, &below, Alignment::Center);
        place
    } else {
        side_by_side(canvas, centred(area, 100, area.height), table)
    };
    centred(cards, 1, 1).as_position()
}

/// The cloth takes the colour of the moment, and its rail is gold on the player's own turn.
fn cloth(canvas: &mut Canvas<'_>, area: Rect, stage: &Stage) {
    let ground = match stage.mood {
        Some(Mood::Caught) => Ink::ClothCaught,
        Some(Mood::Vindicated) => Ink::ClothTrue,
        Some(_) => Ink::ClothCalled,
        None => Ink::Cloth,
    };
    canvas.fill(area, ground);
    let (rail, ink) = match (stage.kind, canvas.theme.is_plain()) {
        (StageKind::YourTurn, _) => ("█", Ink::Gold),
        (_, false) => ("█", Ink::Wood),
        (_, true) => ("│", Ink::Edge),
    };
    for x in [area.x, area.right().saturating_sub(1)] {
        canvas.tile(Rect { x, width: 1, ..area }, rail, canvas.theme.style(ink));
    }
}

/// In a wide window, caller and claimant stand on either side.
fn portraits(canvas: &mut Canvas<'_>, area: Rect, table: &TablePage) {
    let Some(face_off) = &table.face_off else { return };
    let width = area.width.saturating_sub(WORDS_WIDTH) / 2;
    canvas.large_creature(Rect { width, ..area }, &face_off.caller.avatar);
    canvas.large_creature(Rect { x: area.right() - width, width, ..area }, &face_off.claimant.avatar);
}

/// With the largest cards that leave room for every word.
fn side_by_side(canvas: &mut Canvas<'_>, area: Rect, table: &TablePage) -> Rect {
    let split = |card: Size| {
        let mut right = area;
        let left = take_left(&mut right, middle::size(table, card).width + area.width.saturating_sub(76) / 2);
        take_left(&mut right, 2);
        (card, left, right)
    };
    let fitting = [LARGE, MEDIUM].into_iter().map(split).find(|&(card, _, right)| {
        let rows = words(canvas, table, right.width).iter().filter(|row| !row.spans.is_empty()).count();
        right.width >= NARROWEST_WORDS && middle::size(table, card).height.max(rows as u16) <= area.height
    });
    let (card, left, right) = fitting.unwrap_or_else(|| split(SMALL));
    middle::draw(canvas, left, card, table);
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

    if let Some(verdict) = &stage.hunch_verdict {
        let line = canvas.plain(&verdict.text, if verdict.right { Ink::Right } else { Ink::Dim });
        rows.extend(text::wrap_evenly(&line, width));
    }

    let pass = stage.hunches.iter().chain(&table.pass).map(|control| (control, shown_key(control)));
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
    line.extend(canvas.plain(&"─".repeat(usize::from(width) - halves.div_ceil(2)), Ink::Faded));
    line
}
