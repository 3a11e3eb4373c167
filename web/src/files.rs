//! The page, as `build.rs` left it but with the core's pictures inside, and its sounds.

use std::io::{self, Read, Write};
use std::sync::LazyLock;

use axum::body::Bytes;
use axum::extract::Path;
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Response};
use deckhand_core::{Sound, art_sprite};
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use flate2::{Compression, Crc};

use crate::sounds;

const BUILT_PAGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/page.html.gz"));
const BUILT_EDITION: &str = include_str!(concat!(env!("OUT_DIR"), "/edition.txt"));
/// The part of the content security policy that admits the page's own scripts and styles.
pub(crate) const OWN_CODE: &str = include_str!(concat!(env!("OUT_DIR"), "/policy.txt"));

/// Stands in `index.html` for the pictures.
const SPRITE_MARK: &str = "<!-- art -->";

static SPRITE: LazyLock<String> = LazyLock::new(art_sprite);
/// Differs whenever the page does.
pub(crate) static EDITION: LazyLock<String> = LazyLock::new(|| {
    let mut checksum = Crc::new();
    checksum.update(SPRITE.as_bytes());
    format!("{BUILT_EDITION}{:08x}", checksum.sum())
});
static PAGE: LazyLock<Bytes> = LazyLock::new(|| whole_page().expect("a test reads the page"));

fn whole_page() -> io::Result<Bytes> {
    let built = io::read_to_string(GzDecoder::new(BUILT_PAGE))?;
    let page = built.replacen(BUILT_EDITION, &EDITION, 1).replacen(SPRITE_MARK, &SPRITE, 1);
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(page.as_bytes())?;
    Ok(encoder.finish()?.into())
}

pub(crate) async fn page(request: HeaderMap) -> Response {
    let tag = format!("W/\"{}\"", *EDITION);
    let headers = [(header::CONTENT_TYPE, "text/html; charset=utf-8"), (header::ETAG, &tag)];
    if names(&request, header::IF_NONE_MATCH, &EDITION) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    (headers, as_accepted(&request, PAGE.clone())).into_response()
}

pub(crate) async fn sound(request: HeaderMap, Path(sound): Path<Sound>) -> Result<Response, StatusCode> {
    let file = sounds::gzipped(sound).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    // For a day, since asking after each of them would cost more than the rest of a reload.
    let headers = [(header::CONTENT_TYPE, "audio/wav"), (header::CACHE_CONTROL, "max-age=86400")];
    Ok((headers, as_accepted(&request, file)).into_response())
}

fn names(request: &HeaderMap, name: HeaderName, word: &str) -> bool {
    request.get(name).and_then(|value| value.to_str().ok()).is_some_and(|value| value.contains(word))
}

/// Every browser takes gzip, but curl does not unless it is told to.
fn as_accepted(request: &HeaderMap, gzipped: Bytes) -> Response {
    let vary = [(header::VARY, "accept-encoding")];
    if names(request, header::ACCEPT_ENCODING, "gzip") {
        return (vary, [(header::CONTENT_ENCODING, "gzip")], gzipped).into_response();
    }
    let mut plain = Vec::new();
    match GzDecoder::new(&gzipped[..]).read_to_end(&mut plain) {
        Ok(_) => (vary, plain).into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_travels_in_under_70_kb_with_its_pictures() {
        let page = io::read_to_string(GzDecoder::new(&PAGE[..])).unwrap();
        assert!(page.contains("<symbol id=\"art-crab-shifty\""));
        assert!(page.contains(&format!("data-edition=\"{}\"", *EDITION)));
        assert!(PAGE.len() < 70_000, "{} bytes", PAGE.len());
    }
}
