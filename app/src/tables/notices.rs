//! What a player must know beside whose move it is, and may have to answer. The server words it.

use leptos::server_fn::ServerFn;
use protocol::{AppError, Timestamp, tables::TableId};
use serde::{Deserialize, Serialize};
use ui::{forms::PostForm, prelude::*, time::Countdown};

use super::Company;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub text: String,
    /// The text leads up to a countdown to this.
    pub until: Option<Timestamp>,
    /// Each value of [`AnswerProposal`]'s `answer`, with its label.
    pub answers: Vec<(String, String)>,
}

#[component]
pub(super) fn Notices(company: RwSignal<Company>) -> impl IntoView {
    let notices = Memo::new(move |_| company.read().notices.clone());
    let notice = move |Notice { text, until, answers }| {
        let (id, now) = company.with_untracked(|company| (company.table.id, company.table.now));
        let button = |(answer, label): (String, String)| view! { <button class="small" name="answer" value=answer>{label}</button> };
        let form = (!answers.is_empty()).then(|| {
            view! {
                <PostForm action=AnswerProposal::PATH attr:class="row">
                    <input type="hidden" name="table" value=id.to_string()/>
                    {answers.into_iter().map(button).collect_view()}
                </PostForm>
            }
        });
        view! { <div><p>{text} " " {until.map(|deadline| view! { <Countdown deadline now/> })}</p>{form}</div> }
    };
    view! { <div class="table-notices" role="status">{dynamic(move || notices.get().into_iter().map(notice).collect_view())}</div> }
}

/// The answer is a motion to propose or agree to, `decline`, or `end-pause`.
#[server(prefix = "/action", endpoint = "answer-proposal")]
pub async fn answer_proposal(table: TableId, answer: String) -> Result<(), AppError> {
    use protocol::{refusal, tables::Motion};

    use ui::request::{redirect, service, signed_in};
    let (service, me) = (service(), signed_in()?);
    match (Motion::from_id(&answer), answer.as_str()) {
        (Some(motion), _) => service.tables().agree(table, &me, motion).await?,
        (_, "decline") => service.tables().decline(table, &me).await?,
        (_, "end-pause") => service.tables().end_pause(table, &me).await?,
        _ => return Err(refusal!(NotFound, "not-found")),
    };
    redirect(&table.path());
    Ok(())
}
