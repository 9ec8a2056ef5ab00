use rules::{
    astralida::{Card, CardSet, FIRST_WORKING_ROUND, Outcome, PLANET_PRICE, Refusal},
    zodiac::{Planet, PlanetSet},
};
use ui::{
    glyphs::{Glyph, Symbol},
    prelude::*,
    words,
};

use super::exile::explain;
use crate::astralida::{
    Choice, Draft, Names,
    cards::{self, CardFace},
};

/// Something to spend on, as it is listed.
#[derive(Clone, PartialEq)]
struct Offer {
    title: String,
    card: Option<Card>,
    price: u32,
    is_new: bool,
    /// Why it cannot be had.
    hindrance: Option<String>,
    /// The planets whose exile is what hinders it.
    exiled: PlanetSet,
}

#[component]
pub fn Working(draft: Draft, names: Names, collection: Signal<Option<CardSet>>) -> impl IntoView {
    let is_early = move || draft.position.read().round() < FIRST_WORKING_ROUND;
    let others = Memo::new(move |_| {
        let outcome = draft.outcome.get().filter(|_| !is_early());
        outcome.iter().flat_map(Outcome::payments).map(|payment| payment.aspect.to.planet).collect()
    });
    let offer = move |other| {
        let outcome = draft.outcome.get()?;
        let aspect = outcome.sky().aspect(outcome.turn.planet, other)?;
        let (hindrance, exiled) = match draft.position.read().holder(aspect.card()) {
            Some(holder) => (Some(t!("play-held-by", name = names.isolated(holder))), PlanetSet::EMPTY),
            None => hindrance(outcome.can_work(other), &outcome, other),
        };
        let is_new = collection.get().is_some_and(|collection| !collection.contains(aspect.card()));
        Some(Offer {
            title: words::card(aspect.card()),
            card: Some(aspect.card()),
            price: aspect.price(),
            is_new,
            hindrance,
            exiled,
        })
    };
    let note = move || {
        if is_early() {
            t!("play-work-early", round = FIRST_WORKING_ROUND)
        } else {
            t!("play-work-no-aspect")
        }
    };
    // Their pictures load with the turn, so that trying a choice fetches nothing.
    let in_reach = Memo::new(move |_| if is_early() { CardSet::default() } else { draft.cards_in_reach() });
    let pictures = move || {
        in_reach.get().iter().map(|card| view! { <img src=cards::picture(card) alt=""/> }).collect_view()
    };
    view! {
        <Offers draft name="work" legend=t!("play-work") others offer field=|choice| &mut choice.work note=Signal::derive(note)/>
        <div hidden>{dynamic(pictures)}</div>
    }
}

/// Lists the free planets whose two cards the player has, counting one that this turn takes.
#[component]
pub fn Buying(draft: Draft) -> impl IntoView {
    let others = Memo::new(move |_| {
        let Some(outcome) = draft.outcome.get() else { return PlanetSet::EMPTY };
        draft
            .free_planets()
            .iter()
            .filter(|&other| outcome.can_buy(other) != Err(Refusal::CardsMissing))
            .collect()
    });
    let offer = move |other| {
        let outcome = draft.outcome.get()?;
        let (hindrance, exiled) = hindrance(outcome.can_buy(other), &outcome, other);
        let title = words::planet(other);
        Some(Offer { title, card: None, price: PLANET_PRICE, is_new: false, hindrance, exiled })
    };
    let note = t!("play-buy-how", price = PLANET_PRICE);
    view! { <Offers draft name="buy" legend=t!("play-buy") others offer field=|choice| &mut choice.buy note/> }
}

/// What stops an offer, in words, with the planets whose exile that is.
fn hindrance(allowed: Result<(), Refusal>, outcome: &Outcome, other: Planet) -> (Option<String>, PlanetSet) {
    match allowed {
        Ok(()) => (None, PlanetSet::EMPTY),
        Err(Refusal::InExile) => {
            let both = [outcome.turn.planet, other].into_iter();
            let exiled: PlanetSet =
                both.filter(|&planet| outcome.sky().placement(planet).in_exile()).collect();
            let words = Vec::from_iter(exiled.iter().map(|planet| t!("play-in-exile", planet = planet.id())));
            (Some(words.join(" ")), exiled)
        }
        Err(_) => (Some(t!("play-cannot-afford")), PlanetSet::EMPTY),
    }
}

/// One radio button for each of `others`, and one for passing them all.
#[component]
fn Offers(
    draft: Draft,
    name: &'static str,
    legend: String,
    others: Memo<PlanetSet>,
    #[prop(into)] offer: Callback<Planet, Option<Offer>>,
    /// The part of the choice that these buttons set.
    field: fn(&mut Choice) -> &mut Option<Planet>,
    /// Stands in place of an empty list.
    #[prop(into)]
    note: Signal<String>,
) -> impl IntoView {
    let chosen = Memo::new(move |_| *field(&mut draft.choice()));
    let offers = Memo::new(move |_| {
        Vec::from_iter(others.get().iter().filter_map(|other| Some((other, offer.run(other)?))))
    });
    let radio = move |other: Option<Planet>, is_hindered: Signal<bool>| {
        let is_chosen = move || chosen.get() == other;
        let choose = move |_| {
            let mut choice = untrack(|| draft.choice());
            *field(&mut choice) = other;
            draft.choose(choice);
        };
        view! {
            <input
                type="radio"
                name=name
                value=other.map_or("", Planet::id)
                checked=is_chosen
                prop:checked=is_chosen
                disabled=move || is_hindered.get()
                on:change=choose
            />
        }
    };
    let listed = move |other: Planet| {
        let offer = Memo::new(move |_| {
            offers.read().iter().find(|(of, _)| *of == other).map(|(_, offer)| offer.clone())
        });
        let is_hindered =
            Signal::derive(move || offer.read().as_ref().is_none_or(|offer| offer.hindrance.is_some()));
        view! {
            <label class="offer" class:hindered=is_hindered>
                {radio(Some(other), is_hindered)}
                {dynamic(move || offer.get().map(|offer| offer.view(other)))}
            </label>
        }
    };
    let has_open = Memo::new(move |_| offers.read().iter().any(|(_, offer)| offer.hindrance.is_none()));
    // One planet may stop several offers, so it is explained once, under them all.
    let exiles = Memo::new(move |_| {
        let exiled = offers.read().iter().fold(PlanetSet::EMPTY, |all, (_, offer)| all | offer.exiled);
        let Some(outcome) = draft.outcome.get() else { return Vec::new() };
        exiled.iter().flat_map(|planet| outcome.sky().placement(planet).exiles()).collect()
    });
    let exile = move |cause| view! { <li>{explain(cause, draft.position.read().options())}</li> };
    let exiles = move || exiles.get().into_iter().map(exile).collect_view();
    view! {
        <fieldset class="chooser-offers" class:open=has_open data-field=name>
            <legend class="eyebrow">{legend}</legend>
            {keyed(move || others.get(), |&other| other, listed)}
            <label class="offer pass" hidden=move || !has_open.get()>
                {radio(None, false.into())}
                <span class="offer-name">{t!("play-pass")}</span>
                <span class="offer-brief" aria-hidden="true">{t!("play-pass-brief", field = name)}</span>
            </label>
            <ul class="chooser-exiles">{dynamic(exiles)}</ul>
            <small hidden=move || !others.get().is_empty()>{move || note.get()}</small>
        </fieldset>
    }
}

impl Offer {
    fn view(self, other: Planet) -> impl IntoView {
        let picture = match self.card {
            Some(card) => view! { <CardFace card/> },
            None => view! { <Glyph of=other/> },
        };
        let verb = if self.card.is_some() { t!("play-take-brief") } else { t!("play-buy-brief") };
        let remark = match self.hindrance {
            Some(hindrance) => Some(view! { <small>{hindrance}</small> }),
            None => self.is_new.then(|| view! { <small class="new">{t!("play-new-card")}</small> }),
        };
        view! {
            <span class="offer-picture" aria-hidden="true">{picture}</span>
            <span class="offer-title"><span class="offer-name">{self.title}</span>" "{remark}</span>
            <span class="offer-brief" aria-hidden="true"><Glyph of=other/>" "{verb}</span>
            <span class="visually-hidden">{words::astralirs(self.price)}</span>
            <b aria-hidden="true"><Glyph of=Symbol::ASTRALIR/>" "{words::number(self.price)}</b>
        }
    }
}
