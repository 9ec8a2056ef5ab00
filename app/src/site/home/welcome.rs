use leptos::prelude::*;
use protocol::{routes, tables::GameKind};
use rules::{
    astralida::{AspectKind, Sky},
    zodiac::Planet,
};

use crate::ui::calendar::today;
use crate::{
    astralida::{
        pages::PlayBotButton,
        wheel::{AspectLines, Tokens, Wheel},
    },
    seating::game_name,
    tables::pages::lists::Emblem,
    ui::{
        glyphs::{Glyph, Symbol},
        request::{may_play, viewer},
    },
};

#[component]
pub fn Welcome() -> impl IntoView {
    let reassurance = (viewer().is_none() && may_play()).then(|| t!("home-no-account"));
    view! {
        <div class="page welcome">
            <section class="hero">
                <div class="stack">
                    <p class="eyebrow">{t!("home-eyebrow")}</p>
                    <h1>{t!("home-title")}</h1>
                    <p class="prose">{t!("home-astralida-gist")}</p>
                    <div class="row">
                        <PlayBotButton class="primary large" label=t!("home-play-bot")/>
                        <a class="button large" href=routes::LEARN>{t!("home-learn")}</a>
                    </div>
                    <p class="muted">{reassurance} " " <a href=routes::LOBBY>{t!("home-with-people")}</a></p>
                </div>
                <TodaysSky/>
            </section>
            <Steps/>
            <SympathiaTeaser/>
        </div>
    }
}

#[component]
fn TodaysSky() -> impl IntoView {
    sky::cells(today()).ok().map(Sky::new).map(|sky| {
        view! {
            <figure>
                <Wheel sky label=t!("home-sky")>
                    <AspectLines sky/>
                    <Tokens sky/>
                </Wheel>
                <figcaption><a href=routes::SKY>{t!("home-sky")}</a></figcaption>
            </figure>
        }
    })
}

#[component]
fn Steps() -> impl IntoView {
    let step = |symbol: Symbol, title: String, text: String| {
        view! { <li><Glyph of=symbol/> <h3>{title}</h3> <p>{text}</p></li> }
    };
    view! {
        <section class="stack how">
            <h2>{t!("home-how")}</h2>
            <ol class="grid">
                {step(Planet::Venus.into(), t!("home-move"), t!("home-move-text"))}
                {step(AspectKind::Trine.into(), t!("home-earn"), t!("home-earn-text"))}
                {step(Symbol::CARD, t!("home-collect"), t!("home-collect-text"))}
            </ol>
            <p class="row page-links">
                <a href=routes::ASTRALIDA_RULES>{t!("nav-rules-astralida")}</a>
                <a href=routes::CARDS>{t!("home-cards")}</a>
                <a href=routes::BOARD>{t!("home-board")}</a>
            </p>
        </section>
    }
}

#[component]
fn SympathiaTeaser() -> impl IntoView {
    view! {
        <section class="panel teaser">
            <Emblem game=GameKind::Sympathia/>
            <div class="stack">
                <p class="eyebrow">{t!("home-second-game")}</p>
                <h2>{game_name(GameKind::Sympathia)}</h2>
                <p class="prose">{t!("home-sympathia-gist")}</p>
                <p class="row page-links">
                    <a class="button" href=routes::NEW_SYMPATHIA>{t!("home-start-story")}</a>
                    <a href=routes::SYMPATHIA_RULES>{t!("nav-rules-sympathia")}</a>
                </p>
            </div>
        </section>
    }
}
