//! What kind of table this is, and all that differs between the kinds.

use minicbor::{Decode, Encode};

use super::Day;
use crate::rules::Rival;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(crate) enum Mode {
    /// Open to guests.
    #[default]
    #[n(0)]
    Shared,
    /// Against bots, set up as the player likes.
    #[n(1)]
    Practice,
    /// One rung, against that rival's crew.
    #[n(2)]
    Ladder(#[n(0)] Rival),
    /// The guided first game.
    #[n(3)]
    Lesson,
    /// The cards and the rivals of one day.
    #[n(4)]
    Daily(#[n(0)] Day),
}

impl Mode {
    pub fn is_networked(self) -> bool {
        self == Self::Shared
    }

    /// Every move is known beforehand, so a coach tells the player what to do, and nothing else is allowed.
    pub fn is_guided(self) -> bool {
        self == Self::Lesson
    }

    /// The game is saved, goes in the record, and has lies worth showing.
    pub fn counts(self) -> bool {
        self != Self::Lesson
    }

    /// Every hand is shown afterwards, which only bots do not mind.
    pub fn has_replays(self) -> bool {
        self.counts() && !self.is_networked()
    }

    /// The host may change the pace, or end the game.
    pub fn is_adjustable(self) -> bool {
        self != Self::Lesson
    }

    /// The lesson, the ladder and a day's deal are the player's own to win.
    pub fn allows_stand_ins(self) -> bool {
        matches!(self, Self::Shared | Self::Practice)
    }

    pub fn rival(self) -> Option<Rival> {
        match self {
            Self::Ladder(rival) => Some(rival),
            Self::Shared | Self::Practice | Self::Lesson | Self::Daily(_) => None,
        }
    }

    pub fn day(self) -> Option<Day> {
        if let Self::Daily(day) = self { Some(day) } else { None }
    }

    /// Its players and rules are given, so changing them makes it a table for practice.
    pub fn is_a_challenge(self) -> bool {
        matches!(self, Self::Ladder(_) | Self::Daily(_))
    }
}
