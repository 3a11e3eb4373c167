use deckhand_core::{Boast, Fleck, LiePage, Mood, ResultPage};
use ratatui::layout::{Alignment, Rect};
use ratatui::text::Line;

use super::buttons::MENU_HINTS;
use super::canvas::{Canvas, centred, inset, take_bottom, take_left, take_top};
use super::list::List;
use super::{cards, lobby, podium};
use crate::face::targets::Target;
use crate::face::text;
use crate::face::theme::Ink;

pub(super) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, result: &ResultPage) {
    canvas.header(take_top(&mut area, 1), &result.leave, &[&result.rules, &result.menu]);
    canvas.hints(take_bottom(&mut area, 1), &MENU_HINTS);
    let mut body = inset(centred(area, 130, 30), 1);
    let foot = lobby::foot_height(canvas, body, result.status.as_deref(), &result.controls);
    let foot = take_bottom(&mut body, foot);
    let width = if result.podium.is_empty() { body.width * 2 / 5 } else { body.width / 2 - 2 };
    let left = take_left(&mut body, width);
    if result.podium.is_empty() {
        winner(canvas, left, result);
    } else {
        standings(canvas, left, result);
    }
    take_left(&mut body, 1);

    let mut own = List::new(body.width);
    if let Some(lie) = &result.own_lie {
        boast(canvas, &mut own, lie);
    }
    let pinned = if own.height() == 0 { 0 } else { own.height() + 2 };
    let list = scores(canvas, body.width, result);
    let mut column = centred(body, body.width, list.height() + 2 + pinned);
    let own_place = take_bottom(&mut column, pinned);
    let inside = canvas.panel(column, Ink::Panel);
    list.draw_scrolling(canvas, inside);
    let inside = canvas.panel(own_place, Ink::Gloat);
    own.draw(canvas, inside);

    lobby::draw_foot(canvas, foot, result.status.as_deref(), &result.controls);
}

fn scores(canvas: &Canvas<'_>, width: u16, result: &ResultPage) -> List {
    let mut list = List::new(width);
    if let Some(coach) = &result.coach {
        list.text(&canvas.bold(coach, Ink::Text));
    }
    for (title, lines) in [(None, &result.awards), (result.scoreboard_title.as_deref(), &result.scoreboard)] {
        if !lines.is_empty() {
            list.gap();
        }
        list.note(canvas, title);
        for line in lines {
            list.line(canvas, line);
            list.note(canvas, line.note.as_deref());
        }
    }
    if !result.boasts.is_empty() {
        list.gap();
    }
    result.boasts.iter().for_each(|lie| boast(canvas, &mut list, lie));
    list
}

pub(super) fn shown_lie(canvas: &mut Canvas<'_>, area: Rect, lie: &LiePage) {
    canvas.fill(canvas.buffer.area, Ink::Gloat);
    let mut area = inset(centred(area, 104, 26), 1);
    canvas.buttons(take_bottom(&mut area, 3), lie.go_on.as_slice());
    let mut headline = Line::default();
    if canvas.has_room_for_art(area) {
        let width = area.width * 2 / 5;
        canvas.large_creature(take_left(&mut area, width), &lie.avatar);
    } else {
        headline = canvas.creature_with_face(&lie.avatar);
    }
    headline.extend(canvas.bold(&lie.headline, Ink::Text));
    let headline = text::wrap_evenly(&headline, area.width);
    let stamp = format!("\u{a0}{}\u{a0}", lie.stamp.to_uppercase());
    let stamp = Line::styled(stamp, canvas.theme.patch(Ink::Black, Ink::Gold).bold());
    let stamp = text::wrap_evenly(&stamp, area.width);

    let mut area = centred(area, area.width, (headline.len() + stamp.len()) as u16 + cards::HUGE.height + 1);
    canvas.rows(take_top(&mut area, headline.len() as u16), &headline, Alignment::Center);
    canvas.card_row(take_top(&mut area, cards::HUGE.height + 1), cards::HUGE, &lie.cards);
    canvas.rows(area, &stamp, Alignment::Center);
}

fn boast(canvas: &Canvas<'_>, list: &mut List, boast: &Boast) {
    let mut label = canvas.creature(Some(&boast.avatar));
    label.extend(canvas.plain(&boast.label, Ink::Text));
    list.item(canvas, &label, &canvas.card_tokens(&boast.cards), None);
    list.note(canvas, boast.note.as_deref());
    if let Some(show) = &boast.show {
        list.control(canvas, show, Target::of(show));
    }
}

fn headline(canvas: &Canvas<'_>, result: &ResultPage) -> Line<'static> {
    canvas.bold(&result.headline, if result.mood == Mood::Won { Ink::Gold } else { Ink::Text })
}

fn standings(canvas: &mut Canvas<'_>, sky: Rect, result: &ResultPage) {
    let rows = text::wrap_evenly(&headline(canvas, result), sky.width);
    let words = rows.len() as u16 + 1;
    let steps =
        podium::height(canvas, Rect { height: sky.height.saturating_sub(words), ..sky }, &result.podium);
    let mut area = centred(sky, sky.width, words + steps);
    confetti(canvas, Rect { height: area.y - sky.y, ..sky }, &result.confetti);
    canvas.rows(take_top(&mut area, words), &rows, Alignment::Center);
    podium::draw(canvas, area, &result.podium);
}

/// It lies where it fell.
fn confetti(canvas: &mut Canvas<'_>, area: Rect, flecks: &[Fleck]) {
    for (fleck, ink) in flecks.iter().zip([Ink::Gold, Ink::Alarm, Ink::Dim].into_iter().cycle()) {
        let x = fleck.x.unsigned_abs() * u32::from(area.width) / 100;
        let y = fleck.fall_ms % u32::from(area.height.max(1));
        canvas.tile(
            Rect::new(area.x + x as u16, area.y + y as u16, 1, 1),
            if fleck.turn > 0 { "▪" } else { "•" },
            canvas.theme.style(ink),
        );
    }
}

/// The winner's creature if there is room for it, and otherwise the winning cards.
fn winner(canvas: &mut Canvas<'_>, sky: Rect, result: &ResultPage) {
    let (title, detail) = (headline(canvas, result), canvas.plain(&result.detail, Ink::Dim));
    let words = |first: Line<'static>| {
        let title = Line::from_iter(first.into_iter().chain(title.clone()));
        [&title, &detail].map(|line| text::wrap_evenly(line, sky.width)).concat()
    };
    let mut rows = words(Line::default());
    rows.push(canvas.card_tokens(&result.cards));
    let above =
        Rect { height: sky.height.saturating_sub(rows.len() as u16).min(sky.width / 2).min(18), ..sky };
    if canvas.has_room_for_art(above) {
        let mut area = centred(sky, sky.width, above.height + rows.len() as u16);
        confetti(canvas, Rect { height: area.y - sky.y + above.height / 2, ..sky }, &result.confetti);
        canvas.large_creature(take_top(&mut area, above.height), &result.winner);
        return canvas.rows(area, &rows, Alignment::Center);
    }
    let rows = words(canvas.creature_with_face(&result.winner));
    let cards_height = if result.cards.is_empty() { 0 } else { cards::LARGE.height + 1 };
    let mut area = centred(sky, sky.width, cards_height + rows.len() as u16);
    confetti(canvas, Rect { height: area.y - sky.y, ..sky }, &result.confetti);
    canvas.card_row(take_top(&mut area, cards_height), cards::LARGE, &result.cards);
    canvas.rows(area, &rows, Alignment::Center);
}
