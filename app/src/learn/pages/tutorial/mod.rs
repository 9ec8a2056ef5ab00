//! The tutorial: seven one-turn lessons that need no account, and then a first game.

mod finale;
mod lesson;
mod lessons;

pub use finale::FinalePage;
use leptos_meta::Title;
pub use lesson::LessonPage;
use lessons::LESSONS;
use protocol::routes;
use rules::astralida::AnyCard;
use ui::{language::locale, prelude::*};

use crate::astralida::cards::CardFace;

const FINALE: &str = routes::LEARN_FINALE;

#[component]
pub fn LearnPage() -> impl IntoView {
    let lessons = LESSONS.iter().map(|lesson| {
        let text = content::tutorial::lesson(locale(), lesson.id);
        view! { <Signpost href=lesson.path() title=text.title.clone() gist=text.gist.clone()/> }
    });
    let lessons = lessons.collect_view();
    view! {
        <Title text=t!("learn-title")/>
        <div class="page">
            <header class="learn-hero">
                <div class="stack">
                    <h1>{t!("learn-title")}</h1>
                    <p class="prose">{t!("learn-lead")}</p>
                    <p><a class="button primary" href=LESSONS[0].path()>{t!("learn-begin")}</a></p>
                </div>
                <Fan/>
            </header>
            <h2>{t!("learn-lessons")}</h2>
            <ol class="grid lessons">
                {lessons}
                <Signpost href=FINALE title=t!("learn-finale") gist=t!("learn-finale-gist")/>
            </ol>
            <h2>{t!("learn-more")}</h2>
            <ul class="grid further">
                <Signpost href=routes::PUZZLES title=t!("puzzles-title") gist=t!("puzzles-gist")/>
                <Signpost href=routes::ASTRALIDA_RULES title=t!("nav-rules-astralida") gist=t!("learn-astralida-gist")/>
                <Signpost href=routes::SYMPATHIA_RULES title=t!("nav-rules-sympathia") gist=t!("learn-sympathia-gist")/>
                <Signpost href=routes::GLOSSARY title=t!("glossary-title") gist=t!("learn-glossary-gist")/>
                <Signpost href=routes::CARDS title=t!("album-title") gist=t!("learn-album-gist")/>
                <Signpost href=routes::CHART title=t!("natal-yours") gist=t!("natal-gist")/>
                <Signpost href=routes::SKY title=t!("real-sky-title") gist=t!("learn-sky-gist")/>
                <Signpost href=routes::BOARD title=t!("free-board-title") gist=t!("learn-board-gist")/>
            </ul>
        </div>
    }
}

#[component]
fn Signpost(#[prop(into)] href: String, title: String, gist: String) -> impl IntoView {
    view! { <li><a class="panel signpost" href=href><strong>{title}</strong><small>{gist}</small></a></li> }
}

/// A few cards, as an ornament.
#[component]
fn Fan() -> impl IntoView {
    let ids = [
        "mars-saturn-tense",
        "moon-neptune-harmonious",
        "sun",
        "venus-jupiter-harmonious",
        "mercury-uranus-tense",
    ];
    let cards = ids.into_iter().filter_map(|id| id.parse::<AnyCard>().ok());
    view! { <div class="learn-fan" aria-hidden="true">{cards.map(|card| view! { <CardFace card/> }).collect_view()}</div> }
}
