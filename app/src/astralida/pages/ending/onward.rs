//! The one thing to do next, and the offer to a guest to keep what they have won.

use leptos::prelude::*;
use protocol::{AppError, routes, tables::TableView};
use service::{Ending, SeenTable};

use crate::{
    astralida::pages::PlayBotButton,
    ui::request::{service, viewer, with_way_back},
};

/// The first that applies: a game for a spectator, the cards missed in a loss, and a puzzle.
pub async fn next_step(seen: &SeenTable, ending: &Ending) -> Result<AnyView, AppError> {
    let table = seen.table();
    if !table.is_yours() {
        return Ok(view! { <PlayBotButton class="primary" label=t!("ending-next-play")/> }.into_any());
    }
    if !ending.you.is_some_and(|you| ending.winners.contains(&you))
        && let missed @ [first, ..] = &service().puzzles().missed_cards(seen).await?[..]
    {
        return Ok(link(
            routes::missed_card(table.id, first.at),
            t!("ending-next-missed", count = missed.len()),
        ));
    }
    Ok(link(routes::NEXT_PUZZLE.to_owned(), t!("ending-next-puzzle")))
}

fn link(address: String, label: String) -> AnyView {
    view! { <a class="button primary" href=address>{label}</a> }.into_any()
}

pub fn keep(table: &TableView) -> Option<AnyView> {
    viewer().filter(|me| me.is_guest && table.is_yours())?;
    let sign_up = view! { <a href=with_way_back(routes::SIGN_UP)>{t!("ending-sign-up")}</a> };
    Some(view! { <small>{t!("ending-guest")}" "{sign_up}</small> }.into_any())
}
