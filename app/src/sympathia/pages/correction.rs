//! Correcting a passage of one's own.

use leptos::server_fn::ServerFn;
use leptos_meta::Title;
use protocol::{
    AppError, refusal,
    sympathia::StepCommand,
    tables::{Seat, TableId},
};
use rules::sympathia::{Command, Refusal};
use service::{games::Sympathia, stories::Turns};
use ui::{
    drafts::Draft,
    forms::{Field, PostForm, typed},
    load::load,
    prelude::*,
    request::{path_parameter, redirect, service, signed_in},
};

use super::{book::Book, prose::prose_box};
use crate::sympathia::WithPreviews;

pub fn correction_page() -> AnyView {
    let (id, turn, event) =
        (path_parameter("id"), path_parameter::<u32>("turn"), path_parameter::<usize>("event"));
    load(async move {
        let (seen, turn, event) =
            (service().tables().open(id?, Some(&signed_in()?), None).await?, turn?, event?);
        let book = Book::open_at(&seen, None, Turns::Numbered(turn..=turn)).await?;
        let passage =
            book.story.chronicle.passages().find(|passage| passage.event == event && book.is_own(passage));
        let passage = passage.ok_or_else(|| refusal!(NotFound, "not-found"))?.clone();
        if !book.correctable.contains(&event) {
            let is_being_ruled = book.scene().is_some() && passage.is_in_action();
            return Err(if is_being_ruled { Refusal::BeingRuled } else { Refusal::TooLateToCorrect }.into());
        }
        let (action, table) = (CorrectPassage::PATH, book.table.id);
        let title = Some(passage.title).filter(|title| !title.is_empty());
        let title =
            title.map(|value| view! { <Field action name="title" value label=t!("story-chapter-title")/> });
        let text = typed(action, "text").unwrap_or(passage.text);
        let text = prose_box("correction", "text", t!("story-correction-label"), &text, true);
        // A draft belongs to the version that it was made from.
        let draft = Draft::for_page().join(&passage.corrected.unwrap_or(event).to_string()).key();
        Ok(view! {
            <Title text=t!("story-correction")/>
            <div class="page reading">
                <h1>{t!("story-correction")}</h1>
                <p class="muted">{t!("story-correction-about")}</p>
                <WithPreviews>
                    <PostForm action attr:class="stack" attr:data-draft=draft>
                        <input type="hidden" name="table" value=table.to_string()/>
                        <input type="hidden" name="seat" value=passage.seat/>
                        <input type="hidden" name="passage" value=event/>
                        {title}
                        {text}
                        <p class="row">
                            <button class="primary">{t!("story-correction-save")}</button>
                            <a href=format!("{}#passage-{event}", table.path())>{t!("story-to-table")}</a>
                        </p>
                    </PostForm>
                </WithPreviews>
            </div>
        })
    })
}

#[server(prefix = "/action", endpoint = "correct-passage")]
async fn correct_passage(
    table: TableId,
    seat: Seat,
    passage: u32,
    text: String,
    title: Option<String>,
) -> Result<(), AppError> {
    let command = Command::Correct { passage: passage as usize, text, title: title.unwrap_or_default() };
    // A correction belongs to no step.
    service()
        .tables()
        .command::<Sympathia>(table, &signed_in()?, Some(seat), StepCommand { step: 0, command })
        .await?;
    redirect(&format!("{}#passage-{passage}", table.path()));
    Ok(())
}
