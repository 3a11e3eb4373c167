//! The way to a table, with the questions on it: a name, and the network's permission.

use super::LocalScreen;
use super::permission::PermissionChange;
use crate::referee::Order;
use crate::rules::Rules;
use crate::session::{Command, NetworkPlan, NewTable, Problem, Session, User};
use crate::ui::{Cue, Destination, Dialog, JoinState};
use crate::wire::{Name, Ticket};

#[derive(Default)]
pub(super) struct Navigation {
    /// Where the player last set out for.
    attempt: Option<Destination>,
    /// The same, once it has failed for want of the permission.
    pub retry: Option<Destination>,
    /// Where to go as soon as this table has been left.
    next: Option<Destination>,
    /// A link to another table, while the player is deciding what to do about this one.
    pub link: Option<String>,
    /// What is changed at this table is remembered, if it is one of free play.
    pub may_be_free_play: bool,
}

impl LocalScreen {
    /// After the network's permission, which a guest may have needed for going to another table.
    pub(super) fn go_on(&mut self, session: &Session, destination: Destination) -> Vec<Command> {
        match (destination, session.player(User::Own)) {
            (Destination::Table(link), Some(_)) => self.switch(session, link),
            (destination, _) => self.go(session, destination),
        }
    }

    /// A second tap finds the device busy, and does nothing.
    pub(super) fn go(&mut self, session: &Session, destination: Destination) -> Vec<Command> {
        if matches!(destination, Destination::Rival(rival) if !self.record.may_play(rival)) {
            return Vec::new();
        } else if !session.is_idle() {
            // The next rung is one tap from a result.
            let situation = session.player(User::Own).map(|player| player.situation());
            let is_done = situation.is_some_and(|at| {
                !at.roster.mode.is_networked() && at.open().is_some() && at.running().is_none()
            });
            self.navigation.next =
                Some(destination).filter(|next| is_done && matches!(next, Destination::Rival(_)));
            return self.navigation.next.iter().map(|_| Command::Leave).collect();
        }
        self.navigation.may_be_free_play =
            self.has_screen && matches!(destination, Destination::FreePlay | Destination::SavedTable(_));
        self.set_out(session, &destination).unwrap_or_else(|instead| instead)
    }

    /// The error is what to do instead, when the player has a question to answer first.
    fn set_out(
        &mut self,
        session: &Session,
        destination: &Destination,
    ) -> Result<Vec<Command>, Vec<Command>> {
        let creature = self.presenter.creature;
        let open = |kind, name| Command::Open(kind, name, creature);
        // A script deals when it is ready.
        let start = self.has_screen.then_some(Command::Order(Order::Start));
        let dealt = |kind, name| Vec::from_iter([open(kind, name)].into_iter().chain(start));
        Ok(match *destination {
            Destination::NewTable => {
                let name = self.name_among_others(session, destination)?;
                let set = self.given_rules.0.unwrap_or(self.settings.rules.set);
                let deal = self.given_rules.1.unwrap_or(self.settings.rules.deal);
                let remembered =
                    self.has_screen.then_some(Command::Order(Order::SetRules(Rules { set, deal })));
                [open(NewTable::Shared, name)].into_iter().chain(remembered).collect()
            }
            Destination::FreePlay => {
                dealt(NewTable::FreePlay(self.settings.free_play), self.name(destination, false)?)
            }
            Destination::Rival(rival) => dealt(NewTable::Ladder(rival), self.name(destination, false)?),
            Destination::Lesson => vec![open(NewTable::Lesson, self.name(destination, false)?)],
            Destination::Practice => dealt(NewTable::Practice, self.name(destination, false)?),
            Destination::Daily(day) => match self.record.waiting_try(day, session.saved_tables()) {
                Some(number) if self.has_screen => vec![Command::Resume(Some(number))],
                _ => dealt(NewTable::Daily(day), self.name(destination, false)?),
            },
            Destination::SavedTable(number) => {
                let saved =
                    session.saved_tables().find(|saved| number.is_none_or(|number| number == saved.number));
                let is_clear = !saved.is_some_and(|saved| saved.mode.is_networked())
                    || self.clear_network_for(session, destination);
                Vec::from_iter(is_clear.then_some(Command::Resume(number)))
            }
            Destination::JoinPage => {
                self.name_among_others(session, destination)?;
                self.start_pages.join = Some(JoinState::default());
                self.warn_if_refused(session)
            }
            Destination::Table(ref text) => {
                let name = self.name_among_others(session, destination)?;
                vec![self.join(text, name)]
            }
        })
    }

    fn name_among_others(
        &mut self,
        session: &Session,
        destination: &Destination,
    ) -> Result<Name, Vec<Command>> {
        self.start_pages.is_alone = false;
        let name = self.name(destination, true)?;
        self.clear_network_for(session, destination).then_some(name).ok_or_else(Vec::new)
    }

    fn join(&mut self, text: &str, name: Name) -> Command {
        match Ticket::parse(text) {
            Ok(ticket) => {
                self.start_pages.show_joining(&ticket);
                self.permission.refusal().map_or(Command::Join(ticket, name), Command::GiveUp)
            }
            Err(error) => Command::GiveUp(Problem::BadCode(error)),
        }
    }

    /// Gives up a join for another.
    pub(super) fn leave_for(&mut self, link: String) -> Vec<Command> {
        self.navigation.next = Some(Destination::Table(link));
        vec![Command::Leave]
    }

    pub(super) fn switch(&mut self, session: &Session, link: String) -> Vec<Command> {
        self.navigation.link = None;
        let seated_as = || session.player(User::Own)?.situation().me().map(|me| me.name.clone());
        let (Ok(ticket), Some(name)) =
            (Ticket::parse(&link), Name::clean(&self.start_pages.page.name).or_else(seated_as))
        else {
            return Vec::new();
        };
        if !self.clear_network_for(session, &Destination::Table(link)) {
            return Vec::new();
        }
        self.presenter.show_banner(session.now(), self.words().text("joining"), false);
        vec![Command::Switch(ticket, name)]
    }

    /// The name to sit down under. Among other people it must be the player's own.
    fn name(&mut self, destination: &Destination, is_among_others: bool) -> Result<Name, Vec<Command>> {
        let give_up = || vec![Command::GiveUp(Problem::BadName)];
        if let Some(name) = Name::clean(&self.start_pages.page.name) {
            self.settings.name = Some(name.as_str().to_owned());
            return Ok(name);
        } else if !(self.was_given_blank_name || (is_among_others && self.has_screen)) {
            return Name::clean(&self.words().text("unnamed-player")).ok_or_else(give_up);
        }
        self.start_pages.go_home();
        self.start_pages.is_alone = false;
        self.start_pages.page.needs_name = true;
        if let Destination::Table(text) = destination {
            self.start_pages.page.waiting_link =
                Some(text.clone()).filter(|text| Ticket::parse(text).is_ok());
        }
        Err(give_up())
    }

    /// This device is at no table, and says why.
    pub(super) fn come_home(&mut self, session: &Session, problem: Option<&Problem>) -> Vec<Command> {
        match (problem, &mut self.start_pages.join) {
            (None, _) => self.start_pages.go_home(),
            (Some(problem @ Problem::BadName), _) => self.presenter.announce(problem),
            (Some(problem), Some(join)) if !problem.is_of_permission() && problem.page_url().is_none() => {
                join.problem = Some(problem.clone());
                self.presenter.announce(problem);
            }
            (Some(problem), _) => {
                self.navigation.retry = self.navigation.attempt.take().filter(|_| problem.is_of_permission());
                self.presenter.dialog = Some(Dialog::Problem(problem.clone()));
            }
        }
        let next = self.navigation.next.take();
        next.map(|destination| self.go(session, destination)).unwrap_or_default()
    }

    /// False if the player must first be told why the system is about to ask.
    fn clear_network_for(&mut self, session: &Session, destination: &Destination) -> bool {
        if self.permission.must_ask() {
            if !self.settings.explained {
                self.presenter.dialog = Some(Dialog::Explain(destination.clone()));
                return false;
            }
            self.ask_permission(session);
        }
        self.navigation.attempt = Some(destination.clone());
        true
    }

    pub(super) fn ask_permission(&mut self, session: &Session) {
        self.permission.ask(session.now());
        self.presenter.cue(Cue::AskPermission);
    }

    pub(super) fn heed_permission(
        &mut self,
        session: &Session,
        change: Option<PermissionChange>,
    ) -> Vec<Command> {
        match change {
            None => Vec::new(),
            Some(PermissionChange::Refused) => self.warn_if_refused(session),
            Some(PermissionChange::TryAgain) => {
                self.presenter.dialog.take_if(
                    |dialog| matches!(dialog, Dialog::Problem(problem) if problem.is_of_permission()),
                );
                let retry = self.navigation.retry.take().map(|destination| self.go_on(session, destination));
                retry.into_iter().flatten().chain([Command::Reconnect]).collect()
            }
        }
    }

    /// A join stops, to be tried again. A table stays open, since its host can still play with bots.
    pub(super) fn warn_if_refused(&mut self, session: &Session) -> Vec<Command> {
        let Some(problem) = self.permission.refusal() else { return Vec::new() };
        if session.joining().is_some() {
            return vec![Command::GiveUp(problem)];
        } else if self.start_pages.join.is_some() || session.plan() != NetworkPlan::default() {
            self.presenter.dialog = Some(Dialog::Problem(problem));
        }
        Vec::new()
    }
}
