use protocol::routes;
use rules::{astralida::AnyCard, zodiac::Planet};
use ui::{glyphs::Glyph, prelude::*, qr::Qr, words};

use crate::{astralida::cards, learn::pages::album::text_of};

const A_SHEET: usize = 9;
/// Each sheet of faces has its sheet of backs.
pub const PAGES: usize = 2 * 100_usize.div_ceil(A_SHEET);

pub fn sheets() -> Vec<AnyView> {
    let back = || {
        view! { <div class="paper-back"><img src=routes::card_art("back", "svg") alt=""/></div> }
    };
    let deck = Vec::from_iter(AnyCard::all());
    let both_sides = |cards: &[AnyCard]| {
        [sheet(cards.iter().copied().map(face).collect()), sheet(cards.iter().map(|_| back()).collect())]
    };
    deck.chunks(A_SHEET).flat_map(both_sides).collect()
}

/// A short row is centred, so that it meets its backs when the sheet is turned over.
fn sheet(cards: Vec<AnyView>) -> AnyView {
    // In millimetres: cards of 60 by 84, with a mark at each end of each cut.
    let columns = (0..=3).map(|column| format!("M{0} -3v2.5M{0} 252.5v2.5", 60 * column));
    let rows = (0..=3).map(|row| format!("M-4.5 {0}h4M180.5 {0}h4", 84 * row));
    let marks = String::from_iter(columns.chain(rows));
    view! {
        <svg class="cut-marks" viewBox="-4.5 -3 189 258" aria-hidden="true"><path d=marks/></svg>
        <div class="paper-cards">{cards}</div>
    }
}

fn face(card: AnyCard) -> AnyView {
    let (text, (first, second)) = (text_of(card), card.planets());
    let (names, kind) = match card {
        AnyCard::Planet(planet) => (vec![planet], t!("cardboard-planet")),
        AnyCard::Aspect(card) => (vec![first, second], words::character(card.character())),
    };
    let name = |planet: Planet| view! { <span><Glyph of=planet/>" "{words::planet(planet)}</span> };
    let names = names.into_iter().map(name).collect_view();
    let character = if let AnyCard::Aspect(card) = card { card.character().id() } else { "planet" };
    view! {
        <article class="paper-card" data-kind=character>
            <img src=cards::picture(card) alt=""/>
            <p class="paper-names">{names}<small>{kind}</small></p>
            <Qr path=cards::address(card) label=cards::name(card)/>
            <h3>{text.title.as_str()}</h3>
            <p class="paper-text">{text.text.as_str()}</p>
        </article>
    }
}
