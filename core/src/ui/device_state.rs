//! What is drawn beside the player's own view.

use std::sync::Arc;

use super::Line;
use super::record::PlayerRecord;
use crate::daily::Today;
use crate::session::{FreePlay, Overview, Problem, SavedTable, Visitor};
use crate::table::Replay;

#[derive(Clone, Default)]
pub(super) struct DeviceState {
    /// Drawn when the user is at no table.
    pub start_page: StartPage,
    pub overview: Overview,
    /// The player's own choice, if any.
    pub language: Option<String>,
    pub record: PlayerRecord,
    /// Newest first.
    pub saved_tables: Vec<SavedTable>,
    pub free_play: FreePlay,
    pub today: Option<Today>,
    /// Of the day whose deal is on the screen.
    pub par: Option<u32>,
    pub replay: Option<Arc<Replay>>,
}

#[derive(Clone)]
pub(super) enum StartPage {
    Home(HomeState),
    Alone,
    Join(JoinState),
    Welcome(WelcomeState),
}

impl Default for StartPage {
    fn default() -> Self {
        Self::Home(HomeState::default())
    }
}

#[derive(Clone, Default)]
pub(super) struct HomeState {
    pub name: String,
    pub needs_name: bool,
    pub first_launch: bool,
    /// A link that was opened before the player had a name.
    pub waiting_link: Option<String>,
}

#[derive(Clone, Default)]
pub(super) struct JoinState {
    pub digits: Vec<u8>,
    pub busy: bool,
    pub problem: Option<Problem>,
    /// Each table's tag and host.
    pub nearby: Vec<(u8, String)>,
}

/// A browser that has no seat.
#[derive(Clone, Default)]
pub(super) struct WelcomeState {
    pub name: String,
    pub needs_name: bool,
    pub visitor: Visitor,
    pub problem: Option<Problem>,
    /// There is nothing more to try here.
    pub is_turned_away: bool,
    /// Its player has tapped Leave on this page.
    pub has_left: bool,
    /// The table is on another device, and the page is on its way there.
    pub is_elsewhere: bool,
    pub was_screen: bool,
    /// The title and the lines of the last result that a table screen showed.
    pub last_scores: (Option<String>, Vec<Line>),
}

impl DeviceState {
    /// What a browser without a seat knows of the table.
    pub fn visitor(&self) -> Option<&Visitor> {
        if let StartPage::Welcome(welcome) = &self.start_page { Some(&welcome.visitor) } else { None }
    }
}
