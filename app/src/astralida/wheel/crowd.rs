//! Tokens stand closer than a finger is wide, so a tap that could mean several asks which.

use leptos::{ev::MouseEvent, web_sys::Element};
use rules::zodiac::{Planet, PlanetSet};
use ui::{glyphs::Glyph, prelude::*, words};
use wasm_bindgen::JsCast;

/// The planets within whose reach a tap fell. The style sheet gives a token reach only on a touch screen.
pub(super) fn within_reach(tap: &MouseEvent) -> PlanetSet {
    let under = document().elements_from_point(tap.client_x() as f32, tap.client_y() as f32);
    let planet = |element: Element| element.get_attribute("data-reach")?.parse::<Planet>().ok();
    under.iter().filter_map(|element| planet(element.unchecked_into())).collect()
}

/// A large button for each planet of the crowd, over the wheel. Any tap puts them away.
#[component]
pub fn Crowd(crowd: RwSignal<PlanetSet>, #[prop(into)] on_pick: Callback<Planet>) -> impl IntoView {
    let button = move |planet: Planet| {
        view! { <button value=planet.id() on:click=move |_| on_pick.run(planet)><Glyph of=planet/>{words::planet(planet)}</button> }
    };
    view! {
        <div class="crowd" hidden=move || crowd.get().is_empty() on:click=move |_| crowd.set(PlanetSet::EMPTY)>
            <div role="group" aria-label=t!("play-which-planet")>{dynamic(move || crowd.get().iter().map(button).collect_view())}</div>
        </div>
    }
}
