//! The twelve creatures, each on a grid of 100 by 100.

use kurbo::{Affine, BezPath};

use super::faces::{FINE, THROAT, TONGUE};
use super::marks::{
    INK, Marks, OUTLINE, Outline, WHITE, both_sides, disc, edged, limb, line, oval, patch, solid, spots,
};
use super::{CreatureFace, Figure};
use crate::wire::Creature;

const ORANGE: u32 = 0xFFA733;

/// In the order of `Creature::NAMES`.
const CAST: [fn() -> Body; Creature::NAMES.len()] =
    [octopus, crab, whale, turtle, shark, penguin, pufferfish, shrimp, dolphin, fish, bird, squid];

pub(super) struct Body {
    skin: u32,
    /// The point between the eyes, and the face's scale.
    face: (f64, f64, f64),
    mouth: Mouth,
    marks: Vec<Marks>,
}

enum Mouth {
    Plain,
    Teeth,
    Beak(u32),
}

pub(super) fn figure(creature: Creature, face: CreatureFace) -> Figure {
    CAST[usize::from(creature.number())]().showing(face)
}

impl Body {
    pub fn showing(self, face: CreatureFace) -> Figure {
        let (x, y, scale) = self.face;
        let place = Affine::scale(scale).then_translate((x, y).into());
        let mouth = match self.mouth {
            Mouth::Plain => face.mouth(),
            Mouth::Teeth => teeth(face),
            Mouth::Beak(colour) => beak(face, colour),
        };
        Figure::new(100.0, 100.0)
            .with(self.marks.concat())
            .with_moved(place, face.eyes(self.skin))
            .with_moved(place, mouth)
    }
}

fn teeth(face: CreatureFace) -> Marks {
    let teeth = match face {
        CreatureFace::Calm => {
            let fangs = edged("M-9 15.5L-6 22L-3 17.5ZM9 15.5L6 22L3 17.5Z", WHITE, 1.5);
            return [fangs, line("M-12 13Q0 22 12 13", INK, OUTLINE)].concat();
        }
        CreatureFace::Shifty => edged("M1 18L5 22.5L6.5 15.5Z", WHITE, 1.5),
        CreatureFace::Shouting => {
            patch("M-8.5 14L-5.5 18.5L-3 13L0 18L3 13L5.5 18.5L8.5 14Q0 10.5-8.5 14Z", WHITE)
        }
        CreatureFace::Smug => line("M-10 14L-6.5 19L-3.5 14.5L0 20.5L3.5 14.5L6.5 19L10 14", INK, 1.5),
        CreatureFace::Caught | CreatureFace::Asleep => Marks::new(),
    };
    [face.mouth(), teeth].concat()
}

/// A bird has no other mouth, so its beak opens and bends.
fn beak(face: CreatureFace, colour: u32) -> Marks {
    let horn = |outline| edged(outline, colour, FINE);
    let upper = horn("M-9 10Q0 2 9 10Q4 14 0 17Q-4 14-9 10Z");
    match face {
        CreatureFace::Calm | CreatureFace::Asleep => [horn("M-7 12Q0 26 7 12Z"), upper].concat(),
        CreatureFace::Shifty => {
            [horn("M-6 14Q3 25 8 10Z"), horn("M-8 12Q0 2 10 8Q6 14 2 17Q-3 15-8 12Z")].concat()
        }
        CreatureFace::Shouting => [
            horn("M-10 10Q-11 26 0 33Q11 26 10 10Z"),
            patch("M-7 12Q-7 23 0 28Q7 23 7 12Z", THROAT),
            patch("M-4 24Q0 20 4 24L0 28Z", TONGUE),
            horn("M-10 10Q0 2 10 10Q4 12 0 15Q-4 12-10 10Z"),
        ]
        .concat(),
        CreatureFace::Caught => [
            horn("M-8 14L-8 22Q0 27 8 22L8 14Z"),
            patch("M-7 15H7V20.5Q0 18-7 20.5Z", THROAT),
            horn("M-10 15Q0 3 10 15Q4 14 0 17Q-4 14-10 15Z"),
        ]
        .concat(),
        CreatureFace::Smug => [
            horn("M-12 8Q-8 22 0 25Q8 22 12 8Z"),
            patch("M-8 11Q-5 19 0 20.5Q5 19 8 11Z", THROAT),
            horn("M-12 8Q0 3 12 8Q5 12 0 15Q-5 12-12 8Z"),
        ]
        .concat(),
    }
}

pub(super) fn octopus() -> Body {
    let skin = 0xF27BA5;
    let marks = vec![
        both_sides(limb("M31 58C24 72 9 73 9 61", skin, 9.0)),
        both_sides(limb("M39 62C37 80 31 89 20 86", skin, 9.5)),
        limb("M50 62C50 78 50 90 59 89", skin, 9.5),
        solid("M23 60C12 36 24 8 50 8S88 36 77 60", skin),
        patch("M25 52H75L72 64Q50 74 28 64Z", skin),
        patch(oval(36.0, 19.0, 5.0, 3.0), 0xFFB3CD),
        spots(&[(27.0, 28.0, 2.0)], 0xFFB3CD),
        spots(&[(63.0, 17.0, 3.0), (71.0, 24.0, 2.0)], 0xDC5D8D),
    ];
    Body { skin, face: (50.0, 41.0, 1.05), mouth: Mouth::Plain, marks }
}

pub(super) fn crab() -> Body {
    let skin = 0xF0603F;
    let marks = vec![
        both_sides(limb("M25 70L12 76L11 83M31 77L22 85L23 91M27 52L18 38", skin, 4.5)),
        both_sides(solid("M19 41C4 41 1 20 13 9L19 25L28 12C37 23 33 41 19 41Z", skin)),
        solid("M15 63C15 46 31 38 50 38S85 46 85 63S69 86 50 86S15 80 15 63Z", skin),
        patch("M24 76Q50 86 76 76Q67 84.5 50 84.5T24 76Z", 0xFFB08F),
    ];
    Body { skin, face: (50.0, 57.0, 0.98), mouth: Mouth::Plain, marks }
}

fn whale() -> Body {
    let skin = 0x4F9BE8;
    let marks = vec![
        limb("M40 27V15C40 8 32 6 29 12M40 15C40 8 48 6 51 12", 0xBFE8FF, 3.2),
        solid(
            "M5 60C5 38 21 27 41 27C60 27 71 38 75 52C80 51 82 46 81 40C73 38 71 30 73 24C79 24 83 27 85 31\
             C88 26 93 25 97 26C98 34 95 39 91 41C95 70 72 89 43 89C20 89 5 79 5 60Z",
            skin,
        ),
        patch("M9 72Q44 82 83 70C74 82 59 87.6 43 87.6C27 87.6 14 82 9 72Z", 0xD9EFFF),
        line("M26 78l3 7M39 80l1 7M52 80l-1 7M64 78l-3 6", 0x8FC2EE, 1.8),
        solid("M64 66C70 66 76 73 75 81C67 81 61 75 60 69", 0x3C83CF),
    ];
    Body { skin, face: (42.0, 52.0, 1.0), mouth: Mouth::Plain, marks }
}

fn turtle() -> Body {
    let skin = 0x9ED36A;
    let plates = "M39 12L36 25L44 34M61 12L64 25L56 34M36 25L21 29M64 25L79 29M12 48L26 46M88 48L74 46";
    let marks = vec![
        both_sides(solid("M24 62C11 64 3 76 5 87C17 88 28 80 31 71Z", skin)),
        solid("M9 62C9 28 27 10 50 10S91 28 91 62Z", 0x3F8F5A),
        line(plates, 0x2A6B42, OUTLINE),
        solid("M9 57H91C96 57 96 67 91 67H9C4 67 4 57 9 57Z", 0xE8C777),
        solid(oval(50.0, 61.0, 28.0, 27.0), skin),
    ];
    Body { skin, face: (50.0, 57.0, 0.95), mouth: Mouth::Plain, marks }
}

pub(super) fn shark() -> Body {
    let (skin, fins) = (0x8199AE, 0x6A8399);
    let marks = vec![
        solid("M39 27C42 15 51 6 64 4C60 12 60 20 63 28Z", fins),
        both_sides(solid("M20 62C10 68 3 79 4 88C14 87 24 83 30 77Z", fins)),
        solid("M50 22C70 22 86 42 86 64C86 83 70 92 50 92S14 83 14 64C14 42 30 22 50 22Z", skin),
        patch("M16 70C26 60 39 60 50 60S74 60 84 70C81 84 67 90.6 50 90.6S19 84 16 70Z", WHITE),
        both_sides(line("M21 50q-2 5-1 10M26 51q-2 4-1 8", 0x5A7186, 1.8)),
    ];
    Body { skin, face: (50.0, 52.0, 1.05), mouth: Mouth::Teeth, marks }
}

fn penguin() -> Body {
    let coat = 0x4A5D84;
    let marks = vec![
        both_sides(solid("M22 48C11 56 5 68 8 78C16 76 23 70 26 63Z", coat)),
        both_sides(solid("M27 93C27 83 46 83 46 93Z", ORANGE)),
        solid("M50 7C72 7 81 28 82 54C83 78 70 89 50 89S17 78 18 54C19 28 28 7 50 7Z", coat),
        patch("M50 31C56 18 74 21 74 42C79 70 70 87.6 50 87.6S21 70 26 42C26 21 44 18 50 31Z", WHITE),
    ];
    Body { skin: WHITE, face: (50.0, 41.0, 0.92), mouth: Mouth::Beak(ORANGE), marks }
}

pub(super) fn pufferfish() -> Body {
    let (skin, dark) = (0xFFD04A, 0xE89B2C);
    let spike = |number: u8| {
        let turn = Affine::rotate_about(f64::from(number) / 14.0 * std::f64::consts::TAU, (50.0, 51.0));
        turn * "M44.5 17.4L50 4L55.5 17.4Z".path()
    };
    let marks = vec![
        solid((0..14).flat_map(spike).collect::<BezPath>(), dark),
        solid(disc(50.0, 51.0, 37.0), skin),
        patch("M17 64Q50 56 83 64A35.6 35.6 0 0 1 17 64Z", 0xFFF3CF),
        spots(&[(38.0, 24.0, 2.4), (51.0, 21.0, 2.4), (63.0, 25.0, 2.4)], dark),
        both_sides(solid("M22 60C16 54 8 56 6 62C8 70 17 72 23 66", ORANGE)),
    ];
    Body { skin, face: (50.0, 47.0, 1.1), mouth: Mouth::Plain, marks }
}

pub(super) fn shrimp() -> Body {
    let (skin, light) = (0xFF9A80, 0xFFB7A3);
    let marks = vec![
        limb("M30 24C22 8 12 6 5 12M41 21C42 8 54 3 66 7", skin, 1.4),
        limb("M28 63l-6 9M38 66l-3 9", skin, 2.0),
        solid("M55 82L38 78C33 84 36 92 42 95L57 89Z", 0xF26F58),
        solid(oval(61.0, 83.0, 12.0, 10.0), light),
        solid(disc(74.0, 73.0, 14.0), skin),
        solid(disc(76.0, 56.0, 17.0), light),
        solid(disc(63.0, 42.0, 20.0), skin),
        solid("M7 44C14 29 25 21 40 21C54 21 63 32 63 45S53 68 39 68C24 68 13 59 7 44Z", skin),
        patch(oval(72.0, 31.0, 4.0, 2.2), 0xFFD2C4),
    ];
    Body { skin, face: (38.0, 42.0, 0.86), mouth: Mouth::Plain, marks }
}

fn dolphin() -> Body {
    let (skin, fins) = (0x5FD0D6, 0x3BB0BD);
    let marks = vec![
        solid("M54 15C64 6 75 5 83 8C77 13 76 20 77 28Z", fins),
        solid("M74 80C67 80 59 86 57 94C66 95 73 93 78 89C83 93 90 94 97 91C94 83 88 79 81 79Z", fins),
        solid("M56 64C57 74 53 82 45 85C41 79 41 72 43 66", fins),
        solid(
            "M19 44C18 25 31 13 49 13C77 13 93 42 84 83H73C71 72 60 69 46 68C34 67 20 66 9 61C1 57 2 49 9 48Z",
            skin,
        ),
        patch(
            "M5.5 55C22 60 44 60 58 60C70 62 77 70 78 81.7H74.2C71 70 59 67.6 46 66.7C34 65.7 20 64.7 9.6 59.8Z",
            0xDFFAF8,
        ),
        patch(oval(38.0, 21.0, 4.5, 2.2), 0xB5F1F1),
    ];
    Body { skin, face: (45.0, 38.0, 0.9), mouth: Mouth::Plain, marks }
}

fn fish() -> Body {
    let (skin, fins) = (0xFF9430, 0xF0741F);
    let marks = vec![
        solid("M72 52C79 38 88 31 96 31C93 45 93 60 96 74C88 74 79 67 72 52Z", fins),
        solid("M28 26C36 9 58 8 69 33Z", fins),
        solid("M40 79C44 93 59 93 65 74Z", fins),
        solid("M5 53C5 34 22 22 41 22C62 22 78 39 81 53C78 67 62 83 41 83C22 83 5 71 5 53Z", skin),
        edged("M56 25C65 42 65 63 56 80L67 73C73 60 73 46 67 32Z", WHITE, FINE),
    ];
    Body { skin, face: (37.0, 48.0, 0.88), mouth: Mouth::Plain, marks }
}

fn bird() -> Body {
    let marks = vec![
        limb("M41 84V93H35M59 84V93H65", ORANGE, 2.0),
        solid("M45 14C41 8 43 3 47 3C49 6 51 8 53 9C55 5 59 4 62 6C61 10 59 13 56 15Z", WHITE),
        solid("M50 12C68 12 76 26 76 42C84 52 83 86 50 86S16 52 24 42C24 26 32 12 50 12Z", WHITE),
        both_sides(solid("M24 50C12 50 5 42 3 34C0 56 9 73 27 75C31 67 30 57 24 50Z", 0xA9B8C4)),
    ];
    Body { skin: WHITE, face: (50.0, 38.0, 0.92), mouth: Mouth::Beak(0xFFC933), marks }
}

fn squid() -> Body {
    let skin = 0xA98BF0;
    let marks = vec![
        both_sides(limb("M34 68C26 82 14 84 10 74", skin, 5.5)),
        both_sides(limb("M40 70C39 82 36 90 29 92", skin, 6.0)),
        both_sides(limb("M47 70C47 80 46 87 44 92", skin, 5.5)),
        solid("M50 4C62 10 78 24 84 35C72 40 28 40 16 35C22 24 38 10 50 4Z", 0x8A68DD),
        solid("M50 4C64 18 76 40 76 58C76 72 64 77 50 77S24 72 24 58C24 40 36 18 50 4Z", skin),
        spots(&[(47.0, 22.0, 2.4), (55.0, 29.0, 3.0), (42.0, 32.0, 2.0)], 0xD3C3FF),
    ];
    Body { skin, face: (50.0, 50.0, 0.9), mouth: Mouth::Plain, marks }
}
