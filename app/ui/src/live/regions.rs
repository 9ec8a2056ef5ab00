//! Keeps parts of a server-only page fresh, so that lists need no wasm of their own.

use std::{cell::Cell, time::Duration};

use protocol::{AppError, live::Hint, refusal};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, HtmlElement, HtmlTemplateElement, NodeList, Response};

use super::{Topic, follow, follower, is_in_sight};
use crate::{
    drafts::{refocus, restore_forms},
    forms::{KEY_FIELD, page_key},
    prelude::*,
};

/// Lists say how much time is left, to the minute.
const STALE_AFTER: Duration = Duration::from_mins(1);

thread_local! {
    /// A form is taking the browser elsewhere. The change that it makes must not call the browser back.
    static LEAVING: Cell<bool> = const { Cell::new(false) };
}

/// Calls [`renew_regions`] whenever the topic changes.
#[island]
pub fn LiveRegions(topic: Topic) -> impl IntoView {
    follow(topic, renew_regions);
    effect(|| {
        let tick = || {
            if is_in_sight() {
                follower::tell(Hint::Resync);
            }
        };
        set_interval(tick, STALE_AFTER);
        yield_to_forms();
    });
    view! { <span hidden></span> }
}

/// Keeps [`renew_regions`] from loading the page again while one of its forms is being posted.
pub fn yield_to_forms() {
    window_event_listener_untyped("submit", |form| LEAVING.set(!form.default_prevented()));
    window_event_listener_untyped("pageshow", |_| LEAVING.set(false));
}

/// Fetches the page again, and renews each element that has `data-live` and an id. Such elements hold no islands.
///
/// One whose `data-live` has a value is left alone for as long as the value stays the same. If the fresh page
/// lacks one of them, it has become another page, and is loaded whole.
pub async fn renew_regions() -> Result<(), AppError> {
    renew().await.map_err(|_| refusal!(Unavailable, "offline"))
}

async fn renew() -> Result<(), JsValue> {
    let address = location().pathname()? + &location().search()?;
    let response: Response = JsFuture::from(window().fetch_with_str(&address)).await?.unchecked_into();
    if response.status() >= 429 {
        return Err(JsValue::NULL);
    }
    let page: HtmlTemplateElement = document().create_element("template")?.unchecked_into();
    page.set_inner_html(&JsFuture::from(response.text()?).await?.as_string().unwrap_or_default());
    // The page keeps its key. With another, each form would seem changed, and a second press would be a new act.
    for field in elements(page.content().query_selector_all(&format!("[name={KEY_FIELD}]"))?) {
        field.set_attribute("value", &page_key())?;
    }
    for region in elements(document().query_selector_all("[data-live]")?) {
        match page.content().get_element_by_id(&region.id()) {
            Some(fresh) => replace(&region, &fresh)?,
            None if LEAVING.get() => break,
            None => return location().replace(&address),
        }
    }
    Ok(())
}

/// Keeps what was unfolded or typed, and the keyboard's focus if its control is still there.
fn replace(region: &Element, fresh: &Element) -> Result<(), JsValue> {
    let key = fresh.get_attribute("data-live").unwrap_or_default();
    if !key.is_empty() && region.get_attribute("data-live").as_ref() == Some(&key) {
        return Ok(());
    }
    region.set_attribute("data-live", &key)?;
    for fold in elements(region.query_selector_all("details[id]")?) {
        if let Some(twin) = fresh.query_selector(&format!("[id='{}']", fold.id()))? {
            twin.toggle_attribute_with_force("open", fold.has_attribute("open"))?;
        }
    }
    let html = fresh.inner_html();
    if region.inner_html() == html {
        return Ok(());
    }
    let focused = region.query_selector(":focus")?;
    region.set_inner_html(&html);
    restore_forms(region);
    let Some(focused) = focused.filter(|control| refocus(control).is_none()) else { return Ok(()) };
    let mut controls = elements(region.query_selector_all("a, button, select, summary")?);
    match controls.find(|control| control.outer_html() == focused.outer_html()) {
        Some(control) => control.unchecked_into::<HtmlElement>().focus(),
        None => Ok(()),
    }
}

fn elements(list: NodeList) -> impl Iterator<Item = Element> {
    (0..list.length()).filter_map(move |index| list.item(index)).map(JsCast::unchecked_into)
}
