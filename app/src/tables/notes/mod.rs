//! A player's private notes on a table.

mod editor;
mod merge;

use std::time::Duration;

use editor::Editor;
use leptos::{
    ev::{MouseEvent, SubmitEvent},
    server_fn::ServerFn,
};
use protocol::{
    AppError, ErrorKind,
    tables::{Note, TableId},
};
use serde::{Deserialize, Serialize};
use ui::{
    drafts::Draft,
    forms::{PostForm, Refused, area_content, refusal_of},
    live::{self, Topic},
    prelude::*,
};

const PAUSE: Duration = Duration::from_secs(1);

/// What becomes of a note that was changed both here and elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Keep {
    Both,
    Typed,
    Stored,
}

impl Keep {
    fn text(self, stored: &str, typed: &str) -> String {
        match self {
            Self::Both => merge::keep_both(stored, typed),
            Self::Typed => typed.to_owned(),
            Self::Stored => stored.to_owned(),
        }
    }
}

/// Notes are saved as they are typed. `unsaved` is what a refused form held.
#[island]
pub fn Notes(table: TableId, stored: Note, unsaved: Option<Note>, drafts: Draft) -> impl IntoView {
    let text = unsaved.as_ref().unwrap_or(&stored).text.clone();
    let is_open = RwSignal::new(!text.is_empty() || unsaved.is_some());
    let editor = Editor::new(table, stored.clone(), unsaved, drafts);
    let (is_edited, is_saved) = (StoredValue::new(false), RwSignal::new(false));
    let sync = Action::new(move |(): &()| async move {
        editor.sync().await?;
        is_saved.set(is_edited.get_value() && !editor.is_changed());
        Ok(())
    });
    let (error, is_syncing) = (refusal_of(sync), sync.pending());
    // One that is under way goes on until the box is saved.
    let start_sync = move || {
        if !is_syncing.get_untracked() {
            sync.dispatch(());
        }
    };
    let save = move || {
        is_edited.set_value(true);
        start_sync();
    };
    effect(move || {
        untrack(|| {
            editor.area.get().inspect(|area| _ = area.set_attribute("autocomplete", "off"));
            editor.wake(stored.clone());
            if editor.is_changed() {
                is_open.set(true);
                save();
            }
        });
    });
    // Every topic is heard once the site can be reached again.
    live::follow(Topic::Chat(table), move || async move {
        if error.get_untracked().is_some_and(|error| error.kind == ErrorKind::Unavailable) {
            start_sync();
        }
        Ok(())
    });

    let pause = StoredValue::new(None::<TimeoutHandle>);
    let save_after_a_pause = move |_| {
        editor.keep_draft();
        is_saved.set(false);
        is_edited.set_value(true);
        pause.get_value().inspect(TimeoutHandle::clear);
        pause.set_value(set_timeout_with_handle(start_sync, PAUSE).ok());
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        save();
    };
    let resolve = move |keep| {
        editor.resolve(keep);
        editor.area.get_untracked().inspect(|area| _ = area.focus());
        save();
    };
    view! {
        <details class="notes" open=is_open>
            <summary class="eyebrow">{t!("notes-title")}</summary>
            <PostForm action=SaveNote::PATH attr:class="stack" on:submit=submit>
                <input type="hidden" name="table" value=table.to_string()/>
                <input type="hidden" name="revision" value=editor.revision().to_string()/>
                <textarea
                    name="text"
                    rows="4"
                    placeholder=t!("notes-placeholder")
                    aria-label=t!("notes-title")
                    node_ref=editor.area
                    on:focus=move |_| start_sync()
                    on:input=save_after_a_pause
                    on:change=move |_| save()
                    inner_html=area_content(&text)
                ></textarea>
                {dynamic(move || editor.conflict.get().map(|stored| view! { <Conflict stored resolve/> }))}
                <p class="row" hidden=move || editor.conflict.read().is_some()>
                    <button class="small">{t!("notes-save")}</button>
                    <small role="status">{dynamic(move || is_saved.get().then(|| t!("notes-saved")))}</small>
                </p>
            </PostForm>
            <Refused error/>
        </details>
    }
}

#[component]
fn Conflict(stored: Note, resolve: impl Fn(Keep) + Copy + Send + 'static) -> impl IntoView {
    let choice = |keep: Keep, value: &'static str, label: String| {
        let choose = move |event: MouseEvent| {
            event.prevent_default();
            resolve(keep);
        };
        let class = if keep == Keep::Both { "small primary" } else { "small" };
        view! { <button class=class name="keep" value=value on:click=choose>{label}</button> }
    };
    view! {
        <div class="notice stack note-conflict">
            <p role="alert">{t!("notes-conflict", empty = stored.text.trim().is_empty().to_string())}</p>
            <blockquote dir="auto" tabindex="0" hidden=stored.text.trim().is_empty()>{stored.text.clone()}</blockquote>
            <input type="hidden" name="shown" value=stored.revision.to_string()/>
            <p class="row">
                {choice(Keep::Both, "both", t!("notes-keep-both"))}
                {choice(Keep::Typed, "typed", t!("notes-keep-typed"))}
                {choice(Keep::Stored, "stored", t!("notes-keep-stored"))}
            </p>
        </div>
    }
}

#[server(prefix = "/action", endpoint = "read-note")]
async fn read_note(table: TableId) -> Result<Note, AppError> {
    use ui::request::{service, signed_in};
    service().tables().open(table, Some(&signed_in()?), None).await?.note_with_revision().await
}

/// Gives the new revision. `keep` answers a conflict with the revision that was `shown`.
#[server(prefix = "/action", endpoint = "save-note")]
pub async fn save_note(
    table: TableId,
    #[server(default)] text: String,
    revision: Option<u32>,
    keep: Option<Keep>,
    shown: Option<u32>,
) -> Result<u32, AppError> {
    use ui::request::{service, signed_in};
    let (text, seen) = match keep {
        Some(keep) => (keep.text(&read_note(table).await?.text, &text), shown),
        None => (text, revision),
    };
    Ok(service().notes().revise_note(table, &signed_in()?, &text, seen).await?.revision)
}
