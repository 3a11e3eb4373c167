//! The rivals of the ladder. Each but the last has one habit that a person can spot and use.

use super::Bot;
use super::easy::{Easy, Whim};
use crate::rules::{BotLevel, Rival};

/// Calls on a whim, once the pile has grown.
const GULL: Easy = Easy {
    mischief: 0.9,
    least_lie: 2,
    foresight: 0.75,
    vigilance: 0.0,
    attention: 0.1,
    whim: Whim::Alone(0.5),
    tempting_pile: 6,
    ..Easy::USUAL
};
/// Believes almost anything.
const SHELLY: Easy = Easy {
    mischief: 0.9,
    foresight: 0.3,
    attention: 0.08,
    vigilance: 0.0,
    whim: Whim::Alone(0.0),
    ..Easy::USUAL
};
/// Cannot resist adding a card.
const PINCH: Easy = Easy {
    mischief: 0.95,
    foresight: 0.42,
    attention: 0.5,
    vigilance: 0.2,
    whim: Whim::Alone(0.01),
    ..Easy::USUAL
};
/// Until its last cards, never lies with a single card, and never tells the truth with more.
const PUFF: Easy = Easy {
    mischief: 0.15,
    least_lie: 2,
    foresight: 1.0,
    attention: 0.05,
    vigilance: 0.38,
    most_truth: 1,
    whim: Whim::Alone(0.0),
    ..Easy::USUAL
};
/// Dares not call a big pile.
const INKY: Easy = Easy {
    mischief: 0.5,
    foresight: 0.6,
    attention: 0.5,
    vigilance: 0.5,
    whim: Whim::Alone(0.02),
    boldest_pile: 8,
    ..Easy::USUAL
};

impl Bot {
    pub fn of_rival(rival: Rival) -> Self {
        let habit = [GULL, SHELLY, PINCH, PUFF, INKY].get(rival.index()).copied();
        habit.map_or_else(|| Self::new(BotLevel::Hard), Self::Easy)
    }
}
