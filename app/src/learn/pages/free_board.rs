use leptos_meta::Title;
use protocol::{AppError, refusal, routes};
use rules::{
    astralida::Sky,
    zodiac::{ByPlanet, Cell, Planet},
};
use ui::{drafts::Draft, load::load, prelude::*, request::query};

use crate::{
    astralida::wheel::Explainer,
    learn::free_board::{ASCENDANT_FIELD, CHOSEN_FIELD, FORM, FreeBoard, flipped_field},
};

/// Where planets stand that the address does not place: the Sun has an aspect of each character.
const OPENING: ByPlanet<usize> = ByPlanet([13, 4, 7, 17, 2, 25, 28, 32, 35, 21]);

#[component]
pub fn FreeBoardPage() -> impl IntoView {
    load(async {
        let sky = sky_in_address()?;
        let chosen = query(CHOSEN_FIELD).and_then(|id| id.parse().ok()).unwrap_or(Planet::Sun);
        Ok(view! {
            <Title text=t!("free-board-title")/>
            <div class="workbench">
                <header class="stack">
                    <h1>{t!("free-board-title")}</h1>
                    <p class="muted">{t!("free-board-lead")}</p>
                </header>
                <FreeBoard sky chosen draft=draft_for(&sky)/>
                <p><button class="link" form=FORM formaction=routes::NEW_QUESTION>{t!("question-from-here")}</button></p>
            </div>
            <Explainer/>
        })
    })
}

pub fn sky_in_address() -> Result<Sky, AppError> {
    let mut sky = Sky { ascendant: cell(ASCENDANT_FIELD, 0)?, ..Sky::default() };
    for planet in Planet::ALL {
        sky.cells[planet] = cell(planet.id(), OPENING[planet])?;
    }
    sky.flipped = Planet::ALL.into_iter().filter(|&planet| query(&flipped_field(planet)).is_some()).collect();
    Ok(sky)
}

/// Each board that an address can give has its own, so that a link never opens on what was made of another.
fn draft_for(sky: &Sky) -> Draft {
    let token = |planet| {
        format!("{}{}", sky.cells[planet].index(), if sky.flipped.contains(planet) { "f" } else { "" })
    };
    Draft::named(&format!("board/{}/{}", sky.ascendant.index(), Planet::ALL.map(token).join("-")))
}

fn cell(field: &str, default: usize) -> Result<Cell, AppError> {
    let index = query(field).map_or(Some(default), |index| index.parse().ok());
    index.and_then(Cell::new).ok_or_else(|| refusal!(Invalid, "bad-cell", field = field.to_owned()))
}
