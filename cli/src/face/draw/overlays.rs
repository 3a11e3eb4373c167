//! What lies over a page: a sheet, a prompt, a banner.

use deckhand_core::{Banner, Control, Invitation, Picture, Prompt, Sheet};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::symbols::border;
use ratatui::text::Line;

use super::buttons::{MENU_HINTS, with_keys};
use super::canvas::{Canvas, centred, first_rows, inset, take_bottom, take_left, take_top};
use super::list::List;
use super::qr;
use crate::face::targets::{COPY_LINK, Reach, Target};
use crate::face::text;
use crate::face::theme::Ink;

const COPY_KEY: KeyCode = KeyCode::Char('c');

pub(super) fn sheet(canvas: &mut Canvas<'_>, mut area: Rect, sheet: &Sheet, bull: Option<&Control>) {
    if let Some(invitation) = sheet.invitation.as_ref().filter(|invitation| invitation.full_size)
        && let Some(grid) = &invitation.qr
    {
        canvas.fill(canvas.buffer.area, Ink::Felt);
        let mut area = centred(area, 92, area.height);
        qr::draw(canvas, take_left(&mut area, qr::side(grid)), grid);
        return beside_qr(canvas, area, sheet, bull);
    }
    fade(canvas);
    let foot = take_bottom(&mut area, 1);
    take_top(&mut area, 1);
    let width = if sheet.prose { 76 } else { 64 };
    let mut list = List::new(width - 2);
    contents(canvas, &mut list, sheet);
    let footer = canvas.pills(with_keys(&sheet.footer), width - 4);
    let footer_height = if footer.is_empty() { 0 } else { footer.len() as u16 + 1 };
    let mut inside =
        window(canvas, centred(area, width, list.height().saturating_add(4 + footer_height)), Ink::Edge);
    canvas.rows(take_bottom(&mut inside, footer.len() as u16), &footer, Alignment::Center);
    take_bottom(&mut inside, (!footer.is_empty()).into());
    let close = canvas.links(&[&sheet.dismiss]);
    canvas.ends(inset(take_top(&mut inside, 2), 3), &canvas.bold(&sheet.title, Ink::Text), &close);
    let scrolls = list.height() > inside.height;
    list.draw_scrolling(canvas, inside);
    for control in &sheet.footer {
        canvas.offer(Target::of(control));
    }
    let has_controls = sheet.passages.iter().any(|passage| !passage.controls.is_empty());
    let mut hints = MENU_HINTS[if has_controls { 0 } else { 2 }..].to_vec();
    hints.splice(..0, scrolls.then_some((if has_controls { "PgUp PgDn" } else { "↑↓" }, "terminal-scroll")));
    last_row(canvas, foot, &hints, bull);
}

/// Reading must not cost a call, so Bull! stays in sight and keeps its key.
fn bull_pill(canvas: &mut Canvas<'_>, bull: Option<&Control>) -> Line<'static> {
    let Some(bull) = bull else { return Line::default() };
    let key = canvas.offer(Target::keyed(bull));
    canvas.pills([(bull, key)], u16::MAX).pop().unwrap_or_default()
}

fn last_row(canvas: &mut Canvas<'_>, mut row: Rect, hints: &[(&str, &str)], bull: Option<&Control>) {
    canvas.fill(row, Ink::Felt);
    let pill = bull_pill(canvas, bull);
    canvas.text(take_left(&mut row, text::width(&pill)), &pill, Alignment::Left);
    canvas.hints(row, hints);
}

fn picture(canvas: &Canvas<'_>, picture: &Picture) -> Line<'static> {
    let mut line =
        picture.avatar.as_ref().map(|avatar| canvas.creature_with_face(avatar)).unwrap_or_default();
    if let Some(bubble) = &picture.bubble {
        let said = vec![bubble.rank.as_str(); bubble.count as usize].join("\u{a0}");
        line.extend(canvas.bold(&format!("“{said}”"), Ink::Text));
    }
    line.extend(canvas.card_tokens(&picture.cards));
    line
}

fn beside_qr(canvas: &mut Canvas<'_>, area: Rect, sheet: &Sheet, bull: Option<&Control>) {
    let mut list = List::new(area.width);
    list.text(&canvas.bold(&sheet.title, Ink::Text));
    list.gap();
    contents(canvas, &mut list, sheet);
    list.gap();
    list.text(&canvas.links(&[&sheet.dismiss]));
    list.text(&bull_pill(canvas, bull));
    let place = centred(area, area.width, list.height());
    list.draw_scrolling(canvas, place);
}

fn contents(canvas: &mut Canvas<'_>, list: &mut List, sheet: &Sheet) {
    if let Some(invitation) = &sheet.invitation {
        invite(canvas, list, invitation);
    }
    for (index, passage) in sheet.passages.iter().enumerate() {
        if index > 0 || sheet.invitation.is_some() {
            list.gap();
        }
        if let Some(heading) = &passage.heading {
            list.text(&canvas.bold(heading, Ink::Gold));
        }
        if let Some(scene) = &passage.picture {
            list.text(&picture(canvas, scene));
        }
        for (index, paragraph) in passage.paragraphs.iter().enumerate() {
            if index > 0 {
                list.gap();
            }
            paragraph.lines().for_each(|line| list.text(&canvas.plain(line, Ink::Text)));
        }
        for line in &passage.lines {
            list.line(canvas, line);
            list.note(canvas, line.note.as_deref());
        }
        if passage.inline {
            list.options(canvas, &passage.controls);
            continue;
        }
        if !passage.paragraphs.is_empty() && !passage.controls.is_empty() {
            list.gap();
        }
        for control in &passage.controls {
            list.control(canvas, control, Target::of(control));
        }
    }
}

fn invite(canvas: &mut Canvas<'_>, list: &mut List, invitation: &Invitation) {
    let code = canvas.bold(invitation.code.as_deref().unwrap_or_default(), Ink::Gold);
    list.item(canvas, &canvas.plain(&invitation.title, Ink::Dim), &code, None);
    list.text(&canvas.plain(&invitation.hint, Ink::Dim));
    if let Some(enlarge) = &invitation.enlarge {
        list.text(&canvas.links(&[enlarge]));
    } else if let Some(link) = &invitation.link {
        list.gap();
        list.text(&canvas.plain(link, Ink::Text));
        list.gap();
        let reach = Reach::KeyOnly;
        let key = canvas.offer(Target { keys: vec![COPY_KEY], reach, ..Target::new(COPY_LINK, None) });
        let word = canvas.word(if canvas.moment.copied { "terminal-copied" } else { "terminal-copy" });
        let mut line = canvas.plain(&canvas.key_cap(key), Ink::Gold);
        line.extend(canvas.plain(word, Ink::Dim));
        list.text(&line);
    }
}

pub(super) fn prompt(canvas: &mut Canvas<'_>, mut area: Rect, prompt: &Prompt, bull: Option<&Control>) {
    fade(canvas);
    last_row(
        canvas,
        take_bottom(&mut area, 1),
        &[("←→", "terminal-move"), MENU_HINTS[1], MENU_HINTS[2]],
        bull,
    );
    let width = 58;
    let mut rows = text::wrap_evenly(&canvas.bold(&prompt.title, Ink::Gold), width);
    for paragraph in prompt.body.lines() {
        rows.push(Default::default());
        rows.extend(text::wrap_evenly(&canvas.plain(paragraph, Ink::Text), width));
    }
    for control in &prompt.controls {
        canvas.offer(Target::of(control));
    }
    for pills in canvas.pills(with_keys(&prompt.controls), width) {
        rows.extend([Default::default(), pills]);
    }
    let inside = window(canvas, centred(area, width + 6, rows.len() as u16 + 4), Ink::Gold);
    canvas.rows(centred(inside, width, rows.len() as u16), &rows, Alignment::Center);
}

pub(super) fn banner(canvas: &mut Canvas<'_>, area: Rect, banner: &Banner) {
    let (ink, ground, sign) =
        if banner.warning { (Ink::Card, Ink::Bull, "! ") } else { (Ink::Black, Ink::Card, "") };
    let rows = text::wrap_evenly(&canvas.bold(&format!("{sign}{}", banner.text), ink), area.width - 4);
    let place = first_rows(area, rows.len() as u16);
    canvas.cover(place, ground);
    canvas.tile(place, " ", canvas.theme.patch(ink, ground));
    canvas.rows(place, &rows, Alignment::Center);
}

/// Returns what is inside the frame.
fn window(canvas: &mut Canvas<'_>, area: Rect, frame: Ink) -> Rect {
    canvas.cover(area, Ink::Panel);
    canvas.outline(area, border::ROUNDED, canvas.theme.style(frame));
    area.inner(Margin::new(1, 1))
}

/// Pushes all that is drawn so far into the background.
fn fade(canvas: &mut Canvas<'_>) {
    let (felt, style) = (canvas.theme.colour(Ink::Felt), canvas.theme.style(Ink::Edge));
    for cell in &mut canvas.buffer.content {
        if matches!(cell.symbol(), "▄" | "▀" | "▚" | "▌" | "▐" | "█") {
            cell.set_symbol(" ");
        }
        cell.modifier = Default::default();
        cell.set_style(style.bg(felt));
    }
}
