use leptos::{ev, html::Details};
use ui::prelude::*;

/// A part of the table that a small screen shows in brief, and in full as a sheet over the rest.
///
/// Both are the same elements, which the style sheet lays out by whether the switch is open. So nothing is rendered
/// twice, and it needs no JavaScript. A popover would lie above the notes that explain its terms.
#[component]
pub fn Sheet(
    class: &'static str,
    label: String,
    #[prop(optional)] switch: NodeRef<Details>,
    children: Children,
) -> impl IntoView {
    effect(move || {
        window_event_listener(ev::keydown, move |event| {
            if event.key() == "Escape" {
                close(switch);
            }
        });
    });
    view! {
        <div class=format!("brief {class}")>
            <details class="brief-switch" node_ref=switch><summary><span>{label}</span></summary></details>
            <div class="brief-body">{children()}</div>
        </div>
    }
}

pub fn close(switch: NodeRef<Details>) {
    if let Some(switch) = switch.get_untracked() {
        switch.set_open(false);
    }
}
