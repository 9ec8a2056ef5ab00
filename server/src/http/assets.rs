//! The files that the build script embedded.

use axum::{
    Router,
    extract::Path,
    http::{HeaderMap, HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};

struct Asset {
    path: &'static str,
    plain: &'static [u8],
    /// Empty if there is no compressed copy.
    brotli: &'static [u8],
}

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

const FOR_EVER: &str = "public, max-age=31536000, immutable";

/// Serves each file under the hashed folder, and at the root for those whose address must never change.
pub fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    ASSETS.iter().fold(Router::new().route("/assets/{hash}/{*path}", get(hashed)), |router, asset| {
        let unhashed = move |request: HeaderMap| async move { asset.respond(&request, "no-cache") };
        router.route(&format!("/{}", asset.path), get(unhashed))
    })
}

async fn hashed(Path((hash, path)): Path<(String, String)>, request: HeaderMap) -> Response {
    // A page that was opened before an upgrade gets today's file, but must not keep it under the old name.
    let caching = if FOLDER.strip_prefix("assets/") == Some(&hash) { FOR_EVER } else { "no-cache" };
    match ASSETS.iter().find(|asset| asset.path == path) {
        Some(asset) => asset.respond(&request, caching),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

impl Asset {
    fn respond(&self, request: &HeaderMap, caching: &'static str) -> Response {
        let headers = [
            (header::CONTENT_TYPE, self.media_type()),
            (header::CACHE_CONTROL, caching),
            (header::VARY, "accept-encoding"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        let accepted =
            request.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or("");
        if !self.brotli.is_empty() && accepted.split(',').any(|coding| coding.trim() == "br") {
            (headers, [(header::CONTENT_ENCODING, HeaderValue::from_static("br"))], self.brotli)
                .into_response()
        } else {
            (headers, self.plain).into_response()
        }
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
