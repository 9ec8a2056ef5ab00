use art::wheel::{CELL_DEGREES, Polar, Track, cell_at, radius};
use leptos::{
    ev::{MouseEvent, PointerEvent},
    web_sys::Element,
};
use rules::{
    astralida::{Move, Seat, Sky},
    zodiac::{ByPlanet, Cell, Planet, PlanetSet},
};
use ui::{
    glyphs::{Mark, Symbol},
    prelude::*,
    words::Term,
};

use super::{continuous, crowd::within_reach, placed};

pub type Owners = ByPlanet<Option<Seat>>;

/// The planets on their cells. Pointing at them is a shortcut: give the keyboard its own controls.
#[component]
pub fn Tokens(
    #[prop(into)] sky: Signal<Sky>,
    #[prop(default = PlanetSet::ALL)] shown: PlanetSet,
    #[prop(optional, into)] owners: Signal<Owners>,
    /// Those that a tap chooses, rather than explains.
    #[prop(optional, into)]
    pickable: Signal<PlanetSet>,
    #[prop(optional, into)] picked: Signal<PlanetSet>,
    /// Moves not yet made, each drawn as an arrow to a ghost of its token.
    #[prop(optional, into)]
    moves: Signal<Vec<Move>>,
    /// Called for a click or tap on any token.
    #[prop(optional, into)]
    on_pick: Option<Callback<Planet>>,
    /// Takes a tap that could mean several pickable tokens, for a [`Crowd`](super::Crowd) to ask which.
    #[prop(optional)]
    crowd: Option<RwSignal<PlanetSet>>,
    #[prop(optional, into)] on_hover: Option<Callback<Option<Planet>>>,
    /// Called with the cell under the pointer, while a token is dragged.
    #[prop(optional, into)]
    on_drag: Option<Callback<(Planet, Cell)>>,
) -> impl IntoView {
    let layout = Memo::new(move |_| lay_out(&sky.read(), shown));
    let ghosts = Memo::new(move |_| {
        let mut track = layout.get().1;
        let ghost = |journey: Move| (journey, track.place(journey.to), owners.get()[journey.planet]);
        Vec::from_iter(moves.get().into_iter().map(ghost))
    });
    // A turn moves two planets at most. Their ghosts keep their elements from one pick to the next.
    let ghosts = [0, 1].map(|nth| {
        let ghost = Memo::new(move |_| ghosts.read().get(nth).copied());
        let is_shown = Memo::new(move |_| ghost.read().is_some());
        dynamic(move || is_shown.get().then(|| view! { <Ghost ghost/> }))
    });
    let token = move |planet: Planet| {
        let degrees = continuous(move || layout.read().0[planet].degrees);
        let hover = move |event: PointerEvent, planet| {
            if let Some(on_hover) = on_hover.filter(|_| event.pointer_type() == "mouse") {
                on_hover.run(planet);
            }
        };
        let tap = move |event: MouseEvent| {
            let near = within_reach(&event);
            // This tap is a choice, so the token that it happened to land on need not explain itself.
            if !near.without(planet).is_empty() {
                event.prevent_default();
            }
            match (crowd.filter(|_| near.len() > 1), on_pick) {
                (Some(crowd), _) => crowd.set(near),
                (None, Some(on_pick)) => on_pick.run(near.first().unwrap_or(planet)),
                (None, None) => {}
            }
        };
        let grab = move |event: PointerEvent| {
            if on_drag.is_some() {
                _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
            }
        };
        let drag = move |event: PointerEvent| {
            if let Some((on_drag, cell)) = on_drag.zip(dragged_to(&event, sky.get_untracked().ascendant)) {
                on_drag.run((planet, cell));
            }
        };
        view! {
            <g
                data-planet=planet.id()
                data-term=Term::Planet(planet).key()
                class:pickable=move || pickable.get().contains(planet)
                class:picked=move || picked.get().contains(planet)
                class:draggable=on_drag.is_some()
                on:click=tap
                on:pointerenter=move |event| hover(event, Some(planet))
                on:pointerleave=move |event| hover(event, None)
                on:pointerdown=grab
                on:pointermove=drag
            >
                <Token
                    planet
                    at=Signal::derive(move || Polar::new(degrees.get(), layout.read().0[planet].radius))
                    owner=Signal::derive(move || owners.read()[planet])
                    flipped=Signal::derive(move || sky.read().flipped.contains(planet))
                    has_reach=crowd.is_some()
                />
            </g>
        }
    };
    view! {
        <path class="wheel-tethers" d=move || tethers(&sky.read(), &layout.read().0, shown)/>
        {ghosts.collect_view()}
        {shown.iter().map(token).collect_view()}
    }
}

/// One round token, in its owner's colour and with their seat's number.
#[component]
pub fn Token(
    planet: Planet,
    #[prop(into)] at: Signal<Polar>,
    #[prop(optional, into)] owner: Signal<Option<Seat>>,
    /// White side up.
    #[prop(optional, into)]
    flipped: Signal<bool>,
    /// Whether a finger that lands beside it may pick it.
    #[prop(optional)]
    has_reach: bool,
) -> impl IntoView {
    let badge = |seat: Seat| view! { <g class="token-seat"><circle r="11"/><text>{seat + 1}</text></g> };
    view! {
        <g class="token" class:flipped=move || flipped.get() data-seat=move || owner.get() style=move || placed(at.get())>
            {has_reach.then(|| view! { <circle class="token-reach" r=2 * radius::TOKEN data-reach=planet.id()/> })}
            <circle class="token-halo" r=radius::TOKEN + 6/>
            <circle class="token-face" r=radius::TOKEN - 1/>
            <Mark of=planet size=32/>
            {dynamic(move || owner.get().map(badge))}
        </g>
    }
}

#[component]
fn Ghost(ghost: Memo<Option<(Move, Polar, Option<Seat>)>>) -> impl IntoView {
    let journey = move || ghost.get().map(|(journey, ..)| journey);
    let planet = move || journey().map(|journey| journey.planet);
    view! {
        <g class="ghost" data-seat=move || ghost.get().and_then(|(.., owner)| owner) data-ghost=move || planet().map(Planet::id)>
            <path class="ghost-arrow" d=move || journey().map(arrow)/>
            <g class="token" style=move || ghost.get().map(|(_, at, _)| placed(at)).unwrap_or_default()>
                <circle class="token-face" r=radius::TOKEN - 1/>
                <svg class="mark" x="-16" y="-16" width="32" height="32" viewBox="0 0 24 24">
                    <use href=move || planet().map(|planet| Symbol::from(planet).address()).unwrap_or_default()/>
                </svg>
            </g>
        </g>
    }
}

/// Where each token stands, and the room that they leave for ghosts.
pub(super) fn lay_out(sky: &Sky, shown: PlanetSet) -> (ByPlanet<Polar>, Track) {
    let mut track = Track::default();
    let place =
        |planet| if shown.contains(planet) { track.place(sky.cells[planet]) } else { Polar::new(0, 0) };
    (ByPlanet::from_fn(place), track)
}

/// Threads from the tokens that found no room in their cell, back to it.
pub(super) fn tethers(sky: &Sky, places: &ByPlanet<Polar>, shown: PlanetSet) -> String {
    let tether = |planet: Planet| {
        let ((x, y), (to_x, to_y)) =
            (Polar::in_cell(sky.cells[planet], radius::TRACK).point(), places[planet].point());
        format!("M{x} {y}L{to_x} {to_y}")
    };
    shown.iter().filter(|&planet| places[planet].radius != radius::TRACK).map(tether).collect()
}

fn arrow(Move { from, to, .. }: Move) -> String {
    const RADIUS: i32 = radius::CELLS + 3;
    let start = Polar::in_cell(from, RADIUS).degrees;
    let end = start + from.steps_to(to) as i32 * CELL_DEGREES;
    let at = |degrees, radius| {
        let (x, y) = Polar::new(degrees, radius).point();
        format!("{x} {y}")
    };
    let (tail, tip) = (at(start, RADIUS), at(end, RADIUS));
    format!(
        "M{tail}A{RADIUS} {RADIUS} 0 0 0 {tip}M{}L{tip}L{}",
        at(end - 2, RADIUS - 8),
        at(end - 2, RADIUS + 8)
    )
}

fn dragged_to(event: &PointerEvent, ascendant: Cell) -> Option<Cell> {
    let token =
        Some(event_target::<Element>(event)).filter(|token| token.has_pointer_capture(event.pointer_id()))?;
    let wheel = token.closest(".wheel > svg").ok()??.get_bounding_client_rect();
    let x = f64::from(event.client_x()) - wheel.x() - wheel.width() / 2.0;
    let y = f64::from(event.client_y()) - wheel.y() - wheel.height() / 2.0;
    Some(cell_at(x, y, ascendant))
}
