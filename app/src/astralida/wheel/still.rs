use art::wheel::{VIEW_BOX, degrees_of};
use rules::{astralida::Sky, zodiac::PlanetSet};
use ui::prelude::*;

use super::{AspectLines, Owners, Token, artwork, tokens::lay_out};

/// A small picture of a sky, for lists: signs, tokens and aspects. Screen readers skip it.
#[component]
pub fn StillWheel(sky: Sky, #[prop(optional)] owners: Owners) -> impl IntoView {
    let (places, _) = lay_out(&sky, PlanetSet::ALL);
    let token = |planet| {
        view! { <Token planet at=places[planet] owner=Signal::stored(owners[planet]) flipped=sky.flipped.contains(planet)/> }
    };
    view! {
        <div class="wheel still" aria-hidden="true">
            <svg viewBox=VIEW_BOX>
                <g class="wheel-turning" style=format!("--turn:{}deg", degrees_of(sky.ascendant))>
                    <use href=artwork("small-signs")/>
                    <g class="wheel-cells">
                        <use href=artwork("cells")/>
                        <AspectLines sky/>
                        {PlanetSet::ALL.iter().map(token).collect_view()}
                    </g>
                </g>
            </svg>
        </div>
    }
}
