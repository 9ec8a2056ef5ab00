//! The form that the server has put on the desk, and the names of the fields that the island knows.

use leptos::prelude::{document, location, window};
use ui::drafts::controls;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};

pub const TELLING: &str = "entry[text]";
pub const AIM: &str = "entry[aim]";

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// Scrolls to the first unread passage, or else to the desk with the last passage over it.
pub fn show_what_is_new() {
    find("#unread").or_else(|| find("#now")).inspect(|place| place.scroll_into_view());
}

/// The same as the page opens, unless the reader is elsewhere already or there is something to read at its top.
pub fn open_where_left() {
    let is_at_top = window().scroll_y() == Ok(0.0) && location().hash().is_ok_and(|hash| hash.is_empty());
    if is_at_top && find(".scene .voice").is_some() && find(".recap, .seat-offer").is_none() {
        show_what_is_new();
    }
}

/// The form in which the player writes, if there is one.
pub fn on_desk() -> Option<Element> {
    find(".desk-form form")
}

/// The control that can take what another form had in this field.
pub fn place_for(field: &str) -> Option<HtmlInputElement> {
    let control = controls(&on_desk()?).find(|control| control.name() == field)?;
    // An aim that is not required is the Narrator's rewording of somebody else's.
    let takes_aim = field == AIM && control.required() && control.value().is_empty();
    (field == TELLING || takes_aim).then_some(control)
}

pub fn is_claim(field: &str) -> bool {
    field.ends_with("[ground]")
}

/// What a field holds, if it is one that players type into.
pub fn text_kind(field: &str) -> Option<&'static str> {
    match field {
        TELLING => Some("telling"),
        AIM => Some("aim"),
        "entry[name]" => Some("name"),
        "entry[objective]" => Some("objective"),
        "entry[description]" => Some("description"),
        _ if field.starts_with("entry[traits]") => Some("trait"),
        _ => field.ends_with("[reason]").then_some("reason"),
    }
}
