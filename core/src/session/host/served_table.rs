//! A table and everyone who is told about it. Links, browsers and the host's own player all get the
//! same messages, and their requests all take the same way in.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use super::backup_feed::BackupFeed;
use crate::seat::{Player, Welcome};
use crate::session::context::Context;
use crate::session::{Event, LinkId, Problem, User};
use crate::table::{Arrival, BrowserKey, Notice, Table};
use crate::wire::{DeviceKey, Farewell, MemberId, Name, Request, ToHost, ToPlayer, Viewer, usable_addresses};

/// Links sort first, so their packets are on the way while screens are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::session) enum Client {
    Link(LinkId),
    Local(User),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Feed {
    /// It needs the roster and a view, whether or not they have changed.
    Due,
    Current,
    /// A browser that has gone away. It keeps its picked cards.
    Asleep,
}

struct Subscriber {
    arrival: Arrival,
    feed: Feed,
    welcome: Welcome,
    backup: BackupFeed,
    /// `None` for a link, whose player is on the other device.
    player: Option<Player>,
}

pub(in crate::session) struct ServedTable {
    pub table: Table,
    clients: BTreeMap<Client, Subscriber>,
    /// Each member's latest move, with its number, so that one that is asked again after a break gets its yes again.
    last_moves: BTreeMap<Viewer, (u32, Request)>,
}

impl ServedTable {
    pub fn new(table: Table) -> Self {
        Self { table, clients: BTreeMap::new(), last_moves: BTreeMap::new() }
    }

    /// A lesson is not, but the games that follow it at the same table are.
    pub fn is_saved(&self) -> bool {
        self.table.roster().mode.counts()
    }

    /// From the next `publish` on, `client` plays as the member that `arrival` identifies.
    pub fn attach(&mut self, client: Client, arrival: Arrival, player: Option<Player>) {
        let fresh = Subscriber {
            arrival,
            feed: Feed::Due,
            welcome: Welcome::default(),
            backup: BackupFeed::default(),
            player,
        };
        self.clients.entry(client).or_insert(fresh).feed = Feed::Due;
    }

    /// Gives the member that it played as.
    pub fn detach(&mut self, client: Client) -> Option<MemberId> {
        self.table.known(self.clients.remove(&client)?.arrival)
    }

    /// The browsers that `is_open` does not hold for are away.
    pub fn put_to_sleep(&mut self, is_open: impl Fn(BrowserKey) -> bool) {
        for subscriber in self.clients.values_mut().filter(|subscriber| subscriber.feed != Feed::Asleep) {
            if matches!(subscriber.arrival, Arrival::Browser(browser) if !is_open(browser)) {
                subscriber.feed = Feed::Asleep;
                if let Some(member) = self.table.known(subscriber.arrival) {
                    self.table.mark_absent(member);
                }
            }
        }
    }

    pub fn viewer(&self, client: Client) -> Option<Viewer> {
        self.table.viewer(self.clients.get(&client)?.arrival)
    }

    pub fn link_to(&self, key: DeviceKey) -> Option<LinkId> {
        self.clients.iter().find_map(|(client, subscriber)| match *client {
            Client::Link(link) => (subscriber.arrival == Arrival::App(key)).then_some(link),
            Client::Local(_) => None,
        })
    }

    pub fn player(&self, user: User) -> Option<&Player> {
        self.clients.get(&Client::Local(user))?.player.as_ref()
    }

    pub fn player_mut(&mut self, user: User) -> Option<&mut Player> {
        self.clients.get_mut(&Client::Local(user))?.player.as_mut()
    }

    pub fn into_player(mut self, user: User) -> Option<Player> {
        self.clients.remove(&Client::Local(user))?.player
    }

    pub fn players(&mut self) -> impl Iterator<Item = (User, &mut Player)> {
        self.clients.iter_mut().filter_map(|(client, subscriber)| match *client {
            Client::Local(user) => Some((user, subscriber.player.as_mut()?)),
            Client::Link(_) => None,
        })
    }

    pub fn admit_browser(&mut self, cx: &mut Context, browser: BrowserKey, name: Name) {
        let (user, arrival) = (User::Browser(browser), Arrival::Browser(browser));
        match self.table.admit(cx.now, arrival, name) {
            Ok(_) => self.attach(Client::Local(user), arrival, None),
            Err(reason) => cx.tell(user, Event::Ended(Some(reason.into()))),
        }
    }

    pub fn attach_screen(&mut self, browser: BrowserKey) {
        self.attach(Client::Local(User::Browser(browser)), Arrival::Browser(browser), None);
    }

    pub fn request(&mut self, cx: &mut Context, user: User, request: Request) {
        if let Some(ask) = self.player_mut(user).and_then(|player| cx.ask(user, player, request)) {
            self.hear(cx, Client::Local(user), ask);
        }
    }

    pub fn hear(&mut self, cx: &mut Context, client: Client, message: ToHost) {
        let Some(viewer) = self.viewer(client) else { return };
        match (message, client) {
            (ToHost::Ask { number, request }, _) => self.answer(cx, client, viewer, number, request),
            (ToHost::StoryWanted, _) => {
                if let Some(story) = self.table.story() {
                    self.send(cx, client, story);
                }
            }
            (ToHost::Moved(addresses), Client::Link(link)) => {
                let addresses = usable_addresses(addresses.into_iter().chain(cx.address_of(link)));
                if let Viewer::Member(member) = viewer {
                    self.table.set_addresses(member, addresses);
                }
            }
            (ToHost::ServesPage(port), Client::Link(_)) => {
                if let Viewer::Member(member) = viewer {
                    self.table.set_page_port(member, port);
                }
            }
            (ToHost::Moved(_) | ToHost::ServesPage(_), Client::Local(_)) => {}
        }
    }

    /// Carries out a request. Its sender gets the new view first.
    fn answer(&mut self, cx: &mut Context, client: Client, viewer: Viewer, number: u32, request: Request) {
        let asked = (number, request);
        let outcome = if self.last_moves.get(&viewer) == Some(&asked) {
            Ok(())
        } else {
            self.table.request(cx.now, viewer, &asked.1).map(|notices| {
                if asked.1.as_move().is_some() {
                    self.last_moves.insert(viewer, asked);
                }
                self.announce(cx, notices)
            })
        };
        self.send(cx, client, ToPlayer::answer(number, outcome));
    }

    /// Publishes, and tells those whom the notices concern.
    pub fn announce(&mut self, cx: &mut Context, notices: impl IntoIterator<Item = Notice>) {
        let mut letters = Vec::new();
        for notice in notices {
            match notice {
                Notice::Nudged { member, by } => letters.push((member, ToPlayer::Nudged(by))),
                Notice::SeatDenied(member) => letters.push((member, ToPlayer::SeatDenied)),
                Notice::OwnView(member) => {
                    self.publish(cx);
                    letters.push((member, ToPlayer::View(self.table.view(cx.now, Viewer::Member(member)))));
                }
                Notice::BrowserAllowed(browser, name) => self.admit_browser(cx, browser, name),
                Notice::ScreenAllowed(browser) => self.attach_screen(browser),
                Notice::BrowserRefused(browser, reason) => cx.tell(
                    User::Browser(browser),
                    Event::Ended(Some(reason.map_or(Problem::BrowserDeclined, Problem::from))),
                ),
            }
        }
        self.publish(cx);
        for (member, message) in letters {
            if let Some(&client) =
                self.clients.keys().find(|&&client| self.viewer(client) == Some(Viewer::Member(member)))
            {
                self.send(cx, client, message);
            }
        }
    }

    /// Saves, then sends: nobody sees what a crash could lose.
    pub fn publish(&mut self, cx: &mut Context) {
        let changes = self.table.commit();
        if changes.state && self.is_saved() {
            cx.save_table(self.table.state(), changes.durable);
        }

        if changes.roster {
            self.drop_the_departed(cx);
        }
        if changes.game {
            cx.refund_all();
        }
        let mut asks = Vec::new();
        let base = LazyCell::new(|| self.table.state().base());
        for (&client, subscriber) in &mut self.clients {
            let is_due = subscriber.feed == Feed::Due;
            let is_told = is_due || (changes.views && subscriber.feed == Feed::Current);
            let Some(viewer) = is_told.then(|| self.table.viewer(subscriber.arrival)).flatten() else {
                continue;
            };
            subscriber.feed = Feed::Current;
            if is_due || changes.roster {
                let roster = match subscriber.arrival {
                    Arrival::App(_) => self.table.roster().clone(),
                    Arrival::Browser(_) => self.table.roster().for_browser(viewer),
                };
                subscriber.deliver(cx, client, ToPlayer::Roster(Box::new(roster)));
            }
            let updates = match changes.steps.as_ref().filter(|_| !is_due) {
                Some(steps) => subscriber.backup.follow(steps),
                None => {
                    subscriber.backup.renew(&self.table, (subscriber.arrival, viewer), &base, &mut cx.rng)
                }
            };
            for update in updates {
                subscriber.deliver(cx, client, ToPlayer::Backup(update));
            }
            let again = subscriber.deliver(cx, client, ToPlayer::View(self.table.view(cx.now, viewer)));
            asks.extend(again.into_iter().map(|ask| (client, ask)));
            if let Some(story) = is_due.then(|| self.table.story()).flatten() {
                subscriber.deliver(cx, client, story);
            }
        }
        drop(base);
        for (client, ask) in asks {
            self.hear(cx, client, ask);
        }
    }

    fn drop_the_departed(&mut self, cx: &mut Context) {
        let table = &self.table;
        self.last_moves
            .retain(|viewer, _| viewer.member().and_then(|id| table.roster().member(id)).is_some());
        self.clients.retain(|&client, subscriber| {
            let member = table.known(subscriber.arrival).and_then(|id| table.roster().member(id));
            if member.is_some_and(|member| !member.has_left()) || table.is_screen(subscriber.arrival) {
                return true;
            }
            match (client, table.was_removed(subscriber.arrival)) {
                (Client::Link(link), true) => cx.part_with(link, Farewell::Removed),
                (Client::Link(link), false) => cx.close(link),
                (Client::Local(user), _)
                    if subscriber.player.as_ref().is_some_and(|player| player.situation().is_screen()) =>
                {
                    cx.tell(user, Event::Ended(Some(Problem::ScreenDismissed)))
                }
                (Client::Local(user), true) => cx.tell(user, Event::Ended(Some(Problem::Removed))),
                (Client::Local(user), false) => cx.tell(user, Event::Ended(subscriber.lost_place(table))),
            }
            false
        });
    }

    fn send(&mut self, cx: &mut Context, client: Client, message: ToPlayer) {
        if let Some(subscriber) = self.clients.get_mut(&client) {
            subscriber.deliver(cx, client, message);
        }
    }
}

impl Subscriber {
    /// How a browser that sleeps has lost its place. One that is awake has left by its own wish.
    fn lost_place(&self, table: &Table) -> Option<Problem> {
        let place = self.player.as_ref().filter(|_| self.feed == Feed::Asleep)?.situation().me()?.id;
        let is_taken = table.roster().member(place).is_some_and(|member| !member.has_left());
        Some(if is_taken { Problem::PlaceMoved } else { Problem::PlaceFreed })
    }

    /// Returns what a player on this device sends back.
    fn deliver(&mut self, cx: &mut Context, client: Client, message: ToPlayer) -> Vec<ToHost> {
        let heard = match (client, &mut self.player) {
            (Client::Link(link), _) => {
                cx.send(link, message);
                Ok(Vec::new())
            }
            (Client::Local(user), Some(player)) => cx.relay(user, player, message),
            (Client::Local(user), None) => self.welcome.hear(cx.now, message).map(|player| {
                self.player = player;
                if self.player.is_some() {
                    cx.tell(user, Event::Seated);
                    cx.tell(user, Event::Viewed);
                }
                Vec::new()
            }),
        };
        debug_assert!(heard.is_ok(), "the table's own state is not sound");
        heard.unwrap_or_default()
    }
}
