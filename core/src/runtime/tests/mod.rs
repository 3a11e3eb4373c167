//! Real devices on loopback, each with a puppet in the app's place.

mod faces;
pub(super) mod faults;
mod links;
mod plans;
mod recovery;

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::driver::Machine;
use super::{Device, lock};
use crate::app::Input;
use crate::session::{BrowserKey, Effect, IoEvent, LinkId, NetworkPlan};
use crate::wire::DeviceKey;
use crate::{Action, Config, FaceKind, Frame, Report};

const PATIENCE: Duration = Duration::from_secs(30);
/// Makes the puppet give out its next batch of effects.
const PULL: Action = Action::Nudge;

/// What a test and its puppet share.
#[derive(Default)]
struct Strings {
    batches: std::collections::VecDeque<Vec<Effect>>,
    always_due: bool,
    reports: Vec<Report>,
    times_asked_for_reports: usize,
    browsers: Vec<BrowserKey>,
    browser_frame: Option<Frame>,
}

struct Puppet {
    strings: Arc<Mutex<Strings>>,
    heard: mpsc::Sender<Input>,
}

impl Machine for Puppet {
    fn handle(&mut self, _: Duration, input: Input) -> Vec<Effect> {
        match input {
            Input::Action(PULL) => return lock(&self.strings).batches.pop_front().unwrap_or_default(),
            Input::Tick => {}
            _ => drop(self.heard.send(input)),
        }
        Vec::new()
    }

    fn next_deadline(&self) -> Option<Duration> {
        lock(&self.strings).always_due.then_some(Duration::ZERO)
    }

    fn take_frame(&mut self, _: Duration) -> Option<Frame> {
        None
    }

    fn take_reports(&mut self) -> Vec<Report> {
        let mut strings = lock(&self.strings);
        strings.times_asked_for_reports += 1;
        std::mem::take(&mut strings.reports)
    }

    fn take_browser_frame(&mut self, _: Duration, _: BrowserKey) -> Option<Frame> {
        lock(&self.strings).browser_frame.take()
    }

    fn take_directions(&mut self, _: BrowserKey) -> Option<crate::Directions> {
        None
    }

    fn has_browser(&self, browser: BrowserKey) -> bool {
        let strings = lock(&self.strings);
        strings.browser_frame.is_some() || strings.browsers.contains(&browser)
    }
}

struct Rig {
    device: Device,
    key: DeviceKey,
    strings: Arc<Mutex<Strings>>,
    heard: mpsc::Receiver<Input>,
    directory: TempDir,
}

impl Rig {
    fn new() -> Self {
        let directory = tempfile::tempdir().unwrap();
        let (sender, heard) = mpsc::channel();
        let (booted, key) = mpsc::channel();
        let strings = Arc::<Mutex<Strings>>::default();
        let shared = strings.clone();
        let device = Device::with_machine(config(&directory), move |boot| {
            booted.send(boot.identity.key()).unwrap();
            Puppet { strings: shared.clone(), heard: sender.clone() }
        });
        Self { device: device.unwrap(), key: key.recv().unwrap(), strings, heard, directory }
    }

    fn listening() -> (Self, SocketAddr) {
        let rig = Self::new();
        rig.act([listen(0)]);
        let address = (Ipv4Addr::LOCALHOST, rig.port()).into();
        (rig, address)
    }

    fn act(&self, effects: impl IntoIterator<Item = Effect>) {
        lock(&self.strings).batches.push_back(effects.into_iter().collect());
        self.device.send(PULL);
    }

    /// Skips inputs until one is picked.
    fn hear<T>(&self, mut pick: impl FnMut(Input) -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let input = self.heard.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            if let Some(picked) = pick(input.expect("the input never came")) {
                return picked;
            }
        }
    }

    fn port(&self) -> u16 {
        self.hear(|input| if let Input::Io(IoEvent::Listening { port }) = input { Some(port) } else { None })
    }

    fn link_up(&self) -> (LinkId, DeviceKey, [u8; 32]) {
        self.hear(|input| match input {
            Input::Io(IoEvent::LinkUp { link, peer, binding, .. }) => Some((link, peer, binding)),
            _ => None,
        })
    }

    /// The next message, or nothing if a link goes down first.
    fn message(&self) -> Option<Vec<u8>> {
        self.hear(|input| match input {
            Input::Io(IoEvent::Received { message, .. }) => Some(Some(message)),
            Input::Io(IoEvent::LinkDown { .. }) => Some(None),
            _ => None,
        })
    }

    /// Dials as link `number`, and gives the host's name for the link.
    fn join(&self, number: u64, host: &Rig, address: SocketAddr) -> LinkId {
        self.act([Effect::Dial { link: LinkId::Dialed(number), address }]);
        self.link_up();
        host.link_up().0
    }
}

fn config(directory: &TempDir) -> Config {
    Config { loopback: true, ..Config::new(directory.path().to_str().unwrap().to_owned(), FaceKind::Script) }
}

fn listen(port: u16) -> Effect {
    Effect::Network(NetworkPlan { listen: Some(port), ..NetworkPlan::default() })
}

fn send(link: LinkId, message: &[u8]) -> Effect {
    Effect::Send { link, message: message.to_vec(), queueing: crate::session::Queueing::AfterView }
}

pub(super) fn block_on<T>(future: impl Future<Output = T>) -> T {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async { tokio::time::timeout(PATIENCE, future).await.expect("it never finished") })
}
