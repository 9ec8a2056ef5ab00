use account::preferences::{Habits, preferences};
use leptos_meta::Title;
use protocol::{
    AppError, Viewer, routes,
    tables::{ListQuery, Status, TableId},
};
use service::{GAMES_A_PAGE, MyGames, PAGE_SIZE};
use ui::{
    live::{LiveRegions, Topic},
    load::load,
    prelude::*,
    request::{query, redirect, service, signed_in, viewer, with_way_back},
};

use super::{
    WaysToPlay,
    filter::{Filter, address_of, asked_query},
    tile::{Extras, offer, own_tile, shelf, tile_with},
};

/// With fewer games there is nothing to sort.
const WORTH_SORTING: u32 = 3;

/// The query is a [`ListQuery`]. `?after=ID` pages through the finished games, which follow the last of the others.
#[component]
pub fn MyGamesPage() -> impl IntoView {
    load(async {
        let (asked, after) = (asked_query(), query("after").map(|id| id.parse::<TableId>()).transpose()?);
        let (me, preferences) = (viewer(), preferences().await?);
        let current = match &me {
            Some(me) if after.is_none() => service().lists().my_games(me, &asked).await?,
            _ => MyGames::default(),
        };
        let is_filtered =
            ListQuery { skip: 0, sort: Default::default(), ..asked.clone() } != ListQuery::default();
        let finished = match &me {
            Some(me) if !is_filtered && asked.skip.saturating_add(GAMES_A_PAGE) >= current.total => {
                finished(me, after).await?
            }
            _ => None,
        };
        let nothing = (current.games.is_empty() && finished.is_none()).then(|| match is_filtered {
            true => view! { <p class="vacancy">{t!("games-none-found")} " " <a href=routes::GAMES>{t!("games-show-all")}</a></p> },
            false => view! { <div class="stack"><p class="prose">{t!("games-none")}</p> <WaysToPlay/></div> },
        });
        let filter =
            (is_filtered || current.total >= WORTH_SORTING).then(|| view! { <Filter asked=asked.clone()/> });
        let habits = (current.total > 0).then(|| view! { <Habits preferences/> });
        let people = me
            .as_ref()
            .filter(|me| !me.is_guest)
            .map(|_| view! { <a href=routes::PEOPLE>{t!("people-title")}</a> });
        let current = unfinished(&current, &asked);
        Ok(view! {
            <Title text=t!("nav-games")/>
            <div class="page">
                <header class="row spread">
                    <h1>{t!("nav-games")}</h1>
                    <nav class="row page-links" aria-label=t!("nav-games")>
                        <a href=routes::HISTORY>{t!("games-history")}</a>
                        {people}
                        <a href=routes::LEADERBOARD>{t!("games-leaderboard")}</a>
                        <a href=routes::IMPORT>{t!("games-import")}</a>
                        <a class="button primary" href=routes::NEW_ASTRALIDA>{t!("new-title")}</a>
                    </nav>
                </header>
                {filter}
                <div id="my-games" class="shelves" data-live=""><AccountHint/> {nothing} {current} {finished}</div>
                {habits}
                {me.map(|_| view! { <LiveRegions topic=Topic::Games/> })}
            </div>
        })
    })
}

async fn finished(me: &Viewer, after: Option<TableId>) -> Result<Option<AnyView>, AppError> {
    let service = service();
    let tables = service.lists().finished(me, after).await?;
    if tables.is_empty() {
        return Ok(None);
    }
    let (unread, mut names) =
        (service.notifications().unread_chats(me).await?, service.lists().own_names(me, &tables).await?);
    let older = tables.last().filter(|_| tables.len() == PAGE_SIZE).map(|last| {
        view! { <p><a class="button" href=format!("{}?after={}", routes::GAMES, last.id())>{t!("games-older")}</a></p> }
    });
    let tiles = tables.iter().map(|seen| {
        tile_with(
            seen,
            Extras { name: names.remove(&seen.id()), unread_chat: unread.contains(&seen.id()), more: None },
        )
    });
    Ok(Some((shelf(t!("games-finished"), "grid game-tiles", tiles.collect()), older).into_any()))
}

#[component]
fn AccountHint() -> impl IntoView {
    let (hint, page, label) = match viewer() {
        Some(me) if !me.is_guest => return None,
        Some(_) => (t!("games-guest"), routes::SIGN_UP, t!("games-sign-up")),
        None => (t!("games-visitor"), routes::SIGN_IN, t!("nav-sign-in")),
    };
    Some(view! { <p class="notice">{hint} " " <a href=with_way_back(page)>{label}</a></p> })
}

/// A page of a player's unfinished tables on their shelves, and the way to the other pages.
pub fn unfinished(MyGames { games, total, .. }: &MyGames, asked: &ListQuery) -> AnyView {
    let (mut yours, mut challenges, mut theirs, mut open) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for game in games {
        match game.seen.table() {
            table if table.awaits_you() => yours.push(own_tile(game)),
            table if table.may.decline => challenges.push(offer(&game.seen)),
            table if table.status == Status::Open => open.push(own_tile(game)),
            _ => theirs.push(own_tile(game)),
        }
    }
    let last = asked.skip.saturating_add(games.len() as u32);
    let link = |skip, label: String| view! { <a class="button" href=address_of(asked, skip)>{label}</a> };
    let pages = (*total > GAMES_A_PAGE || asked.skip > 0).then(|| {
        let back =
            (asked.skip > 0).then(|| link(asked.skip.saturating_sub(GAMES_A_PAGE), t!("games-previous")));
        let on = (last < *total).then(|| link(last, t!("games-more")));
        let range = (last > asked.skip)
            .then(|| t!("games-range", first = asked.skip + 1, last = last, total = *total));
        view! { <p class="row">{back}{on}<span class="muted">{range}</span></p> }
    });
    view! {
        {shelf(t!("games-your-move"), "grid game-tiles own", yours)}
        {shelf(t!("games-challenges"), "stack", challenges)}
        {shelf(t!("games-their-move"), "grid game-tiles own", theirs)}
        {shelf(t!("games-open"), "grid game-tiles", open)}
        {pages}
    }
}

/// Leads to the most urgent game that awaits the player, or home. `?after=ID` leads to the one after that.
#[component]
pub fn NextGamePage() -> impl IntoView {
    load(async {
        let after = query("after").and_then(|id| id.parse::<TableId>().ok());
        let next = service().lists().next_game(&signed_in()?, after).await?;
        redirect(&next.map_or_else(|| routes::HOME.to_owned(), |id| id.path()));
        Ok(())
    })
}
