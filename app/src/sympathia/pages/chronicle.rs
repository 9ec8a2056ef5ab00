//! The story as a book: the premise, a chapter for each turn, and the ending.

use leptos::prelude::*;
use protocol::routes;
use rules::sympathia::{Entry, Passage, Scene, Seat, Step};

use super::{
    book::{self, Book},
    prose::Prose,
    score::Resolution,
    sky::DayLine,
    tarot::Fan,
};
use crate::{account::pages::report::report_premise_link, ui::request::viewer};

#[component]
pub fn Prologue<'a>(book: &'a Book) -> AnyView {
    view! {
        <div class="prologue">
            <Prose text=&book.story.setup.premise.text/>
            {report_premise_link(&book.table)}
            <Notes notes=book.interruptions(0)/>
        </div>
    }
    .into_any()
}

#[component]
pub fn Chapter<'a>(book: &'a Book, scene: &'a Scene) -> AnyView {
    let passage = |passage| view! { <Voice book opposed=scene.opposed passage/> };
    view! {
        <section class="chapter" id=format!("turn-{}", scene.turn)>
            <header>
                <h2>
                    <span class="chapter-number">{t!("story-turn", turn = scene.turn)}</span>
                    " "
                    {book::date(scene.day)}
                </h2>
                <DayLine day=scene.day/>
            </header>
            {scene.passages.iter().map(passage).collect_view()}
            <Resolution book scene/>
            <Notes notes=book.interruptions(scene.turn)/>
        </section>
    }
    .into_any()
}

#[component]
fn Voice<'a>(book: &'a Book, opposed: Option<Seat>, passage: &'a Passage) -> AnyView {
    let note = view! { <Notes notes=book.note(passage).into_iter().collect()/> };
    let Some((speaker, part)) = book.byline(opposed, passage) else { return note.into_any() };
    let narrates = passage.entry == Entry::Narration;
    view! {
        <div class="voice" class:narration=narrates data-seat=(!narrates).then_some(passage.seat)>
            <p class="byline">
                <b>{speaker}</b>
                " "
                <span>{part}</span>
                <ReportLink book seat=passage.seat event=passage.event/>
            </p>
            <Prose text=&passage.text/>
            {note}
        </div>
    }
    .into_any()
}

/// Lets a reader who is signed in report what somebody else wrote.
#[component]
pub fn ReportLink<'a>(book: &'a Book, seat: Seat, event: usize) -> AnyView {
    let is_own = book.table.players.get(usize::from(seat)).is_some_and(|player| player.yours);
    let link = || view! { <a class="report" href=routes::report_event(book.table.id, event)>{t!("story-report")}</a> };
    (viewer().is_some() && !is_own).then(link).into_any()
}

#[component]
fn Notes(notes: Vec<String>) -> impl IntoView {
    notes.into_iter().map(|note| view! { <p class="stage-note">{note}</p> }).collect_view()
}

/// Nothing, until the story is over.
#[component]
pub fn Ending<'a>(book: &'a Book) -> AnyView {
    if book.stage() != Step::Over {
        return ().into_any();
    }
    let epilogue = |passage| view! { <Voice book opposed=None passage/> };
    let hands = book.story.secrets.iter().filter(|secrets| !secrets.hand.is_empty()).map(|secrets| {
        view! {
            <h3>{book.name(secrets.seat)}</h3>
            <Fan cards=secrets.hand.clone()/>
        }
    });
    view! {
        <section class="chapter ending" id="ending">
            <header>
                <h2>{t!("story-the-end")}</h2>
                <p>{book.ending()}</p>
            </header>
            {book.story.chronicle.epilogues.iter().map(epilogue).collect_view()}
            <details class="last-hands" id="last-hands">
                <summary>{t!("story-last-hands")}</summary>
                {hands.collect_view()}
            </details>
        </section>
    }
    .into_any()
}
