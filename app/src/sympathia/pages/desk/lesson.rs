//! What somebody's first story alone teaches, a sentence at a time.

use rules::sympathia::{Entry, Ground, LONE_PLAYER, Step};
use ui::prelude::*;

use super::entry::Task;
use crate::sympathia::pages::book::Book;

/// The lesson is told from the scenes on the page, so it ends before the first of them leaves it.
const LAST_TURN: u32 = 7;

pub fn is_first_lesson(book: &Book) -> bool {
    book.options().lesson && book.story.position.turn == 1
}

#[component]
pub fn Lesson<'a>(book: &'a Book, task: Option<Task>) -> AnyView {
    let (chronicle, turn) = (&book.story.chronicle, book.story.position.turn);
    if !book.options().lesson || turn > LAST_TURN || book.stage() == Step::Over {
        return ().into_any();
    }
    let claims = chronicle.scenes.iter().flat_map(|scene| &scene.tally).flat_map(|tally| &tally.items);
    let grounds =
        Vec::from_iter(claims.filter(|item| item.seat == LONE_PLAYER).map(|item| item.claim.ground));
    let has_told =
        chronicle.passages().any(|told| told.seat == LONE_PLAYER && matches!(told.entry, Entry::Tell { .. }));
    let goals = [
        ("action", has_told),
        ("sky", grounds.iter().any(|ground| matches!(ground, Ground::Planet | Ground::Moon | Ground::Sign))),
        ("trait", grounds.iter().any(|ground| matches!(ground, Ground::Trait { .. }))),
        ("card", grounds.iter().any(|ground| ground.card().is_some())),
        ("aspect", book.story.players[LONE_PLAYER].aspects_won > 0),
    ];
    let is_opposed = book.story.position.opposed == Some(LONE_PLAYER);
    let tip = match task {
        Some(Task::Cast) => "cast",
        Some(Task::Answer) if is_opposed => "defend",
        Some(Task::Answer) => "join",
        Some(Task::Tell) if !has_told => "tell",
        _ if goals.iter().all(|&(_, is_reached)| is_reached) => "done",
        _ => "again",
    };
    let goal = |(goal, is_reached): (&'static str, bool)| {
        let done = is_reached
            .then(|| view! { <span class="visually-hidden">" " {t!("story-lesson-reached")}</span> });
        view! { <li class:reached=is_reached>{t!("story-lesson-goal", goal = goal)} {done}</li> }
    };
    view! {
        <aside class="story-lesson" aria-label=t!("story-lesson")>
            <p>{t!("story-lesson-tip", tip = tip)}</p>
            <ul>{goals.into_iter().map(goal).collect_view()}</ul>
        </aside>
    }
}
