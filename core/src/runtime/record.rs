//! The record of a device that need not be running.

use std::path::Path;

use serde::Serialize;

use super::storage::read_record;
use crate::config::Config;
use crate::rules::Rival;
use crate::ui::PlayerRecord;
use crate::words::Words;

/// A player's figures over all games. It serialises as `docs/scripting.md` describes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename = "record")]
pub struct RecordReport {
    games: u32,
    wins: u32,
    streak: u32,
    best_streak: u32,
    lies_landed: u32,
    right_calls: u32,
    rivals_beaten: u8,
    stars: Vec<u8>,
    last_day: Option<String>,
    days_running: u32,
    best_days_running: u32,
}

impl RecordReport {
    /// Changes nothing in the data directory, and works while a device is using it.
    ///
    /// # Errors
    ///
    /// A sentence for the player, if the record cannot be read.
    pub fn read(config: &Config) -> Result<Self, String> {
        let record = read_record(Path::new(&config.data_dir)).ok().and_then(PlayerRecord::open);
        let Some(record) = record else {
            let words = Words::new(config.face, &config.languages);
            return Err(words.say("record-unreadable").with("folder", config.data_dir.clone()).text());
        };
        Ok(Self {
            games: record.games,
            wins: record.wins,
            streak: record.streak,
            best_streak: record.best_streak,
            lies_landed: record.lies_landed,
            right_calls: record.right_calls,
            rivals_beaten: record.beaten,
            stars: Rival::all().map(|rival| record.stars(rival)).collect(),
            last_day: record.daily.latest_streak().map(|streak| streak.last.to_string()),
            days_running: record.daily.latest_streak().map_or(0, |streak| streak.days),
            best_days_running: record.daily.best_streak,
        })
    }
}
