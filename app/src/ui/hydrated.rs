use std::time::Duration;

use leptos::prelude::*;

/// Lets styles and tests tell that the page is alive. Islands hydrate in order, lazy ones too, so this stands last.
#[island]
pub fn HydratedMark() -> impl IntoView {
    let mark = || _ = document().document_element().map(|root| root.set_attribute("data-hydrated", ""));
    // The others' first effects run before that.
    Effect::new(move || set_timeout(mark, Duration::ZERO));
    view! { <span hidden></span> }
}
