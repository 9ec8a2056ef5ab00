//! Analysis of finished games of Astralida, and practice.

use axum::{
    Json,
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use bots::analysis::Advice;
use protocol::tables::{BotLevel, TableId};
use serde::{Deserialize, Serialize};
use service::{Analysed, Ending, Service};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    extract::{Anyone, Body, Path, SignedIn},
    tables::view::{View, view},
};
use crate::refusal::Refusal;

pub fn routes() -> OpenApiRouter<Service> {
    OpenApiRouter::new()
        .routes(routes!(analysis))
        .routes(routes!(ending))
        .routes(routes!(branch))
        .routes(routes!(take_back))
        .routes(routes!(hint))
}

#[derive(Serialize, ToSchema)]
struct Progress {
    percent: u8,
}

#[derive(Deserialize, ToSchema)]
struct BranchRequest {
    /// How many of the game's events to keep.
    at: usize,
    /// Your seat. The default is the seat to move.
    seat: Option<usize>,
    /// Who takes the other seats. The default is `adept`.
    bot: Option<BotLevel>,
}

/// Get the analysis of a finished game, and start it if nobody has
#[utoipa::path(get, path = "/api/v1/tables/{id}/analysis", tag = "review", params(("id" = String, Path)),
    responses(
        (status = 200, description = "`start`, `steps`, `totals` and `turning_points`", body = Object),
        (status = 202, description = "Under way: ask again", body = Progress)))]
async fn analysis(
    State(service): State<Service>,
    Anyone(viewer): Anyone,
    Path(id): Path<TableId>,
) -> Result<Response, Refusal> {
    Ok(match service.review().analysis(id, viewer.as_ref()).await? {
        Analysed::Fully(analysis) => Json(analysis).into_response(),
        Analysed::Partly { percent } => (StatusCode::ACCEPTED, Json(Progress { percent })).into_response(),
    })
}

/// Get how a finished game ended for you, and start its analysis if nobody has
#[utoipa::path(get, path = "/api/v1/tables/{id}/ending", tag = "review", params(("id" = String, Path)),
    responses((status = 200, body = Object,
        description = "`winners`, `won_by` and `cards`; once `analysing` is false, `deciding_turn` and `luck_percent`")))]
async fn ending(
    State(service): State<Service>,
    Anyone(viewer): Anyone,
    Path(id): Path<TableId>,
) -> Result<Json<Ending>, Refusal> {
    let seen = service.tables().open(id, viewer.as_ref(), None).await?;
    Ok(Json(service.review().ending(&seen, viewer.as_ref()).await?))
}

/// Play on against bots from a position of a finished game
#[utoipa::path(post, path = "/api/v1/tables/{id}/branch", tag = "review", params(("id" = String, Path)),
    request_body = BranchRequest, responses((status = 201, description = "A new practice table", body = View)))]
async fn branch(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
    Body(BranchRequest { at, seat, bot }): Body<BranchRequest>,
) -> Result<(StatusCode, Json<View>), Refusal> {
    let table = service.review().branch(id, &me, at, seat, bot.unwrap_or(BotLevel::Adept)).await?;
    Ok((StatusCode::CREATED, view(table)))
}

/// Take back your last turn at a practice table
#[utoipa::path(post, path = "/api/v1/tables/{id}/take-back", tag = "review", params(("id" = String, Path)),
    responses((status = 201, description = "A new practice table, before that turn", body = View)))]
async fn take_back(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
) -> Result<(StatusCode, Json<View>), Refusal> {
    Ok((StatusCode::CREATED, view(service.review().take_back(id, &me).await?)))
}

/// Get the master's choice for your turn at a practice table
#[utoipa::path(get, path = "/api/v1/tables/{id}/hint", tag = "review", params(("id" = String, Path)),
    responses((status = 200, description = "`turn`, `gain` and `reason`", body = Object)))]
async fn hint(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
) -> Result<Json<Advice>, Refusal> {
    Ok(Json(service.review().hint(id, &me).await?))
}
