//! Tells the island whose drafts it may show, and which of them have arrived.

use leptos::prelude::*;
use rules::sympathia::{Entry, Scene, Seat};

use super::{entry::Task, form::draft_name};
use crate::pages::sympathia::book::Book;

/// An element of its own, since a live update renews what is in the desk but not the desk's attributes.
#[component]
pub fn Writer<'a>(book: &'a Book, seat: Seat) -> AnyView {
    let chronicle = &book.story.chronicle;
    let persona = chronicle.characters.get(usize::from(seat)).and_then(Option::as_ref);
    let made = persona.and_then(|persona| persona.event).map(|_| (0, Task::Cast));
    let played = chronicle.scenes.iter().flat_map(|scene| tasks(scene, seat).map(|task| (scene.turn, task)));
    let epilogue = book.story.players[usize::from(seat)].wrote_epilogue;
    let epilogue = epilogue.then_some((book.story.position.turn, Task::Epilogue));
    let received = made.into_iter().chain(played).chain(epilogue);
    let received = Vec::from_iter(received.map(|(turn, task)| draft_name(turn, seat, task))).join(" ");
    view! { <span id="story-writer" hidden data-seat=seat data-received=received></span> }.into_any()
}

/// The forms that this seat sent in a scene. A changed stake leaves no passage, so it goes with the first.
fn tasks(scene: &Scene, seat: Seat) -> impl Iterator<Item = Task> {
    let own = scene.passages.iter().filter(move |passage| passage.seat == seat);
    own.flat_map(|passage| match passage.entry {
        Entry::Tell { .. } => vec![Task::Tell, Task::Restake],
        Entry::Answer { .. } => vec![Task::Answer, Task::Restake],
        Entry::Reply => vec![Task::Reply],
        Entry::Narration if scene.resolved => vec![Task::Rule],
        Entry::Narration => vec![Task::Narrate],
        _ => Vec::new(),
    })
}
