//! Reading and filling the form that the server has put on the desk.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlFormElement, HtmlInputElement};

/// Names and values, as a browser would post them.
pub type Fields = Vec<(String, String)>;

pub const TELLING: &str = "entry[text]";
pub const AIM: &str = "entry[aim]";

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

pub fn count(selector: &str) -> usize {
    document().query_selector_all(selector).map_or(0, |found| found.length() as usize)
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// Changes whenever a live update renews the desk.
pub fn desk_key() -> Option<String> {
    find("#story-desk")?.get_attribute("data-live")
}

/// The form in which the player writes, if there is one.
pub fn form() -> Option<HtmlFormElement> {
    find(".desk-form form").map(JsCast::unchecked_into)
}

/// The control that can take what another form had in this field.
pub fn place_for(field: &str) -> Option<HtmlInputElement> {
    let control = controls(&*form()?).find(|control| control.name() == field)?;
    // An aim that is not required is the Narrator's rewording of somebody else's.
    let takes_aim = field == AIM && control.required() && control.value().is_empty();
    (field == TELLING || takes_aim).then_some(control)
}

/// The turn, the seat and the task that a form is for.
pub fn draft_name(form: &HtmlFormElement) -> String {
    controls(form)
        .find(|control| control.name() == "draft")
        .map(|control| control.value())
        .unwrap_or_default()
}

pub fn read(form: &Element) -> Fields {
    let counts = |control: &HtmlInputElement| !is_choice(control) || control.checked();
    controls(form).filter(counts).map(|control| (control.name(), control.value())).collect()
}

pub fn fill(form: &Element, fields: &Fields) {
    for control in controls(form).filter(|control| control.type_() != "hidden") {
        let saved = fields.iter().find(|(name, _)| *name == control.name()).map(|(_, value)| value);
        // What was typed before the page woke up is newer than any draft.
        let is_begun = control.type_() == "textarea" && !control.value().is_empty();
        let is_chosen = saved == Some(&control.value());
        if control.type_() == "radio" {
            // A group whose saved choice is no longer offered keeps the server's.
            if is_chosen {
                control.set_checked(true);
            }
        } else if is_choice(&control) {
            control.set_checked(is_chosen);
        } else if let Some(value) = saved.filter(|_| !is_begun) {
            control.set_value(value);
        }
    }
}

/// Puts the focus and the caret back, if a live update has replaced this control with its like.
pub fn refocus(control: Element) -> Option<()> {
    let old: HtmlInputElement = Some(control).filter(|control| !control.is_connected())?.unchecked_into();
    let name = draft_name(&old.closest("form").ok()??.unchecked_into());
    let form = form().filter(|form| draft_name(form) == name)?;
    let is_twin = |new: &HtmlInputElement| {
        new.get_attribute("name") == old.get_attribute("name") && new.value() == old.value()
    };
    let twin = controls(&form).find(is_twin)?;
    twin.focus().ok()?;
    twin.set_selection_range(old.selection_start().ok()??, old.selection_end().ok()??).ok()
}

fn is_choice(control: &HtmlInputElement) -> bool {
    matches!(control.type_().as_str(), "checkbox" | "radio")
}

/// Text areas and lists have an input's `name`, `type` and `value` too.
fn controls(form: &Element) -> impl Iterator<Item = HtmlInputElement> + use<> {
    let lists = form.query_selector_all("input, textarea, select").into_iter();
    lists
        .flat_map(|list| (0..list.length()).filter_map(move |index| list.item(index)))
        .map(JsCast::unchecked_into)
}
