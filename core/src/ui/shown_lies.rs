//! The lies that players have shown. Each takes the screen for a moment, in turn.

use std::collections::VecDeque;
use std::time::Duration;

use crate::rules::MAX_PLAYERS;
use crate::wire::MemberId;

const MOMENT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(super) struct ShownLies {
    liars: VecDeque<MemberId>,
    /// When the first one's moment ends, once it has been drawn.
    pub until: Option<Duration>,
}

impl ShownLies {
    pub fn add(&mut self, liar: MemberId) {
        if !self.liars.contains(&liar) && self.liars.len() < MAX_PLAYERS {
            self.liars.push_back(liar);
        }
    }

    pub fn current(&self) -> Option<MemberId> {
        self.liars.front().copied()
    }

    /// True the first time that the current one is drawn.
    pub fn note_drawn(&mut self, now: Duration) -> bool {
        let is_new = self.until.is_none();
        self.until.get_or_insert(now + MOMENT);
        is_new
    }

    /// A tap that comes as the moment ends must not end the next one too.
    pub fn end(&mut self, liar: MemberId) {
        if self.current() == Some(liar) {
            self.liars.pop_front();
            self.until = None;
        }
    }

    /// True if a moment has ended.
    pub fn tick(&mut self, now: Duration) -> bool {
        let is_over = self.until.take_if(|until| *until <= now).is_some();
        is_over && self.liars.pop_front().is_some()
    }
}
