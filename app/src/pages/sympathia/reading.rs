//! A story to read: whole and set for print, or a turn at a time.

use leptos::prelude::*;
use leptos_meta::Title;
use protocol::{
    AppError, refusal,
    tables::{GameKind, TableId},
};
use rules::sympathia::Scene;

use super::{
    book::Book,
    cast::{Cast, Portrait},
    chronicle::{Chapter, Ending, Prologue},
    sky::DaySky,
};
use crate::{
    pages::load,
    request::{path_parameter, query, service, viewer},
    sympathia::PrintButton,
};

#[component]
pub fn StoryPage() -> impl IntoView {
    let id = path_parameter("id");
    load(async move { story(id?).await })
}

async fn story(id: TableId) -> Result<AnyView, AppError> {
    let seen = service().tables().open(id, viewer().as_ref(), None).await?;
    if seen.game() != GameKind::Sympathia {
        return Err(refusal!(NotFound, "not-found"));
    }
    let book = &Book::open(&seen, None).await?;
    let page = match query("turn") {
        None => view! { <Whole book/> }.into_any(),
        Some(turn) => {
            let scene = book.story.chronicle.scenes.iter().find(|scene| turn.parse() == Ok(scene.turn));
            let scene = scene.ok_or_else(|| refusal!(NotFound, "not-found"))?;
            view! { <OneTurn book scene/> }.into_any()
        }
    };
    let title = book.title();
    Ok(view! { <Title text=title/> {page} }.into_any())
}

/// The ways to read and keep a story.
#[component]
pub fn Shelf<'a>(book: &'a Book) -> AnyView {
    let api = format!("/api/v1/tables/{}", book.table.id);
    let steps = || view! { <a class="button small" href=format!("{}?turn=1", book.address())>{t!("story-step-through")}</a> };
    view! {
        {(book.story.position.turn > 0).then(steps)}
        <a class="button small" href=format!("{api}/story.md") download>{t!("story-markdown")}</a>
        <a class="button small" href=format!("{api}/record") download=format!("sympathia-{}.json", book.table.id)>{t!("story-record")}</a>
    }
    .into_any()
}

#[component]
fn Whole<'a>(book: &'a Book) -> AnyView {
    let persona = |seat| {
        let character = book.story.chronicle.character(seat)?;
        Some(view! {
            <li data-seat=seat>
                <b>{book.name(seat)}</b> " " <small>{book.player(seat)}</small>
                <Portrait character/>
            </li>
        })
    };
    let narrator = book
        .seated_narrator()
        .map(|seat| view! { <li><b>{book.name(seat)}</b> " " <small>{book.player(seat)}</small></li> });
    view! {
        <div class="story whole">
            <nav class="row story-tools" aria-label=t!("story-tools")>
                <a href=book.table.id.path()>{t!("story-to-table")}</a>
                <Shelf book/>
                <PrintButton label=t!("story-print")/>
            </nav>
            <article class="book">
                <h1 class="book-title" dir="auto">{book.title()}</h1>
                <Prologue book/>
                <section class="chapter">
                    <header><h2>{t!("story-cast")}</h2></header>
                    <ul class="personae">{book.cast().filter_map(persona).collect_view()} {narrator}</ul>
                </section>
                {book.story.chronicle.scenes.iter().map(|scene| view! { <Chapter book scene/> }).collect_view()}
                <Ending book/>
            </article>
        </div>
    }
    .into_any()
}

#[component]
fn OneTurn<'a>(book: &'a Book, scene: &'a Scene) -> AnyView {
    let (turn, last) = (scene.turn, book.story.position.turn);
    let link = |to: u32, relation: &'static str, label: String| {
        let href = (1..=last).contains(&to).then(|| format!("{}?turn={to}", book.address()));
        view! { <a class="button" href=href rel=relation>{label}</a> }
    };
    view! {
        <div class="story">
            <div class="story-main">
                <nav class="row story-tools" aria-label=t!("story-tools")>
                    {link(turn - 1, "prev", t!("story-previous"))}
                    <span>{t!("story-turn-of", turn = turn, last = last)}</span>
                    {link(turn + 1, "next", t!("story-next"))}
                    <a href=format!("{}#turn-{turn}", book.address())>{t!("story-read-whole")}</a>
                </nav>
                <article class="book">
                    <h1 class="book-title" dir="auto">{book.title()}</h1>
                    {(turn == 1).then(|| view! { <Prologue book/> })}
                    <Chapter book scene/>
                    {(turn == last).then(|| view! { <Ending book/> })}
                </article>
            </div>
            <div class="story-margin">
                <DaySky day=scene.day/>
                <Cast book turn unfolded=Some(scene.actor)/>
            </div>
        </div>
    }
    .into_any()
}
