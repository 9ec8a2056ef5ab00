//! Takes webhooks on loopback, and answers as it is told to.

use std::{
    net::SocketAddr,
    sync::{Arc, Mutex},
};

use axum::{
    Router,
    http::{HeaderMap, StatusCode, Uri, header},
    routing::post,
};
use serde_json::Value;
use tokio::{
    net::TcpListener,
    sync::{RwLock, RwLockWriteGuard},
};

#[derive(Clone, Debug)]
pub struct Posted {
    pub query: Option<String>,
    pub body: Value,
    headers: HeaderMap,
}

impl Posted {
    pub fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }
}

#[derive(Default)]
struct Shared {
    received: Vec<Posted>,
    status: StatusCode,
    retry_after: &'static str,
}

pub struct WebhookReceiver {
    address: SocketAddr,
    shared: Arc<Mutex<Shared>>,
    gate: Arc<RwLock<()>>,
}

impl WebhookReceiver {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.expect("a free port");
        let receiver =
            Self { address: listener.local_addr().unwrap(), shared: Arc::default(), gate: Arc::default() };
        let (shared, gate) = (Arc::clone(&receiver.shared), Arc::clone(&receiver.gate));
        let receive = move |uri: Uri, headers: HeaderMap, body: axum::Json<Value>| async move {
            let posted = Posted { query: uri.query().map(str::to_owned), body: body.0, headers };
            shared.lock().unwrap().received.push(posted);
            drop(gate.read().await);
            let shared = shared.lock().unwrap();
            (
                shared.status,
                [(header::LOCATION, "/hook/elsewhere"), (header::RETRY_AFTER, shared.retry_after)],
            )
        };
        tokio::spawn(axum::serve(listener, Router::new().route("/hook/{key}", post(receive))).into_future());
        receiver
    }

    pub fn url(&self) -> String {
        format!("http://{}/hook/its-own-secret", self.address)
    }

    pub fn answer_with(&self, status: u16, retry_after: &'static str) {
        let mut shared = self.shared.lock().unwrap();
        (shared.status, shared.retry_after) = (StatusCode::from_u16(status).unwrap(), retry_after);
    }

    /// It answers nothing until this is dropped.
    pub async fn stall(&self) -> RwLockWriteGuard<'_, ()> {
        self.gate.write().await
    }

    /// Waits until something has come.
    pub async fn arrival(&self) {
        while self.shared.lock().unwrap().received.is_empty() {
            tokio::time::sleep(std::time::Duration::from_millis(10)).await;
        }
    }

    /// What has come since the last call.
    pub fn take(&self) -> Vec<Posted> {
        std::mem::take(&mut self.shared.lock().unwrap().received)
    }
}
