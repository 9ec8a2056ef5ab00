//! Making and finding tables, and coming and going before the start.

use axum::{Json, extract::State, http::StatusCode};
use protocol::tables::{
    BotLevel, GameKind, GameOptions, NewTable, SeatOffer, TableId, TableKind, TimeBank, TurnLimit,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use service::Service;
use utoipa::{IntoParams, ToSchema};

use super::view::{Invitation, View, view, views};
use crate::{
    extract::{Anyone, Body, Path, Query, SignedIn},
    refusal::Refusal,
};

#[derive(Serialize, Deserialize, ToSchema)]
pub struct TableRequest {
    game: GameKind,
    /// Counts the host, bots and a seated Narrator.
    seats: u8,
    /// `standard` unless given.
    kind: Option<TableKind>,
    /// `3d` unless given, or `bank` if there is one.
    turn_limit: Option<TurnLimit>,
    bank: Option<TimeBank>,
    /// The time zone in whose weekends the clocks stand still, such as `Europe/Paris`.
    weekends_off: Option<String>,
    public: Option<bool>,
    rated: Option<bool>,
    bots: Option<Vec<BotLevel>>,
    /// The names of the players to challenge.
    challenge: Option<Vec<String>>,
    /// The people at a `one-device` table.
    names: Option<Vec<String>>,
    /// The game's own options, such as `rounds` and `purse`.
    #[serde(flatten)]
    #[schema(ignore)]
    options: Map<String, Value>,
}

impl From<NewTable> for TableRequest {
    fn from(terms: NewTable) -> Self {
        Self {
            game: terms.game,
            seats: terms.seats,
            kind: Some(terms.kind),
            turn_limit: Some(terms.turn_limit),
            bank: terms.bank,
            weekends_off: terms.weekends_off,
            public: Some(terms.public),
            rated: Some(terms.rated),
            bots: Some(terms.bots),
            challenge: Some(terms.challenge),
            names: Some(terms.names),
            options: terms.options.read().unwrap_or_default(),
        }
    }
}

#[derive(Deserialize, ToSchema)]
pub struct JoinRequest {
    /// Not needed for a public table or a challenge.
    invite: Option<String>,
    /// Which of a running story's vacant seats to take. The first, unless given.
    seat: Option<usize>,
}

#[derive(Deserialize, ToSchema)]
pub struct OfferRequest {
    /// `link` unless given.
    how: Option<SeatOffer>,
}

#[derive(Deserialize, ToSchema)]
pub struct BotRequest {
    level: BotLevel,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LobbyQuery {
    #[param(inline)]
    game: Option<GameKind>,
    /// Lists the public games in progress instead.
    playing: Option<bool>,
    /// Lists the running stories whose vacant seats are offered instead.
    vacant: Option<bool>,
}

/// Make a table
#[utoipa::path(post, path = "/api/v1/tables", tag = "tables", request_body = TableRequest,
    responses((status = 201, description = "The table, with its invitation", body = View)))]
pub async fn create(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Body(mut request): Body<TableRequest>,
) -> Result<(StatusCode, Json<View>), Refusal> {
    request.options.retain(|_, value| !value.is_null());
    let new = NewTable {
        game: request.game,
        options: GameOptions::of(&request.options),
        seats: request.seats,
        kind: request.kind.unwrap_or_default(),
        turn_limit: request.turn_limit.or(request.bank.map(|_| TurnLimit::Bank)).unwrap_or_default(),
        bank: request.bank,
        weekends_off: request.weekends_off,
        public: request.public.unwrap_or_default(),
        rated: request.rated.unwrap_or_default(),
        bots: request.bots.unwrap_or_default(),
        challenge: request.challenge.unwrap_or_default(),
        names: request.names.unwrap_or_default(),
    };
    Ok((StatusCode::CREATED, view(service.tables().create(&me, new).await?)))
}

/// List the public tables that have an empty seat
#[utoipa::path(get, path = "/api/v1/lobby", tag = "tables", params(LobbyQuery),
    responses((status = 200, description = "Newest first", body = Vec<View>)))]
pub async fn lobby(
    State(service): State<Service>,
    Anyone(viewer): Anyone,
    Query(query): Query<LobbyQuery>,
) -> Result<Json<Vec<View>>, Refusal> {
    let mut tables = match (query.playing, query.vacant) {
        (_, Some(true)) => service.lists().vacancies(viewer.as_ref(), query.game).await?,
        (Some(true), _) => service.lists().watchable().await?,
        _ => service.lists().lobby(viewer.as_ref(), query.game).await?,
    };
    tables.retain(|table| query.game.is_none_or(|game| game == table.game()));
    Ok(views(&tables))
}

/// Take a seat, or accept a challenge
#[utoipa::path(post, path = "/api/v1/tables/{id}/join", tag = "tables", params(("id" = String, Path)),
    request_body = JoinRequest,
    responses((status = 200, description = "The game starts when the last seat is taken", body = View)))]
pub async fn join(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
    Query(link): Query<Invitation>,
    Body(request): Body<JoinRequest>,
) -> Result<Json<View>, Refusal> {
    let invite = request.invite.or(link.invite);
    Ok(view(match request.seat {
        Some(seat) => service.tables().take_seat(id, &me, invite.as_deref(), Some(seat)).await?,
        None => service.tables().join(id, &me, invite.as_deref()).await?,
    }))
}

/// Offer the seats that were given up in a running story
#[utoipa::path(put, path = "/api/v1/tables/{id}/offer", tag = "tables", params(("id" = String, Path)),
    request_body = OfferRequest, responses((status = 200, description = "`vacancy.invite` is the link's key", body = View)))]
pub async fn offer_seats(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
    Body(request): Body<OfferRequest>,
) -> Result<Json<View>, Refusal> {
    Ok(view(service.tables().offer_seats(id, &me, request.how.or(Some(SeatOffer::Link))).await?))
}

/// Withdraw that offer
#[utoipa::path(delete, path = "/api/v1/tables/{id}/offer", tag = "tables", params(("id" = String, Path)),
    responses((status = 200, description = "The link no longer works", body = View)))]
pub async fn withdraw_offer(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
) -> Result<Json<View>, Refusal> {
    Ok(view(service.tables().offer_seats(id, &me, None).await?))
}

/// Give up a seat before the start, or decline a challenge
#[utoipa::path(post, path = "/api/v1/tables/{id}/leave", tag = "tables", params(("id" = String, Path)),
    responses((status = 204, description = "Left")))]
pub async fn leave(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
) -> Result<StatusCode, Refusal> {
    service.tables().leave(id, &me).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// As the host, withdraw a table that has not started, or delete an imported game
#[utoipa::path(delete, path = "/api/v1/tables/{id}", tag = "tables", params(("id" = String, Path)),
    responses((status = 204, description = "Withdrawn or deleted")))]
pub async fn withdraw(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
) -> Result<StatusCode, Refusal> {
    let tables = service.tables();
    match tables.open(id, Some(&me), None).await?.table().kind {
        TableKind::Imported => service.imports().delete_import(id, &me).await?,
        _ => tables.withdraw(id, &me).await?,
    }
    Ok(StatusCode::NO_CONTENT)
}

/// As the host, fill an empty seat with a bot
#[utoipa::path(post, path = "/api/v1/tables/{id}/bots", tag = "tables", params(("id" = String, Path)),
    request_body = BotRequest, responses((status = 200, description = "The table", body = View)))]
pub async fn add_bot(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
    Body(request): Body<BotRequest>,
) -> Result<Json<View>, Refusal> {
    Ok(view(service.tables().add_bot(id, &me, request.level).await?))
}

/// As the host, start with those present
#[utoipa::path(post, path = "/api/v1/tables/{id}/start", tag = "tables", params(("id" = String, Path)),
    responses((status = 200, description = "The table", body = View)))]
pub async fn start(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
) -> Result<Json<View>, Refusal> {
    Ok(view(service.tables().start(id, &me).await?))
}

/// Offer a rematch, or accept the one that is on offer
#[utoipa::path(post, path = "/api/v1/tables/{id}/rematch", tag = "tables", params(("id" = String, Path)),
    responses((status = 200, description = "The new table", body = View)))]
pub async fn rematch(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
) -> Result<Json<View>, Refusal> {
    Ok(view(service.tables().rematch(id, &me).await?))
}
