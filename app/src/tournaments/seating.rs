//! The tables of the game in play.

use protocol::{
    tables::Occupant,
    tournaments::{STAND_IN, SeatedTable, Tournament},
};
use ui::{language::locale, prelude::*};

use super::orders;
use crate::rooms::member_name;

/// By seat, with those whom the table awaits marked.
pub fn seated_names(tournament: &Tournament, table: &SeatedTable) -> AnyView {
    let name = |&number: &u32| {
        let stand_in = || protocol::tables::occupant_name(locale(), Occupant::Bot, Some(STAND_IN), "", None);
        let name = tournament.player(number).map_or_else(stand_in, member_name);
        let is_awaited = table.progress.as_ref().is_some_and(|progress| progress.awaiting.contains(&number));
        let mark =
            is_awaited.then(|| view! { <span class="visually-hidden">" "{t!("tournament-awaited")}</span> });
        view! { <li class:awaited=is_awaited><bdi>{name}</bdi>{mark}</li> }
    };
    view! { <ul class="seated">{table.players.iter().map(name).collect_view()}</ul> }
}

pub fn progress_bar(table: &SeatedTable) -> AnyView {
    let (percent, words) = match &table.progress {
        _ if table.is_over => (100, t!("tournament-table-over")),
        Some(it) => (
            100 * it.round.saturating_sub(1) / it.rounds,
            t!("games-round", round = it.round, rounds = it.rounds),
        ),
        None => return ().into_any(),
    };
    let is_over = table.is_over;
    view! { <p class="meter" class:done=is_over style=format!("--share:{percent}%")><small>{words}</small></p> }
}

/// Each table's progress is a region within this one, which is itself renewed only when its buttons change.
pub(super) fn tables(tournament: &Tournament) -> AnyView {
    let tile = |table: &SeatedTable| {
        let title = t!("tournament-table", number = table.number);
        let title = match table.may_watch || tournament.your_table == Some(table.id) {
            true => view! { <a href=table.id.path()>{title}</a> },
            false => title.into_any(),
        };
        let (region, names, bar) =
            (format!("table-{}", table.number), seated_names(tournament, table), progress_bar(table));
        let orders = tournament.is_organiser.then(|| orders::for_table(tournament, table));
        view! { <li class="panel stack"><h3>{title}</h3><div id=region data-live="">{names}{bar}</div>{orders}</li> }
    };
    let ended = tournament.seating.iter().filter(|table| table.is_over).count();
    let key = format!("{} {} {ended} {:?}", tournament.status, tournament.game, tournament.featured);
    let is_sealed = tournament.seating.iter().any(|table| !table.may_watch) && tournament.same_deal;
    let list = (!tournament.seating.is_empty()).then(|| {
        view! {
            <h2>{t!("tournament-tables", game = tournament.game)}</h2>
            <ul class="grid tournament-tables">{tournament.seating.iter().map(tile).collect_view()}</ul>
            {is_sealed.then(|| view! { <small>{t!("tournament-sealed")}</small> })}
        }
    });
    view! { <section id="tables" class="stack" data-live=key>{list}</section> }
}
