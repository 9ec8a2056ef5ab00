//! Radio buttons and checkboxes that keep their state when the form is refused.

use leptos::prelude::*;

use crate::ui::forms::typed;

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
        view! { <label><input type="radio" name=name value=value checked=checked/> {label}</label> }
    };
    let segments = options.into_iter().map(segment).collect_view();
    view! {
        <fieldset>
            <legend>{legend}</legend>
            <div class="segments">{segments}</div>
        </fieldset>
    }
}

/// A checkbox that is off until ticked.
#[component]
pub fn Check(action: &'static str, name: &'static str, label: String, hint: String) -> impl IntoView {
    view! {
        <label class="choice with-hint">
            <input type="checkbox" name=name value="true" checked=typed(action, name).is_some()/>
            <span>{label} " " <small>{hint}</small></span>
        </label>
    }
}
