//! Tables that this device has left or seen closed. It tells whoever still looks for one what it knows.

use std::net::SocketAddr;
use std::time::Duration;

use minicbor::{Decode, Encode};

use super::context::Context;
use super::links::LinkEvent;
use super::{LinkId, NetworkPlan};
use crate::limits::{FORMER_TABLES, REDIAL};
use crate::wire::{Closure, Departure, HostInfo, Hosting, Roster, TableId};

/// How long a device at no table goes on listening, for those who slept through the end.
const LISTENING_TIME: Duration = Duration::from_secs(15 * 60);
const GOODBYE_TIME: Duration = Duration::from_millis(1400);

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum TableEnd {
    #[n(0)]
    Closed(#[n(0)] Closure),
    /// This device left, and the table went on here.
    #[n(1)]
    Left(#[n(0)] HostInfo),
}

impl TableEnd {
    fn info(&self) -> &HostInfo {
        match self {
            Self::Closed(closure) => &closure.info,
            Self::Left(info) => info,
        }
    }
}

/// Telling everyone at a table that this device has left, since its host could not be told.
struct Goodbye {
    departure: Departure,
    addresses: Vec<SocketAddr>,
    links: Vec<LinkId>,
    next_dials: Duration,
    until: Duration,
}

/// The page is still served, for browsers that come to ask what became of their table.
struct Forwarding {
    port: u16,
    table: TableId,
    /// The table as this device left it, unless it closed.
    went_on: Option<(Roster, HostInfo)>,
    until: Duration,
}

#[derive(Default)]
pub(super) struct FormerTables {
    /// Oldest first. They are stored with the settings.
    pub ends: Vec<TableEnd>,
    /// The port at which the others know this device.
    port: Option<(u16, Duration)>,
    page: Option<Forwarding>,
    goodbye: Option<Goodbye>,
}

impl FormerTables {
    pub fn new(mut ends: Vec<TableEnd>) -> Self {
        ends.truncate(FORMER_TABLES);
        ends.retain(|end| end.info().is_sound());
        Self { ends, ..Self::default() }
    }

    pub fn remember(&mut self, end: TableEnd) {
        self.erase(end.info().table);
        self.ends.drain(..self.ends.len().saturating_sub(FORMER_TABLES - 1));
        self.ends.push(end);
    }

    /// This device is at that table again.
    pub fn erase(&mut self, table: TableId) {
        self.ends.retain(|end| end.info().table != table);
        self.goodbye.take_if(|goodbye| goodbye.departure.table == table);
        self.page.take_if(|page| page.table == table);
    }

    pub fn keep_listening(&mut self, cx: &Context) {
        if let Some(port) = cx.network.port {
            self.listen_at(cx, port);
        }
    }

    pub fn listen_at(&mut self, cx: &Context, port: u16) {
        self.port = Some((port, cx.now + LISTENING_TIME));
    }

    pub fn stop_listening(&mut self) -> bool {
        self.port.take().is_some()
    }

    pub fn keep_serving(&mut self, cx: &Context, table: TableId, went_on: Option<(Roster, HostInfo)>) {
        let until = cx.now + LISTENING_TIME;
        self.page = cx.plan().serve.map(|port| Forwarding { port, table, went_on, until });
    }

    pub fn stop_serving(&mut self) {
        self.page = None;
    }

    pub fn went_on(&self) -> Option<&(Roster, HostInfo)> {
        self.page.as_ref()?.went_on.as_ref()
    }

    pub fn has_closed(&self, table: TableId) -> bool {
        self.ends.iter().any(|end| matches!(end, TableEnd::Closed(closure) if closure.info.table == table))
            || self.page.as_ref().is_some_and(|page| page.table == table && page.went_on.is_none())
    }

    pub fn say_goodbye(&mut self, cx: &Context, info: &HostInfo, addresses: Vec<SocketAddr>) {
        let (departure, until) = (Departure::new(info, &cx.identity), cx.now + GOODBYE_TIME);
        let goodbye = Goodbye { departure, addresses, links: Vec::new(), next_dials: cx.now, until };
        self.goodbye = (cx.plan().listen.is_some() && !cx.network.is_absent()).then_some(goodbye);
    }

    pub fn is_saying_goodbye(&self) -> bool {
        self.goodbye.is_some()
    }

    pub fn add_to(&self, plan: NetworkPlan) -> NetworkPlan {
        let listen = plan.listen.or(self.port.map(|(port, _)| port)).or(self.goodbye.as_ref().map(|_| 0));
        NetworkPlan { listen, serve: plan.serve.or(self.page.as_ref().map(|page| page.port)), ..plan }
    }

    pub fn next_deadline(&self) -> Option<Duration> {
        let goodbye = self.goodbye.as_ref().map(|goodbye| goodbye.next_dials.min(goodbye.until));
        [self.port.map(|(_, until)| until), self.page.as_ref().map(|page| page.until), goodbye]
            .into_iter()
            .flatten()
            .min()
    }

    /// The goodbye is repeated, since an heir may hear it before it has the table.
    pub fn tick(&mut self, cx: &mut Context) {
        self.port.take_if(|(_, until)| *until <= cx.now);
        self.page.take_if(|page| page.until <= cx.now);
        if let Some(over) = self.goodbye.take_if(|goodbye| goodbye.until <= cx.now) {
            for link in over.links {
                cx.close(link);
            }
        }
        if let Some(goodbye) = self.goodbye.as_mut().filter(|goodbye| goodbye.next_dials <= cx.now) {
            goodbye.next_dials = cx.now + REDIAL;
            goodbye.links.extend(goodbye.addresses.iter().filter_map(|&address| cx.dial_for(address, true)));
        }
    }

    /// False if the event is about no former table.
    pub fn on_link(&self, cx: &mut Context, link: LinkId, event: &LinkEvent) -> bool {
        if let Some(goodbye) = self.goodbye.as_ref().filter(|goodbye| goodbye.links.contains(&link)) {
            cx.part_with(link, Hosting::Leaving(goodbye.departure.clone()));
            return true;
        }
        let LinkEvent::Message(_, message) = event else { return false };
        let Some(end) = self.ends.iter().find(|end| Some(end.info().table) == message.table_sought()) else {
            return false;
        };
        match end {
            TableEnd::Closed(closure) => cx.part_with(link, Hosting::Closed(Box::new(closure.clone()))),
            TableEnd::Left(info) => {
                cx.send(link, Hosting::Leaving(Departure::new(info, &cx.identity)));
                cx.part_with(link, Hosting::HostInfo(info.clone()));
            }
        }
        true
    }
}
