//! Posts a form as the browser would, but stays on the page, so that a failure loses nothing.

use leptos::prelude::*;
use protocol::ErrorKind;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    HtmlElement, HtmlFormElement, HtmlTemplateElement, RequestInit, RequestRedirect, Response,
    UrlSearchParams,
};

use super::fields;

/// Why a move may not have been made.
#[derive(Clone)]
pub struct Problem {
    pub message: String,
    pub needs_sign_in: bool,
    /// The key of the desk that it is about.
    desk: Option<String>,
}

impl Problem {
    pub fn is_outdated(&self) -> bool {
        self.desk != fields::desk_key()
    }
}

pub async fn send(form: &HtmlFormElement, button: &HtmlElement) -> Result<(), Problem> {
    // A move whose answer is lost may change the desk even before the request fails.
    let desk = fields::desk_key();
    match post(form, button).await {
        Ok(None) => Ok(()),
        Ok(Some(refusal)) => Err(refusal),
        Err(_) => Err(Problem { message: t!("story-not-sent"), needs_sign_in: false, desk }),
    }
}

/// The site answers a move with a redirect, and a refusal with the page and its message.
async fn post(form: &HtmlFormElement, button: &HtmlElement) -> Result<Option<Problem>, JsValue> {
    let body = UrlSearchParams::new()?;
    let pressed = button.get_attribute("name").zip(button.get_attribute("value"));
    for (name, value) in fields::read(form).into_iter().chain(pressed) {
        body.append(&name, &value);
    }
    let request = RequestInit::new();
    request.set_method("POST");
    request.set_redirect(RequestRedirect::Manual);
    request.set_body(&body);
    let response = window().fetch_with_str_and_init(&location().pathname()?, &request);
    let response: Response = JsFuture::from(response).await?.unchecked_into();
    // A redirect that is not followed hides its status.
    if response.status() == 0 {
        return Ok(None);
    }
    let page: HtmlTemplateElement = document().create_element("template")?.unchecked_into();
    page.set_inner_html(&JsFuture::from(response.text()?).await?.as_string().unwrap_or_default());
    let refusal = page.content().query_selector("main > .refusal")?.ok_or(JsValue::NULL)?;
    Ok(Some(Problem {
        message: refusal.text_content().unwrap_or_default(),
        needs_sign_in: response.status() == ErrorKind::SignedOut.status(),
        desk: fields::desk_key(),
    }))
}

/// At one device, the address names the seat whose hand was asked for.
pub fn put_hand_away() {
    if let (Ok(history), Ok(path)) = (window().history(), location().pathname()) {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&path));
    }
}
