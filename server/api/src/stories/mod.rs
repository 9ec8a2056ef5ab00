//! What Sympathia adds to its tables: files to keep, the shelf, and members' notebooks.

mod files;
mod notebook;
mod shelf;

use service::Service;
use utoipa_axum::{router::OpenApiRouter, routes};

pub fn routes() -> OpenApiRouter<Service> {
    OpenApiRouter::new()
        .routes(routes!(files::markdown))
        .routes(routes!(files::epub))
        .routes(routes!(shelf::list_shelf))
        .routes(routes!(shelf::agree_to_show, shelf::take_consent_back))
        .routes(routes!(notebook::list_notebook, notebook::keep_entry))
        .routes(routes!(notebook::replace_entry, notebook::delete_entry))
}
