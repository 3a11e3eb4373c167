//! What this device is at its table, and how it goes from one role to another.

use super::guest::Guest;
use super::host::Host;
use super::joining::Joining;
use super::leaving::Exit;
use super::links::LinkEvent;
use super::save_format::Handover;
use super::{Event, LinkId, NetworkPlan, Problem, Session, User};
use crate::seat::Player;
use crate::table::Table;
use crate::wire::{Farewell, HostInfo, Hosting, Name, Ticket};

pub(super) enum Role {
    Idle,
    Joining(Box<Joining>),
    Guest(Box<Guest>),
    Host(Box<Host>),
}

/// How a role ends, and what comes next.
pub(super) enum Transition {
    BecomeGuest(Box<Guest>),
    BecomeHost(Box<Table>),
    /// The host becomes a guest of this one, perhaps with the table to give it.
    StepDown(HostInfo, Option<Handover>),
    /// The guest leaves for a new table, under this name.
    MoveOn(Ticket, Name),
    GoHome(Exit, Problem),
}

impl Transition {
    pub fn failure(problem: Problem) -> Self {
        Self::GoHome(Exit::Lost, problem)
    }
}

impl Role {
    pub fn host(&self) -> Option<&Host> {
        if let Self::Host(host) = self { Some(host) } else { None }
    }

    pub fn guest(&mut self) -> Option<&mut Guest> {
        if let Self::Guest(guest) = self { Some(guest) } else { None }
    }

    /// The table on this device, if it takes guests.
    pub fn shared_table(&mut self) -> Option<&mut Table> {
        let Self::Host(host) = self else { return None };
        Some(&mut host.served.table).filter(|table| table.roster().mode.is_networked())
    }

    pub fn own_player(&mut self) -> Option<&mut Player> {
        match self {
            Self::Guest(guest) => Some(&mut guest.player),
            Self::Host(host) => host.served.player_mut(User::Own),
            Self::Idle | Self::Joining(_) => None,
        }
    }
}

impl Session {
    pub(super) fn on_link(&mut self, link: LinkId, event: LinkEvent) {
        if let Some(joining) = self.switching.as_mut().filter(|joining| joining.has_dialed(link)) {
            let transition = joining.on_link(&mut self.cx, link, event);
            return self.finish_switch(transition);
        } else if self.former_tables.on_link(&mut self.cx, link, &event) {
            return;
        }
        let transition = match &mut self.role {
            Role::Idle if matches!(event, LinkEvent::Ready(_)) => return,
            Role::Idle => return self.cx.part_with(link, Farewell::OtherTable),
            Role::Joining(joining) => joining.on_link(&mut self.cx, link, event),
            Role::Guest(guest) => guest.on_link(&mut self.cx, link, event),
            Role::Host(host) => host.on_link(&mut self.cx, link, event),
        };
        self.change_role(transition);
    }

    /// This device stays at its own table unless the other has let it in.
    pub(super) fn finish_switch(&mut self, transition: Option<Transition>) {
        let Some(transition) = transition else { return };
        self.switching = None;
        if let Transition::GoHome(_, problem) = transition {
            self.cx.tell(User::Own, Event::Warned(problem));
        } else {
            self.leave_for(transition);
        }
    }

    pub(super) fn reconnect(&mut self) {
        match &mut self.role {
            Role::Guest(guest) => guest.look_for_host(self.cx.now),
            Role::Host(host) => host.dial_missing_soon(self.cx.now),
            Role::Idle | Role::Joining(_) => {}
        }
    }

    pub(super) fn change_role(&mut self, transition: Option<Transition>) {
        match transition {
            None => {}
            Some(Transition::BecomeHost(table)) => self.host(*table),
            Some(Transition::BecomeGuest(mut guest)) => {
                guest.keep_only_host_link(&mut self.cx);
                guest.save(&mut self.cx, true);
                self.cx.tell(User::Own, Event::Seated);
                if guest.player.is_online() {
                    self.cx.tell(User::Own, Event::Viewed);
                }
                self.enter_table(Role::Guest(guest));
            }
            Some(Transition::StepDown(heir, handover)) => self.step_down(heir, handover),
            Some(Transition::MoveOn(ticket, name)) => {
                self.exit(Exit::Leave);
                self.role = Role::Joining(Box::new(Joining::new(self.cx.now, ticket, name, Vec::new())));
            }
            Some(Transition::GoHome(exit, problem)) => self.go_home(exit, Some(problem)),
        }
    }

    pub(super) fn host(&mut self, mut table: Table) {
        let is_shared = table.roster().mode.is_networked();
        if self.presets.welcomes_browsers && is_shared {
            table.welcome_browsers(true);
        }
        if let Some(seed) = self.presets.seed {
            table.seed_games(seed);
        }
        let own_player = if let Role::Guest(guest) = std::mem::replace(&mut self.role, Role::Idle) {
            Some(guest.player)
        } else {
            None
        };
        let host = Host::new(&mut self.cx, table, own_player);
        // Whoever made this device host is still on the line.
        if let Some(ours) = host.host_info() {
            self.cx.hang_up(&[Hosting::HostInfo(ours).into()]);
        }
        self.enter_table(Role::Host(Box::new(host)));
    }

    fn step_down(&mut self, heir: HostInfo, handover: Option<Handover>) {
        let Role::Host(host) = std::mem::replace(&mut self.role, Role::Idle) else { return };
        let to_heir = host.served.link_to(heir.host);
        let backup = host.table().state().own_backup();
        let Some(player) = host.served.into_player(User::Own) else { return };
        let mut player = player.with_backup(backup);
        player.lose_link(self.cx.now);
        let mut guest = Guest::returning(&self.cx, player, heir, handover);
        guest.step_down(&mut self.cx, to_heir);
        self.enter_table(Role::Guest(Box::new(guest)));
    }

    fn enter_table(&mut self, role: Role) {
        self.role = role;
        if let Some(table) = self.player(User::Own).map(|player| player.situation().roster.table) {
            self.former_tables.erase(table);
        }
        if let Some(wish) = self.plan().listen {
            // A socket that is only open for an earlier table must not cost this one its port.
            if self.former_tables.stop_listening()
                && wish != 0
                && self.cx.network.port.is_some_and(|port| port != wish)
                && self.cx.links.is_empty()
            {
                self.former_tables.stop_serving();
                self.cx.set_plan(NetworkPlan::default());
            }
        }
        self.cx.tell(User::Own, Event::Entered);
        self.warn_if_not_saving();
    }

    pub(super) fn warn_if_not_saving(&mut self) {
        let is_saved = self.role.guest().is_some() || self.role.host().is_some_and(Host::is_saved);
        if !self.saving_works && is_saved {
            self.cx.tell(User::Own, Event::Warned(Problem::CannotSave));
        }
    }
}
