use leptos::server_fn::ServerFn;
use protocol::{AppError, routes};
use ui::{
    forms::PostForm,
    load::load,
    prelude::*,
    request::{redirect, service},
};

use super::{AccountFrame, email::EmailPanel, member, name::NamePanel};
use crate::{
    pages::availability::{BlockedSection, HolidaySection},
    session::AuthSession,
};

pub fn overview_page() -> AnyView {
    load(async {
        let me = member()?;
        let details = service().accounts().details(&me).await?;
        let renamed = service().accounts().is_name_hidden(&me).then(|| {
            view! { <p class="notice">{t!("admin-name-was-hidden", name = me.name)}</p> }
        });
        let profile = routes::profile(&details.name);
        let has_mail = service().config().mail.is_some();
        let has_way_back = details.has_recovery_code || (has_mail && details.email.is_some());
        let warning = (!has_way_back).then(|| {
            view! {
                <p class="notice">{t!("account-no-way-back")} " " <a href=routes::ACCOUNT_SECURITY>{t!("recovery-make")}</a></p>
            }
        });
        // An address can still be removed after the operator has given up mail.
        let shows_email = has_mail || details.email.is_some() || details.unconfirmed_email.is_some();
        Ok(view! {
            <AccountFrame title=t!("account-title")>
                {renamed}
                {warning}
                <PostForm action=SignOut::PATH attr:class="panel row spread">
                    <p>{t!("account-signed-in-as")} " " <a href=profile><bdi>{details.name}</bdi></a></p>
                    <button>{t!("account-sign-out")}</button>
                </PostForm>
                {shows_email.then(|| view! { <EmailPanel confirmed=details.email awaited=details.unconfirmed_email/> })}
                <HolidaySection/>
                <NamePanel next_renaming=details.next_renaming/>
                <BlockedSection/>
            </AccountFrame>
        })
    })
}

#[server(prefix = "/action", endpoint = "sign-out")]
pub async fn sign_out() -> Result<(), AppError> {
    AuthSession::current()?.sign_out().await?;
    redirect(routes::HOME);
    Ok(())
}
