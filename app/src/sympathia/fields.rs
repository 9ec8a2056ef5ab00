//! Reading and filling the form that the server has put on the desk.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlFormElement, HtmlInputElement, HtmlTextAreaElement};

/// Names and values, as a browser would post them.
pub type Fields = Vec<(String, String)>;

pub const TELLING: &str = "entry[text]";

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

pub fn count(selector: &str) -> usize {
    document().query_selector_all(selector).map_or(0, |found| found.length() as usize)
}

/// The form in which the player writes, if there is one.
pub fn form() -> Option<HtmlFormElement> {
    find(".desk-form form").map(JsCast::unchecked_into)
}

pub fn telling() -> Option<HtmlTextAreaElement> {
    find("#telling").map(JsCast::unchecked_into)
}

/// The turn, the seat and the task that a form is for.
pub fn draft_name(form: &HtmlFormElement) -> String {
    controls(form)
        .find(|control| control.name() == "draft")
        .map(|control| control.value())
        .unwrap_or_default()
}

pub fn read(form: &HtmlFormElement) -> Fields {
    let counts = |control: &HtmlInputElement| !is_choice(control) || control.checked();
    controls(form).filter(counts).map(|control| (control.name(), control.value())).collect()
}

pub fn fill(form: &HtmlFormElement, fields: &Fields) {
    for control in controls(form).filter(|control| control.type_() != "hidden") {
        let saved = fields.iter().find(|(name, _)| *name == control.name()).map(|(_, value)| value);
        // What was typed before the page woke up is newer than any draft.
        let is_begun = control.name() == TELLING && !control.value().is_empty();
        if is_choice(&control) {
            control.set_checked(saved == Some(&control.value()));
        } else if let Some(value) = saved.filter(|_| !is_begun) {
            control.set_value(value);
        }
    }
}

fn is_choice(control: &HtmlInputElement) -> bool {
    matches!(control.type_().as_str(), "checkbox" | "radio")
}

/// Text areas and lists have an input's `name`, `type` and `value` too.
fn controls(form: &HtmlFormElement) -> impl Iterator<Item = HtmlInputElement> {
    let lists = form.query_selector_all("input, textarea, select").into_iter();
    lists
        .flat_map(|list| (0..list.length()).filter_map(move |index| list.item(index)))
        .map(JsCast::unchecked_into)
}
