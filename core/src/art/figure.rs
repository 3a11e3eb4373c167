//! A picture as parts and their places. The page's sprite holds each part once.

use kurbo::{Affine, Size, Vec2};

use super::marks::Marks;

#[derive(Clone, Debug)]
pub(super) struct Figure {
    pub size: Size,
    /// From the back to the front.
    pub parts: Vec<(Affine, Marks)>,
}

impl Figure {
    pub fn new(width: f64, height: f64) -> Self {
        Self { size: Size::new(width, height), parts: Vec::new() }
    }

    pub fn with(self, marks: Marks) -> Self {
        self.with_moved(Affine::IDENTITY, marks)
    }

    pub fn with_moved(mut self, place: Affine, marks: Marks) -> Self {
        self.parts.push((place, marks));
        self
    }

    /// Puts another figure in front, with its middle at `centre`, and turned clockwise.
    pub fn with_figure(mut self, other: Self, centre: (f64, f64), width: f64, degrees: f64) -> Self {
        let place = Affine::translate(other.size.to_vec2() / -2.0)
            .then_scale(width / other.size.width)
            .then_rotate(degrees.to_radians())
            .then_translate(Vec2::from(centre));
        self.parts.extend(other.parts.into_iter().map(|(within, marks)| (place * within, marks)));
        self
    }
}
