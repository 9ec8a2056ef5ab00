//! What was typed into a form that has gone, by a missed deadline for one.

use protocol::tables::TableId;
use ui::{
    drafts::{Draft, Fields, draft_of, read_fields, save_form},
    prelude::*,
};

use super::{
    form::{self, focus, text_kind},
    state::Writer,
};

/// A field that marks a draft which has been posted, and not changed since.
const POSTED: &str = "posted";

#[derive(Clone, PartialEq)]
pub struct Stray {
    draft: Draft,
    texts: Fields,
}

/// If the answer is lost, this lets the draft be forgotten once the desk shows that it arrived.
pub fn mark_posted(draft: &Draft, form: &web_sys::Element) {
    let mut fields = read_fields(form);
    fields.push((POSTED.to_owned(), String::new()));
    draft.save(&fields);
}

/// Takes up the writer's drafts that are stored under no account, as those of the first release are.
pub fn adopt_unowned(table: TableId, folder: &Draft, writer: &Writer) {
    let unowned = Draft::from_key(format!("story/{table}"));
    for name in names_by(writer, &unowned) {
        unowned.join(&name).move_to(&folder.join(&name));
    }
}

/// A form is named `TURN-SEAT-TASK`.
fn names_by(writer: &Writer, folder: &Draft) -> Vec<String> {
    let (mut names, seat) = (folder.names(), writer.seat.to_string());
    names.retain(|name| name.split('-').nth(1) == Some(&seat));
    names
}

impl Stray {
    /// The writer's drafts whose forms have gone. It forgets those that arrived, and those that hold only
    /// ticks and choices, which mean nothing without their form.
    pub fn gather(folder: &Draft, writer: &Writer) -> Vec<Self> {
        let current = form::on_desk().and_then(|form| draft_of(&form));
        let mut strays = Vec::new();
        for name in names_by(writer, folder) {
            let draft = folder.join(&name);
            if current.as_ref() == Some(&draft) {
                continue;
            }
            let mut texts: Fields = draft.load().unwrap_or_default();
            let has_arrived =
                writer.received.contains(&name) && texts.iter().any(|(field, _)| field == POSTED);
            texts.retain(|(field, text)| text_kind(field).is_some() && !text.trim().is_empty());
            if has_arrived || texts.is_empty() { draft.forget() } else { strays.push(Self { draft, texts }) }
        }
        strays
    }

    fn fits_the_desk(&self) -> bool {
        self.texts.iter().any(|(field, _)| form::place_for(field).is_some())
    }

    /// Moves the telling and the aim into the form on the desk. What finds no place there stays in the draft.
    fn reuse(mut self) {
        self.texts.retain(|(field, text)| {
            let Some(place) = form::place_for(field) else { return true };
            place.set_value(format!("{}\n\n{text}", place.value()).trim());
            save_form(&place);
            false
        });
        self.draft.save(&self.texts);
    }
}

/// `changed` is notified once the draft has been used or discarded.
#[component]
pub fn KeptDraft(stray: Stray, changed: Trigger) -> impl IntoView {
    let line = |(field, text): (String, String)| {
        let label = text_kind(&field).map(|kind| t!("story-draft-field", kind = kind));
        view! { <div><dt>{label}</dt><dd dir="auto">{text}</dd></div> }
    };
    let (lines, fits) = (stray.texts.clone().into_iter().map(line).collect_view(), stray.fits_the_desk());
    let stray = StoredValue::new(stray);
    let reuse = move |_| {
        stray.get_value().reuse();
        changed.notify();
        focus("#telling");
    };
    let discard = move |_| {
        stray.read_value().draft.forget();
        changed.notify();
        focus("#now");
    };
    view! {
        <div class="notice stack kept-draft">
            <b>{t!("story-kept-draft")}</b>
            <dl>{lines}</dl>
            <p class="row">
                <button class="small" hidden=!fits on:click=reuse>{t!("story-use-draft")}</button>
                <button class="small" on:click=discard>{t!("story-discard-draft")}</button>
            </p>
        </div>
    }
}
