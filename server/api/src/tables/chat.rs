//! A table's chat.

use axum::{Json, extract::State, http::StatusCode};
use protocol::{
    Viewer, refusal,
    tables::{ChatMessage, TableId},
};
use serde::Deserialize;
use service::{SeenTable, Service};
use utoipa::{IntoParams, ToSchema};

use crate::{
    extract::{Body, Path, Query, SignedIn},
    refusal::Refusal,
};

#[derive(Deserialize, ToSchema)]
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

pub(super) async fn own_table(service: &Service, id: TableId, me: &Viewer) -> Result<SeenTable, Refusal> {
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
    let seen = own_table(&service, id, &me).await?;
    let messages = seen.chat_between(query.after.unwrap_or(0), query.before).await?;
    service.notifications().chat_was_read(&me, id).await?;
    Ok(Json(messages))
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
    service.chat().say(id, &me, &message.text).await?;
    Ok(StatusCode::NO_CONTENT)
}
