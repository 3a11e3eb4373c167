//! The table's timers. None is saved: a resumed table starts them afresh.

use std::time::Duration;

use crate::limits::WAIT_UNTIL_STAND_IN;
use crate::rules::{MAX_PLAYERS, Seat, SeatSet};
use crate::wire::{Pause, PauseKind};

const BETWEEN_NUDGES: Duration = Duration::from_secs(3);
/// However quickly everyone decides, a claim is on every screen for this long.
const SHORTEST_TIME_TO_CALL: Duration = Duration::from_millis(1500);

#[derive(Default)]
pub(super) struct Pacing {
    /// The kind and start of the pause that ends at `unlocks_at`.
    pause: Option<(PauseKind, Duration)>,
    /// When the next play is, or was first, allowed.
    unlocks_at: Duration,
    /// When the bots have their say on the open claim, unless they have had it.
    pub bots_judge_at: Option<Duration>,
    /// When a bot plays, if it is a bot's turn.
    pub bot_plays_at: Duration,
    pub overdue: bool,
    /// Seats that an outage of the host's cost their time to call.
    owed: SeatSet,
    /// A player alone with bots has stopped the clock.
    frozen_at: Option<Duration>,
    next_nudge: Duration,
}

/// All of the pacing that a view shows, but for the passing of time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct PaceMark {
    pause: Option<(PauseKind, Duration)>,
    overdue: bool,
    frozen: bool,
}

impl Pacing {
    pub fn mark(&self) -> PaceMark {
        PaceMark { pause: self.pause, overdue: self.overdue, frozen: self.is_frozen() }
    }

    fn clock(&self, now: Duration) -> Duration {
        self.frozen_at.unwrap_or(now)
    }

    /// Starts waiting for the next move, after a pause that may be of no length.
    pub fn restart(&mut self, now: Duration, kind: PauseKind, length: Duration, thinking: Duration) {
        let now = self.clock(now);
        self.pause = (!length.is_zero()).then_some((kind, now));
        self.unlocks_at = now + length;
        self.bot_plays_at = self.unlocks_at + thinking;
        self.bots_judge_at = None;
        self.overdue = false;
    }

    pub fn judge_after(&mut self, now: Duration, delay: Duration) {
        self.bots_judge_at = Some(self.clock(now) + delay);
    }

    /// The soonest that the time to call may be cut short, while it runs.
    pub fn earliest_end(&self) -> Option<Duration> {
        let (_, start) = self.pause.filter(|&(kind, _)| kind == PauseKind::TimeToCall)?;
        Some(start + SHORTEST_TIME_TO_CALL).filter(|&time| time < self.unlocks_at)
    }

    /// `None` during a pause.
    pub fn unlocked_since(&self) -> Option<Duration> {
        self.pause.is_none().then_some(self.unlocks_at)
    }

    pub fn cut_short(&mut self, now: Duration) {
        let now = self.clock(now);
        self.bot_plays_at = now + self.bot_plays_at.saturating_sub(self.unlocks_at);
        self.bots_judge_at = self.bots_judge_at.map(|_| now);
        self.unlocks_at = now;
    }

    pub fn pause_at(&self, now: Duration) -> Option<Pause> {
        let (kind, start) = self.pause?;
        let ms_until_unlock = |from: Duration| self.unlocks_at.saturating_sub(from).as_millis() as u32;
        Some(Pause {
            kind,
            total_ms: ms_until_unlock(start),
            left_ms: ms_until_unlock(self.clock(now)),
            running: !self.is_frozen(),
        })
    }

    /// The end of the pause, and then the moment when waiting for a person is overdue.
    pub fn deadline(&self, awaits_person: bool) -> Option<Duration> {
        match self.pause {
            Some(_) => Some(self.unlocks_at),
            None => (awaits_person && !self.overdue).then_some(self.unlocks_at + WAIT_UNTIL_STAND_IN),
        }
    }

    pub fn pass_deadline(&mut self) {
        self.overdue = self.pause.take().is_none();
    }

    pub fn is_frozen(&self) -> bool {
        self.frozen_at.is_some()
    }

    pub fn set_frozen(&mut self, now: Duration, frozen: bool) {
        let stood = self.frozen_at.map_or(Duration::ZERO, |since| now.saturating_sub(since));
        self.frozen_at = frozen.then_some(now);
        let starts = self.pause.as_mut().map(|(_, start)| start);
        let times = [&mut self.unlocks_at, &mut self.bot_plays_at].into_iter();
        for time in times.chain(starts).chain(&mut self.bots_judge_at) {
            *time += stood;
        }
    }

    pub fn owe_everyone(&mut self) {
        self.owed = Seat::all(MAX_PLAYERS).collect();
    }

    pub fn owe_nobody(&mut self) {
        self.owed = SeatSet::NONE;
    }

    pub fn take_owed(&mut self, seat: Seat) -> bool {
        let owed = self.owed.contains(seat);
        self.owed.remove(seat);
        owed
    }

    /// Nudges in quick succession count as one.
    pub fn may_nudge(&mut self, now: Duration) -> bool {
        let due = now >= self.next_nudge;
        if due {
            self.next_nudge = now + BETWEEN_NUDGES;
        }
        due
    }
}
