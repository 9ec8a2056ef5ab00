//! The cards that would do most for a player's album.

use std::cmp::Reverse;

use protocol::routes;
use rules::{
    astralida::{Card, CardSet},
    zodiac::Planet,
};
use ui::{glyphs::Glyph, prelude::*, words};

use crate::astralida::cards::{self, CardFace};

const SHOWN: usize = 6;
const CARDS_OF_A_PLANET: usize = 2 * (Planet::ALL.len() - 1);

fn has_planet(card: Card, planet: Planet) -> bool {
    <[Planet; 2]>::from(card.planets()).contains(&planet)
}

fn count_of(planet: Planet, won: CardSet) -> usize {
    won.iter().filter(|&card| has_planet(card, planet)).count()
}

/// Of the planets that still lack a card, the one that has most.
fn nearest_planet(won: CardSet) -> Option<Planet> {
    let unfinished = Planet::ALL.into_iter().filter(|&planet| count_of(planet, won) < CARDS_OF_A_PLANET);
    unfinished.min_by_key(|&planet| Reverse(count_of(planet, won)))
}

/// The missing cards that complete a pair, and then the rest of that planet's.
fn nearest_cards(won: CardSet, planet: Planet) -> Vec<Card> {
    let merits = |card: Card| (won.contains(card.twin()), has_planet(card, planet));
    let mut missing =
        Vec::from_iter(Card::all().filter(|&card| !won.contains(card) && merits(card) != (false, false)));
    missing.sort_by_key(|&card| Reverse(merits(card)));
    missing.truncate(SHOWN);
    missing
}

#[component]
pub fn NearestCards(won: CardSet) -> impl IntoView {
    let planet = nearest_planet(won).filter(|_| !won.is_empty())?;
    let slot = |card: Card| {
        let gain = if won.contains(card.twin()) { t!("home-album-pair") } else { words::planet(planet) };
        view! { <li><a class="album-slot" href=cards::address(card)><CardFace card/></a><small>{gain}</small></li> }
    };
    Some(view! {
        <section class="stack nearest-cards">
            <div class="row spread">
                <h2>{t!("home-album")}</h2>
                <a href=routes::CARDS>{t!("album-progress", won = won.len(), all = Card::COUNT)}</a>
            </div>
            <p>
                <Glyph of=planet/> " "
                {t!("home-album-planet", planet = words::planet(planet), won = count_of(planet, won), all = CARDS_OF_A_PLANET)}
            </p>
            <ul class="grid">{nearest_cards(won, planet).into_iter().map(slot).collect_view()}</ul>
        </section>
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cards(ids: &[&str]) -> Vec<Card> {
        ids.iter().map(|id| id.parse().unwrap()).collect()
    }

    #[test]
    fn cards_that_complete_a_pair_come_first_and_then_the_fullest_planets() {
        let won = CardSet::from_iter(cards(&[
            "sun-moon-tense",
            "mars-jupiter-harmonious",
            "mars-saturn-harmonious",
            "mars-saturn-tense",
        ]));
        assert_eq!(nearest_planet(won), Some(Planet::Mars));
        let nearest = nearest_cards(won, Planet::Mars);
        assert_eq!(
            nearest[..3],
            cards(&["mars-jupiter-tense", "sun-moon-harmonious", "sun-mars-harmonious"])
        );
        assert_eq!(nearest.len(), SHOWN);
    }

    #[test]
    fn a_complete_planet_is_no_goal() {
        let suns = CardSet::from_iter(Card::all().filter(|&card| has_planet(card, Planet::Sun)));
        assert_eq!(nearest_planet(suns), Some(Planet::Moon));
        assert_eq!(nearest_planet(Card::all().collect()), None);
    }
}
