//! Finished games, one to a line.

use protocol::{
    routes,
    tables::{Occupant, Player, TableKind, TableView},
};
use rules::zodiac::Planet;
use service::SeenTable;
use ui::{
    calendar::day,
    glyphs::{Glyph, Symbol},
    prelude::*,
    words,
};

use crate::{
    seating::{PlayerName, game_name, whose_move},
    tables::games::{result, review_link, title},
};

/// Each game is told from the side of the player that `is_subject` picks.
pub fn games(games: &[SeenTable], is_subject: impl Fn(&Player) -> bool) -> AnyView {
    let lines = Vec::from_iter(games.iter().map(|seen| line(&seen.table(), &is_subject)));
    view! { <ol class="history-games">{lines}</ol> }
}

fn line(table: &TableView, is_subject: impl Fn(&Player) -> bool) -> AnyView {
    let subject =
        table.players.iter().find(|player| player.occupant != Occupant::Named && is_subject(player));
    let result = match subject.and_then(|player| result(table, player)) {
        Some(result) => result,
        None if table.kind == TableKind::Standard => whose_move(table),
        None => t!("terms-kind", kind = table.kind.id()),
    };
    let about = [
        Some(game_name(table.game)),
        title(table),
        table.rated.then(|| t!("terms-rated")),
        (table.kind == TableKind::Practice).then(|| t!("terms-kind", kind = table.kind.id())),
    ];
    let about = Vec::from_iter(about.into_iter().flatten()).join(" · ");
    let (id, won, players) =
        (table.id, subject.is_some_and(Player::has_won), Vec::from_iter(table.players.iter().map(player)));
    let (when, review) =
        (table.finished_at.map(day), review_link(table).map(|link| link.view("button small")));
    let file = format!("{}-{id}.json", table.game.id());
    view! {
        <li class:won=won>
            <p class="history-result"><a href=id.path()>{result}</a><small>{when}</small></p>
            <div><ul class="row history-players">{players}</ul><small>{about}</small></div>
            <p class="row">
                <a href=routes::record_file(id) download=file>{t!("history-record")}</a>
                {review}
            </p>
        </li>
    }
}

/// A player with their starting planet and their score.
fn player(player: &Player) -> AnyView {
    let standing = player.standing.as_ref();
    let planet = standing.and_then(|standing| standing.role.as_ref()?.parse::<Planet>().ok());
    let cards = planet.map(|_| view! { <Glyph of=Symbol::CARD/> });
    let planet =
        planet.map(|of| view! { <Glyph of/><span class="visually-hidden">{words::planet(of)}</span> });
    let (won, score) = (player.has_won(), standing.map(|it| it.score));
    let name = view! { <PlayerName player/> };
    view! { <li class:winner=won>{planet}" "{name}" "<span class="history-score">{cards}{score}</span></li> }
}
