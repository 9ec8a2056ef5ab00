//! Clients of the two kinds of live stream.

use std::time::Duration;

use futures::StreamExt;
use reqwest::{Method, Response};
use serde_json::Value;
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream,
    tungstenite::{Message, client::IntoClientRequest},
};

use crate::site::Client;

/// Only so that a broken stream fails its test instead of hanging it.
const READ_TIMEOUT: Duration = Duration::from_secs(90);

pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn open(client: &Client, query: &str) -> Option<Self> {
        let url = format!("{}/live?{query}", client.url.replacen("http", "ws", 1));
        let mut request = url.into_client_request().unwrap();
        request.headers_mut().insert("cookie", client.cookie_header().parse().unwrap());
        tokio_tungstenite::connect_async(request).await.ok().map(|(socket, _)| Self(socket))
    }

    /// The next frame, or None once the socket has closed.
    pub async fn next(&mut self) -> Option<String> {
        match timeout(READ_TIMEOUT, self.0.next()).await.expect("a hint or the end") {
            Some(Ok(Message::Text(text))) => Some(text.to_string()),
            _ => None,
        }
    }

    /// Says whether `hint` came before the socket closed.
    pub async fn hears(&mut self, hint: &str) -> bool {
        let listening = async {
            while let Some(Ok(Message::Text(text))) = self.0.next().await {
                if text == hint {
                    return true;
                }
            }
            false
        };
        timeout(READ_TIMEOUT, listening).await.expect("a hint or the end")
    }
}

pub struct Events {
    response: Response,
    unread: Vec<u8>,
}

impl Events {
    pub async fn open(client: &Client, path: &str) -> Self {
        let response = client.send(client.request(Method::GET, path)).await;
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        Self { response, unread: Vec::new() }
    }

    /// The data of the next event of this name that is `wanted`, or None if the stream ends first.
    pub async fn until(&mut self, name: &str, wanted: impl Fn(&Value) -> bool) -> Option<Value> {
        let heading = format!("event: {name}\ndata: ");
        let listening = async {
            loop {
                while let Some(end) = self.unread.windows(2).position(|pair| pair == b"\n\n") {
                    let event = String::from_utf8(self.unread.drain(..end + 2).collect()).unwrap();
                    let data = event.strip_prefix(&heading).map(|data| serde_json::from_str(data).unwrap());
                    if let Some(data) = data.filter(&wanted) {
                        return Some(data);
                    }
                }
                self.unread.extend(self.response.chunk().await.ok()??);
            }
        };
        timeout(READ_TIMEOUT, listening).await.expect("an event or the end")
    }
}
