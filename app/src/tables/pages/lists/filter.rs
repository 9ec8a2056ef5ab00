//! Sorting and filtering a player's games. It is a plain form, so every view of the list has an address.

use protocol::{
    routes,
    tables::{GameKind, ListFilter, ListOrder, ListQuery},
};
use ui::{
    forms::{Field, Select},
    prelude::*,
    request::query,
};

use crate::seating::game_name;

pub fn asked_query() -> ListQuery {
    ListQuery {
        sort: query("sort").and_then(|id| ListOrder::from_id(&id)).unwrap_or_default(),
        show: query("show").and_then(|id| ListFilter::from_id(&id)).unwrap_or_default(),
        game: query("game").and_then(|id| GameKind::from_id(&id)),
        search: query("search").unwrap_or_default(),
        skip: query("skip").and_then(|count| count.parse().ok()).unwrap_or(0),
    }
}

pub fn address_of(ListQuery { sort, show, game, search, .. }: &ListQuery, skip: u32) -> String {
    let fields = [
        ("sort", sort.id()),
        ("show", show.id()),
        ("game", game.map_or("", GameKind::id)),
        ("search", search),
    ];
    let fields = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    format!("{}?{fields}&skip={skip}", routes::GAMES)
}

#[component]
pub fn Filter(asked: ListQuery) -> impl IntoView {
    let action = routes::GAMES;
    let orders =
        Vec::from(ListOrder::ALL.map(|sort| (sort.id().to_owned(), t!("games-sort-by", sort = sort.id()))));
    let filters = Vec::from(
        ListFilter::ALL.map(|show| (show.id().to_owned(), t!("games-show-only", show = show.id()))),
    );
    let games = GameKind::ALL.map(|game| (game.id().to_owned(), game_name(game)));
    let games = Vec::from_iter([(String::new(), t!("games-both"))].into_iter().chain(games));
    let is_used = ListQuery { skip: 0, ..asked.clone() } != ListQuery::default();
    view! {
        <details class="list-filter" open=is_used>
            <summary>{t!("games-filter")}</summary>
            <form action=action role="search">
                <Field action name="search" kind="search" optional=true value=asked.search label=t!("games-search")/>
                <Select action name="show" label=t!("games-show") options=filters default=asked.show.id()/>
                <Select action name="game" label=t!("new-game") options=games default=asked.game.map_or("", GameKind::id)/>
                <Select action name="sort" label=t!("games-sort") options=orders default=asked.sort.id()/>
                <button>{t!("games-apply")}</button>
            </form>
        </details>
    }
}
