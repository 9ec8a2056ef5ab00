//! Looking at a table, and playing at it.

use axum::{Json, extract::State, http::header, response::IntoResponse};
use protocol::tables::{GameKind, TableId};
use rules::{astralida::Turn, zodiac::Planet};
use serde::Deserialize;
use serde_json::{Map, Value, value::RawValue};
use service::{Service, Submission, games::SeenAstralida};
use utoipa::{IntoParams, ToSchema};

use super::view::{Invitation, View, view};
use crate::{
    extract::{Anyone, Body, Path, Query, SignedIn},
    refusal::Refusal,
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ShowQuery {
    /// Opens a private table until it starts.
    invite: Option<String>,
    /// Adds `legal`: every turn of Astralida that is open to the player to move.
    legal: Option<bool>,
    /// Adds `detail`: all that the table's page shows of the game, its history included.
    detail: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
pub struct MoveRequest {
    /// The table's version, as the player saw it.
    version: u32,
    #[schema(value_type = String, example = "mars")]
    planet: Planet,
    /// The free planet to move.
    #[schema(value_type = Option<String>)]
    free: Option<Planet>,
    /// The other planet of the aspect to work through.
    #[schema(value_type = Option<String>)]
    work: Option<Planet>,
    #[schema(value_type = Option<String>)]
    buy: Option<Planet>,
}

/// What the platform reads of a command. The game reads the rest: Sympathia, `step` and `command`.
#[derive(Deserialize, ToSchema)]
pub struct CommandRequest {
    /// At one device, the seat that acts. Otherwise the first of the viewer's that is awaited.
    seat: Option<usize>,
    /// If given, the command is `stale` at any other version.
    version: Option<u32>,
    #[serde(flatten)]
    #[schema(ignore)]
    for_the_game: Map<String, Value>,
}

#[derive(Deserialize, ToSchema)]
pub struct ResignRequest {
    /// At one device, the seat that resigns.
    seat: Option<usize>,
}

#[derive(Deserialize, ToSchema)]
pub struct ClockRequest {
    seat: usize,
}

/// See a table
#[utoipa::path(get, path = "/api/v1/tables/{id}", tag = "play", params(("id" = String, Path), ShowQuery),
    responses((status = 200, description = "The table", body = View)))]
pub async fn show(
    State(service): State<Service>,
    Anyone(viewer): Anyone,
    Path(id): Path<TableId>,
    Query(query): Query<ShowQuery>,
) -> Result<Json<View>, Refusal> {
    let seen = service.tables().visit(id, viewer.as_ref(), query.invite.as_deref()).await?;
    let mut view = View::from(&seen);
    view.rematch_offer = seen.rematch_offer().await?;
    view.legal =
        (query.legal == Some(true) && seen.game() == GameKind::Astralida).then(|| seen.legal_turns());
    if query.detail == Some(true) {
        view.detail = Some(seen.view_in_json().await?.and_then(|json| RawValue::from_string(json).ok()));
    }
    Ok(Json(view))
}

/// Take a turn of Astralida
#[utoipa::path(post, path = "/api/v1/tables/{id}/moves", tag = "play", params(("id" = String, Path)),
    request_body = MoveRequest,
    responses((status = 200, description = "The move is on disk", body = View),
        (status = 409, description = "`stale`: the version is not the table's")))]
pub async fn take_turn(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
    Body(MoveRequest { version, planet, free, work, buy }): Body<MoveRequest>,
) -> Result<Json<View>, Refusal> {
    Ok(view(service.astralida().play(id, &me, version, Turn { planet, free, work, buy }).await?))
}

/// Give a command of Sympathia
#[utoipa::path(post, path = "/api/v1/tables/{id}/commands", tag = "play", params(("id" = String, Path)),
    request_body = CommandRequest,
    responses((status = 200, description = "The command is on disk", body = View)))]
pub async fn command(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
    Body(CommandRequest { seat, version, for_the_game }): Body<CommandRequest>,
) -> Result<Json<View>, Refusal> {
    let command = Value::Object(for_the_game).to_string();
    Ok(view(service.tables().command_in_json(id, &me, Submission { seat, version }, &command).await?))
}

/// Resign, or leave a story
#[utoipa::path(post, path = "/api/v1/tables/{id}/resign", tag = "play", params(("id" = String, Path)),
    request_body = Option<ResignRequest>, responses((status = 200, description = "The table", body = View)))]
pub async fn resign(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
    Body(request): Body<Option<ResignRequest>>,
) -> Result<Json<View>, Refusal> {
    Ok(view(service.tables().resign(id, &me, request.and_then(|request| request.seat)).await?))
}

/// Give an opponent two more minutes on a live clock, or a day on any other
#[utoipa::path(post, path = "/api/v1/tables/{id}/more-time", tag = "play", params(("id" = String, Path)),
    request_body = ClockRequest, responses((status = 200, description = "The table", body = View)))]
pub async fn give_time(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
    Body(request): Body<ClockRequest>,
) -> Result<Json<View>, Refusal> {
    Ok(view(service.tables().give_time(id, &me, request.seat).await?))
}

/// Start the seven-day clock of an opponent who has idled for 30 days on a table with no limit
#[utoipa::path(post, path = "/api/v1/tables/{id}/hurry", tag = "play", params(("id" = String, Path)),
    request_body = ClockRequest, responses((status = 200, description = "The table", body = View)))]
pub async fn hurry(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
    Body(request): Body<ClockRequest>,
) -> Result<Json<View>, Refusal> {
    Ok(view(service.tables().hurry(id, &me, request.seat).await?))
}

/// Get the record so far
#[utoipa::path(get, path = "/api/v1/tables/{id}/record", tag = "play", params(("id" = String, Path), Invitation),
    responses((status = 200, description = "As `astralida replay` reads it", body = Object)))]
pub async fn record(
    State(service): State<Service>,
    Anyone(viewer): Anyone,
    Path(id): Path<TableId>,
    Query(link): Query<Invitation>,
) -> Result<impl IntoResponse, Refusal> {
    let seen = service.tables().open(id, viewer.as_ref(), link.invite.as_deref()).await?;
    Ok(([(header::CONTENT_TYPE, "application/json")], seen.record().await?))
}
