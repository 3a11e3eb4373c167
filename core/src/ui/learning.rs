//! A newcomer's aids at a table: hints, and the lesson, which takes the screen while the seat is kept.

use std::time::Duration;

use super::intent::Intent;
use super::{Action, Presenter};
use crate::seat::Player;
use crate::session::{Command, Event, Lesson, Session, User};
use crate::wire::{Aids, Name, Options, Request};

pub(super) struct Learning {
    lesson: Lesson,
    /// The real table needs its player, so the lesson waits.
    is_interrupted: bool,
}

/// Only in a lobby, where nobody waits for the learner's move.
pub(super) fn may_learn(player: &Player) -> bool {
    let situation = player.situation();
    situation.roster.mode.is_networked()
        && situation.open().is_none()
        && situation.me().is_some()
        && player.is_online()
}

impl Presenter {
    /// The player whom the screen shows, while that is a lesson's.
    pub fn learner(&self) -> Option<&Player> {
        self.learning.as_ref().filter(|learning| !learning.is_interrupted)?.lesson.player()
    }

    /// A second tap does not start it again.
    pub fn start_lesson(&mut self, session: &Session, user: User, name: Name, options: Options) {
        let me = session.player(user).and_then(|player| player.situation().me());
        let creature = me.map(|me| me.creature).or(self.creature);
        self.learning.get_or_insert_with(|| {
            Box::new(Learning {
                lesson: Lesson::new(session, name, creature, options),
                is_interrupted: false,
            })
        });
    }

    pub fn end_lesson(&mut self) {
        if self.learning.take().is_some() {
            self.sheet = None;
            self.banner = None;
            self.speech = None;
            self.is_stale = true;
        }
    }

    /// Takes an action at whichever table the screen shows.
    pub fn respond(&mut self, session: &Session, user: User, action: Action) -> Option<Intent> {
        let player = session.player(user);
        if let (Action::Learn, Some(player)) = (&action, player.filter(|player| may_learn(player))) {
            let situation = player.situation();
            self.start_lesson(session, user, situation.me()?.name.clone(), situation.roster.options);
            return self.aids_request(Some(player)).map(Intent::Command);
        }
        let learner = self.learner().filter(|_| action != Action::EndLesson).cloned();
        match (self.act(learner.as_ref().or(player), action)?, &mut self.learning) {
            (Intent::Command(command), Some(learning)) if learner.is_some() => {
                learning.lesson.obey(session.now(), command).map(Intent::Command)
            }
            (intent, _) => Some(intent),
        }
    }

    /// Hears of the real table. A deal ends the lesson, as does the loss of the seat.
    pub fn keep_up(&mut self, player: Option<&Player>, event: &Event) -> Option<Command> {
        if matches!(event, Event::Ended(_))
            || player.is_some_and(|player| player.situation().open().is_some())
        {
            self.end_lesson();
        }
        self.aids_request(player.filter(|_| matches!(event, Event::Viewed)))
    }

    /// Tells the table of this player's aids, if it believes otherwise.
    pub fn aids_request(&self, player: Option<&Player>) -> Option<Command> {
        let player =
            player.filter(|player| player.is_online() && player.situation().roster.mode.is_networked())?;
        let aids = Aids { hints: self.hints, learning: self.learning.is_some() };
        let is_sent = player.is_pending(|sent| *sent == Request::Aids(aids));
        (player.situation().me()?.aids != aids && !is_sent).then_some(Command::Request(Request::Aids(aids)))
    }

    pub fn tend_lesson(&mut self, session: &Session, user: User) {
        let is_offline = session.player(user).is_some_and(|player| !player.is_online());
        let Some(learning) = &mut self.learning else { return };
        let is_asked = user == User::Own && session.overview().question.is_some();
        let is_interrupted = is_offline || is_asked || self.dialog.is_some();
        self.is_stale |= learning.is_interrupted != is_interrupted;
        learning.is_interrupted = is_interrupted;
        let events = learning.lesson.advance(session.now(), is_interrupted || self.sheet.is_some());
        if !events.is_empty() {
            let learner = learning.lesson.player().cloned();
            for event in &events {
                self.notice(session.now(), learner.as_ref(), event);
            }
        }
    }

    pub fn next_in_lesson(&self, now: Duration) -> Option<Duration> {
        self.learning.as_ref()?.lesson.next_deadline(now)
    }
}
