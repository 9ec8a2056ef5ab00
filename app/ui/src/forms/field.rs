use super::typed;
use crate::prelude::*;

/// A labelled input that keeps what was typed when its form is refused.
#[component]
pub fn Field(
    /// The `PATH` of the form's server function.
    action: &'static str,
    name: &'static str,
    label: String,
    #[prop(default = "text")] kind: &'static str,
    #[prop(optional, into)] value: String,
    #[prop(optional, into)] hint: Option<String>,
    #[prop(optional)] autocomplete: Option<&'static str>,
    #[prop(optional)] optional: bool,
) -> impl IntoView {
    let id = format!("{}-{name}", action.rsplit('/').next().unwrap_or_default());
    let hint_id = hint.is_some().then(|| format!("{id}-hint"));
    let value = (kind != "password").then(|| typed(action, name).unwrap_or(value));
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <input
                id=id
                type=kind
                name=name
                value=value
                autocomplete=autocomplete
                required=!optional
                aria-describedby=hint_id.clone()
            />
            {hint.map(|hint| view! { <small id=hint_id>{hint}</small> })}
        </div>
    }
}
