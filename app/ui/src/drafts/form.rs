//! The elements that have a `data-draft` attribute, and their drafts.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};

use super::{
    fields::{self, Fields, controls, read_fields, select},
    store::Draft,
};

/// The posted field that names a form's draft.
pub const DRAFT_FIELD: &str = "_draft";
pub const DRAFTED: &str = "[data-draft]";

/// The draft that holds this element.
pub fn draft_of(element: &Element) -> Option<Draft> {
    element.closest(DRAFTED).ok()??.get_attribute("data-draft").map(Draft)
}

/// Stores the fields around this element. Only a script that has changed one need call it.
pub fn save_form(element: &Element) {
    let (Ok(Some(form)), Some(draft)) = (element.closest(DRAFTED), draft_of(element)) else { return };
    let fields = read_fields(&form);
    if fields.iter().all(|(_, value)| value.is_empty()) { draft.forget() } else { draft.save(&fields) }
}

/// Fills every form within this element from its draft.
pub fn restore_forms(within: &Element) {
    for form in select(within, DRAFTED) {
        // The browser's own memory of a page's fields does not ask who is signed in.
        controls(&form).for_each(|control| _ = control.set_attribute("autocomplete", "off"));
        let typed = fields::typed(&form);
        if let Some(mut saved) = draft_of(&form).and_then(|draft| draft.load::<Fields>()) {
            for (name, text) in &typed {
                add_typed(&mut saved, name, text);
            }
            fields::fill(&form, saved);
        }
        if !typed.is_empty() {
            save_form(&form);
        }
    }
}

/// What was typed before the page woke up goes after the draft.
fn add_typed(saved: &mut Fields, name: &str, typed: &str) {
    match saved.iter_mut().find(|(field, _)| field == name) {
        Some((_, text)) if typed.contains(text.as_str()) => typed.clone_into(text),
        Some((_, text)) => *text = format!("{text} {typed}"),
        None => saved.push((name.to_owned(), typed.to_owned())),
    }
}

pub fn forms_on_page() -> impl Iterator<Item = Element> {
    document().body().into_iter().flat_map(|body| select(&body, DRAFTED))
}

/// Puts the focus and the caret back, if a live update has replaced this control with its like.
pub fn refocus(control: &Element) -> Option<()> {
    let (old, draft) = (control.unchecked_ref::<HtmlInputElement>(), draft_of(control)?);
    let form = forms_on_page().find(|form| draft_of(form).as_ref() == Some(&draft))?;
    let is_twin = |new: &HtmlInputElement| {
        new.get_attribute("name") == old.get_attribute("name") && new.value() == old.value()
    };
    let twin = controls(&form).find(is_twin)?;
    twin.focus().ok()?;
    twin.set_selection_range(old.selection_start().ok()??, old.selection_end().ok()??).ok()
}
