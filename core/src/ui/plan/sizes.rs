//! The measures that every part of the plan shares.

use super::{Area, Viewport};

/// A card's height over its width.
pub(super) const CARD_SHAPE: f64 = 1.4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Sizes {
    pub whole: Area,
    /// The cloth and the hand are side by side.
    pub is_wide: bool,
    pub zoom: f64,
    /// The scale of the text in fixed boxes, with the zoom.
    pub text: f64,
    /// The scale of the stage's words, with the zoom. It is never less than was asked for.
    pub stage_text: f64,
    pub target: f64,
    pub gap: f64,
}

/// `value` within the bounds, or the lower one if it is not a number.
fn bounded(value: f64, least: f64, most: f64) -> f64 {
    if value.is_nan() { least } else { value.clamp(least, most) }
}

impl Sizes {
    pub fn new(viewport: Viewport, largest_text: f64) -> Self {
        let Viewport { width, height, .. } = viewport;
        let is_wide = width > height && (height < 560.0 || width >= 860.0);
        let (least, unzoomed) =
            if is_wide { ((480.0, 272.0), (860.0, 560.0)) } else { ((320.0, 480.0), (420.0, 780.0)) };
        let (width, height) = (bounded(width, least.0, 1e5), bounded(height, least.1, 1e5));
        let zoom = (width / unzoomed.0).min(height / unzoomed.1).clamp(1.0, 1.6);
        let asked = bounded(viewport.text_scale, 1.0, 2.0);
        let is_tight = width < 360.0 || height < if is_wide { 400.0 } else { 660.0 };
        Self {
            whole: Area { x: 0.0, y: 0.0, width, height },
            is_wide,
            zoom,
            text: asked.min(largest_text) * zoom,
            stage_text: asked * zoom,
            target: bounded(viewport.target, 44.0, 48.0) * zoom,
            gap: if is_tight { 4.0 } else { 8.0 * zoom },
        }
    }

    pub fn from_largest_text(viewport: Viewport) -> [Self; 5] {
        [2.0, 1.75, 1.5, 1.25, 1.0].map(|text| Self::new(viewport, text))
    }

    pub fn is_tight(self) -> bool {
        self.gap < 8.0
    }

    /// The height of a row of buttons on the cloth, and of the own row.
    pub fn row(self) -> f64 {
        self.target.max(32.0 * self.text)
    }

    /// The height of one line of small print on a plate.
    pub fn plate(self) -> f64 {
        15.0 * self.text + 4.0 * self.zoom
    }

    /// The height of a headline, a countdown and a note, and perhaps of the coach's advice.
    pub fn words(self, coached: bool) -> f64 {
        (if coached { 130.0 } else { 62.0 }) * self.stage_text + 10.0 * self.zoom
    }

    /// The width of the widest card that fits a target, with room for its badge and its thickness.
    pub fn card_in(self, target: Area) -> f64 {
        (target.width - 4.0 * self.zoom).min((target.height - self.gap) / CARD_SHAPE)
    }
}
