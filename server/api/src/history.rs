//! Finished games, records, profiles and the leaderboard.

use axum::{
    Json,
    body::{Body, Bytes},
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
};
use protocol::history::{Leader, Profile, Search};
use service::Service;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    extract::{Path, Query, SignedIn},
    tables::view::{View, views},
};
use crate::{language, refusal::Refusal};

pub fn routes() -> OpenApiRouter<Service> {
    OpenApiRouter::new()
        .routes(routes!(search_history))
        .routes(routes!(export_records))
        .routes(routes!(import_records))
        .routes(routes!(profile))
        .routes(routes!(leaderboard))
}

#[derive(serde::Serialize, ToSchema)]
struct Page {
    /// Newest first, 20 to a page.
    games: Vec<View>,
    /// The `after` of the next page, if there is one.
    next: Option<String>,
}

/// Search your finished games
#[utoipa::path(get, path = "/api/v1/history", tag = "history", params(Search),
    responses((status = 200, description = "A page of games", body = Page)))]
async fn search_history(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Query(search): Query<Search>,
) -> Result<Json<Page>, Refusal> {
    let page = service.history().search(&me, &search).await?;
    let Json(games) = views(&page.games);
    Ok(Json(Page { games, next: page.next.map(|id| id.to_string()) }))
}

/// Export the records of your finished games, or of those that a search finds
#[utoipa::path(get, path = "/api/v1/records", tag = "history", params(Search),
    responses((status = 200, description = "Newest first, a record to a line", body = Vec<Object>)))]
async fn export_records(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Query(search): Query<Search>,
) -> Result<impl IntoResponse, Refusal> {
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, r#"attachment; filename="astralida-games.json""#),
    ];
    Ok((headers, Body::from_stream(service.history().export(&me, search).await?)))
}

/// Import a record, or a list of them
#[utoipa::path(post, path = "/api/v1/import", tag = "history",
    request_body(content = Object, description = "The file as it was saved, in UTF-8, up to 8 MiB"),
    responses((status = 201, description = "A closed, private table for each record", body = Vec<View>)))]
async fn import_records(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    file: Bytes,
) -> Result<(StatusCode, Json<Vec<View>>), Refusal> {
    let tables = service.history().import(&me, file.into(), language::current()).await?;
    Ok((StatusCode::CREATED, views(&tables)))
}

/// Get a member's results and rating
#[utoipa::path(get, path = "/api/v1/players/{name}", tag = "history", params(("name" = String, Path)),
    responses((status = 200, description = "The profile", body = Profile)))]
async fn profile(State(service): State<Service>, Path(name): Path<String>) -> Result<Json<Profile>, Refusal> {
    Ok(Json(service.history().profile(&name).await?))
}

/// List the hundred best rated members
#[utoipa::path(get, path = "/api/v1/leaderboard", tag = "history",
    responses((status = 200, description = "Best first, and provisional ratings last", body = Vec<Leader>)))]
async fn leaderboard(State(service): State<Service>) -> Result<Json<Vec<Leader>>, Refusal> {
    Ok(Json(service.history().leaderboard().await?))
}
