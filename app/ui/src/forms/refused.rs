//! Shows why an island's request was refused.

use protocol::AppError;

use crate::{language::locale, prelude::*};

/// Why the action's latest call was refused, if it was.
pub fn refusal_of<I: Send + Sync + 'static>(
    action: Action<I, Result<(), AppError>>,
) -> Signal<Option<AppError>> {
    let outcome = action.value();
    Signal::derive(move || outcome.get()?.err())
}

#[component]
pub fn Refused(error: Signal<Option<AppError>>) -> impl IntoView {
    dynamic(move || {
        error
            .get()
            .map(|error| view! { <p class="notice refusal" role="alert">{error.message(locale())}</p> })
    })
}
