//! The links that the app knows of.

use std::collections::{BTreeMap, VecDeque};
use std::net::SocketAddr;
use std::sync::{Arc, Weak};
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{Instant, sleep};

use super::admission::Reception;
use super::endpoint::Endpoint;
use super::link::{Link, LinkReport};
use super::outbox::Outbox;
use crate::app::Input;
use crate::limits::{DELIVERY_TIME, UNREAD_MESSAGES};
use crate::session::{IoEvent, LinkId, Queueing};

const UNANSWERED_DIALS: usize = 64;

pub(in crate::runtime) struct Links {
    open: BTreeMap<LinkId, Arc<Outbox>>,
    events: mpsc::Receiver<LinkReport>,
    teller: mpsc::Sender<LinkReport>,
    reception: Reception,
    /// Closed by the app, and perhaps still delivering.
    closing: Vec<Weak<Outbox>>,
    /// Where each dial that is still unanswered goes.
    dialling: BTreeMap<LinkId, Vec<SocketAddr>>,
    /// Where the latest dials went that ran out, oldest first.
    silent: VecDeque<SocketAddr>,
}

impl Links {
    pub fn new() -> Self {
        let (teller, events) = mpsc::channel(UNREAD_MESSAGES);
        let reception = Reception::new(teller.clone());
        Self {
            open: BTreeMap::new(),
            events,
            teller,
            reception,
            closing: Vec::new(),
            dialling: BTreeMap::new(),
            silent: VecDeque::new(),
        }
    }

    pub fn reception(&self) -> Reception {
        self.reception.clone()
    }

    pub fn dial(&mut self, id: LinkId, endpoint: &Endpoint, targets: &[SocketAddr]) {
        let outbox = Arc::new(Outbox::default());
        self.open.insert(id, outbox.clone());
        self.dialling.insert(id, targets.to_vec());
        let unanswered = |target| self.silent.iter().filter(|&address| address == target).count();
        let attempts = targets.iter().filter_map(|target| endpoint.connect(*target, unanswered(target)));
        tokio::spawn(
            Link { id, outbox, events: self.teller.clone(), socket: endpoint.socket().clone() }
                .dial(attempts.collect()),
        );
    }

    /// On another network, an address that did not answer deserves a whole dial again.
    pub fn forget_silences(&mut self) {
        self.silent.clear();
    }

    pub fn send(&self, link: LinkId, message: Vec<u8>, queueing: Queueing) {
        if let Some(outbox) = self.open.get(&link) {
            outbox.push(message, queueing);
        }
    }

    pub fn close(&mut self, link: LinkId) {
        self.dialling.remove(&link);
        if let Some(outbox) = self.open.remove(&link) {
            outbox.close();
            self.closing.retain(|outbox| outbox.strong_count() > 0);
            self.closing.push(Arc::downgrade(&outbox));
        }
    }

    pub fn close_all(&mut self) -> Vec<LinkId> {
        let links: Vec<LinkId> = self.open.keys().copied().collect();
        links.iter().for_each(|link| self.close(*link));
        links
    }

    /// Cancel-safe.
    pub async fn next_input(&mut self) -> Input {
        loop {
            // `self` holds a sender, so the channel never ends.
            if let Some(input) = self.events.recv().await.and_then(|event| self.note(event)) {
                return input;
            }
        }
    }

    /// An input that is waiting already.
    pub fn take_input(&mut self) -> Option<Input> {
        loop {
            let event = self.events.try_recv().ok()?;
            if let Some(input) = self.note(event) {
                return Some(input);
            }
        }
    }

    /// Nothing if the app has closed the link.
    fn note(&mut self, LinkReport { link, input, outbox }: LinkReport) -> Option<Input> {
        if let (LinkId::Accepted(_), Some(outbox)) = (link, outbox) {
            self.open.insert(link, outbox);
        }
        if let Some(targets) = self.dialling.remove(&link) {
            if matches!(input, Input::Io(IoEvent::LinkDown { .. })) {
                self.silent.extend(targets);
                self.silent.drain(..self.silent.len().saturating_sub(UNANSWERED_DIALS));
            } else {
                self.silent.retain(|address| !targets.contains(address));
            }
        }
        let is_open = match input {
            Input::Io(IoEvent::LinkDown { .. }) => self.open.remove(&link).is_some(),
            _ => self.open.contains_key(&link),
        };
        is_open.then_some(input)
    }

    /// For the end of the device: nothing more is heard of any link.
    pub async fn wait_until_closed(&mut self) {
        const STEP: Duration = Duration::from_millis(2);
        self.events.close();
        let deadline = Instant::now() + DELIVERY_TIME;
        while self.closing.iter().any(|outbox| outbox.strong_count() > 0) && Instant::now() < deadline {
            sleep(STEP).await;
        }
        // The last packets, and a page server's, are still to be sent by their own tasks.
        sleep(STEP).await;
    }
}
