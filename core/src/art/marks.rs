//! What pictures are written in: paths with a fill or a stroke. Colours are written `0xRRGGBB`.

use kurbo::{Affine, BezPath, Ellipse, Shape};

pub(super) const INK: u32 = 0x16262B;
pub(super) const WHITE: u32 = 0xFFFDF6;
/// The width of the line round a body.
pub(super) const OUTLINE: f64 = 2.6;
/// How far a curve may stray from a true ellipse.
pub(super) const TOLERANCE: f64 = 0.1;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Mark {
    pub path: BezPath,
    pub fill: Option<u32>,
    pub stroke: Option<u32>,
    pub width: f64,
    pub opacity: f64,
}

/// Marks, from the back to the front.
pub(super) type Marks = Vec<Mark>;

pub(super) trait Outline {
    fn path(self) -> BezPath;
}

/// SVG's path data.
impl Outline for &str {
    fn path(self) -> BezPath {
        BezPath::from_svg(self).expect("a test draws every picture")
    }
}

impl Outline for BezPath {
    fn path(self) -> BezPath {
        self
    }
}

pub(super) fn oval(x: f64, y: f64, across: f64, down: f64) -> BezPath {
    let mut path = Ellipse::new((x, y), (across, down), 0.0).to_path(TOLERANCE);
    path.close_path();
    path
}

pub(super) fn disc(x: f64, y: f64, radius: f64) -> BezPath {
    oval(x, y, radius, radius)
}

/// Each is a centre and a radius.
pub(super) fn spots(spots: &[(f64, f64, f64)], colour: u32) -> Marks {
    patch(spots.iter().flat_map(|&(x, y, radius)| disc(x, y, radius)).collect::<BezPath>(), colour)
}

/// Filled, with no line round it.
pub(super) fn patch(outline: impl Outline, colour: u32) -> Marks {
    vec![Mark { path: outline.path(), fill: Some(colour), stroke: None, width: 0.0, opacity: 1.0 }]
}

/// Filled, with ink round it.
pub(super) fn solid(outline: impl Outline, colour: u32) -> Marks {
    edged(outline, colour, OUTLINE)
}

pub(super) fn edged(outline: impl Outline, colour: u32, width: f64) -> Marks {
    vec![Mark { path: outline.path(), fill: Some(colour), stroke: Some(INK), width, opacity: 1.0 }]
}

pub(super) fn line(outline: impl Outline, colour: u32, width: f64) -> Marks {
    vec![Mark { path: outline.path(), fill: None, stroke: Some(colour), width, opacity: 1.0 }]
}

/// A thick line with ink round it.
pub(super) fn limb(outline: &str, colour: u32, width: f64) -> Marks {
    [line(outline, INK, width + 2.0 * OUTLINE), line(outline, colour, width)].concat()
}

pub(super) fn faint(marks: Marks, opacity: f64) -> Marks {
    marks.into_iter().map(|mark| Mark { opacity, ..mark }).collect()
}

/// Adds the right half of a creature to its left.
pub(super) fn both_sides(left: Marks) -> Marks {
    let mirror = Affine::new([-1.0, 0.0, 0.0, 1.0, 100.0, 0.0]);
    let right = left.iter().map(|mark| Mark { path: mirror * &mark.path, ..mark.clone() }).collect();
    [left, right].concat()
}
