//! The controls of a turn. They are plain form fields, named as the rules name a turn's parts.

mod planets;
mod spending;

use leptos::prelude::*;
use planets::Planets;
use rules::astralida::{CardSet, Outcome, Payment};
use spending::{Buying, Working};

use super::{Draft, Names, Sum, log};
use crate::{
    glyphs::{Glyph, Symbol},
    words,
};

/// Goes inside a `<form>`, whose submission is the confirmation of [`Draft::turn`].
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
) -> impl IntoView {
    let own = Memo::new(move |_| draft.own_planets());
    let free = Memo::new(move |_| draft.free_planets());
    let consequences = move || {
        let outcome = draft.outcome.get()?;
        Some(view! { <p class="chooser-journey">{log::journey(&outcome)}</p> })
    };
    view! {
        <div class="chooser">
            {consequences}
            <Planets draft name="planet" legend=t!("play-pick-own") planets=own/>
            <Planets draft name="free" legend=t!("play-pick-free") planets=free/>
            <button class="scriptless" formmethod="get" formnovalidate>{t!("play-preview")}</button>
            <Settling draft names/>
            <Working draft names collection/>
            <Buying draft/>
            <div class="chooser-confirm">
                <p aria-live="polite" aria-atomic="true">{move || draft.outcome.get().map(purse)}</p>
                <button class="primary" name="confirmed" aria-busy=move || busy.get().to_string()>{t!("play-confirm")}</button>
            </div>
        </div>
    }
}

#[component]
fn Settling(draft: Draft, names: Names) -> impl IntoView {
    let payments =
        Memo::new(move |_| draft.outcome.get().iter().flat_map(Outcome::payments).collect::<Vec<_>>());
    let sum = move |payment: Payment| {
        view! { <Sum aspect=payment.aspect amount=payment.amount note=log::payee(payment, names)/> }
    };
    // Keyed, so that a sum stays unfolded while other picks change the list around it.
    let key = |payment: &Payment| {
        (
            payment.aspect.from.planet,
            payment.aspect.to.planet,
            payment.aspect.kind,
            payment.aspect.to.sign,
            payment.aspect.to.house,
            payment.amount,
        )
    };
    view! {
        <div class="chooser-sums" role="group" aria-labelledby="chooser-aspects">
            <p class="eyebrow" id="chooser-aspects">{t!("wheel-aspects")}</p>
            <For each=move || payments.get() key children=sum/>
            <small hidden=move || !payments.read().is_empty()>{t!("play-no-aspects")}</small>
        </div>
    }
}

fn purse(outcome: Outcome) -> impl IntoView {
    let (before, after) = (outcome.purse_before, outcome.purse_after);
    view! {
        <span class="visually-hidden">{t!("play-purse-after", purse = words::astralirs(after))}</span>
        <span aria-hidden="true" data-term=words::MONEY_TERM>
            <Glyph of=Symbol::ASTRALIR/>" "{words::number(before)}" → "<b>{words::number(after)}</b>
        </span>
    }
}
