//! Building each page and layer.

mod aids;
mod alone;
mod avatars;
mod daily;
mod documents;
mod hand;
mod help;
mod home;
mod hunches;
mod invitation;
mod join;
mod keys;
mod ladder;
mod lies;
mod lobby;
mod member;
mod narrator;
mod notification;
mod offline;
mod options;
mod pile;
mod podium;
mod prompts;
mod replay;
mod result;
mod saved_tables;
mod scoreboard;
mod seats;
mod sheet_layout;
mod sheets;
mod stage;
mod story;
mod table;
mod table_screen;
#[cfg(test)]
mod tests;
mod turn;
mod ways;

use std::collections::HashMap;
use std::time::Duration;

pub(super) use invitation::link;
pub(super) use narrator::Narrator;

use super::{
    Action, Avatar, CardFace, Control, DeviceState, KeypadRole, Line, Page, Passage, Phrase, Presenter,
    Screen, SheetId, ShownCard, Span, StartPage, Tone,
};
use crate::art::Art;
use crate::rules::{Card, Suit};
use crate::seat::Player;
use crate::wire::Situation;
use crate::words::{Saying, Words};

/// A dim or busy control still has its action here. The tap guard takes that away.
pub(super) fn screen(
    now: Duration,
    presenter: &Presenter,
    player: Option<&Player>,
    device: &DeviceState,
    face_words: HashMap<String, String>,
) -> Screen {
    Painter { now, words: presenter.words, presenter, player, device }.screen(face_words)
}

/// All that one screen is drawn from.
#[derive(Clone, Copy)]
struct Painter<'a> {
    now: Duration,
    words: Words,
    presenter: &'a Presenter,
    player: Option<&'a Player>,
    device: &'a DeviceState,
}

/// A painter at a table.
#[derive(Clone, Copy)]
struct TablePainter<'a> {
    painter: Painter<'a>,
    words: Words,
    player: &'a Player,
    situation: Situation<'a>,
    narrator: Narrator<'a>,
}

impl Control {
    fn new(id: impl Into<String>, label: String, action: Action) -> Self {
        Self {
            id: id.into(),
            spoken: label.clone(),
            label,
            detail: None,
            tone: Tone::Plain,
            enabled: true,
            busy: false,
            chosen: None,
            action: Some(action),
            keys: Vec::new(),
            keypad_role: None,
            avatar: None,
            note: None,
        }
    }

    fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    fn detail(self, detail: String) -> Self {
        Self { spoken: format!("{}, {detail}", self.label), detail: Some(detail), ..self }
    }

    fn note(self, note: String) -> Self {
        Self { spoken: format!("{}, {note}", self.spoken), note: Some(note), ..self }
    }

    fn avatar(self, avatar: Avatar) -> Self {
        Self { avatar: Some(avatar), ..self }
    }

    fn spoken(self, spoken: String) -> Self {
        Self { spoken, ..self }
    }

    fn on_keypad(self, role: KeypadRole) -> Self {
        Self { keypad_role: Some(role), ..self }
    }

    fn chosen(self, chosen: bool) -> Self {
        Self { chosen: Some(chosen), ..self }
    }

    fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    fn busy(self, busy: bool) -> Self {
        Self { busy, ..self }
    }
}

impl CardFace {
    fn of(card: Card) -> Self {
        Self {
            rank: card.rank().symbol().to_owned(),
            suit: card.suit().symbol().to_string(),
            red: matches!(card.suit(), Suit::Hearts | Suit::Diamonds),
        }
    }
}

impl Saying {
    pub(crate) fn phrase(self) -> Phrase {
        Phrase { spans: self.pieces().into_iter().map(|(text, strong)| Span { text, strong }).collect() }
    }
}

impl Line {
    fn new(id: impl Into<String>, label: String, detail: String) -> Self {
        let spoken = if detail.is_empty() { label.clone() } else { format!("{label}, {detail}") };
        Self {
            id: id.into(),
            label,
            detail,
            spoken,
            strong: false,
            opens: false,
            action: None,
            avatar: None,
            note: None,
            score: None,
            cards: Vec::new(),
        }
    }

    fn note(self, note: String) -> Self {
        Self { spoken: format!("{}. {note}", self.spoken), note: Some(note), ..self }
    }

    fn opening(self, action: Option<Action>) -> Self {
        Self { opens: action.is_some(), action, ..self }
    }

    fn avatar(self, avatar: Avatar) -> Self {
        Self { avatar: Some(avatar), ..self }
    }
}

impl Passage {
    fn new(heading: Option<String>, paragraphs: Vec<String>, controls: Vec<Control>) -> Self {
        Self { heading, picture: None, paragraphs, controls, lines: Vec::new(), inline: false }
    }

    fn inline(heading: Option<String>, controls: impl IntoIterator<Item = Control>) -> Self {
        Self { heading, inline: true, ..Self::of(controls) }
    }

    fn is_empty(&self) -> bool {
        self.paragraphs.is_empty() && self.lines.is_empty() && self.controls.is_empty()
    }

    fn of(controls: impl IntoIterator<Item = Control>) -> Self {
        Self::new(None, Vec::new(), controls.into_iter().collect())
    }
}

impl<'a> Painter<'a> {
    fn screen(self, words: HashMap<String, String>) -> Screen {
        let (page, back) = match (self.seated(), &self.device.start_page) {
            // A remote's Back is pressed by mistake, and must neither leave nor ask.
            (Some(seated), _) if seated.situation.is_screen() => (seated.page(), Some(Action::CloseSheet)),
            (Some(seated), _) => {
                let page = seated.page();
                let back = seated.back_from(&page);
                (page, Some(back))
            }
            (None, StartPage::Home(home)) => (Page::Home { home: self.home(home) }, None),
            (None, StartPage::Welcome(welcome)) => (Page::Home { home: self.welcome(welcome) }, None),
            (None, StartPage::Alone) => (Page::Alone { alone: self.alone() }, Some(Action::CloseAlone)),
            (None, StartPage::Join(join)) => (Page::Join { join: self.join(join) }, Some(Action::Leave)),
        };
        let sheet = self.presenter.sheet.and_then(|sheet| self.sheet(sheet));
        let prompt = self.prompt();
        let back = match (&prompt, &sheet) {
            (Some(prompt), _) => {
                prompt.controls.last().and_then(|way_out| way_out.action.clone()).or(Some(Action::Dismiss))
            }
            (None, Some(_)) => Some(Action::CloseSheet),
            (None, None) => back,
        };
        let table = if let Page::Playing { table } = &page { Some(table) } else { None };
        let is_covered = sheet.is_some() || prompt.is_some();
        let bull = table.filter(|table| is_covered && !table.watching).map(|table| table.bull.clone());
        Screen {
            bull,
            first_focus: sheet_layout::first_focus(sheet.as_ref(), prompt.as_ref()),
            page,
            sheet,
            prompt,
            banner: self.presenter.banner.as_ref().map(|(banner, _)| banner.clone()),
            back,
            resumable: self.player.is_some() && !self.device.overview.unsaved,
            language: self.words.tag().to_owned(),
            right_to_left: self.words.is_right_to_left(),
            table_screen: self
                .seated()
                .map_or_else(|| self.closed_table_screen(), TablePainter::table_screen),
            words,
        }
    }

    fn seated(self) -> Option<TablePainter<'a>> {
        let player = self.player?;
        let (words, situation) = (self.words, player.situation());
        Some(TablePainter {
            painter: self,
            words,
            player,
            situation,
            narrator: Narrator { words, situation },
        })
    }

    fn button(self, id: &'static str, label: &'static str, action: Action) -> Control {
        Control::new(id, self.words.text(label), action)
    }

    fn opener(self, id: &'static str, label: &'static str, sheet: SheetId) -> Control {
        self.button(id, label, Action::Open { sheet })
    }

    fn rules_button(self) -> Control {
        self.opener("rules", "how-to-play", SheetId::Rules).key("?")
    }

    fn menu_button(self) -> Control {
        self.opener("menu", "menu", SheetId::Menu).key("m")
    }

    fn shown_card(self, id: String, card: Option<Card>) -> ShownCard {
        let spoken = match card {
            Some(card) => narrator::card_name(self.words, card),
            None => self.words.text("card-face-down"),
        };
        ShownCard {
            id,
            face: card.map(CardFace::of),
            court: card.and_then(|card| Art::court(card.rank())),
            wrong: false,
            spoken,
        }
    }
}

impl TablePainter<'_> {
    fn page(self) -> Page {
        match (&self.situation.view.game, self.player.shown_winner(self.painter.now)) {
            (None, _) => Page::Lobby { lobby: self.lobby() },
            (Some(game), None) => Page::Playing { table: self.table(game) },
            (Some(game), Some(winner)) => match self.lie_page() {
                Some(lie) => Page::ShownLie { lie },
                None => Page::Outcome { result: self.result(&game.open, winner) },
            },
        }
    }

    fn back_from(self, page: &Page) -> Action {
        if let Page::ShownLie { lie } = page {
            lie.go_on.as_ref().and_then(|go_on| go_on.action.clone()).unwrap_or(Action::CloseSheet)
        } else if self.painter.presenter.learner().is_some() {
            Action::EndLesson
        } else {
            Action::AskToLeave
        }
    }

    fn leave_button(self) -> Control {
        let leave = || self.painter.button("leave", "leave", Action::AskToLeave);
        let back = self.painter.end_lesson_button().map(|back| Control { id: "leave".to_owned(), ..back });
        self.painter.unlisted_key("escape", back.unwrap_or_else(leave))
    }
}
