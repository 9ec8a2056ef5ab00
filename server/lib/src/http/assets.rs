//! Serves the files that the binary has embedded.

use std::{io::Read, sync::OnceLock};

use axum::{
    Router,
    extract::{Path, State},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use brotli::Decompressor;
use flate2::{Compression, read::GzEncoder};

#[derive(Clone, Copy)]
pub struct Assets {
    /// Named by the files' hash.
    pub folder: &'static str,
    pub files: &'static [Asset],
}

pub struct Asset {
    path: &'static str,
    embedded: Embedded,
    /// This and `gzip` are made from the Brotli copy when first asked for, which keeps them out of the binary.
    plain: OnceLock<Vec<u8>>,
    /// Browsers ask for Brotli only over HTTPS.
    gzip: OnceLock<Vec<u8>>,
}

pub enum Embedded {
    Plain(&'static [u8]),
    Brotli(&'static [u8]),
}

const FOR_EVER: &str = "public, max-age=31536000, immutable";

/// Serves each file under the hashed folder, and at the root for those whose address must never change.
pub fn router<S: Clone + Send + Sync + 'static>(assets: Assets) -> Router<S> {
    let hashed = Router::new().route("/assets/{hash}/{*path}", get(hashed)).with_state(assets);
    assets.files.iter().fold(hashed, |router, asset| {
        let unhashed = move |request: HeaderMap| async move { asset.respond(&request, "no-cache") };
        router.route(&format!("/{}", asset.path), get(unhashed))
    })
}

async fn hashed(
    State(assets): State<Assets>,
    Path((hash, path)): Path<(String, String)>,
    request: HeaderMap,
) -> Response {
    // A page that was opened before an upgrade gets today's file, but must not keep it under the old name.
    let caching = if assets.folder.strip_prefix("assets/") == Some(&hash) { FOR_EVER } else { "no-cache" };
    match assets.files.iter().find(|asset| asset.path == path) {
        Some(asset) => asset.respond(&request, caching),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

impl Asset {
    pub const fn new(path: &'static str, embedded: Embedded) -> Self {
        Self { path, embedded, plain: OnceLock::new(), gzip: OnceLock::new() }
    }

    fn respond(&'static self, request: &HeaderMap, caching: &'static str) -> Response {
        let headers = [
            (header::CONTENT_TYPE, self.media_type()),
            (header::CACHE_CONTROL, caching),
            (header::VARY, "accept-encoding"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        let brotli = match self.embedded {
            Embedded::Plain(content) => return (headers, content).into_response(),
            Embedded::Brotli(packed) => packed,
        };
        let unpacked = || Decompressor::new(brotli, 1 << 16);
        let (coding, packed) = match best_coding(request) {
            Some("br") => ("br", brotli),
            Some(gzip) => (gzip, kept(&self.gzip, || GzEncoder::new(unpacked(), Compression::default()))),
            None => return (headers, kept(&self.plain, unpacked)).into_response(),
        };
        (headers, [(header::CONTENT_ENCODING, coding)], packed).into_response()
    }

    fn media_type(&self) -> &'static str {
        match self.path.rsplit('.').next() {
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("png") => "image/png",
            Some("svg") => "image/svg+xml",
            Some("txt") => "text/plain; charset=utf-8",
            Some("wasm") => "application/wasm",
            Some("webmanifest") => "application/manifest+json",
            Some("woff2") => "font/woff2",
            _ => "application/octet-stream",
        }
    }
}

fn kept<R: Read>(copy: &'static OnceLock<Vec<u8>>, source: impl FnOnce() -> R) -> &'static [u8] {
    copy.get_or_init(|| {
        let mut content = Vec::new();
        source().read_to_end(&mut content).expect("the build packed it");
        content
    })
}

/// None if the client would rather have a file as it is.
fn best_coding(request: &HeaderMap) -> Option<&'static str> {
    let weighed = ["gzip", "br"].map(|coding| (coding, weight(request, coding)));
    // Of equals, the last wins.
    let (coding, best) = weighed.into_iter().max_by(|(_, one), (_, other)| one.total_cmp(other))?;
    (best > 0.0 && best >= weight(request, "identity")).then_some(coding)
}

/// How welcome a coding is, from 0 to 1, by `Accept-Encoding` (RFC 9110, 12.5.3).
fn weight(request: &HeaderMap, coding: &str) -> f32 {
    let lines = request.get_all(header::ACCEPT_ENCODING).iter().filter_map(|line| line.to_str().ok());
    let mut of_any = 0.0;
    for entry in lines.flat_map(|line| line.split(',')) {
        let entry = entry.to_ascii_lowercase();
        let (name, parameter) = entry.split_once(';').unwrap_or((&entry, "q=1"));
        let weight = parameter.trim().strip_prefix("q=").and_then(|weight| weight.parse().ok());
        let weight = weight.filter(|weight: &f32| (0.0..=1.0).contains(weight)).unwrap_or(0.0);
        match name.trim() {
            "*" => of_any = weight,
            name if name == coding || (name, coding) == ("x-gzip", "gzip") => return weight,
            _ => {}
        }
    }
    of_any
}
