use protocol::{routes, tables::GameKind};
use rules::{astralida::AspectKind, zodiac::Planet};
use ui::{
    glyphs::{Glyph, Symbol},
    prelude::*,
    request::{may_play, viewer},
};

use super::demonstration::Demonstration;
use crate::{
    astralida::pages::PlayBotButton, seating::game_name, sympathia::pages::PlayAloneButton,
    tables::pages::lists::Emblem,
};

/// The children are the things to do alone.
#[component]
pub fn Welcome(children: Children) -> impl IntoView {
    let reassurance = (viewer().is_none() && may_play()).then(|| t!("home-no-account"));
    view! {
        <div class="page welcome">
            <section class="hero">
                <header class="stack">
                    <p class="eyebrow">{t!("home-eyebrow")}</p>
                    <h1>{t!("home-title")}</h1>
                </header>
                <Demonstration/>
                <div class="stack">
                    <p class="prose">{t!("home-astralida-gist")}</p>
                    <PlayBotButton class="primary large" label=t!("home-play-bot")/>
                    <p class="row page-links muted">
                        {reassurance.map(|text| view! { <span>{text}</span> })}
                        <a href=routes::LEARN>{t!("home-learn")}</a>
                        <a href=routes::LOBBY>{t!("home-with-people")}</a>
                    </p>
                </div>
            </section>
            <Steps/>
            {children()}
            <SympathiaTeaser/>
        </div>
    }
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
                <a href=routes::CHART>{t!("natal-yours")}</a>
                <a href=routes::BOARD>{t!("home-board")}</a>
            </p>
        </section>
    }
}

#[component]
pub fn SympathiaTeaser() -> impl IntoView {
    view! {
        <section class="panel teaser">
            <Emblem game=GameKind::Sympathia/>
            <div class="stack">
                <p class="eyebrow">{t!("home-second-game")}</p>
                <h2>{game_name(GameKind::Sympathia)}</h2>
                <p class="prose">{t!("home-sympathia-gist")}</p>
                <div class="row page-links">
                    <PlayAloneButton/>
                    <a href=routes::NEW_SYMPATHIA>{t!("home-start-story")}</a>
                    <a href=routes::SHELF>{t!("shelf-title")}</a>
                    <a href=routes::SYMPATHIA_RULES>{t!("nav-rules-sympathia")}</a>
                </div>
            </div>
        </section>
    }
}
