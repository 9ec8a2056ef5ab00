//! Asks the operator to look at something that a player wrote, or blocks its author.

use leptos::server_fn::ServerFn;
use protocol::{
    AppError,
    admin::{Place, Reported},
    refusal, routes,
    tables::{TableId, TableView, TextRef},
};
use service::admin::{MAX_REASON_LENGTH, has_own_premise};
use ui::{
    drafts::Draft,
    forms::{Field, PostForm},
    load::load,
    prelude::*,
    request::{path_parameter, redirect, service, signed_in, viewer},
};

use super::{Gate, Success, is_done};

/// For a message or a passage, and for a premise, which has no number.
pub fn report_page() -> AnyView {
    load(async {
        let me = signed_in()?;
        let (table, number): (TableId, _) = (path_parameter("table")?, path_parameter("number").ok());
        let place = Place::from_id(&path_parameter::<String>("place")?).ok_or_else(not_found)?;
        let text = place.at(table, number).ok_or_else(not_found)?;
        let fields = view! {
            <input type="hidden" name="table" value=table.to_string()/>
            <input type="hidden" name="place" value=place.id()/>
            {number.map(|number| view! { <input type="hidden" name="number" value=number/> })}
        };
        let quoted = service().reports().text(&me, text.into()).await?;
        let form = form(Report::PATH, t!("report-about"), quoted, fields.into_any());
        let block = match text {
            TextRef::Chat { number, .. } => Some(block_form(table, number)),
            TextRef::Event { .. } | TextRef::Premise { .. } => None,
        };
        Ok(
            view! { <Gate title=t!("report-title")>{form} {block} <p><a href=table.path()>{t!("report-back")}</a></p></Gate> },
        )
    })
}

pub fn report_name_page() -> AnyView {
    load(async {
        let me = signed_in()?;
        let member = service().accounts().find(&path_parameter::<String>("name")?).await?;
        let name = service().reports().text(&me, Reported::Name(member.id)).await?;
        let (profile, field) =
            (routes::profile(&name), view! { <input type="hidden" name="name" value=member.name/> });
        let form = form(ReportName::PATH, t!("report-name-about"), name, field.into_any());
        Ok(
            view! { <Gate title=t!("report-name-title")>{form} <p><a href=profile>{t!("report-name-back")}</a></p></Gate> },
        )
    })
}

/// For a member's profile.
pub fn report_name_link(name: &str) -> Option<AnyView> {
    // A stand-in for a hidden name is the only kind with a `#`.
    viewer().filter(|me| me.name != name && !name.contains('#'))?;
    let address = routes::report_name(name);
    Some(view! { <p class="report-link"><a href=address>{t!("report-name-link")}</a></p> })
}

/// For a table whose host wrote its premise.
pub fn report_premise_link(table: &TableView) -> Option<AnyView> {
    let is_host = table.players.iter().any(|player| player.yours && player.is_host());
    let may_see =
        table.public || table.started_at.is_some() || table.players.iter().any(|player| player.yours);
    viewer().filter(|_| may_see && !is_host && has_own_premise(table))?;
    let address = routes::report_premise(table.id);
    Some(view! { <p class="report-link"><a href=address>{t!("report-premise-link")}</a></p> })
}

fn form(action: &'static str, about: String, quoted: String, fields: AnyView) -> AnyView {
    if is_done(action) {
        return view! { <Success><p>{t!("report-done")}</p></Success> };
    }
    view! {
        <PostForm action shows_result=true attr:class="panel stack" attr:data-draft=Draft::for_page().key()>
            {fields}
            <blockquote class="reported-text" dir="auto" tabindex="0">{quoted}</blockquote>
            <p>{about}</p>
            <Field action name="reason" optional=true autocomplete="off" label=t!("report-reason") hint=t!("report-reason-hint", limit = MAX_REASON_LENGTH)/>
            <button class="primary">{t!("report-submit")}</button>
        </PostForm>
    }
}

fn block_form(table: TableId, number: u32) -> AnyView {
    view! {
        <PostForm action=BlockAuthor::PATH attr:class="panel stack">
            <input type="hidden" name="table" value=table.to_string()/>
            <input type="hidden" name="number" value=number/>
            <p>{t!("report-block-about")}</p>
            <button>{t!("report-block")}</button>
        </PostForm>
    }
}

fn not_found() -> AppError {
    refusal!(NotFound, "not-found")
}

#[server(prefix = "/action", endpoint = "report")]
async fn report(
    table: TableId,
    place: Place,
    number: Option<u32>,
    #[server(default)] reason: String,
) -> Result<(), AppError> {
    let me = signed_in()?;
    service().reports().file(&me, place.at(table, number).ok_or_else(not_found)?, &reason).await
}

#[server(prefix = "/action", endpoint = "report-name")]
async fn report_name(name: String, #[server(default)] reason: String) -> Result<(), AppError> {
    let (service, me) = (service(), signed_in()?);
    let member = service.accounts().find(&name).await?;
    service.reports().file(&me, Reported::Name(member.id), &reason).await
}

#[server(prefix = "/action", endpoint = "block-author")]
async fn block_author(table: TableId, number: u32) -> Result<(), AppError> {
    service().blocks().block_author(&signed_in()?, table, number).await?;
    redirect(&table.path());
    Ok(())
}
