//! What anybody may ask. Nothing of it is stored.

use axum::{Extension, Json, extract::State, response::Response};
use i18n::Locale;
use protocol::charts::Birth;
use serde::{Deserialize, Serialize};
use service::{Service, charts::Chart};
use sky::atlas::Town;
use utoipa::ToSchema;

use super::answer::CastChart;
use crate::{extract::Body, refusal::Refusal};

#[derive(Deserialize, ToSchema)]
pub struct PlaceQuery {
    /// A town's name or its beginning, perhaps followed by its region or country.
    text: String,
}

/// From GeoNames, under CC BY 4.0.
#[derive(Serialize, ToSchema)]
pub struct FoundPlace {
    /// With its region and country, in the reader's language.
    place: String,
    latitude: f64,
    longitude: f64,
    zone: &'static str,
}

/// Cast a birth chart
#[utoipa::path(post, path = "/api/v1/chart", tag = "charts", request_body = Birth,
    responses((status = 200, description = "The chart", body = CastChart)))]
pub async fn cast_chart(Body(birth): Body<Birth>) -> Result<Json<CastChart>, Refusal> {
    Ok(Json(Chart::cast(&birth)?.into()))
}

/// Draw a birth chart
#[utoipa::path(post, path = "/api/v1/chart.svg", tag = "charts", request_body = Birth,
    responses((status = 200, description = "The wheel and its figures, in the reader's language", content_type = "image/svg+xml")))]
pub async fn draw_chart(
    Extension(locale): Extension<Locale>,
    Body(birth): Body<Birth>,
) -> Result<Response, Refusal> {
    Ok(super::file::attachment(&Chart::cast(&birth)?, locale))
}

/// Find a town
#[utoipa::path(post, path = "/api/v1/places", tag = "charts", request_body = PlaceQuery,
    responses((status = 200, description = "Up to six, the likeliest first", body = Vec<FoundPlace>)))]
pub async fn find_places(
    State(service): State<Service>,
    Extension(locale): Extension<Locale>,
    Body(query): Body<PlaceQuery>,
) -> Result<Json<Vec<FoundPlace>>, Refusal> {
    let place = |town: &Town| FoundPlace {
        place: town.label(locale.code()),
        latitude: town.coordinates.latitude,
        longitude: town.coordinates.longitude,
        zone: town.zone,
    };
    Ok(Json(service.charts().towns(&query.text).await?.into_iter().map(place).collect()))
}
