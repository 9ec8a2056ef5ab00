//! One member or guest, and what can be done about them.

use account::pages::Success;
use leptos::server_fn::ServerFn;
use protocol::{AccountId, AppError, admin::Person, routes};
use ui::{
    calendar::ago,
    forms::{self, Field, PostForm},
    load::load,
    prelude::*,
    request::path_parameter,
};

use super::{
    admin, framed, link_to_share, log,
    names::{name, standing},
};

pub fn person_page() -> AnyView {
    let id = path_parameter("id").map(AccountId);
    load(async move {
        let admin = admin().await?;
        let person = admin.person(id?).await?;
        let entries = admin.entries(Some(person.id), None).await?;
        let link = forms::answer::<String>(ResetPassword::PATH).map(|secret| {
            let link = link_to_share(&routes::reset(&secret));
            view! { <Success><p>{t!("admin-reset-made")}</p> <code class="secret" translate="no">{link}</code></Success> }
        });
        let powers = match person.is_operator {
            true => view! { <p class="notice">{t!("admin-operator-is-safe")}</p> },
            false => view! { {reset_panel(&person)} {ban_panel(&person)} },
        };
        let history = (!entries.is_empty())
            .then(|| view! { <section class="panel stack"><h2>{t!("admin-log")}</h2> {log::list(&entries)}</section> });
        let page = view! { {link} {facts(&person)} {powers} {history} };
        framed(&admin, name(&person), page.into_any()).await
    })
}

fn facts(person: &Person) -> AnyView {
    let account = match person.is_guest {
        true => t!("table-guest").into_any(),
        false => view! { <a href=routes::profile(&person.name)>{t!("admin-profile")}</a> },
    };
    let email = (!person.is_guest).then(|| person.email.clone().unwrap_or_else(|| t!("admin-no-address")));
    let facts = [
        (t!("email-address"), email),
        (t!("admin-created"), Some(ago(person.created_at))),
        (t!("admin-seen"), person.seen_at.map(ago)),
    ];
    let facts =
        facts.map(|(term, fact)| fact.map(|fact| view! { <div><dt>{term}</dt><dd>{fact}</dd></div> }));
    view! {
        <dl class="panel facts">
            <div><dt>{t!("account-title")}</dt><dd>{account} {standing(person)}</dd></div>
            {facts}
        </dl>
    }
}

fn reset_panel(person: &Person) -> Option<AnyView> {
    let (action, id) = (ResetPassword::PATH, person.id.0);
    // A banned member's link would be refused.
    (!person.is_guest && !person.is_banned).then(|| {
        view! {
            <PostForm action shows_result=true attr:class="panel stack">
                <h2>{t!("admin-reset-title")}</h2>
                <p class="muted">{t!("admin-reset-about")}</p>
                <input type="hidden" name="id" value=id/>
                <Field action name="current" kind="password" label=t!("admin-own-password") autocomplete="current-password"/>
                <button>{t!("admin-reset")}</button>
            </PostForm>
        }
    })
}

fn ban_panel(person: &Person) -> AnyView {
    let (action, about, class, label) = match (person.is_banned, person.is_guest) {
        (true, _) => (Unban::PATH, t!("admin-unban-about"), "", t!("admin-unban")),
        (false, true) => (Ban::PATH, t!("admin-ban-guest-about"), "danger", t!("admin-ban")),
        (false, false) => (Ban::PATH, t!("admin-ban-about"), "danger", t!("admin-ban")),
    };
    let id = person.id.0;
    view! {
        <PostForm action attr:class="panel stack">
            <h2>{t!("admin-ban-title")}</h2>
            <p class="muted">{about}</p>
            <button class=class name="id" value=id>{label}</button>
        </PostForm>
    }
}

#[server(prefix = "/action", endpoint = "reset-password")]
async fn reset_password(id: i64, current: String) -> Result<String, AppError> {
    admin().await?.reset(AccountId(id), &current).await
}

#[server(prefix = "/action", endpoint = "ban")]
async fn ban(id: i64) -> Result<(), AppError> {
    admin().await?.ban(AccountId(id)).await
}

#[server(prefix = "/action", endpoint = "unban")]
async fn unban(id: i64) -> Result<(), AppError> {
    admin().await?.unban(AccountId(id)).await
}
