//! The address in a mail's `List-Unsubscribe` header. Mail programs post to it from anywhere, with no cookie,
//! so it stands outside the origin guard: the key in the path is all the authority there is.

use api::refusal::Refusal;
use axum::{
    Router,
    extract::{Path, State},
    response::Redirect,
    routing::get,
};
use service::Service;

pub fn router() -> Router<Service> {
    Router::new().route("/unsubscribe/{key}/one-click", get(ask_first).post(unsubscribe))
}

/// Scanners open every link, so only a POST changes anything.
async fn ask_first(Path(key): Path<String>) -> Redirect {
    Redirect::to(&format!(
        "/unsubscribe/{}",
        String::from_iter(form_urlencoded::byte_serialize(key.as_bytes()))
    ))
}

async fn unsubscribe(State(service): State<Service>, Path(key): Path<String>) -> Result<(), Refusal> {
    Ok(service.notifications().unsubscribe(&key).await?)
}
