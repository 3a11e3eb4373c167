//! A picture as the apps get it, with nothing left to parse or to transform.

use kurbo::{Affine, PathEl, PathSeg, Point, QuadBez};

use super::Figure;
use super::marks::Mark;

/// Shapes in a box whose origin is at the top left. A face scales the box evenly.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Drawing {
    /// Of the box.
    pub width: f32,
    /// Of the box.
    pub height: f32,
    /// From the back to the front.
    pub shapes: Vec<DrawnShape>,
}

/// A path that is filled by the non-zero rule, and then stroked with round caps and joins.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct DrawnShape {
    /// It starts with a move.
    pub path: Vec<PathStep>,
    /// As `0xAARRGGBB`.
    pub fill: Option<u32>,
    /// As `0xAARRGGBB`.
    pub stroke: Option<u32>,
    /// In the box's units.
    pub stroke_width: f32,
}

/// One step of a path, in the box's units. A curve is a cubic Bézier.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[allow(missing_docs, reason = "they are those of every graphics library")]
pub enum PathStep {
    MoveTo { x: f32, y: f32 },
    LineTo { x: f32, y: f32 },
    CurveTo { x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32 },
    Close,
}

impl From<&Figure> for Drawing {
    fn from(figure: &Figure) -> Self {
        let shapes =
            figure.parts.iter().flat_map(|(place, marks)| marks.iter().map(|mark| shape(mark, *place)));
        Self { width: figure.size.width as f32, height: figure.size.height as f32, shapes: shapes.collect() }
    }
}

fn shape(mark: &Mark, place: Affine) -> DrawnShape {
    let path = place * &mark.path;
    let step = |(index, element)| match element {
        PathEl::MoveTo(to) => PathStep::MoveTo { x: to.x as f32, y: to.y as f32 },
        PathEl::LineTo(to) => PathStep::LineTo { x: to.x as f32, y: to.y as f32 },
        PathEl::QuadTo(control, to) => {
            let whole = path.get_seg(index).unwrap_or(PathSeg::Quad(QuadBez::new(control, control, to)));
            let cubic = whole.to_cubic();
            curve([cubic.p1, cubic.p2, to])
        }
        PathEl::CurveTo(first, second, to) => curve([first, second, to]),
        PathEl::ClosePath => PathStep::Close,
    };
    let with_alpha = |colour: u32| ((mark.opacity * 255.0).round() as u32) << 24 | colour;
    DrawnShape {
        path: path.iter().enumerate().map(step).collect(),
        fill: mark.fill.map(with_alpha),
        stroke: mark.stroke.map(with_alpha),
        stroke_width: (mark.width * place.determinant().abs().sqrt()) as f32,
    }
}

fn curve(points: [Point; 3]) -> PathStep {
    let [(x1, y1), (x2, y2), (x, y)] = points.map(|point| (point.x as f32, point.y as f32));
    PathStep::CurveTo { x1, y1, x2, y2, x, y }
}
