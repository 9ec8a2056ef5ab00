//! Tournaments. Their tables are played through the ordinary routes.

mod standings_file;

use axum::{Json, extract::State, http::StatusCode};
use protocol::{
    rooms::{RoomId, RoomSummary},
    tables::{BotLevel, GameKind, GameOptions, NewTable, TableKind, TurnLimit},
    tournaments::{NewTournament, Order, OrderKind, Tournament},
};
use serde::Deserialize;
use serde_json::{Map, Value};
use service::Service;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    extract::{Anyone, Body, Path, Query, SignedIn},
    tables::view::Invitation,
};
use crate::refusal::Refusal;

pub fn routes() -> OpenApiRouter<Service> {
    OpenApiRouter::new()
        .routes(routes!(create_tournament, list_tournaments))
        .routes(routes!(show_tournament))
        .routes(routes!(join_tournament))
        .routes(routes!(withdraw_from_tournament))
        .routes(routes!(start_tournament))
        .routes(routes!(order_tournament))
        .routes(routes!(standings_file::standings_file))
}

#[derive(Deserialize, ToSchema)]
struct TournamentRequest {
    name: String,
    games: u32,
    /// The most that a table may seat.
    table_size: u8,
    same_deal: Option<bool>,
    /// The organiser starts each game.
    by_hand: Option<bool>,
    /// Anybody can find it, enter it and watch it. As the terms' `public`, unless given.
    listed: Option<bool>,
    table: Option<TermsRequest>,
}

/// As for a new table. A tournament refuses `rated`, `bots`, `challenge`, `names` and any other `kind`.
#[derive(Default, Deserialize, ToSchema)]
struct TermsRequest {
    /// `astralida` unless given.
    game: Option<GameKind>,
    /// `table_size` takes its place.
    #[expect(dead_code, reason = "it is taken so that a table's own body will do")]
    seats: Option<u8>,
    kind: Option<TableKind>,
    /// `3d` unless given.
    turn_limit: Option<TurnLimit>,
    public: Option<bool>,
    rated: Option<bool>,
    bots: Option<Vec<BotLevel>>,
    challenge: Option<Vec<String>>,
    names: Option<Vec<String>>,
    /// The game's own options, such as `rounds` and `purse`.
    #[serde(flatten)]
    #[schema(ignore)]
    options: Map<String, Value>,
}

#[derive(Deserialize, ToSchema)]
struct TournamentJoinRequest {
    /// Not needed for a listed tournament.
    invite: Option<String>,
}

/// Make a tournament
#[utoipa::path(post, path = "/api/v1/tournaments", tag = "tournaments", request_body = TournamentRequest,
    responses((status = 201, description = "The tournament, with its invitation", body = Tournament)))]
async fn create_tournament(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Body(request): Body<TournamentRequest>,
) -> Result<(StatusCode, Json<Tournament>), Refusal> {
    let mut terms = request.table.unwrap_or_default();
    terms.options.retain(|_, value| !value.is_null());
    let new = NewTournament {
        name: request.name,
        games: request.games,
        same_deal: request.same_deal.unwrap_or_default(),
        by_hand: request.by_hand.unwrap_or_default(),
        listed: request.listed.or(terms.public).unwrap_or_default(),
        table: NewTable {
            options: GameOptions::of(&terms.options),
            kind: terms.kind.unwrap_or_default(),
            turn_limit: terms.turn_limit.unwrap_or_default(),
            rated: terms.rated.unwrap_or_default(),
            bots: terms.bots.unwrap_or_default(),
            challenge: terms.challenge.unwrap_or_default(),
            names: terms.names.unwrap_or_default(),
            ..NewTable::new(terms.game.unwrap_or(GameKind::Astralida), request.table_size)
        },
    };
    Ok((StatusCode::CREATED, Json(service.tournaments().create(&me, new).await?)))
}

/// List the tournaments that anybody may enter
#[utoipa::path(get, path = "/api/v1/tournaments", tag = "tournaments",
    responses((status = 200, description = "The 50 newest that are not over", body = Vec<RoomSummary>)))]
async fn list_tournaments(
    State(service): State<Service>,
    Anyone(viewer): Anyone,
) -> Result<Json<Vec<RoomSummary>>, Refusal> {
    Ok(Json(service.rooms().listed(viewer.as_ref()).await?))
}

/// Get a tournament, with its standings
#[utoipa::path(get, path = "/api/v1/tournaments/{id}", tag = "tournaments", params(("id" = String, Path), Invitation),
    responses((status = 200, description = "The tournament", body = Tournament)))]
async fn show_tournament(
    State(service): State<Service>,
    Anyone(viewer): Anyone,
    Path(id): Path<RoomId>,
    Query(link): Query<Invitation>,
) -> Result<Json<Tournament>, Refusal> {
    Ok(Json(service.tournaments().get(id, viewer.as_ref(), link.invite.as_deref()).await?))
}

/// Enter a tournament
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/join", tag = "tournaments", params(("id" = String, Path)),
    request_body = TournamentJoinRequest,
    responses((status = 200, description = "After the start, you wait for the organiser to admit you", body = Tournament)))]
async fn join_tournament(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<RoomId>,
    Body(request): Body<TournamentJoinRequest>,
) -> Result<Json<Tournament>, Refusal> {
    Ok(Json(service.tournaments().join(id, &me, request.invite.as_deref()).await?))
}

/// Withdraw from a tournament, and resign the game in play
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/withdraw", tag = "tournaments", params(("id" = String, Path)),
    responses((status = 200, description = "Your results so far stand", body = Tournament)))]
async fn withdraw_from_tournament(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<RoomId>,
) -> Result<Json<Tournament>, Refusal> {
    Ok(Json(service.tournaments().withdraw(id, &me).await?))
}

/// As the organiser, start the first game or the next
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/start", tag = "tournaments", params(("id" = String, Path)),
    responses((status = 200, description = "The tournament, with that game's tables", body = Tournament)))]
async fn start_tournament(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<RoomId>,
) -> Result<Json<Tournament>, Refusal> {
    Ok(Json(service.tournaments().order(id, &me, OrderKind::Start.into()).await?))
}

/// As the organiser, pause, give time, admit or remove a player, and more
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/orders", tag = "tournaments", params(("id" = String, Path)),
    request_body = Order, responses((status = 200, description = "The tournament", body = Tournament)))]
async fn order_tournament(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<RoomId>,
    Body(order): Body<Order>,
) -> Result<Json<Tournament>, Refusal> {
    Ok(Json(service.tournaments().order(id, &me, order).await?))
}
