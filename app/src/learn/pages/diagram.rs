//! The wheel as an illustration, in the glossary and the rules.

use art::wheel::{radius, sector};
use rules::{
    astralida::Sky,
    zodiac::{Cell, Planet, PlanetSet, Sign},
};
use ui::prelude::*;

use crate::astralida::wheel::{AspectLines, Gauge, Tokens, Wheel};

/// A sky with only some of its planets in it.
#[derive(Clone, Copy, Default)]
pub struct Sketch {
    pub sky: Sky,
    pub shown: PlanetSet,
}

impl Sketch {
    /// These planets on these cells.
    pub fn of(places: impl IntoIterator<Item = (Planet, usize)>) -> Self {
        let mut sketch = Self::default();
        for (planet, cell) in places {
            sketch.sky.cells[planet] = Cell::wrapping(cell);
            sketch.shown = sketch.shown.with(planet);
        }
        sketch
    }

    pub fn turned_to(mut self, ascendant: usize) -> Self {
        self.sky.ascendant = Cell::wrapping(ascendant);
        self
    }
}

#[component]
pub fn Diagram(
    sketch: Sketch,
    caption: String,
    /// The planet whose aspects are drawn, with the gauge pointing at it.
    #[prop(optional_no_strip)]
    apex: Option<Planet>,
    #[prop(optional_no_strip)] lit: Option<Sign>,
) -> impl IntoView {
    let Sketch { sky, shown } = sketch;
    let focus = Signal::stored(apex);
    view! {
        <figure class="diagram">
            <Wheel sky label=t!("diagram-label")>
                {lit.map(|sign| view! { <path class="lit" d=sector(sign.index(), 0, radius::CELLS)/> })}
                {apex.map(|_| view! { <Gauge sky apex=focus/><AspectLines sky focus shown/> })}
                <Tokens sky shown/>
            </Wheel>
            <figcaption>{caption}</figcaption>
        </figure>
    }
}
