//! Devices that run the production `App`, and the things that happen to phones.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::audit::Audit;
use super::network::Network;
use super::tab::Tab;
use crate::app::{App, Boot, Input};
use crate::limits::{FLUSH_INTERVAL, SAVED_TABLES};
use crate::seat::Player;
use crate::session::{Effect, IoEvent, LocalNetworks, NetworkPlan, Slot, Stored, User};
use crate::table::Table;
use crate::wire::{Advert, BackupUpdate, DeviceKey, Identity, Message, ToPlayer, decode, encode};
use crate::{Action, Config, FaceKind};

pub type Id = usize;

pub struct Phone {
    pub config: Config,
    pub app: Option<App>,
    pub key: DeviceKey,
    seed: [u8; 32],
    /// Counts its processes.
    pub life: u32,
    pub ip: Option<IpAddr>,
    pub gateways: Vec<IpAddr>,
    port: Option<u16>,
    /// Its old port is in use when it next listens.
    pub port_taken: bool,
    pub page_port: Option<u16>,
    /// Likewise for its page.
    pub page_port_taken: bool,
    /// Devices hear each other only on the same island.
    pub island: usize,
    /// What came while it was suspended.
    backlog: Option<Vec<Input>>,
    deadline: Option<Duration>,
    pub plan: NetworkPlan,
    pub sees: BTreeMap<Id, (Advert, SocketAddr)>,
    pub saves: Vec<Stored>,
    /// The slot that was written last.
    pub slot: Slot,
    /// What a power cut would leave, and since when the save has been ahead of that.
    flushed: (Stored, Duration),
    pub settings: Stored,
    pub settings_aside: Option<Stored>,
    pub record: Stored,
    pub records_set_aside: u32,
    pub saves_set_aside: u32,
    /// Every message sent to it, if it is being recorded, as far as it can read them.
    pub heard: Option<Vec<Vec<u8>>>,
}

impl Phone {
    pub fn is_running(&self) -> bool {
        self.app.is_some() && self.backlog.is_none()
    }

    pub fn address(&self) -> Option<SocketAddr> {
        Some(SocketAddr::new(self.ip?, self.port?))
    }

    pub fn page_address(&self) -> Option<SocketAddr> {
        Some(SocketAddr::new(self.ip?, self.page_port?))
    }
}

/// Of what is sealed, a guest learns only the length. `card_audit` checks that it has no key.
fn as_readable(bytes: &[u8]) -> Vec<u8> {
    let Ok(Message::ToPlayer(ToPlayer::Backup(mut update))) = decode(bytes) else { return bytes.to_vec() };
    if let BackupUpdate::Base(_, sealed) | BackupUpdate::Step(sealed) = &mut update {
        sealed.fill(0);
    }
    encode(&Message::from(ToPlayer::Backup(update)))
}

pub struct Room {
    pub now: Duration,
    pub rng: ChaCha8Rng,
    pub devices: Vec<Phone>,
    pub tabs: Vec<Tab>,
    pub net: Network,
    pub audit: Audit,
    addresses_given: u16,
}

impl Room {
    pub fn new(seed: u64) -> Self {
        let mut net = Network::default();
        net.delay_ms = (1, 1);
        let (rng, audit) = (ChaCha8Rng::seed_from_u64(seed), Audit::default());
        Self {
            now: Duration::ZERO,
            rng,
            devices: Vec::new(),
            tabs: Vec::new(),
            net,
            audit,
            addresses_given: 0,
        }
    }

    fn fresh_ip(&mut self) -> IpAddr {
        self.addresses_given += 1;
        let [high, low] = self.addresses_given.to_be_bytes();
        IpAddr::from([10, 0, high, low])
    }

    pub fn add(&mut self, name: &str, face: FaceKind, adjust: impl FnOnce(&mut Config)) -> Id {
        let mut config = Config::new(String::new(), face);
        config.name = Some(name.to_owned());
        adjust(&mut config);
        let (seed, ip) = (self.rng.random(), Some(self.fresh_ip()));
        self.devices.push(Phone {
            config,
            app: None,
            key: Identity::from_seed(&seed).unwrap().key(),
            seed,
            life: 0,
            ip,
            gateways: Vec::new(),
            port: None,
            port_taken: false,
            page_port: None,
            page_port_taken: false,
            island: 0,
            backlog: None,
            deadline: None,
            plan: NetworkPlan::default(),
            sees: BTreeMap::new(),
            saves: vec![Stored::Nothing; SAVED_TABLES],
            slot: 0,
            flushed: (Stored::Nothing, self.now),
            settings: Stored::Nothing,
            settings_aside: None,
            record: Stored::Nothing,
            records_set_aside: 0,
            saves_set_aside: 0,
            heard: None,
        });
        self.launch(self.devices.len() - 1);
        self.devices.len() - 1
    }

    /// As restoring a backup onto another phone does.
    pub fn copy_data(&mut self, from: Id, to: Id) {
        self.kill(to);
        let Phone { key, seed, .. } = self.devices[from];
        let save = self.devices[from].saves.clone();
        let phone = &mut self.devices[to];
        (phone.key, phone.seed, phone.saves) = (key, seed, save);
    }

    pub fn launch(&mut self, id: Id) {
        let (seed, phone) = (self.rng.random(), &mut self.devices[id]);
        let identity = Identity::from_seed(&phone.seed).unwrap();
        let boot = Boot {
            config: phone.config.clone(),
            identity,
            seed,
            settings: phone.settings.clone(),
            saves: phone.saves.clone(),
            record: phone.record.clone(),
            after_panic: false,
        };
        phone.app = Some(App::new(boot));
        self.input(id, Input::Tick);
    }

    pub fn app(&mut self, id: Id) -> &mut App {
        self.devices[id].app.as_mut().unwrap()
    }

    pub fn player(&self, id: Id) -> Option<&Player> {
        self.devices[id].app.as_ref()?.session.player(User::Own)
    }

    pub fn table(&self, id: Id) -> Option<&Table> {
        self.devices[id].app.as_ref()?.session.table()
    }

    pub fn is_idle(&self, id: Id) -> bool {
        self.devices[id].app.as_ref().is_some_and(|app| app.session.is_idle())
    }

    pub fn act(&mut self, id: Id, action: Action) {
        self.input(id, Input::Action(action));
    }

    pub fn input(&mut self, id: Id, input: Input) {
        let phone = &mut self.devices[id];
        if phone.app.is_none() {
            return;
        }
        if let Some(backlog) = &mut phone.backlog {
            return backlog.push(input);
        }
        if let (Some(heard), Input::Io(IoEvent::Received { message, .. })) = (&mut phone.heard, &input) {
            heard.push(as_readable(message));
        }
        self.audit_input(id, &input);
        let now = self.now;
        let whisper = self.whisper(id, &input, self.devices[id].deadline.is_none_or(|time| time > now));
        let effects = self.app(id).handle(now, input);
        if let Some(whisper) = whisper {
            self.audit_whisper(id, whisper, &effects);
        }
        for effect in effects {
            self.audit_effect(id, &effect);
            self.carry_out(id, effect);
        }
        self.audit_device(id);
        self.direct_tabs(id);
        self.read_deadline(id);
    }

    pub fn read_deadline(&mut self, id: Id) {
        self.devices[id].deadline = self.app(id).next_deadline();
    }

    fn carry_out(&mut self, id: Id, effect: Effect) {
        let phone = &mut self.devices[id];
        match effect {
            Effect::Save { slot, snapshot, flush } => self.write(id, slot, Stored::Snapshot(snapshot), flush),
            Effect::DeleteSave(slot) => self.write(id, slot, Stored::Nothing, true),
            Effect::SetSaveAside(slot) => {
                phone.saves_set_aside += 1;
                self.write(id, slot, Stored::Nothing, true);
            }
            Effect::SaveSettings(settings) => phone.settings = Stored::Snapshot(settings),
            Effect::SetSettingsAside => phone.settings_aside = Some(phone.settings.clone()),
            Effect::SaveRecord(record) => phone.record = Stored::Snapshot(record),
            Effect::SetRecordAside => {
                (phone.record, phone.records_set_aside) = (Stored::Nothing, phone.records_set_aside + 1)
            }
            Effect::Dial { link, address } => self.dial(id, link, address),
            Effect::Send { link, message, queueing } => self.send(id, link, message, queueing),
            Effect::Hail { afresh } => self.net.hails.push((id, afresh)),
            Effect::Close { link } => self.close(id, link),
            Effect::Network(plan) => {
                let opened = plan.listen.filter(|_| phone.plan.listen.is_none());
                phone.port = phone.port.filter(|_| plan.listen.is_some());
                let served = plan.serve.filter(|_| phone.plan.serve != plan.serve);
                phone.page_port = phone.page_port.filter(|_| plan.serve.is_some());
                phone.plan = plan;
                if let Some(wish) = opened {
                    let is_free = !std::mem::take(&mut phone.port_taken) && wish != 0;
                    let port = if is_free { wish } else { self.rng.random_range(50_000..60_000) };
                    phone.port = Some(port);
                    self.later(Duration::ZERO, id, Input::Io(IoEvent::Listening { port }));
                    self.report_interfaces(id);
                }
                if let Some(wish) = served {
                    let phone = &mut self.devices[id];
                    let port = wish + u16::from(std::mem::take(&mut phone.page_port_taken));
                    phone.page_port = Some(port);
                    self.later(Duration::ZERO, id, Input::Io(IoEvent::Serving { port }));
                }
                self.update_discovery();
            }
        }
    }

    fn write(&mut self, id: Id, slot: Slot, stored: Stored, flush: bool) {
        let phone = &mut self.devices[id];
        let before = std::mem::replace(&mut phone.saves[slot], stored);
        if std::mem::replace(&mut phone.slot, slot) != slot || flush {
            phone.flushed = (phone.saves[slot].clone(), self.now);
        } else if self.now >= phone.flushed.1 + FLUSH_INTERVAL {
            phone.flushed = (before, self.now);
        }
    }

    pub fn report_interfaces(&mut self, id: Id) {
        let phone = &self.devices[id];
        let input = Input::Io(IoEvent::Interfaces(LocalNetworks {
            addresses: phone.ip.into_iter().collect(),
            gateways: phone.gateways.clone(),
            hotspot: None,
            rooms: Vec::new(),
        }));
        self.later(Duration::ZERO, id, input);
    }

    /// Carries out the next thing that is due by `end`. False if there is none.
    fn step(&mut self, end: Duration) -> bool {
        let running = self.devices.iter().enumerate().filter(|(_, phone)| phone.is_running());
        let tick = running
            .filter_map(|(id, phone)| Some((phone.deadline?, id)))
            .min()
            .filter(|&(time, _)| time <= end);
        let event = self
            .net
            .events
            .first_entry()
            .filter(|event| event.key().0 <= tick.map_or(end, |(time, _)| time.max(self.now)));
        match (event, tick) {
            (Some(event), _) => {
                self.now = self.now.max(event.key().0);
                let event = event.remove();
                self.happen(event);
            }
            (None, Some((time, id))) => {
                self.now = self.now.max(time);
                self.input(id, Input::Tick);
            }
            (None, None) => return false,
        }
        true
    }

    pub fn run(&mut self, ms: u64) {
        let end = self.now + Duration::from_millis(ms);
        let (mut since, mut steps) = (self.now, 0);
        while self.step(end) {
            (since, steps) = (self.now, if self.now == since { steps + 1 } else { 0 });
            assert!(steps < 100_000, "time stands still");
        }
        self.now = end;
    }

    /// Runs until `done`, which must come within `ms`.
    #[track_caller]
    pub fn within(&mut self, ms: u64, done: impl Fn(&mut Self) -> bool) {
        let end = self.now + Duration::from_millis(ms);
        while !done(self) {
            assert!(self.step(end), "it did not happen within {ms} ms");
        }
    }

    pub fn kill(&mut self, id: Id) {
        self.forget_links(id);
        let phone = &mut self.devices[id];
        (phone.app, phone.backlog, phone.port, phone.plan) = (None, None, None, NetworkPlan::default());
        phone.page_port = None;
        phone.life += 1;
        self.update_discovery();
    }

    pub fn cut_power(&mut self, id: Id) {
        self.kill(id);
        let phone = &mut self.devices[id];
        if self.now < phone.flushed.1 + FLUSH_INTERVAL {
            phone.saves[phone.slot] = phone.flushed.0.clone();
        }
        self.audit_power_cut(id);
    }

    pub fn resume(&mut self, id: Id) {
        self.launch(id);
        self.act(id, Action::Resume);
    }

    pub fn suspend(&mut self, id: Id) {
        self.devices[id].backlog.get_or_insert_default();
        self.cut_off(id);
        self.update_discovery();
    }

    pub fn wake(&mut self, id: Id) {
        let Some(backlog) = self.devices[id].backlog.take() else { return };
        backlog.into_iter().for_each(|input| self.input(id, input));
        self.update_discovery();
    }

    pub fn move_to_island(&mut self, id: Id, island: usize) {
        self.devices[id].island = island;
        self.cut(|room, one, other| room.devices[one].island != room.devices[other].island);
        self.update_discovery();
    }

    pub fn change_address(&mut self, id: Id) {
        self.devices[id].ip = Some(self.fresh_ip());
        self.cut_off(id);
        self.report_interfaces(id);
        self.update_discovery();
    }
}
