//! A seat at another device's table, kept through every break.

mod browsers;
mod candidacy;
mod election;
mod hosting_messages;
mod redial;
mod takeover_choices;

use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::time::Duration;

use self::election::Election;
use self::redial::{Breadth, Dials, Redial};
pub(crate) use self::takeover_choices::TakeoverState;
use super::context::Context;
use super::former_tables::{FormerTables, TableEnd};
use super::leaving::Exit;
use super::links::{LinkEvent, Peer};
use super::pairing::guest::{Credential, GuestPairing, Heard};
use super::save_format::{Handover, SavedSeat};
use super::{Event, LinkId, NetworkPlan, Problem, Transition, User};
use crate::limits::SILENCE_UNTIL_TAKEOVER;
use crate::seat::Player;
use crate::wire::{
    Closure, DeviceKey, Farewell, HostInfo, Hosting, Member, Message, Pairing, Request, Sighting, Stamp,
    ToHost, ToPlayer, usable_addresses,
};

/// A saved view that is a little behind is still of use, so saving stays off the move's path.
const BETWEEN_SAVES: Duration = Duration::from_millis(250);
/// A host that was replaced while it was dead may still close the table. The others get this long to say so.
const DOUBT_OF_CLOSURE: Duration = Duration::from_secs(2);

pub(super) struct Guest {
    pub player: Player,
    host_info: HostInfo,
    /// Further places where the host has been seen.
    hints: Vec<SocketAddr>,
    pairing: Option<GuestPairing>,

    redial: Redial,
    /// The host's device has answered that it has no such table.
    host_is_elsewhere: bool,
    /// A closure that was heard second-hand or late, and when it will be believed.
    closing: Option<(Box<Closure>, Duration)>,

    /// The host does not know this key, so the link's password must be shown again.
    must_prove: bool,
    /// The table that this device handed over, until the heir has shown that it has it.
    handover: Option<Handover>,
    election: Election,
    /// Whose offer won before this player had answered it. A late yes is then no mistake.
    overtaken_offer: Option<DeviceKey>,
    port: u16,
    /// `None` for a newcomer. Telling them also shows the host that its welcome was heard.
    told_addresses: Option<Vec<SocketAddr>>,
    told_page_port: Option<(LinkId, u16)>,
    /// The view and the host that the save has.
    saved: Option<(Stamp, DeviceKey)>,
    next_save: Duration,
}

impl Guest {
    /// While its player is offline, it dials the host.
    pub fn returning(cx: &Context, player: Player, host_info: HostInfo, handover: Option<Handover>) -> Self {
        Self {
            player,
            host_info,
            hints: Vec::new(),
            pairing: None,

            redial: Redial::new(cx.now),
            host_is_elsewhere: false,
            closing: None,

            must_prove: false,
            handover,
            election: Election::default(),
            overtaken_offer: None,
            port: cx.network.port.unwrap_or_default(),
            told_addresses: None,
            told_page_port: None,
            saved: None,
            next_save: cx.now,
        }
    }

    pub fn seated(
        cx: &Context,
        player: Player,
        host_info: HostInfo,
        pairing: GuestPairing,
        address: Option<SocketAddr>,
    ) -> Self {
        let guest = Self::returning(cx, player, host_info, None);
        Self { pairing: Some(pairing), hints: address.into_iter().collect(), ..guest }
    }

    pub fn keep_only_host_link(&self, cx: &mut Context) {
        if let Some(link) = self.host_link() {
            cx.trust(link);
            cx.close_all_but(Some(link));
        }
    }

    pub fn resume(cx: &Context, seat: SavedSeat) -> Option<Self> {
        let mut player = Player::new(cx.now, seat.roster, seat.view).ok()?.with_backup(seat.backup);
        player.lose_link(cx.now);
        let mut guest = Self::returning(cx, player, seat.host_info, seat.handover);
        guest.look_for_host(cx.now);
        Some(Self { election: Election::new(seat.promised), port: seat.port, hints: seat.hints, ..guest })
    }

    pub fn saved_seat(&self) -> SavedSeat {
        let situation = self.player.situation();
        SavedSeat {
            host_info: self.host_info.clone(),
            roster: situation.roster.clone(),
            view: situation.view.clone(),
            port: self.port,
            hints: self.hints.clone(),
            promised: self.election.promised(),
            handover: self.handover.clone(),
            backup: self.player.backup().clone(),
        }
    }

    pub fn save(&mut self, cx: &mut Context, flush: bool) {
        cx.save_seat(&self.saved_seat(), flush);
        self.saved = Some(self.worth_saving());
        self.next_save = cx.now + BETWEEN_SAVES;
    }

    fn worth_saving(&self) -> (Stamp, DeviceKey) {
        (self.player.situation().view.stamp, self.host_info.host)
    }

    fn save_due(&self) -> Option<Duration> {
        (self.saved != Some(self.worth_saving())).then_some(self.next_save)
    }

    /// The link to the host, while it is sending views.
    fn host_link(&self) -> Option<LinkId> {
        self.pairing.as_ref().filter(|_| self.player.is_online()).map(|pairing| pairing.link)
    }

    pub fn request(&mut self, cx: &mut Context, request: Request) {
        if let Some((ask, link)) = cx.ask(User::Own, &mut self.player, request).zip(self.host_link()) {
            cx.send(link, ask);
        }
    }

    pub fn plan(&self, cx: &Context) -> NetworkPlan {
        // If the lost host was the hotspot, every address has changed, and only an advert gathers the rest.
        let gathers = self.election.is_candidate() || self.handover.is_some();
        let advertise = gathers.then(|| self.player.situation().roster.advert(cx.on_computer)).flatten();
        let (discover, serve) = (!self.player.is_online(), self.page_port(cx));
        NetworkPlan { listen: Some(self.port), advertise, discover, serve }
    }

    pub fn next_deadline(&self, now: Duration) -> Option<Duration> {
        // What the player is offered changes by the clock.
        let overdue = self
            .player
            .offline_since()
            .map(|since| since + SILENCE_UNTIL_TAKEOVER)
            .filter(|&time| time > now);
        let dials = self.player.offline_since().map(|_| self.redial.next_dials);
        let closing = self.closing.as_ref().map(|&(_, due)| due);
        [dials, overdue, closing, self.save_due(), self.election.next_deadline(now)]
            .into_iter()
            .flatten()
            .min()
    }

    /// Something suggests that the host can be reached now.
    pub fn dial_soon(&mut self, now: Duration) {
        self.redial.hope(now);
    }

    /// This device has been asleep or off the network, and may have missed news of the table.
    pub fn look_for_host(&mut self, now: Duration) {
        self.redial.doubt(now);
    }

    pub fn see(&mut self, now: Duration, sighting: &Sighting) {
        if sighting.advert.table == self.host_info.table {
            self.dial_soon(now);
        }
    }

    /// Where the host has been seen.
    pub fn addresses(&self) -> impl Iterator<Item = &SocketAddr> {
        self.host_info.addresses.iter().chain(&self.hints)
    }

    /// This device was the host. That it no longer is goes on the disk before anyone hears it.
    pub fn step_down(&mut self, cx: &mut Context, to_heir: Option<LinkId>) {
        self.save(cx, true);
        if let (Some(link), Some(handover)) = (to_heir, &self.handover) {
            cx.send(link, Hosting::Handover(handover.0.clone()));
        }
        cx.hang_up(&[Hosting::HostInfo(self.host_info.clone()).into()]);
    }

    pub fn leave(&mut self, cx: &mut Context, former_tables: &mut FormerTables) {
        former_tables.remember(TableEnd::Left(self.host_info.clone()));
        former_tables.keep_listening(cx);
        let roster = self.player.situation().roster;
        if !roster.browsers.is_empty() {
            former_tables.keep_serving(cx, roster.table, Some((roster.clone(), self.host_info.clone())));
        }
        self.player.note_leaving();
        if let Some(pairing) = &self.pairing {
            cx.send(pairing.link, ToHost::Ask { number: 0, request: Request::Leave });
        }
        if !self.player.is_online() {
            let others = self
                .player
                .situation()
                .roster
                .members()
                .filter(|member| member.key() != Some(cx.identity.key()));
            let addresses: BTreeSet<_> =
                others.flat_map(Member::addresses).chain(self.addresses()).copied().collect();
            former_tables.say_goodbye(cx, &self.host_info, addresses.into_iter().collect());
        }
    }

    pub fn tick(&mut self, cx: &mut Context) -> Option<Transition> {
        if let Some((closure, _)) = self.closing.take_if(|(_, due)| *due <= cx.now)
            && self.believes(&closure)
            && !self.player.is_online()
        {
            return Some(Transition::GoHome(Exit::Closed(closure), Problem::Closed));
        }
        self.tell_addresses(cx);
        self.tell_page_port(cx);
        self.port = cx.network.port.unwrap_or(self.port);
        if let Some(since) = self.player.offline_since()
            && let Some(dials) = self.redial.due(cx.now, since, self.election.is_candidate())
            && self.pairing.is_none()
        {
            self.dial(cx, dials);
        }
        if self.save_due().is_some_and(|time| time <= cx.now) {
            self.save(cx, false);
        }
        self.election
            .count(cx, &self.player, &self.host_info, false)
            .map(|table| Transition::BecomeHost(Box::new(table)))
    }

    fn tell_addresses(&mut self, cx: &mut Context) {
        let addresses = cx.network.own_addresses();
        if let Some(link) = self.host_link().filter(|_| Some(&addresses) != self.told_addresses.as_ref()) {
            cx.send(link, ToHost::Moved(addresses.clone()));
            self.told_addresses = Some(addresses);
        }
    }

    fn dial(&mut self, cx: &mut Context, dials: Dials) {
        let seen = cx.network.nearby().filter(|sighting| sighting.advert.table == self.host_info.table);
        let known = seen.flat_map(|sighting| &sighting.addresses).chain(self.addresses()).copied();
        let hotspots = cx.network.hotspots().filter(|_| !dials.is_prompted);
        let host = Vec::from_iter(known.chain(hotspots).collect::<BTreeSet<_>>());
        for address in self.redial.of_host(dials.host, host) {
            if dials.is_prompted {
                cx.dial_again(address);
            } else {
                cx.dial(address);
            }
        }
        // Each guest begins with its neighbour, so that all do not ask the same one.
        let (roster, me) = (self.player.situation().roster, cx.identity.key());
        let mut guests: Vec<&Member> =
            roster.members().filter(|member| !member.has_left() && member.key().is_some()).collect();
        let place = guests.iter().position(|member| member.key() == Some(me)).unwrap_or_default();
        guests.rotate_left(place);
        guests.retain(|member| ![Some(me), Some(self.host_info.host)].contains(&member.key()));
        let sought = guests.iter().filter(|member| member.key().is_some_and(|key| self.election.seeks(key)));
        let mut addresses: Vec<SocketAddr> = sought.flat_map(|member| member.addresses()).copied().collect();
        addresses
            .extend(self.redial.of_guests(dials.guests, guests.into_iter().map(Member::addresses).collect()));
        for address in addresses {
            cx.dial(address);
        }
        if dials.guests != Breadth::None {
            cx.hail_soon();
        }
    }

    fn leads_to_host(&self, link: LinkId) -> bool {
        self.pairing.as_ref().is_some_and(|pairing| pairing.link == link)
    }

    fn drop_link(&mut self, cx: &mut Context, link: LinkId) {
        self.election.lose(link);
        cx.close(link);
    }

    pub fn on_link(&mut self, cx: &mut Context, link: LinkId, event: LinkEvent) -> Option<Transition> {
        let is_host_link = self.leads_to_host(link);
        match event {
            LinkEvent::Message(peer, message) => match *message {
                Message::Hosting(message) => return self.hear_of_hosting(cx, link, peer, message),
                message if is_host_link => return self.hear_host(cx, message),
                Message::Voting(message) => return self.hear_voter(cx, link, peer, message),
                Message::Pairing(Pairing::Enter(entrance))
                    if entrance.table == Some(self.host_info.table) =>
                {
                    cx.part_with(link, Hosting::HostInfo(self.host_info.clone()))
                }
                Message::Pairing(_) => cx.part_with(link, Farewell::OtherTable),
                Message::Hello(_) | Message::Farewell(_) | Message::ToPlayer(_) | Message::ToHost(_) => {
                    self.drop_link(cx, link)
                }
            },
            LinkEvent::Ready(peer) if matches!(link, LinkId::Dialed(_)) => self.greet(cx, link, peer),
            LinkEvent::Ready(peer) => self.repeat_handover(cx, link, peer),
            LinkEvent::Failed(peer, problem)
                if peer.key == self.host_info.host && problem != Problem::Garbled =>
            {
                let token = self.player.situation().roster.invite.map(|invite| invite.token);
                return Some(Transition::GoHome(Exit::PutAway, problem.with_token(token)));
            }
            LinkEvent::Failed(..) | LinkEvent::Down if is_host_link => self.lose_host(cx),
            LinkEvent::Failed(..) | LinkEvent::Down => {
                self.election.lose(link);
            }
        }
        None
    }

    fn greet(&mut self, cx: &mut Context, link: LinkId, peer: Peer) {
        let situation = self.player.situation();
        if peer.key != self.host_info.host {
            cx.send(link, Hosting::HostInfo(self.host_info.clone()));
            return self.election.canvass(cx, &self.player, link, peer.key);
        }
        let Some(me) = situation.me().filter(|_| self.pairing.is_none()) else { return cx.close(link) };
        self.repeat_handover(cx, link, peer);
        let password = situation.roster.invite.filter(|_| self.must_prove).map(|invite| invite.password);
        let credential = password.map_or(Credential::Known, Credential::Password);

        self.told_addresses = (!self.must_prove).then(|| cx.network.own_addresses());
        self.pairing = Some(GuestPairing::begin(
            cx,
            link,
            peer,
            me.name.clone(),
            Some(self.host_info.table),
            credential,
        ));
        self.add_hints([peer.address]);
    }

    /// On any link to the heir, since its address may have changed and ours not.
    fn repeat_handover(&self, cx: &mut Context, link: LinkId, peer: Peer) {
        if let Some(handover) = self.handover.as_ref().filter(|_| peer.key == self.host_info.host) {
            cx.send(link, Hosting::Handover(handover.0.clone()));
        }
    }

    fn add_hints(&mut self, addresses: impl IntoIterator<Item = SocketAddr>) {
        self.hints = usable_addresses(addresses.into_iter().chain(std::mem::take(&mut self.hints)));
    }

    fn lose_host(&mut self, cx: &mut Context) {
        if let Some(pairing) = self.pairing.take() {
            cx.close(pairing.link);
        }
        if self.player.is_online() {
            tracing::info!("lost the host");
            self.redial.begin_again(cx.now);
            cx.tell(User::Own, Event::Changed);
        }
        self.player.lose_link(self.player.offline_since().unwrap_or(cx.now));
    }

    fn hear_host(&mut self, cx: &mut Context, message: Message) -> Option<Transition> {
        let reason = match self.pairing.as_mut()?.hear(cx, message) {
            Heard::Nothing | Heard::Waiting(_) => return None,
            Heard::Refusal(reason) => reason,
            Heard::Update(update) => self.take_from_host(cx, *update).err()?,
        };
        match reason {
            Farewell::Stranger if !self.must_prove => self.must_prove = true,
            Farewell::Busy | Farewell::Garbled => {}
            // The table may have moved, so the others are asked at once.
            Farewell::OtherTable if !self.host_is_elsewhere => {
                self.host_is_elsewhere = true;
                self.look_for_host(cx.now);
            }
            Farewell::OtherTable => {}
            Farewell::Removed | Farewell::Closed => return Some(Transition::failure(reason.into())),
            Farewell::Stranger | Farewell::WrongCode => {
                return Some(Transition::GoHome(Exit::PutAway, Problem::TurnedAway));
            }
            Farewell::CodeShut | Farewell::Locked | Farewell::Full | Farewell::Replaced => {
                return Some(Transition::GoHome(Exit::PutAway, reason.into()));
            }
        }
        self.lose_host(cx);
        None
    }

    fn take_from_host(&mut self, cx: &mut Context, message: ToPlayer) -> Result<(), Farewell> {
        let was_offline = !self.player.is_online();
        if let ToPlayer::Roster(roster) = &message {
            let is_ours = |theirs: &HostInfo| {
                (theirs.table, theirs.host) == (self.host_info.table, self.host_info.host)
            };
            self.host_info = roster
                .host_info()
                .filter(|theirs| is_ours(theirs) && theirs.is_sound())
                .ok_or(Farewell::Garbled)?;
            self.election.note_returns(roster);
        }
        let asks = cx.relay(User::Own, &mut self.player, message).map_err(|_| Farewell::Garbled)?;
        let Some(link) = self.host_link() else { return Ok(()) };
        if was_offline {
            tracing::info!("back at the table");
            cx.trust(link);
            // This withdraws any offer or vote too: both last only as long as their links.
            cx.close_all_but(Some(link));

            self.election = Election::new(self.election.promised());
            self.must_prove = false;
            self.handover = None;
            self.host_is_elsewhere = false;
        }
        for ask in asks {
            cx.send(link, ask);
        }
        Ok(())
    }
}
