//! The six faces that the cast shares. Their origin lies between the eyes.

use super::marks::{INK, Marks, OUTLINE, WHITE, disc, edged, faint, limb, line, oval, patch, solid};

const EYES: [f64; 2] = [-11.0, 11.0];
const WATER: u32 = 0x9FE0FF;
pub(super) const FINE: f64 = 2.2;
pub(super) const THROAT: u32 = 0x7D1F2B;
pub(super) const TONGUE: u32 = 0xFF8091;

/// What a creature shows. It follows what the whole table has seen, and never a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum CreatureFace {
    /// Nothing is afoot.
    Calm,
    /// Has made a claim, true or not.
    Shifty,
    /// Calls bull.
    Shouting,
    /// Was wrong.
    Caught,
    /// Was right.
    Smug,
    /// Is away.
    Asleep,
}

impl CreatureFace {
    pub(super) const ALL: [Self; 6] =
        [Self::Calm, Self::Shifty, Self::Shouting, Self::Caught, Self::Smug, Self::Asleep];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Calm => "calm",
            Self::Shifty => "shifty",
            Self::Shouting => "shouting",
            Self::Caught => "caught",
            Self::Smug => "smug",
            Self::Asleep => "asleep",
        }
    }

    /// Everything but the mouth. Eyelids have the colour of the skin.
    pub(super) fn eyes(self, skin: u32) -> Marks {
        match self {
            Self::Calm => open_eyes(7.5, 4.2, (0.0, 0.6)),
            Self::Shifty => {
                let lids = "M-19 -.5C-19 -12 -3 -12 -3 -.5ZM3 -.5C3 -12 19 -12 19 -.5Z";
                [open_eyes(7.5, 3.6, (3.6, 2.6)), edged(lids, skin, FINE)].concat()
            }
            Self::Shouting => {
                [open_eyes(7.5, 3.2, (0.0, 1.0)), line("M-20 -13L-4 -6M20 -13L4 -6", INK, 3.6)].concat()
            }
            Self::Caught => [
                faint([-19.0, 19.0].map(|x| patch(oval(x, 12.0, 5.0, 3.0), 0xFF4D5E)).concat(), 0.6),
                open_eyes(9.0, 2.0, (0.0, 0.0)),
                line("M-19 -12L-7 -16M19 -12L7 -16", INK, OUTLINE),
                edged("M27 -21C34 -11 32 -6 27 -6S20 -11 27 -21Z", WATER, 2.0),
            ]
            .concat(),
            Self::Smug => line("M-18 2Q-11 -7-4 2M18 2Q11 -7 4 2", INK, 3.2),
            Self::Asleep => [
                line("M-17 1Q-11 6-5 1M17 1Q11 6 5 1", INK, OUTLINE),
                limb("M24 -30H36L24 -17H36", WATER, 3.0),
            ]
            .concat(),
        }
    }

    pub(super) fn mouth(self) -> Marks {
        match self {
            Self::Calm => line("M-7 15Q0 21 7 15", INK, OUTLINE),
            Self::Shifty => line("M-5 18Q2 19 8 14", INK, OUTLINE),
            Self::Shouting => [
                solid("M-10 13Q0 9 10 13C11 31-11 31-10 13Z", THROAT),
                patch("M-5.5 23Q0 18 5.5 23Q0 28-5.5 23Z", TONGUE),
            ]
            .concat(),
            Self::Caught => line("M-10 19Q-7.5 15-5 19T0 19T5 19T10 19", INK, OUTLINE),
            Self::Smug => solid("M-13 11Q0 15 13 11C11 27-11 27-13 11Z", WHITE),
            Self::Asleep => edged(oval(0.0, 18.0, 2.6, 3.0), INK, 1.0),
        }
    }
}

fn open_eyes(radius: f64, pupil: f64, (right, down): (f64, f64)) -> Marks {
    let eye = |x: f64| {
        let mut eye = [
            edged(oval(x, 0.0, radius, radius + 1.0), WHITE, FINE),
            patch(disc(x + right, down, pupil), INK),
        ]
        .concat();
        if pupil > 3.0 {
            eye.extend(patch(disc(x + right + 1.4, down - 1.6, 1.3), WHITE));
        }
        eye
    };
    EYES.map(eye).concat()
}
