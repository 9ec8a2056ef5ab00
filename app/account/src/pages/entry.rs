use leptos::server_fn::ServerFn;
use protocol::{AppError, routes};
use service::{MAX_NAME_LENGTH, MIN_PASSWORD_LENGTH, Principal, SignUpPolicy};
use ui::{
    forms::{Field, PostForm},
    prelude::*,
    request::{query, redirect, service, viewer},
};

use super::Gate;
use crate::{pages::arrival::arrive, session::AuthSession};

#[component]
pub fn SignInPage() -> impl IntoView {
    let action = SignIn::PATH;
    let who = if service().config().mail.is_some() { t!("recover-who") } else { t!("account-name") };
    let may_sign_up = service().config().sign_up != SignUpPolicy::Closed;
    view! {
        <Gate title=t!("sign-in-title")>
            <GuestsNote/>
            <PostForm action attr:class="panel stack">
                <WayBack/>
                <Field action name="name" label=who autocomplete="username"/>
                <Field action name="password" kind="password" label=t!("account-password") autocomplete="current-password"/>
                <button class="primary">{t!("sign-in-submit")}</button>
                <a href=routes::RECOVER>{t!("sign-in-forgot")}</a>
            </PostForm>
            {may_sign_up.then(|| view! {
                <p>{t!("sign-in-no-account")} " " <a href=onward(routes::SIGN_UP)>{t!("sign-up-title")}</a></p>
            })}
        </Gate>
    }
}

#[component]
pub fn SignUpPage() -> impl IntoView {
    let form = match service().config().sign_up {
        SignUpPolicy::Closed => view! { <p class="notice">{t!("error-sign-up-closed")}</p> },
        policy => view! { <SignUpForm needs_invitation={policy == SignUpPolicy::Invitation}/> },
    };
    view! {
        <Gate title=t!("sign-up-title")>
            <GuestsNote/>
            {form}
            <p>{t!("sign-up-have-account")} " " <a href=onward(routes::SIGN_IN)>{t!("sign-in-title")}</a></p>
        </Gate>
    }
}

#[component]
fn SignUpForm(needs_invitation: bool) -> impl IntoView {
    let action = SignUp::PATH;
    let invitation = needs_invitation.then(|| {
        let value = query("invitation").unwrap_or_default();
        view! { <Field action name="invitation" value label=t!("sign-up-invitation") hint=t!("sign-up-invitation-hint")/> }
    });
    view! {
        <PostForm action attr:class="panel stack">
            <WayBack/>
            {invitation}
            <Field action name="name" label=t!("account-name") autocomplete="username" hint=t!("sign-up-name-hint", limit = MAX_NAME_LENGTH)/>
            <NewPasswordField action label=t!("account-password")/>
            <button class="primary">{t!("sign-up-submit")}</button>
            <small>{t!("sign-up-no-email")} " " <a href=routes::PRIVACY>{t!("nav-privacy")}</a></small>
        </PostForm>
    }
}

#[component]
pub(super) fn NewPasswordField(action: &'static str, label: String) -> impl IntoView {
    let hint = t!("account-password-hint", least = MIN_PASSWORD_LENGTH);
    view! { <Field action name="password" kind="password" label hint autocomplete="new-password"/> }
}

#[component]
fn GuestsNote() -> impl IntoView {
    let is_guest = viewer().is_some_and(|viewer| viewer.is_guest);
    is_guest.then(|| view! { <p class="muted">{t!("sign-up-keeps-games")}</p> })
}

#[component]
fn WayBack() -> impl IntoView {
    view! { <input type="hidden" name="next" value=query("next").unwrap_or_default()/> }
}

/// `path`, leading on to wherever this page would have led.
fn onward(path: &str) -> String {
    let next = query("next").map(|next| String::from_iter(form_urlencoded::byte_serialize(next.as_bytes())));
    next.map_or_else(|| path.to_owned(), |next| format!("{path}?next={next}"))
}

#[server(prefix = "/action", endpoint = "sign-up")]
async fn sign_up(
    name: String,
    password: String,
    invitation: Option<String>,
    next: Option<String>,
) -> Result<(), AppError> {
    let auth = AuthSession::current()?;
    let principal =
        service().accounts().sign_up(&auth.visitor, &name, &password, invitation.as_deref()).await?;
    enter(auth, principal, next).await
}

#[server(prefix = "/action", endpoint = "sign-in")]
async fn sign_in(name: String, password: String, next: Option<String>) -> Result<(), AppError> {
    let auth = AuthSession::current()?;
    let principal = service().accounts().sign_in(&auth.visitor, &name, &password).await?;
    enter(auth, principal, next).await
}

async fn enter(auth: AuthSession, principal: Principal, next: Option<String>) -> Result<(), AppError> {
    let me = auth.sign_in(principal).await?;
    let is_gate = |next: &String| {
        [routes::SIGN_IN, routes::SIGN_UP, routes::RECOVER, "/reset"]
            .iter()
            .any(|gate| next.starts_with(gate))
    };
    redirect(&arrive(&me, &next.filter(|next| !is_gate(next)).unwrap_or_default()).await);
    Ok(())
}
