//! What a guest does on hearing that its table has a new host, has closed, or is being handed to it.

use super::election::Election;
use super::{DOUBT_OF_CLOSURE, Guest};
use crate::session::context::Context;
use crate::session::leaving::Exit;
use crate::session::links::Peer;
use crate::session::{LinkId, Problem, Transition};
use crate::table::{Table, TableState};
use crate::wire::{Backing, Closure, HostInfo, Hosting};

impl Guest {
    fn is_led_by(&self, theirs: &HostInfo) -> bool {
        match self.host_info.judge(self.player.situation().roster, theirs) {
            // Whether a takeover stands is for our host to say, while we have one.
            Backing::Enough => !self.player.is_online() || self.host_info.fork(theirs).is_none(),
            // Our roster may be too old to count the votes by, and we have no other table to go to.
            Backing::Minority => !self.player.is_online(),
            Backing::Void => false,
        }
    }

    /// Only the table's own host can close it.
    pub(super) fn believes(&self, closure: &Closure) -> bool {
        let (ours, theirs) = (&self.host_info, &closure.info);
        let is_successor = || {
            !self.player.is_online() && ours.judge(self.player.situation().roster, theirs) == Backing::Enough
        };
        theirs.table == ours.table && closure.is_signed() && (theirs.host == ours.host || is_successor())
    }

    fn hear_closure(&mut self, cx: &mut Context, closure: Box<Closure>) -> Option<Transition> {
        if !self.believes(&closure) {
            return None;
        } else if self.player.is_online() {
            return Some(Transition::GoHome(Exit::Closed(closure), Problem::Closed));
        }
        // If it came from the host, a farewell follows, and would be believed at once.
        self.lose_host(cx);
        if self.closing.as_ref().is_none_or(|(heard, _)| !self.believes(heard)) {
            self.closing = Some((closure, cx.now + DOUBT_OF_CLOSURE));
            self.look_for_host(cx.now);
        }
        None
    }

    /// Follows a host info to a new host, or takes its addresses for the present one.
    fn consider(&mut self, cx: &mut Context, peer: Peer, theirs: HostInfo) {
        if theirs.table != self.host_info.table {
            return;
        }
        let is_new_host = theirs.host != cx.identity.key() && self.is_led_by(&theirs);
        if is_new_host {
            tracing::info!(term = theirs.term(), "the table has a new host");
            self.lose_host(cx);
            cx.close_all_but(None);
            self.overtaken_offer = Some(theirs.host).filter(|&host| self.election.awaits_answer(host));
            self.election = Election::new(self.election.promised());
            self.player.lose_link(cx.now);
            self.dial_soon(cx.now);
            self.host_info = theirs.clone();
            self.hints.clear();
            self.handover = None;
            self.host_is_elsewhere = false;
        }
        if theirs.host == self.host_info.host {
            self.add_hints(
                (peer.key == theirs.host).then_some(peer.address).into_iter().chain(theirs.addresses),
            );
        }
    }

    pub(super) fn hear_of_hosting(
        &mut self,
        cx: &mut Context,
        link: LinkId,
        peer: Peer,
        message: Hosting,
    ) -> Option<Transition> {
        match message {
            Hosting::Closed(closure) => return self.hear_closure(cx, closure),
            Hosting::Handover(table) => return self.inherit(cx, &table),
            Hosting::Leaving(departure) => {
                self.election.note_departure(&self.player, &self.host_info, departure.word)
            }
            Hosting::HostInfo(theirs) if self.leads_to_host(link) => {
                self.lose_host(cx);
                self.consider(cx, peer, theirs);
            }
            Hosting::HostInfo(theirs) if theirs.table != self.host_info.table => self.drop_link(cx, link),
            Hosting::HostInfo(theirs) => {
                self.consider(cx, peer, theirs);
                if matches!(link, LinkId::Accepted(_)) {
                    cx.send(link, Hosting::HostInfo(self.host_info.clone()));
                    if peer.key == self.host_info.host {
                        self.dial_soon(cx.now);
                    } else if self.election.seeks(peer.key) {
                        cx.dial(peer.address);
                    }
                } else if !self.election.uses(link) {
                    cx.close(link);
                }
            }
        }
        None
    }

    fn inherit(&self, cx: &mut Context, snapshot: &[u8]) -> Option<Transition> {
        let state = TableState::from_handover(snapshot)?;
        let theirs = state.roster.host_info().filter(|theirs| theirs.host == cx.identity.key())?;
        self.is_led_by(&theirs)
            .then(|| Transition::BecomeHost(Box::new(Table::inherit(cx.now, state, &mut cx.rng))))
    }
}
