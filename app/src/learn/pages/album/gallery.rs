use protocol::routes;
use rules::{astralida::AnyCard, zodiac::Planet};
use ui::{glyphs::Glyph, prelude::*, request::query, words};

use super::{Collection, card::text_of};

/// Every card with its title, or only one planet's, or only those won.
#[component]
pub fn Gallery(collection: Collection) -> impl IntoView {
    let only = query("only").unwrap_or_default();
    let is_shown = |card: &AnyCard| match only.parse::<Planet>() {
        Ok(planet) => <[Planet; 2]>::from(card.planets()).contains(&planet),
        Err(_) => only != "won" || collection.find(*card).is_some(),
    };
    let item =
        |card| view! { <li>{collection.slot(card, Some(&text_of(card).title))}{collection.story(card)}</li> };
    let cards = AnyCard::all().filter(is_shown).map(item).collect_view();

    let filter = |id: &str, label: AnyView| {
        let (href, is_current) = (format!("{}?view=gallery&only={id}", routes::CARDS), only == id);
        view! { <a class="button small" href=href aria-current=is_current.then_some("true")>{label}</a> }
    };
    let all = filter("", t!("album-all").into_any());
    let won = (collection.count() > 0).then(|| filter("won", t!("album-won").into_any()));
    let planets =
        Planet::ALL.map(|planet| filter(planet.id(), view! { <Glyph of=planet/>{words::planet(planet)} }));
    view! {
        <nav class="row album-filters" aria-label=t!("album-filters")>{all}{won}{planets}</nav>
        <ul class="grid gallery">{cards}</ul>
    }
}
