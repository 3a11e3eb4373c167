//! The device's side of the browser page: what a page server may do, and the tabs that are open.
//!
//! What is public here is for `deckhand-web`, which is released in step. It is no part of the interface.

use std::collections::{BTreeMap, VecDeque};
use std::net::IpAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use tokio::sync::{Notify, mpsc, watch};

use super::interfaces::Reach;
use super::lock;
use super::outlet::Outlet;
use crate::app::Input;
use crate::limits::{BROWSER_TABS, QUEUED_TAB_ACTIONS};
use crate::session::{BrowserKey, Call, IoEvent};
use crate::ui::{Action, Directions, Frame};

/// How long a device that is stopping waits for last frames to reach their browsers.
const FAREWELL_TIME: Duration = Duration::from_millis(500);

/// What a page server may do. Cheap to clone.
#[doc(hidden)]
pub struct PageHost {
    loopback: bool,
    private_key: [u8; 32],
    reach: Arc<Mutex<Reach>>,
    port: watch::Receiver<Option<u16>>,
    served_port: Arc<Mutex<Option<u16>>>,
    openings: mpsc::Sender<Opening>,
    doorbell: Arc<Notify>,
}

impl Clone for PageHost {
    fn clone(&self) -> Self {
        let mut port = self.port.clone();
        port.mark_changed();
        Self {
            loopback: self.loopback,
            private_key: self.private_key,
            reach: self.reach.clone(),
            port,
            served_port: self.served_port.clone(),
            openings: self.openings.clone(),
            doorbell: self.doorbell.clone(),
        }
    }
}

impl PageHost {
    /// Whether to listen on 127.0.0.1 alone.
    pub fn loopback(&self) -> bool {
        self.loopback
    }

    /// This device's static key on a browser's line.
    pub fn private_key(&self) -> [u8; 32] {
        self.private_key
    }

    /// Whether `peer` is in the room, and has not reached this device's address `local` by mobile data.
    pub fn admits(&self, peer: IpAddr, local: IpAddr) -> bool {
        let reach = lock(&self.reach);
        reach.is_nearby(peer) && !reach.is_barred(local, peer)
    }

    /// Whether a page that came from this address can be one that another app in the room has served.
    pub fn is_nearby(&self, address: IpAddr) -> bool {
        lock(&self.reach).is_nearby(address)
    }

    /// The TCP port wished for while this device is at a table, else `None`: at once on the first call of each
    /// clone, then at each change. The same port again means that the listener may be dead, as after
    /// a suspension, and should be opened anew. Cancel-safe.
    pub async fn next_port(&mut self) -> Option<u16> {
        if self.port.changed().await.is_err() {
            std::future::pending::<()>().await;
        }
        *self.port.borrow_and_update()
    }

    /// Says which port the page is served on.
    pub fn serving(&self, port: u16) {
        *lock(&self.served_port) = Some(port);
        self.doorbell.notify_one();
    }

    /// Opens one tab, of a browser that has proven its `key`.
    pub fn open(&self, key: [u8; 32], hello: TabHello) -> BrowserSeat {
        let TabHello { token, former_secret, former_keys, table, is_away, languages } = hello;
        let former = former_secret.iter().map(BrowserKey::of_former_secret);
        let former = former.chain(former_keys.into_iter().map(BrowserKey)).collect();
        let call = Call { token, former, sought: table.and_then(|table| table.parse().ok()), is_away };
        let tab = Arc::new(Tab {
            actions: Mutex::default(),
            keys: Mutex::default(),
            frames: Outlet::new(self.doorbell.clone()),
            directions: watch::Sender::new(None),
            closed: AtomicBool::new(false),
            farewell: OnceLock::new(),
        });
        // If there is no room, dropping the opening ends the tab.
        let _ = self.openings.try_send(Opening {
            browser: BrowserKey(key),
            call,
            languages,
            tab: Served(tab.clone()),
        });
        self.doorbell.notify_one();
        BrowserSeat { tab, doorbell: self.doorbell.clone() }
    }
}

/// What a server knows of a tab after its handshake.
#[doc(hidden)]
#[derive(Default)]
pub struct TabHello {
    /// The link's fragment up to its dot.
    pub token: Option<String>,
    /// What the browser was known by before it had a key.
    pub former_secret: Option<[u8; 16]>,
    /// The keys that it had at this address, before it brought another along.
    pub former_keys: Vec<[u8; 32]>,
    /// As its last [`Directions`] had it.
    pub table: Option<String>,
    /// Its page came from another address.
    pub is_away: bool,
    pub languages: Vec<String>,
}

/// One browser tab. Tabs with the same key get the same frames. Dropping it closes the tab.
#[doc(hidden)]
pub struct BrowserSeat {
    tab: Arc<Tab>,
    doorbell: Arc<Notify>,
}

impl BrowserSeat {
    /// Whatever a guest may not do is refused.
    pub fn send(&self, action: Action) {
        let mut actions = lock(&self.tab.actions);
        if actions.len() < QUEUED_TAB_ACTIONS {
            actions.push_back(action);
            self.doorbell.notify_one();
        }
    }

    /// The player has accepted this device's offer to be host.
    pub fn accept_offer(&self, keys: Vec<u8>) {
        *lock(&self.tab.keys) = Some(keys);
        self.doorbell.notify_one();
    }

    /// The newest frame, at once on the first call. `None` when the device has let go of this tab. Cancel-safe.
    pub async fn next_frame(&self) -> Option<Frame> {
        self.tab.frames.next().await
    }

    /// They change before the frame that goes with them is ready.
    pub fn directions(&self) -> watch::Receiver<Option<Directions>> {
        let mut directions = self.tab.directions.subscribe();
        directions.mark_changed();
        directions
    }

    /// Whether the last frame said why there are no more. Otherwise the table may come back.
    pub fn was_dismissed(&self) -> bool {
        self.tab.farewell.get().is_some()
    }
}

impl Drop for BrowserSeat {
    fn drop(&mut self) {
        self.tab.closed.store(true, Ordering::Release);
        self.doorbell.notify_one();
    }
}

/// Each tab has a queue of its own, so that a flood from one costs the others nothing.
struct Tab {
    actions: Mutex<VecDeque<Action>>,
    keys: Mutex<Option<Vec<u8>>>,
    frames: Outlet<Frame>,
    directions: watch::Sender<Option<Directions>>,
    closed: AtomicBool,
    /// Held from being let go until the server has finished with the tab.
    farewell: OnceLock<watch::Receiver<()>>,
}

/// The device's hold on a tab. Letting go ends the tab's frames.
struct Served(Arc<Tab>);

impl Drop for Served {
    fn drop(&mut self) {
        self.0.frames.finish();
    }
}

struct Opening {
    browser: BrowserKey,
    call: Call,
    languages: Vec<String>,
    tab: Served,
}

/// The browsers that have the page open.
pub(super) struct Browsers {
    port: watch::Sender<Option<u16>>,
    reach: Arc<Mutex<Reach>>,
    /// News for the app, which a full queue of inputs must not cost it.
    served_port: Arc<Mutex<Option<u16>>>,
    openings: mpsc::Receiver<Opening>,
    tabs: BTreeMap<BrowserKey, Vec<Served>>,
    farewells: watch::Sender<()>,
}

impl Browsers {
    pub fn new(loopback: bool, private_key: [u8; 32], doorbell: Arc<Notify>) -> (Self, PageHost) {
        let (port, watched) = watch::channel(None);
        let (opener, openings) = mpsc::channel(BROWSER_TABS);
        let served_port = Arc::<Mutex<_>>::default();
        let reach = Arc::<Mutex<_>>::default();
        let host = PageHost {
            loopback,
            private_key,
            reach: reach.clone(),
            port: watched,
            served_port: served_port.clone(),
            openings: opener,
            doorbell,
        };
        (
            Self {
                port,
                reach,
                served_port,
                openings,
                tabs: BTreeMap::new(),
                farewells: watch::Sender::new(()),
            },
            host,
        )
    }

    pub fn serve_on(&self, port: Option<u16>) {
        self.port.send_if_modified(|served| std::mem::replace(served, port) != port);
    }

    pub fn set_reach(&self, reach: Reach) {
        *lock(&self.reach) = reach;
    }

    /// Drops every tab without a last frame, so that its page keeps trying to come back.
    pub fn hang_up(&mut self) {
        self.tabs.clear();
        self.serve_on(None);
    }

    pub fn reopen_listener(&self) {
        self.port.send_if_modified(|served| served.is_some());
    }

    /// What the server and its tabs have done since the last call.
    pub fn take_inputs(&mut self) -> Vec<Input> {
        let mut inputs =
            Vec::from_iter(lock(&self.served_port).take().map(|port| Input::Io(IoEvent::Serving { port })));
        while let Ok(Opening { browser, call, languages, tab }) = self.openings.try_recv() {
            if self.tabs.values().map(Vec::len).sum::<usize>() < BROWSER_TABS {
                self.tabs.entry(browser).or_default().push(tab);
                inputs.push(Input::BrowserOpened { browser, call, languages });
            }
        }
        self.tabs.retain(|&browser, tabs| {
            tabs.retain(|Served(tab)| {
                let closed = tab.closed.load(Ordering::Acquire);
                let mut actions = lock(&tab.actions);
                inputs.extend(actions.drain(..).map(|action| Input::BrowserAction { browser, action }));
                inputs.extend(lock(&tab.keys).take().map(|keys| Input::BrowserAccepted { browser, keys }));
                !closed
            });
            if tabs.is_empty() {
                inputs.push(Input::BrowserClosed { browser });
            }
            !tabs.is_empty()
        });
        inputs
    }

    /// The browsers, each with whether a tab of its waits for a frame.
    pub fn demand(&self) -> Vec<(BrowserKey, bool)> {
        let waiting = |tabs: &[Served]| tabs.iter().filter(|tab| tab.0.frames.is_wanted()).count() > 0;
        self.tabs.iter().map(|(&browser, tabs)| (browser, waiting(tabs))).collect()
    }

    pub fn show(&self, browser: BrowserKey, frame: &Frame) {
        for Served(tab) in self.tabs.get(&browser).into_iter().flatten() {
            tab.frames.put(frame.clone());
        }
    }

    pub fn direct(&self, browser: BrowserKey, directions: &Directions) {
        for Served(tab) in self.tabs.get(&browser).into_iter().flatten() {
            tab.directions.send_replace(Some(directions.clone()));
        }
    }

    /// One that has not been told why keeps trying to come back.
    pub fn let_go(&mut self, browser: BrowserKey, was_told: bool) {
        for tab in self.tabs.remove(&browser).into_iter().flatten().filter(|_| was_told) {
            tab.0.farewell.get_or_init(|| self.farewells.subscribe());
        }
    }

    pub async fn finish_farewells(&self) {
        let _ = tokio::time::timeout(FAREWELL_TIME, self.farewells.closed()).await;
    }
}
