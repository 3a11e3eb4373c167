//! What the platform's reports mean for the screen: the permission, the battery, links, languages and the date.

use super::LocalScreen;
use crate::config::{FaceKind, PlatformEvent};
use crate::daily::Today;
use crate::limits::TYPED_BYTES;
use crate::seat::Player;
use crate::session::{Command, Problem, Session, User};
use crate::ui::{Destination, Dialog};
use crate::wire::{Day, Ticket};

const LOW_BATTERY_PERCENT: u8 = 15;

#[derive(Default)]
pub(super) struct Battery {
    is_low: bool,
    pub handover_suggested: bool,
}

impl LocalScreen {
    pub fn on_platform(&mut self, session: &Session, event: PlatformEvent) -> Vec<Command> {
        self.presenter.is_stale = true;
        let mut change = None;
        match event {
            PlatformEvent::LinkOpened { link } => return self.open_link(session, link),
            PlatformEvent::LocalNetwork { permission } => change = self.permission.note(permission),
            PlatformEvent::Background => self.in_background = true,
            PlatformEvent::Foreground => {
                if std::mem::take(&mut self.in_background) && self.words().kind == FaceKind::Ios {
                    change = self.permission.doubt_refusal();
                }
            }
            PlatformEvent::Battery { percent, plugged_in } => {
                self.battery.is_low = percent <= LOW_BATTERY_PERCENT && !plugged_in;
                self.battery.handover_suggested &= self.battery.is_low;
            }
            PlatformEvent::Languages { tags } => {
                self.languages = tags;
                self.choose_words();
            }
            PlatformEvent::Clock { unix_seconds, utc_offset_seconds } => {
                self.today =
                    Day::at(unix_seconds, utc_offset_seconds).map(|day| Today { day, utc_offset_seconds });
            }
            PlatformEvent::NetworkChanged { .. }
            | PlatformEvent::Interfaces { .. }
            | PlatformEvent::Slept => {}
        }
        self.heed_permission(session, change)
    }

    pub fn on_discovery(&mut self, session: &Session, allowed: bool) -> Vec<Command> {
        self.presenter.is_stale = true;
        let change = self.permission.note_discovery(allowed);
        self.heed_permission(session, change)
    }

    /// Once, as soon as there is someone to hand the table to.
    pub(super) fn suggest_handover(&mut self, session: &Session) {
        let is_due =
            self.battery.is_low && !self.battery.handover_suggested && self.presenter.dialog.is_none();
        if is_due && session.player(User::Own).is_some_and(Player::has_heir) {
            self.battery.handover_suggested = true;
            self.presenter.dialog = Some(Dialog::LowBattery);
            self.presenter.is_stale = true;
        }
    }

    fn open_link(&mut self, session: &Session, mut link: String) -> Vec<Command> {
        if link.len() > TYPED_BYTES {
            link.clear();
        }
        let here = session.player(User::Own).and_then(|player| player.situation().roster.invite);
        match (Ticket::parse(&link), session.joining()) {
            _ if session.is_idle() => return self.go(session, Destination::Table(link)),
            (Err(error), _) => self.presenter.complain(session.now(), &Problem::BadCode(error)),
            (Ok(ticket), Some(tried)) if ticket == *tried => {}
            (Ok(_), Some(_)) => return self.leave_for(link),
            (Ok(ticket), None) if here.is_some_and(|invite| invite.is_opened_by(&ticket)) => {
                return vec![Command::Reconnect];
            }
            (Ok(_), None) => {
                self.navigation.link = Some(link.clone());
                self.presenter.dialog = Some(Dialog::Switch(link));
            }
        }
        Vec::new()
    }
}
