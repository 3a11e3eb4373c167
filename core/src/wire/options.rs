//! How a table is set up.

use minicbor::{Decode, Encode};

use crate::limits::LONGEST_TIME_TO_CALL;
use crate::rules::{BotLevel, DealSize, Decks, Rules, lesson};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Options {
    #[n(0)]
    pub decks: Decks,
    #[n(1)]
    pub time_to_call_ms: u32,
    /// No pauses of any kind.
    #[n(2)]
    pub brisk: bool,
    /// For bots that are added.
    #[n(3)]
    pub bot_level: BotLevel,
    #[n(4)]
    pub locked: bool,
    // Older saves have a 5 and a 6.
    /// For the next deal. A game carries its own.
    #[cbor(n(7), with = "crate::sparse", has_nil)]
    pub rules: Rules,
    /// The wins that take the match, or 0 for no match.
    #[cbor(n(8), with = "crate::sparse", has_nil)]
    pub match_wins: u8,
    /// The games of a series, or 0 for no series. A table never has both.
    #[cbor(n(9), with = "crate::sparse", has_nil)]
    pub series_games: u8,
}

impl Options {
    pub const USUAL_TIME_TO_CALL_MS: u32 = 4000;
    pub const LONGEST_MATCH: u8 = 99;
    pub const LONGEST_SERIES: u8 = 99;
    pub const LONGEST_TIME_TO_CALL_MS: u32 = LONGEST_TIME_TO_CALL.as_millis() as u32;

    /// A time to call of zero, when given here, removes every other pause too.
    pub fn new(decks: Decks, time_to_call_ms: Option<u32>, bot_level: BotLevel) -> Self {
        let ms = time_to_call_ms.unwrap_or(Self::USUAL_TIME_TO_CALL_MS).min(Self::LONGEST_TIME_TO_CALL_MS);
        Self {
            decks,
            time_to_call_ms: ms,
            brisk: ms == 0,
            bot_level,
            locked: false,
            rules: Rules::STANDARD,
            match_wins: 0,
            series_games: 0,
        }
    }

    /// A match replaces a series.
    pub fn with_match(self, wins: u8) -> Self {
        let series_games = if wins > 0 { 0 } else { self.series_games };
        Self { match_wins: wins.min(Self::LONGEST_MATCH), series_games, ..self }
    }

    /// A series replaces a match.
    pub fn with_series(self, games: u8) -> Self {
        let match_wins = if games > 0 { 0 } else { self.match_wins };
        Self { series_games: games.min(Self::LONGEST_SERIES), match_wins, ..self }
    }

    pub fn without_contest(self) -> Self {
        Self { match_wins: 0, series_games: 0, ..self }
    }

    /// Whether there is a match or a series.
    pub fn has_contest(self) -> bool {
        self.match_wins > 0 || self.series_games > 0
    }

    /// One of the ways to start: this deal, and a series of so many games or else no contest at all.
    pub fn with_way(self, deal: DealSize, games: u8) -> Self {
        Self { rules: Rules { deal, ..self.rules }, ..self.without_contest().with_series(games) }
    }

    /// How long one game usually takes at this table.
    pub fn usual_minutes(self, players: usize) -> u32 {
        let ms = self.rules.usual_ms(players, self.rules.decks(self.decks, players), self.time_to_call_ms);
        (((ms + 30_000) / 60_000) as u32).max(1)
    }

    pub fn unlocked(self) -> Self {
        Self { locked: false, ..self }
    }

    pub fn for_lesson(self) -> Self {
        let time_to_call_ms = if self.brisk { 0 } else { lesson::TIME_TO_CALL_MS };
        Self { time_to_call_ms, locked: false, rules: Rules::STANDARD, ..self.without_contest() }
    }

    pub fn after_lesson(self) -> Self {
        let time_to_call_ms = if self.brisk { 0 } else { Self::USUAL_TIME_TO_CALL_MS };
        Self { time_to_call_ms, ..self }
    }
}
