//! Tells the player when the page cannot keep up, and why.

use super::socket;
use crate::prelude::*;

thread_local! {
    static OFFLINE: ArcRwSignal<bool> = ArcRwSignal::new(false);
    static SIGNED_OUT: ArcRwSignal<bool> = ArcRwSignal::new(false);
}

pub fn set_offline(offline: bool) {
    OFFLINE.with(|signal| signal.maybe_update(|was| std::mem::replace(was, offline) != offline));
}

pub fn set_signed_out(signed_out: bool) {
    let signal = SIGNED_OUT.with(Clone::clone);
    if signal.get_untracked() != signed_out {
        signal.set(signed_out);
        if !signed_out {
            // The player has signed in from another tab, and the socket must be theirs again.
            socket::connect();
        }
    }
}

#[island]
pub fn ConnectionNotice(sign_in: String) -> impl IntoView {
    let notice = move || {
        if cfg!(feature = "ssr") {
            None
        } else if OFFLINE.with(Get::get) {
            Some(view! { <p class="notice">{t!("live-offline")}</p> })
        } else {
            let link = || view! { <a href=sign_in.clone()>{t!("live-sign-in")}</a> };
            let notice = || view! { <p class="notice refusal">{t!("live-signed-out")} " " {link()}</p> };
            SIGNED_OUT.with(Get::get).then(|| notice().into_any())
        }
    };
    view! { <div class="connection" role="status">{dynamic(notice)}</div> }
}
