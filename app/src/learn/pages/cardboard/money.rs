use rules::astralida::Astralirs;
use ui::{
    glyphs::{Glyph, Symbol},
    prelude::*,
    words,
};

/// Each note, and how many there are of it.
const NOTES: [(Astralirs, usize); 7] =
    [(1, 28), (5, 16), (10, 32), (50, 16), (100, 32), (500, 20), (1000, 16)];
const A_SHEET: usize = 40;

pub fn sheets() -> Vec<AnyView> {
    let notes =
        Vec::from_iter(NOTES.into_iter().flat_map(|(value, count)| std::iter::repeat_n(value, count)));
    let note = |&value: &Astralirs| {
        view! {
            <li data-value=value>
                <div><b>{words::number(value)}<Glyph of=Symbol::ASTRALIR/></b><small>{t!("site-name")}</small></div>
            </li>
        }
    };
    let sheet = |notes: &[Astralirs]| {
        view! { <ul class="paper-money">{notes.iter().map(note).collect_view()}</ul> }
    };
    notes.chunks(A_SHEET).map(sheet).collect()
}
