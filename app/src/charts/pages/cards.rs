//! Aspects as the cards of the game.

use rules::astralida::AnyCard;
use sky::aspects::Aspect;
use ui::{
    language::locale,
    prelude::*,
    words::{Explained, Term},
};

use super::wording::arc_text;
use crate::astralida::cards::CardFace;

/// The rest are folded away.
const TIGHTEST: usize = 4;

/// `owners` names the skies of each aspect's first and second planet, where there are two.
pub fn cards(aspects: &[Aspect], owners: Option<[String; 2]>) -> AnyView {
    if aspects.is_empty() {
        return view! { <p class="muted">{t!("natal-no-aspects")}</p> };
    }
    let list = |aspects: &[Aspect]| {
        let cards = aspects.iter().map(|&aspect| card(aspect, owners.clone())).collect_view();
        view! { <ul class="grid natal-cards">{cards}</ul> }
    };
    let (tightest, wider) = aspects.split_at(TIGHTEST.min(aspects.len()));
    let more = (!wider.is_empty()).then(|| {
        let (summary, cards) = (t!("natal-wider", count = wider.len()), list(wider));
        view! { <details class="natal-wider"><summary>{summary}</summary>{cards}</details> }
    });
    (list(tightest), more).into_any()
}

fn card(aspect: Aspect, owners: Option<[String; 2]>) -> AnyView {
    let card = aspect.card();
    let printed = match card {
        AnyCard::Planet(planet) => content::cards::planet(locale(), planet),
        AnyCard::Aspect(card) => content::cards::aspect(locale(), card),
    };
    let owner = |side: usize| {
        owners.as_ref().map(|owners| owners[side].clone()).map(|name| view! { " ("<bdi>{name}</bdi>")" })
    };
    let (first, second) = (owner(0), owner(1));
    view! {
        <li class="panel">
            <CardFace card/>
            <h3>{printed.title.as_str()}</h3>
            <p class="natal-facts">
                <span><Explained term=Term::Planet(aspect.first)/>{first}</span>
                <Explained term=Term::Aspect(aspect.kind)/>
                <span><Explained term=Term::Planet(aspect.second)/>{second}</span>
                <span>{t!("natal-orb-of", orb = arc_text(aspect.orb))}</span>
            </p>
            <p class="natal-text">{printed.text.as_str()}</p>
        </li>
    }
}
