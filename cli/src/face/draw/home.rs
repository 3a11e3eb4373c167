use deckhand_core::{Art, CreatureFace, HomePage, NameEntry};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Alignment, Rect};
use ratatui::symbols::border;

use super::canvas::{Canvas, centred, inset, last_rows, take_bottom, take_left, take_top};
use crate::face::targets::{NAME_FIELD, Target};
use crate::face::text;
use crate::face::theme::Ink;

const NAME_KEY: KeyCode = KeyCode::Char('n');
const LARGEST_MASCOT: u16 = 19;

pub(super) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, home: &HomePage) {
    let menu = canvas.links(&[&home.menu]);
    canvas.ends(inset(take_top(&mut area, 1), 1), &canvas.plain(&home.title, Ink::Faded), &menu);
    let hints: &[_] = if canvas.has_focus(NAME_FIELD) {
        &[("Backspace", "terminal-erase"), ("Enter", "terminal-name-done")]
    } else {
        &[("↑↓", "terminal-move"), ("Enter", "terminal-choose"), ("Esc", "terminal-quit")]
    };
    canvas.hints(take_bottom(&mut area, 1), hints);

    let body = centred(area, 104, 26);
    let mut choices = body;
    let crest = take_left(&mut choices, body.width / 2 + 2);
    title(canvas, inset(crest, 1), home);
    menu_column(canvas, inset(choices, 1), home);
}

fn title(canvas: &mut Canvas<'_>, area: Rect, home: &HomePage) {
    let wrapped = |line: &String| text::wrap_evenly(&canvas.plain(line, Ink::Dim), area.width);
    let lines: Vec<_> = home.pitch.iter().flat_map(wrapped).collect();
    let words = 4 + lines.len() as u16;
    let picture = Rect { height: area.height.saturating_sub(words + 1), ..area };
    let height = if canvas.has_room_for_art(picture) { picture.height.min(LARGEST_MASCOT) + 1 } else { 0 };
    let mut area = centred(area, area.width, height + words);
    mascot(canvas, take_top(&mut area, height));
    canvas.block_letters(take_top(&mut area, 3), &home.title, Ink::Text, Alignment::Center);
    take_top(&mut area, 1);
    canvas.rows(area, &lines, Alignment::Center);
}

/// The whole group would be too small to make out, so one of them stands in the waves.
fn mascot(canvas: &mut Canvas<'_>, mut area: Rect) {
    take_bottom(&mut area, 1);
    let waves = canvas.plain(&"▄██▄".repeat(usize::from(area.width) / 4), Ink::Wave);
    canvas.text(last_rows(area, 1), &waves, Alignment::Center);
    canvas.art(area, Art::Creature { creature: 0, face: CreatureFace::Shifty });
}

fn menu_column(canvas: &mut Canvas<'_>, area: Rect, home: &HomePage) {
    let error =
        home.name.error.iter().flat_map(|error| text::wrap(&canvas.plain(error, Ink::Alarm), area.width));
    let error: Vec<_> = error.collect();
    let height = 3 + error.len() + 3 * (home.main.len() + home.minor.len());
    let mut area = centred(area, area.width, height as u16);

    name_field(canvas, take_top(&mut area, 3), &home.name);
    canvas.rows(take_top(&mut area, error.len() as u16), &error, Alignment::Center);
    for control in home.main.iter().chain(&home.minor) {
        canvas.button(take_top(&mut area, 3), control, Target::of(control));
    }
}

fn name_field(canvas: &mut Canvas<'_>, area: Rect, name: &NameEntry) {
    let key = canvas.offer(Target { keys: vec![NAME_KEY], ..Target::new(NAME_FIELD, None) });
    let editing = canvas.has_focus(NAME_FIELD);
    let style = canvas.theme.style(if editing { Ink::Gold } else { Ink::Edge });
    canvas.outline(area, border::ROUNDED, style);
    let label = format!(" {}{} ", canvas.key_cap(key.filter(|_| !editing)), name.label);
    canvas.text(inset(area, 1), &canvas.plain(&label, Ink::Dim), Alignment::Left);

    let value = canvas.moment.typed.unwrap_or(&name.value);
    let mut line = canvas.bold(value, Ink::Text);
    if editing {
        line.extend(canvas.plain("█", Ink::Gold));
    }
    if value.is_empty() {
        line.extend(canvas.plain(&name.placeholder, Ink::Faded));
    }
    canvas.text(inset(centred(area, area.width, 1), 2), &line, Alignment::Left);
}
