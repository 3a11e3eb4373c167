//! A table on this device: letting guests in, and finding those that are away.

mod backup_feed;
mod browsers;
mod change_of_host;
mod lesson;
mod served_table;

use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::time::Duration;

use self::browsers::Browser;
pub(crate) use self::lesson::Lesson;
use self::served_table::{Client, ServedTable};
use super::context::Context;
use super::links::{LinkEvent, Peer};
use super::pairing::host::HostPairings;
use super::{BrowserKey, Event, LinkId, NetworkPlan, Problem, Transition, User};
use crate::limits::USUAL_PORT;
use crate::referee::Order;
use crate::seat::Player;
use crate::table::{Arrival, Table};
use crate::wire::{
    Entrance, Farewell, HostInfo, Hosting, Member, Message, Pairing, Refusal, Status, TableId,
    usable_addresses,
};

/// How long a new table listens for tags in use before it picks its own.
const TAG_SURVEY: Duration = Duration::from_millis(300);
const BETWEEN_DIALS: Duration = Duration::from_secs(1);
const BETWEEN_LATE_DIALS: Duration = Duration::from_secs(5);
const EAGER_DIALS: u32 = 120;
/// While a claim is open the host checks its own pulse. A beat this late means that it was asleep.
const PULSE: Duration = Duration::from_secs(1);
const MISSED_PULSE: Duration = Duration::from_millis(1500);

pub(super) struct Host {
    pub served: ServedTable,
    pub pairings: HostPairings,
    browsers: BTreeMap<BrowserKey, Browser>,
    port: u16,
    code_due: Duration,
    next_dials: Duration,
    dials_made: u32,
    pulse_due: Option<Duration>,
    /// Newcomers who have yet to show that they heard their welcome. If the link ends first, the place is freed.
    unconfirmed: BTreeSet<LinkId>,
}

impl Host {
    /// `own_player` is this device's player, if it was a guest at this table.
    pub fn new(cx: &mut Context, table: Table, mut own_player: Option<Player>) -> Self {
        let roster = table.roster();
        let old_port =
            roster.member(roster.host).and_then(|host| host.addresses().first()).map(SocketAddr::port);
        let mut served = ServedTable::new(table);
        // Its last request may have gone to the old host, so it is made again.
        if let Some(player) = &mut own_player {
            player.lose_link(cx.now);
        }
        served.attach(Client::Local(User::Own), Arrival::App(cx.identity.key()), own_player);
        let mut host = Self {
            served,
            pairings: HostPairings::default(),
            browsers: BTreeMap::new(),
            port: old_port.unwrap_or(USUAL_PORT),
            code_due: cx.now + TAG_SURVEY,
            next_dials: cx.now,
            dials_made: 0,
            pulse_due: None,
            unconfirmed: BTreeSet::new(),
        };
        host.take_in_network(cx);
        host.served.publish(cx);
        host
    }

    pub fn table(&self) -> &Table {
        &self.served.table
    }

    pub fn is_saved(&self) -> bool {
        self.served.is_saved()
    }

    pub fn player(&self, user: User) -> Option<&Player> {
        self.served.player(user)
    }

    pub fn players(&mut self) -> impl Iterator<Item = (User, &mut Player)> {
        self.served.players()
    }

    pub fn is_choosing_code(&self) -> bool {
        self.table().roster().invite.is_some_and(|invite| invite.code.is_none())
    }

    fn missing(&self) -> impl Iterator<Item = &Member> {
        self.table()
            .roster()
            .members()
            .filter(|member| member.status == Status::Away && member.key().is_some())
    }

    pub fn plan(&self, cx: &Context) -> NetworkPlan {
        let roster = self.table().roster();
        let Some(invite) = roster.invite else { return NetworkPlan::default() };
        let advertise = roster.advert(cx.on_computer);
        // Guests who stay away may have gone on under another host.
        let discover = advertise.is_none() || self.missing().next().is_some();
        let serve = cx.plan().serve.or(invite.page_port).or(cx.network.port);
        NetworkPlan { listen: Some(self.port), advertise, discover, serve }
    }

    pub fn next_deadline(&self) -> Option<Duration> {
        let code = self.is_choosing_code().then_some(self.code_due);
        let dial_missing = self.missing().next().map(|_| self.next_dials);
        [code, dial_missing, self.pulse_due, self.table().next_deadline(), self.table().next_review()]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn catch_up(&mut self, cx: &mut Context) {
        if self.pulse_due.is_some_and(|due| cx.now > due + MISSED_PULSE) {
            tracing::info!("woke up during a claim");
            self.served.table.interrupt(cx.now);
        }
        self.served.table.tick(cx.now);
        self.served.publish(cx);
    }

    /// `is_distracted`: the host is not looking at the table.
    pub fn settle(&mut self, cx: &mut Context, is_distracted: bool) {
        self.take_in_network(cx);
        self.served.table.set_paused(cx.now, is_distracted);
        let notices = self.served.table.review_questions(cx.now);
        self.served.announce(cx, notices);
        self.tend_browsers();
        self.served.publish(cx);
        self.dial_missing(cx);
        self.pulse_due = self.table().is_claim_timed().then_some(cx.now + PULSE);
    }

    fn take_in_network(&mut self, cx: &Context) {
        if self.is_choosing_code() && (cx.now >= self.code_due || cx.network.seen_all) {
            self.served.table.choose_code(&cx.network.tags_in_use());
        }
        let table = &mut self.served.table;
        if cx.network.port.is_some() && cx.network.addresses.is_some() && table.roster().mode.is_networked() {
            let addresses = cx.network.own_addresses();
            table.note_new_addresses(&addresses);
            table.set_addresses(table.roster().host, addresses);
        }
        if let Some(port) = cx.network.page_port.filter(|_| table.roster().mode.is_networked()) {
            table.set_page_port(table.roster().host, port);
        }
    }

    pub fn order(&mut self, cx: &mut Context, order: Order) -> Option<Transition> {
        match (self.served.table.order(cx.now, order), order) {
            (Err(Refusal::TooLate), Order::Decide { .. }) => {
                cx.tell(User::Own, Event::Refused(Problem::QuestionGone))
            }
            (Err(refusal), _) => cx.tell(User::Own, Event::Refused(Problem::Refused(refusal))),
            (Ok(_), Order::HandOver(heir)) => return self.hand_over(cx, heir),
            (Ok(notices), _) => self.served.announce(cx, notices),
        }
        None
    }

    /// Guests may be dialling an address that is no longer ours, so we dial them too.
    fn dial_missing(&mut self, cx: &mut Context) {
        if self.missing().next().is_none() {
            self.dials_made = 0;
        } else if cx.now >= self.next_dials {
            self.dials_made = self.dials_made.saturating_add(1);
            self.next_dials =
                cx.now + if self.dials_made < EAGER_DIALS { BETWEEN_DIALS } else { BETWEEN_LATE_DIALS };
            let (table, term) = (self.table().roster().table, self.table().roster().term());
            // An earlier host too, which dials nobody if it thinks that we have left.
            let other_hosts =
                cx.network.nearby().filter(|seen| seen.advert.table == table && seen.advert.term != term);
            let guests = self.missing().flat_map(Member::addresses);
            let addresses: Vec<SocketAddr> =
                guests.chain(other_hosts.flat_map(|seen| &seen.addresses)).copied().collect();
            for address in addresses {
                if self.dials_made == 1 {
                    cx.dial_again(address)
                } else {
                    cx.dial(address);
                }
            }
        }
    }

    pub fn dial_missing_soon(&mut self, now: Duration) {
        self.next_dials = self.next_dials.min(now);
        self.dials_made = 0;
    }

    pub fn host_info(&self) -> Option<HostInfo> {
        self.table().roster().host_info()
    }

    pub fn on_link(&mut self, cx: &mut Context, link: LinkId, event: LinkEvent) -> Option<Transition> {
        let (client, is_dialed) = (Client::Link(link), matches!(link, LinkId::Dialed(_)));
        let gave_up = self.unconfirmed.remove(&link);
        match event {
            LinkEvent::Message(peer, message) => match (self.served.viewer(client), *message) {
                (None, message) => return self.hear_stranger(cx, link, peer, message),
                (Some(_), Message::ToHost(message)) => self.served.hear(cx, client, message),
                (Some(_), _) => {}
            },
            LinkEvent::Ready(_) if is_dialed => cx.send(link, Hosting::HostInfo(self.host_info()?)),
            LinkEvent::Ready(_) => {}
            LinkEvent::Failed(_, problem @ Problem::OtherVersion(_)) if !is_dialed => {
                cx.tell(User::Own, Event::Refused(problem))
            }
            LinkEvent::Failed(..) | LinkEvent::Down => {
                let member = self.served.detach(client)?;
                tracing::info!(?member, "a guest is away");
                self.served.table.mark_absent(member);
                if gave_up {
                    self.served.table.let_go(cx.now, member);
                }
            }
        }
        None
    }

    fn hear_stranger(
        &mut self,
        cx: &mut Context,
        link: LinkId,
        peer: Peer,
        message: Message,
    ) -> Option<Transition> {
        match message {
            Message::Hosting(Hosting::HostInfo(theirs)) => return self.compare(cx, link, peer, theirs),
            // The old host repeats it until it has a seat here.
            Message::Hosting(Hosting::Handover(_)) => {}
            Message::Hosting(Hosting::Leaving(departure)) => self.note_leaving(cx, peer, departure.table),
            // That device went on under another host, who has closed that table.
            Message::Hosting(Hosting::Closed(closure)) => self.note_leaving(cx, peer, closure.info.table),
            Message::Farewell(_) | Message::Voting(_) => cx.close(link),
            Message::Hello(_) | Message::ToPlayer(_) | Message::ToHost(_) => {
                cx.part_with(link, Farewell::Garbled)
            }
            Message::Pairing(message) => {
                let entrance = self.pairings.hear(cx, &mut self.served.table, link, peer, message);
                let admitted = entrance.and_then(|entrance| {
                    entrance.map_or(Ok(()), |entrance| self.admit(cx, link, peer, entrance))
                });
                if let Err(reason) = admitted {
                    tracing::info!(?reason, "turned a device away");
                    cx.part_with(link, reason);
                }
            }
        }
        None
    }

    fn note_leaving(&mut self, cx: &Context, peer: Peer, table: TableId) {
        if let Some(member) =
            self.table().known(Arrival::App(peer.key)).filter(|_| table == self.table().roster().table)
        {
            self.served.table.let_go(cx.now, member);
        }
    }

    fn admit(
        &mut self,
        cx: &mut Context,
        link: LinkId,
        peer: Peer,
        entrance: Entrance,
    ) -> Result<(), Farewell> {
        if peer.key == cx.identity.key() {
            return Err(Farewell::OtherTable);
        }
        let (table, Entrance { name, addresses, proof, .. }) = (&mut self.served.table, entrance);
        let is_known = table.known(Arrival::App(peer.key)).is_some();
        let member = table.admit(cx.now, Arrival::App(peer.key), name.clone()).inspect_err(|&reason| {
            if let Some(place) = (reason != Farewell::Removed)
                .then(|| table.ask_for_return(cx.now, peer.key, name.clone()))
                .flatten()
            {
                cx.send(link, Pairing::Waiting(place));
            }
        })?;
        tracing::info!(?member, "a guest is here");
        // One that comes back by its key alone only repeats the name that the table gave it.
        if is_known && proof.is_some() {
            table.rename(member, name);
        }
        let addresses = usable_addresses([peer.address].into_iter().chain(addresses));
        table.set_addresses(member, addresses.clone());
        // The newest link has the seat, so the old one's later timeout means nothing.
        if let Some(old) = self.served.link_to(peer.key) {
            self.served.detach(Client::Link(old));
            // Elsewhere it may be a second device with a copy of the key, which would take the seat back for ever.
            if cx.address_of(old).is_some_and(|address| !addresses.contains(&address)) {
                cx.send(old, Farewell::Replaced);
            }
            cx.close(old);
        }
        self.served.attach(Client::Link(link), Arrival::App(peer.key), None);
        cx.keep(link);
        self.unconfirmed.retain(|&link| cx.is_open(link));
        self.unconfirmed.extend((!is_known).then_some(link));
        Ok(())
    }
}
