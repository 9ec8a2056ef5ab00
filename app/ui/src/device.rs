//! What this browser remembers between pages. Where it may not store anything, it simply forgets.

use leptos::prelude::window;
use web_sys::Storage;

pub fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn recall(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

pub fn remember(key: &str, value: &str) {
    if let Some(storage) = storage() {
        _ = storage.set_item(key, value);
    }
}
