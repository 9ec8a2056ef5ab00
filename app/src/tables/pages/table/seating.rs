//! The forms by which people come and go before the start.

use account::{pages::arrival::on_the_way_to, session::ensure_guest};
use leptos::server_fn::ServerFn;
use protocol::{
    AppError, routes,
    tables::{BotLevel, TableId, TableView},
};
use service::SignUpPolicy;
use ui::{
    forms::PostForm,
    prelude::*,
    request::{may_play, query, redirect, service, signed_in, viewer},
};

use crate::seating::bot_name;

/// How the viewer can get a seat, if there is one for them.
pub(super) fn way_in(table: &TableView) -> AnyView {
    let (id, may) = (table.id, table.may);
    match viewer() {
        _ if may.decline => view! { <Answer table=id/> },
        _ if !may.join => ().into_any(),
        Some(me) if !(me.is_guest && table.rated) => {
            view! { <JoinButton table=id label=t!("seating-join") class="primary"/> }
        }
        _ => view! { <Entrance table=id guests_welcome={!table.rated && may_play()}/> },
    }
}

/// What somebody who has a seat may do before the start.
pub(super) fn choices(table: &TableView) -> AnyView {
    let (id, may) = (table.id, table.may);
    let button = |action: &'static str, label: String, class: &'static str| view! { <TableButton action table=id label class/> };
    let start = may.start.then(|| button(StartTable::PATH, t!("seating-start"), ""));
    let leave = may.leave.then(|| button(LeaveTable::PATH, t!("seating-leave"), "danger"));
    let withdraw = may.withdraw.then(|| button(WithdrawTable::PATH, t!("seating-withdraw"), "danger"));
    let bots = may.add_bot.then(|| view! { <BotPicker table=id/> });
    view! { {bots} <div class="row">{start} {leave} {withdraw}</div> }
}

/// The ways to a seat for somebody with no account.
#[component]
fn Entrance(table: TableId, guests_welcome: bool) -> impl IntoView {
    let by_way_of = |page| on_the_way_to(page, table, query("invite").as_deref());
    let (sign_up, sign_in) = (by_way_of(routes::SIGN_UP), by_way_of(routes::SIGN_IN));
    let may_sign_up = service().config().sign_up != SignUpPolicy::Closed;
    view! {
        <div class="row">
            {may_sign_up.then(|| view! { <a class="button primary" href=sign_up>{t!("seating-sign-up")}</a> })}
            {guests_welcome.then(|| view! { <JoinButton table label=t!("seating-as-guest") class=""/> })}
        </div>
        <p class="muted">{t!("seating-have-account")} " " <a href=sign_in>{t!("seating-sign-in")}</a></p>
    }
}

/// Accepts or declines a challenge.
#[component]
pub fn Answer(table: TableId) -> impl IntoView {
    view! {
        <div class="row">
            <JoinButton table label=t!("seating-accept") class="primary"/>
            <TableButton action=LeaveTable::PATH table label=t!("seating-decline") class=""/>
        </div>
    }
}

#[component]
pub fn JoinButton(table: TableId, label: String, class: &'static str) -> impl IntoView {
    view! {
        <PostForm action=JoinTable::PATH>
            {query("invite").map(|key| view! { <input type="hidden" name="invite" value=key/> })}
            <button class=class name="table" value=table.to_string()>{label}</button>
        </PostForm>
    }
}

#[component]
fn TableButton(action: &'static str, table: TableId, label: String, class: &'static str) -> impl IntoView {
    view! {
        <PostForm action>
            <button class=class name="table" value=table.to_string()>{label}</button>
        </PostForm>
    }
}

#[component]
fn BotPicker(table: TableId) -> impl IntoView {
    let button = |level: BotLevel| view! { <button class="small" name="level" value=level.id()>{bot_name(level)}</button> };
    let levels = BotLevel::ALL.into_iter().map(button).collect_view();
    view! {
        <PostForm action=AddBot::PATH>
            <input type="hidden" name="table" value=table.to_string()/>
            <fieldset>
                <legend>{t!("seating-add-bot")}</legend>
                <div class="row">{levels}</div>
            </fieldset>
        </PostForm>
    }
}

#[server(prefix = "/action", endpoint = "join-table")]
async fn join_table(table: TableId, invite: Option<String>) -> Result<(), AppError> {
    service().tables().join(table, &ensure_guest().await?, invite.as_deref()).await?;
    redirect(&table.path());
    Ok(())
}

#[server(prefix = "/action", endpoint = "leave-table")]
async fn leave_table(table: TableId) -> Result<(), AppError> {
    service().tables().leave(table, &signed_in()?).await?;
    redirect(routes::LOBBY);
    Ok(())
}

#[server(prefix = "/action", endpoint = "withdraw-table")]
async fn withdraw_table(table: TableId) -> Result<(), AppError> {
    service().tables().withdraw(table, &signed_in()?).await?;
    redirect(routes::LOBBY);
    Ok(())
}

#[server(prefix = "/action", endpoint = "add-bot")]
async fn add_bot(table: TableId, level: BotLevel) -> Result<(), AppError> {
    service().tables().add_bot(table, &signed_in()?, level).await.map(drop)
}

#[server(prefix = "/action", endpoint = "start-table")]
async fn start_table(table: TableId) -> Result<(), AppError> {
    service().tables().start(table, &signed_in()?).await.map(drop)
}
