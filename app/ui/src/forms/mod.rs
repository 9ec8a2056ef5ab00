//! Forms that call server functions with no JavaScript.
//!
//! A form posts to its own page and names its server function in a hidden field. The server calls the function,
//! and then redirects, or renders the page again with the refusal and all that was typed.

mod call;
#[cfg(feature = "ssr")]
mod choices;
mod enter;
#[cfg(feature = "ssr")]
mod field;
mod idempotency;
mod refused;
#[cfg(feature = "ssr")]
mod submission;
mod text_area;

pub use call::FormCall;
#[cfg(feature = "ssr")]
pub use choices::{Check, Segments, Select, chosen};
pub use enter::{EnterCatcher, pressed_button};
#[cfg(feature = "ssr")]
pub use field::Field;
#[cfg(feature = "ssr")]
pub use idempotency::provide_page_key;
pub use idempotency::{Idempotent, KEY_FIELD, KeyField, page_key};
pub use refused::{Refused, refusal_of};
#[cfg(feature = "ssr")]
pub use submission::{Submission, answer, refusal, typed};
pub use text_area::{area_content, escape};

use crate::prelude::*;

pub const ACTION_FIELD: &str = "_action";
pub const SHOW_RESULT_FIELD: &str = "_show_result";

/// Attributes and listeners are passed on: `<PostForm action=Resign::PATH attr:class="row" on:submit=…>`.
#[component]
pub fn PostForm(
    /// The server function's `PATH`.
    action: &'static str,
    /// Whether success renders the page at once, so that it can show the function's [`answer`].
    #[prop(optional)]
    shows_result: bool,
    children: Children,
) -> impl IntoView {
    view! {
        <form method="post">
            <input type="hidden" name=ACTION_FIELD value=action/>
            <KeyField/>
            {shows_result.then(|| view! { <input type="hidden" name=SHOW_RESULT_FIELD value="true"/> })}
            {children()}
        </form>
    }
}
