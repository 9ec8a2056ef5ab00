//! For somebody who has lost their password.

use leptos::server_fn::ServerFn;
use protocol::{AppError, routes};
use ui::{
    forms::{Field, PostForm},
    load::load,
    prelude::*,
    request::{path_parameter, redirect, service},
};

use super::{Gate, Panel, Success, entry::NewPasswordField, is_done};
use crate::session::AuthSession;

#[component]
pub fn RecoverPage() -> impl IntoView {
    let action = Recover::PATH;
    view! {
        <Gate title=t!("recover-title")>
            {service().config().mail.is_some().then(ByMail)}
            <Panel title=t!("recover-by-code")>
                <PostForm action attr:class="stack">
                    <Field action name="name" label=t!("account-name") autocomplete="username"/>
                    <Field action name="code" label=t!("recovery-code") autocomplete="off"/>
                    <NewPasswordField action label=t!("password-new")/>
                    <button class="primary">{t!("recover-submit")}</button>
                </PostForm>
            </Panel>
            <p>{t!("recover-otherwise")} " " <a href=routes::CONTACT>{t!("nav-contact")}</a></p>
        </Gate>
    }
}

#[component]
fn ByMail() -> impl IntoView {
    let action = RequestReset::PATH;
    view! {
        <Panel title=t!("recover-by-mail")>
            {is_done(action).then(|| view! { <Success>{t!("recover-sent")}</Success> })}
            <PostForm action shows_result=true attr:class="stack">
                <Field action name="who" label=t!("recover-who") autocomplete="username"/>
                <button class="primary">{t!("recover-send")}</button>
            </PostForm>
        </Panel>
    }
}

pub fn reset_page() -> AnyView {
    load(async {
        let (action, secret) = (Reset::PATH, path_parameter::<String>("secret")?);
        let name = service().accounts().reset_is_for(&secret).await?;
        Ok(view! {
            <Gate title=t!("password-new")>
                <PostForm action attr:class="panel stack">
                    <input type="hidden" name="secret" value=secret/>
                    <label class="field">
                        {t!("account-name")}
                        <input value=name autocomplete="username" readonly/>
                    </label>
                    <NewPasswordField action label=t!("password-new")/>
                    <button class="primary">{t!("recover-submit")}</button>
                    <small>{t!("recover-ends-all")}</small>
                </PostForm>
            </Gate>
        })
    })
}

#[server(prefix = "/action", endpoint = "request-reset")]
async fn request_reset(who: String) -> Result<(), AppError> {
    service().accounts().request_reset(&AuthSession::current()?.visitor, &who).await
}

#[server(prefix = "/action", endpoint = "reset")]
async fn reset(secret: String, password: String) -> Result<(), AppError> {
    let auth = AuthSession::current()?;
    let principal = service().accounts().reset(&auth.visitor, &secret, &password).await?;
    auth.sign_in(principal).await.map(|_| redirect(routes::ACCOUNT))
}

#[server(prefix = "/action", endpoint = "recover")]
async fn recover(name: String, code: String, password: String) -> Result<(), AppError> {
    let auth = AuthSession::current()?;
    let principal = service().accounts().recover(&auth.visitor, &name, &code, &password).await?;
    auth.sign_in(principal).await.map(|_| redirect(routes::ACCOUNT))
}
