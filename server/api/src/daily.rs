//! The daily game and the ladder of bots. Their tables are played through the ordinary routes.

use axum::{Json, extract::State, http::StatusCode};
use jiff::civil::Date;
use protocol::{Viewer, daily::DailyGame, ladder::Climb};
use serde::Serialize;
use service::{Begun, Service};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    extract::{Anyone, Path, SignedIn},
    tables::view::{View, view},
};
use crate::refusal::Refusal;

pub fn routes() -> OpenApiRouter<Service> {
    OpenApiRouter::new()
        .routes(routes!(daily_game, begin_daily_game))
        .routes(routes!(past_daily_game, replay_daily_game))
        .routes(routes!(ladder))
}

#[derive(Serialize, ToSchema)]
struct Day {
    #[serde(flatten)]
    game: DailyGame,
    /// The days running, up to today or yesterday, whose games you played to the end in time.
    streak: u32,
    best_streak: u32,
}

async fn day(service: &Service, date: Date, viewer: Option<&Viewer>) -> Result<Json<Day>, Refusal> {
    let (game, progress) =
        (service.daily().game(date, viewer).await?, service.daily().progress(viewer).await?);
    Ok(Json(Day { game, streak: progress.streak, best_streak: progress.best_streak }))
}

fn answer(Begun { table, is_new }: Begun) -> (StatusCode, Json<View>) {
    (if is_new { StatusCode::CREATED } else { StatusCode::OK }, view(table))
}

/// Get today's game, with its standings
#[utoipa::path(get, path = "/api/v1/daily", tag = "daily",
    responses((status = 200, description = "The day is reckoned in UTC", body = Day)))]
async fn daily_game(State(service): State<Service>, Anyone(viewer): Anyone) -> Result<Json<Day>, Refusal> {
    day(&service, service.daily().today(), viewer.as_ref()).await
}

/// Begin today's game, or find your table for it
#[utoipa::path(post, path = "/api/v1/daily", tag = "daily", responses(
    (status = 201, description = "Your table for today", body = View),
    (status = 200, description = "The table that you already have", body = View)))]
async fn begin_daily_game(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
) -> Result<(StatusCode, Json<View>), Refusal> {
    Ok(answer(service.daily().begin(&me).await?))
}

/// Get a day's game, with its standings
#[utoipa::path(get, path = "/api/v1/daily/{date}", tag = "daily",
    params(("date" = String, Path, description = "YYYY-MM-DD")),
    responses((status = 200, description = "The day", body = Day)))]
async fn past_daily_game(
    State(service): State<Service>,
    Anyone(viewer): Anyone,
    Path(date): Path<Date>,
) -> Result<Json<Day>, Refusal> {
    day(&service, date, viewer.as_ref()).await
}

/// Play a past day's game, unranked
#[utoipa::path(post, path = "/api/v1/daily/{date}", tag = "daily",
    params(("date" = String, Path, description = "YYYY-MM-DD")), responses(
    (status = 201, description = "A practice table, or for today your one try", body = View),
    (status = 200, description = "The table that you already have for today", body = View)))]
async fn replay_daily_game(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(date): Path<Date>,
) -> Result<(StatusCode, Json<View>), Refusal> {
    Ok(answer(service.daily().replay(date, &me).await?))
}

/// Get your place on the ladder of bots
#[utoipa::path(get, path = "/api/v1/ladder", tag = "daily",
    responses((status = 200, description = "Every rung, with your games against it", body = Climb)))]
async fn ladder(State(service): State<Service>, Anyone(viewer): Anyone) -> Result<Json<Climb>, Refusal> {
    Ok(Json(service.ladder().climb(viewer.as_ref()).await?))
}
