//! The part of a player's record that concerns the deals of the days: first tries, and the streak.

use std::collections::BTreeMap;

use minicbor::{Decode, Encode};

use crate::rules::{PublicState, Seat};
use crate::wire::{Day, TableId};

const FIRST_TRIES: usize = 64;
const RECENT_DAYS: usize = 7;
const SECONDS_A_DAY: u64 = 24 * 60 * 60;
/// More than summer time moves a clock.
const FAR_SECONDS: i64 = 3 * 60 * 60;
/// Two places on Earth can be this many dates apart.
const WIDEST_ZONE_DAYS: i32 = 2;

/// Where the player is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Today {
    pub day: Day,
    pub utc_offset_seconds: i32,
}

impl Today {
    /// Somewhere on Earth. A later day was played under a wrong clock.
    fn has_come(self, day: Day) -> bool {
        day.number() <= self.day.number() + WIDEST_ZONE_DAYS
    }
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
    #[n(3)]
    was_on_its_day: bool,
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
    /// Whether `day` can follow on it. Someone who has gone far east may have had a date taken from them.
    fn reaches(self, day: Day, utc_offset_seconds: i32) -> bool {
        let eastward = i64::from(utc_offset_seconds) - i64::from(self.utc_offset_seconds);
        let skipped =
            if eastward < FAR_SECONDS { 0 } else { eastward.unsigned_abs().div_ceil(SECONDS_A_DAY) as i32 };
        day.number() <= self.last.number() + 1 + skipped
    }

    fn after(before: Option<Self>, (&day, &utc_offset_seconds): (&Day, &i32)) -> Option<Self> {
        let before = before.filter(|streak| streak.reaches(day, utc_offset_seconds));
        let days = before.map_or(1, |streak| streak.days.saturating_add((day > streak.last).into()));
        Some(Self { last: day, days, utc_offset_seconds })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(crate) struct DailyLog {
    /// In the order in which they were begun.
    #[n(0)]
    first_tries: Vec<FirstTry>,
    /// The latest days that count, with where the player was. Last night's deal can be finished after today's.
    #[n(1)]
    recent: BTreeMap<Day, i32>,
    #[n(2)]
    streak_before_recent: Option<Streak>,
    #[n(3)]
    pub best_streak: u32,
}

impl DailyLog {
    pub fn first_try(&self, day: Day) -> Option<FirstTry> {
        self.first_tries.iter().copied().find(|first| first.day == day)
    }

    pub fn latest_streak(&self) -> Option<Streak> {
        self.recent.iter().fold(self.streak_before_recent, Streak::after)
    }

    /// It stands until a day has gone by without its deal.
    pub fn days_running(&self, today: Today) -> u32 {
        let stands = |streak: &Streak| {
            today.has_come(streak.last) && streak.reaches(today.day, today.utc_offset_seconds)
        };
        self.latest_streak().filter(stands).map_or(0, |streak| streak.days)
    }

    pub fn note_deal(&mut self, day: Day, game: (TableId, u32), today: Option<Today>) {
        if self.first_try(day).is_none() {
            self.first_tries.drain(..self.first_tries.len().saturating_sub(FIRST_TRIES - 1));
            let was_on_its_day = today.is_some_and(|today| today.day == day);
            self.first_tries.push(FirstTry { day, game, outcome: None, was_on_its_day });
        }
    }

    pub fn note_end(&mut self, day: Day, game: (TableId, u32), outcome: Outcome, today: Option<Today>) {
        self.note_deal(day, game, today);
        let Some(first) = self.first_tries.iter_mut().find(|first| first.day == day) else { return };
        if first.game == game {
            first.outcome = Some(outcome);
        }
        // A game can run past midnight, or be carried west into the day before.
        let earliest = if first.was_on_its_day { -WIDEST_ZONE_DAYS } else { 0 };
        if let Some(today) =
            today.filter(|today| (earliest..=1).contains(&(today.day.number() - day.number())))
        {
            self.count(day, today);
        }
    }

    fn count(&mut self, day: Day, today: Today) {
        self.recent.retain(|&played, _| today.has_come(played));
        self.streak_before_recent.take_if(|streak| !today.has_come(streak.last));
        self.recent.entry(day).or_insert(today.utc_offset_seconds);
        while self.recent.len() > RECENT_DAYS
            && let Some((day, offset)) = self.recent.pop_first()
        {
            self.streak_before_recent = Streak::after(self.streak_before_recent, (&day, &offset));
        }
        self.best_streak = self.best_streak.max(self.latest_streak().map_or(0, |streak| streak.days));
    }
}
