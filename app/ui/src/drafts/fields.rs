//! Reading and filling a form's controls.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};

/// Names and values, as a browser would post them.
pub type Fields = Vec<(String, String)>;

/// Never a password, and nothing that the page itself has put in.
const KEPT: &str = "textarea, select, input:not([type=hidden], [type=password], [type=file])";

pub fn read_fields(form: &Element) -> Fields {
    let counts = |control: &HtmlInputElement| !is_choice(control) || control.checked();
    controls(form).filter(counts).map(|control| (control.name(), control.value())).collect()
}

/// Makes the controls say what `fields` says. A text that it lacks is emptied.
pub fn fill(form: &Element, mut fields: Fields) {
    for control in controls(form) {
        let is_own = |(name, value): &(String, String)| {
            *name == control.name() && (!is_choice(&control) || *value == control.value())
        };
        let saved = fields.iter().position(is_own).map(|at| fields.remove(at).1);
        match (control.type_().as_str(), saved) {
            // A list or a group whose saved choice is no longer offered keeps the server's.
            ("radio" | "select-one", None) => {}
            ("radio" | "checkbox", saved) => control.set_checked(saved.is_some()),
            (_, saved) => {
                let text = saved.unwrap_or_default();
                // Setting even the same text would move the caret.
                if text != control.value() {
                    control.set_value(&text);
                }
            }
        }
    }
}

/// The texts that differ from what the server sent.
pub fn typed(form: &Element) -> Fields {
    let is_typed = |control: &HtmlInputElement| {
        !is_choice(control) && control.tag_name() != "SELECT" && control.value() != control.default_value()
    };
    controls(form).filter(is_typed).map(|control| (control.name(), control.value())).collect()
}

fn is_choice(control: &HtmlInputElement) -> bool {
    matches!(control.type_().as_str(), "checkbox" | "radio")
}

/// Text areas and lists have an input's `name`, `type` and `value` too.
pub fn controls(form: &Element) -> impl Iterator<Item = HtmlInputElement> + use<> {
    select(form, KEPT).map(JsCast::unchecked_into)
}

pub fn select(within: &Element, selector: &str) -> impl Iterator<Item = Element> + use<> {
    let lists = within.query_selector_all(selector).into_iter();
    lists
        .flat_map(|list| (0..list.length()).filter_map(move |index| list.item(index)))
        .map(JsCast::unchecked_into)
}
