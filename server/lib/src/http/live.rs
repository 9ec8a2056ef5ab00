//! The WebSocket of pages. Browsers allow only six HTTP/1.1 connections to a site, but hundreds of these.

use std::time::Duration;

use api::{
    extract::{Anyone, Query},
    refusal::Refusal,
};
use app::ClientAddress;
use axum::{
    Extension,
    extract::{
        State, WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    response::Response,
};
use protocol::{live::KEEP_ALIVE, rooms::RoomId, tables::TableId};
use serde::Deserialize;
use service::{
    Service,
    live::{Interest, Subscription},
};
use tokio::time::timeout;

/// Pages send nothing but control frames. The default buffers would cost 128 KiB a connection.
const BUFFER: usize = 256;
const SILENCE: Duration = Duration::from_secs(KEEP_ALIVE.1);

#[derive(Deserialize)]
pub struct Following {
    table: Option<TableId>,
    room: Option<RoomId>,
    invite: Option<String>,
    #[serde(default)]
    lobby: bool,
}

pub async fn connect(
    State(service): State<Service>,
    Extension(ClientAddress(address)): Extension<ClientAddress>,
    Anyone(viewer): Anyone,
    Query(Following { table, room, invite, lobby }): Query<Following>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Refusal> {
    let interest = Interest { table, room, invite: invite.as_deref(), lobby };
    let hints = service.live().subscribe(viewer.as_ref(), address, interest).await?;
    let upgrade = upgrade.read_buffer_size(BUFFER).write_buffer_size(0);
    Ok(upgrade.max_frame_size(BUFFER).max_message_size(BUFFER).on_upgrade(|socket| relay(socket, hints)))
}

async fn relay(mut socket: WebSocket, hints: Subscription) {
    loop {
        let message = tokio::select! {
            hint = timeout(SILENCE, hints.next()) => match hint {
                Ok(Some(hint)) => Message::text(hint.to_string()),
                Ok(None) => Message::Close(None),
                Err(_) => Message::text(KEEP_ALIVE.0),
            },
            heard = socket.recv() => match heard {
                Some(Ok(_)) => continue,
                _ => return,
            },
        };
        let is_last = matches!(message, Message::Close(_));
        if !matches!(timeout(SILENCE, socket.send(message)).await, Ok(Ok(()))) || is_last {
            return;
        }
    }
}
