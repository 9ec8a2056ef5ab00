//! Asks the operator to look at something that a player wrote, or blocks its author.

use leptos::{prelude::*, server_fn::ServerFn};
use protocol::{
    AppError, refusal,
    tables::{TableId, TextRef},
};
use serde::{Deserialize, Serialize};
use service::MAX_REASON_LENGTH;

use super::{
    account::{Gate, Success, is_done},
    load,
};
use crate::{
    forms::{Field, PostForm},
    request::{path_parameter, redirect, service, signed_in},
};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    Chat,
    Event,
}

impl Place {
    fn text(self, table: TableId, number: u32) -> TextRef {
        match self {
            Self::Chat => TextRef::Chat { table, number },
            Self::Event => TextRef::Event { table, number },
        }
    }
}

pub fn report_page() -> AnyView {
    load(async {
        let (action, me) = (Report::PATH, signed_in()?);
        let (table, number): (TableId, u32) = (path_parameter("table")?, path_parameter("number")?);
        let place: String = path_parameter("place")?;
        let known: Place =
            serde_json::from_value(place.as_str().into()).map_err(|_| refusal!(NotFound, "not-found"))?;
        // The text is not shown: an event's may still be sealed.
        service().tables().reported_text(&me, known.text(table, number)).await?;
        let body = if is_done(action) {
            view! { <Success><p>{t!("report-done")}</p></Success> }.into_any()
        } else {
            view! {
                <PostForm action stay=true attr:class="panel stack">
                    <input type="hidden" name="table" value=table.to_string()/>
                    <input type="hidden" name="place" value=place/>
                    <input type="hidden" name="number" value=number/>
                    <p>{t!("report-about")}</p>
                    <Field action name="reason" optional=true autocomplete="off" label=t!("report-reason") hint=t!("report-reason-hint", limit = MAX_REASON_LENGTH)/>
                    <button class="primary">{t!("report-submit")}</button>
                </PostForm>
            }
            .into_any()
        };
        let block = matches!(known, Place::Chat).then(|| {
            view! {
                <PostForm action=BlockAuthor::PATH attr:class="panel stack">
                    <input type="hidden" name="table" value=table.to_string()/>
                    <input type="hidden" name="number" value=number/>
                    <p>{t!("report-block-about")}</p>
                    <button>{t!("report-block")}</button>
                </PostForm>
            }
        });
        Ok(
            view! { <Gate title=t!("report-title")>{body} {block} <p><a href=table.path()>{t!("report-back")}</a></p></Gate> },
        )
    })
}

#[server(prefix = "/action", endpoint = "report")]
async fn report(
    table: TableId,
    place: Place,
    number: u32,
    #[server(default)] reason: String,
) -> Result<(), AppError> {
    service().reports().file(&signed_in()?, place.text(table, number), &reason).await
}

#[server(prefix = "/action", endpoint = "block-author")]
async fn block_author(table: TableId, number: u32) -> Result<(), AppError> {
    service().tables().block_author(&signed_in()?, table, number).await?;
    redirect(&table.path());
    Ok(())
}
