//! The account's address, and the pages that links in mail lead to.

use leptos::server_fn::ServerFn;
use protocol::{AppError, routes};
use ui::{
    forms::{self, Field, PostForm},
    prelude::*,
    request::{path_parameter, service},
};

use super::{CurrentPasswordField, Gate, Panel, Success, is_done, member};

#[component]
pub fn EmailPanel(confirmed: Option<String>, awaited: Option<String>) -> impl IntoView {
    let (set, remove) = (SetEmail::PATH, RemoveEmail::PATH);
    let has_any = confirmed.is_some() || awaited.is_some();
    let setting = service().config().mail.is_some().then(|| {
        view! {
            <PostForm action=set attr:class="stack">
                <Field action=set name="email" kind="email" autocomplete="email" label=if has_any { t!("email-new") } else { t!("email-address") }/>
                <CurrentPasswordField action=set/>
                <button>{t!("email-submit")}</button>
            </PostForm>
        }
    });
    let removal = has_any.then(|| {
        view! {
            <details open=forms::typed(remove, "current").is_some()>
                <summary>{t!("email-remove")}</summary>
                <PostForm action=remove attr:class="stack">
                    <CurrentPasswordField action=remove/>
                    <button class="danger">{t!("email-remove")}</button>
                </PostForm>
            </details>
        }
    });
    view! {
        <Panel title=t!("email-title")>
            <p class="muted">{t!("email-about")}</p>
            {confirmed.map(|address| view! { <p>{t!("email-confirmed", address = address)}</p> })}
            {awaited.map(|address| view! { <p class="notice">{t!("email-awaited", address = address)}</p> })}
            {setting}
            {removal}
        </Panel>
    }
}

#[component]
pub fn ConfirmEmailPage() -> impl IntoView {
    view! { <LinkPage action=ConfirmEmail::PATH title=t!("email-confirm-title") question=t!("email-confirm-about") done=t!("email-confirm-done")/> }
}

#[component]
pub fn UnsubscribePage() -> impl IntoView {
    view! { <LinkPage action=Unsubscribe::PATH title=t!("unsubscribe-title") question=t!("unsubscribe-about") done=t!("unsubscribe-done")/> }
}

/// Mail scanners open every link, so nothing happens until the button is pressed.
#[component]
fn LinkPage(action: &'static str, title: String, question: String, done: String) -> impl IntoView {
    let body = if is_done(action) {
        view! { <Success><p>{done}</p> <a href=routes::ACCOUNT_NOTIFICATIONS>{t!("switches-link")}</a></Success> }
    } else {
        let (secret, label) = (path_parameter::<String>("secret").unwrap_or_default(), title.clone());
        view! {
            <PostForm action shows_result=true attr:class="panel stack">
                <input type="hidden" name="secret" value=secret/>
                <p>{question}</p>
                <button class="primary">{label}</button>
            </PostForm>
        }
    };
    view! { <Gate title>{body}</Gate> }
}

#[server(prefix = "/action", endpoint = "set-email")]
async fn set_email(email: String, current: String) -> Result<(), AppError> {
    service().accounts().set_email(&member()?, &current, &email).await
}

#[server(prefix = "/action", endpoint = "remove-email")]
async fn remove_email(current: String) -> Result<(), AppError> {
    service().accounts().remove_email(&member()?, &current).await
}

#[server(prefix = "/action", endpoint = "confirm-email")]
async fn confirm_email(secret: String) -> Result<(), AppError> {
    service().accounts().confirm_email(&secret).await
}

#[server(prefix = "/action", endpoint = "unsubscribe")]
async fn unsubscribe(secret: String) -> Result<(), AppError> {
    service().notifications().unsubscribe(&secret).await
}
