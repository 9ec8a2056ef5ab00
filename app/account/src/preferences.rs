//! The viewer's preferences, and the form for those that bear on play.

use leptos::server_fn::ServerFn;
use protocol::{AppError, preferences::Preferences};
use ui::{
    forms::{Check, PostForm},
    prelude::*,
    request::{cookie, service, signed_in, viewer},
};

use super::pages::{Success, is_done};

/// Only the browser knows its zone, and mail is written when no browser is there.
pub const TELL_TIME_ZONE: &str =
    "document.cookie = `time-zone=${Intl.DateTimeFormat().resolvedOptions().timeZone};path=/;samesite=lax`";

/// A player who has no time zone yet gets that of their browser.
pub async fn preferences() -> Result<Preferences, AppError> {
    let Some(me) = viewer() else { return Ok(Preferences::default()) };
    let (service, of_browser) = (service(), cookie("time-zone"));
    let mut preferences = service.preferences(&me).await?;
    if let Some(zone) = of_browser.filter(|_| preferences.time_zone.is_none()) {
        // A page can be read even while nothing can be written.
        preferences.time_zone = service.adopt_time_zone(&me, &zone).await.unwrap_or_default();
    }
    Ok(preferences)
}

#[component]
pub fn Habits(preferences: Preferences) -> impl IntoView {
    let (action, Preferences { straight_to_next, play_forced_turns, .. }) = (SetHabits::PATH, preferences);
    let is_saved = is_done(action);
    view! {
        <details class="panel habits" open=is_saved>
            <summary>{t!("habits-title")}</summary>
            <PostForm action shows_result=true attr:class="stack">
                {is_saved.then(|| view! { <Success>{t!("switches-saved")}</Success> })}
                <Check action name="straight_to_next" on=straight_to_next label=t!("habits-next") hint=t!("habits-next-hint")/>
                <Check action name="play_forced_turns" on=play_forced_turns label=t!("habits-forced") hint=t!("habits-forced-hint")/>
                <button>{t!("switches-save")}</button>
            </PostForm>
        </details>
    }
}

#[server(prefix = "/action", endpoint = "set-habits")]
async fn set_habits(
    #[server(default)] straight_to_next: bool,
    #[server(default)] play_forced_turns: bool,
) -> Result<(), AppError> {
    let new = Preferences { straight_to_next, play_forced_turns, ..preferences().await? };
    service().set_preferences(&signed_in()?, new).await.map(drop)
}
