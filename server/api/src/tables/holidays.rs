//! Holidays, taken now or booked ahead.

use axum::{Json, extract::State};
use protocol::{Timestamp, refusal, tables::Holiday};
use serde::Deserialize;
use service::Service;
use utoipa::ToSchema;

use crate::{
    extract::{Body, Path, SignedIn},
    refusal::Refusal,
};

/// Either `days`, or both of the others.
#[derive(Deserialize, ToSchema)]
pub struct HolidayRequest {
    /// From now.
    days: Option<u32>,
    /// `YYYY-MM-DD`, in your own time zone.
    first_day: Option<String>,
    last_day: Option<String>,
}

/// See your holiday allowance
#[utoipa::path(get, path = "/api/v1/holiday", tag = "player",
    responses((status = 200, description = "The allowance", body = Holiday)))]
pub async fn holiday(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
) -> Result<Json<Holiday>, Refusal> {
    Ok(Json(service.holidays().holiday(&me).await?))
}

/// Start or book a holiday, which pauses your day clocks
#[utoipa::path(post, path = "/api/v1/holiday", tag = "player", request_body = HolidayRequest,
    responses((status = 200, description = "The allowance", body = Holiday)))]
pub async fn take_holiday(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Body(request): Body<HolidayRequest>,
) -> Result<Json<Holiday>, Refusal> {
    Ok(Json(match (request.days, request.first_day, request.last_day) {
        (Some(days), None, None) => service.holidays().take_holiday(&me, days).await?,
        (None, Some(first), Some(last)) => service.holidays().book_holiday(&me, &first, &last).await?,
        _ => return Err(refusal!(Malformed, "holiday-days-or-dates").into()),
    }))
}

/// End your holiday early
#[utoipa::path(delete, path = "/api/v1/holiday", tag = "player",
    responses((status = 200, description = "The allowance", body = Holiday)))]
pub async fn end_holiday(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
) -> Result<Json<Holiday>, Refusal> {
    Ok(Json(service.holidays().end_holiday(&me).await?))
}

/// Cancel a holiday that has yet to begin
#[utoipa::path(delete, path = "/api/v1/holiday/{starts_at}", tag = "player", params(("starts_at" = i64, Path)),
    responses((status = 200, description = "The allowance", body = Holiday)))]
pub async fn cancel_holiday(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(starts_at): Path<i64>,
) -> Result<Json<Holiday>, Refusal> {
    Ok(Json(service.holidays().cancel_holiday(&me, Timestamp(starts_at)).await?))
}
