use rules::{
    astralida::{Aspect, Character, Sky},
    zodiac::Planet,
};
use ui::{prelude::*, words};

use crate::astralida::Sum;

/// What the chosen planet would settle, had it just moved.
#[component]
pub fn Sums(sky: RwSignal<Sky>, chosen: RwSignal<Planet>) -> impl IntoView {
    let aspects = Memo::new(move |_| sky.read().aspects(chosen.get()).collect::<Vec<_>>());
    let total = move |character| -> u32 {
        aspects
            .read()
            .iter()
            .filter(|aspect| aspect.character() == character)
            .map(|aspect| aspect.value())
            .sum()
    };
    let summary = move || {
        let placement = sky.read().placement(chosen.get());
        let (earned, paid) = (total(Character::Harmonious), total(Character::Tense));
        view! {
            <h2>{words::planet_in_sign(placement.planet, placement.sign)}</h2>
            <b>{words::signed(i64::from(earned) - i64::from(paid))}</b>
            <small>{t!("free-board-totals", house = words::house(placement.house), earned = earned, paid = paid)}</small>
        }
    };
    let sum = |aspect: Aspect| {
        let note = (!aspect.in_exile()).then(|| t!("free-board-price", price = aspect.price()));
        view! { <Sum aspect note/> }
    };
    view! {
        <section class="panel board-sums">
            <div class="board-total" role="status">{summary}</div>
            {move || aspects.get().into_iter().map(sum).collect_view()}
            <small hidden=move || !aspects.read().is_empty()>{t!("free-board-no-aspects")}</small>
        </section>
    }
}
