//! The story as a book: the premise, a scene for each turn, and the ending.

use account::pages::report::report_premise_link;
use protocol::routes;
use rules::sympathia::{Entry, Passage, Scene, Seat, Step};
use ui::{prelude::*, request::viewer};

use super::{
    book::{self, Book},
    looks::Badge,
    prose::Prose,
    score::Resolution,
    sky::DayLine,
    tarot::{Fan, Tarot},
};

#[component]
pub fn Prologue<'a>(book: &'a Book, #[prop(optional)] personae: Option<AnyView>) -> AnyView {
    let passage = |passage| view! { {heading(passage)} <Voice book turn=1 opposed=None passage/> };
    view! {
        <div class="prologue">
            <Prose text=&book.story.setup.premise.text/>
            {report_premise_link(&book.table)}
        </div>
        {personae}
        {book.story.chronicle.opening.iter().map(passage).collect_view()}
        <Notes notes=book.interruptions(0)/>
    }
}

#[component]
pub fn Turn<'a>(book: &'a Book, scene: &'a Scene) -> AnyView {
    // A chapter that begins with the turn has its title over the turn's own heading.
    let passage = |(place, passage)| {
        view! { {heading(passage).filter(|_| place > 0)} <Voice book turn=scene.turn opposed=scene.opposed passage/> }
    };
    view! {
        <section class="scene" id=format!("turn-{}", scene.turn)>
            {scene.passages.first().and_then(heading)}
            <header>
                <h2>
                    <span class="scene-number">{t!("story-turn", turn = scene.turn)}</span>
                    " "
                    {book::date(scene.day)}
                </h2>
                <DayLine day=scene.day/>
            </header>
            <Notes notes=book.arrivals(scene.turn)/>
            {scene.passages.iter().enumerate().map(passage).collect_view()}
            <Resolution book scene/>
            <Notes notes=book.interruptions(scene.turn)/>
        </section>
    }
}

fn heading(Passage { title, event, .. }: &Passage) -> Option<AnyView> {
    let heading =
        || view! { <h2 class="chapter-title" id=format!("chapter-{event}") dir="auto">{title.clone()}</h2> };
    (!title.is_empty()).then(|| heading().into_any())
}

#[component]
fn Voice<'a>(book: &'a Book, turn: u32, opposed: Option<Seat>, passage: &'a Passage) -> AnyView {
    let Passage { event, seat, .. } = *passage;
    let note = view! { <Notes notes=book.note(passage).into_iter().collect()/> };
    let Some((speaker, part)) = book.byline(opposed, passage) else { return note.into_any() };
    let narrates = matches!(passage.entry, Entry::Narration | Entry::NarratorSay | Entry::Oracle)
        || !book.cast().contains(&seat);
    let look = (!narrates).then(|| book.look(seat));
    let unread = || view! { <p id="unread" class="unread-mark">{t!("story-unread")}</p> };
    let link = if book.correctable.contains(&event) {
        view! { <a class="report own" href=routes::correction(book.table.id, turn, event)>{t!("story-correct")}</a> }
    } else if passage.omen.is_none() {
        view! { <ReportLink book seat event/> }
    } else {
        ().into_any()
    };
    view! {
        {(book.first_unread == Some(event)).then(unread)}
        <div class="voice" id=format!("passage-{event}") class:narration=narrates data-colour=look.map(|look| look.colour.id())>
            {passage.omen.map(|card| view! { <span class="omen" aria-hidden="true"><Tarot card/></span> })}
            <p class="byline">
                {look.map(|look| view! { <Badge emblem=look.emblem/> })}
                <b>{speaker}</b>
                " "
                <span>{part}</span>
                {link}
            </p>
            <Prose text=&passage.text/>
            {note}
        </div>
    }
}

/// Lets a reader who is signed in report what somebody else wrote.
#[component]
pub fn ReportLink<'a>(book: &'a Book, seat: Seat, event: usize) -> AnyView {
    let link = || view! { <a class="report" href=routes::report_event(book.table.id, event)>{t!("story-report")}</a> };
    (viewer().is_some() && !book.author(seat, event).yours).then(link).into_any()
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
    let epilogue =
        |passage| view! { <Voice book turn=book.story.position.turn.max(1) opposed=None passage/> };
    let hands = book.story.secrets.iter().filter(|secrets| !secrets.hand.is_empty()).map(|secrets| {
        view! {
            <h3>{book.name(secrets.seat)}</h3>
            <Fan cards=secrets.hand.clone()/>
        }
    });
    view! {
        <section class="scene finale" id="ending">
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
}
