//! A drawing as a PNG file.

use std::io::Cursor;

use png::{ColorType, Decoder, Encoder};

use crate::art::Drawing;

#[derive(Debug)]
pub(super) struct Raster {
    pub size: (u32, u32),
    pub kind: ColorType,
    pub bytes: Vec<u8>,
}

impl Raster {
    fn new<const N: usize>(
        drawing: &Drawing,
        width: u16,
        kind: ColorType,
        keep: fn([u8; 4]) -> [u8; N],
    ) -> Self {
        let pixels = drawing.pixels(width);
        let size = (width.into(), pixels.len() as u32 / u32::from(width));
        Self { size, kind, bytes: pixels.into_iter().flat_map(keep).collect() }
    }

    /// With no alpha channel, which the App Store refuses.
    pub fn opaque(drawing: &Drawing, width: u16) -> Self {
        Self::new(drawing, width, ColorType::Rgb, |[red, green, blue, _]| [red, green, blue])
    }

    /// For Android to tint: white, with holes wherever the drawing is inked or empty.
    pub fn stencil(drawing: &Drawing, width: u16) -> Self {
        Self::new(drawing, width, ColorType::GrayscaleAlpha, |[red, .., alpha]| {
            // Ink has almost no red, and the octopus and the card have nearly all.
            let cover = (u32::from(red.saturating_sub(32)) * u32::from(alpha) / 180).min(255);
            [255, cover as u8]
        })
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
