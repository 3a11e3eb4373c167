//! The player's record. It stays on the device. `docs/protocol.md` describes the format.
//!
//! Each table counts its players' games. The record holds what each recent table last said, and changes by the
//! difference. So a game that was slept through comes in, none counts twice, and one that is undone goes out again.

use minicbor::{Decode, Encode};

use crate::daily::{DailyLog, Outcome, Today};
use crate::rules::Rival;
use crate::session::save_format::SaveNumber;
use crate::session::{SavedTable, Stored};
use crate::wire::{Day, Mode, Situation, TableId, Totals, encode};

const FORMAT: u32 = 2;
/// Tables in company. A guest can come back to one by its code, with no save of it.
const SHARED_TABLES: usize = 64;
/// The games that can still leave a streak.
const RECENT_GAMES: usize = 32;

/// A table, and the era of its totals.
type Source = (TableId, u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
struct CountedTable {
    #[n(0)]
    table: TableId,
    #[n(1)]
    is_shared: bool,
    #[n(2)]
    totals: Totals,
    #[n(3)]
    lies_landed: u32,
}

impl CountedTable {
    fn source(self) -> Source {
        (self.table, self.totals.era)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
struct RecentGame {
    #[n(0)]
    source: Source,
    #[n(1)]
    number: u32,
    #[n(2)]
    was_won: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
struct Streak {
    #[n(0)]
    now: u32,
    #[n(1)]
    best: u32,
}

impl Streak {
    fn after(self, game: RecentGame) -> Self {
        let now = if game.was_won { self.now.saturating_add(1) } else { 0 };
        Self { now, best: self.best.max(now) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(crate) struct PlayerRecord {
    #[n(0)]
    pub games: u32,
    #[n(1)]
    pub wins: u32,
    #[n(2)]
    pub streak: u32,
    #[n(3)]
    pub best_streak: u32,
    #[n(4)]
    pub lies_landed: u32,
    #[n(5)]
    pub right_calls: u32,
    /// How many rungs of the ladder.
    #[n(6)]
    pub beaten: u8,
    // Format 1 has a 7, and none of the rest.
    /// Oldest first, as is the next.
    #[cbor(n(8), default)]
    tables: Vec<CountedTable>,
    #[cbor(n(9), default)]
    recent: Vec<RecentGame>,
    #[cbor(n(10), default)]
    streak_before_recent: Streak,
    /// The best against each rival.
    #[cbor(n(11), default)]
    stars: [u8; Rival::COUNT],
    #[cbor(n(12), default)]
    pub daily: DailyLog,
}

fn shift(figure: &mut u32, from: u32, to: u32) {
    *figure = figure.saturating_add(to).saturating_sub(from);
}

impl PlayerRecord {
    /// `None` if the file is damaged, or a later release's.
    pub fn open(stored: Stored) -> Option<Self> {
        stored.clone().decode(FORMAT).or_else(|| {
            let older: Self = stored.decode(1)?;
            Some(Self {
                streak_before_recent: Streak { now: older.streak, best: older.best_streak },
                ..older
            })
        })
    }

    pub fn write(&self) -> Vec<u8> {
        encode(&(FORMAT, self))
    }

    pub fn reset(&mut self) {
        *self = Self { tables: std::mem::take(&mut self.tables), ..Self::default() };
    }

    /// Format 1 knows only that a rival was beaten, which is one star.
    pub fn stars(&self, rival: Rival) -> u8 {
        self.stars[rival.index()].clamp((rival.rung() < self.beaten).into(), Rival::MOST_STARS)
    }

    pub fn note_win(&mut self, rival: Rival, turns: u32) {
        self.stars[rival.index()] = self.stars(rival).max(rival.stars(turns));
        self.beaten += u8::from(rival.rung() == self.beaten);
    }

    pub fn may_play(&self, rival: Rival) -> bool {
        rival.rung() <= self.beaten
    }

    /// The last one, once all are beaten.
    pub fn next_rival(&self) -> Rival {
        Rival::all().take_while(|&rival| self.may_play(rival)).last().unwrap_or_default()
    }

    /// The save from which the first try at a day's deal goes on.
    pub fn waiting_try(&self, day: Day, mut saved: impl Iterator<Item = SavedTable>) -> Option<SaveNumber> {
        let game = self.daily.first_try(day)?.game;
        saved.find(|saved| saved.game == Some(game)).map(|saved| saved.number)
    }

    /// Brings the record into line with what the table now says.
    pub fn follow(
        &mut self,
        situation: Situation<'_>,
        today: Option<Today>,
        is_saved: impl Fn(TableId) -> bool,
    ) {
        let (Situation { roster, view }, Some(me)) = (situation, situation.me()) else { return };
        let (table, is_shared, games) = (roster.table, roster.mode.is_networked(), self.games);
        if self.take_in(CountedTable { table, is_shared, totals: me.totals, lies_landed: view.lies_landed }) {
            self.tables
                .retain(|counted| counted.is_shared || counted.table == table || is_saved(counted.table));
        }
        let Some((open, seat)) = situation.open().zip(situation.seat()) else { return };
        let game = (table, view.deal);
        match (roster.mode, Outcome::of(open, seat)) {
            // It was counted before, and perhaps reset since.
            (_, Some(_)) if self.games == games => {}
            (Mode::Ladder(rival), Some(Outcome::Won { turns })) => self.note_win(rival, turns),
            (Mode::Daily(day), Some(outcome)) => self.daily.note_end(day, game, outcome, today),
            (Mode::Daily(day), None) => self.daily.note_deal(day, game, today),
            _ => {}
        }
    }

    /// A closure passes through other hands, so it has no count of lies.
    pub fn follow_closure(&mut self, table: TableId, totals: Totals) {
        let lies_landed = self.counted((table, totals.era)).map_or(0, |counted| counted.lies_landed);
        self.take_in(CountedTable { table, is_shared: true, totals, lies_landed });
    }

    fn counted(&self, source: Source) -> Option<CountedTable> {
        self.tables.iter().copied().find(|counted| counted.source() == source)
    }

    /// False if there was nothing new.
    fn take_in(&mut self, new: CountedTable) -> bool {
        let nothing = CountedTable { totals: Totals::begun_in(new.totals.era), lies_landed: 0, ..new };
        let old = self.counted(new.source()).unwrap_or(nothing);
        if old == new {
            return false;
        }
        shift(&mut self.games, old.totals.games, new.totals.games);
        shift(&mut self.wins, old.totals.wins, new.totals.wins);
        shift(&mut self.right_calls, old.totals.right_calls, new.totals.right_calls);
        // A new host that could not open the old one's table counts lies from zero again.
        let is_undoing = new.totals.games <= old.totals.games && new.totals != old.totals;
        if is_undoing || new.lies_landed > old.lies_landed {
            shift(&mut self.lies_landed, old.lies_landed, new.lies_landed);
        }
        self.rewrite_streaks(new.source(), old.totals.games, new.totals);

        self.tables.retain(|counted| counted.source() != new.source());
        self.tables.push(new);
        let mut surplus =
            self.tables.iter().filter(|counted| counted.is_shared).count().saturating_sub(SHARED_TABLES);
        self.tables.retain(|counted| {
            let goes = counted.is_shared && surplus > 0;
            surplus -= usize::from(goes);
            !goes
        });
        true
    }

    fn rewrite_streaks(&mut self, source: Source, games_counted: u32, totals: Totals) {
        self.recent.retain(|game| game.source != source || game.number < totals.games);
        for (number, was_won) in totals.latest_results() {
            match self.recent.iter_mut().find(|game| (game.source, game.number) == (source, number)) {
                Some(game) => game.was_won = was_won,
                None if number >= games_counted => self.recent.push(RecentGame { source, number, was_won }),
                None => {}
            }
        }
        let settled = self.recent.drain(..self.recent.len().saturating_sub(RECENT_GAMES));
        self.streak_before_recent = settled.fold(self.streak_before_recent, Streak::after);
        let streak = self.recent.iter().copied().fold(self.streak_before_recent, Streak::after);
        self.streak = streak.now;
        self.best_streak = streak.best;
    }
}
