use rules::{
    astralida::{Card, Character},
    zodiac::Planet,
};
use ui::prelude::*;

use super::Collection;

/// Each planet ends a row and heads a column. Where a row meets a column lie the two cards of that pair.
#[component]
pub fn Triangle(collection: Collection) -> impl IntoView {
    let pair = |first, second| {
        let cards = Character::ALL.into_iter().filter_map(|character| Card::new(first, second, character));
        view! { <td><div>{cards.map(|card| collection.slot(card.into(), None)).collect_view()}</div></td> }
    };
    let row = |planet: Planet| {
        let earlier = Planet::ALL.into_iter().take(planet.index());
        view! {
            <tr>
                {earlier.map(|first| pair(first, planet)).collect_view()}
                <th scope="row"><div>{collection.slot(planet.into(), None)}</div></th>
            </tr>
        }
    };
    let rows = Planet::ALL.into_iter().map(row).collect_view();
    view! {
        <table class="album-triangle">
            <caption>{t!("album-triangle-caption")}</caption>
            <colgroup span=Planet::ALL.len()></colgroup>
            <tbody>{rows}</tbody>
        </table>
    }
}
