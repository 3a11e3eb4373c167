//! The one task that owns the app, feeds it inputs and carries out its effects.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Notify, mpsc};
use tokio::task::yield_now;
use tokio::time::Instant;

use super::network::Network;
use super::outlet::Outlet;
use super::page::Browsers;
use super::recovery::Recovery;
use super::storage::Storage;
use super::timer::Timer;
use crate::app::{App, Input};
use crate::config::{Permission, PlatformEvent};
use crate::script::Report;
use crate::session::{BrowserKey, Effect, IoEvent};
use crate::ui::{Directions, Frame};

/// The app as the runtime sees it, so that the runtime's tests can put a puppet in its place.
pub(super) trait Machine {
    fn handle(&mut self, now: Duration, input: Input) -> Vec<Effect>;
    fn next_deadline(&self) -> Option<Duration>;
    fn take_frame(&mut self, now: Duration) -> Option<Frame>;
    fn take_reports(&mut self) -> Vec<Report>;
    fn take_browser_frame(&mut self, now: Duration, browser: BrowserKey) -> Option<Frame>;
    fn take_directions(&mut self, browser: BrowserKey) -> Option<Directions>;
    fn has_browser(&self, browser: BrowserKey) -> bool;
}

impl Machine for App {
    fn handle(&mut self, now: Duration, input: Input) -> Vec<Effect> {
        App::handle(self, now, input)
    }

    fn next_deadline(&self) -> Option<Duration> {
        App::next_deadline(self)
    }

    fn take_frame(&mut self, now: Duration) -> Option<Frame> {
        App::take_frame(self, now)
    }

    fn take_reports(&mut self) -> Vec<Report> {
        App::take_reports(self)
    }

    fn take_browser_frame(&mut self, now: Duration, browser: BrowserKey) -> Option<Frame> {
        App::take_browser_frame(self, now, browser)
    }

    fn take_directions(&mut self, browser: BrowserKey) -> Option<Directions> {
        App::take_directions(self, browser)
    }

    fn has_browser(&self, browser: BrowserKey) -> bool {
        App::has_browser(self, browser)
    }
}

/// What the task shares with the faces' threads.
pub(super) struct Faces {
    pub frames: Outlet<Frame>,
    pub reports: Outlet<Vec<Report>>,
    pub stop: Notify,
    /// Rung when a face begins to wait, or a tab has done something.
    doorbell: Arc<Notify>,
}

impl Faces {
    pub fn new(doorbell: Arc<Notify>) -> Self {
        Self {
            frames: Outlet::new(doorbell.clone()),
            reports: Outlet::new(doorbell.clone()),
            stop: Notify::new(),
            doorbell,
        }
    }
}

pub(super) struct Driver<'a, M> {
    app: M,
    storage: Storage,
    network: Network,
    browsers: &'a mut Browsers,
    recovery: &'a mut Recovery,
    started: Instant,
    /// Inputs that effects gave rise to.
    backlog: VecDeque<Input>,
    has_sent: bool,
}

impl<'a, M: Machine> Driver<'a, M> {
    pub fn new(
        app: M,
        storage: Storage,
        network: Network,
        browsers: &'a mut Browsers,
        recovery: &'a mut Recovery,
    ) -> Self {
        Self {
            app,
            storage,
            network,
            browsers,
            recovery,
            started: Instant::now(),
            backlog: VecDeque::new(),
            has_sent: false,
        }
    }

    pub async fn run(mut self, inputs: &mut mpsc::Receiver<Input>, faces: &Faces) {
        let mut timer = Timer::default();
        self.feed(Input::Tick);
        for fact in self.recovery.facts() {
            self.feed(Input::Platform(fact));
        }
        loop {
            // The links go first: a frame takes longer to build than ten packets to send.
            if std::mem::take(&mut self.has_sent) {
                yield_now().await;
            }
            self.serve(faces);

            timer.set(self.app.next_deadline().and_then(|at| self.started.checked_add(at)));
            if timer.is_due() {
                yield_now().await;
            }

            // `select!` picks among the ready branches at random, so none can starve another.
            tokio::select! {
                () = faces.stop.notified() => break,
                Some(input) = inputs.recv() => self.feed(input),
                input = self.network.next_input() => self.feed(input),
                works = self.storage.next_health() => self.feed(Input::Io(IoEvent::Saving { works })),
                () = faces.doorbell.notified() => self.feed_from_browsers(),
                () = timer.rings() => self.feed(Input::Tick),
            }
            // Between two turns of this task come many handshakes, so one input a turn would fall
            // ever further behind. No link runs meanwhile, so this ends.
            while let Some(input) = self.network.take_link_input() {
                self.feed(input);
            }
        }

        inputs.close();
        while let Ok(input) = inputs.try_recv() {
            self.feed(input);
        }
        // Browsers are shown that the table closed while the links deliver the same news.
        self.serve_browsers();
        tokio::join!(self.network.shut_down(), self.browsers.finish_farewells());
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn feed(&mut self, input: Input) {
        self.backlog.push_back(input);
        while let Some(input) = self.backlog.pop_front() {
            match &input {
                Input::Platform(event) => self.notice(event),
                Input::Io(IoEvent::Interfaces(_)) => self.browsers.set_reach(self.network.reach()),
                _ => {}
            }
            for effect in self.app.handle(self.now(), input) {
                self.carry_out(effect);
            }
            self.backlog.extend(self.network.take_news());
        }
    }

    fn feed_from_browsers(&mut self) {
        for input in self.browsers.take_inputs() {
            self.feed(input);
        }
    }

    /// Suspension kills sockets, and Android ties each to the network on which it was opened.
    fn notice(&mut self, event: &PlatformEvent) {
        self.recovery.note(event);
        match event {
            PlatformEvent::NetworkChanged { gateways } => self.network.set_gateways(gateways),
            PlatformEvent::Interfaces { interfaces } => return self.network.set_kinds(interfaces),
            PlatformEvent::Foreground | PlatformEvent::LocalNetwork { permission: Permission::Granted } => {}
            _ => return,
        }
        self.network.reopen();
        self.browsers.reopen_listener();
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Save { slot, snapshot, flush } => {
                self.recovery.note_save(slot);
                self.storage.save().write(slot, &snapshot, flush);
            }
            Effect::DeleteSave(slot) => self.storage.save().delete(slot),
            Effect::SetSaveAside(slot) => self.storage.save().set_aside(slot),
            Effect::SaveSettings(settings) => self.storage.write_settings(&settings),
            Effect::SaveRecord(record) => self.storage.write_record(&record),
            Effect::SetRecordAside => self.storage.set_record_aside(),
            Effect::SetSettingsAside => self.storage.set_settings_aside(),
            Effect::Network(plan) => {
                self.browsers.serve_on(plan.serve);
                self.network.follow(plan);
            }
            Effect::Hail { afresh } => self.network.hail(afresh),
            Effect::Dial { link, address } => self.network.dial(link, address),
            Effect::Send { link, message, queueing } => {
                self.has_sent = true;
                self.network.send(link, message, queueing);
            }
            Effect::Close { link } => self.network.close(link),
        }
    }

    fn serve(&mut self, faces: &Faces) {
        self.serve_browsers();
        let now = self.now();
        faces.frames.serve(|| self.app.take_frame(now).inspect(|_| self.recovery.note_frame()));
        faces.reports.serve(|| Some(self.app.take_reports()).filter(|reports| !reports.is_empty()));
    }

    fn serve_browsers(&mut self) {
        for (browser, is_waiting) in self.browsers.demand() {
            if let Some(directions) = self.app.take_directions(browser) {
                self.browsers.direct(browser, &directions);
            }
            let frame = is_waiting.then(|| self.app.take_browser_frame(self.now(), browser)).flatten();
            if let Some(frame) = &frame {
                self.browsers.show(browser, frame);
            }
            if !self.app.has_browser(browser) {
                self.browsers.let_go(browser, frame.is_some());
                self.feed(Input::BrowserClosed { browser });
            }
        }
    }
}
