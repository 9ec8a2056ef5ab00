//! A story of Sympathia, to keep.

use axum::{
    Extension,
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use i18n::Locale;
use protocol::tables::TableId;
use service::{Service, games::Sympathia};

use crate::{
    api::extract::{Anyone, Path},
    http::refusal::Refusal,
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
    let story = app::story_markdown(seen.view_as::<Sympathia>(None).await?, locale)?;
    let headers = [
        (header::CONTENT_TYPE, "text/markdown; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"sympathia-{id}.md\"")),
    ];
    Ok((headers, story).into_response())
}
