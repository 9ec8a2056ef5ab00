//! One turn on today's sky, played out by the style sheet, which shows a stranger what the game is.

use art::wheel::{CELL_DEGREES, Polar};
use jiff::{ToSpan, civil::Date};
use protocol::routes;
use rules::{
    astralida::{Aspect, AspectKind, Sky},
    dice::Die,
    zodiac::{Planet, PlanetSet},
};
use ui::{calendar::today, prelude::*, words};

use crate::astralida::{
    DieFace,
    cards::CardFace,
    wheel::{AspectLines, Tokens, Wheel},
};

/// A throw that brings a planet into a trine or a sextile.
struct Example {
    die: Die,
    after: Sky,
    aspect: Aspect,
}

impl Example {
    /// On this day's sky, or the last before it that has one, with how many days back that is.
    fn latest(day: Date) -> Option<(usize, Self)> {
        let skies = day.series(-1.day()).map_while(|day| sky::cells(day).ok());
        skies.enumerate().find_map(|(days_back, cells)| Some((days_back, Self::clearest(Sky::new(cells))?)))
    }

    /// Long moves and long lines are the easiest to follow.
    fn clearest(sky: Sky) -> Option<Self> {
        let throws = Planet::ALL.into_iter().flat_map(|planet| Die::ALL.map(|die| (planet, die)));
        let examples = throws.flat_map(|(planet, die)| {
            let mut after = sky;
            after.cells[planet] = sky.cells[planet].advanced(die.pips());
            after.aspects(planet).map(move |aspect| Self { die, after, aspect })
        });
        examples
            .filter(|Self { aspect, .. }| matches!(aspect.kind, AspectKind::Trine | AspectKind::Sextile))
            .filter(|Self { aspect, .. }| !aspect.in_exile() && aspect.value() > 0)
            .max_by_key(|Self { die, aspect, .. }| {
                (die.pips(), aspect.kind == AspectKind::Trine, aspect.value())
            })
    }
}

#[component]
pub fn Demonstration() -> impl IntoView {
    let (days_back, Example { die, after: sky, aspect }) = Example::latest(today())?;
    let (planet, other) = (aspect.from.planet, aspect.to.planet);
    let start = Polar::in_cell(sky.cells[planet], 0).degrees - i32::from(die.pips()) * CELL_DEGREES;
    let picked = PlanetSet::from_iter([planet]);
    Some(view! {
        <figure class="demonstration" style=format!("--start:{start}deg")>
            <Wheel sky label=t!("home-demo")>
                <g class="formed"><AspectLines sky focus=Some(planet) shown=PlanetSet::from_iter([planet, other])/></g>
                <Tokens sky picked/>
            </Wheel>
            <CardFace card=aspect.card()/>
            <figcaption>
                <ol class="row">
                    <li><DieFace die/>{t!("home-demo-move", planet = words::planet(planet))}</li>
                    <li>{t!("home-demo-earn", aspect = words::aspect(aspect.kind), amount = words::number(aspect.value()))}</li>
                    <li>{t!("home-demo-card")}</li>
                </ol>
                {(days_back == 0).then(|| view! { <a href=routes::SKY>{t!("home-sky")}</a> })}
            </figcaption>
        </figure>
    })
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_recent_sky_always_has_a_paying_aspect_to_show() {
        for day in date(2027, 1, 1).series(37.days()).take(200) {
            let (days_back, Example { after, aspect, .. }) = Example::latest(day).unwrap();
            assert_eq!(after.aspect(aspect.from.planet, aspect.to.planet), Some(aspect));
            assert!(days_back < 31, "{day}");
        }
    }
}
