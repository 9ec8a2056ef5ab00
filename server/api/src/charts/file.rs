//! A chart as an SVG file. Its page posts the birth, which must be in no address.

use axum::{
    Extension,
    body::Bytes,
    http::header,
    response::{IntoResponse, Response},
};
use i18n::Locale;
use protocol::{AppError, input};
use service::charts::Chart;

use crate::refusal::Refusal;

pub async fn download(Extension(locale): Extension<Locale>, form: Bytes) -> Result<Response, Refusal> {
    let birth = form_urlencoded::parse(&form).find(|(name, _)| name == "birth").unwrap_or_default().1;
    let birth = input::read(birth.as_bytes()).map_err(AppError::from)?;
    Ok(attachment(&Chart::cast_anywhere(&birth)?, locale))
}

pub fn attachment(chart: &Chart, locale: Locale) -> Response {
    let headers = [
        (header::CONTENT_TYPE, "image/svg+xml"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"chart.svg\""),
    ];
    (headers, app::chart_svg(chart, locale)).into_response()
}
