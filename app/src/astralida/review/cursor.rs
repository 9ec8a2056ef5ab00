//! Which position is shown, and every way of changing that.

use std::time::Duration;

use leptos::{
    ev::{self, KeyboardEvent, MouseEvent},
    wasm_bindgen::{JsCast, JsValue},
    web_sys::{Element, HtmlElement},
};
use serde::{Deserialize, Serialize};
use ui::prelude::*;

/// Time for a token to travel and its coins to run.
const BEAT: Duration = Duration::from_millis(1400);
/// Browsers refuse to rewrite the address many times a second, as scrubbing would.
const SETTLING: Duration = Duration::from_millis(150);
const CHART_TAB: &str = ".review-tabs input";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// How many events have been played.
    pub at: usize,
    /// Whether the wheel shows the better turn instead of the last one.
    pub better: bool,
}

impl Place {
    pub fn address(self) -> String {
        format!("?at={}{}", self.at, if self.better { "&better=true" } else { "" })
    }
}

#[derive(Clone, Copy)]
pub struct Cursor {
    pub last: usize,
    pub is_playing: RwSignal<bool>,
    place: RwSignal<Place>,
}

impl Cursor {
    pub fn new(place: Place, last: usize) -> Self {
        let this = Self { last, is_playing: RwSignal::new(false), place: RwSignal::new(place) };
        effect(move || _ = window_event_listener(ev::keydown, move |event| this.press(&event)));
        after_each_change(BEAT, move || {
            let next = this.at() + 1;
            this.is_playing.get().then_some(move || this.show(next))
        });
        after_each_change(SETTLING, move || {
            let shown = this.place();
            Some(move || rewrite_address(shown))
        });
        effect(move || _ = mark_in_list(this.at()));
        this
    }

    pub fn place(self) -> Place {
        self.place.get()
    }

    pub fn at(self) -> usize {
        self.place().at
    }

    pub fn go(self, at: usize) {
        self.is_playing.set(false);
        self.show(at);
    }

    pub fn play_or_pause(self) {
        let Place { at, .. } = self.place.get_untracked();
        if self.is_playing.get_untracked() {
            return self.is_playing.set(false);
        }
        self.is_playing.set(true);
        self.show(if at == self.last { 0 } else { at + 1 });
    }

    pub fn toggle_better(self) {
        self.is_playing.set(false);
        self.place.update(|place| place.better = !place.better);
    }

    /// A click with a modifier key is left to the browser, which opens the link elsewhere.
    pub fn click(self, event: &MouseEvent) {
        let target = event_target::<Element>(event);
        // A chart's tab that was picked with the pointer must not keep the arrow keys.
        if event.detail() > 0 && is_within(&target, CHART_TAB) {
            _ = target.unchecked_ref::<HtmlElement>().blur();
        }
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.shift_key());
        let Some(at) = destination(&target).filter(|_| is_plain) else { return };
        event.prevent_default();
        self.go(at);
        if is_within(&target, ".review-moves, .review-verdicts") {
            bring_back_wheel();
        }
    }

    fn show(self, at: usize) {
        self.place.set(Place { at: at.min(self.last), better: false });
        if at >= self.last {
            self.is_playing.set(false);
        }
    }

    /// A key is left to any control that has its own use for it.
    fn press(self, event: &KeyboardEvent) {
        let (target, at) = (event_target::<Element>(event), self.place.get_untracked().at);
        let is_modified = event.ctrl_key() || event.meta_key() || event.alt_key();
        if is_modified || is_within(&target, "select, dialog, [popover], header, footer") {
            return;
        }
        match event.key().as_str() {
            "ArrowLeft" | "ArrowRight" if is_within(&target, CHART_TAB) => return,
            "ArrowLeft" => self.go(at.saturating_sub(1)),
            "ArrowRight" => self.go(at + 1),
            "Home" => self.go(0),
            "End" => self.go(self.last),
            " " if !is_within(&target, "button, summary") => self.play_or_pause(),
            // A link to where the review already stands has no use for it.
            "Enter" if !is_within(&target, "a, button, summary") || destination(&target) == Some(at) => {
                self.toggle_better();
            }
            _ => return,
        }
        event.prevent_default();
    }
}

/// Runs what `plan` gives after a delay, unless something that it read changes first.
fn after_each_change<F: FnOnce() + 'static>(delay: Duration, plan: impl Fn() -> Option<F> + 'static) {
    effect(move |earlier: Option<Option<TimeoutHandle>>| {
        earlier.flatten().inspect(TimeoutHandle::clear);
        set_timeout_with_handle(plan()?, delay).ok()
    });
}

fn is_within(element: &Element, selector: &str) -> bool {
    element.closest(selector).is_ok_and(|found| found.is_some())
}

/// The position to which a link around this element leads.
fn destination(element: &Element) -> Option<usize> {
    element.closest("a[data-at]").ok()??.get_attribute("data-at")?.parse().ok()
}

/// Scrolls up to the wheel, and so to the advice by it, if most of it is out of sight.
fn bring_back_wheel() -> Option<()> {
    let board: HtmlElement = document().query_selector(".review-board").ok()??.unchecked_into();
    let middle = board.offset_top() + board.offset_height() / 2;
    (window().scroll_y().ok()? > f64::from(middle)).then(|| board.scroll_into_view())
}

fn rewrite_address(place: Place) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&place.address()));
    }
}

/// Makes this position's link the current one in the list of turns, its one tab stop, and scrolls the list to it.
fn mark_in_list(at: usize) -> Option<()> {
    let list = document().query_selector(".review-moves").ok()??;
    let former = list.query_selector("[tabindex='0']").ok()??;
    let link: HtmlElement =
        list.query_selector(&format!("[data-at='{}']", at.max(1))).ok()??.unchecked_into();
    _ = former.remove_attribute("aria-current");
    _ = former.set_attribute("tabindex", "-1");
    _ = link.set_attribute("tabindex", "0");
    if at > 0 {
        _ = link.set_attribute("aria-current", "true");
    }
    if former != *link && document().active_element().is_some_and(|focused| focused == former) {
        _ = link.focus();
    }
    list.set_scroll_top(link.offset_top() - (list.client_height() - link.offset_height()) / 2);
    Some(())
}
