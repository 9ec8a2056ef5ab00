use ui::prelude::*;

use super::cursor::{Cursor, Place};

const FIRST: &str = "M6 5v14M19 5 9 12l10 7z";
const BACK: &str = "M15 5l-7 7 7 7";
const PLAY: &str = "M7 4l13 8-13 8z";
const PAUSE: &str = "M7 5h3v14H7zM14 5h3v14h-3z";
const FORWARD: &str = "M9 5l7 7-7 7";
const LAST: &str = "M18 5v14M5 5l10 7-10 7z";

/// Stepping is by links, and so needs no JavaScript. Scrubbing and autoplay do.
#[component]
pub fn Controls(cursor: Cursor) -> impl IntoView {
    let link =
        move |label: String, key: &'static str, icon: &'static str, target: fn(usize, usize) -> usize| {
            let at = move || target(cursor.at(), cursor.last);
            view! {
                <a
                    class="button"
                    href=move || Place { at: at(), better: false }.address()
                    data-at=at
                    title=format!("{label} ({key})")
                    aria-label=label
                >
                    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=icon/></svg>
                </a>
            }
        };
    let play = move || if cursor.is_playing.get() { t!("review-pause") } else { t!("review-play") };
    view! {
        <div class="review-controls" role="group" aria-label=t!("review-controls")>
            <input
                type="range"
                max=cursor.last
                value=untrack(|| cursor.at())
                prop:value=move || cursor.at()
                aria-label=t!("review-scrub")
                on:input=move |event| cursor.go(event_target_value(&event).parse().unwrap_or(0))
            />
            {link(t!("review-first"), "Home", FIRST, |_, _| 0)}
            {link(t!("review-back"), "←", BACK, |at, _| at.saturating_sub(1))}
            <button aria-label=play title=move || t!("review-play-key", action = play()) on:click=move |_| cursor.play_or_pause()>
                <svg viewBox="0 0 24 24" aria-hidden="true">
                    <path d=move || if cursor.is_playing.get() { PAUSE } else { PLAY }/>
                </svg>
            </button>
            {link(t!("review-forward"), "→", FORWARD, |at, last| last.min(at + 1))}
            {link(t!("review-last"), "End", LAST, |_, last| last)}
        </div>
    }
}
