//! The sky of the story's day.

use rules::{
    astralida::Sky,
    sympathia::{Day, Ground, Phase},
    zodiac::{Cell, Planet, PlanetSet},
};
use ui::{
    glyphs::{Glyph, Mark},
    language::locale,
    prelude::*,
    words,
};

use super::book;
use crate::astralida::wheel::{Tokens, Wheel};

/// One of the three things to which an action may correspond.
pub struct Correspondence {
    pub ground: Ground,
    pub symbol: AnyView,
    pub name: String,
    pub keywords: String,
}

pub fn correspondences(day: Day) -> [Correspondence; 3] {
    use content::sympathia::{phase_keywords, planet_keywords, sign_keywords};
    [
        Correspondence {
            ground: Ground::Planet,
            symbol: view! { <Glyph of=day.planet/> },
            name: words::planet(day.planet),
            keywords: planet_keywords(locale(), day.planet).join(", "),
        },
        Correspondence {
            ground: Ground::Moon,
            symbol: view! { <svg class="glyph" viewBox="-12 -12 24 24" aria-hidden="true"><Moon phase=day.phase radius=9/></svg> },
            name: book::phase(day.phase),
            keywords: phase_keywords(locale(), day.phase).join(", "),
        },
        Correspondence {
            ground: Ground::Sign,
            symbol: view! { <Glyph of=day.sign/> },
            name: words::sign(day.sign),
            keywords: sign_keywords(locale(), day.sign).join(", "),
        },
    ]
}

#[component]
pub fn DayLine(day: Day) -> impl IntoView {
    let part = |part: Correspondence| view! { <span>{part.symbol} " " {part.name}</span> " " };
    view! { <span class="day-line">{correspondences(day).into_iter().map(part).collect_view()}</span> }
}

#[component]
pub fn Keywords(day: Day) -> impl IntoView {
    let entry = |part: Correspondence| view! { <div><dt>{part.symbol} " " {part.name}</dt><dd>{part.keywords}</dd></div> };
    view! { <dl class="sky-keywords">{correspondences(day).into_iter().map(entry).collect_view()}</dl> }
}

/// The Sun and the Moon on the wheel, around the Moon's phase and the day's planet.
#[component]
pub fn DaySky(day: Day) -> impl IntoView {
    let mut sky = Sky::default();
    if let Ok(luminaries) = sky::luminaries(day.date) {
        let cell = |longitude: f64| Cell::wrapping((longitude / 10.0) as usize);
        (sky.cells[Planet::Sun], sky.cells[Planet::Moon]) = (cell(luminaries.sun), cell(luminaries.moon));
    }
    let shown = PlanetSet::EMPTY.with(Planet::Sun).with(Planet::Moon);
    let label = t!(
        "story-sky-label",
        sun = words::planet_in_sign(Planet::Sun, day.sign),
        phase = book::phase(day.phase),
        planet = words::planet(day.planet)
    );
    view! {
        <details id="day-sky" class="day-fold">
            <summary><b>{book::date(day)}</b> <DayLine day/></summary>
            <div class="day-sky">
                <Wheel sky label>
                    <circle class="day-field" r="180"/>
                    <g transform="translate(-82)"><Mark of=day.planet size=130/></g>
                    <g transform="translate(82)"><Moon phase=day.phase radius=62/></g>
                    <Tokens sky shown/>
                </Wheel>
                <Keywords day/>
            </div>
        </details>
    }
}

/// The Moon's disc around the origin, as the northern hemisphere sees it.
#[component]
fn Moon(phase: Phase, radius: i32) -> impl IntoView {
    let eighths = phase.index();
    let terminator = f64::from(radius) * (eighths as f64 * 45.0).to_radians().cos();
    let (limb_sweep, waxing) = (u8::from(eighths < 4), eighths < 4);
    let terminator_sweep = u8::from((terminator < 0.0) == waxing);
    let width = terminator.abs().round();
    let lit = format!(
        "M0 -{radius}A{radius} {radius} 0 0 {limb_sweep} 0 {radius}A{width} {radius} 0 0 {terminator_sweep} 0 -{radius}"
    );
    view! { <g class="moon"><circle r=radius/><path d=lit/></g> }
}
