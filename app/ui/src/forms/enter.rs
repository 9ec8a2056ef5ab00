//! Keeps Enter in a field from sending a move.

use leptos::ev::SubmitEvent;
use web_sys::HtmlElement;

use crate::prelude::*;

/// Goes first in a form, as the button that Enter presses. Outside a dialog its method sends nothing.
///
/// A disabled button would not do: Chromium passes over it when the field is a radio button or a checkbox.
#[component]
pub fn EnterCatcher() -> impl IntoView {
    view! { <button hidden formmethod="dialog" formnovalidate></button> }
}

/// The button that the player pressed, unless the form was only submitted by an [`EnterCatcher`].
pub fn pressed_button(event: &SubmitEvent) -> Option<HtmlElement> {
    event.submitter().filter(|button| !button.has_attribute("hidden"))
}
