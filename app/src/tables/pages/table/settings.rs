//! What a player can set at one table, agree with the others, or take away from it.

use account::pages::{
    Panel, Success, is_done,
    webhooks::{Hooks, NewHook},
};
use leptos::server_fn::ServerFn;
use leptos_meta::Title;
use protocol::{
    AppError, routes,
    tables::{OwnSettings, Status, TableId},
};
use service::{SeenTable, SettingsChange};
use ui::{
    forms::{Check, Field, PostForm},
    load::load,
    prelude::*,
    request::{path_parameter, redirect, service, signed_in},
};

use super::{Terms, usual_title, webhook_notice};
use crate::tables::{games, notices::AnswerProposal};

pub fn settings_page() -> AnyView {
    let id = path_parameter::<TableId>("id");
    load(async move {
        let seen = service().tables().open(id?, Some(&signed_in()?), None).await?;
        let (table, own) = (seen.table(), seen.own_settings().await?);
        seen.require_player()?;
        let title = own.name.clone().unwrap_or_else(|| usual_title(&table));
        let plan = games::plan_link(&seen).map(|link| link.view("button small"));
        let sections =
            (own_form(table.id, own), proposing(&seen), saving_terms(&seen), webhook(&seen).await?);
        Ok(view! {
            <Title text=t!("settings-title")/>
            <div class="page reading table-settings">
                <header class="stack">
                    <p class="eyebrow">{t!("settings-title")}</p>
                    <h1 dir="auto">{title}</h1>
                    <Terms terms=seen.terms()/>
                    <p class="row"><a class="button small" href=table.id.path()>{t!("table-back")}</a> {plan}</p>
                </header>
                {sections}
            </div>
        })
    })
}

fn own_form(table: TableId, OwnSettings { name, muted, .. }: OwnSettings) -> AnyView {
    let action = SetTable::PATH;
    view! {
        <Panel title=t!("settings-own")>
            {is_done(action).then(|| view! { <Success>{t!("switches-saved")}</Success> })}
            <PostForm action shows_result=true attr:class="stack">
                <input type="hidden" name="table" value=table.to_string()/>
                <Field action name="name" optional=true value=name.unwrap_or_default() label=t!("settings-name") hint=t!("settings-name-hint") autocomplete="off"/>
                <Check action name="muted" on=muted label=t!("settings-mute") hint=t!("settings-mute-hint")/>
                <button>{t!("switches-save")}</button>
            </PostForm>
        </Panel>
    }
}

/// A proposal that has been made is answered at the table.
fn proposing(seen: &SeenTable) -> Option<AnyView> {
    let button = |motion: &protocol::tables::Motion| {
        view! { <button name="answer" value=motion.id()>{t!("propose", motion = motion.id())}</button> }
    };
    let (buttons, table) = (Vec::from_iter(seen.motions().iter().map(button)), seen.id().to_string());
    (!buttons.is_empty()).then(|| {
        view! {
            <Panel title=t!("settings-agree")>
                <p class="muted">{t!("settings-agree-about")}</p>
                <PostForm action=AnswerProposal::PATH attr:class="row"><input type="hidden" name="table" value=table/>{buttons}</PostForm>
            </Panel>
        }
    })
}

fn saving_terms(seen: &SeenTable) -> Option<AnyView> {
    let (action, table, game) = (SavePreset::PATH, seen.id().to_string(), seen.game());
    seen.offers_preset().then(|| {
        view! {
            <Panel title=t!("preset-save-title")>
                {is_done(action).then(|| view! { <Success><p>{t!("preset-saved")} " " <a href=routes::new_table(game)>{t!("new-title")}</a></p></Success> })}
                <p class="muted">{t!("preset-save-about")}</p>
                <PostForm action shows_result=true attr:class="row inline-form">
                    <input type="hidden" name="table" value=table/>
                    <Field action name="name" label=t!("preset-name") autocomplete="off"/>
                    <button>{t!("preset-save")}</button>
                </PostForm>
            </Panel>
        }
    })
}

async fn webhook(seen: &SeenTable) -> Result<Option<AnyView>, AppError> {
    let table = Some(seen.id());
    let content = if seen.offers_webhook() {
        let mut hooks = service().webhooks().list(&signed_in()?).await?;
        hooks.retain(|hook| hook.table == table);
        let form =
            (hooks.is_empty() && seen.table().status != Status::Over).then(|| view! { <NewHook table/> });
        let is_of_use = form.is_some() || !hooks.is_empty();
        is_of_use.then(|| {
            view! { <p class="muted">{t!("settings-webhook-about")}</p> <Hooks hooks/> {form} }
        })
    } else {
        webhook_notice(seen).map(|text| view! { <p>{text}</p> })
    };
    Ok(content.map(|content| view! { <Panel title=t!("settings-webhook")>{content}</Panel> }))
}

/// Puts a game at the back of the list.
#[component]
pub fn LaterButton(
    table: TableId,
    /// Whether it also leads to the next game.
    #[prop(optional)]
    goes_on: bool,
) -> impl IntoView {
    view! {
        <PostForm action=PutOff::PATH attr:class="later">
            <input type="hidden" name="goes_on" value=goes_on.to_string()/>
            <button class="small" name="table" value=table.to_string() title=t!("games-later-hint")>{t!("games-later")}</button>
        </PostForm>
    }
}

#[server(prefix = "/action", endpoint = "set-table")]
async fn set_table(
    table: TableId,
    #[server(default)] name: String,
    #[server(default)] muted: bool,
) -> Result<(), AppError> {
    let change = SettingsChange { name: Some(&name), muted: Some(muted), later: None };
    service().tables().set_own(table, &signed_in()?, change).await.map(drop)
}

#[server(prefix = "/action", endpoint = "put-off")]
async fn put_off(table: TableId, #[server(default)] goes_on: bool) -> Result<(), AppError> {
    let change = SettingsChange { later: Some(true), ..SettingsChange::default() };
    service().tables().set_own(table, &signed_in()?, change).await?;
    if goes_on {
        redirect(routes::NEXT_GAME);
    }
    Ok(())
}

#[server(prefix = "/action", endpoint = "save-preset")]
async fn save_preset(table: TableId, name: String) -> Result<(), AppError> {
    service().presets().save(&signed_in()?, table, &name).await.map(drop)
}
