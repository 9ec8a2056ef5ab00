//! The controls of a turn. They are plain form fields, named as the rules name a turn's parts.

mod exile;
mod planets;
mod spending;

pub use exile::homes;
use planets::Planets;
use rules::{
    astralida::{CardSet, Outcome, Payment},
    zodiac::Planet,
};
use spending::{Buying, Working};
use ui::{
    forms::EnterCatcher,
    glyphs::{Glyph, Symbol},
    prelude::*,
    words::{self, Notion},
};

use super::{Draft, Names, Sum, log};

/// Goes inside a `<form>`, whose submission by a pressed button is the confirmation of [`Draft::turn`].
#[component]
pub fn TurnChooser(
    draft: Draft,
    names: Names,
    /// The cards that the player's account has, so that the others are marked as new.
    #[prop(optional, into)]
    collection: Signal<Option<CardSet>>,
    /// Whether the turn is on its way.
    #[prop(optional, into)]
    busy: Signal<bool>,
    /// Why the turn could not be sent. It stands by the button, which a phone keeps in sight.
    #[prop(optional, into)]
    refusal: Signal<Option<String>>,
) -> impl IntoView {
    let early = ["planet", "free"].map(picked_early);
    effect(move || early.into_iter().flatten().for_each(|planet| draft.pick(planet)));
    let own = Memo::new(move |_| draft.own_planets());
    let free = Memo::new(move |_| draft.free_planets());
    let journey = move || draft.outcome.read().as_ref().map(log::journey);
    let gist = move || match draft.turn().and(draft.outcome.get()) {
        Some(outcome) => log::settling(&outcome, names).unwrap_or_else(|| t!("play-nothing-to-settle")),
        None => t!("play-pick-prompt"),
    };
    view! {
        <div class="chooser" class:whole=draft.is_whole>
            <EnterCatcher/>
            <p class="chooser-journey">{dynamic(journey)}</p>
            <div class="chooser-gist"><div><p>{dynamic(gist)}</p></div></div>
            <div class="chooser-moves">
                <Planets draft name="planet" legend=t!("play-pick-own") planets=own fewest=2/>
                <Planets draft name="free" legend=t!("play-pick-free") planets=free fewest=1/>
            </div>
            <button class="scriptless" formmethod="get" formnovalidate>{t!("play-preview")}</button>
            <Settling draft names/>
            <div class="chooser-spending">
                <Working draft names collection/>
                <Buying draft/>
            </div>
            <div class="chooser-confirm">
                <div class="play-refusal" role="alert">{dynamic(move || refusal.get().map(|why| view! { <p class="notice refusal">{why}</p> }))}</div>
                <Purse draft/>
                <button class="primary" name="confirmed" aria-busy=move || busy.get().to_string()>{t!("play-confirm")}</button>
            </div>
        </div>
    }
}

/// What was picked in the server's form before the wasm arrived, which hydration would otherwise undo.
fn picked_early(field: &str) -> Option<Planet> {
    let selector = format!("html:not([data-hydrated]) .chooser [name={field}]:checked");
    let input = cfg!(feature = "hydrate").then(|| document().query_selector(&selector))?.ok()??;
    input.get_attribute("value")?.parse().ok()
}

#[component]
fn Settling(draft: Draft, names: Names) -> impl IntoView {
    let payments =
        Memo::new(move |_| draft.outcome.get().iter().flat_map(Outcome::payments).collect::<Vec<_>>());
    let others =
        Memo::new(move |_| Vec::from_iter(payments.read().iter().map(|payment| payment.aspect.to.planet)));
    let sum = move |other| {
        let payment =
            Memo::new(move |_| payments.read().iter().find(|paid| paid.aspect.to.planet == other).copied());
        let sum = move |paid: Payment| view! { <Sum aspect=paid.aspect amount=paid.amount note=log::payee(paid, names)/> };
        dynamic(move || payment.get().map(sum))
    };
    view! {
        <div class="chooser-sums" role="group" aria-labelledby="chooser-aspects">
            <p class="eyebrow" id="chooser-aspects">{t!("wheel-aspects")}</p>
            // Keyed, so that a sum stays unfolded while other picks change the list around it.
            {keyed(move || others.get(), |&other| other, sum)}
            <small hidden=move || !others.read().is_empty()>
                {move || if draft.is_whole.get() { t!("play-no-aspects") } else { t!("play-no-aspects-yet") }}
            </small>
        </div>
    }
}

#[component]
fn Purse(draft: Draft) -> impl IntoView {
    let figure = |of: fn(Outcome) -> u32| Memo::new(move |_| draft.outcome.get().map_or(0, of));
    let (before, after) = (figure(|it| it.purse_before), figure(|it| it.purse_after));
    view! {
        <p aria-live="polite" aria-atomic="true" hidden=move || draft.outcome.read().is_none()>
            <span class="visually-hidden">{move || t!("play-purse-after", purse = words::astralirs(after.get()))}</span>
            <span aria-hidden="true" data-term=Notion::Money.key()>
                <Glyph of=Symbol::ASTRALIR/>" "{move || words::number(before.get())}" → "<b>{move || words::number(after.get())}</b>
            </span>
        </p>
    }
}
