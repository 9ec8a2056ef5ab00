//! The keys by which the server knows a second press for a repeat of the first.
//!
//! Each rendering of a page has one key, which all its forms send. The same fields under the same key are one act.

use std::{cell::RefCell, time::Duration};

use futures::{Sink, Stream};
use js_sys::Date;
use leptos::server_fn::{
    Bytes,
    client::{Client, browser::BrowserClient},
    request::browser::BrowserRequest,
    response::{ClientRes, browser::BrowserResponse},
};
use protocol::AppError;

use crate::prelude::*;

pub const KEY_FIELD: &str = "_key";

/// Two presses that are closer than this are a double click.
const DOUBLE_PRESS: Duration = Duration::from_millis(500);

#[cfg(feature = "ssr")]
#[derive(Clone)]
struct PageKey(String);

/// Draws the key of the page that is being rendered.
#[cfg(feature = "ssr")]
pub fn provide_page_key() {
    provide_context(PageKey(leptos::nonce::Nonce::new().to_string()));
}

#[cfg(feature = "ssr")]
pub fn page_key() -> String {
    use_context().map(|PageKey(key)| key).unwrap_or_default()
}

#[cfg(not(feature = "ssr"))]
pub fn page_key() -> String {
    document().document_element().and_then(|root| root.get_attribute("data-key")).unwrap_or_default()
}

/// Every form that posts has one.
#[component]
pub fn KeyField() -> impl IntoView {
    view! { <input type="hidden" name=KEY_FIELD value=page_key()/> }
}

/// The key for a write that a script sends. Its page stays, and may mean the same write again later.
pub struct CallKey {
    call: usize,
    key: String,
}

/// The latest call to one address.
struct Call {
    address: String,
    /// Counts the acts that were meant.
    act: u32,
    sent_at: f64,
    is_answered: bool,
}

thread_local! {
    static CALLS: RefCell<Vec<Call>> = const { RefCell::new(Vec::new()) };
}

impl CallKey {
    /// It is the key of the last call to `address` if that has had no answer, or was made a moment ago.
    pub fn new(address: &str) -> Self {
        CALLS.with_borrow_mut(|calls| {
            let now = Date::now();
            let index = calls.iter().position(|call| call.address == address).unwrap_or_else(|| {
                calls.push(Call { address: address.to_owned(), act: 0, sent_at: now, is_answered: false });
                calls.len() - 1
            });
            let call = &mut calls[index];
            if call.is_answered && now - call.sent_at > DOUBLE_PRESS.as_millis() as f64 {
                call.act += 1;
            }
            (call.sent_at, call.is_answered) = (now, false);
            Self { call: index, key: format!("{}.{}", page_key(), call.act) }
        })
    }

    pub fn as_str(&self) -> &str {
        &self.key
    }

    /// Notes that the site has said whether it acted.
    pub fn answered(self) {
        CALLS.with_borrow_mut(|calls| calls[self.call].is_answered = true);
    }
}

/// The `client` of a server function whose calls are to carry a [`CallKey`].
pub struct Idempotent;

impl Client<AppError> for Idempotent {
    type Request = BrowserRequest;
    type Response = BrowserResponse;

    async fn send(request: BrowserRequest) -> Result<BrowserResponse, AppError> {
        let key = CallKey::new(&request.url());
        request.headers().set("Idempotency-Key", key.as_str());
        let response = <BrowserClient as Client<AppError>>::send(request).await?;
        if ClientRes::<AppError>::status(&response) < 500 {
            key.answered();
        }
        Ok(response)
    }

    fn open_websocket(
        path: &str,
    ) -> impl Future<
        Output = Result<
            (impl Stream<Item = Result<Bytes, Bytes>> + Send + 'static, impl Sink<Bytes> + Send + 'static),
            AppError,
        >,
    > + Send {
        <BrowserClient as Client<AppError>>::open_websocket(path)
    }

    fn spawn(future: impl Future<Output = ()> + Send + 'static) {
        <BrowserClient as Client<AppError>>::spawn(future);
    }
}
