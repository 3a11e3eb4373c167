//! The messages that wait to go out on one link.

use super::Queueing;
use crate::limits::UNSENT_MESSAGES;

#[derive(Default)]
pub(crate) struct SendQueue(Vec<(Vec<u8>, Queueing)>);

impl SendQueue {
    /// False if there is no room, because the peer has let too many pile up.
    #[must_use]
    pub fn push(&mut self, message: Vec<u8>, queueing: Queueing) -> bool {
        let replaces = matches!(queueing, Queueing::Roster | Queueing::View);
        let replaced = self.0.iter().position(|&(_, kind)| replaces && kind == queueing);
        let later = replaced.map(|at| self.0.drain(at..).skip(1).collect::<Vec<_>>()).unwrap_or_default();
        // An answer stays behind the view that shows what it answers. A roster stays ahead of it.
        let (answers, ahead): (Vec<_>, Vec<_>) = later
            .into_iter()
            .partition(|&(_, kind)| kind == Queueing::AfterView && queueing == Queueing::View);
        let has_room = self.0.len() + ahead.len() + answers.len() < UNSENT_MESSAGES;
        self.0.extend(ahead.into_iter().chain(has_room.then_some((message, queueing))).chain(answers));
        has_room
    }

    pub fn drain(&mut self) -> impl Iterator<Item = Vec<u8>> {
        self.0.drain(..).map(|(message, _)| message)
    }
}
