//! Links for signing up.

use account::pages::Success;
use leptos::server_fn::ServerFn;
use protocol::{AppError, admin::Invitation, routes};
use service::SignUpPolicy;
use ui::{
    forms::{self, PostForm},
    prelude::*,
    request::service,
    time::span,
};

use super::{admin, link_to_share};

/// The link that has just been made, which is never shown again.
pub fn just_made() -> Option<AnyView> {
    let link =
        link_to_share(&format!("{}?invitation={}", routes::SIGN_UP, forms::answer::<String>(Invite::PATH)?));
    let notice = view! {
        <Success><p>{t!("admin-invitation-made")}</p> <code class="secret" translate="no">{link}</code></Success>
    };
    Some(notice.into_any())
}

pub fn panel(unused: &[Invitation]) -> AnyView {
    let policy = service().config().sign_up;
    let about = match policy {
        SignUpPolicy::Open => t!("admin-invitations-open"),
        SignUpPolicy::Invitation => t!("admin-invitations-needed"),
        SignUpPolicy::Closed => t!("admin-invitations-closed"),
    };
    let list = (!unused.is_empty())
        .then(|| view! { <ul class="entries">{unused.iter().map(row).collect_view()}</ul> });
    let make = (policy == SignUpPolicy::Invitation).then(|| {
        view! { <PostForm action=Invite::PATH shows_result=true><button>{t!("admin-invite")}</button></PostForm> }
    });
    view! {
        <section class="panel stack">
            <h2>{t!("admin-invitations")}</h2>
            <p class="muted">{about}</p>
            {list}
            {make}
        </section>
    }
}

fn row(invitation: &Invitation) -> AnyView {
    let (id, left) = (invitation.id.clone(), span(invitation.expires_at.since(service().now())));
    view! {
        <li>
            <div>{t!("admin-invitation-unused")} <small>{t!("admin-invitation-left", span = left)}</small></div>
            <PostForm action=WithdrawInvitation::PATH>
                <button class="small" name="id" value=id>{t!("admin-withdraw")}</button>
            </PostForm>
        </li>
    }
}

#[server(prefix = "/action", endpoint = "invite")]
async fn invite() -> Result<String, AppError> {
    admin().await?.invite().await
}

#[server(prefix = "/action", endpoint = "withdraw-invitation")]
async fn withdraw_invitation(id: String) -> Result<(), AppError> {
    admin().await?.withdraw_invitation(&id).await
}
