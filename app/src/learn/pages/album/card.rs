use content::cards::CardText;
use leptos_meta::Title;
use protocol::routes;
use rules::{
    astralida::{AnyCard, AspectKind, Card},
    zodiac::{Dignity, Planet, Sign},
};
use ui::{
    language::locale,
    link_preview::LinkPreview,
    load::load,
    prelude::*,
    request::path_parameter,
    words::{self, Term},
};

use super::Collection;
use crate::{
    astralida::{
        cards::{self, CardFace},
        wheel::Explainer,
    },
    learn::pages::glossary::{Fact, dignity_label},
};

pub fn text_of(card: AnyCard) -> &'static CardText {
    match card {
        AnyCard::Planet(planet) => content::cards::planet(locale(), planet),
        AnyCard::Aspect(card) => content::cards::aspect(locale(), card),
    }
}

#[component]
pub fn CardPage() -> impl IntoView {
    let card = path_parameter::<AnyCard>("id");
    load(async move {
        let card = card?;
        let collection = Collection::of_viewer().await?;
        let CardText { title, text } = text_of(card);
        let name = cards::name(card);
        let facts = match card {
            AnyCard::Planet(planet) => view! { <PlanetFacts planet/> },
            AnyCard::Aspect(card) => view! { <AspectFacts card/> },
        };
        let slot = |kin| view! { <li>{collection.slot(kin, Some(&text_of(kin).title))}</li> };
        let (kin, story) = (kin_of(card).into_iter().map(slot).collect_view(), collection.story(card));
        Ok(view! {
            <Title text=title.clone()/>
            <LinkPreview title=format!("{title} · {name}") text=text.clone() path=cards::address(card) picture=routes::card_art(card, "png") alt=name/>
            <div class="page">
                <article class="card-page">
                    <CardFace card title=title.clone()/>
                    <div class="stack">
                        <p class="eyebrow">{cards::name(card)}</p>
                        <h1>{title.clone()}</h1>
                        <p class="prose">{text.clone()}</p>
                        {story}
                        <dl class="facts">{facts}</dl>
                    </div>
                </article>
                <div class="row spread">
                    <h2>{t!("album-kin")}</h2>
                    <a href=routes::CARDS>{t!("album-whole")}</a>
                </div>
                <ul class="grid gallery">{kin}</ul>
            </div>
            <Explainer/>
        })
    })
}

/// An aspect card's twin and its two planets, or all of a planet's aspect cards.
fn kin_of(card: AnyCard) -> Vec<AnyCard> {
    let (first, second) = card.planets();
    match card {
        AnyCard::Aspect(card) => vec![card.twin().into(), first.into(), second.into()],
        AnyCard::Planet(planet) => {
            let shows_planet = |card: &Card| <[Planet; 2]>::from(card.planets()).contains(&planet);
            Card::all().filter(shows_planet).map(Into::into).collect()
        }
    }
}

#[component]
fn PlanetFacts(planet: Planet) -> impl IntoView {
    let signs = |dignity| {
        let terms = Sign::ALL.into_iter().filter(|&sign| planet.dignity(sign) == dignity).map(Term::Sign);
        view! { <Fact label=dignity_label(dignity) terms=terms.collect()/> }
    };
    view! {
        <div><dt>{t!("album-nature")}</dt><dd>{words::nature(planet.nature())}</dd></div>
        {Dignity::ALL.into_iter().rev().map(signs).collect_view()}
    }
}

#[component]
fn AspectFacts(card: Card) -> impl IntoView {
    let (first, second) = card.planets();
    let kinds = AspectKind::ALL.into_iter().filter(|kind| kind.character(first, second) == card.character());
    view! {
        <Fact label=t!("album-planets") terms=vec![Term::Planet(first), Term::Planet(second)]/>
        <Fact label=t!("album-won-by") terms=kinds.map(Term::Aspect).collect()/>
    }
}
