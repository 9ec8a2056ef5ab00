//! All that the game-neutral pages ask of a game. A new game adds an arm to each function here.

use jiff::civil::Date;
use leptos::prelude::*;
use protocol::{
    AppError,
    astralida::AstralidaOptions,
    tables::{GameKind, Player, TableView},
};
use rules::zodiac::ByPlanet;
use service::{SeenTable, games::SeenAstralida};

use crate::{pages::games::Emblem, wheel::StillWheel, words};

/// The game itself, with the table's own `side` (clocks, chat and notes) where the game has room for it.
pub async fn play(seen: &SeenTable, side: AnyView) -> Result<AnyView, AppError> {
    match seen.game() {
        GameKind::Astralida => crate::pages::astralida::play(seen, side).await,
        GameKind::Sympathia => crate::pages::sympathia::play(seen, side).await,
    }
}

/// The table's own name, in a game that gives it one.
pub fn title(table: &TableView) -> Option<String> {
    match table.game {
        GameKind::Astralida => None,
        GameKind::Sympathia => Some(crate::pages::sympathia::title(table)),
    }
}

/// How the game went for a player, in a word or two. None unless it was played to its end.
pub fn result(table: &TableView, player: &Player) -> Option<String> {
    if player.called_off {
        return Some(t!("table-withdrawn", why = "other"));
    }
    let standing = player.standing.as_ref()?;
    Some(match table.game {
        GameKind::Astralida if standing.won => t!("history-won"),
        GameKind::Astralida if table.seats > 2 => {
            t!("history-place", rank = standing.rank, seats = table.seats)
        }
        GameKind::Astralida => t!("history-lost"),
        GameKind::Sympathia => crate::pages::sympathia::result(table, player),
    })
}

/// The game's options, in a word or two each.
pub fn terms(table: &TableView) -> Vec<String> {
    match table.game {
        GameKind::Astralida => astralida_terms(table.options.read().unwrap_or_default()),
        GameKind::Sympathia => crate::pages::sympathia::terms(table),
    }
}

/// What somebody who is invited should know before sitting down.
pub fn about(table: &TableView) -> AnyView {
    match table.game {
        GameKind::Astralida => view! { <p>{t!("home-astralida-gist")}</p> }.into_any(),
        GameKind::Sympathia => crate::pages::sympathia::about(table),
    }
}

/// A small picture of where the game stands, and how far it has come in words.
pub fn thumbnail(seen: &SeenTable) -> (AnyView, Option<String>) {
    match seen.position() {
        Some(position) => {
            let (sky, owners) = (*position.sky(), ByPlanet::from_fn(|planet| position.owner(planet)));
            let rounds = position.options().rounds;
            let progress = t!("games-round", round = position.round().clamp(1, rounds), rounds = rounds);
            (view! { <StillWheel sky owners/> }.into_any(), Some(progress))
        }
        None => (view! { <Emblem game=seen.game()/> }.into_any(), None),
    }
}

fn astralida_terms(options: AstralidaOptions) -> Vec<String> {
    let terms = [
        Some(t!("terms-rounds", rounds = options.rounds)),
        (options.purse != AstralidaOptions::default().purse).then(|| words::astralirs(options.purse)),
        options.even_planets.then(|| t!("terms-even-planets")),
        options.short_exile.then(|| t!("terms-short-exile")),
        options.sky.and_then(|date| date.parse::<Date>().ok()).map(|date| {
            t!("terms-sky", day = date.day(), month = date.month(), year = date.year().to_string())
        }),
    ];
    terms.into_iter().flatten().collect()
}
