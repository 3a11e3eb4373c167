//! What must be saved and sent, found by comparing the table with how it last stood.

use super::pacing::PaceMark;
use super::{BrowserKey, Table, TableState};
use crate::wire::{Farewell, MemberId, Name, Roster};

#[derive(Clone, Copy, Default)]
pub(crate) struct Changes {
    pub state: bool,
    /// A new epoch, code or guest. It must be on the disk before anyone sees it: a power cut would
    /// reuse ids, or forget a guest who could then go on without the table.
    pub durable: bool,
    pub roster: bool,
    pub views: bool,
    pub game: bool,
}

/// What a request or an order means to one person, beyond the table that everyone sees.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Nudged {
        member: MemberId,
        by: MemberId,
    },
    SeatDenied(MemberId),
    BrowserAllowed(BrowserKey, Name),
    ScreenAllowed(BrowserKey),
    /// With no reason, it is the host's own no.
    BrowserRefused(BrowserKey, Option<Farewell>),
}

pub(super) struct Committed {
    state: TableState,
    pace: PaceMark,
}

fn has_new_guest(before: &Roster, now: &Roster) -> bool {
    now.members().any(|member| !member.is_bot() && before.member(member.id).is_none())
}

impl Table {
    /// The changes since the last call. New views get the next number.
    pub fn commit(&mut self) -> Changes {
        let (now, pace) = (&self.state, self.pacing.mark());
        let changes = match &self.committed {
            None => Changes { state: true, durable: true, roster: true, views: true, game: false },
            Some(before) if before.state == *now && before.pace == pace => return Changes::default(),
            Some(Committed { state: before, pace: earlier_pace }) => {
                let (roster, game) = (before.roster != now.roster, before.game != now.game);
                let epoch = before.stamp.epoch != now.stamp.epoch;
                let is_new = || {
                    before.roster.code() != now.roster.code() || has_new_guest(&before.roster, &now.roster)
                };
                let views = roster || game || epoch || *earlier_pace != pace;
                Changes { state: before != now, durable: epoch || (roster && is_new()), roster, views, game }
            }
        };
        self.state.stamp.serial = self.state.stamp.serial.saturating_add(changes.views.into());
        self.committed = Some(Committed { state: self.state.clone(), pace });
        changes
    }
}
