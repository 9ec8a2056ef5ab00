use protocol::{AppError, routes};
use rules::astralida::AnyCard;
use ui::{
    prelude::*,
    request::{service, viewer},
};

use super::{Collection, card::text_of};

/// The cards of the aspects in the viewer's own birth chart, or the way to one.
pub async fn own_sky(collection: &Collection) -> Result<AnyView, AppError> {
    let cards = match viewer() {
        Some(me) => service().charts().own_cards(&me).await?,
        None => None,
    };
    let Some(cards) = cards else {
        return Ok(view! { <p class="page own-sky"><a href=routes::CHART>{t!("natal-album-offer")}</a></p> });
    };
    let won = cards.iter().filter(|&&card| collection.find(card).is_some()).count();
    let progress = t!("natal-album-won", won = won, all = cards.len());
    let slot = |card: AnyCard| collection.slot(card, Some(&text_of(card).title));
    let slots = cards.into_iter().map(slot).map(|slot| view! { <li>{slot}</li> }).collect_view();
    Ok(view! {
        <section class="page own-sky">
            <h2>{t!("natal-album")}</h2>
            <p class="muted">{progress}" "<a href=routes::CHARTS>{t!("natal-list")}</a></p>
            <ul class="grid gallery">{slots}</ul>
        </section>
    })
}
