//! The little that the face keeps for itself: focus, scrolling, text being typed, and motion.

use std::time::{Duration, Instant};

use deckhand_core::{Cue, Page, Screen, Sound};
use ratatui::buffer::Buffer;

use super::draw::{self, Flight, Moment};
use super::targets::{Drawn, NAME_FIELD, Reach};
use super::theme::Theme;

const FLIGHT_STEP: Duration = Duration::from_millis(25);
const COUNTDOWN_STEP: Duration = Duration::from_millis(80);

/// The player's place in a page, a sheet or a prompt.
#[derive(Default)]
pub(super) struct Layer {
    id: String,
    /// Where the player has put the focus.
    pub focus: Option<String>,
    /// It was put on a stack, which may since have gone.
    pub focus_in_hand: bool,
    pub scroll: usize,
}

pub(super) struct Ui {
    pub screen: Screen,
    theme: Theme,
    received: Instant,
    /// Bottom to top.
    layers: [Layer; 3],
    /// The top layer, and what had the focus in it.
    pub drawn: Drawn,
    pub focus: Option<String>,
    /// The name on the home page, or a link on the join page.
    pub typed: Option<String>,
    pub peek_until: Option<Instant>,
    pub copied: bool,
    /// The focus has gone to the name field, and nothing has been pressed since.
    pub has_asked_name: bool,
    /// With its start and its length.
    flight: Option<(Instant, Duration, Flight)>,
}

impl Ui {
    pub fn new(screen: Screen, theme: Theme, now: Instant) -> Self {
        let mut ui = Self {
            screen: screen.clone(),
            theme,
            received: now,
            layers: Default::default(),
            drawn: Drawn::default(),
            focus: None,
            typed: None,
            peek_until: None,
            copied: false,
            has_asked_name: false,
            flight: None,
        };
        ui.show(screen, now);
        ui
    }

    pub fn show(&mut self, screen: Screen, now: Instant) {
        let page = format!("{:?}", std::mem::discriminant(&screen.page));
        if page != self.layers[0].id {
            self.typed = None;
            self.peek_until = None;
        }
        self.copied &= screen.sheet.is_some();
        let sheet = screen.sheet.as_ref().map(|sheet| sheet.id.clone());
        let prompt = screen.prompt.as_ref().map(|prompt| prompt.id.clone());
        for (layer, id) in self.layers.iter_mut().zip([Some(page), sheet, prompt]) {
            let id = id.unwrap_or_default();
            if layer.id != id {
                *layer = Layer { id, ..Layer::default() };
            }
        }
        let needs_name = matches!(&screen.page, Page::Home { home } if home.name.error.is_some());
        if needs_name && !self.has_asked_name {
            // Or the name's letters would press buttons.
            self.layers[0].focus = Some(NAME_FIELD.to_owned());
        }
        self.has_asked_name = needs_name;
        self.screen = screen;
        self.received = now;
    }

    /// Returns whether to ring the bell.
    pub fn cue(&mut self, cue: &Cue, now: Instant) -> bool {
        let (seat, to_pile, ms) = match *cue {
            Cue::Slide { seat, flight_ms, .. } => (seat, true, flight_ms),
            Cue::Sweep { seat, flight_ms, .. } => (seat, false, flight_ms),
            _ => return matches!(cue, Cue::Hear { sound: Sound::YourTurn | Sound::Nudge }),
        };
        if !self.theme.is_plain() {
            self.flight =
                Some((now, Duration::from_millis(ms.into()), Flight { seat, to_pile, progress: 0.0 }));
        }
        false
    }

    /// The page, unless a sheet or a prompt lies over it.
    pub fn open_page(&self) -> Option<&Page> {
        (self.top() == 0).then_some(&self.screen.page)
    }

    pub fn layer(&mut self) -> &mut Layer {
        &mut self.layers[self.top()]
    }

    fn top(&self) -> usize {
        if self.screen.prompt.is_some() { 2 } else { self.screen.sheet.is_some().into() }
    }

    pub fn draw(&mut self, buffer: &mut Buffer, now: Instant) {
        self.peek_until.take_if(|until| *until <= now);
        self.flight.take_if(|(start, length, _)| *start + *length <= now);
        self.drawn = self.paint(buffer, now);
        // Only drawing shows what there is to focus on.
        let focus = self.settle_focus();
        if focus != self.focus {
            self.focus = focus;
            self.drawn = self.paint(buffer, now);
        }
    }

    fn paint(&self, buffer: &mut Buffer, now: Instant) -> Drawn {
        let moment = Moment {
            theme: self.theme,
            focus: self.focus.as_deref(),
            scroll: self.layers[self.top()].scroll,
            typed: self.typed.as_deref(),
            peeking: self.peek_until.is_some(),
            copied: self.copied,
            age: now - self.received,
            flight: self.flight.map(|(start, length, flight)| Flight {
                progress: (now - start).div_duration_f32(length),
                ..flight
            }),
        };
        draw::screen(buffer, &self.screen, moment)
    }

    fn settle_focus(&self) -> Option<String> {
        let own = self.layers[self.top()].focus.as_deref().and_then(|id| self.drawn.find(id));
        let mut in_view = (self.drawn.targets.iter())
            .filter(|target| target.reach == Reach::Focus && self.drawn.window.shows(target));
        let usual = match self.open_page() {
            None => in_view.find(|target| self.screen.first_focus.as_ref() == Some(&target.id)),
            Some(Page::Playing { .. } | Page::Join { .. }) => None,
            Some(_) => in_view.find(|target| target.preferred),
        };
        own.or(usual).map(|target| target.id.clone())
    }

    /// When the picture next changes by itself.
    pub fn next_motion(&self, now: Instant) -> Option<Instant> {
        let countdown = match &self.screen.page {
            Page::Playing { table } => table.stage.countdown.as_ref().filter(|countdown| countdown.running),
            _ => None,
        };
        let counting =
            countdown.filter(|countdown| (now - self.received).as_millis() < countdown.left_ms.into());
        let steps = [self.flight.map(|_| now + FLIGHT_STEP), counting.map(|_| now + COUNTDOWN_STEP)];
        steps.into_iter().chain([self.peek_until]).flatten().min()
    }
}
