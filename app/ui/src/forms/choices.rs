//! Radio buttons, lists and checkboxes that keep their state when the form is refused.

use super::{submission::was_refused, typed};
use crate::prelude::*;

pub fn chosen(action: &str, name: &str, default: &str) -> String {
    typed(action, name).unwrap_or_else(|| default.to_owned())
}

/// One choice among a few, side by side.
#[component]
pub fn Segments(
    action: &'static str,
    name: &'static str,
    legend: String,
    /// Each value with its label.
    options: Vec<(String, String)>,
    #[prop(into)] default: String,
) -> impl IntoView {
    let current = chosen(action, name, &default);
    let segment = |(value, label): (String, String)| {
        let checked = value == current;
        view! { <label class="segment"><input type="radio" name=name value=value checked=checked/> {label}</label> }
    };
    let segments = options.into_iter().map(segment).collect_view();
    view! {
        <fieldset>
            <legend>{legend}</legend>
            <div class="segments">{segments}</div>
        </fieldset>
    }
}

/// One choice among many.
#[component]
pub fn Select(
    action: &'static str,
    #[prop(into)] name: String,
    label: String,
    /// Each value with its label.
    options: Vec<(String, String)>,
    #[prop(into)] default: String,
) -> impl IntoView {
    let (current, id) = (chosen(action, &name, &default), format!("select-{name}"));
    let option = |(value, label): (String, String)| {
        let selected = value == current;
        view! { <option value=value selected=selected>{label}</option> }
    };
    let options = options.into_iter().map(option).collect_view();
    view! { <div class="field"><label for=id.clone()>{label}</label><select id=id name=name>{options}</select></div> }
}

/// A checkbox that is off until ticked, unless it is `on`.
#[component]
pub fn Check(
    action: &'static str,
    name: &'static str,
    label: String,
    hint: String,
    #[prop(optional)] on: bool,
) -> impl IntoView {
    let checked = if was_refused(action) { typed(action, name).is_some() } else { on };
    view! {
        <label class="choice with-hint">
            <input type="checkbox" name=name value="true" checked=checked/>
            <span>{label} " " <small>{hint}</small></span>
        </label>
    }
}
