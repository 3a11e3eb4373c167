//! The pages before a table: the player's name, playing alone, and the keypad.

use crate::session::Session;
use crate::ui::intent::KeypadKey;
use crate::ui::{HomeState, JoinState, StartPage};
use crate::wire::{Code, Ticket, typed_digit};

#[derive(Default)]
pub(super) struct StartPages {
    pub page: HomeState,
    /// `Some` on the join page.
    pub join: Option<JoinState>,
    /// The page for playing alone is open, also behind a game that was begun from it.
    pub is_alone: bool,
}

impl StartPages {
    pub fn go_home(&mut self) {
        self.join = None;
        self.page.waiting_link = None;
    }

    pub fn show_joining(&mut self, ticket: &Ticket) {
        let digits = match ticket {
            Ticket::Code(code) => code.digits().chars().filter_map(typed_digit).collect(),
            Ticket::Url(_) => Vec::new(),
        };
        self.join = Some(JoinState { digits, ..JoinState::default() });
    }

    /// Gives the digits when it is time to try them.
    pub fn press(&mut self, key: KeypadKey) -> Option<String> {
        let JoinState { digits, problem, .. } = self.join.as_mut()?;
        match &key {
            KeypadKey::Type(text) => {
                let whole = Code::within(text).map(Code::digits);
                let text = whole.as_ref().unwrap_or(text);
                // Typing after a failure starts afresh.
                if digits.len() == Code::DIGITS || whole.is_some() {
                    digits.clear();
                }
                digits.extend(text.chars().filter_map(typed_digit).take(Code::DIGITS - digits.len()));
            }
            KeypadKey::Erase => digits.truncate(digits.len().saturating_sub(1)),
            KeypadKey::Nearby(tag) if *tag < Code::TAGS => *digits = vec![tag / 10, tag % 10],
            KeypadKey::Nearby(_) => return None,
            KeypadKey::Submit => {}
        }
        *problem = None;
        (key == KeypadKey::Submit || digits.len() == Code::DIGITS)
            .then(|| digits.iter().map(u8::to_string).collect())
    }

    pub fn start_page(&self, session: &Session, first_launch: bool) -> StartPage {
        // A guest can be led to a new table without having asked for the join page.
        match self.join.clone().or(session.joining().map(|_| JoinState::default())) {
            Some(join) => StartPage::Join(JoinState {
                busy: session.joining().is_some(),
                nearby: session.nearby(),
                ..join
            }),
            None if self.is_alone => StartPage::Alone,
            None => StartPage::Home(HomeState { first_launch, ..self.page.clone() }),
        }
    }
}
