//! The one thing to do next, and the offer to a guest to keep what they have won.

use protocol::{
    AppError,
    astralida::{AstralidaOptions, DealKind},
    daily::Attempt,
    routes,
    tables::TableView,
};
use service::{Ending, SeenTable};
use ui::{
    prelude::*,
    request::{service, viewer, with_way_back},
};

use crate::{astralida::pages::PlayBotButton, seating::bot_name};

/// The first that applies: the tournament, the day's standings, a game for a spectator, the next rung after beating a bot, the cards
/// missed in a loss, today's game, and a puzzle.
pub async fn next_step(seen: &SeenTable, ending: &Ending) -> Result<AnyView, AppError> {
    let (service, viewer, table) = (service(), viewer(), seen.table());
    if let Some(fixture) = seen.fixture() {
        return Ok(link(routes::tournament_seat(fixture.tournament), t!("tournament-back")));
    }
    let options: AstralidaOptions = table.options.read().unwrap_or_default();
    if let Some(day) = options.sky.filter(|_| options.deal == DealKind::Daily) {
        return Ok(link(routes::daily(day), t!("ending-next-standings")));
    }
    if !table.is_yours() {
        return Ok(view! { <PlayBotButton class="primary" label=t!("ending-next-play")/> });
    }
    if ending.you.is_some_and(|you| ending.winners.contains(&you)) {
        if table.players.iter().any(|player| player.bot.is_some())
            && let Some(bot) = service.ladder().climb(viewer.as_ref()).await?.next
        {
            let label = t!("ending-next-rung", bot = bot_name(bot));
            return Ok(view! { <PlayBotButton class="primary" label bot/> });
        }
    } else if let missed @ [first, ..] = &service.puzzles().missed_cards(seen).await?[..] {
        return Ok(link(
            routes::missed_card(table.id, first.at),
            t!("ending-next-missed", count = missed.len()),
        ));
    }
    Ok(match service.daily().progress(viewer.as_ref()).await?.today {
        Attempt::Finished { .. } => link(routes::NEXT_PUZZLE.to_owned(), t!("ending-next-puzzle")),
        Attempt::NotBegun | Attempt::Playing { .. } => {
            link(routes::DAILY.to_owned(), t!("ending-next-daily"))
        }
    })
}

fn link(address: String, label: String) -> AnyView {
    view! { <a class="button primary" href=address>{label}</a> }
}

pub fn keep(table: &TableView) -> Option<AnyView> {
    viewer().filter(|me| me.is_guest && table.is_yours())?;
    let sign_up = view! { <a href=with_way_back(routes::SIGN_UP)>{t!("ending-sign-up")}</a> };
    Some(view! { <small>{t!("ending-guest")}" "{sign_up}</small> })
}
