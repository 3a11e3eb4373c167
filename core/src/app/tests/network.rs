//! Connections between devices, as the runtime would give them: in order, late, or broken.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use rand::RngExt;

use super::room::{Id, Room};
use crate::app::Input;
use crate::limits::SILENCE_UNTIL_ABSENT;
use crate::session::{IoEvent, LinkId, Queueing, SendQueue};
use crate::wire::{Advert, Sighting};

pub struct Wire {
    ends: [(Id, LinkId); 2],
    /// When the latest thing sent towards each end arrives, so that nothing overtakes.
    arrives: [Duration; 2],
    open: [bool; 2],
    broken: bool,
    /// What each end has yet to put on the wire.
    unsent: [SendQueue; 2],
}

pub enum Happening {
    /// Lost if the wire breaks first.
    Carried {
        wire: usize,
        end: usize,
        input: Input,
    },
    /// A stalled sender gets to send.
    Flush {
        wire: usize,
        end: usize,
    },
    /// QUIC sends a dial again, after as many `tries`.
    Redial {
        device: Id,
        link: LinkId,
        address: SocketAddr,
        tries: usize,
    },
    /// Silence has lasted long enough.
    Timeout {
        wire: usize,
        end: usize,
    },
    Local {
        device: Id,
        life: u32,
        input: Input,
    },
}

#[derive(Default)]
pub struct Network {
    wires: BTreeMap<usize, Wire>,
    made: usize,
    pub dials: usize,
    pub hails: Vec<(Id, bool)>,
    dialling: BTreeMap<(Id, LinkId), u32>,
    ends: BTreeMap<(Id, LinkId), (usize, usize)>,
    pub events: BTreeMap<(Duration, u64), Happening>,
    scheduled: u64,
    /// One way, in milliseconds.
    pub delay_ms: (u64, u64),
    /// The longest that a sender is held up, so that its messages pile up and replace each other.
    pub stall_ms: u64,
    pub no_multicast: bool,
    /// Guest isolation: adverts pass, and nothing else does.
    pub no_unicast: bool,
}

impl Room {
    fn schedule(&mut self, time: Duration, event: Happening) {
        self.net.scheduled += 1;
        self.net.events.insert((time, self.net.scheduled), event);
    }

    pub fn later(&mut self, delay: Duration, device: Id, input: Input) {
        self.schedule(self.now + delay, Happening::Local { device, life: self.devices[device].life, input });
    }

    fn carry(&mut self, wire: usize, end: usize, input: Input) {
        let (least, most) = self.net.delay_ms;
        let due = self.now + Duration::from_millis(self.rng.random_range(least..=most));
        let Some(arrives) = self.net.wires.get_mut(&wire).map(|wire| &mut wire.arrives[end]) else { return };
        *arrives = due.max(*arrives);
        let time = *arrives;
        self.schedule(time, Happening::Carried { wire, end, input });
    }

    fn can_hear(&self, one: Id, other: Id) -> bool {
        let (one, other) = (&self.devices[one], &self.devices[other]);
        one.is_running() && other.is_running() && one.island == other.island
    }

    pub fn dial(&mut self, from: Id, link: LinkId, address: SocketAddr) {
        self.net.dials += 1;
        self.net.dialling.insert((from, link), self.devices[from].life);
        self.try_dial(from, link, address, 0);
    }

    fn try_dial(&mut self, from: Id, link: LinkId, address: SocketAddr, tries: usize) {
        const PAUSES_MS: [u64; 6] = [90, 180, 360, 720, 1440, 210];
        if self.net.dialling.remove(&(from, link)) != Some(self.devices[from].life) {
            return;
        }
        let Some(&pause) = PAUSES_MS.get(tries) else {
            return self.input(from, Input::Io(IoEvent::LinkDown { link }));
        };
        let reached =
            |&to: &Id| to != from && self.devices[to].address() == Some(address) && self.can_hear(from, to);
        let can_send = !self.net.no_unicast && self.devices[from].ip.is_some();
        let Some(to) = (0..self.devices.len()).find(reached).filter(|_| can_send) else {
            self.net.dialling.insert((from, link), self.devices[from].life);
            return self.schedule(
                self.now + Duration::from_millis(pause),
                Happening::Redial { device: from, link, address, tries: tries + 1 },
            );
        };
        self.net.made += 1;
        let (wire, binding) = (self.net.made, self.rng.random());
        let ends = [(from, link), (to, LinkId::Accepted(wire as u64))];
        self.net.wires.insert(
            wire,
            Wire { ends, arrives: [self.now; 2], open: [true; 2], broken: false, unsent: Default::default() },
        );
        for (end, other) in [(0, to), (1, from)] {
            self.net.ends.insert(ends[end], (wire, end));
            let (peer, address) = (self.devices[other].key, self.devices[other].address().unwrap());
            self.carry(wire, end, Input::Io(IoEvent::LinkUp { link: ends[end].1, peer, address, binding }));
        }
    }

    pub fn far_end(&self, device: Id, link: LinkId) -> Option<(Id, LinkId)> {
        let (wire, end) = self.net.ends.get(&(device, link))?;
        Some(self.net.wires[wire].ends[1 - end])
    }

    /// The links that `one` has to `other`.
    pub fn links(&self, one: Id, other: Id) -> Vec<LinkId> {
        let own = self.net.ends.keys().filter(|(device, _)| *device == one);
        own.map(|&(_, link)| link)
            .filter(|&link| self.far_end(one, link).is_some_and(|(far, _)| far == other))
            .collect()
    }

    pub fn send(&mut self, from: Id, link: LinkId, message: Vec<u8>, queueing: Queueing) {
        let Some(&(wire, end)) = self.net.ends.get(&(from, link)) else { return };
        assert!(
            self.net.wires.get_mut(&wire).unwrap().unsent[end].push(message, queueing),
            "an outbox overflowed"
        );
        match self.net.stall_ms {
            0 => self.flush(wire, end),
            most => {
                let stall = Duration::from_millis(self.rng.random_range(0..=most));
                self.schedule(self.now + stall, Happening::Flush { wire, end });
            }
        }
    }

    fn flush(&mut self, id: usize, end: usize) {
        let Some(wire) = self.net.wires.get_mut(&id) else { return };
        let link = wire.ends[1 - end].1;
        for message in Vec::from_iter(wire.unsent[end].drain()) {
            self.carry(id, 1 - end, Input::Io(IoEvent::Received { link, message }));
        }
    }

    pub fn close(&mut self, from: Id, link: LinkId) {
        self.net.dialling.remove(&(from, link));
        if let Some(&(wire, end)) = self.net.ends.get(&(from, link)) {
            self.flush(wire, end);
            let link = self.net.wires[&wire].ends[1 - end].1;
            self.carry(wire, 1 - end, Input::Io(IoEvent::LinkDown { link }));
            self.end(wire, end);
        }
    }

    fn end(&mut self, id: usize, end: usize) {
        let wire = self.net.wires.get_mut(&id).unwrap();
        wire.open[end] = false;
        self.net.ends.remove(&wire.ends[end]);
        if wire.open == [false; 2] {
            self.net.wires.remove(&id);
        }
    }

    /// Silences every wire that `is_cut`. Each end finds out by itself, later.
    pub fn cut(&mut self, is_cut: impl Fn(&Room, Id, Id) -> bool) {
        let doomed = |wire: &Wire| !wire.broken && is_cut(self, wire.ends[0].0, wire.ends[1].0);
        let ids: Vec<usize> =
            self.net.wires.iter().filter(|(_, wire)| doomed(wire)).map(|(&id, _)| id).collect();
        for wire in ids {
            self.net.wires.get_mut(&wire).unwrap().broken = true;
            for end in 0..2 {
                let since_last_heard = Duration::from_millis(self.rng.random_range(0..1000));
                self.schedule(
                    self.now + SILENCE_UNTIL_ABSENT - since_last_heard,
                    Happening::Timeout { wire, end },
                );
            }
        }
    }

    pub fn cut_off(&mut self, device: Id) {
        self.cut(|_, one, other| one == device || other == device);
    }

    /// The process is gone, so it hears nothing more of its links.
    pub fn forget_links(&mut self, device: Id) {
        self.net.dialling.retain(|&(owner, _), _| owner != device);
        self.cut_off(device);
        let own: Vec<_> =
            self.net.ends.iter().filter(|((owner, _), _)| *owner == device).map(|(_, &end)| end).collect();
        own.into_iter().for_each(|(wire, end)| self.end(wire, end));
    }

    pub fn happen(&mut self, event: Happening) {
        let (wire, end, input) = match event {
            Happening::Local { device, life, input } if self.devices[device].life == life => {
                return self.input(device, input);
            }
            Happening::Local { .. } => return,
            Happening::Flush { wire, end } => return self.flush(wire, end),
            Happening::Redial { device, link, address, tries } => {
                return self.try_dial(device, link, address, tries);
            }
            Happening::Carried { wire, end, input } => (wire, end, Some(input)),
            Happening::Timeout { wire, end } => (wire, end, None),
        };
        let is_heard = |wire: &&Wire| wire.open[end] && (input.is_none() || !wire.broken);
        let Some((device, link)) = self.net.wires.get(&wire).filter(is_heard).map(|wire| wire.ends[end])
        else {
            return;
        };
        let input = input.unwrap_or(Input::Io(IoEvent::LinkDown { link }));
        if matches!(input, Input::Io(IoEvent::LinkDown { .. })) {
            self.end(wire, end);
        }
        self.input(device, input);
    }

    /// Tells each device that browses what it can see now.
    pub fn update_discovery(&mut self) {
        for watcher in 0..self.devices.len() {
            let hears = |&other: &Id| {
                self.devices[watcher].plan.discover && !self.net.no_multicast && self.can_hear(watcher, other)
            };
            let advert = |other: Id| {
                Some((other, (self.devices[other].plan.advertise.clone()?, self.devices[other].address()?)))
            };
            let visible: BTreeMap<Id, (Advert, SocketAddr)> =
                (0..self.devices.len()).filter(hears).filter_map(advert).collect();
            let before = std::mem::replace(&mut self.devices[watcher].sees, visible.clone());
            let lag = Duration::from_millis(50);
            for gone in before.keys().filter(|other| !visible.contains_key(other)) {
                self.later(lag, watcher, Input::Io(IoEvent::Unseen { instance: gone.to_string() }));
            }
            for (other, (advert, address)) in
                visible.into_iter().filter(|(other, seen)| before.get(other) != Some(seen))
            {
                self.later(
                    lag,
                    watcher,
                    Input::Io(IoEvent::Seen(Sighting {
                        instance: other.to_string(),
                        advert,
                        addresses: vec![address],
                    })),
                );
            }
        }
    }
}
