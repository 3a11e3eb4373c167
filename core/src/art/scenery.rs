//! The pictures that are more, or less, than one creature.

use kurbo::{RoundedRect, Shape};

use super::creatures::{crab, octopus, pufferfish, shark, shrimp};
use super::marks::{INK, Outline, TOLERANCE, disc, edged, faint, line, patch, solid};
use super::{CreatureFace, Figure};

const GOLD: u32 = 0xFFC845;
const PAPER: u32 = 0xFFFAF0;
const SEA: u32 = 0x0B2530;

pub(super) fn crown() -> Figure {
    Figure::new(40.0, 28.0).with(solid("M5 25L2 6L13 14L20 2L27 14L38 6L35 25Z", GOLD))
}

pub(super) fn anchor() -> Figure {
    let mut path = disc(50.0, 17.0, 9.0);
    path.extend(
        "M50 26V92M33 41H67M14 59C18 79 33 92 50 92S82 79 86 59M6 70L14 58L27 64M94 70L86 58L73 64".path(),
    );
    Figure::new(100.0, 100.0).with(faint(line(path, 0xFFF8E8, 7.5), 0.7))
}

fn courtier(creature: Figure) -> Figure {
    Figure::new(100.0, 120.0).with_figure(creature, (50.0, 70.0), 100.0, 0.0)
}

pub(super) fn jack() -> Figure {
    courtier(shrimp().showing(CreatureFace::Shifty))
}

pub(super) fn queen() -> Figure {
    courtier(octopus().showing(CreatureFace::Smug)).with_figure(crown(), (50.0, 19.0), 42.0, 0.0)
}

pub(super) fn king() -> Figure {
    courtier(shark().showing(CreatureFace::Calm)).with_figure(crown(), (49.0, 30.0), 54.0, -4.0)
}

/// The ace of spades. Its letter is a path, so that it needs no font.
pub(super) fn ace() -> Figure {
    let spade = "M20 30C23 34 28 37 28 41C28 45 23 46 21 43.5L22.5 48H17.5L19 43.5C17 46 12 45 12 41C12 37 17 34 20 30Z";
    Figure::new(40.0, 56.0).with(
        [
            edged(RoundedRect::new(1.0, 1.0, 39.0, 55.0, 5.5).to_path(TOLERANCE), PAPER, 2.0),
            line("M14 24.5L20 9.5L26 24.5M16.2 20H23.8", INK, 3.4),
            patch(spade, INK),
        ]
        .concat(),
    )
}

pub(super) fn group() -> Figure {
    Figure::new(380.0, 190.0)
        .with_figure(crab().showing(CreatureFace::Shouting), (66.0, 134.0), 112.0, -9.0)
        .with_figure(pufferfish().showing(CreatureFace::Caught), (322.0, 134.0), 104.0, 10.0)
        .with_figure(octopus().showing(CreatureFace::Shifty), (188.0, 104.0), 170.0, 0.0)
        .with_figure(ace(), (266.0, 99.0), 42.0, 16.0)
}

/// Each wave runs past the tile's edges, so that no seam shows between tiles.
pub(super) fn waves() -> Figure {
    let wave = |top: u8, crest: i8, colour| {
        let outline = format!("M{} {top}{}V111H{0}Z", crest - 48, "c10 15 38 15 48 0".repeat(3));
        patch(outline.as_str(), colour)
    };
    Figure::new(48.0, 110.0).with([wave(0, 0, 0x1A6D86), wave(32, -24, 0x124C60), wave(70, 0, SEA)].concat())
}
