//! Sends a [`PostForm`](super::PostForm) to its server function without leaving the page.

use leptos::{
    ev::SubmitEvent,
    form::form_data_from_event,
    server_fn::{
        client::Client,
        error::FromServerFnError,
        request::{ClientReq, browser::BrowserRequest},
        response::ClientRes,
    },
};
use protocol::AppError;
use web_sys::UrlSearchParams;

use super::{ACTION_FIELD, Idempotent, KEY_FIELD};

/// A form's fields are its function's arguments as they stand. Only the server parses them, which spares the wasm a parser.
#[derive(Clone)]
pub struct FormCall {
    path: String,
    arguments: String,
}

impl FormCall {
    pub fn of(event: &SubmitEvent) -> Option<Self> {
        let data = form_data_from_event(event).ok()?;
        let fields = UrlSearchParams::new_with_str_sequence_sequence(&data).ok()?;
        // The call gets a key of its own.
        fields.delete(KEY_FIELD);
        Some(Self { path: fields.get(ACTION_FIELD)?, arguments: fields.to_string().into() })
    }

    pub async fn send(self) -> Result<(), AppError> {
        const FORM: &str = "application/x-www-form-urlencoded";
        let request = <BrowserRequest as ClientReq<AppError>>::try_new_post(
            &self.path,
            FORM,
            "application/json",
            self.arguments,
        )?;
        let response = Idempotent::send(request).await?;
        if ClientRes::<AppError>::status(&response) < 400 {
            return Ok(());
        }
        Err(AppError::de(ClientRes::<AppError>::try_into_bytes(response).await?))
    }
}
