//! The page's one WebSocket, which opens itself again after sleep, a lost network or a restart.

use std::{cell::RefCell, time::Duration};

use js_sys::{Date, Math};
use leptos::prelude::*;
use protocol::{
    live::{Hint, KEEP_ALIVE, SOCKET_PATH},
    rooms::RoomId,
    tables::TableId,
};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{MessageEvent, WebSocket};

use super::{Topic, follower, invite, is_in_sight};

/// A connection that has said nothing for this long is dead, whatever the browser thinks.
const LONGEST_SILENCE: Duration = Duration::from_secs(KEEP_ALIVE.1 + 10);
const FIRST_RETRY: Duration = Duration::from_secs(1);
const SLOWEST_RETRY: Duration = Duration::from_secs(16);

#[derive(Default)]
struct Link {
    table: Option<TableId>,
    room: Option<RoomId>,
    lobby: bool,
    connection: Option<Connection>,
    /// Gives up on a silent connection, or opens the next one.
    timer: Option<TimeoutHandle>,
    retry_after: Duration,
    heard_at: f64,
}

struct Connection {
    socket: WebSocket,
    _handlers: [Closure<dyn Fn(MessageEvent)>; 2],
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.socket.set_onmessage(None);
        self.socket.set_onclose(None);
        let _ = self.socket.close();
    }
}

thread_local! {
    static LINK: RefCell<Link> = RefCell::new(watch_the_browser());
}

/// Adds a topic to what the socket will ask for.
pub fn widen(topic: Topic) {
    LINK.with_borrow_mut(|link| match topic {
        Topic::Table(id) | Topic::Company(id) | Topic::Chat(id) => link.table = Some(id),
        Topic::Room(id) => link.room = Some(id),
        Topic::Lobby => link.lobby = true,
        Topic::Games => {}
    });
}

/// For when all the islands have had their say.
pub fn connect_if_followed() {
    if follower::is_any() {
        connect();
    }
}

pub fn connect() {
    LINK.with_borrow_mut(|link| {
        link.connection = WebSocket::new(&link.address()).ok().map(|socket| {
            let handlers = [Closure::new(hear), Closure::new(|_| lose())];
            socket.set_onmessage(Some(handlers[0].as_ref().unchecked_ref()));
            socket.set_onclose(Some(handlers[1].as_ref().unchecked_ref()));
            Connection { socket, _handlers: handlers }
        });
        link.expect_word();
    });
}

/// Drops the connection, and opens another after a pause that grows until the page has caught up.
pub fn retry_later() {
    LINK.with_borrow_mut(|link| {
        if link.connection.take().is_some() {
            link.retry_after = (link.retry_after * 2).clamp(FIRST_RETRY, SLOWEST_RETRY);
            // The jitter keeps every page from knocking at once after a restart.
            let pause = link.retry_after.as_millis() as f64 * (1.0 + Math::random()) / 2.0;
            link.schedule(connect, Duration::from_millis(pause as u64));
        }
    });
}

pub fn note_caught_up() {
    LINK.with_borrow_mut(|link| {
        if link.is_alive() {
            link.retry_after = Duration::ZERO;
        }
    });
}

fn hear(frame: MessageEvent) {
    LINK.with_borrow_mut(Link::expect_word);
    if let Some(hint) = frame.data().as_string().and_then(|text| text.parse().ok()) {
        follower::tell(hint);
    }
}

/// A browser does not say why a socket has closed. Fetching finds out, and keeps the page fresh if only
/// sockets fail.
fn lose() {
    retry_later();
    follower::tell(Hint::Resync);
}

/// Timers stand still in sleep, so the time of the last word is what tells a dead connection.
fn wake() {
    if LINK.with_borrow(Link::is_alive) { follower::tell(Hint::Resync) } else { connect() }
}

fn watch_the_browser() -> Link {
    window_event_listener_untyped("online", |_| connect());
    window_event_listener_untyped("offline", |_| lose());
    window_event_listener_untyped("visibilitychange", |_| {
        if is_in_sight() {
            wake();
        }
    });
    // A page that waits in the browser's history is not present at its table.
    window_event_listener_untyped("pagehide", |_| retry_later());
    Link::default()
}

impl Link {
    fn address(&self) -> String {
        let origin = location().origin().unwrap_or_default().replacen("http", "ws", 1);
        let table = self.table.map(|id| format!("&table={id}")).unwrap_or_default();
        let room = self.room.map(|id| format!("&room={id}")).unwrap_or_default();
        let invite = invite().map(|key| format!("&invite={key}")).unwrap_or_default();
        format!("{origin}{SOCKET_PATH}?lobby={}{table}{room}{invite}", self.lobby)
    }

    fn is_alive(&self) -> bool {
        let is_open = |connection: &Connection| connection.socket.ready_state() == WebSocket::OPEN;
        self.connection.as_ref().is_some_and(is_open)
            && Date::now() - self.heard_at < LONGEST_SILENCE.as_millis() as f64
    }

    fn expect_word(&mut self) {
        self.heard_at = Date::now();
        self.schedule(lose, LONGEST_SILENCE);
    }

    fn schedule(&mut self, action: fn(), delay: Duration) {
        if let Some(earlier) = std::mem::replace(&mut self.timer, set_timeout_with_handle(action, delay).ok())
        {
            earlier.clear();
        }
    }
}
