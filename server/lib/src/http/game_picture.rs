//! The picture in the preview of a link to a finished public game.

use std::{collections::VecDeque, sync::LazyLock};

use api::{extract::Path, refusal::Refusal};
use axum::{
    Router,
    body::Bytes,
    extract::State,
    http::header,
    response::{IntoResponse, Response},
    routing::get,
};
use protocol::{refusal, tables::TableId};
use rules::astralida::Position;
use service::{Service, games::SeenAstralida};
use tokio::sync::Mutex;

/// A day, since the game may be deleted.
const CACHING: &str = "public, max-age=86400";
/// A link that is posted is fetched by many at once, and then no more.
const KEPT: usize = 16;

pub fn router() -> Router<Service> {
    Router::new().route("/tables/{id}/picture.png", get(picture))
}

/// Caches share the answer, so it is what a visitor may see, whoever asks.
async fn picture(State(service): State<Service>, Path(id): Path<TableId>) -> Result<Response, Refusal> {
    let seen = service.tables().open(id, None, None).await?;
    let end = seen.position().filter(|end| end.is_over() && !seen.table().is_called_off());
    let picture = painted(end.ok_or_else(|| refusal!(NotFound, "not-found"))?).await?;
    Ok(([(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, CACHING)], picture).into_response())
}

/// One at a time, so that no crawler can keep the processors busy.
async fn painted(end: Position) -> Result<Bytes, Refusal> {
    static LATEST: LazyLock<Mutex<VecDeque<(Position, Bytes)>>> = LazyLock::new(Mutex::default);
    let mut latest = LATEST.lock().await;
    if let Some((_, picture)) = latest.iter().find(|(painted, _)| *painted == end) {
        return Ok(picture.clone());
    }
    // The lock goes with the work, which carries on if the request is dropped.
    let paint = move || {
        let picture = Bytes::from(art::cards::finale(&end));
        latest.push_front((end, picture.clone()));
        latest.truncate(KEPT);
        picture
    };
    tokio::task::spawn_blocking(paint).await.map_err(|_| refusal!(Internal, "internal").into())
}
