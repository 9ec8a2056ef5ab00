//! The wasm entry point: hydration and nothing else.

use std::time::Duration;

use leptos::prelude::{document, set_timeout};

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    console_error_panic_hook::set_once();
    app::load_words();
    leptos::mount::hydrate_islands();
    // The islands hydrate once this returns. Styles and tests can then tell that the page is alive.
    set_timeout(mark_hydrated, Duration::ZERO);
}

fn mark_hydrated() {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("data-hydrated", "");
    }
}
