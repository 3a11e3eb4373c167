//! Keeps the sockets and discovery in step with the app's plan and with the device's interfaces.

use std::collections::VecDeque;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use tokio::time::Instant;

use super::StartError;
use super::discovery::Discovery;
use super::interfaces::{Interfaces, Reach, source_for};
use super::quic::{Credentials, Endpoint, Links};
use super::timer::Timer;
use crate::app::Input;
use crate::config::{Config, NetworkInterface};
use crate::limits::{ADDRESSES_A_DEVICE, DELIVERY_TIME};
use crate::session::{IoEvent, LinkId, NetworkPlan, Queueing};

/// How often the interfaces are read, and failed discovery is started again.
const UPKEEP: Duration = Duration::from_secs(1);
/// For a seated guest, whose link shows soon enough when the network has changed.
const SETTLED_UPKEEP: Duration = Duration::from_secs(10);
const REOPEN_RETRY: Duration = Duration::from_millis(250);

pub(super) struct Network {
    loopback: bool,
    credentials: Credentials,
    plan: NetworkPlan,
    endpoint: Option<Endpoint>,
    /// Endpoints that are no longer wanted, and until when their links may finish delivering.
    retired: Vec<(Endpoint, Instant)>,
    links: Links,
    discovery: Discovery,
    /// Known only while the network is wanted.
    interfaces: Option<Interfaces>,
    /// From the platform, where the routing table cannot be read.
    gateways: Vec<IpAddr>,
    /// What the platform says that each interface is, if it says.
    kinds: Option<Vec<NetworkInterface>>,
    reported_port: Option<u16>,
    timer: Timer,
    news: VecDeque<Input>,
}

impl Network {
    pub fn new(key_seed: &[u8; 32], config: &Config) -> Result<Self, StartError> {
        Ok(Self {
            loopback: config.loopback,
            credentials: Credentials::new(key_seed).map_err(StartError::because)?,
            plan: NetworkPlan::default(),
            endpoint: None,
            retired: Vec::new(),
            links: Links::new(),
            discovery: Discovery::new(config),
            interfaces: None,
            gateways: Vec::new(),
            kinds: None,
            reported_port: None,
            timer: Timer::default(),
            news: VecDeque::new(),
        })
    }

    pub fn follow(&mut self, plan: NetworkPlan) {
        let wish = plan.listen.map(|wish| self.plan.listen.unwrap_or(wish));
        self.plan = NetworkPlan { listen: wish, ..plan };
        if wish.is_none()
            && let Some(endpoint) = self.endpoint.take()
        {
            self.news
                .extend(self.links.close_all().into_iter().map(|link| Input::Io(IoEvent::LinkDown { link })));
            endpoint.set_accepting(false);
            self.retired.push((endpoint, Instant::now() + DELIVERY_TIME));
            self.reported_port = None;
        }
        self.upkeep();
    }

    pub fn dial(&mut self, link: LinkId, address: SocketAddr) {
        let targets =
            self.interfaces.as_ref().map(|here| here.targets(address, source_for)).unwrap_or_default();
        match &self.endpoint {
            Some(endpoint) => self.links.dial(link, endpoint, &targets),
            None => self.news.push_back(Input::Io(IoEvent::LinkDown { link })),
        }
    }

    pub fn send(&mut self, link: LinkId, message: Vec<u8>, queueing: Queueing) {
        self.links.send(link, message, queueing);
    }

    pub fn close(&mut self, link: LinkId) {
        self.links.close(link);
    }

    pub fn set_gateways(&mut self, gateways: &[String]) {
        // Android writes a link-local gateway with its interface: `fe80::1%wlan0`.
        let parsed = gateways.iter().filter_map(|text| text.split('%').next()?.parse().ok());
        self.gateways = parsed.take(ADDRESSES_A_DEVICE).collect();
    }

    pub fn set_kinds(&mut self, kinds: &[NetworkInterface]) {
        self.kinds = Some(kinds.to_vec());
        self.upkeep();
    }

    /// Whom this device may serve, and on which of its addresses.
    pub fn reach(&self) -> Reach {
        self.interfaces.as_ref().map(Interfaces::reach).cloned().unwrap_or_default()
    }

    pub fn hail(&mut self, afresh: bool) {
        self.discovery.hail(afresh);
    }

    /// Opens every socket anew, discovery's too.
    pub fn reopen(&mut self) {
        if let Some(endpoint) = &self.endpoint {
            endpoint.socket().close();
        }
        self.links.forget_silences();
        self.discovery.restart();
        self.upkeep();
    }

    /// What the calls above gave rise to.
    pub fn take_news(&mut self) -> impl Iterator<Item = Input> {
        self.news.drain(..)
    }

    pub fn take_link_input(&mut self) -> Option<Input> {
        self.links.take_input()
    }

    /// Cancel-safe.
    pub async fn next_input(&mut self) -> Input {
        loop {
            if let Some(input) = self.news.pop_front() {
                return input;
            }
            let endpoint = &self.endpoint;
            tokio::select! {
                input = self.links.next_input() => return input,
                input = self.discovery.next_input() => return input,
                // Not at once, or a socket that always breaks would be reopened without pause.
                Some(()) = async { endpoint.as_ref()?.socket().broken().await; Some(()) } => {
                    self.timer.set(Some(Instant::now() + REOPEN_RETRY));
                }
                () = self.timer.rings() => self.upkeep(),
            }
        }
    }

    /// Lets the links deliver what they were given, for a bounded time.
    pub async fn shut_down(&mut self) {
        self.follow(NetworkPlan::default());
        self.links.wait_until_closed().await;
        self.retired.clear();
    }

    fn upkeep(&mut self) {
        let now = Instant::now();
        self.retired.retain(|(_, until)| *until > now);
        self.read_interfaces();
        self.keep_listening();

        let here = self.interfaces.as_ref().map(Interfaces::addresses).unwrap_or_default();
        let port = self.endpoint.as_ref().and_then(|endpoint| endpoint.socket().open_port());
        self.discovery.advertise(self.plan.advertise.as_ref().zip(port), &here);
        self.discovery.browse(self.plan.discover);

        self.timer.set(if self.plan.listen.is_some() && port.is_none() {
            Some(now + REOPEN_RETRY)
        } else {
            let is_settled = !self.plan.discover && self.plan.advertise.is_none() && self.retired.is_empty();
            (self.interfaces.is_some() || !self.retired.is_empty())
                .then(|| now + if is_settled { SETTLED_UPKEEP } else { UPKEEP })
        });
    }

    fn read_interfaces(&mut self) {
        let current = (self.plan != NetworkPlan::default()).then(|| match self.loopback {
            true => Interfaces::loopback(),
            false => Interfaces::read(
                &self.gateways,
                self.kinds.as_deref(),
                self.interfaces.as_ref().filter(|_| !self.plan.discover),
            ),
        });
        let known =
            self.interfaces.as_ref().map(|known| (known.attachments(), known.reach(), known.bindable()));
        if let Some(current) =
            current.as_ref().filter(|new| known != Some((new.attachments(), new.reach(), new.bindable())))
        {
            tracing::info!(interfaces = ?current.attachments());
            self.news.push_back(Input::Io(IoEvent::Interfaces(current.attachments())));
            self.discovery.settle_on(current);
        }
        self.interfaces = current;
    }

    fn keep_listening(&mut self) {
        let (Some(wish), Some(interfaces)) = (self.plan.listen, &self.interfaces) else { return };
        if self.endpoint.is_none() {
            // A retired endpoint may still hold the port that is wished for.
            let holder = self.retired.iter().position(|(old, _)| old.socket().open_port() == Some(wish));
            self.endpoint = match holder {
                Some(index) => Some(self.retired.swap_remove(index).0),
                None => Endpoint::new(&self.credentials, self.loopback, self.links.reception())
                    .inspect_err(|error| tracing::warn!(%error, "cannot make a QUIC endpoint"))
                    .ok(),
            };
        }
        let Some(endpoint) = &self.endpoint else { return };
        endpoint.set_accepting(true);
        if endpoint.socket().open_port().is_none() {
            match endpoint.socket().open(self.reported_port.unwrap_or(wish)) {
                // Whatever broke this socket broke discovery's too.
                Ok(()) if self.reported_port.is_some() => self.discovery.restart(),
                Ok(()) => {}
                Err(error) => tracing::warn!(%error, "cannot open the socket"),
            }
        }
        endpoint.socket().answer_from(&interfaces.bindable(), interfaces.reach());
        if let Some(port) = endpoint.socket().open_port().filter(|port| self.reported_port != Some(*port)) {
            tracing::info!(port, "listening");
            self.reported_port = Some(port);
            self.news.push_back(Input::Io(IoEvent::Listening { port }));
        }
    }
}
