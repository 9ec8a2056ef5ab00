//! Sympathia's pages. The server renders all of a story; `crate::sympathia` keeps it fresh and sends its moves.

mod book;
mod cast;
mod chronicle;
mod desk;
mod listing;
mod markdown;
mod names;
mod new_story;
mod prose;
mod reading;
mod score;
mod sky;
mod tarot;
mod web;

use book::Book;
use cast::Cast;
use chronicle::{Chapter, Ending, Prologue};
pub use desk::read_desk_state;
use desk::{Call, Sitter, StoryDesk};
use leptos::prelude::*;
pub use listing::{about, result, terms, title};
pub use markdown::story_markdown;
pub use new_story::NewStoryPage;
use protocol::AppError;
pub use reading::StoryPage;
use service::SeenTable;
use sky::DaySky;
pub use tarot::DeckPage;

use crate::astralida::wheel::Explainer;

/// A table whose story has begun. `side` is what every table has: clocks, chat and notes.
pub async fn play(seen: &SeenTable, side: AnyView) -> Result<AnyView, AppError> {
    let sitter = Sitter::at(&seen.table());
    let book = &Book::open(seen, sitter.seat).await?;
    let sitter = sitter.joining(book);
    let (turn, version) = (book.story.position.turn, book.table.version.to_string());
    Ok(view! {
        <div class="story">
            <div class="story-main">
                <article id="story-book" class="book" data-live=version.clone()><Pages book/></article>
                <div id="story-call" class="story-call" role="status" data-live=version.clone()>
                    <span class="visually-hidden">{book.latest()}" "</span>
                    <Call book sitter/>
                </div>
                <StoryDesk book sitter/>
            </div>
            <div class="story-margin">
                <div id="story-margin" class="stack" data-live=version>
                    {book.scene().map(|scene| view! { <DaySky day=scene.day/> })}
                    <Cast book turn unfolded=sitter.seat/>
                </div>
                {side}
            </div>
        </div>
        <Explainer/>
    }
    .into_any())
}

#[component]
fn Pages<'a>(book: &'a Book) -> AnyView {
    let scenes = &book.story.chronicle.scenes;
    let skipped = scenes.first().map_or(0, |scene| scene.turn - 1);
    let earlier = || view! { <p class="stage-note"><a href=book.address()>{t!("story-earlier", count = skipped)}</a></p> };
    view! {
        <h2 class="book-title" dir="auto">{book.title()}</h2>
        <Prologue book/>
        {(skipped > 0).then(earlier)}
        {scenes.iter().map(|scene| view! { <Chapter book scene/> }).collect_view()}
        <Ending book/>
    }
    .into_any()
}
