//! A game in lists of tables.

use jiff::civil::Date;
use protocol::{
    astralida::{AstralidaOptions, DealKind},
    tables::{GameOptions, Player, TableView},
};
use rules::zodiac::ByPlanet;
use service::{SeenTable, games::SeenAstralida};
use ui::{prelude::*, words};

use crate::astralida::wheel::StillWheel;

pub fn result(table: &TableView, player: &Player) -> Option<String> {
    Some(match player.standing.as_ref()? {
        standing if standing.won => t!("history-won"),
        standing if table.seats > 2 => t!("history-place", rank = standing.rank, seats = table.seats),
        _ => t!("history-lost"),
    })
}

/// The wheel as it stands, and the round.
pub fn thumbnail(seen: &SeenTable) -> Option<(AnyView, String)> {
    let position = seen.position()?;
    let (sky, owners) = (*position.sky(), ByPlanet::from_fn(|planet| position.owner(planet)));
    let rounds = position.options().rounds;
    let progress = t!("games-round", round = position.round().clamp(1, rounds), rounds = rounds);
    Some((view! { <StillWheel sky owners/> }, progress))
}

/// The daily game goes by that name, and any other by its players.
pub fn title(table: &TableView) -> Option<String> {
    let options: AstralidaOptions = table.options.read().ok()?;
    (options.deal == DealKind::Daily).then(|| t!("daily-title"))
}

pub fn terms(options: &GameOptions) -> Vec<String> {
    let options: AstralidaOptions = options.read().unwrap_or_default();
    let deal = match options.deal {
        DealKind::Drawn => None,
        DealKind::Gentle => Some(t!("gentle-chosen")),
        DealKind::Daily => Some(t!("daily-title")),
    };
    let terms = [
        deal,
        Some(t!("terms-rounds", rounds = options.rounds)),
        (options.purse != AstralidaOptions::default().purse).then(|| words::astralirs(options.purse)),
        options.even_planets.then(|| t!("terms-even-planets")),
        options.short_exile.then(|| t!("terms-short-exile")),
        options.cells.map(|_| t!("natal-sky")),
        options.sky.and_then(|date| date.parse::<Date>().ok()).map(|date| {
            t!("terms-sky", day = date.day(), month = date.month(), year = date.year().to_string())
        }),
    ];
    terms.into_iter().flatten().collect()
}
