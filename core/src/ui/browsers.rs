//! The screens of the browsers that have this device's page open.

use std::collections::BTreeMap;
use std::time::Duration;

use super::directions::directions;
use super::intent::Intent;
use super::{
    Action, Destination, DeviceState, Directions, Frame, Page, Presenter, StartPage, Wants, WelcomeState,
};
use crate::config::FaceKind;
use crate::session::{
    Activity, BrowserKey, Call, Command, Event, Problem, Reception, Session, User, Visitor, Whereabouts,
};
use crate::wire::{MemberId, Name, Refusal};
use crate::words::Words;

/// A sheet on a table screen that nobody has touched for this long gives way to the game.
const UNTIL_UNATTENDED: Duration = Duration::from_secs(20);
/// A page moves to its host's address only once it has been between games, and untouched, for this long.
const UNTIL_MOVE: Duration = Duration::from_secs(3);

struct Tab {
    presenter: Presenter,
    welcome: WelcomeState,
    /// The browser's, best first.
    languages: Vec<String>,
    language: Option<String>,
    is_open: bool,
    last_touched: Duration,
    call: Call,
    /// The table is not here, and the page is told where to look.
    is_sent_on: bool,
    /// Since when a page from another address could be loaded anew without interrupting anything.
    at_rest_since: Option<Duration>,
    /// What its latest directions were made of.
    told: Option<(Whereabouts, bool)>,
}

impl Tab {
    fn move_due(&self) -> Option<Duration> {
        Some(self.at_rest_since?.max(self.last_touched) + UNTIL_MOVE)
    }

    /// A table screen never moves, since a page that has just loaded is silent until someone touches it.
    fn is_at_rest(&self, session: &Session, browser: BrowserKey) -> bool {
        let is_between_games = match session.player(User::Browser(browser)) {
            Some(player) if player.situation().is_screen() => false,
            Some(player) => {
                player.situation().open().is_none() || player.shown_winner(session.now()).is_some()
            }
            None => true,
        };
        self.call.is_away
            && is_between_games
            && !self.presenter.is_covered()
            && self.presenter.learning.is_none()
    }

    fn whereabouts(&self, session: &Session, browser: BrowserKey) -> Option<Whereabouts> {
        if !self.is_sent_on {
            session.whereabouts_here(browser)
        } else if let Reception::Onward(whereabouts) = session.reception(browser, &self.call) {
            Some(whereabouts)
        } else {
            None
        }
    }

    fn choices(&self) -> Vec<Action> {
        let creature =
            self.presenter.creature.map(|creature| Action::SetCreature { creature: creature.number() });
        [
            Action::SetLanguage { tag: self.language.clone() },
            Action::SetMuted { muted: self.presenter.muted },
            Action::HideHand { hidden: self.presenter.hand_hidden },
            Action::SetHints { on: self.presenter.hints },
            Action::SetAnnouncer { on: self.presenter.announces },
            Action::KeepAwake { on: self.presenter.keeps_awake },
        ]
        .into_iter()
        .chain(creature)
        .collect()
    }
}

#[derive(Default)]
pub(crate) struct Browsers(BTreeMap<BrowserKey, Tab>);

impl Browsers {
    pub fn contains(&self, browser: BrowserKey) -> bool {
        self.0.contains_key(&browser)
    }

    pub fn open(&mut self, browser: BrowserKey, call: Call, languages: Vec<String>) {
        let tab = self.0.entry(browser).or_insert_with(|| Tab {
            presenter: Presenter::new(Words::new(FaceKind::Browser, &languages)),
            welcome: WelcomeState::default(),
            languages,
            language: None,
            is_open: true,
            last_touched: Duration::ZERO,
            call: Call::default(),
            is_sent_on: false,
            at_rest_since: None,
            told: None,
        });
        // One tab of this browser may have moved, and another not yet.
        tab.call = Call { is_away: call.is_away || (tab.is_open && tab.call.is_away), ..call };
        tab.told = None;
        tab.is_open = true;
        tab.presenter.is_stale = true;
    }

    pub fn close(&mut self, browser: BrowserKey) {
        if let Some(tab) = self.0.get_mut(&browser) {
            tab.is_open = false;
        }
    }

    /// A browser that is turned away still gives its choices, since it stores whatever its last frame has.
    pub fn act(&mut self, session: &Session, browser: BrowserKey, action: Action) -> Option<Command> {
        let tab = self.0.get(&browser)?;
        let is_heard = !tab.welcome.is_turned_away && !tab.is_sent_on;
        self.interpret(session, browser, action).filter(|_| is_heard)
    }

    fn interpret(&mut self, session: &Session, browser: BrowserKey, action: Action) -> Option<Command> {
        let tab = self.0.get_mut(&browser)?;
        tab.last_touched = session.now();
        let name = Name::clean(&tab.welcome.name);
        if let (Action::AskForSeat { member }, None) = (&action, session.player(User::Browser(browser))) {
            tab.welcome.problem = None;
            tab.presenter.is_stale = true;
            // Its choices went with its key, and a hand that was hidden must not come back face up.
            tab.presenter.hand_hidden = true;
            return Some(Command::Reclaim(MemberId(*member)));
        }
        match tab.presenter.respond(session, User::Browser(browser), action)? {
            Intent::Command(command) => {
                tab.welcome.problem.take_if(|_| command == Command::BeScreen);
                return Some(command);
            }
            Intent::Leave => {
                tab.welcome.has_left = true;
                return Some(Command::Leave);
            }
            Intent::Go(Destination::Lesson) if session.player(User::Browser(browser)).is_none() => {
                let name = name.or_else(|| Name::clean(&tab.presenter.words.text("unnamed-player")))?;
                tab.presenter.start_lesson(
                    session,
                    User::Browser(browser),
                    name,
                    session.visitor(browser)?.options?,
                );
            }
            // The tap has crossed a deal.
            Intent::Go(Destination::Lesson) => {}
            Intent::PlayHere if name.is_some() || session.visitor(browser)?.has_place => {
                tab.welcome.problem = None;
                return Some(Command::SitDown(name));
            }
            Intent::PlayHere => tab.welcome.needs_name = true,
            Intent::Name(typed) => {
                let corrected = Name::clean(&typed);
                tab.welcome.name = typed;
                tab.welcome.needs_name = false;
                // A request that is waiting follows the field.
                let asked_as = session.visitor(browser)?.asked_as?;
                if corrected.as_ref()?.as_str() != asked_as {
                    return Some(Command::SitDown(corrected));
                }
            }
            Intent::Muted(muted) => tab.presenter.muted = muted,
            Intent::Language(tag) => {
                tab.language = tag;
                tab.told = None;
                tab.presenter
                    .set_words(Words::new(FaceKind::Browser, tab.language.iter().chain(&tab.languages)));
            }
            Intent::Dismissed => {}
            Intent::Key(_)
            | Intent::Go(_)
            | Intent::ShowAlone(_)
            | Intent::Understood(_)
            | Intent::Switch(_)
            | Intent::SetFreePlay(_)
            | Intent::ResetRecord
            | Intent::Share(_)
            | Intent::AskPermissionAgain => {
                tab.presenter.complain(session.now(), &Problem::Refused(Refusal::HostOnly))
            }
        }
        None
    }

    pub(super) fn notice(
        &mut self,
        session: &Session,
        browser: BrowserKey,
        event: &Event,
    ) -> Option<Command> {
        let tab = self.0.get_mut(&browser).filter(|tab| !tab.welcome.is_turned_away)?;
        let player = session.player(User::Browser(browser));
        let aids = tab.presenter.keep_up(player, event);
        tab.presenter.notice(session.now(), player, event);
        if matches!(event, Event::Seated) {
            tab.welcome.has_left = false;
            tab.welcome.problem = None;
            tab.welcome.was_screen = player.is_some_and(|player| player.situation().is_screen());
        } else if matches!(event, Event::Viewed) {
            if tab.welcome.was_screen && session.now() >= tab.last_touched + UNTIL_UNATTENDED {
                tab.presenter.sheet = None;
                tab.presenter.dialog = None;
            }
        } else if let Event::Ended(problem) = event {
            tab.welcome.is_turned_away =
                matches!(problem, Some(Problem::Closed | Problem::Removed | Problem::Busy));
            tab.welcome.problem = problem.clone();
        }
        tab.presenter.creature_request(player.filter(|_| matches!(event, Event::Seated))).or(aids)
    }

    pub(super) fn attentions(&self) -> impl Iterator<Item = (User, Activity)> {
        self.0.iter().map(|(&browser, tab)| {
            (
                User::Browser(browser),
                Activity { is_table_hidden: tab.presenter.is_covered(), ..Activity::default() },
            )
        })
    }

    /// A browser that was sent on arrives anew once its table is here, or has closed.
    pub(super) fn next_arrival(&mut self, session: &Session) -> Option<(User, Command)> {
        let mut sent_on = self.0.iter_mut().filter(|(_, tab)| tab.is_sent_on && tab.is_open);
        let (&browser, tab) = sent_on.find(|(browser, tab)| tab.whereabouts(session, **browser).is_none())?;
        tab.is_sent_on = false;
        tab.presenter.is_stale = true;
        Some((User::Browser(browser), Command::Arrive(tab.call.clone())))
    }

    /// A tab is kept while the session remembers its browser or can send it on, or until it has been told that it
    /// is shut out.
    pub(super) fn tick(&mut self, session: &Session) {
        self.0.retain(|&browser, tab| {
            tab.presenter.tick(session.now());
            tab.presenter.tend_lesson(session, User::Browser(browser));
            if matches!(tab.welcome.problem, Some(Problem::Locked | Problem::Full)) {
                let problem = session.visitor(browser).and_then(|visitor| visitor.lack_of_room);
                tab.presenter.is_stale |= problem != tab.welcome.problem;
                tab.welcome.problem = problem;
            }
            let is_at_rest = tab.is_open && tab.is_at_rest(session, browser);
            tab.at_rest_since = is_at_rest.then(|| tab.at_rest_since.unwrap_or(session.now()));
            if tab.welcome.is_turned_away {
                tab.is_open
            } else if session.activity(User::Browser(browser)).is_some() {
                tab.is_sent_on = false;
                true
            } else {
                tab.is_sent_on |= matches!(session.reception(browser, &tab.call), Reception::Onward(_));
                tab.is_sent_on && tab.is_open
            }
        });
    }

    pub(super) fn next_deadline(&self, session: &Session) -> Option<Duration> {
        let deadline = |(&browser, tab): (&BrowserKey, &Tab)| {
            let own = tab.presenter.next_deadline(session.now(), session.player(User::Browser(browser)));
            own.into_iter().chain(tab.move_due().filter(|&due| due > session.now())).min()
        };
        self.0.iter().filter_map(deadline).min()
    }

    /// If they have changed. They come before the frame that goes with them.
    pub fn take_directions(&mut self, session: &Session, browser: BrowserKey) -> Option<Directions> {
        let tab = self.0.get_mut(&browser).filter(|tab| !tab.welcome.is_turned_away)?;
        let may_move = !tab.is_sent_on && tab.move_due().is_some_and(|due| due <= session.now());
        let news = Some((tab.whereabouts(session, browser)?, may_move))
            .filter(|news| Some(news) != tab.told.as_ref())?;
        // If the table goes from here, it is this one that the browser wants.
        tab.call.sought = Some(news.0.table);
        let (whereabouts, _) = tab.told.insert(news);
        Some(directions(tab.presenter.words, whereabouts, may_move))
    }

    /// A browser that is shut out is forgotten with its last frame.
    pub fn take_frame(&mut self, now: Duration, session: &Session, browser: BrowserKey) -> Option<Frame> {
        let tab = self.0.get_mut(&browser).filter(|tab| tab.presenter.is_stale)?;
        let player = session.player(User::Browser(browser));
        let visitor = session.visitor(browser).or_else(|| {
            let host = tab.whereabouts(session, browser)?.apps.first()?.name.clone();
            Some(Visitor { host, ..Visitor::default() })
        });
        let welcome = WelcomeState {
            visitor: visitor.unwrap_or_default(),
            is_elsewhere: tab.is_sent_on,
            ..tab.welcome.clone()
        };
        let device = DeviceState {
            start_page: StartPage::Welcome(welcome),
            language: tab.language.clone(),
            ..DeviceState::default()
        };
        let wants = Wants { stay_awake: player.is_some() && tab.presenter.keeps_awake, ..Wants::default() };
        let frame = tab.presenter.frame(now, player, &device, wants);
        if let (Page::Outcome { result }, true) = (&frame.screen.page, tab.welcome.was_screen) {
            tab.welcome.last_scores = if result.podium.is_empty() {
                (result.scoreboard_title.clone(), result.scoreboard.clone())
            } else {
                (Some(result.headline.clone()), result.awards.clone())
            };
        }
        let frame = Frame { choices: tab.choices(), ..frame };
        if tab.welcome.is_turned_away {
            self.0.remove(&browser);
        }
        Some(frame)
    }
}
