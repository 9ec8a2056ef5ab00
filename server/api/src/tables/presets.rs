//! The terms of tables, saved to be used again.

use axum::{Json, extract::State, http::StatusCode};
use protocol::tables::TableId;
use serde::{Deserialize, Serialize};
use service::Service;
use utoipa::ToSchema;

use super::{
    seating::TableRequest,
    view::{View, view},
};
use crate::{
    extract::{Body, Path, SignedIn},
    refusal::Refusal,
};

#[derive(Serialize, ToSchema)]
pub struct Preset {
    id: i64,
    name: String,
    /// A body for making a table.
    terms: TableRequest,
}

impl From<protocol::tables::Preset> for Preset {
    fn from(protocol::tables::Preset { id, name, terms }: protocol::tables::Preset) -> Self {
        Self { id, name, terms: terms.into() }
    }
}

#[derive(Deserialize, ToSchema)]
pub struct PresetRequest {
    /// One at which you play.
    #[schema(value_type = String)]
    table: TableId,
    /// It replaces a preset of the same name.
    name: String,
}

#[derive(Deserialize, ToSchema)]
pub struct PresetUse {
    /// The names of the players to challenge.
    challenge: Option<Vec<String>>,
}

/// List your saved terms
#[utoipa::path(get, path = "/api/v1/presets", tag = "tables",
    responses((status = 200, body = Vec<Preset>)))]
pub async fn presets(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
) -> Result<Json<Vec<Preset>>, Refusal> {
    Ok(Json(service.presets().list(&me).await?.into_iter().map(Into::into).collect()))
}

/// Save a table's terms
#[utoipa::path(post, path = "/api/v1/presets", tag = "tables",
    request_body = PresetRequest,
    responses((status = 201, body = Preset)))]
pub async fn save_preset(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Body(request): Body<PresetRequest>,
) -> Result<(StatusCode, Json<Preset>), Refusal> {
    Ok((StatusCode::CREATED, Json(service.presets().save(&me, request.table, &request.name).await?.into())))
}

/// Delete saved terms
#[utoipa::path(delete, path = "/api/v1/presets/{id}", tag = "tables", params(("id" = i64, Path)),
    responses((status = 204)))]
pub async fn delete_preset(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<i64>,
) -> Result<StatusCode, Refusal> {
    service.presets().delete(&me, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Make a table on saved terms
#[utoipa::path(post, path = "/api/v1/presets/{id}/tables", tag = "tables", params(("id" = i64, Path)),
    request_body = PresetUse,
    responses((status = 201, description = "The table, with its invitation", body = View)))]
pub async fn use_preset(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<i64>,
    Body(request): Body<PresetUse>,
) -> Result<(StatusCode, Json<View>), Refusal> {
    Ok((
        StatusCode::CREATED,
        view(service.presets().create_table(&me, id, request.challenge.unwrap_or_default()).await?),
    ))
}
