//! One device's part in a table: joining, sitting as a guest, or hosting. It knows no words, dialogs or taps.
//!
//! The calls come in this order: [`Session::advance`], then any number of [`Session::command`], [`Session::io`] and
//! [`Session::platform`], then [`Session::settle`]. Each gives an [`Output`]: effects for the runtime, in
//! order, and events for the readers, who should hear them before the next call.

mod background;
mod command;
mod context;
mod entering;
mod event;
mod following;
mod former_tables;
mod guest;
mod host;
mod io;
mod joining;
mod leaving;
mod links;
mod network;
mod pairing;
mod problem;
mod queries;
mod roles;
pub(crate) mod save_format;
mod save_slots;
mod send_queue;
#[cfg(test)]
mod test_access;

use std::time::Duration;

use background::Background;
pub(crate) use command::{Activity, Call, Command, FreePlay, NewTable, User};
use context::Context;
use entering::Presets;
pub(crate) use event::{Event, Output};
pub(crate) use following::{AppAtTable, Part, Reception, Whereabouts};
use former_tables::FormerTables;
pub(crate) use former_tables::TableEnd;
pub(crate) use guest::TakeoverState;
pub(crate) use host::Lesson;
pub(crate) use io::{
    Effect, IoEvent, LinkId, LocalNetwork, LocalNetworks, NetworkKind, NetworkPlan, Queueing, Slot, Stored,
};
use joining::Joining;
use leaving::Exit;
use links::{LinkEvent, Peer};
pub(crate) use problem::Problem;
pub(crate) use queries::{HostQuestion, Overview, SavedTable, Visitor};
use roles::{Role, Transition};
pub(crate) use send_queue::SendQueue;

use crate::config::{Config, PlatformEvent};
use crate::seat::Player;
pub(crate) use crate::table::BrowserKey;
use crate::wire::{Identity, Refusal};

pub(crate) struct Session {
    cx: Context,
    presets: Presets,
    role: Role,
    /// Another table that is being tried while this device is still at its own.
    switching: Option<Box<Joining>>,
    former_tables: FormerTables,
    saving_works: bool,
    /// Why a save could not be opened, until `Resume` has said so.
    bad_save: Option<Problem>,
    activity: Activity,
    background: Background,
    /// As the readers were last told.
    overview: Overview,
}

impl Session {
    pub fn new(
        config: &Config,
        identity: Identity,
        seed: [u8; 32],
        stored: Vec<Stored>,
        former_tables: Vec<TableEnd>,
    ) -> Self {
        let mut cx = Context::new(identity, seed, !config.face.is_phone());
        let bad_save = cx.open_saves(stored);
        Self {
            cx,
            presets: Presets::of(config),
            role: Role::Idle,
            switching: None,
            former_tables: FormerTables::new(former_tables),
            saving_works: true,
            bad_save,
            activity: Activity::default(),
            background: Background::of(config.face),
            overview: Overview::default(),
        }
    }

    /// Does what was due by `now`, so that no input can slip in ahead of it. `now` never goes back.
    pub fn advance(&mut self, now: Duration) -> Output {
        self.cx.now = now;
        if let Role::Host(host) = &mut self.role {
            host.catch_up(&mut self.cx);
        }
        while let Some(link) = self.cx.close_one_expired() {
            self.on_link(link, LinkEvent::Down);
        }
        self.output()
    }

    pub fn command(&mut self, user: User, command: Command) -> Output {
        match user {
            User::Own => self.obey(command),
            User::Browser(browser) => self.obey_browser(browser, command),
        }
        self.output()
    }

    pub fn io(&mut self, event: IoEvent) -> Output {
        let cx = &mut self.cx;
        match event {
            IoEvent::Listening { port } => {
                cx.network.port = Some(port);
                self.reconnect();
            }
            IoEvent::Serving { port } => cx.network.page_port = cx.plan().serve.and(Some(port)),
            IoEvent::Interfaces(LocalNetworks { addresses, rooms, gateways, hotspot }) => {
                if cx.network.is_absent() && !addresses.is_empty() {
                    cx.network.returned_at = Some(cx.now);
                }
                cx.network.prefer_new_hotspot(&rooms);
                cx.network.addresses = Some(addresses);
                cx.network.gateways = gateways;
                cx.network.own_hotspot = hotspot;
                cx.network.rooms = rooms;
                cx.tell(User::Own, Event::Changed);
                self.reconnect();
            }
            IoEvent::Seen(sighting) => {
                if let Role::Guest(guest) = &mut self.role {
                    guest.see(cx.now, &sighting);
                }
                cx.network.see(cx.now, sighting);
                cx.tell(User::Own, Event::Changed);
            }
            IoEvent::Unseen { instance } => {
                cx.network.unsee(&instance);
                cx.tell(User::Own, Event::Changed);
            }
            IoEvent::SeenAll => cx.network.seen_all = true,
            IoEvent::Announcing { works } => cx.network.is_unannounced = !works,
            IoEvent::LinkUp { link, peer: key, address, binding } => {
                let roster = self.player(User::Own).map(|player| player.situation().roster);
                let is_member = roster.is_some_and(|roster| roster.with_key(key).is_some());
                self.cx.link_up(link, Peer { key, address, binding }, is_member);
            }
            IoEvent::Received { link, message } => {
                if let Some(event) = cx.receive(link, &message) {
                    self.on_link(link, event);
                }
            }
            IoEvent::LinkDown { link } => {
                if let Some(event) = cx.link_down(link) {
                    self.on_link(link, event);
                }
            }
            IoEvent::Saving { works } => {
                self.saving_works = works;
                self.warn_if_not_saving();
            }
        }
        self.output()
    }

    pub fn platform(&mut self, event: &PlatformEvent) -> Output {
        self.on_platform(event);
        self.output()
    }

    /// Acts on all that has changed: dials, counts votes, and says what the network should be doing.
    pub fn settle(&mut self) -> Output {
        let switched = self
            .switching
            .as_mut()
            .and_then(|joining| joining.tick(&mut self.cx, self.activity.awaits_permission));
        self.finish_switch(switched);
        let transition = match &mut self.role {
            Role::Joining(joining) => joining.tick(&mut self.cx, self.activity.awaits_permission),
            Role::Guest(guest) => guest.tick(&mut self.cx),
            Role::Idle | Role::Host(_) => None,
        };
        self.change_role(transition);
        if let Role::Host(host) = &mut self.role {
            host.settle(&mut self.cx, self.activity.is_table_hidden || self.background.in_background);
        }
        self.put_away_when_idle();
        self.note_saves_given_up();
        self.former_tables.tick(&mut self.cx);
        self.cx.set_plan(self.former_tables.add_to(self.plan()));
        self.cx.hail_if_due(
            self.activity.looks_for_tables || self.joining().is_some() || self.switching.is_some(),
        );
        let overview = self.overview();
        if overview != self.overview {
            self.overview = overview;
            self.cx.tell(User::Own, Event::Changed);
        }
        self.output()
    }

    /// When to call `advance` at the latest.
    pub fn next_deadline(&self) -> Option<Duration> {
        let role = match &self.role {
            Role::Idle => None,
            Role::Joining(joining) => Some(joining.next_deadline()),
            Role::Guest(guest) => guest.next_deadline(self.cx.now),
            Role::Host(host) => host.next_deadline(),
        };
        [
            role,
            self.switching.as_ref().map(|joining| joining.next_deadline()),
            self.former_tables.next_deadline(),
            self.background.idle_deadline(),
            self.cx.next_expiry(),
            self.cx.network.next_hail,
        ]
        .into_iter()
        .flatten()
        .min()
    }

    fn obey(&mut self, command: Command) {
        let (cx, own) = (&mut self.cx, User::Own);
        let refuse = |cx: &mut Context, refusal| cx.tell(own, Event::Refused(Problem::Refused(refusal)));
        match command {
            Command::Open(kind, name, creature) => self.open_table(kind, name, creature),
            Command::Join(ticket, name) => self.join(ticket, name),
            Command::Resume(number) => self.resume(number),
            Command::Forget(number) => cx.give_up_save(number),
            Command::Switch(ticket, name) => {
                self.switching = Some(Box::new(Joining::from_another_table(cx.now, ticket, name)))
            }
            Command::Leave => self.go_home(Exit::Leave, None),
            Command::PutAway => self.put_away(),
            Command::GiveUp(problem) => {
                if matches!(self.role, Role::Idle | Role::Joining(_)) {
                    self.go_home(Exit::Lost, Some(problem));
                }
            }
            Command::Reconnect => self.reconnect(),
            Command::Prefer(address) if cx.network.is_room(address) => cx.network.preferred = Some(address),
            Command::Prefer(_) => refuse(cx, Refusal::NotNow),
            Command::SetActivity(activity) => self.activity = activity,
            Command::Pick(change) => cx.pick(own, self.role.own_player(), change),
            Command::Request(request) => match &mut self.role {
                Role::Guest(guest) => guest.request(cx, request),
                Role::Host(host) => host.served.request(cx, own, request),
                Role::Idle | Role::Joining(_) => refuse(cx, Refusal::NotNow),
            },
            Command::Order(order) => match &mut self.role {
                Role::Host(host) => {
                    let transition = host.order(cx, order);
                    self.change_role(transition);
                }
                Role::Idle | Role::Joining(_) | Role::Guest(_) => refuse(cx, Refusal::HostOnly),
            },
            Command::TakeOver => {
                if !self.role.guest().is_some_and(|guest| guest.offer(cx)) {
                    refuse(cx, Refusal::NotNow);
                }
            }
            Command::Follow(member) => {
                if !self.role.guest().is_some_and(|guest| guest.follow(cx, member)) {
                    refuse(cx, Refusal::NotNow);
                }
            }
            Command::Withdraw => {
                if !self.role.guest().is_some_and(|guest| guest.withdraw(cx)) {
                    refuse(cx, Refusal::NotNow);
                }
            }
            Command::StartAfresh => {
                if let Some(table) = self.role.guest().and_then(|guest| guest.take_over_afresh(cx)) {
                    self.host(table);
                } else if let Some(table) = self.role.guest().and_then(|guest| guest.start_afresh(cx)) {
                    self.leave_for(Transition::BecomeHost(Box::new(table)));
                } else {
                    refuse(cx, Refusal::NotNow);
                }
            }
            Command::Arrive(_)
            | Command::GiveKeys(_)
            | Command::SitDown(_)
            | Command::Reclaim(_)
            | Command::BeScreen
            | Command::Vanish => refuse(cx, Refusal::NotNow),
        }
    }

    /// The game's events are found last, so that each fits the player that a reader then sees.
    fn output(&mut self) -> Output {
        let cx = &mut self.cx;
        let mut look = |user, player: &mut Player| {
            for event in player.look(cx.now) {
                cx.tell(user, Event::Table(event));
            }
        };
        match &mut self.role {
            Role::Guest(guest) => look(User::Own, &mut guest.player),
            Role::Host(host) => {
                for (user, player) in host.players() {
                    look(user, player);
                }
            }
            Role::Idle | Role::Joining(_) => {}
        }
        self.cx.output()
    }
}
