//! The wasm entry point: hydration and nothing else.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    console_error_panic_hook::set_once();
    app::load_words();
    leptos::mount::hydrate_islands();
}
