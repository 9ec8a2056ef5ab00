//! What a reader should know beside whose move it is.

use rules::sympathia::Step;
use ui::prelude::*;

use super::DeskOwner;
use crate::sympathia::pages::book::Book;

/// Who will rule on the action that is being answered, where the role rotates.
#[component]
pub fn WhoRules<'a>(book: &'a Book, owner: DeskOwner) -> AnyView {
    let Some(seat) = book.rotating_narrator().filter(|_| matches!(book.stage(), Step::Answer | Step::Reply))
    else {
        return ().into_any();
    };
    if owner.seat == Some(seat) {
        view! { <p class="notice">{t!("story-you-will-rule")}</p> }
    } else {
        view! { <p class="muted who-rules">{t!("story-will-rule", name = book.name(seat))}</p> }
    }
}
