//! The wheel, as layers over a reactive [`Sky`]. Its geometry and fixed artwork are the `art` crate's.
//!
//! ```text
//! <Wheel sky label>
//!     <Gauge sky apex/>
//!     <AspectLines sky focus=apex/>
//!     <Tokens sky on_pick/>
//! </Wheel>
//! ```

mod crowd;
mod explainer;
mod lines;
#[cfg(feature = "ssr")]
mod replay;
mod still;
mod table;
mod tokens;

use std::sync::LazyLock;

use art::wheel::{Polar, VIEW_BOX, degrees_of, radius, sector, shortest_way};
pub use crowd::Crowd;
pub use explainer::Explainer;
pub use lines::{AspectLines, Coins};
#[cfg(feature = "ssr")]
pub use replay::Replay;
use rules::{
    astralida::Sky,
    zodiac::{House, Planet, Sign},
};
pub use still::StillWheel;
pub use table::SkyTable;
pub use tokens::{Owners, Token, Tokens};
use ui::{assets::asset, prelude::*, words::Term};

/// The still ring of houses and the turning ring of signs. The children are drawn on the cells, and turn with them.
#[component]
pub fn Wheel(
    #[prop(into)] sky: Signal<Sky>,
    /// What a screen reader says. The details are for a [`SkyTable`].
    #[prop(into)]
    label: Signal<String>,
    children: Children,
) -> impl IntoView {
    static HOUSES: LazyLock<String> =
        LazyLock::new(|| sectors(House::ALL.map(Term::House), radius::SIGNS, radius::HOUSES));
    static SIGNS: LazyLock<String> =
        LazyLock::new(|| sectors(Sign::ALL.map(Term::Sign), radius::CELLS, radius::SIGNS));

    let turn = continuous(move || degrees_of(sky.read().ascendant));
    let turned = move || format!("--turn:{}deg", turn.get());
    view! {
        <div class="wheel">
            // A picture of its own, so that the browser need not paint it again with every preview.
            <svg viewBox=VIEW_BOX aria-hidden="true">
                <use href=artwork("houses")/>
                <g class="wheel-turning" style=turned><use href=artwork("signs")/></g>
            </svg>
            <svg viewBox=VIEW_BOX role="img" aria-label=move || label.get()>
                <g class="wheel-sectors" inner_html=HOUSES.as_str()></g>
                <g class="wheel-turning" style=turned>
                    <g class="wheel-sectors" inner_html=SIGNS.as_str()></g>
                    <g class="wheel-cells">
                        <use href=artwork("cells")/>
                        {children()}
                    </g>
                </g>
            </svg>
        </div>
    }
}

/// The hexagon, triangle and square, whose corners point at the aspects of the planet at its apex.
#[component]
pub fn Gauge(#[prop(into)] sky: Signal<Sky>, #[prop(into)] apex: Signal<Option<Planet>>) -> impl IntoView {
    // With no planet to point at, it fades where it last stood.
    let aim = Memo::new(move |last| match apex.get() {
        Some(planet) => Polar::in_cell(sky.read().cells[planet], 0).degrees,
        None => last.copied().unwrap_or_default(),
    });
    let degrees = continuous(move || aim.get());
    view! {
        <use
            href=artwork("gauge")
            class="wheel-gauge"
            data-apex=move || apex.get().map(Planet::id)
            style=move || format!("--at:{}deg", degrees.get())
        />
    }
}

pub fn artwork(part: &str) -> String {
    asset(&format!("wheel.svg#{part}"))
}

/// Invisible shapes over a ring, by which each of its twelve parts explains itself.
fn sectors(terms: [Term; 12], inner: i32, outer: i32) -> String {
    let shape = |(index, term): (usize, &Term)| {
        format!(r#"<path d="{}" data-term="{}"/>"#, sector(index, inner, outer), term.key())
    };
    terms.iter().enumerate().map(shape).collect()
}

/// Follows an angle without ever jumping by a full turn.
fn continuous(degrees: impl Fn() -> i32 + Send + Sync + 'static) -> Memo<i32> {
    Memo::new(move |last: Option<&i32>| last.map_or_else(&degrees, |&last| shortest_way(last, degrees())))
}

/// The style that sets an upright thing at a place on the turning ring.
fn placed(Polar { degrees, radius }: Polar) -> String {
    format!("--at:{degrees}deg;--orbit:{radius}px")
}
