//! Whatever has a `data-term` explains itself on hover, tap or focus.

#[cfg(feature = "ssr")]
mod glossary;

use std::time::Duration;

use leptos::{ev, web_sys::Element};
use protocol::AppError;
use serde::{Deserialize, Serialize};
use ui::prelude::*;
use wasm_bindgen::JsCast;

/// Long enough that a pointer on its way elsewhere opens nothing, and one on its way to the note loses nothing.
const PAUSE: Duration = Duration::from_millis(400);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    /// The term's key, which is also the address of its page.
    key: String,
    title: String,
    gist: String,
    /// What it means for the game.
    facts: Vec<String>,
}

/// Every term at once, so that pointing at things costs one request in all.
#[server(prefix = "/action", endpoint = "explanations")]
async fn explanations() -> Result<Vec<Explanation>, AppError> {
    Ok(glossary::all())
}

/// A term that is asked about, and where its note goes.
#[derive(Clone, PartialEq)]
struct Asked {
    key: String,
    style: String,
}

/// Put one on any page that has terms.
#[island]
pub fn Explainer() -> impl IntoView {
    let asked = RwSignal::new(None::<Asked>);
    let glossary = Action::new(|(): &()| explanations());
    let (known, is_loading) = (glossary.value(), glossary.pending());
    effect(move || listen(asked));
    effect(move || {
        if asked.read().is_some()
            && !matches!(*known.read_untracked(), Some(Ok(_)))
            && !is_loading.get_untracked()
        {
            glossary.dispatch(());
        }
    });
    let note = move || {
        let Asked { key, style } = asked.get()?;
        let Explanation { key, title, gist, facts } =
            known.read().as_ref()?.as_ref().ok()?.iter().find(|known| known.key == key)?.clone();
        Some(view! {
            <div class="explanation" style=style>
                <strong>{title}</strong>
                <p>{gist}</p>
                <ul>{facts.into_iter().map(|fact| view! { <li>{fact}</li> }).collect_view()}</ul>
                <a href=key tabindex="-1">{t!("wheel-read-more")}</a>
            </div>
        })
    };
    view! { <div aria-live="polite">{dynamic(note)}</div> }
}

/// The listeners last as long as the page, as its islands do.
fn listen(asked: RwSignal<Option<Asked>>) {
    let pending = StoredValue::new(None::<TimeoutHandle>);
    let show = move |term: Option<Element>, after: Duration| {
        pending.get_value().iter().for_each(TimeoutHandle::clear);
        pending
            .set_value(set_timeout_with_handle(move || asked.set(term.as_ref().and_then(ask)), after).ok());
    };
    let (pointer_is_mouse, was_picked) = (StoredValue::new(true), StoredValue::new(false));

    window_event_listener(ev::pointerdown, move |event| {
        pointer_is_mouse.set_value(event.pointer_type() == "mouse");
        was_picked.set_value(around(&event, ".picked").is_some());
    });
    window_event_listener(ev::pointerover, move |event| {
        if around(&event, ".explanation").is_some() {
            pending.get_value().iter().for_each(TimeoutHandle::clear);
        } else if event.pointer_type() == "mouse" {
            show(around(&event, "[data-term]"), PAUSE);
        }
    });
    window_event_listener(ev::focusin, move |event| {
        if around(&event, ".explanation").is_none() {
            show(around(&event, "[data-term]:focus-visible"), Duration::ZERO);
        }
    });
    window_event_listener(ev::click, move |event| {
        if around(&event, ".explanation a").is_none() {
            // The first tap on a token picks it, and the second explains it.
            let is_choice = event.default_prevented()
                || around(&event, ".pickable, .draggable, label, button").is_some()
                    && !was_picked.get_value();
            let term = around(&event, "[data-term]").filter(|_| !is_choice);
            // A finger cannot hover, so its tap explains a link instead of following it.
            if term.is_some() && event.detail() > 0 && !pointer_is_mouse.get_value() {
                event.prevent_default();
            }
            show(term, Duration::ZERO);
        }
    });
    window_event_listener(ev::keydown, move |event| {
        if event.key() == "Escape" {
            show(None, Duration::ZERO);
        }
    });
}

fn around(event: &leptos::web_sys::Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// The note goes under the term, or over it where there is no room below.
fn ask(term: &Element) -> Option<Asked> {
    const ROOM: f64 = 340.0;
    let shape = term.get_bounding_client_rect();
    let is_above = shape.bottom() + ROOM > window().inner_height().ok()?.as_f64()? && shape.top() > ROOM;
    let x = (shape.x() + shape.width() / 2.0) as i32;
    let y = (window().scroll_y().ok()? + if is_above { shape.top() } else { shape.bottom() }) as i32;
    let style = format!("--x:{x}px;top:{y}px;--above:{}", u8::from(is_above));
    Some(Asked { key: term.get_attribute("data-term")?, style })
}
