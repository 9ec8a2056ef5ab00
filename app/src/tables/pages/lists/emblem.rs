use protocol::tables::GameKind;
use ui::prelude::*;

/// Stands for a game where there is no position to draw.
#[component]
pub fn Emblem(game: GameKind) -> impl IntoView {
    let (fine, bold) = crate::tables::games::emblem(game);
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
