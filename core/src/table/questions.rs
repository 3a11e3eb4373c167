//! What the host is asked to allow. A question is saved with the table, and waits for a browser that sleeps.

use std::time::Duration;

use minicbor::{Decode, Encode};

use super::{Arrival, BrowserKey, Notice, Table};
use crate::limits::{ASKERS, TABLE_SCREENS};
use crate::wire::{DeviceKey, Farewell, MemberId, Name, Refusal, Request, Situation, Viewer};

/// Longer than a join takes on a very slow network.
const BETWEEN_AN_APPS_TRIES: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Newcomer {
    #[n(0)]
    pub arrival: Arrival,
    #[n(1)]
    pub name: Name,
    /// It has shown the code or the link.
    #[n(2)]
    pub has_link: bool,
    /// It says that it is this member, whose browser has lost its key.
    #[n(3)]
    pub claims: Option<MemberId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum Topic {
    /// A browser wants in.
    #[n(0)]
    Entry(#[n(0)] Newcomer),
    /// There is no room for the newcomer, but this absent member has the same name.
    #[n(1)]
    Return(#[n(0)] Newcomer, #[n(1)] MemberId),
    /// A member asks for an absent member's place.
    #[n(2)]
    Seat {
        #[n(0)]
        asker: MemberId,
        #[n(1)]
        seat: MemberId,
    },
    /// A browser asks to be a table screen.
    #[n(3)]
    Screen(#[n(0)] BrowserKey),
}

impl Topic {
    fn outsider(&self) -> Option<Arrival> {
        if let Self::Screen(browser) = self {
            Some(Arrival::Browser(*browser))
        } else {
            self.newcomer().map(|newcomer| newcomer.arrival)
        }
    }
    fn newcomer(&self) -> Option<&Newcomer> {
        match self {
            Self::Entry(newcomer) | Self::Return(newcomer, _) => Some(newcomer),
            Self::Seat { .. } | Self::Screen(_) => None,
        }
    }

    pub(super) fn browser_mut(&mut self) -> Option<&mut BrowserKey> {
        match self {
            Self::Entry(newcomer) | Self::Return(newcomer, _) => match &mut newcomer.arrival {
                Arrival::Browser(browser) => Some(browser),
                Arrival::App(_) => None,
            },
            Self::Screen(browser) => Some(browser),
            Self::Seat { .. } => None,
        }
    }

    /// Anyone on the network can ask this, with no code or link.
    fn is_from_a_stranger(&self) -> bool {
        matches!(self, Self::Screen(_)) || self.newcomer().is_some_and(|newcomer| !newcomer.has_link)
    }

    fn has_same_asker(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Seat { asker: one, .. }, Self::Seat { asker: other, .. }) => one == other,
            _ => self.outsider().is_some() && self.outsider() == other.outsider(),
        }
    }
}

/// An id stands for one topic, so an answer is always to what was shown.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Question {
    #[n(0)]
    pub id: u32,
    #[n(1)]
    pub topic: Topic,
}

/// What can be done for a newcomer as the table stands.
enum Prospect {
    Welcome,
    Ask(Topic),
    Refused(Option<Farewell>),
}

impl Table {
    /// The oldest, but strangers wait for the others.
    pub fn question(&self) -> Option<&Question> {
        self.state.questions.iter().min_by_key(|question| question.topic.is_from_a_stranger())
    }

    /// Why a newcomer could not come in now.
    pub fn lack_of_room(&self) -> Option<Farewell> {
        self.room_for_newcomer().err()
    }

    pub fn browsers_welcome(&self) -> Option<bool> {
        self.state.browsers_welcome
    }

    pub fn welcome_browsers(&mut self, welcome: bool) {
        self.state.browsers_welcome = Some(welcome);
    }

    /// The name under which a browser waits for the host's answer.
    pub fn asked_as(&self, browser: BrowserKey) -> Option<&Name> {
        let mut newcomers = self.state.questions.iter().filter_map(|question| question.topic.newcomer());
        newcomers
            .find(|newcomer| newcomer.arrival == Arrival::Browser(browser))
            .map(|newcomer| &newcomer.name)
    }

    pub fn is_asking(&self, browser: BrowserKey) -> bool {
        self.state
            .questions
            .iter()
            .any(|question| question.topic.outsider() == Some(Arrival::Browser(browser)))
    }

    pub fn screens(&self) -> usize {
        self.state.roster.browsers.screens.len()
    }

    pub fn withdraw(&mut self, arrival: Arrival) {
        self.state.questions.retain(|question| question.topic.outsider() != Some(arrival));
        self.state.roster.browsers.screens.retain(|&screen| Arrival::Browser(screen) != arrival);
    }

    /// The host is always asked, as a screen is sent the code. The answer, if browsers are kept out.
    pub fn ask_to_be_screen(&mut self, browser: BrowserKey) -> Option<Notice> {
        if self.state.browsers_welcome == Some(false) {
            self.withdraw(Arrival::Browser(browser));
            return Some(Notice::BrowserRefused(browser, None));
        }
        self.ask(Topic::Screen(browser));
        None
    }

    fn absent_namesakes(&self, name: &Name) -> impl Iterator<Item = MemberId> {
        let absent = self.roster().members().filter(|member| !member.is_here());
        absent.filter(move |member| name.is_namesake_of(&member.name)).map(|member| member.id)
    }

    /// The one that the host is being asked about, or else the first.
    fn place_to_ask_about(&self, newcomer: &Newcomer) -> Option<MemberId> {
        let is_asked = |&place: &MemberId| {
            let topic = Topic::Return(newcomer.clone(), place);
            self.state.questions.iter().any(|question| question.topic == topic)
        };
        let places = || self.absent_namesakes(&newcomer.name);
        places().find(is_asked).or_else(|| places().next())
    }

    fn prospect(&self, newcomer: Newcomer) -> Prospect {
        let is_app = matches!(newcomer.arrival, Arrival::App(_));
        let is_invited = newcomer.has_link && !self.may_mistake_removed_for_new();
        match (self.room_for_newcomer(), self.state.browsers_welcome) {
            (_, Some(false)) if !is_app => Prospect::Refused(None),
            _ if newcomer.claims.is_some() => {
                match self.places_of_absent_browsers().find(|member| Some(member.id) == newcomer.claims) {
                    Some(place) => Prospect::Ask(Topic::Return(newcomer, place.id)),
                    None => Prospect::Refused(None),
                }
            }
            (Ok(_), welcome) if is_app || (welcome.is_some() && is_invited) => Prospect::Welcome,
            (Ok(_), _) => Prospect::Ask(Topic::Entry(newcomer)),
            (Err(reason), _) => match self.place_to_ask_about(&newcomer) {
                Some(place) => Prospect::Ask(Topic::Return(newcomer, place)),
                None => Prospect::Refused(Some(reason)),
            },
        }
    }

    /// The answer for a browser, if the host need not be asked.
    pub fn ask_in(&mut self, newcomer: Newcomer) -> Option<Notice> {
        let Newcomer { arrival, name, .. } = newcomer.clone();
        let refusal = match self.prospect(newcomer) {
            Prospect::Ask(topic) => {
                self.ask(topic);
                return None;
            }
            Prospect::Welcome => None,
            Prospect::Refused(reason) => Some(reason),
        };
        self.withdraw(arrival);
        let Arrival::Browser(browser) = arrival else { return None };
        Some(
            refusal.map_or(Notice::BrowserAllowed(browser, name), |reason| {
                Notice::BrowserRefused(browser, reason)
            }),
        )
    }

    /// For an app that found no room. Gives the name of the place that the host is being asked about.
    pub fn ask_for_return(&mut self, now: Duration, key: DeviceKey, name: Name) -> Option<Name> {
        if self.denied.extract_if(.., |denied| *denied == key).count() > 0 {
            return None;
        }
        let Prospect::Ask(topic @ Topic::Return(_, place)) =
            self.prospect(Newcomer { arrival: Arrival::App(key), name, has_link: true, claims: None })
        else {
            return None;
        };
        self.ask(topic);
        self.seekers.insert(key, now + BETWEEN_AN_APPS_TRIES);
        self.roster().member(place).map(|member| member.name.clone())
    }

    /// Each asker has one question at most. When there are too many, the oldest stranger's goes.
    pub(super) fn ask(&mut self, topic: Topic) {
        let state = &mut self.state;
        if state.questions.iter().all(|question| question.topic != topic) {
            state.questions.retain(|question| !question.topic.has_same_asker(&topic));
            if state.questions.len() >= ASKERS {
                let stranger =
                    state.questions.iter().position(|question| question.topic.is_from_a_stranger());
                state.questions.remove(stranger.unwrap_or(0));
            }
            state.questions_asked = state.questions_asked.wrapping_add(1);
            state.questions.push(Question { id: state.questions_asked, topic });
        }
    }

    pub fn next_review(&self) -> Option<Duration> {
        self.seekers.values().copied().min()
    }

    /// Settles the questions that the table has changed under, so that the host is asked only what a yes can grant.
    pub fn review_questions(&mut self, now: Duration) -> Vec<Notice> {
        self.seekers.retain(|_, until| *until > now);
        self.state.questions.retain(|question| match question.topic.outsider() {
            Some(Arrival::App(key)) => self.seekers.contains_key(&key),
            Some(Arrival::Browser(_)) | None => true,
        });
        let questions = self.state.questions.clone();
        let review = |Question { id, topic }| match topic {
            Topic::Entry(newcomer) | Topic::Return(newcomer, _) => self.ask_in(newcomer),
            Topic::Screen(browser) => self.ask_to_be_screen(browser),
            Topic::Seat { asker, seat } => {
                let view = self.view(now, Viewer::Member(asker));
                let situation = Situation { roster: self.roster(), view: &view };
                let is_moot =
                    situation.me().is_none() || situation.check(&Request::AskForSeat(seat)).is_err();
                self.state.questions.retain(|question| question.id != id || !is_moot);
                is_moot.then_some(Notice::SeatDenied(asker))
            }
        };
        questions.into_iter().filter_map(review).collect()
    }

    pub(super) fn decide(&mut self, now: Duration, id: u32, yes: bool) -> Result<Vec<Notice>, Refusal> {
        let mut notices = Vec::new();
        let index =
            self.state.questions.iter().position(|question| question.id == id).ok_or(Refusal::TooLate)?;
        let topic = self.state.questions.remove(index).topic;
        if let (Topic::Return(newcomer, place), false) = (&topic, yes) {
            let next = self.absent_namesakes(&newcomer.name).skip_while(|other| other != place).nth(1);
            if let Some(next) = next {
                self.ask(Topic::Return(newcomer.clone(), next));
                return Ok(notices);
            }
        }
        match topic {
            Topic::Seat { asker, seat } => match self.arrival_of(asker).filter(|_| yes) {
                Some(arrival) => self.give_place(now, seat, arrival),
                None => notices.push(Notice::SeatDenied(asker)),
            },
            Topic::Return(Newcomer { arrival, .. }, place) if yes => self.give_place(now, place, arrival),
            Topic::Screen(browser) if yes => {
                let screens = &mut self.state.roster.browsers.screens;
                screens.drain(..screens.len().saturating_sub(TABLE_SCREENS - 1));
                screens.push(browser);
                notices.push(Notice::ScreenAllowed(browser));
            }
            Topic::Screen(browser) => notices.push(Notice::BrowserRefused(browser, None)),
            Topic::Entry(_) | Topic::Return(..) => {}
        }
        match topic.newcomer().map(|newcomer| (newcomer.arrival, newcomer.name.clone())) {
            Some((Arrival::Browser(browser), name)) if yes => {
                // Only the question about entry says so.
                if matches!(topic, Topic::Entry(_)) {
                    self.welcome_browsers(true);
                }
                notices.push(Notice::BrowserAllowed(browser, name));
            }
            Some((Arrival::Browser(browser), _)) => notices.push(Notice::BrowserRefused(browser, None)),
            Some((Arrival::App(key), _)) if !yes => {
                self.denied.drain(..self.denied.len().saturating_sub(ASKERS - 1));
                self.denied.push(key);
            }
            Some((Arrival::App(_), _)) | None => {}
        }
        Ok(notices)
    }
}
