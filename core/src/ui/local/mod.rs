//! This device's own screen.

mod navigation;
mod permission;
mod platform;
mod start_pages;

use std::sync::Arc;
use std::time::Duration;

use navigation::Navigation;
use permission::PermissionState;
use platform::Battery;
use start_pages::StartPages;

use super::intent::Intent;
use super::record::PlayerRecord;
use super::settings::Settings;
use super::{Action, Cue, Destination, DeviceState, Dialog, Frame, Ongoing, Presenter, Wants};
use crate::config::{Config, FaceKind};
use crate::daily::{self, Today};
use crate::referee::Order;
use crate::rules::{DealSize, RuleSet};
use crate::seat::Player;
use crate::seat::TableEvent;
use crate::session::{Activity, Command, Effect, Event, FreePlay, Problem, Session, Stored, User};
use crate::table::Replay;
use crate::wire::{Day, Name, TableId};
use crate::words::Words;

pub(crate) struct LocalScreen {
    presenter: Presenter,
    /// False for a script, which gives actions but sees no screen and answers no question.
    has_screen: bool,
    /// The system's, best first.
    languages: Vec<String>,
    settings: Settings,
    /// `None` while a file that could not be read is still in its place, as for the record.
    stored_settings: Option<Settings>,
    record: PlayerRecord,
    stored_record: Option<PlayerRecord>,
    /// Files that could not be read, of which the player has yet to be told.
    lost_files: Vec<Problem>,
    /// What the device was started with, which comes before what it remembers.
    given_rules: (Option<RuleSet>, Option<DealSize>),
    /// A name was given at the start, and nothing visible was left of it.
    was_given_blank_name: bool,
    start_pages: StartPages,
    navigation: Navigation,
    permission: PermissionState,
    battery: Battery,
    in_background: bool,
    /// `None` until the platform has told the time.
    today: Option<Today>,
    /// Of the day that was last drawn. It takes several games to find.
    par: Option<(Day, Option<u32>)>,
    /// Likewise, with its table and the number of its deal.
    replay: Option<((TableId, u32), Arc<Replay>)>,
}

fn clean(name: &str) -> Option<String> {
    Name::clean(name).map(|name| name.as_str().to_owned())
}

impl LocalScreen {
    pub(super) fn new(
        config: Config,
        stored_settings: Option<Settings>,
        record: Stored,
        session: &Session,
        after_panic: bool,
    ) -> Self {
        let settings = stored_settings.clone().unwrap_or_default();
        let mut presenter =
            Presenter::new(Words::new(config.face, settings.language.iter().chain(&config.languages)));
        presenter.tap_guard.is_off = config.hold_ms == Some(0);
        presenter.muted = settings.muted;
        presenter.hints = settings.hints;
        presenter.announces = settings.announces;
        presenter.creature = settings.creature;
        presenter.privacy_url = config.privacy_url.filter(|_| config.face.is_phone());
        let record = PlayerRecord::open(record);
        presenter.dialog =
            session.bad_save().cloned().or(after_panic.then_some(Problem::Restarted)).map(Dialog::Problem);
        let lost = [
            stored_settings.is_none().then_some(Problem::BadSettings),
            record.is_none().then_some(Problem::BadRecord),
        ];
        let name = config.name.as_ref().or(settings.name.as_ref()).or(config.suggested_name.as_ref());
        let mut start_pages = StartPages::default();
        start_pages.page.name = name.and_then(|name| clean(name)).unwrap_or_default();
        Self {
            presenter,
            has_screen: config.face != FaceKind::Script,
            was_given_blank_name: config.name.is_some_and(|name| clean(&name).is_none()),
            languages: config.languages,
            stored_settings,
            record: record.clone().unwrap_or_default(),
            stored_record: record,
            lost_files: lost.into_iter().flatten().collect(),
            given_rules: (config.rules, config.deal),
            settings,
            start_pages,
            navigation: Navigation::default(),
            permission: PermissionState::default(),
            battery: Battery::default(),
            in_background: false,
            today: None,
            par: None,
            replay: None,
        }
    }

    pub fn words(&self) -> Words {
        self.presenter.words
    }

    fn choose_words(&mut self) {
        let tags = self.settings.language.iter().chain(&self.languages);
        self.presenter.set_words(Words::new(self.words().kind, tags));
    }

    pub fn act(&mut self, session: &Session, action: Action) -> Vec<Command> {
        let Some(intent) = self.presenter.respond(session, User::Own, action) else { return Vec::new() };
        match intent {
            Intent::Command(command) => {
                let is_shared = session
                    .player(User::Own)
                    .is_some_and(|player| player.situation().roster.mode.is_networked());
                if session.is_hosting() && is_shared {
                    if let Command::Order(Order::SetRules(rules)) = command {
                        self.settings.rules = rules;
                    } else if let Command::Order(Order::SetWay(deal, _)) = command {
                        self.settings.rules.deal = deal;
                    }
                }
                return vec![command];
            }
            Intent::SetFreePlay(setup) => self.settings.free_play = setup,
            Intent::ResetRecord => self.record.reset(),
            Intent::Share(text) => {
                // Not every terminal has a clipboard, so it also shows the line.
                if !self.words().kind.is_phone() {
                    self.presenter.show_banner(session.now(), text.clone(), false);
                }
                self.presenter.cue(Cue::Share { text });
            }
            Intent::Go(destination) => return self.go(session, destination),
            Intent::ShowAlone(is_shown) => self.start_pages.is_alone = is_shown && session.is_idle(),
            Intent::Understood(destination) => {
                self.settings.explained = true;
                return self.go_on(session, destination);
            }
            Intent::Switch(link) => return self.switch(session, link),
            Intent::Leave => return vec![Command::Leave],
            Intent::Key(key) => {
                if let Some(digits) = session.is_idle().then(|| self.start_pages.press(key)).flatten() {
                    return self.go(session, Destination::Table(digits));
                }
            }
            Intent::Name(name) => {
                self.settings.name = clean(&name);
                self.start_pages.page.name = name;
                self.start_pages.page.needs_name = false;
                self.was_given_blank_name = false;
            }
            Intent::Muted(muted) => {
                self.presenter.muted = muted;
                self.settings.muted = muted;
            }
            Intent::Language(tag) => {
                self.settings.language = tag;
                self.choose_words();
            }
            Intent::AskPermissionAgain => self.ask_permission(session),
            Intent::Dismissed => self.navigation.retry = None,
            Intent::PlayHere => {}
        }
        Vec::new()
    }

    pub(super) fn notice(&mut self, session: &Session, event: &Event) -> Vec<Command> {
        let mut aids = None;
        if self.has_screen {
            aids = self.presenter.keep_up(session.player(User::Own), event);
            self.presenter.notice(session.now(), session.player(User::Own), event);
        }
        if self.in_background {
            self.presenter.drop_motion();
        }
        match event {
            Event::Entered => {
                self.start_pages.go_home();
                // The table has been handed over, so it no longer stands in the way.
                if let Some(link) = self.navigation.link.take().filter(|_| !session.is_hosting()) {
                    self.presenter.dialog = Some(Dialog::Switch(link));
                }
                self.settings.has_played = true;
                self.battery.handover_suggested = false;
            }
            Event::Seated => {
                let wish = self.presenter.creature_request(session.player(User::Own));
                return self.warn_if_refused(session).into_iter().chain(wish).collect();
            }
            Event::Viewed => {
                if let Some(player) = session.player(User::Own) {
                    self.record.follow(player.situation(), self.today, |table| session.has_saved(table));
                }
            }
            Event::Table(TableEvent::Dealt) if self.navigation.may_be_free_play => {
                let roster = session.player(User::Own).map(|player| player.situation().roster);
                self.settings.free_play = roster.and_then(FreePlay::of).unwrap_or(self.settings.free_play);
            }
            Event::Ended(problem) => {
                if let (Some(Problem::Closed), Some((table, totals))) = (problem, session.totals_at_closure())
                {
                    self.record.follow_closure(table, totals);
                }
                return self.come_home(session, problem.as_ref());
            }
            Event::Changed
            | Event::Picked
            | Event::Table(_)
            | Event::Refused(_)
            | Event::Warned(_)
            | Event::LastLook(..) => {}
        }
        Vec::from_iter(aids)
    }

    pub(super) fn activity(&self) -> Activity {
        Activity {
            is_table_hidden: self.has_screen && self.presenter.is_covered(),
            looks_for_tables: self.start_pages.join.is_some(),
            awaits_permission: self.permission.is_asking(),
        }
    }

    pub(super) fn tick(&mut self, session: &Session) -> Vec<Command> {
        self.presenter.tick(session.now());
        self.presenter.tend_lesson(session, User::Own);
        if self.presenter.dialog.is_none()
            && self.has_screen
            && let Some(problem) = self.lost_files.pop()
        {
            self.presenter.dialog = Some(Dialog::Problem(problem));
            self.presenter.is_stale = true;
        }
        self.suggest_handover(session);
        self.navigation.link.take_if(|_| !self.presenter.is_covered());
        let change = self.permission.tick(session.now());
        self.presenter.is_stale |= change.is_some();
        self.heed_permission(session, change)
    }

    pub(super) fn next_deadline(&self, session: &Session) -> Option<Duration> {
        let drawn = self.presenter.next_deadline(session.now(), session.player(User::Own));
        drawn.filter(|_| self.has_screen).into_iter().chain(self.permission.next_deadline()).min()
    }

    /// The settings and the record, where they have changed.
    pub fn take_writes(&mut self, session: &Session) -> Vec<Effect> {
        let (settings, presenter, mut effects) = (&mut self.settings, &self.presenter, Vec::new());
        settings.hints = presenter.hints;
        settings.announces = presenter.announces;
        settings.creature = presenter.creature;
        if settings.table_ends != session.table_ends() {
            settings.table_ends = session.table_ends().to_vec();
        }
        if self.stored_settings.is_none() {
            tracing::warn!("the settings are kept aside");
            effects.push(Effect::SetSettingsAside);
        }
        if self.stored_settings.as_ref() != Some(settings) {
            self.stored_settings = Some(settings.clone());
            effects.push(Effect::SaveSettings(settings.write()));
        }
        match &self.stored_record {
            None => effects.push(Effect::SetRecordAside),
            Some(stored) if *stored == self.record => {}
            Some(_) => effects.push(Effect::SaveRecord(self.record.write())),
        }
        if self.stored_record.as_ref() != Some(&self.record) {
            self.stored_record = Some(self.record.clone());
        }
        effects
    }

    pub fn is_stale(&self) -> bool {
        self.presenter.is_stale
    }

    /// Of the deal that is being played, or else offered.
    fn par(&mut self, session: &Session) -> Option<u32> {
        let day = match session.player(User::Own) {
            Some(player) => player.situation().roster.mode.day()?,
            None => self.today.filter(|_| self.start_pages.is_alone)?.day,
        };
        self.par.take_if(|(known, _)| *known != day);
        self.par.get_or_insert_with(|| (day, daily::par(day))).1
    }

    fn replay(&mut self, session: &Session) -> Option<Arc<Replay>> {
        let situation = session.player(User::Own)?.situation();
        let game = situation.open()?.winner.map(|_| (situation.roster.table, situation.view.deal))?;
        if self.replay.as_ref().is_none_or(|(known, _)| *known != game) {
            self.replay = session.replay().map(|replay| (game, Arc::new(replay)));
        }
        self.replay.as_ref().map(|(_, replay)| Arc::clone(replay))
    }

    pub fn frame(&mut self, now: Duration, session: &Session) -> Frame {
        let device = DeviceState {
            start_page: self.start_pages.start_page(session, !self.settings.has_played),
            overview: session.overview(),
            language: self.settings.language.clone(),
            record: self.record.clone(),
            saved_tables: session.saved_tables().filter(|_| session.is_idle()).collect(),
            free_play: self.settings.free_play,
            today: self.today,
            par: self.par(session),
            replay: self.replay(session),
        };
        self.presenter.frame(now, session.player(User::Own), &device, wants(session, self.words()))
    }
}

fn wants(session: &Session, words: Words) -> Wants {
    let (plan, player) = (session.plan(), session.player(User::Own));
    let situation = player.map(Player::situation);
    let with_others = player.filter(|player| player.situation().roster.mode.is_networked());
    Wants {
        stay_awake: situation.is_some(),
        multicast: plan.discover || plan.advertise.is_some(),
        local_network: plan.discover || plan.listen.is_some(),
        keep_running: with_others.map(|player| Ongoing::for_player(words, player, session.is_hosting())),
        conceal: situation.is_some_and(|situation| situation.open().is_some()),
        own_hotspot: session.is_on_own_hotspot(),
    }
}
