//! A story of Sympathia, to keep.

use axum::{
    Extension,
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use i18n::Locale;
use protocol::tables::TableId;
use service::Service;

use crate::{
    extract::{Anyone, Path},
    refusal::Refusal,
};

/// Get a story as Markdown
#[utoipa::path(get, path = "/api/v1/tables/{id}/story.md", tag = "play", params(("id" = String, Path)),
    responses((status = 200, description = "All that is public, in the reader's language", content_type = "text/markdown")))]
pub async fn markdown(
    State(service): State<Service>,
    Extension(locale): Extension<Locale>,
    Anyone(viewer): Anyone,
    Path(id): Path<TableId>,
) -> Result<Response, Refusal> {
    let seen = service.tables().open(id, viewer.as_ref(), None).await?;
    Ok(attachment(id, "md", "text/markdown; charset=utf-8", app::story_markdown(&seen, locale).await?))
}

/// Get a story as an EPUB book
#[utoipa::path(get, path = "/api/v1/tables/{id}/story.epub", tag = "play", params(("id" = String, Path)),
    responses((status = 200, description = "All its passages, with the site's words in the reader's language",
        content_type = "application/epub+zip")))]
pub async fn epub(
    State(service): State<Service>,
    Extension(locale): Extension<Locale>,
    Anyone(viewer): Anyone,
    Path(id): Path<TableId>,
) -> Result<Response, Refusal> {
    let seen = service.tables().open(id, viewer.as_ref(), None).await?;
    Ok(attachment(id, "epub", "application/epub+zip", app::story_epub(&seen, locale).await?))
}

fn attachment(id: TableId, extension: &str, media_type: &str, body: impl IntoResponse) -> Response {
    let headers = [
        (header::CONTENT_TYPE, media_type.to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"sympathia-{id}.{extension}\"")),
    ];
    (headers, body).into_response()
}
