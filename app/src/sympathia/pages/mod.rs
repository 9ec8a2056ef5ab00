//! Sympathia's pages. The server renders all of a story; `crate::sympathia` keeps it fresh and sends its moves.

mod alone;
mod book;
mod cast;
mod character_fields;
mod chronicle;
mod consent;
mod correction;
mod desk;
mod export;
mod listing;
mod looks;
mod names;
mod new_story;
mod notebook;
mod prose;
mod reading;
mod recap;
mod score;
mod screen;
mod shelf;
mod sky;
mod tarot;
mod vacancy;
mod web;

pub use alone::PlayAloneButton;
use book::Book;
use cast::Cast;
use chronicle::{Ending, Prologue, Turn};
pub use correction::correction_page;
pub use desk::read_desk_state;
use desk::{Call, DeskOwner, StoryDesk};
pub use export::{story_epub, story_markdown};
pub use listing::{about, first_lines, result, terms, title, without_emphasis};
pub use new_story::NewStoryPage;
pub use notebook::{notebook_entry_page, notebook_page};
use protocol::AppError;
pub use reading::StoryPage;
use rules::sympathia::Step;
pub use screen::screen;
use service::SeenTable;
pub use shelf::shelf_page;
use sky::DaySky;
pub use tarot::DeckPage;
use ui::{prelude::*, request::is_renewal};

use crate::astralida::wheel::Explainer;

/// A table whose story has begun. `side` is what every table has: clocks, chat and notes.
pub async fn play(seen: &SeenTable, side: AnyView) -> Result<AnyView, AppError> {
    let owner = DeskOwner::at(&seen.table());
    let mark = async { if is_renewal() { seen.reading_mark().await } else { seen.note_reading().await } };
    let (mut book, mark) = futures::try_join!(Book::open(seen, owner.seat), mark)?;
    book.mark_unread(mark);
    let (book, recap) = (&book, recap::since_you_left(seen, &book, mark).await?);
    let kept = if book.stage() == Step::Cast { notebook::entries().await? } else { Vec::new() };
    let owner = owner.joining(book);
    let (turn, version) = (book.story.position.turn, book.table.version.to_string());
    Ok(view! {
        <div class="story">
            <div class="story-main">
                {vacancy::invitation(seen, book)}
                {recap}
                <article id="story-book" class="book" data-live=version.clone()><Pages book/></article>
                {vacancy::notice(seen, book)}
                <div id="story-call" class="story-call" role="status" data-live=version.clone()>
                    <span class="visually-hidden">{book.latest()}" "</span>
                    <Call book owner/>
                </div>
                <StoryDesk book owner kept=&kept/>
                <div id="story-consent" data-live="">{consent::panel(seen)}</div>
            </div>
            <div class="story-margin">
                <div id="story-margin" class="stack" data-live=version>
                    {book.scene().map(|scene| view! { <DaySky day=scene.day/> })}
                    <Cast book turn unfolded=owner.seat/>
                </div>
                {side}
            </div>
        </div>
        <Explainer/>
    })
}

#[component]
fn Pages<'a>(book: &'a Book) -> AnyView {
    let scenes = &book.story.chronicle.scenes;
    let skipped = scenes.first().map_or(0, |scene| scene.turn - 1);
    let earlier = || view! { <p class="stage-note"><a href=book.address()>{t!("story-earlier", count = skipped)}</a></p> };
    view! {
        <h2 class="book-title" dir="auto">{book.title()}</h2>
        {if skipped > 0 { earlier().into_any() } else { view! { <Prologue book/> } }}
        {scenes.iter().map(|scene| view! { <Turn book scene/> }).collect_view()}
        <Ending book/>
    }
}
