//! Rectangles, and the few ways in which the plan cuts them up.

/// A rectangle in points or dp, from the window's top left corner in every language.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Area {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Area {
    pub(super) fn right(self) -> f64 {
        self.x + self.width
    }

    pub(super) fn bottom(self) -> f64 {
        self.y + self.height
    }

    /// Takes a band off the top, and gives it. The other three cuts do the same at their edges.
    pub(super) fn cut_top(&mut self, height: f64) -> Self {
        let band = Self { height: height.min(self.height), ..*self };
        self.y += band.height;
        self.height -= band.height;
        band
    }

    pub(super) fn cut_bottom(&mut self, height: f64) -> Self {
        let height = height.min(self.height);
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    pub(super) fn cut_left(&mut self, width: f64) -> Self {
        let band = Self { width: width.min(self.width), ..*self };
        self.x += band.width;
        self.width -= band.width;
        band
    }

    pub(super) fn cut_right(&mut self, width: f64) -> Self {
        let width = width.min(self.width);
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    /// The middle of this area, at most as large as is asked.
    pub(super) fn centred(self, width: f64, height: f64) -> Self {
        let (width, height) = (width.min(self.width), height.min(self.height));
        Self {
            x: self.x + (self.width - width) / 2.0,
            y: self.y + (self.height - height) / 2.0,
            width,
            height,
        }
    }

    pub(super) fn narrowed(self, width: f64) -> Self {
        self.centred(width, self.height)
    }

    /// Equal columns in the middle of this area, each at most `widest`.
    pub(super) fn columns(self, count: usize, widest: f64, gap: f64) -> Vec<Self> {
        let mut row = self.narrowed(count as f64 * (widest + gap) - gap);
        let width = (row.width + gap) / count as f64 - gap;
        (0..count).map(|_| Self { width, ..row.cut_left(width + gap) }).collect()
    }

    /// Cells in reading order, in `rows` centred rows whose lengths differ by one at most.
    pub(super) fn balanced_rows(mut self, count: usize, rows: usize, widest: f64) -> Vec<Self> {
        let height = self.height / rows as f64;
        let width = widest.min(self.width / count.div_ceil(rows) as f64);
        let length = |row| count / rows + usize::from(row < count % rows);
        (0..rows).flat_map(|row| self.cut_top(height).columns(length(row), width, 0.0)).collect()
    }
}
