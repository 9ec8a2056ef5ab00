//! The feed of a member's deadlines. Calendar programs ask with no cookie: the key in the path is all there is.

use api::refusal::Refusal;
use axum::{
    extract::{Path, State},
    http::{HeaderMap, header},
    response::IntoResponse,
};
use service::Service;

pub async fn feed(
    State(service): State<Service>,
    Path(key): Path<String>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Refusal> {
    let feed = service.calendar().feed(&key, &app::site_origin(&service, &headers)).await?;
    Ok(([(header::CONTENT_TYPE, "text/calendar; charset=utf-8"), (header::CACHE_CONTROL, "no-store")], feed))
}
