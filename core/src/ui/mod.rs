//! The screens as a reader of the session: an `Action` becomes a `Command`, and the session and its
//! events become a `Frame`.

mod awards;
mod browsers;
mod cues;
mod device_state;
mod directions;
mod draw;
mod intent;
mod learning;
mod local;
mod model;
mod plan;
mod presenter;
mod qr;
mod record;
mod rhythms;
mod samples;
mod settings;
mod shown_lies;
mod sounds;
mod tap_guard;
mod targets;
#[cfg(test)]
mod tests;

use std::time::Duration;

use browsers::Browsers;
use device_state::{DeviceState, HomeState, JoinState, StartPage, WelcomeState};
use intent::Destination;
use local::LocalScreen;
pub use model::*;
pub use plan::*;
use presenter::{Dialog, Presenter};
pub(crate) use record::PlayerRecord;
pub use samples::{Sample, sample_screens};
pub(crate) use settings::Settings;

use crate::config::Config;
use crate::session::{Command, Event, Session, Stored, User};

pub(crate) struct Ui {
    pub local: LocalScreen,
    pub browsers: Browsers,
}

impl Ui {
    pub fn new(
        config: Config,
        settings: Option<Settings>,
        record: Stored,
        session: &Session,
        after_panic: bool,
    ) -> Self {
        Self {
            local: LocalScreen::new(config, settings, record, session, after_panic),
            browsers: Browsers::default(),
        }
    }

    pub fn notice(&mut self, session: &Session, user: User, event: &Event) -> Vec<Command> {
        match user {
            User::Own => self.local.notice(session, event),
            User::Browser(browser) => self.browsers.notice(session, browser, event).into_iter().collect(),
        }
    }

    /// Tells the session of a browser whose table has come here or closed, or of one user whose attention is
    /// not where it believes.
    pub fn next_command(&mut self, session: &Session) -> Option<(User, Command)> {
        if let Some(arrival) = self.browsers.next_arrival(session) {
            return Some(arrival);
        }
        let mut users = std::iter::once((User::Own, self.local.activity())).chain(self.browsers.attentions());
        let (user, activity) =
            users.find(|&(user, now)| session.activity(user).is_some_and(|known| known != now))?;
        Some((user, Command::SetActivity(activity)))
    }

    /// Gives what this device's own player wants done, now that the time has come.
    pub fn tick(&mut self, session: &Session) -> Vec<Command> {
        self.browsers.tick(session);
        self.local.tick(session)
    }

    pub fn next_deadline(&self, session: &Session) -> Option<Duration> {
        self.local.next_deadline(session).into_iter().chain(self.browsers.next_deadline(session)).min()
    }
}
