use leptos::server_fn::ServerFn;
use protocol::{AppError, routes};
use ui::{
    forms::PostForm,
    load::load,
    prelude::*,
    request::{redirect, service},
};

use super::{AccountFrame, CurrentPasswordField, Panel, member};
use crate::session::AuthSession;

pub fn data_page() -> AnyView {
    load(async {
        member()?;
        let action = DeleteAccount::PATH;
        Ok(view! {
            <AccountFrame title=t!("data-title")>
                <Panel title=t!("data-download-title")>
                    <p class="muted">{t!("data-download-about")}</p>
                    <p><a class="button" href=routes::DATA_FILE>{t!("data-download")}</a></p>
                </Panel>
                <Panel title=t!("data-delete-title")>
                    <p class="muted">{t!("data-delete-about")}</p>
                    <PostForm action attr:class="stack">
                        <CurrentPasswordField action/>
                        <label class="choice"><input type="checkbox" required/>{t!("data-delete-sure")}</label>
                        <button class="danger">{t!("data-delete")}</button>
                    </PostForm>
                </Panel>
            </AccountFrame>
        })
    })
}

#[server(prefix = "/action", endpoint = "delete-account")]
async fn delete_account(current: String) -> Result<(), AppError> {
    service().accounts().delete(&member()?, &current).await?;
    AuthSession::current()?.sign_out().await?;
    redirect(routes::HOME);
    Ok(())
}
