//! What every connection goes through, whoever is at its end: the greeting and the limits.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use super::context::Context;
use super::problem::Mismatch;
use super::{Effect, LinkId, Problem, Queueing};
use crate::limits::{MESSAGES, PAIRING_TIME, PENDING_HANDSHAKES};
use crate::rate::Allowance;
use crate::wire::{DeviceKey, Farewell, Greeting, Message, Refusal, ToHost, ToPlayer, decode, encode};

/// A returning guest dials several addresses at once, and keeps the first that answers.
const PENDING_A_KEY: usize = 8;
/// For this long QUIC still repeats a dial quickly.
const FRESH_DIAL: Duration = Duration::from_millis(200);

#[derive(Clone, Copy)]
pub(super) struct Peer {
    pub key: DeviceKey,
    pub address: SocketAddr,
    pub binding: [u8; 32],
}

struct Link {
    /// `None` while it is being dialled.
    peer: Option<Peer>,
    greeted: bool,
    /// Where it was dialled, and when.
    dialed: Option<(SocketAddr, Duration)>,
    /// It has nothing to do with the table that this device is at, and outlasts what happens there.
    is_separate: bool,
    /// It is closed then, unless something has a use for it.
    expires: Option<Duration>,
    /// `None` on a guest's link to its host.
    messages: Option<Allowance<Duration>>,
}

#[derive(Default)]
pub(super) struct Links {
    open: BTreeMap<LinkId, Link>,
    dialed: u64,
}

impl Links {
    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    #[cfg(test)]
    pub fn len(&self) -> usize {
        self.open.len()
    }
}

pub(super) enum LinkEvent {
    /// Both ends have greeted, and speak the same version.
    Ready(Peer),
    Message(Peer, Box<Message>),
    /// Closed for a reason that a person should hear.
    Failed(Peer, Problem),
    Down,
}

#[expect(clippy::wildcard_enum_match_arm, reason = "the rest go in the order in which they were sent")]
fn queueing(message: &Message) -> Queueing {
    match message {
        Message::ToPlayer(ToPlayer::Roster(_)) => Queueing::Roster,
        Message::ToPlayer(ToPlayer::View(_)) => Queueing::View,
        Message::ToPlayer(ToPlayer::Backup(_)) => Queueing::BeforeView,
        _ => Queueing::AfterView,
    }
}

impl Context {
    /// `None` if that address is linked or being dialled, since a slow device must not be swamped.
    pub fn dial(&mut self, address: SocketAddr) -> Option<LinkId> {
        self.dial_for(address, false)
    }

    /// After a sign of life. QUIC repeats a dial ever more slowly, so an old one gets a second beside it.
    pub fn dial_again(&mut self, address: SocketAddr) {
        let ages: Vec<_> =
            self.dials_to(address, false).map(|(link, since)| (link.peer, self.now - since)).collect();
        if ages.len() < 2 && ages.iter().all(|&(peer, age)| peer.is_none() && age >= FRESH_DIAL) {
            self.begin_dial(address, false);
        }
    }

    fn dials_to(&self, address: SocketAddr, is_separate: bool) -> impl Iterator<Item = (&Link, Duration)> {
        let links = self.links.open.values().filter(move |link| link.is_separate == is_separate);
        links.filter_map(move |link| {
            link.dialed.filter(|&(to, _)| to == address).map(|(_, since)| (link, since))
        })
    }

    pub fn dial_for(&mut self, address: SocketAddr, is_separate: bool) -> Option<LinkId> {
        let is_new = self.dials_to(address, is_separate).next().is_none();
        is_new.then(|| self.begin_dial(address, is_separate))
    }

    fn begin_dial(&mut self, address: SocketAddr, is_separate: bool) -> LinkId {
        self.links.dialed += 1;
        let (link, dialed) = (LinkId::Dialed(self.links.dialed), Some((address, self.now)));
        self.track(link, None);
        if let Some(new) = self.links.open.get_mut(&link) {
            new.is_separate = is_separate;
            new.dialed = dialed;
        }
        self.emit(Effect::Dial { link, address });
        link
    }

    fn track(&mut self, link: LinkId, peer: Option<Peer>) {
        let (expires, messages) = (Some(self.now + PAIRING_TIME), Some(Allowance::new(MESSAGES, self.now)));
        self.links
            .open
            .insert(link, Link { peer, greeted: false, dialed: None, is_separate: false, expires, messages });
    }

    pub fn send(&mut self, link: LinkId, message: impl Into<Message>) {
        let message = message.into();
        let queueing = queueing(&message);
        if self.links.open.get(&link).is_some_and(|link| link.peer.is_some()) {
            self.emit(Effect::Send { link, message: encode(&message), queueing });
        }
    }

    pub fn is_open(&self, link: LinkId) -> bool {
        self.links.open.contains_key(&link)
    }

    pub fn close(&mut self, link: LinkId) {
        if self.links.open.remove(&link).is_some() {
            self.emit(Effect::Close { link });
        }
    }

    pub fn part_with(&mut self, link: LinkId, message: impl Into<Message>) {
        self.send(link, message);
        self.close(link);
    }

    fn links_of_table(&self, is_wanted: impl Fn(LinkId, &Link) -> bool) -> Vec<LinkId> {
        let links = self.links.open.iter().filter(|&(&id, link)| !link.is_separate && is_wanted(id, link));
        links.map(|(&id, _)| id).collect()
    }

    pub fn close_all_but(&mut self, spared: Option<LinkId>) {
        for link in self.links_of_table(|id, _| Some(id) != spared) {
            self.close(link);
        }
    }

    /// Closes the links that are up, after some last words, and lets the dials go on.
    pub fn hang_up(&mut self, last_words: &[Message]) {
        for link in self.links_of_table(|_, link| link.peer.is_some()) {
            for word in last_words {
                self.send(link, word.clone());
            }
            self.close(link);
        }
    }

    pub fn address_of(&self, link: LinkId) -> Option<SocketAddr> {
        Some(self.links.open.get(&link)?.peer?.address)
    }

    /// Restarts the time limit after a step of pairing. There are only two, so it cannot be put off for ever.
    pub fn renew(&mut self, link: LinkId) {
        let expiry = self.links.open.get_mut(&link).and_then(|link| link.expires.as_mut());
        if let Some(time) = expiry {
            *time = self.now + PAIRING_TIME;
        }
    }

    /// The link has a purpose, so it no longer expires.
    pub fn keep(&mut self, link: LinkId) {
        if let Some(link) = self.links.open.get_mut(&link) {
            link.expires = None;
        }
    }

    /// Lifts the limits on the link to the host, which sends as fast as the game goes.
    pub fn trust(&mut self, link: LinkId) {
        if let Some(link) = self.links.open.get_mut(&link) {
            link.expires = None;
            link.messages = None;
            link.is_separate = false;
        }
    }

    /// A move of the game earns every guest an answer to it, however fast the table plays.
    pub fn refund_all(&mut self) {
        let allowances = self.links.open.values_mut().filter_map(|link| link.messages.as_mut());
        for allowance in allowances {
            allowance.refund(2);
        }
    }

    pub fn next_expiry(&self) -> Option<Duration> {
        self.links.open.values().filter_map(|link| link.expires).min()
    }

    pub fn close_one_expired(&mut self) -> Option<LinkId> {
        let (&link, _) =
            self.links.open.iter().find(|(_, link)| link.expires.is_some_and(|time| time <= self.now))?;
        self.close(link);
        Some(link)
    }

    /// `is_member`: strangers, however many, must not keep out a player who returns.
    pub fn link_up(&mut self, link: LinkId, peer: Peer, is_member: bool) {
        match (link, self.links.open.get_mut(&link)) {
            (_, Some(dialed)) => dialed.peer = Some(peer),
            (LinkId::Accepted(_), None) => self.track(link, Some(peer)),
            (LinkId::Dialed(_), None) => return,
        }
        self.send(
            link,
            Message::Hello(
                Greeting::new(self.version)
                    .with_page(self.network.page_port.filter(|_| self.plan().serve.is_some())),
            ),
        );

        let waits = |(id, link): (&LinkId, &Link)| {
            link.peer.filter(|_| link.expires.is_some() && matches!(id, LinkId::Accepted(_)))
        };
        let pending = || self.links.open.iter().filter_map(waits);
        let from_here = pending().filter(|other| other.address.ip() == peer.address.ip()).count();
        let crowded = pending().count() > PENDING_HANDSHAKES || from_here > PENDING_HANDSHAKES / 2;
        let insistent = pending().filter(|other| other.key == peer.key).count() > PENDING_A_KEY;
        if matches!(link, LinkId::Accepted(_)) && (insistent || (crowded && !is_member)) {
            self.part_with(link, Farewell::Busy);
        }
    }

    pub fn link_down(&mut self, link: LinkId) -> Option<LinkEvent> {
        self.links.open.remove(&link).map(|_| LinkEvent::Down)
    }

    pub fn receive(&mut self, id: LinkId, bytes: &[u8]) -> Option<LinkEvent> {
        let link = self.links.open.get_mut(&id)?;
        let peer = link.peer?;
        if let Some(allowance) = &mut link.messages {
            allowance.overdraw(self.now);
        }
        let [is_hasty, is_flood] = [1, 3]
            .map(|bursts| link.messages.is_some_and(|allowance| allowance.owes_more_than(bursts, self.now)));
        match (link.greeted, decode(bytes)) {
            _ if is_flood => {
                self.part_with(id, Farewell::Busy);
                Some(LinkEvent::Down)
            }
            (true, Ok(Message::ToHost(ToHost::Ask { number, .. }))) if is_hasty => {
                self.send(id, ToPlayer::answer(number, Err(Refusal::TooFast)));
                None
            }
            (true, Ok(_)) if is_hasty => None,
            (true, Ok(message)) => Some(LinkEvent::Message(peer, Box::new(message))),
            (false, Ok(Message::Hello(theirs))) if theirs.version() == self.version => {
                link.greeted = true;
                Some(LinkEvent::Ready(peer))
            }
            (false, Ok(Message::Hello(theirs))) => {
                self.close(id);
                let is_ours_older = self.version < theirs.version();
                // A host of 0.1 does not say, and serves its page at its own port if that is free.
                let port = theirs.page_port.or((theirs.version() < 3).then_some(peer.address.port()));
                // No browser opens a link-local address.
                let is_local = matches!(peer.address.ip(), IpAddr::V6(ip) if ip.is_unicast_link_local());
                let is_offered = matches!(id, LinkId::Dialed(_)) && !is_local;
                let page = port.filter(|_| is_offered).map(|port| SocketAddr::new(peer.address.ip(), port));
                Some(LinkEvent::Failed(
                    peer,
                    Problem::OtherVersion(Mismatch { is_ours_older, page, token: None }),
                ))
            }
            _ => {
                self.part_with(id, Farewell::Garbled);
                Some(LinkEvent::Failed(peer, Problem::Garbled))
            }
        }
    }
}
