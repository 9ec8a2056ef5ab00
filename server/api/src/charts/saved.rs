//! The charts that a member keeps.

use axum::{Json, extract::State, http::StatusCode};
use protocol::charts::{NewChart, SavedChart, SharedChart};
use serde::Deserialize;
use service::{Service, charts::Chart};
use utoipa::IntoParams;

use super::answer::ChartAspect;
use crate::{
    extract::{Body, Path, Query, SignedIn},
    refusal::Refusal,
};

type Answer<T> = Result<Json<T>, Refusal>;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct OtherSky {
    /// The id of another of your charts. Without it, the sky of this moment.
    with: Option<i64>,
}

/// List your charts
#[utoipa::path(get, path = "/api/v1/charts", tag = "charts",
    responses((status = 200, description = "Your own first, and then the oldest", body = Vec<SavedChart>)))]
pub async fn list_charts(State(service): State<Service>, SignedIn(me): SignedIn) -> Answer<Vec<SavedChart>> {
    Ok(Json(service.charts().list(&me).await?))
}

/// Keep a chart
#[utoipa::path(post, path = "/api/v1/charts", tag = "charts", request_body = NewChart,
    responses((status = 201, body = SavedChart)))]
pub async fn save_chart(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Body(new): Body<NewChart>,
) -> Result<(StatusCode, Json<SavedChart>), Refusal> {
    Ok((StatusCode::CREATED, Json(service.charts().save(&me, new).await?)))
}

/// Get one of your charts
#[utoipa::path(get, path = "/api/v1/charts/{id}", tag = "charts", params(("id" = i64, Path)),
    responses((status = 200, body = SavedChart)))]
pub async fn get_chart(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<i64>,
) -> Answer<SavedChart> {
    Ok(Json(service.charts().get(&me, id).await?))
}

/// Replace one of your charts
#[utoipa::path(put, path = "/api/v1/charts/{id}", tag = "charts", params(("id" = i64, Path)), request_body = NewChart,
    responses((status = 200, description = "It keeps its link", body = SavedChart)))]
pub async fn replace_chart(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<i64>,
    Body(new): Body<NewChart>,
) -> Answer<SavedChart> {
    Ok(Json(service.charts().replace(&me, id, new).await?))
}

/// Delete one of your charts
#[utoipa::path(delete, path = "/api/v1/charts/{id}", tag = "charts", params(("id" = i64, Path)), responses((status = 204)))]
pub async fn delete_chart(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<i64>,
) -> Result<StatusCode, Refusal> {
    service.charts().delete(&me, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// List the aspects from a chart to today's sky, or to another chart
#[utoipa::path(get, path = "/api/v1/charts/{id}/aspects", tag = "charts", params(("id" = i64, Path), OtherSky),
    responses((status = 200, description = "Tightest first. `first` is this chart's planet", body = Vec<ChartAspect>)))]
pub async fn chart_aspects(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<i64>,
    Query(other): Query<OtherSky>,
) -> Answer<Vec<ChartAspect>> {
    let charts = service.charts();
    let chart = Chart::cast(&charts.get(&me, id).await?.birth)?;
    let aspects = match other.with {
        Some(other) => chart.aspects_to(&Chart::cast(&charts.get(&me, other).await?.birth)?),
        None => chart.aspects_to_sky(&sky::positions(charts.now())),
    };
    Ok(Json(aspects.into_iter().map(Into::into).collect()))
}

/// Make a link by which anybody can see a chart and its birth
#[utoipa::path(put, path = "/api/v1/charts/{id}/link", tag = "charts", params(("id" = i64, Path)),
    responses((status = 200, description = "The chart, with the link that it had or a new one", body = SavedChart)))]
pub async fn share_chart(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<i64>,
) -> Answer<SavedChart> {
    Ok(Json(service.charts().share(&me, id).await?))
}

/// Revoke a chart's link
#[utoipa::path(delete, path = "/api/v1/charts/{id}/link", tag = "charts", params(("id" = i64, Path)),
    responses((status = 200, body = SavedChart)))]
pub async fn revoke_chart_link(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<i64>,
) -> Answer<SavedChart> {
    Ok(Json(service.charts().revoke_link(&me, id).await?))
}

/// Get a chart by the last part of its link
#[utoipa::path(get, path = "/api/v1/shared-charts/{secret}", tag = "charts", params(("secret" = String, Path)),
    responses((status = 200, body = SharedChart)))]
pub async fn shared_chart(State(service): State<Service>, Path(secret): Path<String>) -> Answer<SharedChart> {
    Ok(Json(service.charts().shared(&secret).await?))
}
