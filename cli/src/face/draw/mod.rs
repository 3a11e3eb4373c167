//! Draws a `Screen` into cells: page, sheet, prompt, banner.

mod alone;
mod block_letters;
mod buttons;
mod canvas;
mod cards;
mod creatures;
mod hand;
mod home;
mod join;
mod list;
mod lobby;
mod middle;
mod overlays;
mod podium;
mod qr;
mod result;
mod seats;
mod stage;
mod table;

use std::time::Duration;

use canvas::{Canvas, centred};
use deckhand_core::{Page, Screen};
use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect, Size};

use super::targets::Drawn;
use super::text;
use super::theme::{Ink, Theme};

/// Made for 80 by 24, with two rows to spare for a multiplexer's status lines.
const SMALLEST: Size = Size::new(80, 22);
/// Beyond this the eye would have too far to travel.
const LARGEST: Size = Size::new(132, 44);

/// All that a picture depends on besides the screen.
#[derive(Clone, Copy)]
pub(super) struct Moment<'a> {
    pub theme: Theme,
    pub focus: Option<&'a str>,
    pub scroll: usize,
    pub typed: Option<&'a str>,
    pub peeking: bool,
    pub copied: bool,
    /// Since the screen was made.
    pub age: Duration,
    pub flight: Option<Flight>,
}

/// Cards on their way between a seat and the pile.
#[derive(Clone, Copy)]
pub(super) struct Flight {
    pub seat: u32,
    pub to_pile: bool,
    /// From 0 to 1.
    pub progress: f32,
}

pub(super) fn screen(buffer: &mut Buffer, screen: &Screen, moment: Moment<'_>) -> Drawn {
    let window = buffer.area;
    let mut canvas = Canvas::new(buffer, &screen.words, moment);
    canvas.fill(window, Ink::Felt);
    if window.width < SMALLEST.width || window.height < SMALLEST.height {
        too_small(&mut canvas, window);
        return Drawn::default();
    }
    let area = centred(window, LARGEST.width, LARGEST.height);

    canvas.begin_layer(screen.sheet.is_none() && screen.prompt.is_none());
    match &screen.page {
        Page::Home { home } => home::draw(&mut canvas, area, home),
        Page::Alone { alone } => alone::draw(&mut canvas, area, alone),
        Page::Join { join } => join::draw(&mut canvas, area, join),
        Page::Lobby { lobby } => lobby::draw(&mut canvas, area, lobby),
        Page::Playing { table } => table::draw(&mut canvas, area, table),
        Page::ShownLie { lie } => result::shown_lie(&mut canvas, area, lie),
        Page::Outcome { result } => result::draw(&mut canvas, area, result),
    }
    if let Some(sheet) = &screen.sheet {
        canvas.begin_layer(screen.prompt.is_none());
        overlays::sheet(&mut canvas, area, sheet, screen.bull.as_ref());
    }
    if let Some(prompt) = &screen.prompt {
        canvas.begin_layer(true);
        overlays::prompt(&mut canvas, area, prompt, screen.bull.as_ref());
    }
    if let Some(banner) = &screen.banner {
        overlays::banner(&mut canvas, area, banner);
    }
    let drawn = canvas.drawn;
    text::fence_right_to_left(buffer);
    drawn
}

fn too_small(canvas: &mut Canvas<'_>, window: Rect) {
    let sizes = format!("{}×{} → 80×24", window.width, window.height);
    let mut rows = text::wrap(&canvas.plain(canvas.word("terminal-too-small"), Ink::Text), window.width);
    rows.push(canvas.bold(&sizes, Ink::Gold));
    canvas.rows(centred(window, window.width, rows.len() as u16), &rows, Alignment::Center);
}
