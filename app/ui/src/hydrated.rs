use std::time::Duration;

use super::live;
use crate::prelude::*;

/// Opens the live socket, and lets styles and tests tell that the page is alive. Islands hydrate in order, lazy ones
/// too, so this stands last.
#[island]
pub fn HydratedMark() -> impl IntoView {
    let wake = || {
        live::connect_if_followed();
        _ = document().document_element().map(|root| root.set_attribute("data-hydrated", ""));
    };
    // The others' first effects run before that.
    effect(move || set_timeout(wake, Duration::ZERO));
    view! { <span hidden></span> }
}
