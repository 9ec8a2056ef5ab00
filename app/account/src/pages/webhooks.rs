//! A member's webhooks, and the parts that a table's settings share with them.

use leptos::server_fn::ServerFn;
use protocol::{
    AppError, routes,
    tables::TableId,
    webhooks::{Delivery, Webhook, WebhookFormat},
};
use service::NewWebhook;
use ui::{
    calendar::ago,
    forms::{self, Field, PostForm, Segments},
    load::load,
    prelude::*,
    request::{link_to_share, service},
};

use super::{AccountFrame, Panel, Success, calendar::CalendarPanel, credentials::ShownOnce, member};

pub fn webhooks_page() -> AnyView {
    load(async {
        let (me, service) = (member()?, service());
        let (hooks, feed_key) = (service.webhooks().list(&me).await?, service.calendar().key(&me).await?);
        Ok(view! {
            <AccountFrame title=t!("webhooks-page")>
                <Panel title=t!("webhooks-title")>
                    <p class="muted">{t!("webhooks-about")}</p>
                    <Hooks hooks/>
                    <NewHook table=None/>
                </Panel>
                <CalendarPanel feed_key/>
            </AccountFrame>
        })
    })
}

pub fn format_name(format: WebhookFormat) -> String {
    t!("webhook-format", format = format.id())
}

/// With what the last form had to say of them.
#[component]
pub fn Hooks(hooks: Vec<Webhook>) -> impl IntoView {
    let secret = forms::answer::<Option<String>>(AddWebhook::PATH).flatten();
    let tested = forms::answer::<bool>(TestWebhook::PATH).map(|has_succeeded| match has_succeeded {
        true => view! { <Success>{t!("webhook-test-passed")}</Success> },
        false => view! { <p class="notice refusal" role="alert">{t!("webhook-test-failed")}</p> },
    });
    let list = (!hooks.is_empty())
        .then(|| view! { <ul class="stack webhooks">{hooks.into_iter().map(hook).collect_view()}</ul> });
    view! {
        {secret.map(|secret| view! { <ShownOnce secret>{t!("webhook-secret")}</ShownOnce> })}
        {tested}
        {list}
    }
}

fn hook(Webhook { id, table, format, host, off_at, deliveries, .. }: Webhook) -> AnyView {
    let delivery = |delivery: &Delivery| {
        let outcome =
            delivery.status.map_or_else(|| t!("webhook-no-answer"), |status| format!("HTTP {status}"));
        view! {
            <li class:failed=!delivery.has_succeeded()>
                <b>{outcome}</b> <code>{delivery.event.clone()}</code> <span>{ago(delivery.at)}</span>
            </li>
        }
    };
    let (deliveries, is_unused) = (deliveries.iter().map(delivery).collect_view(), deliveries.is_empty());
    let name = format!("webhook-{id}");
    let button = |action, class: &'static str, label: String| {
        let name = name.clone();
        view! {
            <PostForm action shows_result={action == TestWebhook::PATH}>
                <button class=class name="id" value=id aria-describedby=name>{label}</button>
            </PostForm>
        }
    };
    let buttons = [
        button(TestWebhook::PATH, "small", t!("webhook-test")),
        button(DeleteWebhook::PATH, "small danger", t!("webhook-delete")),
    ];
    view! {
        <li class="stack">
            <div class="row spread">
                <p id=name>
                    <b>{format_name(format)}</b> " " <span class="muted">{host}</span> " "
                    {table.map(|id| view! { <a href=routes::table(id)>{t!("webhook-of-table")}</a> })}
                </p>
                <div class="row">{buttons}</div>
            </div>
            {off_at.map(|at| view! { <p class="notice">{t!("webhook-off", when = ago(at))}</p> })}
            {is_unused.then(|| view! { <small>{t!("webhook-unused")}</small> })}
            <ol class="deliveries" aria-label=t!("webhook-deliveries")>{deliveries}</ol>
        </li>
    }
}

#[component]
pub fn NewHook(table: Option<TableId>) -> impl IntoView {
    let action = AddWebhook::PATH;
    let formats = Vec::from(WebhookFormat::ALL.map(|format| (format.id().to_owned(), format_name(format))));
    view! {
        <PostForm action shows_result=true attr:class="stack">
            {table.map(|id| view! { <input type="hidden" name="table" value=id.to_string()/> })}
            <Segments action name="format" legend=t!("webhook-for") options=formats default=WebhookFormat::Discord.id()/>
            <Field action name="url" kind="url" label=t!("webhook-address") hint=t!("webhook-address-hint") autocomplete="off"/>
            <button>{t!("webhook-add")}</button>
        </PostForm>
    }
}

#[server(prefix = "/action", endpoint = "add-webhook")]
async fn add_webhook(
    url: String,
    format: WebhookFormat,
    table: Option<TableId>,
) -> Result<Option<String>, AppError> {
    let site = link_to_share("");
    Ok(service().webhooks().create(&member()?, NewWebhook { url: &url, format, table, site: &site }).await?.1)
}

#[server(prefix = "/action", endpoint = "test-webhook")]
async fn test_webhook(id: i64) -> Result<bool, AppError> {
    Ok(service().webhooks().test(&member()?, id).await?.has_succeeded())
}

#[server(prefix = "/action", endpoint = "delete-webhook")]
async fn delete_webhook(id: i64) -> Result<(), AppError> {
    service().webhooks().delete(&member()?, id).await
}
