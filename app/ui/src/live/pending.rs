//! Regions that wait for something of which no hint will tell.

use std::time::Duration;

use leptos::task::spawn_local;

use super::renew_regions;
use crate::prelude::*;

const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

/// Marks a live region whose content is still to come.
#[cfg(feature = "ssr")]
#[component]
pub fn Pending() -> impl IntoView {
    view! { <span hidden data-pending=""></span> }
}

/// Renews the page's regions for as long as one of them is pending.
pub fn renew_while_pending() {
    renew_and_wait(FIRST_PAUSE);
}

fn renew_and_wait(pause: Duration) {
    if let Ok(Some(_)) = document().query_selector("[data-pending]") {
        spawn_local(async move {
            // After a failure the mark is still there.
            _ = renew_regions().await;
            set_timeout(move || renew_and_wait((pause + pause / 4).min(LONGEST_PAUSE)), pause);
        });
    }
}
