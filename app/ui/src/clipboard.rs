//! Copying text for a player to pass on.

use leptos::{html, task::spawn_local};
use wasm_bindgen_futures::JsFuture;

use crate::{forms::area_content, prelude::*};

/// Says whether it could. Over plain HTTP, as on a home network, there is no clipboard to write to.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// A few lines, with a button that copies them.
#[island]
pub fn CopyableText(text: String, label: String) -> impl IntoView {
    let (area, outcome) = (NodeRef::<html::Textarea>::new(), RwSignal::new(None));
    let on_click = move |_| {
        let Some(area) = area.get_untracked() else { return };
        area.select();
        spawn_local(async move {
            outcome.set(Some(if copy(&area.value()).await {
                t!("invitation-copied")
            } else {
                t!("copy-selected")
            }));
        });
    };
    view! {
        <textarea readonly rows="5" aria-label=label inner_html=area_content(&text) node_ref=area></textarea>
        <p class="row">
            <button class="scripted" on:click=on_click>{t!("invitation-copy")}</button>
            <small role="status">{outcome}</small>
        </p>
    }
}
