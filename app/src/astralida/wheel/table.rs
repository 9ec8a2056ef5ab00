use rules::{
    astralida::{Aspect, Sky},
    zodiac::{Cell, House, Planet},
};
use ui::{
    prelude::*,
    words::{self, Explained, Term},
};

/// The wheel's twin in text: where each planet stands, the aspects, and where each house begins.
#[component]
pub fn SkyTable(#[prop(into)] sky: Signal<Sky>) -> impl IntoView {
    let planets = move || {
        Planet::ALL.map(|planet| view! { <PlanetRow sky=sky.get() planet/> }).into_iter().collect_view()
    };
    let aspects = move || sky.get().all_aspects().map(|aspect| view! { <AspectLine aspect/> }).collect_view();
    let houses = move || {
        House::ALL
            .map(|house| view! { <HouseLine house ascendant=sky.get().ascendant/> })
            .into_iter()
            .collect_view()
    };
    view! {
        <div class="sky-table stack">
            <table>
                <thead>
                    <tr>
                        <th scope="col">{t!("wheel-planet")}</th>
                        <th scope="col">{t!("wheel-place")}</th>
                        <th scope="col">{t!("wheel-strength")}</th>
                    </tr>
                </thead>
                <tbody>{dynamic(planets)}</tbody>
            </table>
            <p class="eyebrow">{t!("wheel-aspects")}</p>
            <ul>{dynamic(aspects)}</ul>
            <p class="eyebrow">{t!("wheel-houses")}</p>
            <ul>{dynamic(houses)}</ul>
        </div>
    }
}

#[component]
fn PlanetRow(sky: Sky, planet: Planet) -> impl IntoView {
    let placement = sky.placement(planet);
    let state = match (placement.flipped, placement.in_exile()) {
        (true, _) => Some(t!("wheel-flipped")),
        (false, true) => Some(t!("wheel-in-exile")),
        (false, false) => None,
    };
    let strength = format!("{} · {}", placement.strength(), words::dignity(placement.dignity()));
    view! {
        <tr>
            <th scope="row"><Explained term=Term::Planet(planet)/>{state.map(|state| view! { <small>{state}</small> })}</th>
            <td><CellName cell=sky.cells[planet]/>" "<Explained term=Term::House(placement.house)/></td>
            <td><Explained term=Term::Dignity(placement.dignity()) text=strength/></td>
        </tr>
    }
}

#[component]
fn AspectLine(aspect: Aspect) -> impl IntoView {
    let summary = t!(
        "wheel-aspect",
        first = words::planet(aspect.from.planet),
        second = words::planet(aspect.to.planet),
        character = aspect.character().id(),
        value = aspect.value()
    );
    view! { <li><Explained term=Term::Aspect(aspect.kind)/>" "{summary}</li> }
}

#[component]
fn HouseLine(house: House, ascendant: Cell) -> impl IntoView {
    let start = ascendant.advanced((house.index() * Cell::PER_SIGN) as u8);
    view! { <li><Explained term=Term::House(house)/>" · "<CellName cell=start/></li> }
}

#[component]
fn CellName(cell: Cell) -> impl IntoView {
    view! { <Explained term=Term::Sign(cell.sign()) text=words::cell(cell)/> }
}
