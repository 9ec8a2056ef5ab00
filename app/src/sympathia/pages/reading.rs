//! A story to read: a page at a time, a turn at a time, or whole for print.

use std::ops::RangeInclusive;

use leptos_meta::Title;
use protocol::{
    AppError, refusal, routes,
    tables::{GameKind, TableId},
};
use rules::sympathia::Scene;
use service::stories::{ChapterTitle, Turns};
use ui::{
    load::load,
    prelude::*,
    request::{path_parameter, query, service, viewer},
};

use super::{
    book::Book,
    cast::{Cast, Portrait},
    chronicle::{Ending, Prologue, Turn},
    looks::Badge,
    sky::DaySky,
};
use crate::sympathia::PrintButton;

const TURNS_A_PAGE: u32 = 20;

/// `?page=N` is a page of the book, `?page=all` the whole of it, and `?turn=N` one turn.
#[component]
pub fn StoryPage() -> impl IntoView {
    let id = path_parameter("id");
    load(async move { story(id?).await })
}

async fn story(id: TableId) -> Result<AnyView, AppError> {
    let seen = service().tables().open(id, viewer().as_ref(), query("invite").as_deref()).await?;
    if seen.game() != GameKind::Sympathia {
        return Err(not_found());
    }
    let number = |text: String| text.parse::<u32>().map_err(|_| not_found());
    let turn = query("turn").map(number).transpose()?;
    let turns = match (turn, query("page")) {
        (Some(turn), _) => turn..=turn,
        (None, Some(page)) if page == "all" => 1..=u32::MAX,
        (None, page) => turns_on(page.map_or(Ok(1), number)?).ok_or_else(not_found)?,
    };
    let mut book = Book::open_at(&seen, None, Turns::Numbered(turns)).await?;
    // The book is for reading. A passage is corrected from the table, or from its own turn.
    book.correctable.retain(|_| turn.is_some());
    let book = &book;
    let page = match turn {
        None => {
            let contents = service().stories().contents(&seen).await?;
            view! { <Page book contents is_shelved=seen.is_shown()/> }
        }
        Some(_) => {
            let scene = book.story.chronicle.scenes.first().ok_or_else(not_found)?;
            view! { <OneTurn book scene/> }
        }
    };
    let title = book.title();
    Ok(view! { <Title text=title/> {page} })
}

fn not_found() -> AppError {
    refusal!(NotFound, "not-found")
}

fn turns_on(page: u32) -> Option<RangeInclusive<u32>> {
    let last = page.checked_mul(TURNS_A_PAGE)?;
    Some(last.checked_sub(TURNS_A_PAGE)? + 1..=last)
}

/// The address of the page that has this turn.
pub fn page_with(book: &Book, turn: u32) -> String {
    match turn.div_ceil(TURNS_A_PAGE) {
        ..=1 => book.address(),
        page => book.address_with(Some(("page", &page.to_string()))),
    }
}

/// The ways to read and keep a story.
#[component]
pub fn Downloads<'a>(book: &'a Book) -> AnyView {
    let id = book.table.id;
    let steps = || view! { <a class="button small" href=book.address_with(Some(("turn", "1")))>{t!("story-step-through")}</a> };
    // A newcomer's link opens the pages, and no more.
    let files = || {
        view! {
            <a class="button small" href=routes::story_ebook(id) download>{t!("story-epub")}</a>
            <a class="button small" href=routes::story_file(id) download>{t!("story-markdown")}</a>
            <a class="button small" href=routes::record_file(id) download=format!("sympathia-{id}.json")>{t!("story-record")}</a>
        }
    };
    view! { {(book.story.position.turn > 0).then(steps)} {query("invite").is_none().then(files)} }
}

#[component]
fn Contents<'a>(book: &'a Book, chapters: Vec<ChapterTitle>) -> AnyView {
    let is_whole = query("page").is_some_and(|page| page == "all");
    let line = |ChapterTitle { event, turn, title }| {
        let page = if is_whole { String::new() } else { page_with(book, turn) };
        let turn = (turn > 0).then(|| view! { <small>{t!("story-turn", turn = turn)}</small> });
        view! { <li><a href=format!("{page}#chapter-{event}") dir="auto">{title}</a> {turn}</li> }
    };
    let list = |chapters: Vec<ChapterTitle>| {
        view! {
            <nav class="contents" aria-labelledby="contents-title">
                <h2 id="contents-title">{t!("story-contents")}</h2>
                <ol>{chapters.into_iter().map(line).collect_view()}</ol>
            </nav>
        }
    };
    Some(chapters).filter(|chapters| !chapters.is_empty()).map(list).into_any()
}

/// The book's scenes, with the story's beginning and end if they reach them.
#[component]
fn Page<'a>(book: &'a Book, contents: Vec<ChapterTitle>, is_shelved: bool) -> AnyView {
    let scenes = &book.story.chronicle.scenes;
    let first = scenes.first().map_or(1, |scene| scene.turn);
    let last = scenes.last().map_or(0, |scene| scene.turn);
    let (opens, closes) = (first == 1, last == book.story.position.turn);
    let pager = |label| (!opens || !closes).then(|| view! { <Pager book first last label/> });
    let print = match opens && closes {
        true => view! { <PrintButton label=t!("story-print")/> },
        false => {
            let whole = book.address_with(Some(("page", "all")));
            view! { <a class="button small" href=whole>{t!("story-whole-for-print")}</a> }
        }
    };
    let (back, back_label) = match is_shelved && !book.table.is_yours() {
        true => (routes::SHELF.to_owned(), t!("shelf-title")),
        false => (book.table_address(), t!("story-to-table")),
    };
    view! {
        <div class="story whole">
            <nav class="row story-tools" aria-label=t!("story-tools")>
                <a href=back>{back_label}</a>
                <Downloads book/>
                {print}
            </nav>
            {pager(t!("story-pages"))}
            <article class="book">
                <h1 class="book-title" dir="auto">{book.title()}</h1>
                <Contents book chapters=contents/>
                {opens.then(|| view! { <Prologue book personae=view! { <Personae book/> }/> })}
                {scenes.iter().map(|scene| view! { <Turn book scene/> }).collect_view()}
                {closes.then(|| view! { <Ending book/> })}
            </article>
            {pager(t!("story-read-on"))}
        </div>
    }
}

/// The way from the page with the turns `first` to `last` to the others.
#[component]
fn Pager<'a>(book: &'a Book, first: u32, last: u32, label: String) -> AnyView {
    let all = book.story.position.turn;
    let link = |turn: u32, relation: Option<&'static str>, label: String| {
        let leads_away = (1..first).contains(&turn) || (last + 1..=all).contains(&turn);
        view! { <a class="button small" href=leads_away.then(|| page_with(book, turn)) rel=relation>{label}</a> }
    };
    view! {
        <nav class="story-tools story-pager" aria-label=label>
            <span>{t!("story-turns-of", first = first, last = last, all = all)}</span>
            {link(1, None, t!("story-first-page"))}
            {link(first - 1, Some("prev"), t!("story-previous"))}
            {link(last + 1, Some("next"), t!("story-next"))}
            {link(all, None, t!("story-last-page"))}
        </nav>
    }
}

#[component]
fn Personae<'a>(book: &'a Book) -> AnyView {
    let persona = |seat| {
        let character = book.story.chronicle.character(seat)?;
        Some(view! {
            <li data-colour=book.look(seat).colour.id()>
                <Badge emblem=book.look(seat).emblem/>
                <b>{book.name(seat)}</b> " " <small>{book.players(seat)}</small>
                <Portrait character/>
            </li>
        })
    };
    let narrator = book
        .seated_narrator()
        .map(|seat| view! { <li><b>{book.name(seat)}</b> " " <small>{book.players(seat)}</small></li> });
    view! {
        <section class="scene">
            <header><h2>{t!("story-cast")}</h2></header>
            <ul class="personae">{book.cast().filter_map(persona).collect_view()} {narrator}</ul>
        </section>
    }
}

#[component]
fn OneTurn<'a>(book: &'a Book, scene: &'a Scene) -> AnyView {
    let (turn, last) = (scene.turn, book.story.position.turn);
    let link = |to: u32, relation: &'static str, label: String| {
        let href = (1..=last).contains(&to).then(|| book.address_with(Some(("turn", &to.to_string()))));
        view! { <a class="button" href=href rel=relation>{label}</a> }
    };
    view! {
        <div class="story">
            <div class="story-main">
                <nav class="row story-tools" aria-label=t!("story-tools")>
                    {link(turn - 1, "prev", t!("story-previous"))}
                    <span>{t!("story-turn-of", turn = turn, last = last)}</span>
                    {link(turn + 1, "next", t!("story-next"))}
                    <a href=format!("{}#turn-{turn}", page_with(book, turn))>{t!("story-read-whole")}</a>
                </nav>
                <article class="book">
                    <h1 class="book-title" dir="auto">{book.title()}</h1>
                    {(turn == 1).then(|| view! { <Prologue book/> })}
                    <Turn book scene/>
                    {(turn == last).then(|| view! { <Ending book/> })}
                </article>
            </div>
            <div class="story-margin">
                <DaySky day=scene.day/>
                <Cast book turn unfolded=Some(scene.actor)/>
            </div>
        </div>
    }
}
