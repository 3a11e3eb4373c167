//! Whatever has just appeared, been uncovered, moved or changed its meaning ignores taps for a moment, since a finger
//! may be on its way to what was there before. The guard goes over each finished screen, so no button can lack it.

use std::mem::{Discriminant, discriminant};
use std::time::Duration;

use super::targets::{Target, Targets};
use super::{Action, Control, Page, Screen};
use crate::config::FaceKind;

const MOMENT: Duration = Duration::from_millis(450);

/// The page, and the ids of the sheet and the prompt over it.
type Layers = (Discriminant<Page>, Option<String>, Option<String>);

/// A dim button has one too, so that Play is ready as soon as a card is picked.
#[derive(PartialEq)]
struct Meaning {
    id: String,
    place: Option<(usize, usize)>,
    action: Option<Action>,
}

#[derive(Default)]
pub(super) struct TapGuard {
    /// A table with no pauses is played by programs.
    pub is_off: bool,
    /// Only keys press this face's buttons. So places do not matter, and what a key has opened may be used at once.
    has_keys_only: bool,
    /// The next screen answers something that the player did to this device alone.
    pub is_answer_due: bool,
    /// Each with the time from which it takes taps.
    layers: Option<(Layers, Duration)>,
    meanings: Vec<(Meaning, Duration)>,
    pub next_release: Option<Duration>,
}

/// One pass over a screen.
struct Pass {
    now: Duration,
    /// When something that is new on this screen will take taps.
    for_buttons: Duration,
    for_moves: Duration,
    has_places: bool,
    before: Vec<(Meaning, Duration)>,
    meanings: Vec<(Meaning, Duration)>,
    next_release: Option<Duration>,
}

impl Pass {
    /// True if there was an action to withhold.
    fn withhold(&mut self, action: &mut Option<Action>, until: Duration) -> bool {
        let is_withheld = action.take_if(|_| self.now < until).is_some();
        if is_withheld {
            self.next_release = Some(self.next_release.map_or(until, |sooner| sooner.min(until)));
        }
        is_withheld
    }

    /// When this meaning takes taps: `if_new`, unless the last screen had it too.
    fn note(
        &mut self,
        id: &str,
        place: (usize, usize),
        action: Option<Action>,
        if_new: Duration,
    ) -> Duration {
        let meaning = Meaning { id: id.to_owned(), place: self.has_places.then_some(place), action };
        let until =
            self.before.iter().find(|(known, _)| *known == meaning).map_or(if_new, |&(_, until)| until);
        self.meanings.push((meaning, until));
        until
    }

    fn control(
        &mut self,
        control: &mut Control,
        place: (usize, usize),
        if_new: Duration,
        layer: Duration,
    ) -> bool {
        let until = self.note(&control.id, place, control.action.clone(), if_new);
        control.action.take_if(|_| !control.enabled || control.busy);
        self.withhold(&mut control.action, until.max(layer))
    }

    /// A move is dim while it waits. The rest are not, or a whole page would flash whenever a sheet closed.
    fn guard(&mut self, targets: Targets<'_>, layer: Duration) {
        for target in targets.0 {
            match target {
                Target::Button(control, place) => _ = self.control(control, place, self.for_buttons, layer),
                Target::Move(control, place) => {
                    let is_withheld = self.control(control, place, self.for_moves, layer);
                    control.enabled &= !is_withheld;
                }
                Target::Line(line, place) => {
                    let until = self.note(&line.id, place, line.action.clone(), self.for_buttons);
                    self.withhold(&mut line.action, until.max(layer));
                }
                Target::Piece(action) => _ = self.withhold(action, layer),
            }
        }
    }
}

impl TapGuard {
    pub fn for_face(face: FaceKind) -> Self {
        Self { has_keys_only: face == FaceKind::Terminal, ..Self::default() }
    }

    /// Takes the action from each control that is dim, busy or too new.
    pub fn apply(&mut self, now: Duration, screen: &mut Screen) {
        // No finger is on its way before the first screen.
        let for_moves = if self.is_off || self.layers.is_none() { now } else { now + MOMENT };
        let is_expected = std::mem::take(&mut self.is_answer_due) && self.has_keys_only;
        let mut pass = Pass {
            now,
            for_buttons: if is_expected { now } else { for_moves },
            for_moves,
            has_places: !self.has_keys_only,
            before: std::mem::take(&mut self.meanings),
            meanings: Vec::new(),
            next_release: None,
        };
        let sheet = screen.sheet.as_ref().map(|sheet| sheet.id.clone());
        let layers =
            (discriminant(&screen.page), sheet, screen.prompt.as_ref().map(|prompt| prompt.id.clone()));
        let known = self.layers.take().filter(|(known, _)| *known == layers);
        let on_top = known.map_or(pass.for_buttons, |(_, until)| until);

        let is_covered = screen.sheet.is_some() || screen.prompt.is_some();
        pass.guard(Targets::of_page(&mut screen.page), if is_covered { now } else { on_top });
        if let Some(sheet) = &mut screen.sheet {
            pass.guard(Targets::of_sheet(sheet), on_top);
        }
        if let Some(prompt) = &mut screen.prompt {
            pass.guard(Targets::of_prompt(prompt), on_top);
        }
        let mut bull = Targets::default();
        bull.moves(&mut screen.bull);
        pass.guard(bull, on_top);
        // Back gives a prompt's last answer, and so must wait as that does.
        if screen.prompt.iter().filter_map(|prompt| prompt.controls.last()).any(|last| last.action.is_none())
        {
            screen.back = Some(Action::Dismiss);
        }

        self.layers = Some((layers, on_top));
        self.meanings = pass.meanings;
        self.next_release = pass.next_release;
        self.guard_play_key(now, on_top, screen);
    }

    /// Play's key counts before any card is seen to be picked, but no sooner than Play itself would.
    fn guard_play_key(&mut self, now: Duration, on_top: Duration, screen: &mut Screen) {
        let Page::Playing { table } = &mut screen.page else { return };
        let play = self.meanings.iter().find(|(meaning, _)| meaning.id == table.play.id);
        let until = play.map_or(on_top, |&(_, until)| until.max(on_top));
        let early =
            table.bindings.iter().position(|key| now < until && matches!(key.action, Action::Play { .. }));
        if let Some(early) = early {
            table.bindings.remove(early);
            self.next_release = self.next_release.into_iter().chain([until]).min();
        }
    }
}
