//! The guided game for someone who is at a table or at its door. It is a table of its own, which is never saved
//! and has no links, so nothing that happens there can cost its learner a seat.

use std::time::Duration;

use super::served_table::{Client, ServedTable};
use crate::seat::Player;
use crate::session::context::Context;
use crate::session::{Command, Event, Session, User};
use crate::table::{Arrival, Table};
use crate::wire::{Creature, Name, Options};

pub(crate) struct Lesson {
    cx: Context,
    served: ServedTable,
}

impl Lesson {
    pub fn new(session: &Session, name: Name, creature: Option<Creature>, options: Options) -> Self {
        // Nothing in a lesson is secret, or left to chance.
        let mut cx = Context::new(session.cx.identity.clone(), [0; 32], false);
        cx.now = session.now();
        let key = cx.identity.key();
        let table = Table::lesson(cx.now, key, name, options, &mut cx.rng).with_host_as(creature);
        let mut served = ServedTable::new(table);
        served.attach(Client::Local(User::Own), Arrival::App(key), None);
        Self { cx, served }
    }

    pub fn player(&self) -> Option<&Player> {
        self.served.player(User::Own)
    }

    /// Carries out a pick or a request, and gives back any other command.
    pub fn obey(&mut self, now: Duration, command: Command) -> Option<Command> {
        self.cx.now = now;
        if let Command::Pick(change) = command {
            self.cx.pick(User::Own, self.served.player_mut(User::Own), change);
        } else if let Command::Request(request) = command {
            self.served.request(&mut self.cx, User::Own, request);
        } else {
            return Some(command);
        }
        None
    }

    /// Does what is due, and gives all that has happened since the last call.
    pub fn advance(&mut self, now: Duration, is_paused: bool) -> Vec<Event> {
        self.cx.now = now;
        self.served.table.set_paused(now, is_paused);
        self.served.table.tick(now);
        self.served.publish(&mut self.cx);
        let seen = self.served.player_mut(User::Own).map(|player| player.look(now)).unwrap_or_default();
        let told = self.cx.output().events.into_iter().map(|(_, event)| event);
        told.chain(seen.into_iter().map(Event::Table)).collect()
    }

    pub fn next_deadline(&self, now: Duration) -> Option<Duration> {
        let beat = self.player().and_then(|player| player.next_deadline(now));
        beat.into_iter().chain(self.served.table.next_deadline()).min()
    }
}
