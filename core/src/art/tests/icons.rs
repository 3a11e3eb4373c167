//! Makes the icons and the manual's picture of the cast from the shapes, and holds the committed files to them.

use std::path::Path;
use std::{env, fs};

use kurbo::{Rect, RoundedRect, Shape};

use super::raster::Raster;
use crate::art::creatures::octopus;
use crate::art::marks::{Mark, TOLERANCE, disc, patch};
use crate::art::scenery::ace;
use crate::art::svg::{ROUND, path, path_data, transform};
use crate::art::{Art, CreatureFace, Drawing, Figure};

const REMEDY: &str = "UPDATE_ICONS=1 cargo test -p deckhand-core --lib icons";
const WATER: u32 = 0x145A70;
/// An adaptive icon's side, the part of it that a launcher shows, and the circle that no mask cuts.
const LAUNCHER: f64 = 108.0;
const SHOWN: f64 = 72.0;
const SAFE: f64 = 66.0;

fn mascot() -> Figure {
    Figure::new(100.0, 100.0).with_figure(ace(), (76.0, 30.0), 29.0, 18.0).with_figure(
        octopus().showing(CreatureFace::Shifty),
        (43.0, 56.0),
        80.0,
        0.0,
    )
}

fn water(side: f64, corners: f64) -> Figure {
    let ripple = |radius: f64, colour| patch(disc(side / 2.0, side / 2.0, radius), colour);
    let ground = patch(RoundedRect::new(0.0, 0.0, side, side, corners).to_path(TOLERANCE), WATER);
    Figure::new(side, side).with([ground, ripple(35.0, 0x1B7490), ripple(25.0, 0x2593AD)].concat())
}

fn icon(corners: f64) -> Figure {
    water(SHOWN, corners).with_figure(mascot(), (SHOWN / 2.0, SHOWN / 2.0), 73.0, 0.0)
}

fn launcher_mascot() -> Figure {
    Figure::new(LAUNCHER, LAUNCHER).with_figure(mascot(), (54.5, 54.0), 56.0, 0.0)
}

/// A column for each creature, a row for each face, and the scenery below.
fn sheet() -> Figure {
    let mut sheet =
        Figure::new(1320.0, 860.0).with(patch(Rect::new(0.0, 0.0, 1320.0, 860.0).to_path(1.0), 0x143C47));
    let mut left = 20.0;
    for (index, art) in Art::all().enumerate() {
        let figure = art.figure();
        let width = figure.size.width;
        let centre = match art {
            Art::Creature { .. } => (66.0 + 108.0 * (index / 6) as f64, 62.0 + 106.0 * (index % 6) as f64),
            Art::Waves => continue,
            _ => (left + width / 2.0, 755.0),
        };
        if !matches!(art, Art::Creature { .. }) {
            left += width + 44.0;
        }
        sheet = sheet.with_figure(figure, centre, width, 0.0);
    }
    sheet.with_figure(icon(16.0), (1215.0, 755.0), 160.0, 0.0)
}

fn svg(figure: &Figure) -> String {
    let part = |(place, marks): &(_, Vec<Mark>)| {
        format!("<g{}>{}</g>", transform(*place), String::from_iter(marks.iter().map(path)))
    };
    let (side, parts) = (figure.size.width, String::from_iter(figure.parts.iter().map(part)));
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {side} {side}\" {ROUND}>{parts}</svg>\n")
}

fn android_vector(figure: &Figure) -> String {
    // Ten units to a dp, since path data is rounded.
    let side = LAUNCHER * 10.0;
    let figure = Figure::new(side, side).with_figure(figure.clone(), (side / 2.0, side / 2.0), side, 0.0);
    let mut xml = format!(
        r#"<?xml version="1.0" encoding="utf-8"?>
<!-- Generated from core/src/art. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="{side}" android:viewportHeight="{side}">
"#
    );
    let paths = figure.parts.iter().flat_map(|(place, marks)| marks.iter().map(|mark| *place * &mark.path));
    for (path, shape) in paths.zip(Drawing::from(&figure).shapes) {
        xml += &format!(r#"    <path android:pathData="{}""#, path_data(&path));
        if let Some(colour) = shape.fill {
            xml += &format!(r##" android:fillColor="#{colour:08X}""##);
        }
        if let Some(colour) = shape.stroke {
            xml += &format!(
                r##" android:strokeColor="#{colour:08X}" android:strokeWidth="{:.1}""##,
                shape.stroke_width
            );
            xml += r#" android:strokeLineCap="round" android:strokeLineJoin="round""#;
        }
        xml += " />\n";
    }
    xml + "</vector>\n"
}

/// Writes the file first, if that was asked for.
fn committed(name: &str, fresh: impl FnOnce() -> Vec<u8>) -> Vec<u8> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name);
    if env::var_os("UPDATE_ICONS").is_some() {
        fs::write(&path, fresh()).unwrap();
    }
    fs::read(path).unwrap()
}

#[test]
fn the_vector_icons_are_made_from_the_shapes() {
    for (name, text) in [
        ("web/page/icon.svg", svg(&icon(16.0))),
        ("android/app/src/main/res/drawable/launcher_water.xml", android_vector(&water(LAUNCHER, 0.0))),
        ("android/app/src/main/res/drawable/launcher_mascot.xml", android_vector(&launcher_mascot())),
    ] {
        let file = String::from_utf8(committed(name, || text.clone().into())).unwrap();
        assert!(file.lines().eq(text.lines()), "{name} is stale. Run: {REMEDY}");
    }
}

#[test]
fn the_pixel_icons_are_made_from_the_shapes() {
    let drawn = |figure: Figure| Drawing::from(&figure);
    for (name, raster) in [
        ("ios/App/Assets.xcassets/AppIcon.appiconset/icon.png", Raster::opaque(&drawn(icon(0.0)), 1024)),
        (
            "android/app/src/main/res/drawable-xxxhdpi/launcher_stencil.png",
            Raster::stencil(&drawn(launcher_mascot()), 432),
        ),
        (
            "android/app/src/main/res/drawable-xxxhdpi/hosting.png",
            Raster::stencil(&drawn(octopus().showing(CreatureFace::Smug)), 96),
        ),
        ("docs/pictures/cast.png", Raster::opaque(&drawn(sheet()), 1320)),
    ] {
        let file = Raster::from_png(&committed(name, || raster.to_png()));
        assert!(file.looks_like(&raster), "{name} is stale. Run: {REMEDY}");
    }
}

#[test]
fn an_icon_with_another_face_does_not_pass_for_it() {
    let [calm, shifty] = [CreatureFace::Calm, CreatureFace::Shifty]
        .map(|face| Raster::stencil(&Drawing::from(&octopus().showing(face)), 96));
    assert!(Raster::from_png(&calm.to_png()).looks_like(&calm) && !calm.looks_like(&shifty));
}

#[test]
fn no_launchers_mask_cuts_the_mascot() {
    let raster = Raster::stencil(&Drawing::from(&launcher_mascot()), LAUNCHER as u16);
    let covered = raster.bytes.chunks(2).zip(0..).filter(|(pixel, _)| pixel[1] > 0);
    let from_middle = |at: u32| f64::from(at) + 0.5 - LAUNCHER / 2.0;
    let reach = covered.map(|(_, at)| from_middle(at % raster.size.0).hypot(from_middle(at / raster.size.0)));
    let farthest = reach.fold(0.0, f64::max);
    assert!((SAFE / 2.0 - 4.0..=SAFE / 2.0).contains(&farthest), "{farthest}");
}
