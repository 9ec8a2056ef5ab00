//! A push service and one of its browsers in one, on loopback. It checks the sender's token, and decrypts.

use std::{
    net::SocketAddr,
    sync::{Arc, Mutex},
};

use axum::{
    Router,
    body::Bytes,
    http::{HeaderMap, StatusCode, header},
    routing::post,
    serve::ListenerExt,
};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use p256::{
    SecretKey,
    ecdsa::{Signature, VerifyingKey, signature::Verifier},
};
use serde_json::Value;
use tokio::net::TcpListener;

#[derive(Clone, Debug)]
pub struct Push {
    pub message: Value,
    /// Of the VAPID token, whose signature has been checked against `site_key`.
    pub claims: Value,
    pub site_key: String,
    /// In seconds.
    pub ttl: u64,
    pub topic: String,
}

#[derive(Default)]
struct Shared {
    received: Vec<Push>,
    status: StatusCode,
    retry_after: u64,
    connections: usize,
}

pub struct PushReceiver {
    pub address: SocketAddr,
    pub p256dh: String,
    pub auth: String,
    shared: Arc<Mutex<Shared>>,
}

impl PushReceiver {
    pub async fn start() -> Self {
        let key =
            SecretKey::from_slice(&rand::random::<[u8; 32]>()).expect("a number below the curve's order");
        let auth: [u8; 16] = rand::random();
        let listener = TcpListener::bind("127.0.0.1:0").await.expect("a free port");
        let receiver = Self {
            address: listener.local_addr().unwrap(),
            p256dh: BASE64.encode(key.public_key().to_sec1_bytes()),
            auth: BASE64.encode(auth),
            shared: Arc::default(),
        };
        let (shared, counted) = (Arc::clone(&receiver.shared), Arc::clone(&receiver.shared));
        let receive = move |headers: HeaderMap, body: Bytes| async move {
            assert!(headers[header::CONTENT_ENCODING] == "aes128gcm");
            let message = web_push_native::decrypt(body.into(), &key, &auth.into()).expect("it decrypts");
            let (claims, site_key) = verify(headers[header::AUTHORIZATION].to_str().unwrap());
            let mut shared = shared.lock().unwrap();
            shared.received.push(Push {
                message: serde_json::from_slice(&message).unwrap(),
                claims,
                site_key,
                ttl: headers["ttl"].to_str().unwrap().parse().unwrap(),
                topic: headers["topic"].to_str().unwrap().to_owned(),
            });
            (
                shared.status,
                [
                    (header::LOCATION, "/push/elsewhere".to_owned()),
                    (header::RETRY_AFTER, shared.retry_after.to_string()),
                ],
            )
        };
        let listener = listener.tap_io(move |_| counted.lock().unwrap().connections += 1);
        tokio::spawn(
            axum::serve(listener, Router::new().route("/push/{device}", post(receive))).into_future(),
        );
        receiver
    }

    pub fn endpoint(&self) -> String {
        format!("http://{}/push/device", self.address)
    }

    pub fn answer_with(&self, status: u16) {
        self.shared.lock().unwrap().status = StatusCode::from_u16(status).unwrap();
    }

    pub fn ask_to_wait(&self, seconds: u64) {
        self.shared.lock().unwrap().retry_after = seconds;
    }

    pub fn connections(&self) -> usize {
        self.shared.lock().unwrap().connections
    }

    /// What has come since the last call.
    pub fn take(&self) -> Vec<Push> {
        std::mem::take(&mut self.shared.lock().unwrap().received)
    }
}

fn verify(authorization: &str) -> (Value, String) {
    let (token, key) = authorization.strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
    let (signed, signature) = token.rsplit_once('.').unwrap();
    let decode = |text: &str| BASE64.decode(text).unwrap();
    let signature = Signature::from_slice(&decode(signature)).unwrap();
    VerifyingKey::from_sec1_bytes(&decode(key))
        .unwrap()
        .verify(signed.as_bytes(), &signature)
        .expect("it is signed");
    (serde_json::from_slice(&decode(signed.split_once('.').unwrap().1)).unwrap(), key.to_owned())
}
