//! The wheel with no game on it: planets go anywhere, and their sums follow.
//!
//! Its controls are the fields of a form that is sent by GET, so a board has an address and needs no JavaScript.

mod controls;
mod sums;

use controls::{Houses, Places};
use protocol::routes;
use rules::{
    astralida::Sky,
    zodiac::{Cell, Planet, PlanetSet},
};
use serde::{Deserialize, Serialize};
use sums::Sums;
use ui::{drafts::Draft, prelude::*};

use crate::astralida::wheel::{AspectLines, Gauge, SkyTable, Tokens, Wheel};

pub const FORM: &str = "free-board";
pub const ASCENDANT_FIELD: &str = "ascendant";
pub const CHOSEN_FIELD: &str = "planet";

pub fn flipped_field(planet: Planet) -> String {
    format!("{planet}-flipped")
}

/// The free board with the planets on this sky's cells.
pub fn address(sky: &Sky) -> String {
    let fields = Planet::ALL.map(|planet| format!("{planet}={}", sky.cells[planet].index()));
    format!("{}?{}", routes::BOARD, fields.join("&"))
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Arrangement {
    sky: Sky,
    chosen: Planet,
}

/// `draft` keeps what has been made of the board that the address gives.
#[island(lazy)]
pub fn FreeBoard(sky: Sky, chosen: Planet, draft: Draft) -> impl IntoView {
    let start = Arrangement { sky, chosen };
    let (sky, chosen) = (RwSignal::new(sky), RwSignal::new(chosen));
    let arrange = move |arrangement: Arrangement| {
        sky.set(arrangement.sky);
        chosen.set(arrangement.chosen);
    };
    effect(move |has_run: Option<()>| {
        if has_run.is_none() {
            arrange(draft.load().unwrap_or(start));
        }
        let now = Arrangement { sky: sky.get(), chosen: chosen.get() };
        if now == start { draft.forget() } else { draft.save(&now) }
    });
    let apex = Memo::new(move |_| Some(chosen.get()));
    let picked = Memo::new(move |_| PlanetSet::EMPTY.with(chosen.get()));
    let on_drag = move |(planet, cell): (Planet, Cell)| {
        if sky.read_untracked().cells[planet] != cell {
            sky.write().cells[planet] = cell;
            chosen.set(planet);
        }
    };
    view! {
        <div class="workbench-wheel">
            <Wheel sky label=t!("free-board-wheel")>
                <Gauge sky apex/>
                <AspectLines sky focus=apex/>
                <Tokens sky picked on_pick=move |planet| chosen.set(planet) on_drag/>
            </Wheel>
        </div>
        <form id=FORM class="workbench-side stack">
            <Sums sky chosen/>
            <Houses sky/>
            <Places sky chosen/>
            <p class="row">
                <button>{t!("free-board-keep")}</button>
                <button type="button" class="scripted" disabled=move || sky.get() == start.sky on:click=move |_| arrange(start)>
                    {t!("free-board-reset")}
                </button>
            </p>
            <details><summary>{t!("play-sky-table")}</summary><SkyTable sky/></details>
        </form>
    }
}

/// A sky that stays as it is. A tap on a planet points the gauge at it.
#[island(lazy)]
pub fn SkyWheel(sky: Sky) -> impl IntoView {
    let apex = RwSignal::new(None::<Planet>);
    let on_pick = move |planet| apex.update(|apex| *apex = Some(planet).filter(|_| *apex != Some(planet)));
    view! {
        <Wheel sky label=t!("free-board-wheel")>
            <Gauge sky apex/>
            <AspectLines sky focus=apex/>
            <Tokens sky on_pick/>
        </Wheel>
    }
}
