use leptos::prelude::*;
use protocol::tables::GameKind;

/// Stands for a game where there is no position to draw: the gauge, or two circles in sympathy.
#[component]
pub fn Emblem(game: GameKind) -> impl IntoView {
    let (fine, bold) = match game {
        GameKind::Astralida => {
            ("M0-36 31.2-18v36L0 36-31.2 18v-36zM0-36 36 0 0 36-36 0z", "M0-36 31.2 18h-62.4z")
        }
        GameKind::Sympathia => (
            "M0-36v10M0 26v10M-33 0a22 22 0 1 0 44 0a22 22 0 1 0-44 0M-11 0a22 22 0 1 0 44 0a22 22 0 1 0-44 0",
            "M0-19a22 22 0 0 1 0 38a22 22 0 0 1 0-38z",
        ),
    };
    view! {
        <svg class="game-emblem" viewBox="-50 -50 100 100" aria-hidden="true">
            <circle class="disc" r="48"/>
            <circle class="cells" r="45" pathLength="360"/>
            <circle r="42"/>
            <circle r="36"/>
            <path d=fine/>
            <path class="bold" d=bold/>
            <circle class="star" r="2.5"/>
        </svg>
    }
}
