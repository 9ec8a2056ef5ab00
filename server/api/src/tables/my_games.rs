//! The list to play from, and what a player sets for one table.

use axum::{Json, extract::State};
use protocol::tables::{ListQuery, OwnSettings, TableId};
use serde::{Deserialize, Serialize};
use service::{Service, SettingsChange};
use utoipa::ToSchema;

use super::view::View;
use crate::{
    extract::{Body, Path, Query, SignedIn},
    refusal::Refusal,
};

#[derive(Serialize, ToSchema)]
pub struct MyGames {
    /// Fifteen at most.
    games: Vec<MyGame>,
    /// How many match, on all pages.
    total: u32,
}

#[derive(Serialize, ToSchema)]
struct MyGame {
    table: View,
    settings: OwnSettings,
    /// By seat. A Narrator has none.
    scores: Vec<Option<u32>>,
    /// What has happened since you looked at the page or acted, in your language, earliest first.
    news: Vec<String>,
    /// Of a story.
    last_line: Option<String>,
    unread_chat: bool,
    /// The start of your note.
    note: Option<String>,
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
pub struct SettingsRequest {
    /// An empty one takes the name away.
    name: Option<String>,
    muted: Option<bool>,
    later: Option<bool>,
}

/// List your unfinished games, sorted and filtered, with their news
#[utoipa::path(get, path = "/api/v1/games", tag = "player", params(ListQuery),
    responses((status = 200, description = "A page", body = MyGames)))]
pub async fn my_games(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Query(query): Query<ListQuery>,
) -> Result<Json<MyGames>, Refusal> {
    let service::MyGames { games, total, .. } = service.lists().my_games(&me, &query).await?;
    let game = |service::MyGame { seen, settings, note, unread_chat, news, last_line }| MyGame {
        table: View::from(&seen),
        scores: seen.scores(),
        settings,
        news,
        last_line,
        unread_chat,
        note,
    };
    Ok(Json(MyGames { games: games.into_iter().map(game).collect(), total }))
}

/// Get what you have set for a table
#[utoipa::path(get, path = "/api/v1/tables/{id}/settings", tag = "player", params(("id" = String, Path)),
    responses((status = 200, body = OwnSettings)))]
pub async fn own_settings(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
) -> Result<Json<OwnSettings>, Refusal> {
    let seen = service.tables().open(id, Some(&me), None).await?;
    seen.require_player()?;
    Ok(Json(seen.own_settings().await?))
}

/// Name a table for yourself, mute it, or put it off for later
#[utoipa::path(put, path = "/api/v1/tables/{id}/settings", tag = "player", params(("id" = String, Path)),
    request_body = SettingsRequest,
    responses((status = 200, body = OwnSettings)))]
pub async fn set_own_settings(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
    Body(SettingsRequest { name, muted, later }): Body<SettingsRequest>,
) -> Result<Json<OwnSettings>, Refusal> {
    Ok(Json(service.tables().set_own(id, &me, SettingsChange { name: name.as_deref(), muted, later }).await?))
}
