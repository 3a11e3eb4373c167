//! The pictures as SVG.

use kurbo::{Affine, BezPath, PathEl, Point, Size};

use super::Art;
use super::marks::Mark;

pub(super) const ROUND: &str = r#"stroke-linecap="round" stroke-linejoin="round""#;

/// Every picture as a `<symbol id="art-NAME">`, and the waves also as the pattern `art-waves-tile`.
/// It goes inside an `<svg>` of the browser's page.
pub fn art_sprite() -> String {
    let mut parts: Vec<String> = Vec::new();
    let mut symbols = String::new();
    for art in Art::all() {
        let figure = art.figure();
        let Size { width, height } = figure.size;
        symbols += &format!(r#"<symbol id="art-{art}" viewBox="0 0 {width} {height}">"#);
        for (place, marks) in &figure.parts {
            let part: String = marks.iter().map(path).collect();
            let number = parts.iter().position(|known| *known == part).unwrap_or(parts.len());
            if number == parts.len() {
                parts.push(part);
            }
            symbols += &format!(r##"<use href="#part-{number}"{}/>"##, transform(*place));
        }
        symbols += "</symbol>";
    }
    let group = |(number, part)| format!(r#"<g id="part-{number}" {ROUND}>{part}</g>"#);
    let parts: String = parts.iter().enumerate().map(group).collect();
    let Size { width, height } = Art::Waves.figure().size;
    let size = format!(r#"width="{width}" height="{height}""#);
    format!(
        r##"<defs>{parts}<pattern id="art-waves-tile" patternUnits="userSpaceOnUse" {size}><use href="#art-waves" {size}/></pattern></defs>{symbols}"##
    )
}

pub(super) fn transform(place: Affine) -> String {
    if place == Affine::IDENTITY {
        return String::new();
    }
    format!(r#" transform="matrix({})""#, place.as_coeffs().map(|number| rounded(number, 1000.0)).join(" "))
}

pub(super) fn path(mark: &Mark) -> String {
    let fill = mark.fill.map_or("none".to_owned(), |colour| format!("#{colour:06x}"));
    let mut element = format!(r#"<path d="{}" fill="{fill}""#, path_data(&mark.path));
    if let Some(colour) = mark.stroke {
        element += &format!(r##" stroke="#{colour:06x}" stroke-width="{}""##, rounded(mark.width, 100.0));
    }
    if mark.opacity < 1.0 {
        element += &format!(r#" opacity="{}""#, mark.opacity);
    }
    element + "/>"
}

/// To a tenth of a unit, which is a fraction of the size of `BezPath::to_svg`.
pub(super) fn path_data(path: &BezPath) -> String {
    let step = |letter: char, points: &[Point]| {
        let numbers = points.iter().flat_map(|point| [point.x, point.y]).map(|number| rounded(number, 10.0));
        format!("{letter}{}", Vec::from_iter(numbers).join(" "))
    };
    let steps = path.iter().map(|element| match element {
        PathEl::MoveTo(to) => step('M', &[to]),
        PathEl::LineTo(to) => step('L', &[to]),
        PathEl::QuadTo(control, to) => step('Q', &[control, to]),
        PathEl::CurveTo(first, second, to) => step('C', &[first, second, to]),
        PathEl::ClosePath => step('Z', &[]),
    });
    steps.collect()
}

fn rounded(number: f64, steps: f64) -> String {
    // Adding zero turns -0 into 0.
    ((number * steps).round() / steps + 0.0).to_string()
}
