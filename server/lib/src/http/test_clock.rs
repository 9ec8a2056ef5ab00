//! Lets browser tests move the site's clock. The route exists only under the hidden `--test-clock`.

use std::time::Duration;

use api::{extract::Body, refusal::Refusal};
use axum::{extract::State, http::StatusCode};
use serde::Deserialize;
use service::Service;

#[derive(Deserialize)]
pub struct Skip {
    seconds: u32,
}

/// Answers once all that has fallen due is done.
pub async fn skip(State(service): State<Service>, Body(skip): Body<Skip>) -> Result<StatusCode, Refusal> {
    service.scheduler().skip_time(Duration::from_secs(skip.seconds.into())).await?;
    Ok(StatusCode::NO_CONTENT)
}
