//! All that the game-neutral pages ask of a game. A new game adds an arm to each function here.

use protocol::{
    AppError, routes,
    tables::{Cancellation, GameKind, GameOptions, Player, Status, TableView},
};
use service::SeenTable;
use ui::prelude::*;

use crate::{
    astralida::pages as astralida,
    sympathia::pages as sympathia,
    tables::{PageLink, pages::lists::Emblem},
};

/// The game itself, with the table's own `side` (clocks, chat and notes) where the game has room for it.
pub async fn play(seen: &SeenTable, side: AnyView) -> Result<AnyView, AppError> {
    match seen.game() {
        GameKind::Astralida => {
            Ok((astralida::ending(seen).await?, astralida::play(seen, side).await?).into_any())
        }
        GameKind::Sympathia => sympathia::play(seen, side).await,
    }
}

/// The table's own name, in a game that gives it one.
pub fn title(table: &TableView) -> Option<String> {
    match table.game {
        GameKind::Astralida => astralida::title(table),
        GameKind::Sympathia => Some(sympathia::title(table)),
    }
}

pub fn review_link(table: &TableView) -> Option<PageLink> {
    let (path, label) = match table.game {
        GameKind::Astralida => (routes::review(table.id), t!("table-review")),
        GameKind::Sympathia => (routes::story(table.id), t!("table-read-story")),
    };
    let was_played = table.status == Status::Over && !table.is_withdrawn() && table.cancellation.is_none();
    // What was written stays worth reading.
    let was_played =
        was_played || table.game == GameKind::Sympathia && table.cancellation == Some(Cancellation::Agreed);
    was_played.then_some(PageLink { path, label })
}

/// The fine lines and the bold ones of the game's emblem: the gauge, or two circles in sympathy.
pub fn emblem(game: GameKind) -> (&'static str, &'static str) {
    match game {
        GameKind::Astralida => {
            ("M0-36 31.2-18v36L0 36-31.2 18v-36zM0-36 36 0 0 36-36 0z", "M0-36 31.2 18h-62.4z")
        }
        GameKind::Sympathia => (
            "M0-36v10M0 26v10M-33 0a22 22 0 1 0 44 0a22 22 0 1 0-44 0M-11 0a22 22 0 1 0 44 0a22 22 0 1 0-44 0",
            "M0-19a22 22 0 0 1 0 38a22 22 0 0 1 0-38z",
        ),
    }
}

/// How the game went for a player, in a word or two. None unless it was played to its end.
pub fn result(table: &TableView, player: &Player) -> Option<String> {
    if player.called_off {
        return Some(t!("table-withdrawn", why = "other"));
    }
    player.standing.as_ref()?;
    match table.game {
        GameKind::Astralida => astralida::result(table, player),
        GameKind::Sympathia => Some(sympathia::result(table, player)),
    }
}

/// The game's options, in a word or two each.
pub fn terms(game: GameKind, options: &GameOptions) -> Vec<String> {
    match game {
        GameKind::Astralida => astralida::terms(options),
        GameKind::Sympathia => sympathia::terms(options),
    }
}

/// The way to think ahead, for a player who is waiting.
pub fn plan_link(seen: &SeenTable) -> Option<PageLink> {
    match seen.game() {
        GameKind::Astralida => astralida::plan_link(seen).map(|(path, label)| PageLink { path, label }),
        GameKind::Sympathia => None,
    }
}

/// A line of the game's recap, with none of its players' markup.
pub fn plain_line(game: GameKind, line: &str) -> String {
    match game {
        GameKind::Astralida => line.to_owned(),
        GameKind::Sympathia => sympathia::without_emphasis(line),
    }
}

/// The game for a big screen: the large part, and what stands beside it.
pub async fn screen(seen: &SeenTable) -> Result<[AnyView; 2], AppError> {
    match seen.game() {
        GameKind::Astralida => astralida::screen(seen).await,
        GameKind::Sympathia => sympathia::screen(seen).await,
    }
}

/// A line or two on what the table is about, for the lobby.
pub fn blurb(table: &TableView) -> Option<String> {
    match table.game {
        GameKind::Astralida => None,
        GameKind::Sympathia => Some(sympathia::first_lines(table)),
    }
}

/// What somebody who is invited should know before sitting down.
pub fn about(table: &TableView) -> AnyView {
    match table.game {
        GameKind::Astralida => view! { <p>{t!("home-astralida-gist")}</p> },
        GameKind::Sympathia => sympathia::about(table),
    }
}

/// A small picture of where the game stands, and how far it has come in words.
pub fn thumbnail(seen: &SeenTable) -> (AnyView, Option<String>) {
    let picture = match seen.game() {
        GameKind::Astralida => astralida::thumbnail(seen),
        GameKind::Sympathia => None,
    };
    picture.map_or_else(|| (view! { <Emblem game=seen.game()/> }, None), |(view, words)| (view, Some(words)))
}
