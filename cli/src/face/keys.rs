//! What keys and pasted text do.

use std::time::{Duration, Instant};

use deckhand_core::{Action, Page};
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use unicode_segmentation::UnicodeSegmentation;

use super::targets::{COPY_LINK, NAME_FIELD, Reach, Target, key_codes};
use super::text;
use super::ui::Ui;

/// A terminal does not report a key's release. A held key repeats within this time.
const PEEK_TIME: Duration = Duration::from_millis(1200);
/// More than any name or link.
const LONGEST_NAME: usize = 48;
const LONGEST_LINK: usize = 400;

#[derive(Debug, PartialEq)]
pub(super) enum Reaction {
    Send(Action),
    Copy(String),
    Repaint,
    Quit,
    Interrupt,
}

impl Ui {
    pub fn handle(&mut self, event: &Event, now: Instant) -> Option<Reaction> {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(*key, now),
            Event::Paste(pasted) => self.paste(pasted),
            _ => None,
        }
    }

    fn key(&mut self, key: KeyEvent, now: Instant) -> Option<Reaction> {
        // Windows reports AltGr as Control and Alt together.
        match (key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT), key.code) {
            (KeyModifiers::CONTROL, KeyCode::Char('c')) => return Some(Reaction::Interrupt),
            (KeyModifiers::CONTROL, KeyCode::Char('l')) => return Some(Reaction::Repaint),
            (KeyModifiers::CONTROL, KeyCode::Char('h')) => return self.key(KeyCode::Backspace.into(), now),
            (KeyModifiers::CONTROL | KeyModifiers::ALT, _) => return None,
            _ => {}
        }
        match self.open_page() {
            // The window is too small to show what a key would do.
            _ if self.drawn.targets.is_empty() => None,
            Some(Page::Home { .. }) if self.is_naming() => self.name_key(key.code),
            Some(Page::Join { .. }) => self.join_key(key.code),
            Some(Page::Playing { table }) if key_codes(&table.peek_keys).contains(&lower_case(key.code)) => {
                self.peek_until = Some(now + PEEK_TIME);
                None
            }
            Some(Page::Playing { .. }) => self.table_key(lower_case(key.code)),
            _ => self.common_key(key.code),
        }
    }

    fn paste(&mut self, pasted: &str) -> Option<Reaction> {
        match self.open_page()? {
            Page::Home { .. } if self.is_naming() => self.edit_name(|name| name.push_str(pasted.trim())),
            // A link copied from a terminal comes in several lines.
            Page::Home { .. } | Page::Join { .. } => {
                self.has_asked_name = false;
                let text = pasted.split(['\r', '\n']).flat_map(|line| line.trim().chars()).take(LONGEST_LINK);
                Some(Reaction::Send(Action::Join { text: text.collect() }))
            }
            _ => None,
        }
    }

    fn is_naming(&self) -> bool {
        self.focus.as_deref() == Some(NAME_FIELD)
    }

    fn name_key(&mut self, key: KeyCode) -> Option<Reaction> {
        match key {
            KeyCode::Char(typed) => self.edit_name(|name| name.push(typed)),
            KeyCode::Backspace => self.edit_name(erase_last),
            KeyCode::Enter | KeyCode::Esc => {
                self.layer().focus = None;
                self.typed = None;
                None
            }
            _ => self.common_key(key),
        }
    }

    fn edit_name(&mut self, edit: impl FnOnce(&mut String)) -> Option<Reaction> {
        let Page::Home { home } = &self.screen.page else { return None };
        let name = self.typed.get_or_insert_with(|| home.name.value.clone());
        edit(name);
        *name = text::printable(name).chars().take(LONGEST_NAME).collect();
        Some(Reaction::Send(Action::SetName { name: name.clone() }))
    }

    fn join_key(&mut self, key: KeyCode) -> Option<Reaction> {
        match (&mut self.typed, key) {
            (Some(link), KeyCode::Char(typed)) => link.extend((link.len() < LONGEST_LINK).then_some(typed)),
            (Some(link), KeyCode::Backspace) if link.len() > 1 => erase_last(link),
            (Some(_), KeyCode::Backspace | KeyCode::Esc) => self.typed = None,
            (Some(link), KeyCode::Enter) => return Some(Reaction::Send(Action::Join { text: link.clone() })),
            // Some terminals paste by typing, and a link's digits must not be taken for a code.
            (None, KeyCode::Char(first @ ('h' | 'd'))) => self.typed = Some(first.to_string()),
            (None, KeyCode::Char(typed)) if self.drawn.with_key(key).is_none() => {
                self.layer().focus = None;
                return Some(Reaction::Send(Action::TypeCode { text: typed.to_string() }));
            }
            _ => return self.common_key(key),
        }
        None
    }

    fn table_key(&mut self, key: KeyCode) -> Option<Reaction> {
        let layer = self.layer();
        let in_hand = layer.focus.is_some().then_some(layer.focus_in_hand);
        match (key, in_hand) {
            (KeyCode::Left | KeyCode::Right, _) => self.move_focus(Reach::Hand, key == KeyCode::Right),
            (KeyCode::Tab | KeyCode::BackTab, _) => self.move_focus(Reach::Focus, key == KeyCode::Tab),
            (KeyCode::Up, Some(true)) => return self.press_focused(),
            (KeyCode::Up, _) => self.move_focus(Reach::Hand, true),
            (KeyCode::Down | KeyCode::Delete, _) => return self.press_key(KeyCode::Backspace),
            (KeyCode::Esc, Some(false)) => self.layer().focus = None,
            (KeyCode::Esc, _) => return self.common_key(key),
            // If what had the focus has just gone, this Enter was still not meant for Play.
            (KeyCode::Enter, Some(false)) => {
                self.layer().focus = None;
                return self.press_focused();
            }
            _ => {
                self.layer().focus.take_if(|_| in_hand == Some(false));
                return self.press_key(key);
            }
        }
        None
    }

    fn common_key(&mut self, key: KeyCode) -> Option<Reaction> {
        let page = self.drawn.window.height.saturating_sub(1) as isize;
        match key {
            KeyCode::Tab | KeyCode::Right => self.move_focus(Reach::Focus, true),
            KeyCode::BackTab | KeyCode::Left => self.move_focus(Reach::Focus, false),
            KeyCode::Down => self.move_or_scroll(1),
            KeyCode::Up => self.move_or_scroll(-1),
            KeyCode::PageDown => self.scroll(page),
            KeyCode::PageUp => self.scroll(-page),
            KeyCode::End => self.scroll(isize::MAX),
            KeyCode::Home => self.scroll(isize::MIN),
            KeyCode::Enter | KeyCode::Char(' ') if self.focus.is_some() => {
                self.layer().focus = self.focus.clone();
                return self.press_focused();
            }
            KeyCode::Esc if matches!(self.open_page(), Some(Page::Home { .. })) => {
                return Some(Reaction::Quit);
            }
            KeyCode::Esc if self.drawn.with_key(key).is_none() => {
                return self.screen.back.clone().map(Reaction::Send);
            }
            _ => return self.press_key(lower_case(key)),
        }
        None
    }

    fn move_focus(&mut self, reach: Reach, forward: bool) {
        if let Some(next) = self.drawn.neighbour(self.focus.as_deref(), reach, forward) {
            let (id, top) = (next.id.clone(), self.drawn.window.showing(next).top);
            let layer = self.layer();
            layer.focus = Some(id);
            layer.scroll = top;
            layer.focus_in_hand = reach == Reach::Hand;
        }
    }

    /// Scrolls through the text that lies before the next control, so that none is jumped over.
    fn move_or_scroll(&mut self, step: isize) {
        let window = self.drawn.window;
        let next = self.drawn.neighbour(self.focus.as_deref(), Reach::Focus, step > 0);
        let near = next
            .is_some_and(|next| next.rows.is_some() && window.showing(next).top.abs_diff(window.top) <= 2);
        if near || window.scrolled(step).top == window.top {
            self.move_focus(Reach::Focus, step > 0);
        } else {
            self.scroll(step);
        }
    }

    fn scroll(&mut self, rows: isize) {
        self.layer().scroll = self.drawn.window.scrolled(rows).top;
    }

    fn press_focused(&mut self) -> Option<Reaction> {
        let target = self.drawn.find(self.focus.as_deref()?)?.clone();
        if self.drawn.window.shows(&target) {
            return self.press(target);
        }
        self.layer().scroll = self.drawn.window.showing(&target).top;
        None
    }

    fn press_key(&mut self, key: KeyCode) -> Option<Reaction> {
        self.press(self.drawn.with_key(key)?.clone())
    }

    fn press(&mut self, target: Target) -> Option<Reaction> {
        match target.id.as_str() {
            COPY_LINK => {
                self.copied = true;
                self.screen.sheet.as_ref()?.invitation.as_ref()?.link.clone().map(Reaction::Copy)
            }
            NAME_FIELD => {
                self.layer().focus = Some(target.id);
                None
            }
            _ => {
                self.has_asked_name = false;
                target.action.map(Reaction::Send)
            }
        }
    }
}

fn lower_case(key: KeyCode) -> KeyCode {
    key.as_char().map_or(key, |typed| KeyCode::Char(typed.to_ascii_lowercase()))
}

fn erase_last(text: &mut String) {
    text.truncate(text.grapheme_indices(true).next_back().map_or(0, |(at, _)| at));
}
