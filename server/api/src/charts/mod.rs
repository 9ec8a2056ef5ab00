//! Birth charts. A birth travels only in a body, never in an address.

mod answer;
mod casting;
pub mod file;
mod saved;

use service::Service;
use utoipa_axum::{router::OpenApiRouter, routes};

/// Posts that only compute. They keep no answer under an idempotency key, since it would hold a birth.
pub const UNKEPT: [&str; 3] = ["/api/v1/chart", "/api/v1/chart.svg", "/api/v1/places"];

pub fn routes() -> OpenApiRouter<Service> {
    OpenApiRouter::new()
        .routes(routes!(casting::cast_chart))
        .routes(routes!(casting::draw_chart))
        .routes(routes!(casting::find_places))
        .routes(routes!(saved::list_charts, saved::save_chart))
        .routes(routes!(saved::get_chart, saved::replace_chart, saved::delete_chart))
        .routes(routes!(saved::chart_aspects))
        .routes(routes!(saved::share_chart, saved::revoke_chart_link))
        .routes(routes!(saved::shared_chart))
}
