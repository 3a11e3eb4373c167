//! A phone's life: foreground, background and sleep.

use std::time::Duration;

use super::{Session, User};
use crate::config::{FaceKind, PlatformEvent};
use crate::limits::IDLE_UNTIL_PUT_AWAY;
use crate::wire::Stamp;

#[derive(Default)]
pub(super) struct Background {
    /// iOS suspends every app in the background, and may do so without a word.
    sleeps_in_background: bool,
    /// Android keeps it running, which must not go on for ever.
    runs_in_background: bool,
    pub in_background: bool,
    /// While running in the background: the table's latest view, and since when it has stood.
    idle: Option<(Stamp, Duration)>,
    /// The table was put away for idleness, and comes back when the player does.
    resumes_on_return: bool,
}

impl Background {
    pub fn of(face: FaceKind) -> Self {
        Self {
            sleeps_in_background: face == FaceKind::Ios,
            runs_in_background: face == FaceKind::Android,
            ..Self::default()
        }
    }

    pub fn idle_deadline(&self) -> Option<Duration> {
        self.idle.map(|(_, since)| since + IDLE_UNTIL_PUT_AWAY)
    }
}

impl Session {
    pub(super) fn on_platform(&mut self, event: &PlatformEvent) {
        match event {
            PlatformEvent::Background => self.background.in_background = true,
            PlatformEvent::Foreground => self.come_to_foreground(),
            PlatformEvent::Slept => self.wake(),
            PlatformEvent::NetworkChanged { .. } => self.reconnect(),
            // The runtime reads them, and reports the addresses that are left.
            PlatformEvent::Interfaces { .. } => {}
            PlatformEvent::LocalNetwork { .. }
            | PlatformEvent::Battery { .. }
            | PlatformEvent::Clock { .. }
            | PlatformEvent::LinkOpened { .. }
            | PlatformEvent::Languages { .. } => {}
        }
    }

    fn come_to_foreground(&mut self) {
        if std::mem::take(&mut self.background.in_background) && self.background.sleeps_in_background {
            self.wake();
        }
        self.reconnect();
        if std::mem::take(&mut self.background.resumes_on_return) && self.cx.saves.latest().is_some() {
            self.resume(None);
        }
    }

    fn wake(&mut self) {
        self.reconnect();
        if let Some(table) = self.role.shared_table() {
            table.interrupt(self.cx.now);
        }
    }

    pub(super) fn put_away_when_idle(&mut self) {
        let is_kept_running = self.background.in_background && self.background.runs_in_background;
        let situation = self.player(User::Own).filter(|_| is_kept_running).map(|player| player.situation());
        let stamp = situation
            .filter(|situation| situation.roster.mode.is_networked())
            .map(|situation| situation.view.stamp);
        if stamp != self.background.idle.map(|(stamp, _)| stamp) {
            self.background.idle = stamp.map(|stamp| (stamp, self.cx.now));
        }
        if self.background.idle_deadline().is_some_and(|deadline| deadline <= self.cx.now) {
            tracing::info!("idle in the background");
            self.put_away();
            self.background.idle = None;
            self.background.resumes_on_return = true;
        }
    }
}
