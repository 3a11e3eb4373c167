//! Paints a drawing as the apps do, and keeps it as a PNG file.

use std::io::Cursor;

use png::{ColorType, Decoder, Encoder};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use crate::art::{Drawing, PathStep};

#[derive(Debug)]
pub(super) struct Raster {
    pub size: (u32, u32),
    pub kind: ColorType,
    pub bytes: Vec<u8>,
}

fn paint(colour: u32) -> Paint<'static> {
    let [alpha, red, green, blue] = colour.to_be_bytes();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

fn painted(drawing: &Drawing, width: u32) -> Pixmap {
    let scale = width as f32 / drawing.width;
    let mut pixels = Pixmap::new(width, (drawing.height * scale).round() as u32).unwrap();
    let scale = Transform::from_scale(scale, scale);
    for shape in &drawing.shapes {
        let mut path = PathBuilder::new();
        for step in &shape.path {
            match *step {
                PathStep::MoveTo { x, y } => path.move_to(x, y),
                PathStep::LineTo { x, y } => path.line_to(x, y),
                PathStep::CurveTo { x1, y1, x2, y2, x, y } => path.cubic_to(x1, y1, x2, y2, x, y),
                PathStep::Close => path.close(),
            }
        }
        let path = path.finish().unwrap();
        if let Some(colour) = shape.fill {
            pixels.fill_path(&path, &paint(colour), FillRule::Winding, scale, None);
        }
        if let Some(colour) = shape.stroke {
            let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
            let stroke = Stroke { width: shape.stroke_width, line_cap, line_join, ..Stroke::default() };
            pixels.stroke_path(&path, &paint(colour), &stroke, scale, None);
        }
    }
    pixels
}

impl Raster {
    /// With no alpha channel, which the App Store refuses.
    pub fn opaque(drawing: &Drawing, width: u32) -> Self {
        let pixels = painted(drawing, width);
        let bytes = pixels.data().chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect();
        Self { size: (pixels.width(), pixels.height()), kind: ColorType::Rgb, bytes }
    }

    /// For Android to tint: white, with holes wherever the drawing is inked or empty.
    pub fn stencil(drawing: &Drawing, width: u32) -> Self {
        let pixels = painted(drawing, width);
        // Ink has almost no red, and the octopus and the card have nearly all.
        let cover = |red: u8| (u32::from(red.saturating_sub(32)) * 255 / 180).min(255) as u8;
        let bytes = pixels.data().chunks(4).flat_map(|pixel| [255, cover(pixel[0])]).collect();
        Self { size: (pixels.width(), pixels.height()), kind: ColorType::GrayscaleAlpha, bytes }
    }

    pub fn from_png(file: &[u8]) -> Self {
        let mut reader = Decoder::new(Cursor::new(file)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut bytes).unwrap();
        Self { size: (info.width, info.height), kind: info.color_type, bytes }
    }

    pub fn to_png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, self.size.0, self.size.1);
        encoder.set_color(self.kind);
        encoder.write_header().unwrap().write_image_data(&self.bytes).unwrap();
        file
    }

    /// Processors round differently, which can move an edge by a fraction of a pixel.
    pub fn looks_like(&self, other: &Self) -> bool {
        let differing =
            self.bytes.iter().zip(&other.bytes).filter(|(ours, theirs)| ours.abs_diff(**theirs) > 2);
        (self.size, self.kind) == (other.size, other.kind) && differing.count() * 10_000 < self.bytes.len()
    }
}
