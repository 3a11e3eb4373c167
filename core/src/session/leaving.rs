//! Going from a table, to the home page or to another table.

use super::guest::Guest;
use super::host::Host;
use super::roles::{Role, Transition};
use super::save_format::Save;
use super::{Event, Problem, Session, TableEnd, User};
use crate::wire::{Closure, Farewell, Hosting};

/// What the others hear when this device goes, and what it keeps.
pub(super) enum Exit {
    /// A host closes the table. A guest gives up its place, but keeps the way back to cards that it holds.
    Leave,
    /// It says nothing, and keeps the way back.
    PutAway,
    /// It has no place there any more.
    Lost,
    /// The same, with the host's word for it, which it passes on.
    Closed(Box<Closure>),
}

impl Session {
    /// Without a problem, it is the player's own wish.
    pub(super) fn go_home(&mut self, exit: Exit, problem: Option<Problem>) {
        let last_look = Event::LastLook(self.player(User::Own).cloned().map(Box::new), self.overview());
        self.cx.tell(User::Own, last_look);
        self.exit(exit);
        if problem.is_none() {
            self.switching = None;
        }
        tracing::info!(by_choice = problem.is_none(), "at no table");
        self.cx.tell(User::Own, Event::Ended(problem));
    }

    /// A game alone keeps nobody waiting, so it stays saved.
    pub(super) fn leave_for(&mut self, next: Transition) {
        let is_alone = |host: &Host| host.is_saved() && !host.table().roster().mode.is_networked();
        self.exit(if self.role.host().is_some_and(is_alone) { Exit::PutAway } else { Exit::Leave });
        self.change_role(Some(next));
    }

    pub(super) fn put_away(&mut self) {
        if matches!(self.role, Role::Guest(_)) || self.role.host().is_some_and(Host::is_saved) {
            self.go_home(Exit::PutAway, None);
        }
    }

    pub(super) fn exit(&mut self, exit: Exit) {
        match std::mem::replace(&mut self.role, Role::Idle) {
            Role::Guest(guest) => self.exit_as_guest(*guest, exit),
            Role::Host(host) => self.exit_as_host(*host, exit),
            Role::Idle | Role::Joining(_) => {}
        }
        self.cx.close_all_but(None);
    }

    fn exit_as_guest(&mut self, mut guest: Guest, exit: Exit) {
        let keeps_seat = match exit {
            Exit::Leave => {
                guest.leave(&mut self.cx, &mut self.former_tables);
                let situation = guest.player.situation();
                situation.running().is_some() && situation.seat().is_some()
            }
            Exit::PutAway => true,
            Exit::Lost => false,
            Exit::Closed(closure) => {
                self.note_closure(*closure);
                let roster = guest.player.situation().roster;
                if !roster.browsers.is_empty() {
                    self.former_tables.keep_serving(&self.cx, roster.table, None);
                }
                false
            }
        };
        if keeps_seat {
            guest.save(&mut self.cx, true);
            self.cx.saves.keep(Save::Seated(Box::new(guest.saved_seat())));
        } else {
            self.cx.delete_current_save();
        }
    }

    fn exit_as_host(&mut self, mut host: Host, exit: Exit) {
        if matches!(exit, Exit::PutAway) {
            self.cx.saves.keep(Save::Hosted(Box::new(host.table().state().clone())));
            return;
        }
        let mut last_words = Vec::new();
        if let Some(closure) = Closure::of(host.table().roster(), &self.cx.identity) {
            last_words.push(Hosting::Closed(Box::new(closure.clone())).into());
            self.note_closure(closure);
        }
        last_words.push(Farewell::Closed.into());
        self.cx.hang_up(&last_words);
        host.dismiss_browsers(&mut self.cx, &mut self.former_tables);
        self.cx.delete_current_save();
    }

    fn note_closure(&mut self, closure: Closure) {
        self.former_tables.remember(TableEnd::Closed(closure));
        self.former_tables.keep_listening(&self.cx);
    }

    /// Whoever still looks for such a table is told that it has closed, or that this device has left it.
    pub(super) fn note_saves_given_up(&mut self) {
        for save in std::mem::take(&mut self.cx.saves.given_up) {
            let end = match save {
                Save::Hosted(state) => Closure::of(&state.roster, &self.cx.identity).map(TableEnd::Closed),
                Save::Seated(seat) => Some(TableEnd::Left(seat.host_info)),
            };
            // Its guests are still dialling, and a device at no table has no socket open.
            if let Some(TableEnd::Closed(closure)) = &end
                && let Some(address) = closure.info.addresses.first().filter(|_| self.is_idle())
            {
                self.former_tables.listen_at(&self.cx, address.port());
            }
            if let Some(end) = end {
                self.former_tables.remember(end);
            }
        }
    }
}
