use leptos::server_fn::ServerFn;
use protocol::AppError;
use service::{Credential, CredentialKind};
use ui::{
    forms::{self, PostForm},
    load::load,
    prelude::*,
    request::service,
};

use super::{
    AccountFrame, CurrentPasswordField, Panel, Success,
    credentials::{CredentialRow, ShownOnce},
    entry::NewPasswordField,
    is_done, member,
};
use crate::session::{AuthSession, principal};

pub fn security_page() -> AnyView {
    load(async {
        let (me, current) = (member()?, principal()?.id);
        let has_code = service().accounts().details(&me).await?.has_recovery_code;
        let sessions = service().accounts().credentials(&me, CredentialKind::Session).await?;
        Ok(view! {
            <AccountFrame title=t!("security-title")>
                <PasswordPanel/>
                <RecoveryPanel has_code/>
                <SessionsPanel sessions current/>
            </AccountFrame>
        })
    })
}

#[component]
fn PasswordPanel() -> impl IntoView {
    let action = ChangePassword::PATH;
    view! {
        <Panel title=t!("account-password")>
            {is_done(action).then(|| view! { <Success>{t!("password-changed")}</Success> })}
            <p class="muted">{t!("password-about")}</p>
            <PostForm action shows_result=true attr:class="stack">
                <CurrentPasswordField action/>
                <NewPasswordField action label=t!("password-new")/>
                <button>{t!("password-submit")}</button>
            </PostForm>
        </Panel>
    }
}

#[component]
fn RecoveryPanel(has_code: bool) -> impl IntoView {
    let action = NewRecoveryCode::PATH;
    let body = match forms::answer::<String>(action) {
        Some(secret) => view! { <ShownOnce secret>{t!("recovery-write-down")}</ShownOnce> },
        None => view! {
            {has_code.then(|| view! { <p>{t!("recovery-exists")}</p> })}
            <PostForm action shows_result=true attr:class="stack">
                <CurrentPasswordField action/>
                <button>{t!("recovery-make")}</button>
            </PostForm>
        },
    };
    view! { <Panel title=t!("recovery-code")><p class="muted">{t!("recovery-about")}</p> {body}</Panel> }
}

#[component]
fn SessionsPanel(mut sessions: Vec<Credential>, current: i64) -> impl IntoView {
    sessions.sort_by_key(|session| session.id != current);
    let row = move |credential: Credential| {
        let ending = (credential.id != current).then(|| (EndSession::PATH, t!("account-sign-out")));
        view! { <CredentialRow credential ending/> }
    };
    view! {
        <Panel title=t!("sessions-title")>
            <ul class="entries">{sessions.into_iter().map(row).collect_view()}</ul>
        </Panel>
    }
}

#[server(prefix = "/action", endpoint = "change-password")]
async fn change_password(current: String, password: String) -> Result<(), AppError> {
    let principal = service().accounts().change_password(&principal()?, &current, &password).await?;
    AuthSession::current()?.sign_in(principal).await.map(drop)
}

#[server(prefix = "/action", endpoint = "new-recovery-code")]
async fn new_recovery_code(current: String) -> Result<String, AppError> {
    service().accounts().new_recovery_code(&member()?, &current).await
}

#[server(prefix = "/action", endpoint = "end-session")]
async fn end_session(id: i64) -> Result<(), AppError> {
    service().accounts().revoke(&member()?, CredentialKind::Session, id).await
}
