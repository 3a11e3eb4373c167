//! One device, whole: an input goes through the screens or the script to the session, and comes back as effects.

mod io;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Duration;

pub(crate) use io::{Boot, Input};

use crate::script::{Report, Script};
use crate::session::{BrowserKey, Command, Effect, Event, Output, Session, User};
use crate::ui::{Directions, Frame, Settings, Ui};

/// It has no clock, socket, file or lock, and its randomness comes from `Boot::seed`.
pub(crate) struct App {
    session: Session,
    ui: Ui,
    script: Script,
}

/// What one call of `handle` has yet to do, and has done.
#[derive(Default)]
struct Work {
    commands: VecDeque<(User, Command)>,
    effects: Vec<Effect>,
}

impl App {
    /// The runtime follows it with an `Input::Tick`.
    pub fn new(Boot { config, identity, seed, settings, saves, record, after_panic }: Boot) -> Self {
        let settings = Settings::open(settings);
        let table_ends = settings.as_ref().map(|settings| settings.table_ends.clone());
        let session = Session::new(&config, identity, seed, saves, table_ends.unwrap_or_default());
        Self {
            script: Script::new(config.face),
            ui: Ui::new(config, settings, record, &session, after_panic),
            session,
        }
    }

    /// The one way in. The caller must:
    ///
    /// - give a `now` that is the time since any fixed moment, and never goes back;
    /// - carry out the effects in order, before the next call;
    /// - give an `Input::Tick` by `next_deadline`, and ask for that again after each call and each frame.
    ///
    /// Frames and reports are built only when they are taken, which may be at any time or never.
    pub fn handle(&mut self, now: Duration, input: Input) -> Vec<Effect> {
        let mut work = Work::default();
        self.run(&mut work, |session| session.advance(now));
        self.take(&mut work, input);
        let mut is_settled = false;
        loop {
            let wish = || self.ui.next_command(&self.session).or_else(|| self.script.wish(&self.session));
            match work.commands.pop_front().or_else(wish) {
                Some((user, command)) => {
                    is_settled = false;
                    self.run(&mut work, |session| session.command(user, command));
                }
                None if is_settled => break,
                None => {
                    is_settled = true;
                    self.run(&mut work, Session::settle);
                    let due = self.ui.tick(&self.session);
                    work.commands.extend(due.into_iter().map(|command| (User::Own, command)));
                }
            }
        }
        work.effects.extend(self.ui.local.take_writes(&self.session));
        work.effects
    }

    fn take(&mut self, work: &mut Work, input: Input) {
        let own = |commands: Vec<Command>| commands.into_iter().map(|command| (User::Own, command));
        let (session, ui, commands) = (&self.session, &mut self.ui, &mut work.commands);
        match input {
            Input::Tick => {}
            Input::Io(event) => self.run(work, |session| session.io(event)),
            Input::Action(action) => commands.extend(own(ui.local.act(session, action))),
            Input::Line(line) => match self.script.read(session, &line) {
                Ok(command) => commands.extend(command.map(|command| (User::Own, command))),
                Err(problem) => self.spread(work, User::Own, &Event::Refused(problem)),
            },
            Input::Platform(event) => {
                self.run(work, |session| session.platform(&event));
                work.commands.extend(own(self.ui.local.on_platform(&self.session, event)));
            }
            Input::DiscoveryAllowed(allowed) => commands.extend(own(ui.local.on_discovery(session, allowed))),
            Input::BrowserOpened { browser, call, languages } => {
                ui.browsers.open(browser, call.clone(), languages);
                commands.push_back((User::Browser(browser), Command::Arrive(call)));
            }
            Input::BrowserAction { browser, action } => {
                let command = ui.browsers.act(session, browser, action);
                commands.extend(command.map(|command| (User::Browser(browser), command)));
            }
            Input::BrowserAccepted { browser, keys } => {
                let keys = minicbor::decode(&keys).unwrap_or_default();
                commands.push_back((User::Browser(browser), Command::GiveKeys(keys)));
            }
            Input::BrowserClosed { browser } => {
                ui.browsers.close(browser);
                commands.push_back((User::Browser(browser), Command::Vanish));
            }
        }
    }

    fn run(&mut self, work: &mut Work, step: impl FnOnce(&mut Session) -> Output) {
        let Output { effects, events } = step(&mut self.session);
        work.effects.extend(effects);
        for (user, event) in &events {
            self.spread(work, *user, event);
        }
    }

    fn spread(&mut self, work: &mut Work, user: User, event: &Event) {
        if user == User::Own {
            self.script.notice(&self.session, self.ui.local.words(), event);
        }
        let commands = self.ui.notice(&self.session, user, event);
        work.commands.extend(commands.into_iter().map(|command| (user, command)));
    }

    /// It may be due already, as when bots play without pauses: let other work run first.
    pub fn next_deadline(&self) -> Option<Duration> {
        let deadlines =
            [self.session.next_deadline(), self.ui.next_deadline(&self.session), self.script.next_deadline()];
        deadlines.into_iter().flatten().min()
    }

    /// A frame, if anything changed since the last. Costs next to nothing otherwise.
    pub fn take_frame(&mut self, now: Duration) -> Option<Frame> {
        self.ui.local.is_stale().then(|| self.ui.local.frame(now, &self.session))
    }

    /// Likewise for one browser. After each `BrowserOpened` there is a frame.
    pub fn take_browser_frame(&mut self, now: Duration, browser: BrowserKey) -> Option<Frame> {
        self.ui.browsers.take_frame(now, &self.session, browser)
    }

    /// Where the browser's table is, if that has changed. Take them before each frame.
    pub fn take_directions(&mut self, browser: BrowserKey) -> Option<Directions> {
        self.ui.browsers.take_directions(&self.session, browser)
    }

    /// One that was turned away, or whose table closed, is let go with its last frame.
    pub fn has_browser(&self, browser: BrowserKey) -> bool {
        self.ui.browsers.contains(browser)
    }

    /// A script's errors in order, and the newest view. Empty if nothing changed.
    pub fn take_reports(&mut self) -> Vec<Report> {
        self.script.take_reports(&self.session)
    }
}
