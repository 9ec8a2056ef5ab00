//! What a reader should know beside whose move it is.

use leptos::prelude::*;
use rules::sympathia::{Seat, Step};

use super::Sitter;
use crate::pages::sympathia::book::Book;

/// Warns a player whom more missed deadlines would put out of the story.
#[component]
pub fn Misses<'a>(book: &'a Book, seat: Seat) -> AnyView {
    let player = book.story.players[usize::from(seat)];
    (player.misses > 0 && !player.left)
        .then(|| view! { <p class="notice">{t!("story-misses", count = player.misses)}</p> })
        .into_any()
}

/// Who will rule on the action that is being answered, where the role rotates.
#[component]
pub fn WhoRules<'a>(book: &'a Book, sitter: Sitter) -> AnyView {
    let Some(seat) = book.rotating_narrator().filter(|_| matches!(book.stage(), Step::Answer | Step::Reply))
    else {
        return ().into_any();
    };
    if sitter.seat == Some(seat) {
        view! { <p class="notice">{t!("story-you-will-rule")}</p> }.into_any()
    } else {
        view! { <p class="muted who-rules">{t!("story-will-rule", name = book.name(seat))}</p> }.into_any()
    }
}
