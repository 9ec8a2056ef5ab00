//! What a player has across tables: games, cards and blocks.

use axum::{Json, extract::State, http::StatusCode};
use protocol::tables::{CollectedCard, TableId};
use serde::Deserialize;
use service::Service;
use utoipa::IntoParams;

use super::view::{View, views};
use crate::{
    extract::{Path, Query, SignedIn},
    refusal::Refusal,
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ListQuery {
    /// Lists finished games instead, newest first, 20 to a page.
    finished: Option<bool>,
    /// The id of the last finished game on the page before.
    #[param(value_type = Option<String>)]
    after: Option<TableId>,
}

/// List your tables and challenges
#[utoipa::path(get, path = "/api/v1/tables", tag = "player", params(ListQuery),
    responses((status = 200, description = "Those that await you first, by urgency", body = Vec<View>)))]
pub async fn list(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Query(query): Query<ListQuery>,
) -> Result<Json<Vec<View>>, Refusal> {
    let tables = match query.finished {
        Some(true) => service.lists().finished(&me, query.after).await?,
        _ => service.lists().current(&me).await?,
    };
    let unread = service.notifications().unread_chats(&me).await?;
    let Json(mut views) = views(&tables);
    for (view, seen) in views.iter_mut().zip(&tables) {
        view.unread_chat = Some(unread.contains(&seen.id()));
    }
    Ok(Json(views))
}

/// List the cards that you have won
#[utoipa::path(get, path = "/api/v1/collection", tag = "player",
    responses((status = 200, description = "The cards", body = Vec<CollectedCard>)))]
pub async fn collection(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
) -> Result<Json<Vec<CollectedCard>>, Refusal> {
    Ok(Json(service.collection().cards(&me).await?))
}

/// List the players whom you have blocked
#[utoipa::path(get, path = "/api/v1/blocks", tag = "player",
    responses((status = 200, description = "Their names; a guest's is empty", body = Vec<String>)))]
pub async fn blocked(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
) -> Result<Json<Vec<String>>, Refusal> {
    Ok(Json(service.blocks().blocked(&me).await?))
}

/// Block a player
#[utoipa::path(put, path = "/api/v1/blocks/{name}", tag = "player", params(("name" = String, Path)),
    responses((status = 204, description = "Blocked")))]
pub async fn block(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(name): Path<String>,
) -> Result<StatusCode, Refusal> {
    service.blocks().block(&me, &name).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Unblock a player
#[utoipa::path(delete, path = "/api/v1/blocks/{name}", tag = "player", params(("name" = String, Path)),
    responses((status = 204, description = "Unblocked")))]
pub async fn unblock(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(name): Path<String>,
) -> Result<StatusCode, Refusal> {
    service.blocks().unblock(&me, &name).await?;
    Ok(StatusCode::NO_CONTENT)
}
