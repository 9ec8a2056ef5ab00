//! The real board, which shows the aspects of a move but leaves their sums to the player.

use rules::{
    astralida::{Placement, Position},
    dice::Die,
    zodiac::{Planet, PlanetSet},
};
use ui::{glyphs::Glyph, prelude::*, words};

use crate::astralida::{Board, Choice, Draft};

/// Goes inside a `<form>`, to which it gives the fields `planet` and `free`. The children are its buttons.
#[island(lazy)]
pub fn PuzzleBoard(
    position: Position,
    die: Die,
    /// What a browser with no JavaScript has picked so far.
    choice: Choice,
    children: Children,
) -> impl IntoView {
    let draft = Draft::new(position.into(), Some(die).into(), choice);
    let (own, free) = untrack(|| (draft.own_planets(), draft.free_planets()));
    let terms = move || {
        let outcome = draft.outcome.get()?;
        let mover = term(String::new(), outcome.sky().placement(outcome.turn.planet));
        let aspects = outcome.sky().aspects(outcome.turn.planet);
        let others = aspects.map(|aspect| term(words::aspect(aspect.kind) + " · ", aspect.to));
        Some(Vec::from_iter([mover].into_iter().chain(others)))
    };
    view! {
        <div class="workbench-wheel puzzle-wheel"><Board position draft/></div>
        <div class="panel stack puzzle-move">
            <Planets draft name="planet" legend=t!("play-pick-own") planets=own/>
            <Planets draft name="free" legend=t!("play-pick-free") planets=free/>
            <ul class="puzzle-terms" aria-live="polite" aria-atomic="true">{terms}</ul>
            {children()}
        </div>
    }
}

/// Not shown where there is nothing to choose.
#[component]
fn Planets(draft: Draft, name: &'static str, legend: String, planets: PlanetSet) -> impl IntoView {
    let radio = |planet: Planet| {
        let is_picked = move || [draft.choice().planet, draft.choice().free].contains(&Some(planet));
        view! {
            <label>
                <input type="radio" name=name value=planet.id() required checked=is_picked prop:checked=is_picked on:change=move |_| draft.pick(planet)/>
                <Glyph of=planet/>
                {words::planet(planet)}
            </label>
        }
    };
    view! {
        <fieldset class="puzzle-planets" hidden={planets.len() < 2}>
            <legend class="eyebrow">{legend}</legend>
            {planets.iter().map(radio).collect_view()}
        </fieldset>
    }
}

/// What a planet brings to a sum. A phone's wheel is too small to print it.
fn term(aspect: String, placement: Placement) -> impl IntoView {
    let place = words::planet_in_sign(placement.planet, placement.sign);
    let words = t!(
        "puzzle-term",
        place = place,
        numeral = placement.house.numeral(),
        strength = placement.strength()
    );
    view! { <li>{aspect + &words}</li> }
}
