use leptos::{ev::SubmitEvent, html, prelude::*, server_fn::ServerFn, task::spawn_local};
use protocol::{
    AppError,
    tables::{MAX_NOTE_LENGTH, TableId},
};

use super::Refused;
use crate::forms::{PostForm, area_content};

/// A player's private notes on a table, saved as they type.
#[island]
pub fn Notes(table: TableId, text: String) -> impl IntoView {
    let area = NodeRef::<html::Textarea>::new();
    let (saving, saved) = (StoredValue::new(false), RwSignal::new(false));
    let error = RwSignal::new(None);
    let stored = StoredValue::new(text.clone());
    // Another device may have written since this page was loaded, and saving must not erase that.
    let catch_up = move |_| {
        spawn_local(async move {
            let known = stored.get_value();
            let (Ok(latest), Some(area)) = (read_note(table).await, area.get_untracked()) else { return };
            if latest != known && stored.get_value() == known && !saving.get_value() {
                area.set_value(&area.value().replacen(&known, &latest, 1));
                stored.set_value(latest);
            }
        });
    };
    // One request at a time, until the server has what the box has.
    let save = move || {
        saved.set(false);
        let Some(area) = area.get_untracked().filter(|_| !saving.get_value()) else { return };
        saving.set_value(true);
        spawn_local(async move {
            let outcome = loop {
                let sent = area.value();
                let outcome = save_note(table, sent.clone()).await;
                if outcome.is_ok() {
                    stored.set_value(sent.clone());
                }
                if outcome.is_err() || area.value() == sent {
                    break outcome;
                }
            };
            saving.set_value(false);
            saved.set(outcome.is_ok());
            error.set(outcome.err());
        });
    };
    let pause = StoredValue::new(None::<TimeoutHandle>);
    let save_after_a_pause = move |_| {
        saved.set(false);
        pause.get_value().inspect(TimeoutHandle::clear);
        pause.set_value(set_timeout_with_handle(save, std::time::Duration::from_secs(1)).ok());
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        save();
    };
    let is_open = !text.is_empty();
    view! {
        <details class="notes" open=is_open>
            <summary class="eyebrow">{t!("notes-title")}</summary>
            <PostForm action=SaveNote::PATH attr:class="stack" on:submit=submit>
                <input type="hidden" name="table" value=table.to_string()/>
                <textarea
                    name="text"
                    rows="4"
                    maxlength=MAX_NOTE_LENGTH
                    placeholder=t!("notes-placeholder")
                    aria-label=t!("notes-title")
                    node_ref=area
                    on:focus=catch_up
                    on:input=save_after_a_pause
                    on:change=move |_| save()
                    inner_html=area_content(&text)
                ></textarea>
                <p class="row">
                    <button class="small">{t!("notes-save")}</button>
                    <small role="status">{move || saved.get().then(|| t!("notes-saved"))}</small>
                </p>
            </PostForm>
            <Refused error/>
        </details>
    }
}

#[server(prefix = "/action", endpoint = "read-note")]
async fn read_note(table: TableId) -> Result<String, AppError> {
    use crate::request::{service, signed_in};
    service().tables().open(table, Some(&signed_in()?), None).await?.note().await
}

#[server(prefix = "/action", endpoint = "save-note")]
pub async fn save_note(table: TableId, #[server(default)] text: String) -> Result<(), AppError> {
    use crate::request::{service, signed_in};
    service().tables().save_note(table, &signed_in()?, &text).await
}
