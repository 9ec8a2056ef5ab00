//! When the table makes a sound. `public/sounds.js` makes them.

use leptos::web_sys::Event;
use ui::{device, prelude::*};

use super::{playback::Playback, state::Table};

const SWITCH: &str = "sound";

/// Sounds the die, the coins and the cards as the wheel shows them, unless it is switched off.
#[component]
pub fn SoundSwitch(table: Table, playback: Playback) -> impl IntoView {
    let is_on = RwSignal::new(true);
    effect(move || is_on.set(device::recall(SWITCH).is_none_or(|state| state == "true")));
    let sound = move |name: &str, is_due: bool| {
        if let Some(Ok(event)) = (is_due && is_on.get_untracked()).then(|| Event::new(name)) {
            _ = window().dispatch_event(&event);
        }
    };
    effect(move |before: Option<usize>| {
        let (shown, steps) = (playback.shown(), table.steps.read_untracked());
        let fresh = steps.get(before.unwrap_or(shown)..shown).unwrap_or_default();
        let turns = || fresh.iter().filter_map(|step| step.outcome);
        sound("sound-coins", turns().any(|turn| turn.earned() + turn.paid() > 0));
        sound("sound-card", turns().any(|turn| turn.worked.is_some()));
        sound("sound-die", !fresh.is_empty() && shown == steps.len() && untrack(|| table.is_your_turn()));
        shown
    });
    let switch = move |_| {
        is_on.update(|is_on| *is_on = !*is_on);
        device::remember(SWITCH, &is_on.get_untracked().to_string());
        sound("sound-die", true);
    };
    let waves =
        move || if is_on.get() { "M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12" } else { "m16 9.5 5 5m0-5-5 5" };
    view! {
        <button class="corner sound-switch scripted" aria-label=t!("play-sound") aria-pressed=move || is_on.get().to_string() on:click=switch>
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M3 9.5h4l5-4v13l-5-4H3z"/><path d=waves/></svg>
        </button>
    }
}
