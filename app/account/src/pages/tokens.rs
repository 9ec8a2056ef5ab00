use leptos::server_fn::ServerFn;
use protocol::{AppError, routes};
use service::CredentialKind;
use ui::{
    forms::{self, Field, PostForm},
    load::load,
    prelude::*,
    request::service,
};

use super::{
    AccountFrame, CurrentPasswordField, Panel,
    credentials::{CredentialRow, ShownOnce},
    member,
};

pub fn tokens_page() -> AnyView {
    load(async {
        let action = CreateToken::PATH;
        let tokens = service().accounts().credentials(&member()?, CredentialKind::Token).await?;
        let list = (!tokens.is_empty()).then(|| {
            let row = |credential| view! { <CredentialRow credential ending=Some((RevokeToken::PATH, t!("tokens-revoke")))/> };
            view! {
                <Panel title=t!("tokens-yours")>
                    <ul class="entries">{tokens.into_iter().map(row).collect_view()}</ul>
                </Panel>
            }
        });
        Ok(view! {
            <AccountFrame title=t!("tokens-title")>
                {forms::answer::<String>(action).map(|secret| view! { <ShownOnce secret>{t!("tokens-copy")}</ShownOnce> })}
                {list}
                <Panel title=t!("tokens-new")>
                    <p class="muted">{t!("tokens-about")} " " <a href=routes::OPENAPI>{t!("tokens-openapi")}</a></p>
                    <PostForm action shows_result=true attr:class="stack">
                        <Field action name="label" label=t!("tokens-label") autocomplete="off"/>
                        <CurrentPasswordField action/>
                        <button>{t!("tokens-submit")}</button>
                    </PostForm>
                </Panel>
            </AccountFrame>
        })
    })
}

#[server(prefix = "/action", endpoint = "create-token")]
async fn create_token(label: String, current: String) -> Result<String, AppError> {
    Ok(service().accounts().create_token(&member()?, &current, &label).await?.1)
}

#[server(prefix = "/action", endpoint = "revoke-token")]
async fn revoke_token(id: i64) -> Result<(), AppError> {
    service().accounts().revoke(&member()?, CredentialKind::Token, id).await
}
