//! Keeps the premise that a host is writing, for as long as the tab is open.

use leptos::prelude::*;
use web_sys::Storage;

use super::fields;

const KEY: &str = "story/premise";

#[island]
pub fn PremiseDraft(children: Children) -> impl IntoView {
    Effect::new(|| {
        restore();
        // From here the server has the premise, and gives it back if it refuses the form.
        window_event_listener_untyped("submit", |event| {
            let form: web_sys::Element = event_target(&event);
            if let (Some(storage), Ok(Some(_))) = (storage(), form.query_selector("#premise")) {
                _ = storage.remove_item(KEY);
            }
        });
    });
    view! { <div id="premise" class="stack" on:input=|_| _ = save()>{children()}</div> }
}

fn save() -> Option<()> {
    let json = serde_json::to_string(&fields::read(&fields::find("#premise")?)).ok()?;
    storage()?.set_item(KEY, &json).ok()
}

fn restore() -> Option<()> {
    let saved = serde_json::from_str(&storage()?.get_item(KEY).ok()??).ok()?;
    fields::fill(&fields::find("#premise")?, &saved);
    Some(())
}

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}
