//! All that dragging does, and more, for the keyboard and for taps.

use rules::{
    astralida::Sky,
    zodiac::{Cell, Planet},
};
use ui::{glyphs::Glyph, prelude::*, words};

use super::{ASCENDANT_FIELD, CHOSEN_FIELD, flipped_field};

#[component]
pub fn Houses(sky: RwSignal<Sky>) -> impl IntoView {
    let cell = Signal::derive(move || sky.read().ascendant);
    let on_move = Callback::new(move |cell| sky.write().ascendant = cell);
    view! {
        <div class="place houses">
            <span>{t!("free-board-ascendant")}</span>
            <CellField name=ASCENDANT_FIELD label=t!("free-board-ascendant") cell on_move/>
        </div>
    }
}

#[component]
pub fn Places(sky: RwSignal<Sky>, chosen: RwSignal<Planet>) -> impl IntoView {
    view! {
        <fieldset class="places">
            <legend class="eyebrow"><span>{t!("wheel-planet")}</span>" "<span aria-hidden="true">{t!("wheel-flipped")}</span></legend>
            {Planet::ALL.into_iter().map(|planet| view! { <Place sky chosen planet/> }).collect_view()}
        </fieldset>
    }
}

#[component]
fn Place(sky: RwSignal<Sky>, chosen: RwSignal<Planet>, planet: Planet) -> impl IntoView {
    let (is_chosen, is_flipped) =
        (move || chosen.get() == planet, move || sky.read().flipped.contains(planet));
    let cell = Signal::derive(move || sky.read().cells[planet]);
    let on_move = Callback::new(move |cell| sky.write().cells[planet] = cell);
    let flip = move |event| {
        let others = sky.read_untracked().flipped.without(planet);
        sky.write().flipped = if event_target_checked(&event) { others.with(planet) } else { others };
    };
    let name = words::planet(planet);
    view! {
        <div class="place">
            <label class="choice">
                <input type="radio" name=CHOSEN_FIELD value=planet.id() checked=is_chosen prop:checked=is_chosen on:change=move |_| chosen.set(planet)/>
                <Glyph of=planet/>
                {name.clone()}
            </label>
            <CellField name=planet.id() label=name.clone() cell on_move/>
            <input type="checkbox" name=flipped_field(planet) aria-label=format!("{name}: {}", t!("wheel-flipped")) checked=is_flipped prop:checked=is_flipped on:change=flip/>
        </div>
    }
}

/// A list of the 36 cells, between buttons that step through it.
#[component]
fn CellField(
    name: &'static str,
    label: String,
    cell: Signal<Cell>,
    on_move: Callback<Cell>,
) -> impl IntoView {
    let option = |each: Cell| {
        view! { <option value=each.index() selected={each == cell.get_untracked()}>{words::cell(each)}</option> }
    };
    let choose =
        move |event| on_move.run(Cell::wrapping(event_target_value(&event).parse().unwrap_or_default()));
    let step = |steps: u8, sign: &'static str, label: String| {
        view! { <button type="button" aria-label=label on:click=move |_| on_move.run(cell.get_untracked().advanced(steps))>{sign}</button> }
    };
    view! {
        <span class="cell-field">
            {step(Cell::COUNT as u8 - 1, "−", t!("free-board-back", what = label.clone()))}
            <select name=name aria-label=label.clone() prop:value=move || cell.get().index().to_string() on:change=choose>
                {Cell::all().map(option).collect_view()}
            </select>
            {step(1, "+", t!("free-board-on", what = label.clone()))}
        </span>
    }
}
