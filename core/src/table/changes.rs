//! What must be saved and sent, found by comparing the table with how it last stood.

use super::pacing::PaceMark;
use super::{BrowserKey, Step, Table, TableState};
use crate::limits::STEPS_A_COPY;
use crate::wire::{Farewell, MemberId, Name, Roster};

#[derive(Default)]
pub(crate) struct Changes {
    pub state: bool,
    /// A new epoch, code or guest. It must be on the disk before anyone sees it: a power cut would
    /// reuse view numbers, or forget a guest who could then go on without the table.
    pub durable: bool,
    pub roster: bool,
    pub views: bool,
    pub game: bool,
    /// What brings a copy from the last views to these. `None` if that takes a new base.
    pub steps: Option<Vec<Step>>,
}

/// What a request or an order means to one person, beyond the table that everyone sees.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Nudged {
        member: MemberId,
        by: MemberId,
    },
    SeatDenied(MemberId),
    /// Their view has changed, and nobody else's.
    OwnView(MemberId),
    BrowserAllowed(BrowserKey, Name),
    ScreenAllowed(BrowserKey),
    /// With no reason, it is the host's own no.
    BrowserRefused(BrowserKey, Option<Farewell>),
}

pub(super) struct Committed {
    state: TableState,
    pace: PaceMark,
    /// The steps that the guests' copies hold. `None` if the table has moved on from those in some other way.
    steps_copied: Option<usize>,
}

fn has_new_guest(before: &Roster, now: &Roster) -> bool {
    now.members().any(|member| !member.is_bot() && before.member(member.id).is_none())
}

impl Committed {
    fn changes_to(&self, now: &TableState, pace: PaceMark) -> Changes {
        let before = &self.state;
        let roster = before.roster != now.roster;
        let game = before.game != now.game;
        let epoch = before.stamp.epoch != now.stamp.epoch;
        let is_new =
            || before.roster.code() != now.roster.code() || has_new_guest(&before.roster, &now.roster);
        let views = roster || game || epoch || self.pace != pace;
        Changes {
            state: before != now,
            durable: epoch || (roster && is_new()),
            roster,
            views,
            game,
            steps: None,
        }
    }
}

impl Table {
    /// The changes since the last call. New views get the next number.
    pub fn commit(&mut self) -> Changes {
        let pace = self.pacing.mark();
        if self.committed.as_ref().is_some_and(|before| before.state == self.state && before.pace == pace) {
            return Changes::default();
        }
        self.issue_copy_keys();
        let (steps, before) = (std::mem::take(&mut self.steps), self.committed.take());
        let mut changes = match &before {
            None => Changes { state: true, durable: true, roster: true, views: true, ..Changes::default() },
            Some(before) => before.changes_to(&self.state, pace),
        };
        let mut steps_copied = before.and_then(|before| {
            let count = before.steps_copied? + steps.len();
            (count <= STEPS_A_COPY && before.state.leads_to(&self.state, &steps)).then_some(count)
        });
        if changes.views {
            self.state.stamp.serial = self.state.stamp.serial.saturating_add(1);
            changes.steps = steps_copied.map(|_| steps);
            steps_copied.get_or_insert(0);
        }
        self.committed = Some(Committed { state: self.state.clone(), pace, steps_copied });
        changes
    }
}
