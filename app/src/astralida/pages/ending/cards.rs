//! The cards won, and the album that the new ones fly into.

use protocol::routes;
use rules::astralida::Card;
use service::{Ending, WonCard};
use ui::prelude::*;

use crate::astralida::{
    Names,
    cards::{CardBack, CardFace},
};

pub fn won(ending: &Ending, names: Names) -> Option<AnyView> {
    if ending.cards.is_empty() {
        return None;
    }
    let (count, new) = (ending.cards.len(), ending.cards.iter().filter(|won| won.new).count());
    let title = match ending.you {
        Some(_) => t!("ending-your-cards", new = new),
        None => t!("ending-cards-of", name = names.isolated(ending.winners[0])),
    };
    let card = |(index, &WonCard { card, new }): (usize, &WonCard)| {
        let flight = new.then(|| {
            view! {
                <span class="visually-hidden">{t!("play-new-card")}</span>
                <span class="ending-flight" aria-hidden="true"><CardFace card/></span>
            }
        });
        view! { <li class:new=new style=format!("--index:{index}")><CardFace card/>{flight}</li> }
    };
    let cards = ending.cards.iter().enumerate().map(card).collect_view();
    let album = ending.album.map(|held| {
        view! {
            <a class="ending-album" href=routes::CARDS>
                <CardBack/>
                <span>{t!("album-title")}" "<b>{t!("ending-album", held = held, all = Card::COUNT)}</b></span>
            </a>
        }
    });
    let cards = view! {
        <div class="ending-cards">
            <h3 class="eyebrow">{title}</h3>
            <div><ul style=format!("--gaps:{}", count.max(2) - 1)>{cards}</ul>{album}</div>
        </div>
    };
    Some(cards.into_any())
}
