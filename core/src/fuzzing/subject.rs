//! One real app with nothing round it, and the checks that hold whatever it is fed.

use std::net::{IpAddr, SocketAddr};
use std::sync::LazyLock;
use std::time::Duration;

use crate::app::{App, Boot, Input};
use crate::limits::USUAL_PORT;
use crate::session::{Effect, IoEvent, LinkId, LocalNetworks, Stored};
use crate::wire::{Advert, Greeting, Identity, Message, PROTOCOL_VERSION, decode, encode};
use crate::{Action, Config, FaceKind, Frame, SheetId};

/// A device's number, from which its key, name and address follow.
pub(super) type Who = u8;
pub(super) const HOST: Who = 1;
pub(super) const GUEST: Who = 2;
pub(super) const OTHER_GUEST: Who = 3;
pub(super) const STRANGER: Who = 4;
pub(super) const ONE_DRAWN_IN: u32 = 128;

fn identity(who: Who) -> Identity {
    static KEYS: LazyLock<Vec<Identity>> = LazyLock::new(|| {
        (0..=STRANGER).map(|who| Identity::from_seed(&[who; 32]).expect("any seed makes a key")).collect()
    });
    KEYS[usize::from(who)].clone()
}

/// Whether `input` is among the one in `n` that get a costly check. The fuzzer cannot steer a checksum,
/// so each input that it keeps has such a check on some of its offspring.
pub(super) fn is_one_in(n: u32, input: &[u8]) -> bool {
    crc32fast::hash(input).is_multiple_of(n)
}

fn ip(who: Who) -> IpAddr {
    [192, 168, 1, who].into()
}

pub(super) struct Subject {
    who: Who,
    app: App,
    now: Duration,
    pub dials: Vec<(LinkId, SocketAddr)>,
    pub sent: Vec<(LinkId, Vec<u8>)>,
    pub saved: Option<Vec<u8>>,
    pub settings: Vec<u8>,
    pub record: Vec<u8>,
    pub advert: Option<Advert>,
    set_save_aside: bool,
}

impl Subject {
    pub fn boot(who: Who, save: Stored, settings: Option<Vec<u8>>) -> Self {
        let mut config = Config::new(String::new(), FaceKind::Android);
        (config.name, config.bots) = (Some(format!("Zoë {who}")), Some(1));
        let app = App::new(Boot {
            config,
            identity: identity(who),
            seed: [who; 32],
            record: settings.clone().map_or(Stored::Nothing, Stored::Snapshot),
            settings: settings.map_or(Stored::Nothing, Stored::Snapshot),
            saves: vec![save],
            after_panic: false,
        });
        let (now, dials, sent, saved, settings, record, advert) = Default::default();
        let mut subject =
            Self { who, app, now, dials, sent, saved, settings, record, advert, set_save_aside: false };
        subject.feed(Input::Tick);
        subject
    }

    pub fn fresh(who: Who) -> Self {
        Self::boot(who, Stored::Nothing, None)
    }

    pub fn resumed(who: Who, snapshot: &[u8]) -> Self {
        let mut subject = Self::boot(who, Stored::Snapshot(snapshot.to_vec()), None);
        subject.set_off(Action::Resume);
        subject
    }

    pub fn feed(&mut self, input: Input) {
        for effect in self.app.handle(self.now, input) {
            match effect {
                Effect::Dial { link, address } => self.dials.push((link, address)),
                Effect::Send { link, message, .. } => {
                    assert!(decode(&message).is_ok(), "it sent what nobody can read");
                    self.sent.push((link, message));
                }
                Effect::Save { snapshot, .. } => self.saved = Some(snapshot),
                Effect::SaveSettings(settings) => self.settings = settings,
                Effect::SaveRecord(record) => self.record = record,
                Effect::SetSaveAside(_) => self.set_save_aside = true,
                Effect::Network(plan) => self.advert = plan.advertise,
                _ => {}
            }
        }
    }

    /// Taps, and then answers as the runtime does when the network is first wanted.
    pub fn set_off(&mut self, action: Action) {
        self.feed(Input::Action(action));
        self.feed(Input::Io(IoEvent::Interfaces(LocalNetworks {
            addresses: vec![ip(self.who)],
            gateways: Vec::new(),
            hotspot: None,
            rooms: Vec::new(),
        })));
        self.feed(Input::Io(IoEvent::Listening { port: USUAL_PORT }));
        self.feed(Input::Io(IoEvent::Serving { port: USUAL_PORT }));
        self.feed(Input::Io(IoEvent::SeenAll));
    }

    pub fn command(&mut self, line: &str) {
        self.feed(Input::Line(line.to_owned()));
    }

    pub fn wait(&mut self, time: Duration) {
        self.now += time;
        self.feed(Input::Tick);
    }

    pub fn link_up(&mut self, link: LinkId, with: Who) {
        let address = SocketAddr::new(ip(with), USUAL_PORT);
        self.feed(Input::Io(IoEvent::LinkUp { link, peer: identity(with).key(), address, binding: [7; 32] }));
    }

    pub fn greet(&mut self, link: LinkId, with: Who) {
        self.link_up(link, with);
        self.feed(Input::Io(IoEvent::Received {
            link,
            message: encode(&Message::Hello(Greeting::new(PROTOCOL_VERSION))),
        }));
    }

    pub fn draw(&mut self) -> Option<Frame> {
        self.app.take_frame(self.now)
    }

    /// Lets bots and timers run, opens the sheets that show a table, and checks the last save.
    pub fn carry_on(mut self) {
        self.draw();
        for seconds in [1, 2, 40] {
            self.wait(Duration::from_secs(seconds));
            self.draw();
        }
        for sheet in
            [SheetId::Menu, SheetId::HandOver, SheetId::Story, SheetId::Replay, SheetId::Member { member: 1 }]
        {
            self.feed(Input::Action(Action::Open { sheet }));
            self.draw();
        }
        if let Some(snapshot) = self.saved {
            let restarted = Self::boot(self.who, Stored::Snapshot(snapshot), None);
            assert!(!restarted.set_save_aside, "it saved what it cannot open");
        }
    }
}
