//! The full rules of each game.

mod astralida;
mod sympathia;

pub use astralida::{Aspects, AstralidaRulesPage};
use content::rulebook::{Chapter, Rulebook};
use leptos_meta::Title;
pub use sympathia::SympathiaRulesPage;
use ui::prelude::*;

use crate::astralida::wheel::Explainer;

#[component]
fn Book(
    book: &'static Rulebook,
    /// What a chapter shows after the original's rules: a diagram, a table or nothing.
    illustrate: fn(&Chapter) -> Option<AnyView>,
    /// The id and title of the section among the children.
    #[prop(optional)]
    appendix: Option<(&'static str, String)>,
    children: Children,
) -> impl IntoView {
    let sections =
        book.chapters.iter().map(|chapter| (chapter.id.as_str(), chapter.title.clone())).chain(appendix);
    let contents =
        sections.map(|(id, title)| view! { <li><a href=format!("#{id}")>{title}</a></li> }).collect_view();
    let chapter = |chapter: &'static Chapter| {
        view! {
            <section id=chapter.id.as_str()>
                <h2>{chapter.title.as_str()}</h2>
                {chapter.paragraphs.iter().map(|text| view! { <p>{text.as_str()}</p> }).collect_view()}
                {(!chapter.steps.is_empty()).then(|| view! { <ol>{items(&chapter.steps)}</ol> })}
                {illustrate(chapter)}
                {(!chapter.rulings.is_empty()).then(|| view! { <Rulings rulings=&chapter.rulings/> })}
            </section>
        }
    };
    let chapters = book.chapters.iter().map(chapter).collect_view();
    view! {
        <Title text=book.title.clone()/>
        <div class="page rulebook">
            <header class="stack">
                <h1>{book.title.as_str()}</h1>
                <p class="prose muted">{book.lead.as_str()}</p>
            </header>
            <nav aria-label=t!("rules-contents")><ol>{contents}</ol></nav>
            <article>{chapters}{children()}</article>
        </div>
        <Explainer/>
    }
}

#[component]
fn Rulings(rulings: &'static [String]) -> impl IntoView {
    view! {
        <div class="rulings">
            <p class="eyebrow">{t!("rules-ours", count = rulings.len())}</p>
            <ul>{items(rulings)}</ul>
        </div>
    }
}

fn items(texts: &'static [String]) -> impl IntoView {
    texts.iter().map(|text| view! { <li>{text.as_str()}</li> }).collect_view()
}
