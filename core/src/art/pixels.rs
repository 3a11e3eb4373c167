//! A drawing as pixels, for the terminal and for the icons.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::{Drawing, DrawnShape, PathStep};

impl Drawing {
    /// Red, green, blue and alpha, in rows of `width`. There are as many rows as keep its proportions.
    pub fn pixels(&self, width: u16) -> Vec<[u8; 4]> {
        let scale = f32::from(width) / self.width;
        let Some(mut pixels) = Pixmap::new(width.into(), (self.height * scale).round() as u32) else {
            return Vec::new();
        };
        for shape in &self.shapes {
            draw(&mut pixels, shape, Transform::from_scale(scale, scale));
        }
        let colours = pixels.pixels().iter().map(|pixel| pixel.demultiply());
        colours.map(|colour| [colour.red(), colour.green(), colour.blue(), colour.alpha()]).collect()
    }
}

fn draw(pixels: &mut Pixmap, shape: &DrawnShape, scale: Transform) {
    let mut path = PathBuilder::new();
    for step in &shape.path {
        match *step {
            PathStep::MoveTo { x, y } => path.move_to(x, y),
            PathStep::LineTo { x, y } => path.line_to(x, y),
            PathStep::CurveTo { x1, y1, x2, y2, x, y } => path.cubic_to(x1, y1, x2, y2, x, y),
            PathStep::Close => path.close(),
        }
    }
    let Some(path) = path.finish() else { return };
    if let Some(colour) = shape.fill {
        pixels.fill_path(&path, &paint(colour), FillRule::Winding, scale, None);
    }
    if let Some(colour) = shape.stroke {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width: shape.stroke_width, line_cap, line_join, ..Stroke::default() };
        pixels.stroke_path(&path, &paint(colour), &stroke, scale, None);
    }
}

fn paint(colour: u32) -> Paint<'static> {
    let [alpha, red, green, blue] = colour.to_be_bytes();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}
