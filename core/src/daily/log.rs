//! The part of a player's record that concerns the deals of the days: first tries, and the streak.

use minicbor::{Decode, Encode};

use crate::rules::{PublicState, Seat};
use crate::wire::{Day, TableId};

const FIRST_TRIES: usize = 64;
const SECONDS_A_DAY: u64 = 24 * 60 * 60;
/// Two places on Earth can be this many dates apart.
const WIDEST_ZONE_DAYS: i32 = 2;

/// Where the player is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Today {
    pub day: Day,
    pub utc_offset_seconds: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum Outcome {
    #[n(0)]
    Won {
        #[n(0)]
        turns: u32,
    },
    #[n(1)]
    Lost {
        #[n(0)]
        cards_left: u8,
    },
}

impl Outcome {
    /// `None` while the game goes on.
    pub fn of(open: &PublicState, seat: Seat) -> Option<Self> {
        let lost = open.winner.map(|_| Self::Lost { cards_left: open.cards_left(seat) });
        open.turns_to_win(seat).map(|turns| Self::Won { turns }).or(lost)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct FirstTry {
    #[n(0)]
    day: Day,
    /// A table, and the number of the deal there.
    #[n(1)]
    pub game: (TableId, u32),
    #[n(2)]
    pub outcome: Option<Outcome>,
}

/// Days in a row whose deal was played to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Streak {
    #[n(0)]
    pub last: Day,
    #[n(1)]
    pub days: u32,
    /// Where the player was then.
    #[n(2)]
    utc_offset_seconds: i32,
}

impl Streak {
    /// Whether `day` can follow on it. Someone who has gone east may have had a date taken from them.
    fn reaches(self, day: Day, today: Today) -> bool {
        let eastward = i64::from(today.utc_offset_seconds) - i64::from(self.utc_offset_seconds);
        let skipped = u64::try_from(eastward).unwrap_or(0).div_ceil(SECONDS_A_DAY) as i32;
        // Further ahead, it was begun under a wrong clock.
        let is_possible = self.last.number() <= today.day.number() + WIDEST_ZONE_DAYS;
        is_possible && day.number() <= self.last.number() + 1 + skipped
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(crate) struct DailyLog {
    /// In the order in which they were begun.
    #[n(0)]
    first_tries: Vec<FirstTry>,
    #[n(1)]
    pub streak: Option<Streak>,
    #[n(2)]
    pub best_streak: u32,
}

impl DailyLog {
    pub fn first_try(&self, day: Day) -> Option<FirstTry> {
        self.first_tries.iter().copied().find(|first| first.day == day)
    }

    /// It stands until a day has gone by without its deal.
    pub fn days_running(&self, today: Today) -> u32 {
        self.streak.filter(|streak| streak.reaches(today.day, today)).map_or(0, |streak| streak.days)
    }

    pub fn note_deal(&mut self, day: Day, game: (TableId, u32)) {
        if self.first_try(day).is_none() {
            self.first_tries.drain(..self.first_tries.len().saturating_sub(FIRST_TRIES - 1));
            self.first_tries.push(FirstTry { day, game, outcome: None });
        }
    }

    pub fn note_end(&mut self, day: Day, game: (TableId, u32), outcome: Outcome, today: Option<Today>) {
        self.note_deal(day, game);
        if let Some(first) = self.first_tries.iter_mut().find(|first| (first.day, first.game) == (day, game))
        {
            first.outcome = Some(outcome);
        }
        // A game can run past midnight.
        if let Some(today) = today.filter(|today| (0..=1).contains(&(today.day.number() - day.number()))) {
            self.extend_streak(day, today);
        }
    }

    fn extend_streak(&mut self, day: Day, today: Today) {
        let (last, days) = match self.streak.filter(|streak| streak.reaches(day, today)) {
            Some(streak) if day <= streak.last => (streak.last, streak.days),
            Some(streak) => (day, streak.days.saturating_add(1)),
            None => (day, 1),
        };
        self.streak = Some(Streak { last, days, utc_offset_seconds: today.utc_offset_seconds });
        self.best_streak = self.best_streak.max(days);
    }
}
