//! The way from a table to the next game that awaits the player.

use std::time::Duration;

use leptos::{ev, html};
use protocol::{
    routes,
    tables::{Status, TableId},
};
use ui::{device, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::Company;

const SWITCH: &str = "next-game key";
/// Long enough to see the move land, and for a bot to answer it.
const LINGER: Duration = Duration::from_millis(700);

#[component]
pub fn NextGame(id: TableId, waiting: Signal<u32>, has_key: RwSignal<bool>) -> impl IntoView {
    let link = NodeRef::<html::A>::new();
    effect(move || {
        window_event_listener(ev::keydown, move |key| {
            let is_asked = has_key.get_untracked() && is_next_key(&key);
            if let Some(link) = link.get_untracked().filter(|link| is_asked && !link.hidden()) {
                link.click();
            }
        });
    });
    view! {
        <a
            class="button small next-game"
            href=routes::next_game_after(id)
            hidden=move || waiting.get() == 0
            aria-keyshortcuts=move || has_key.get().then_some("N")
            node_ref=link
        >
            {t!("table-next")}
            <b class="count">{waiting}</b>
            <kbd aria-hidden="true" hidden=move || !has_key.get()>"N"</kbd>
        </a>
    }
}

pub fn go_on_after_each_move(company: RwSignal<Company>) {
    let is_awaited = Memo::new(move |_| company.read().table.awaits_you());
    effect(move |was_awaited: Option<bool>| {
        if was_awaited == Some(true) && !is_awaited.get() {
            go_on_soon(company);
        }
        is_awaited.get()
    });
}

/// Not from a live game, nor from a page that was left open while its player moved elsewhere or missed the turn.
fn go_on_soon(company: RwSignal<Company>) {
    let go_on = move || {
        let Company { table, elsewhere, .. } = &*company.read_untracked();
        let has_moved =
            !table.awaits_you() && table.your_player().is_some_and(|you| you.misses_left.is_none());
        if !has_moved
            || table.is_live
            || table.status != Status::Playing
            || document().has_focus() != Ok(true)
        {
            return;
        }
        // A card that has just been won is read first.
        if document().query_selector("dialog[open]").is_ok_and(|open| open.is_some()) {
            go_on_soon(company);
        } else if *elsewhere > 0 {
            _ = location().assign(&routes::next_game_after(table.id));
        }
    };
    set_timeout(go_on, LINGER);
}

/// A shortcut of one letter must have an off switch, or speech input would set it off (WCAG 2.1.4).
#[component]
pub fn KeySwitch(has_key: RwSignal<bool>) -> impl IntoView {
    effect(move || has_key.set(device::recall(SWITCH).is_none_or(|state| state == "true")));
    let switch = move |event| {
        has_key.set(event_target_checked(&event));
        device::remember(SWITCH, &has_key.get_untracked().to_string());
    };
    view! {
        <label class="choice scripted"><input type="checkbox" prop:checked=has_key on:change=switch/>{t!("table-next-key")}</label>
    }
}

/// N, or the key in its place on a keyboard with no Latin letters, unless the player is writing.
fn is_next_key(event: &KeyboardEvent) -> bool {
    let key = event.key();
    let is_n = if key.is_ascii() { key.eq_ignore_ascii_case("n") } else { event.code() == "KeyN" };
    let writing = "textarea, select, input:not([type=radio], [type=checkbox])";
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_writing = target.is_some_and(|target| target.matches(writing) == Ok(true));
    is_n && !(is_writing || event.ctrl_key() || event.meta_key() || event.alt_key())
}
