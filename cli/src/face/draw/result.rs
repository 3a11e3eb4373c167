use deckhand_core::{Boast, Fleck, LiePage, Mood, ResultPage};
use ratatui::layout::{Alignment, Rect};
use ratatui::text::Span;

use super::buttons::MENU_HINTS;
use super::canvas::{Canvas, centred, inset, take_bottom, take_left, take_top};
use super::list::List;
use super::{cards, lobby};
use crate::face::targets::Target;
use crate::face::text;
use crate::face::theme::Ink;

pub(super) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, result: &ResultPage) {
    canvas.header(take_top(&mut area, 1), &result.leave, &[&result.rules, &result.menu]);
    canvas.hints(take_bottom(&mut area, 1), &MENU_HINTS);
    let mut body = inset(centred(area, 110, 28), 1);
    let foot = lobby::foot_height(canvas, body, result.status.as_deref(), &result.controls);
    let foot = take_bottom(&mut body, foot);
    let width = body.width * 2 / 5;
    winner(canvas, take_left(&mut body, width), result);
    take_left(&mut body, 1);

    let mut list = List::new(body.width);
    if let Some(coach) = &result.coach {
        list.text(&canvas.bold(coach, Ink::Text));
        list.gap();
    }
    list.note(canvas, result.scoreboard_title.as_deref());
    result.scoreboard.iter().for_each(|line| list.line(canvas, line));
    if result.own_lie.is_some() || !result.boasts.is_empty() {
        list.gap();
    }
    result.own_lie.iter().chain(&result.boasts).for_each(|lie| boast(canvas, &mut list, lie));
    if !result.awards.is_empty() {
        list.gap();
    }
    result.awards.iter().for_each(|award| list.line(canvas, award));
    let inside = canvas.panel(centred(body, body.width, list.height() + 2), Ink::Panel);
    list.draw_scrolling(canvas, inside);

    lobby::draw_foot(canvas, foot, result.status.as_deref(), &result.controls);
}

pub(super) fn shown_lie(canvas: &mut Canvas<'_>, area: Rect, lie: &LiePage) {
    let mut area = centred(area, area.width, cards::LARGE.height + 7);
    let mut headline = canvas.creature(Some(&lie.avatar));
    headline.extend(canvas.bold(&lie.headline, Ink::Text));
    canvas.rows(take_top(&mut area, 2), &[headline], Alignment::Center);
    canvas.card_row(take_top(&mut area, cards::LARGE.height), cards::LARGE, &lie.cards);
    let stamp = canvas.bold(&lie.stamp.to_uppercase(), Ink::Gold);
    canvas.rows(take_top(&mut area, 2), &[stamp], Alignment::Center);
    canvas.buttons(area, lie.go_on.as_slice());
}

fn boast(canvas: &Canvas<'_>, list: &mut List, boast: &Boast) {
    let mut label = canvas.creature(Some(&boast.avatar));
    label.extend(canvas.plain(&boast.label, Ink::Text));
    let cards =
        boast.cards.iter().flat_map(|card| [Span::raw("\u{a0}"), canvas.card_token(card.face.as_ref())]);
    list.item(canvas, &label, &cards.collect(), None);
    list.note(canvas, boast.note.as_deref());
    if let Some(show) = &boast.show {
        list.control(canvas, show, Target::of(show));
    }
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

fn winner(canvas: &mut Canvas<'_>, area: Rect, result: &ResultPage) {
    let mut headline = canvas.creature(Some(&result.winner));
    headline
        .extend(canvas.bold(&result.headline, if result.mood == Mood::Won { Ink::Gold } else { Ink::Text }));
    let mut rows = text::wrap_evenly(&headline, area.width);
    rows.extend(text::wrap_evenly(&canvas.plain(&result.detail, Ink::Dim), area.width));
    let size = if area.width >= 40 && area.height >= 20 { cards::HUGE } else { cards::LARGE };
    let cards_height = if result.cards.is_empty() { 0 } else { size.height + 1 };
    let (sky, mut area) = (area, centred(area, area.width, cards_height + rows.len() as u16));
    confetti(canvas, Rect { height: area.y - sky.y, ..sky }, &result.confetti);
    canvas.card_row(take_top(&mut area, cards_height), size, &result.cards);
    canvas.rows(area, &rows, Alignment::Center);
}
