use protocol::{
    routes,
    tables::{BotLevel, Cancellation, GameKind, Occupant, Player, Status, TableKind, TableView},
};
use ui::{language::locale, prelude::*};

pub fn game_name(game: GameKind) -> String {
    t!("table-game", game = game.id())
}

pub fn bot_name(level: BotLevel) -> String {
    t!("table-level", level = level.id())
}

/// What to call a player in the reader's language.
pub fn player_name(player: &Player) -> String {
    player.name_in(locale())
}

pub fn names_of<'a>(players: impl IntoIterator<Item = &'a Player>) -> String {
    Vec::from_iter(players.into_iter().map(player_name)).join(", ")
}

/// A player's name, linked to their profile if they have one.
#[component]
pub fn PlayerName<'a>(player: &'a Player) -> impl IntoView + use<> {
    let name = view! { <bdi>{player_name(player)}</bdi> };
    if player.occupant == Occupant::Account {
        view! { <a class="player" href=routes::profile(&player.name)>{name}</a> }
    } else {
        name.into_any()
    }
}

/// Where a table stands, in a few words: "Your move", "Ada to move", "Ada won".
pub fn whose_move(table: &TableView) -> String {
    let is_you = |player: &&Player| player.yours && player.occupant != Occupant::Named;
    let names = |players: &[&Player]| names_of(players.iter().copied());
    let those =
        |test: fn(&Player) -> bool| Vec::from_iter(table.players.iter().filter(|player| test(player)));
    match table.status {
        Status::Open => t!("table-seats-taken", taken = those(|p| !p.challenged).len(), seats = table.seats),
        Status::Playing => {
            let awaited = table.awaiting.iter().filter_map(|&seat| table.players.get(seat));
            match Vec::from_iter(awaited) {
                awaited if awaited.iter().any(is_you) => t!("table-your-move"),
                awaited => t!("table-to-move", names = names(&awaited)),
            }
        }
        Status::Over if table.is_withdrawn() || table.is_called_off() => {
            t!("table-withdrawn", why = table.cancellation.map_or("other", Cancellation::id))
        }
        Status::Over if table.kind == TableKind::Imported && those(|p| p.standing.is_some()).is_empty() => {
            t!("table-record-stops")
        }
        Status::Over => match those(Player::has_won) {
            winners if winners.is_empty() => t!("table-over"),
            winners if winners.iter().any(is_you) => t!("table-you-won", count = winners.len()),
            winners => t!("table-won", names = names(&winners), count = winners.len()),
        },
    }
}
