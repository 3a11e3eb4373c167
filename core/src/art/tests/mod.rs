mod icons;
mod raster;

use std::collections::BTreeSet;

use kurbo::{Rect, Shape};

use super::*;

#[test]
fn twelve_creatures_have_six_faces_each_and_no_two_pictures_are_alike() {
    let drawings = BTreeSet::from_iter(Art::all().map(|art| format!("{:?}", art.drawing())));
    let names = BTreeSet::from_iter(Art::all().map(|art| art.to_string()));
    assert_eq!((drawings.len(), names.len()), (12 * 6 + 7, 12 * 6 + 7));
    assert_eq!(
        serde_json::to_string(&Art::of(Creature::numbered(1), CreatureFace::Shifty)).unwrap(),
        "\"crab-shifty\""
    );
}

#[test]
fn nothing_but_the_waves_is_cut_off_by_its_box() {
    for art in Art::all().filter(|&art| art != Art::Waves) {
        let figure = art.figure();
        for (place, marks) in &figure.parts {
            for mark in marks {
                let edge = mark.width / 2.0 * place.determinant().abs().sqrt();
                let inked = (*place * &mark.path).bounding_box().inflate(edge, edge);
                assert!(
                    Rect::from_origin_size((0.0, 0.0), figure.size).contains_rect(inked),
                    "{art}: {inked}"
                );
            }
        }
    }
}

#[test]
fn a_drawing_has_its_parts_in_their_places_and_only_cubic_curves() {
    let mark = marks::faint(marks::line("M0 0Q3 3 6 0Z", 0x102030, 2.0), 0.6);
    let place = kurbo::Affine::scale(2.0).then_translate((1.0, 0.0).into());
    let shape = DrawnShape {
        path: vec![
            PathStep::MoveTo { x: 1.0, y: 0.0 },
            PathStep::CurveTo { x1: 5.0, y1: 4.0, x2: 9.0, y2: 4.0, x: 13.0, y: 0.0 },
            PathStep::Close,
        ],
        fill: None,
        stroke: Some(0x99102030),
        stroke_width: 4.0,
    };
    assert_eq!(Drawing::from(&Figure::new(20.0, 10.0).with_moved(place, mark)).shapes, [shape]);
}

#[test]
fn any_number_from_a_face_gives_a_creature() {
    let art = Art::Creature { creature: u8::MAX, face: CreatureFace::Calm };
    assert_eq!(art.drawing(), Art::of(Creature::numbered(3), CreatureFace::Calm).drawing());
}

#[test]
fn the_sprite_has_every_picture_and_each_part_that_it_names() {
    let sprite = art_sprite();
    for art in Art::all() {
        assert!(sprite.contains(&format!("<symbol id=\"art-{art}\"")), "{art}");
    }
    for reference in sprite.split("href=\"#").skip(1) {
        let id = reference.split('"').next().unwrap();
        assert_eq!(sprite.matches(&format!(" id=\"{id}\"")).count(), 1, "{id}");
    }
}
