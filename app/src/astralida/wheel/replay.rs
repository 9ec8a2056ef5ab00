use art::wheel::{degrees_of, shortest_way};
use rules::{
    astralida::{Outcome, Sky},
    zodiac::{Planet, PlanetSet},
};
use ui::prelude::*;

use super::{
    AspectLines, Coins, Gauge, Owners, Token, Wheel,
    tokens::{lay_out, tethers},
};

/// A wheel that moves once, from `before` to `sky`, as soon as it is shown. The style sheet does it, with no script.
#[component]
pub fn Replay(
    before: Sky,
    sky: Sky,
    owners: Owners,
    /// The turn whose aspects stand out.
    played: Option<Outcome>,
) -> impl IntoView {
    let [(earlier, _), (places, _)] = [before, sky].map(|sky| lay_out(&sky, PlanetSet::ALL));
    let token = move |planet: Planet| {
        let (from, at) = (earlier[planet], places[planet]);
        let start =
            format!("--from-at:{}deg;--from-orbit:{}px", shortest_way(at.degrees, from.degrees), from.radius);
        view! {
            <g style=start data-planet=planet.id()>
                <Token planet at owner=Signal::stored(owners[planet]) flipped=sky.flipped.contains(planet)/>
            </g>
        }
    };
    let turn = shortest_way(degrees_of(sky.ascendant), degrees_of(before.ascendant));
    let (settled, apex) =
        (played.map_or(sky, |it| *it.sky()), Signal::stored(played.map(|it| it.turn.planet)));
    view! {
        <div class="replayed" style=format!("--from-turn:{turn}deg")>
            <Wheel sky label=t!("free-board-wheel")>
                <g class="replay-aspects">
                    <Gauge sky apex/>
                    <AspectLines sky=settled focus=apex/>
                    <path class="wheel-tethers" d=tethers(&sky, &places, PlanetSet::ALL)/>
                </g>
                <Coins paid=Signal::stored(played)/>
                {PlanetSet::ALL.iter().map(token).collect_view()}
            </Wheel>
        </div>
    }
}
