//! Server-sent events, for scripts.

use std::{convert::Infallible, time::Duration};

use app::ClientAddress;
use axum::{
    Extension,
    extract::State,
    response::{
        IntoResponse, Response, Sse,
        sse::{Event, KeepAlive},
    },
};
use futures::{Stream, StreamExt, stream};
use protocol::{
    Viewer,
    live::{Hint, KEEP_ALIVE},
    tables::TableId,
};
use serde::{Deserialize, Serialize};
use serde_json::json;
use service::{
    Service,
    live::{Interest, Subscription},
};
use utoipa::IntoParams;

use super::view::{Invitation, View};
use crate::{
    extract::{Anyone, Path, Query, SignedIn},
    refusal::Refusal,
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct AccountQuery {
    /// Also sends `lobby` when the open tables change.
    lobby: Option<bool>,
}

/// Follow a table
///
/// Sends `table` with the whole view at once and after every change, `chat` with each message, and
/// `presence` with the slots of the players who are there.
#[utoipa::path(get, path = "/api/v1/tables/{id}/events", tag = "live", params(("id" = String, Path), Invitation),
    responses((status = 200, description = "An endless stream", content_type = "text/event-stream")))]
pub async fn of_table(
    State(service): State<Service>,
    Extension(ClientAddress(address)): Extension<ClientAddress>,
    Anyone(viewer): Anyone,
    Path(id): Path<TableId>,
    Query(Invitation { invite }): Query<Invitation>,
) -> Result<Response, Refusal> {
    let interest = Interest { table: Some(id), invite: invite.as_deref(), ..Interest::default() };
    let hints = service.live().subscribe(viewer.as_ref(), address, interest).await?;
    let follower = Follower { service, hints, id, viewer, invite, last_message: 0 };
    let batches = stream::unfold(follower, |mut follower| async move {
        // Boxed, so that an idle stream does not hold the room that its queries need.
        let hint = follower.hints.next().await?;
        let events = Box::pin(follower.events(hint)).await.ok()?;
        Some((stream::iter(events), follower))
    });
    Ok(answer(batches.flatten()))
}

/// Follow all your tables and your inbox
///
/// Sends `table` with the `id` of a table that has changed, `news` when the inbox has, and `resync` when
/// anything may have, as at the start.
#[utoipa::path(get, path = "/api/v1/events", tag = "live", params(AccountQuery),
    responses((status = 200, description = "An endless stream", content_type = "text/event-stream")))]
pub async fn of_account(
    State(service): State<Service>,
    Extension(ClientAddress(address)): Extension<ClientAddress>,
    SignedIn(me): SignedIn,
    Query(query): Query<AccountQuery>,
) -> Result<Response, Refusal> {
    let interest = Interest { lobby: query.lobby == Some(true), ..Interest::default() };
    let hints = service.live().subscribe(Some(&me), address, interest).await?;
    Ok(answer(stream::unfold(hints, |hints| async move {
        let hint = hints.next().await?;
        let data = hint.table().map_or_else(|| json!({}), |id| json!({ "id": id }));
        Some((event(hint.name(), data), hints))
    })))
}

struct Follower {
    service: Service,
    hints: Subscription,
    id: TableId,
    viewer: Option<Viewer>,
    invite: Option<String>,
    last_message: u32,
}

impl Follower {
    /// Fails, and so ends the stream, once the viewer may no longer see the table.
    async fn events(&mut self, hint: Hint) -> service::Result<Vec<Event>> {
        let (id, mut events) = (self.id, Vec::new());
        if hint != Hint::Resync && hint.table() != Some(id) {
            return Ok(events);
        }
        let calls_for = |kind: fn(TableId) -> Hint| hint == Hint::Resync || hint == kind(id);
        let seen = self.service.tables().visit(id, self.viewer.as_ref(), self.invite.as_deref()).await?;
        if calls_for(Hint::Table) {
            events.push(event("table", View::from(&seen)));
        }
        if calls_for(Hint::Chat) {
            for message in seen.chat(self.last_message).await? {
                self.last_message = message.number;
                events.push(event("chat", message));
            }
        }
        if calls_for(Hint::Presence) {
            events.push(event("presence", seen.present().await?));
        }
        Ok(events)
    }
}

fn event(name: &str, data: impl Serialize) -> Event {
    Event::default().event(name).json_data(data).expect("views are plain data")
}

fn answer(events: impl Stream<Item = Event> + Send + 'static) -> Response {
    let keep_alive = KeepAlive::new().interval(Duration::from_secs(KEEP_ALIVE.1));
    let events = Sse::new(events.map(Ok::<_, Infallible>)).keep_alive(keep_alive);
    // Without this, nginx would hold the events back.
    ([("x-accel-buffering", "no")], events).into_response()
}
