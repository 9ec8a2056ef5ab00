//! A short page for each sign, house, aspect and dignity.

mod entry;
mod shelf;

pub use entry::{EntryPage, Fact, dignity_label};
use leptos_meta::Title;
use shelf::Shelf;
use ui::{glyphs::Glyph, prelude::*};

#[component]
pub fn GlossaryPage() -> impl IntoView {
    view! {
        <Title text=t!("glossary-title")/>
        <div class="page">
            <h1>{t!("glossary-title")}</h1>
            <p class="prose muted">{t!("glossary-lead")}</p>
            {Shelf::ALL.map(|shelf| view! { <Contents shelf/> })}
        </div>
    }
}

#[component]
fn Contents(shelf: Shelf) -> impl IntoView {
    let tile = |(term, entry): shelf::Item| {
        view! {
            <li>
                <a class="panel signpost" href=term.key()>
                    <strong>{term.symbol().map(|of| view! { <Glyph of/> })}{entry.title.clone()}</strong>
                    <small>{entry.gist.clone()}</small>
                </a>
            </li>
        }
    };
    view! {
        <section class="stack" id=shelf.id()>
            <h2>{shelf.title()}</h2>
            <ul class="grid">{shelf.items().into_iter().map(tile).collect_view()}</ul>
        </section>
    }
}
