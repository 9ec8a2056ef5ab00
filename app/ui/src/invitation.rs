use leptos::{html, task::spawn_local};

use crate::{clipboard, prelude::*};

#[cfg(feature = "ssr")]
pub fn invitation_link(table: protocol::tables::TableId, key: &str) -> String {
    let path = format!("{}?invite={key}", table.path());
    let public =
        super::request::service().config().public_url.as_ref().and_then(|site| site.join(&path).ok());
    public.map_or(path, String::from)
}

/// A link to copy. On a site with no public address `link` is a path, which the browser completes.
#[island]
pub fn Invitation(link: String, label: String, #[prop(optional)] is_private: Option<bool>) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    input.on_load(|input| {
        if input.value().starts_with('/') {
            input.set_value(&(location().origin().unwrap_or_default() + &input.value()));
        }
    });
    let outcome = RwSignal::new(None);
    let copy = move |_| {
        let Some(input) = input.get_untracked() else { return };
        input.select();
        spawn_local(async move {
            let copied = clipboard::copy(&input.value()).await;
            outcome.set(Some(match (copied, is_private == Some(true)) {
                (true, true) => t!("copy-done"),
                (true, false) => t!("invitation-copied"),
                (false, _) => t!("invitation-selected"),
            }));
        });
    };
    view! {
        <div class="invitation">
            <a href=link.clone()>{label.clone()}</a>
            <input readonly value=link aria-label=label node_ref=input/>
            <button class="primary" on:click=copy>{t!("invitation-copy")}</button>
            <small role="status">{outcome}</small>
        </div>
    }
}
