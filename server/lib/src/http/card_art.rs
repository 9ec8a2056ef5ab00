//! The cards' pictures: `/cards/art/<card>.svg`, `back.svg`, and `<card>.png` for sharing.

use std::{collections::HashMap, sync::LazyLock};

use axum::{
    Router,
    body::Bytes,
    extract::Path,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use rules::astralida::AnyCard;
use tokio::sync::Mutex;

/// A week, since the address stays the same when a picture is redrawn.
const CACHING: &str = "public, max-age=604800";

pub fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new().route("/cards/art/{file}", get(picture))
}

async fn picture(Path(file): Path<String>) -> Result<Response, StatusCode> {
    let card = |id: &str| id.parse().map_err(|_| StatusCode::NOT_FOUND);
    let (media_type, content) = match file.split_once('.') {
        Some(("back", "svg")) => ("image/svg+xml", art::cards::back().into()),
        Some((id, "svg")) => ("image/svg+xml", art::cards::face(card(id)?).into()),
        Some((id, "png")) => ("image/png", preview(card(id)?).await?),
        _ => return Err(StatusCode::NOT_FOUND),
    };
    Ok(([(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, CACHING)], content).into_response())
}

/// Each is painted once, and one at a time, so that no crawler can keep the processors busy.
async fn preview(card: AnyCard) -> Result<Bytes, StatusCode> {
    static PAINTED: LazyLock<Mutex<HashMap<AnyCard, Bytes>>> = LazyLock::new(Mutex::default);
    let mut painted = PAINTED.lock().await;
    // The lock goes with the work, which carries on if the request is dropped.
    let paint = move || painted.entry(card).or_insert_with(|| art::cards::preview(card).into()).clone();
    tokio::task::spawn_blocking(paint).await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
}
