//! A browser's tab, which follows the core's directions as `web/page/link.js` and `itinerary.js` do. It takes no time,
//! and acts only when it is tended.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use rand::RngExt;

use super::card_audit::Known;
use super::room::{Id, Room};
use crate::app::Input;
use crate::seat::Player;
use crate::session::{BrowserKey, Call, User};
use crate::{Action, Directions, Screen, Standing, Stop};

/// An index into `Room::tabs`.
pub type TabId = usize;

/// What a browser keeps for one address.
#[derive(Clone, Default)]
struct Storage {
    key: BrowserKey,
    former_keys: Vec<BrowserKey>,
    choices: Vec<Action>,
    directions: Option<Directions>,
}

#[derive(Clone)]
struct Line {
    device: Id,
    life: u32,
    address: SocketAddr,
    is_host: bool,
    standing: Option<Standing>,
    may_move: bool,
}

#[derive(Clone, Default)]
pub struct Tab {
    pub island: usize,
    pub asleep: bool,
    /// Where its page came from.
    pub origin: Option<SocketAddr>,
    /// It was told that there is nothing more to try.
    pub has_ended: bool,
    token: Option<String>,
    storage: BTreeMap<SocketAddr, Storage>,
    line: Option<Line>,
    table: Option<String>,
    /// From the last app that was taken for the host, and the stops of the last that was asked.
    hosts: Option<Directions>,
    latest: Vec<Stop>,
    others_tried: usize,
    accepted: Option<Id>,
    /// The last screen that it took.
    pub screen: Option<Screen>,
    /// The table's apps, and where each really served the page, when this tab was last on the line to a host that knew it.
    pub acquaintances: Vec<(Id, SocketAddr)>,
    /// The view that its keys came with.
    pub known: Option<Known>,
}

fn addresses(stops: &[Stop]) -> impl Iterator<Item = SocketAddr> {
    stops.iter().flat_map(|stop| &stop.addresses).map(|address| address.parse().unwrap())
}

impl Tab {
    fn stored(&mut self) -> &mut Storage {
        self.storage.get_mut(&self.origin.unwrap()).unwrap()
    }

    pub fn key(&self) -> BrowserKey {
        self.storage[&self.origin.unwrap()].key
    }

    fn stops(&self) -> Vec<Stop> {
        self.latest.iter().chain(self.hosts.iter().flat_map(|hosts| &hosts.stops)).cloned().collect()
    }

    /// The app whose offer it shows.
    pub fn candidate(&self) -> Option<Id> {
        let is_offer =
            |line: &&Line| !line.is_host && matches!(line.standing, Some(Standing::Offers | Standing::Hosts));
        self.line.as_ref().filter(is_offer).map(|line| line.device).filter(|&id| Some(id) != self.accepted)
    }

    fn note(&mut self, directions: Directions) {
        let mut line = self.line.take().unwrap();
        let is_home = Some(line.address) == self.origin;
        if is_home && self.table.as_ref() != Some(&directions.table) {
            self.table = Some(directions.table.clone());
            self.hosts = self.stored().directions.clone().filter(|kept| kept.table == directions.table);
        }
        let watchword = self.hosts.as_ref().and_then(|hosts| hosts.watchword.as_ref());
        let is_proven = watchword.is_none_or(|own| Some(own) == directions.watchword.as_ref())
            || is_home
            || self.accepted == Some(line.device);
        line.is_host = directions.standing == Standing::Hosts && is_proven;
        line.standing = Some(directions.standing);
        line.may_move = directions.may_move;
        if line.is_host || directions.standing != Standing::Hosts {
            self.latest = directions.stops.clone();
        }
        if line.is_host {
            self.table = Some(directions.table.clone());
            self.accepted = None;
            self.stored().directions = Some(directions.clone());
            self.hosts = Some(directions);
        }
        self.line = Some(line);
    }
}

impl Room {
    pub fn add_tab(&mut self) -> TabId {
        self.tabs.push(Tab::default());
        self.tabs.len() - 1
    }

    /// Opens the link that this device's player can show.
    pub fn scan(&mut self, tab: TabId, device: Id) {
        let roster = self.player(device).unwrap().situation().roster;
        let Some((origin, link)) = roster.page().zip(roster.browser_link()) else { return };
        self.load(tab, origin);
        self.tabs[tab].token = link.split('#').nth(1).map(str::to_owned);
        self.tend_tab(tab);
    }

    /// The page starts anew, with what is stored for that address.
    pub fn load(&mut self, tab: TabId, origin: SocketAddr) {
        self.hang_up(tab);
        let (key, old) = (BrowserKey(self.rng.random()), std::mem::take(&mut self.tabs[tab]));
        let Tab { island, token, mut storage, .. } = old;
        storage.entry(origin).or_insert(Storage { key, ..Storage::default() });
        self.tabs[tab] = Tab { island, token, storage, origin: Some(origin), ..Tab::default() };
    }

    pub fn hang_up(&mut self, tab: TabId) {
        if let Some(line) =
            self.tabs[tab].line.take().filter(|line| self.devices[line.device].life == line.life)
        {
            self.input(line.device, Input::BrowserClosed { browser: self.tabs[tab].key() });
        }
    }

    fn server_at(&self, tab: TabId, address: SocketAddr) -> Option<Id> {
        let tab = Some(&self.tabs[tab]).filter(|tab| !tab.asleep)?;
        self.devices.iter().position(|device| {
            device.is_running() && device.page_address() == Some(address) && device.island == tab.island
        })
    }

    fn open_line_of(&self, tab: TabId) -> Option<&Line> {
        self.tabs[tab].line.as_ref().filter(|line| {
            self.server_at(tab, line.address) == Some(line.device)
                && self.devices[line.device].life == line.life
        })
    }

    /// Each tab with a line to this device hears what has changed.
    pub fn direct_tabs(&mut self, device: Id) {
        for tab in 0..self.tabs.len() {
            if self.open_line_of(tab).is_none_or(|line| line.device != device) {
                continue;
            }
            let key = self.tabs[tab].key();
            if let Some(directions) = self.app(device).take_directions(key) {
                self.direct_tab(tab, device, directions);
            }
            // Also without directions, or a host that gave none would excuse every stranded tab.
            if self.host_of(tab).is_some() && self.table(device).is_some() {
                self.tabs[tab].acquaintances = self.apps_known_to(device, key);
            }
        }
    }

    fn direct_tab(&mut self, tab: TabId, device: Id, directions: Directions) {
        let is_accepted = directions.standing == Standing::Offers && self.tabs[tab].accepted == Some(device);
        self.tabs[tab].note(directions);
        if let Some(hosts) = self.tabs[tab].hosts.as_ref().filter(|_| is_accepted) {
            let (browser, keys) = (self.tabs[tab].key(), BASE64.decode(&hosts.keys).unwrap());
            self.later(Duration::ZERO, device, Input::BrowserAccepted { browser, keys });
        }
        if self.host_of(tab).is_some() {
            let situation = self.player_in(tab).map(Player::situation).filter(|it| it.seat().is_some());
            self.tabs[tab].known =
                situation.map(|it| Known { host: it.roster.host, stamp: it.view.stamp, deal: it.view.deal });
        }
    }

    fn apps_known_to(&self, host: Id, browser: BrowserKey) -> Vec<(Id, SocketAddr)> {
        let roster = self.table(host).unwrap().roster();
        let listed = |id: Id| {
            let (member, page) = (roster.with_key(self.devices[id].key)?, self.devices[id].page_address()?);
            let is_listed = member.addresses().first()?.ip() == page.ip()
                && roster.page_port_of(member.id) == Some(page.port());
            (is_listed && !member.has_left() && roster.browsers.contains(browser)).then_some((id, page))
        };
        (0..self.devices.len()).filter_map(listed).collect()
    }

    /// The device whose frames the tab draws.
    pub fn host_of(&self, tab: TabId) -> Option<Id> {
        self.open_line_of(tab).filter(|line| line.is_host).map(|line| line.device)
    }

    pub fn player_in(&self, tab: TabId) -> Option<&Player> {
        self.devices[self.host_of(tab)?].app.as_ref()?.session.player(User::Browser(self.tabs[tab].key()))
    }

    pub fn press(&mut self, tab: TabId, action: Action) {
        if let Some(host) = self.host_of(tab) {
            self.input(host, Input::BrowserAction { browser: self.tabs[tab].key(), action });
        }
    }

    /// The player's one tap.
    pub fn accept_offer(&mut self, tab: TabId) {
        let (candidate, line) = (self.tabs[tab].candidate().unwrap(), self.tabs[tab].line.clone().unwrap());
        self.tabs[tab].accepted = Some(candidate);
        self.hang_up(tab);
        self.ring(tab, line.address);
    }

    /// Takes the newest frame, as the page would draw it. One that is shut out loses its line with it.
    pub fn look_at(&mut self, tab: TabId) -> Option<&Screen> {
        if let Some(Line { device, is_host, .. }) = self.open_line_of(tab).cloned() {
            let (now, key) = (self.now, self.tabs[tab].key());
            let frame = self.app(device).take_browser_frame(now, key);
            let is_last = !self.app(device).has_browser(key);
            if let Some(frame) = frame.filter(|_| is_host || is_last) {
                self.tabs[tab].stored().choices = frame.choices;
                self.tabs[tab].screen = Some(frame.screen);
                self.tabs[tab].has_ended = is_last;
            }
            if is_last {
                self.hang_up(tab);
            }
        }
        self.tabs[tab].screen.as_ref()
    }

    /// Opens a line, if an app of the table is there.
    fn ring(&mut self, id: TabId, address: SocketAddr) {
        let Some(device) = self.server_at(id, address) else { return };
        let (key, life) =
            (BASE64.encode(self.devices[device].key.on_a_line().unwrap()), self.devices[device].life);
        let tab = &mut self.tabs[id];
        let (stops, is_home) = (tab.stops(), tab.origin == Some(address));
        let is_any_welcome =
            is_home && (tab.table.is_none() || stops.iter().all(|stop| stop.key == stops[0].key));
        if !is_any_welcome && stops.iter().all(|stop| stop.key != key) {
            return;
        }
        let Storage { key: browser, former_keys, choices, .. } = tab.stored().clone();
        let call = Call {
            token: tab.token.clone(),
            former: if is_home { former_keys } else { Vec::new() },
            sought: tab.table.as_ref().map(|table| table.parse().unwrap()),
            is_away: !is_home,
        };
        tab.line = Some(Line { device, life, address, is_host: is_home, standing: None, may_move: false });
        self.input(device, Input::BrowserOpened { browser, call, languages: Vec::new() });
        for action in choices {
            self.input(device, Input::BrowserAction { browser, action });
        }
        if self.open_line_of(id).is_some_and(|line| line.standing.is_none()) {
            self.look_at(id);
        }
    }

    /// One round of the page's search: the likeliest addresses, the next other app that answers, and where that points.
    fn search(&mut self, id: TabId) {
        const HOPS: usize = 4;
        for _ in 0..HOPS {
            let tab = &self.tabs[id];
            let home = tab.origin.into_iter();
            let (lead, mut others): (Vec<_>, Vec<_>) = match (&tab.table, tab.latest.get(..1)) {
                (Some(_), Some(first)) => {
                    (addresses(first).collect(), home.chain(addresses(&tab.stops())).collect())
                }
                _ => (home.collect(), Vec::new()),
            };
            others.sort();
            others.dedup();
            others.retain(|&address| !lead.contains(&address) && self.server_at(id, address).is_some());
            self.tabs[id].others_tried += 1;
            let other = others.get(self.tabs[id].others_tried % others.len().max(1));
            for &address in lead.iter().chain(other) {
                if self.tabs[id].line.is_none() && !self.tabs[id].has_ended {
                    self.ring(id, address);
                }
            }
            if self.tabs[id].line.as_ref().is_none_or(|line| line.standing != Some(Standing::SendsOn)) {
                return;
            }
            self.hang_up(id);
        }
    }

    fn move_to(&mut self, id: TabId, address: SocketAddr) {
        let Storage { key, choices, .. } = self.tabs[id].stored().clone();
        let is_new = !self.tabs[id].storage.contains_key(&address);
        self.load(id, address);
        let stored = self.tabs[id].stored();
        let displaced = std::mem::replace(&mut stored.key, key);
        stored.former_keys.extend((!is_new && displaced != key).then_some(displaced));
        stored.choices = choices;
        self.audit.count("pages that moved");
        self.ring(id, address);
    }

    /// Does all that the page would have done by itself since it was last tended.
    pub fn tend_tab(&mut self, id: TabId) {
        let key = self.tabs[id].origin.map(|_| self.tabs[id].key());
        let Some(key) = key.filter(|_| !self.tabs[id].has_ended) else { return };
        if let Some(device) = self.open_line_of(id).map(|line| line.device) {
            self.direct_tabs(device);
        }
        let line = self.open_line_of(id).cloned();
        match line {
            Some(line) if !self.app(line.device).has_browser(key) => {}
            Some(Line { is_host: true, may_move, address, device, .. }) => {
                if self.app(device).session.visitor(key).is_none() {
                    self.look_at(id);
                } else if may_move && self.tabs[id].origin != Some(address) {
                    self.move_to(id, address);
                }
                return;
            }
            // A visit to an app that is not the host ends now and then.
            Some(line) if line.standing != Some(Standing::SendsOn) && self.rng.random_ratio(2, 3) => {
                self.look_at(id);
                return;
            }
            Some(_) | None => {}
        }
        self.hang_up(id);
        self.search(id);
    }

    /// Lets time pass, with every tab tended.
    pub fn browse(&mut self, ms: u64) {
        const STEP_MS: u64 = 500;
        for _ in 0..ms.div_ceil(STEP_MS) {
            self.run(STEP_MS);
            (0..self.tabs.len()).for_each(|tab| self.tend_tab(tab));
        }
    }
}
