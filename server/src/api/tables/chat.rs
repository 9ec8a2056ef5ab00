//! A table's chat, and private notes.

use axum::{Json, extract::State, http::StatusCode};
use protocol::{
    Viewer, refusal,
    tables::{ChatMessage, TableId},
};
use serde::{Deserialize, Serialize};
use service::{SeenTable, Service};
use utoipa::{IntoParams, ToSchema};

use crate::{
    api::extract::{Body, Path, Query, SignedIn},
    http::refusal::Refusal,
};

#[derive(Deserialize, Serialize, ToSchema)]
pub struct Text {
    text: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ChatQuery {
    /// Only the messages numbered above this.
    after: Option<u32>,
    /// Only those numbered below this.
    before: Option<u32>,
}

async fn own_table(service: &Service, id: TableId, me: &Viewer) -> Result<SeenTable, Refusal> {
    let seen = service.tables().open(id, Some(me), None).await?;
    if seen.table().may.chat { Ok(seen) } else { Err(refusal!(Forbidden, "not-playing").into()) }
}

/// Read the players' chat
#[utoipa::path(get, path = "/api/v1/tables/{id}/chat", tag = "chat", params(("id" = String, Path), ChatQuery),
    responses((status = 200, description = "The last 200, oldest first", body = Vec<ChatMessage>)))]
pub async fn read(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
    Query(query): Query<ChatQuery>,
) -> Result<Json<Vec<ChatMessage>>, Refusal> {
    Ok(Json(own_table(&service, id, &me).await?.chat_between(query.after.unwrap_or(0), query.before).await?))
}

/// Say something to the other players
#[utoipa::path(post, path = "/api/v1/tables/{id}/chat", tag = "chat", params(("id" = String, Path)),
    request_body = Text, responses((status = 204, description = "Said")))]
pub async fn say(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
    Body(message): Body<Text>,
) -> Result<StatusCode, Refusal> {
    service.tables().say(id, &me, &message.text).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Read your private note on a table
#[utoipa::path(get, path = "/api/v1/tables/{id}/note", tag = "chat", params(("id" = String, Path)),
    responses((status = 200, description = "The note", body = Text)))]
pub async fn note(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
) -> Result<Json<Text>, Refusal> {
    Ok(Json(Text { text: own_table(&service, id, &me).await?.note().await? }))
}

/// Replace your private note on a table
#[utoipa::path(put, path = "/api/v1/tables/{id}/note", tag = "chat", params(("id" = String, Path)),
    request_body = Text, responses((status = 204, description = "Saved")))]
pub async fn save_note(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
    Body(note): Body<Text>,
) -> Result<StatusCode, Refusal> {
    service.tables().save_note(id, &me, &note.text).await?;
    Ok(StatusCode::NO_CONTENT)
}
