use rules::dice::Die;
use ui::{prelude::*, words::Notion};

/// Each pip is a line of no length with round ends.
const PIPS: [&str; 6] = [
    "M6 6h0",
    "M3 9h0M9 3h0",
    "M3 9h0M6 6h0M9 3h0",
    "M3 3h0M3 9h0M9 3h0M9 9h0",
    "M3 3h0M3 9h0M6 6h0M9 3h0M9 9h0",
    "M3 3h0M3 6h0M3 9h0M9 3h0M9 6h0M9 9h0",
];

#[component]
pub fn DieFace(die: Die) -> impl IntoView {
    view! {
        <svg class="die" viewBox="-1 -1 14 14" role="img" data-term=Notion::Die.key() aria-label=t!("play-die", pips = die.pips())>
            <path d=PIPS[usize::from(die.pips() - 1)]/>
        </svg>
    }
}
