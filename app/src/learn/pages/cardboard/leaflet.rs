use content::rulebook::{self, Chapter};
use ui::{language::locale, prelude::*};

use crate::learn::pages::rulebook::Aspects;

pub const PAGES: usize = 2;

/// How the sky is read, and then how the game is played. The chapter on a table's options is the site's alone.
pub fn sheets() -> Vec<AnyView> {
    let book = rulebook::astralida(locale());
    let chapters = Vec::from_iter(book.chapters.iter().filter(|chapter| chapter.id != "options"));
    let (sky, play) =
        chapters.split_at(chapters.iter().position(|chapter| chapter.id == "set-up").unwrap_or(0));
    let [sky, play] = [sky, play].map(|chapters| Vec::from_iter(chapters.iter().copied().map(chapter)));
    vec![
        view! { <h2 class="leaf-title">{book.title.as_str()}</h2><div class="leaf-rules">{sky}</div> },
        view! { <div class="leaf-rules">{play}</div><p class="leaf-note">{t!("cardboard-rulings")}</p> },
    ]
}

fn chapter(chapter: &'static Chapter) -> AnyView {
    let items =
        |texts: &'static [String]| texts.iter().map(|text| view! { <li>{text.as_str()}</li> }).collect_view();
    view! {
        <h3>{chapter.title.as_str()}</h3>
        {chapter.paragraphs.iter().map(|text| view! { <p>{text.as_str()}</p> }).collect_view()}
        {(chapter.id == "wheel").then(|| view! { <p>{t!("cardboard-in-ink")}</p> })}
        {(!chapter.steps.is_empty()).then(|| view! { <ol>{items(&chapter.steps)}</ol> })}
        {(chapter.id == "aspects").then(|| view! { <Aspects/> })}
        {(!chapter.rulings.is_empty()).then(|| view! { <ul>{items(&chapter.rulings)}</ul> })}
    }
}
