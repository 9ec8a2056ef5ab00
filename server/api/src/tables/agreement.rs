//! Pausing a game or calling it off, by agreement.

use axum::{Json, extract::State};
use protocol::tables::{Motion, TableId};
use serde::Deserialize;
use service::Service;
use utoipa::ToSchema;

use super::view::{View, view};
use crate::{
    extract::{Body, Path, SignedIn},
    refusal::Refusal,
};

#[derive(Deserialize, ToSchema)]
pub struct MotionRequest {
    motion: Motion,
}

/// Propose a pause, its end or calling the game off, or agree to that
#[utoipa::path(put, path = "/api/v1/tables/{id}/proposal", tag = "play", params(("id" = String, Path)),
    request_body = MotionRequest,
    responses((status = 200, description = "It takes effect when all have agreed", body = View)))]
pub async fn agree(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
    Body(request): Body<MotionRequest>,
) -> Result<Json<View>, Refusal> {
    Ok(view(service.tables().agree(id, &me, request.motion).await?))
}

/// Decline the proposal, or take yours back
#[utoipa::path(delete, path = "/api/v1/tables/{id}/proposal", tag = "play", params(("id" = String, Path)),
    responses((status = 200, description = "The table", body = View)))]
pub async fn decline(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
) -> Result<Json<View>, Refusal> {
    Ok(view(service.tables().decline(id, &me).await?))
}

/// End a pause, with a day's notice
#[utoipa::path(delete, path = "/api/v1/tables/{id}/pause", tag = "play", params(("id" = String, Path)),
    responses((status = 200, description = "The table", body = View)))]
pub async fn end_pause(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
) -> Result<Json<View>, Refusal> {
    Ok(view(service.tables().end_pause(id, &me).await?))
}
