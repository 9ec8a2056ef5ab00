//! What a webhook is told, whatever its format.

use i18n::{Locale, tr};
use protocol::{
    Timestamp, routes,
    tables::{GameKind, Player, Status, TableId},
};
use serde::Serialize;

use crate::{
    LocalTime, News, Result, SeenTable,
    notifications::{Section, moment_in_words},
    text::excerpt,
};

/// With these, a body stays near the 20 KB that Standard Webhooks advises.
const MOST_LINES: usize = 10;
const LONGEST_LINE: usize = 600;

pub(super) struct Message {
    /// Such as `news.your_turn`.
    pub event: String,
    /// The same for every try at the same news.
    pub identity: String,
    pub at: Timestamp,
    pub title: String,
    /// What has happened, earliest first. Where room is short, its start gives way.
    pub recap: Vec<String>,
    pub facts: Vec<String>,
    pub path: String,
    pub table: Option<TableState>,
    /// How many of the table's events a table's hook knows after this.
    pub told: u32,
}

/// For a program to read.
#[derive(Serialize)]
pub(super) struct TableState {
    id: TableId,
    game: GameKind,
    status: Status,
    version: u32,
    players: Vec<PlayerState>,
}

#[derive(Serialize)]
struct PlayerState {
    name: String,
    score: Option<u32>,
    awaited: bool,
    deadline: Option<Timestamp>,
    won: bool,
}

impl TableState {
    fn of(seen: &SeenTable) -> Self {
        let (table, scores) = (seen.table(), seen.scores());
        let player = |player: &Player| PlayerState {
            name: player.name.clone(),
            score: player.seat.and_then(|seat| scores.get(seat).copied().flatten()),
            awaited: player.clock.is_some(),
            deadline: player.clock.and_then(|clock| clock.deadline),
            won: player.has_won(),
        };
        let players = table.players.iter().map(player).collect();
        Self { id: table.id, game: table.game, status: table.status, version: table.version, players }
    }
}

pub(super) fn test(locale: Locale, now: Timestamp) -> Message {
    Message {
        event: "test".to_owned(),
        identity: rand::random::<u128>().to_string(),
        at: now,
        title: tr!(locale, "webhook-test-message"),
        recap: Vec::new(),
        facts: Vec::new(),
        path: routes::HOME.to_owned(),
        table: None,
        told: 0,
    }
}

pub(super) async fn of_news(
    news: News,
    local: &LocalTime,
    locale: Locale,
    now: Timestamp,
) -> Result<Message> {
    let Section { title, recap, facts } =
        Section::of(std::slice::from_ref(&news), true, local, locale, now).await?;
    let table = news.seen.as_ref().map(TableState::of);
    let version = table.as_ref().map(|table| table.version);
    Ok(Message {
        event: format!("news.{}", news.kind.id().replace('-', "_")),
        identity: format!(
            "{:?}",
            (news.table.map(TableId::get), news.kind.id(), news.at.0, version, news.deadline.map(|at| at.0))
        ),
        at: news.at,
        title,
        recap: shortened(recap),
        facts,
        path: news.path(),
        table,
        told: 0,
    })
}

/// `seen` is a spectator's view, and `told` the number of events that the hook knows already.
pub(super) async fn of_table(
    seen: &SeenTable,
    told: u32,
    local: &LocalTime,
    locale: Locale,
) -> Result<Message> {
    let table = seen.table();
    let names = |test: fn(&Player) -> bool| {
        Vec::from_iter(
            table.players.iter().filter(|player| test(player)).map(|player| player.name_in(locale)),
        )
        .join(", ")
    };
    let awaited = table.players.iter().filter_map(|player| {
        let (name, deadline) = (player.name_in(locale), player.clock?.deadline);
        let at = deadline.map_or("none".to_owned(), |at| moment_in_words(at, local, locale));
        Some(tr!(locale, "webhook-awaited", name = name, at = at))
    });
    let state = match (table.status, names(Player::has_won)) {
        (Status::Playing, _) => None,
        (Status::Open, _) => Some(tr!(
            locale,
            "table-seats-taken",
            taken = table.players.iter().filter(|it| !it.challenged).count(),
            seats = table.seats
        )),
        _ if table.cancellation.is_some() || table.is_called_off() => {
            Some(tr!(locale, "table-withdrawn", why = "other"))
        }
        (_, winners) if winners.is_empty() => Some(tr!(locale, "table-over")),
        (_, winners) => Some(tr!(
            locale,
            "table-won",
            names = winners,
            count = table.players.iter().filter(|it| it.has_won()).count()
        )),
    };
    Ok(Message {
        event: format!("table.{}", table.status.id()),
        identity: format!("{:?}", (told, table.version, table.status.id(), table.players.len())),
        at: table
            .finished_at
            .or(table.players.iter().filter_map(|it| Some(it.clock?.since)).max())
            .unwrap_or(table.now),
        title: format!("{} · {}", tr!(locale, "table-game", game = table.game.id()), names(|_| true)),
        recap: shortened(seen.recap_from(told, locale).await?),
        facts: seen.score_line(locale).into_iter().chain(state).chain(awaited).collect(),
        path: table.id.path(),
        table: Some(TableState::of(seen)),
        told: seen.event_count(),
    })
}

fn shortened(lines: Vec<String>) -> Vec<String> {
    lines[lines.len().saturating_sub(MOST_LINES)..].iter().map(|line| excerpt(line, LONGEST_LINE)).collect()
}
