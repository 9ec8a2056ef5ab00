//! The island that keeps the drafts of every form on a page.

use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FormData};

use super::{
    cookies,
    fields::fill,
    form::{DRAFT_FIELD, DRAFTED, draft_of, forms_on_page, restore_forms, save_form},
    store::{Draft, has_unstored},
};
use crate::prelude::*;

/// Where a tab remembers the folder of a visitor or a guest, who may yet sign in.
const ANONYMOUS: &str = "anonymous-drafts";

/// Goes before every other island, so that none reads a draft that is to be forgotten.
#[cfg(feature = "ssr")]
#[component]
pub fn Drafts() -> impl IntoView {
    let me = crate::request::viewer();
    let is_member = me.as_ref().is_some_and(|me| !me.is_guest);
    let (folder, is_refusal) = (Draft::folder_of(me.map(|me| me.id)), crate::forms::refusal().is_some());
    view! { <DraftKeeper folder is_member is_refusal/> }
}

#[island]
fn DraftKeeper(folder: Draft, is_member: bool, is_refusal: bool) -> impl IntoView {
    if cfg!(feature = "hydrate") {
        cookies::forget_as_told();
        adopt(&folder, is_member);
        document().body().inspect(|body| restore_forms(body));
        if is_refusal {
            // The form may have been posted before its page woke up.
            forms_on_page().for_each(|form| save_form(&form));
        }
        listen();
    }
    view! { <span hidden></span> }
}

/// What was typed in this tab as a visitor or a guest goes to the account that they sign in to, as their games do.
fn adopt(folder: &Draft, is_member: bool) -> Option<()> {
    let tab = window().session_storage().ok()??;
    let has_account = *folder != Draft::folder_of(None);
    if let Some(earlier) = tab.get_item(ANONYMOUS).ok()?.map(Draft).filter(|_| has_account) {
        for name in earlier.names() {
            earlier.join(&name).move_to(&folder.join(&name));
        }
    }
    if is_member { tab.remove_item(ANONYMOUS) } else { tab.set_item(ANONYMOUS, &folder.0) }.ok()
}

fn listen() {
    let is_posting = StoredValue::new(false);
    window_event_listener_untyped("input", move |event| {
        is_posting.set_value(false);
        save_form(&event_target(&event));
    });
    window_event_listener_untyped("formdata", move |event| {
        is_posting.set_value(name_draft(&event).is_some())
    });
    window_event_listener_untyped("storage", |event| _ = follow_other_tab(&event));
    window_event_listener_untyped("beforeunload", move |event| {
        if has_unstored() && !is_posting.get_value() {
            event.prevent_default();
        }
    });
}

/// Adds the draft's name to a form that is being posted, so that the server can say that it has arrived.
fn name_draft(event: &Event) -> Option<()> {
    let form: Element = event_target(event);
    let draft = draft_of(&form).or_else(|| draft_of(&form.query_selector(DRAFTED).ok()??))?;
    let data: FormData = Reflect::get(event, &"formData".into()).ok()?.unchecked_into();
    data.append_with_str(DRAFT_FIELD, &draft.0).ok()
}

/// Two tabs with one form show the same text, so that neither stores an older one over the other's.
fn follow_other_tab(event: &Event) -> Option<()> {
    let draft = Draft(Reflect::get(event, &"key".into()).ok()?.as_string()?);
    let form = forms_on_page().find(|form| draft_of(form).as_ref() == Some(&draft))?;
    fill(&form, draft.load().unwrap_or_default());
    Some(())
}
