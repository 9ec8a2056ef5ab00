use std::collections::HashSet;

use leptos::prelude::*;
use leptos_meta::Title;
use protocol::{
    routes,
    tables::{Status, TableId, TableKind},
};
use service::{PAGE_SIZE, SeenTable};

use super::{
    WaysToPlay,
    tile::{marked_tile, offer, shelf},
};
use crate::ui::{
    live::{LiveRegions, Topic},
    load::load,
    request::{query, redirect, service, signed_in, viewer, with_way_back},
};

/// `?after=ID` pages through the finished games.
#[component]
pub fn MyGamesPage() -> impl IntoView {
    load(async {
        let after = query("after").map(|id| id.parse::<TableId>()).transpose()?;
        let (current, finished) = match viewer() {
            Some(me) if after.is_some() => (Vec::new(), service().lists().finished(&me, after).await?),
            Some(me) => (service().lists().current(&me).await?, service().lists().finished(&me, None).await?),
            None => Default::default(),
        };
        let older = finished.last().filter(|_| finished.len() == PAGE_SIZE).map(|last| {
            view! { <p><a class="button" href=format!("{}?after={}", routes::GAMES, last.id())>{t!("games-older")}</a></p> }
        });
        let nothing = (current.is_empty() && finished.is_empty()).then(
            || view! { <div class="stack"><p class="prose">{t!("games-none")}</p> <WaysToPlay/></div> },
        );
        let unread = unread_chats().await?;
        let finished = finished.iter().map(|seen| marked_tile(seen, &unread)).collect();
        let finished = shelf(t!("games-finished"), "grid game-tiles", finished);
        let current = unfinished(&current, &unread);
        Ok(view! {
            <Title text=t!("nav-games")/>
            <div class="page">
                <header class="row spread">
                    <h1>{t!("nav-games")}</h1>
                    <nav class="row page-links" aria-label=t!("nav-games")>
                        <a href=routes::HISTORY>{t!("games-history")}</a>
                        <a href=routes::LEADERBOARD>{t!("games-leaderboard")}</a>
                        <a href=routes::IMPORT>{t!("games-import")}</a>
                        <a class="button primary" href=routes::NEW_ASTRALIDA>{t!("new-title")}</a>
                    </nav>
                </header>
                <div id="my-games" class="shelves" data-live=""><AccountHint/> {nothing} {current} {finished} {older}</div>
                {viewer().map(|_| view! { <LiveRegions topic=Topic::Games/> })}
            </div>
        })
    })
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

/// The tables whose chat the viewer has yet to read.
pub async fn unread_chats() -> service::Result<HashSet<TableId>> {
    match viewer() {
        Some(me) => service().notifications().unread_chats(&me).await,
        None => Ok(HashSet::new()),
    }
}

/// A player's unfinished tables on their shelves, in the service's order: the most urgent first.
pub fn unfinished(tables: &[SeenTable], unread: &HashSet<TableId>) -> AnyView {
    let tile = |seen| marked_tile(seen, unread);
    let (mut yours, mut challenges, mut theirs, mut open) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for seen in tables {
        match seen.table() {
            table if table.awaits_you() => yours.push(tile(seen)),
            table if table.may.decline => challenges.push(offer(seen)),
            table if table.status == Status::Open => open.push(tile(seen)),
            _ => theirs.push(tile(seen)),
        }
    }
    view! {
        {shelf(t!("games-your-move"), "grid game-tiles large", yours)}
        {shelf(t!("games-challenges"), "stack", challenges)}
        {shelf(t!("games-their-move"), "grid game-tiles", theirs)}
        {shelf(t!("games-open"), "grid game-tiles", open)}
    }
    .into_any()
}

/// Leads to the most urgent game that awaits the player, or home. From a game that itself awaits them,
/// `?after=ID` leads to the one after it, so that they can go round them all.
#[component]
pub fn NextGamePage() -> impl IntoView {
    load(async {
        let after = query("after").and_then(|id| id.parse::<TableId>().ok());
        let tables = service().lists().current(&signed_in()?).await?;
        let tables = tables.iter().map(SeenTable::table);
        let awaiting = tables.filter(|table| table.awaits_you() && table.kind == TableKind::Standard);
        let ids = Vec::from_iter(awaiting.map(|table| table.id));
        let next = ids.iter().skip_while(|&&id| Some(id) != after).nth(1).or(ids.first());
        redirect(&next.map_or_else(|| routes::HOME.to_owned(), |id| id.path()));
        Ok(())
    })
}
