//! How the server tells the browser to forget drafts: by a cookie, which waits for the next page that wakes up.

use js_sys::Reflect;
use leptos::prelude::document;
#[cfg(feature = "ssr")]
pub use server::{cookie_for_accepted, forget_drafts_of};

use super::store::Draft;

/// Names a draft whose form has been accepted.
const SENT: &str = "sent-draft";
/// Names the folder of an account that has signed out.
const SIGNED_OUT: &str = "closed-drafts";

pub fn forget_as_told() {
    if let Some(draft) = take(SENT) {
        draft.forget();
    }
    if let Some(folder) = take(SIGNED_OUT) {
        for name in folder.names() {
            folder.join(&name).forget();
        }
    }
}

fn take(name: &str) -> Option<Draft> {
    let (page, property) = (document(), "cookie".into());
    let cookies = Reflect::get(&page, &property).ok()?.as_string()?;
    let key = cookies.split(';').find_map(|cookie| cookie.trim().strip_prefix(name)?.strip_prefix('='))?;
    _ = Reflect::set(&page, &property, &format!("{name}=; Path=/; Max-Age=0").into());
    Some(Draft(key.to_owned()))
}

#[cfg(feature = "ssr")]
mod server {
    use axum::http::{HeaderValue, header::SET_COOKIE};
    use leptos_axum::ResponseOptions;
    use protocol::AccountId;
    use tower_sessions::cookie::{Cookie, SameSite, time::Duration};

    use super::{Draft, SENT, SIGNED_OUT};

    const LONGEST_KEY: usize = 1_000;

    /// The cookie that answers an accepted form, given its [`DRAFT_FIELD`](crate::drafts::DRAFT_FIELD).
    pub fn cookie_for_accepted(key: &str) -> Option<HeaderValue> {
        let is_plain = key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_/%.~".contains(&byte));
        cookie(SENT, key).filter(|_| is_plain && key.starts_with("draft/") && key.len() <= LONGEST_KEY)
    }

    /// Has this browser clear the drafts of an account that is signing out.
    pub fn forget_drafts_of(account: AccountId, response: &ResponseOptions) {
        if let Some(cookie) = cookie(SIGNED_OUT, &Draft::folder_of(Some(account)).key()) {
            response.append_header(SET_COOKIE, cookie);
        }
    }

    fn cookie(name: &str, key: &str) -> Option<HeaderValue> {
        let cookie =
            Cookie::build((name, key)).path("/").same_site(SameSite::Lax).max_age(Duration::days(365));
        cookie.to_string().try_into().ok()
    }
}
