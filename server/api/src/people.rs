//! The players whom one follows or has met.

use axum::{Json, extract::State, http::StatusCode};
use protocol::people::Acquaintance;
use service::Service;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    extract::{Path, SignedIn},
    tables::view::{View, views},
};
use crate::refusal::Refusal;

pub fn routes() -> OpenApiRouter<Service> {
    OpenApiRouter::new()
        .routes(routes!(followed))
        .routes(routes!(follow, unfollow))
        .routes(routes!(followed_tables))
        .routes(routes!(recent_opponents))
        .routes(routes!(opponent))
}

/// List the players whom you follow
#[utoipa::path(get, path = "/api/v1/follows", tag = "player",
    responses((status = 200, description = "By name", body = Vec<Acquaintance>)))]
async fn followed(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
) -> Result<Json<Vec<Acquaintance>>, Refusal> {
    Ok(Json(service.people().followed(&me).await?))
}

/// Follow a player
#[utoipa::path(put, path = "/api/v1/follows/{name}", tag = "player", params(("name" = String, Path)),
    responses((status = 204)))]
async fn follow(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(name): Path<String>,
) -> Result<StatusCode, Refusal> {
    service.people().follow(&me, &name).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Stop following a player
#[utoipa::path(delete, path = "/api/v1/follows/{name}", tag = "player", params(("name" = String, Path)),
    responses((status = 204)))]
async fn unfollow(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(name): Path<String>,
) -> Result<StatusCode, Refusal> {
    service.people().unfollow(&me, &name).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// List the public tables of the players whom you follow
#[utoipa::path(get, path = "/api/v1/followed-tables", tag = "player",
    responses((status = 200, description = "Twenty at most, the newest first", body = Vec<View>)))]
async fn followed_tables(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
) -> Result<Json<Vec<View>>, Refusal> {
    Ok(views(&service.people().tables_of_followed(&me).await?))
}

/// List your recent opponents
#[utoipa::path(get, path = "/api/v1/opponents", tag = "player",
    responses((status = 200, description = "Twelve at most, the latest first", body = Vec<Acquaintance>)))]
async fn recent_opponents(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
) -> Result<Json<Vec<Acquaintance>>, Refusal> {
    Ok(Json(service.people().recent_opponents(&me).await?))
}

/// Get your record against a player
#[utoipa::path(get, path = "/api/v1/opponents/{name}", tag = "player", params(("name" = String, Path)),
    responses((status = 200, body = Acquaintance)))]
async fn opponent(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(name): Path<String>,
) -> Result<Json<Acquaintance>, Refusal> {
    Ok(Json(service.people().acquaintance(&me, &name).await?))
}
