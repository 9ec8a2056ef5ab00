//! The home page: a welcome for a stranger, and for a player their games and what to do next.

mod album;
mod demonstration;
mod next_up;
mod welcome;

use album::NearestCards;
use leptos_meta::Meta;
use next_up::next_up;
use protocol::{Viewer, tables::ListQuery};
use rules::astralida::CardSet;
use service::MyGames;
use ui::{
    live::{LiveRegions, Topic},
    load::load,
    prelude::*,
    request::{service, viewer},
};
use welcome::{SympathiaTeaser, Welcome};

use crate::{
    astralida::pages::PlayBotButton,
    tables::pages::lists::{WaysToPlay, unfinished},
};

#[component]
pub fn HomePage() -> impl IntoView {
    let page = load(async {
        if let Some(me) = viewer() {
            let tables = service().lists().my_games(&me, &ListQuery::default()).await?;
            if tables.total > 0 || has_played(&me).await? {
                return players_home(&me, &tables).await;
            }
        }
        let next_up = next_up().await?;
        Ok(view! { <Welcome>{next_up}</Welcome> })
    });
    view! { <Meta name="description" content=t!("home-astralida-gist")/> {page} }
}

async fn has_played(me: &Viewer) -> service::Result<bool> {
    let service = service();
    Ok(service.puzzles().progress(Some(me)).await?.tried() > 0
        || !service.lists().finished(me, None).await?.is_empty())
}

async fn players_home(me: &Viewer, tables: &MyGames) -> service::Result<AnyView> {
    let title =
        if tables.total == 0 { t!("home-back") } else { t!("home-awaiting", count = tables.awaiting) };
    let next_up = next_up().await?;
    let collected = service().collection().cards(me).await?;
    let won = CardSet::from_iter(collected.iter().filter_map(|collected| collected.card.parse().ok()));
    let shelves = unfinished(tables, &ListQuery::default());
    Ok(view! {
        <div class="page">
            <div id="own-games" class="shelves" data-live="">
                <h1>{title}</h1>
                {shelves}
            </div>
            {next_up}
            <NearestCards won/>
            <section class="stack">
                <div class="row spread">
                    <h2>{t!("home-another")}</h2>
                    <PlayBotButton class="" label=t!("home-play-bot")/>
                </div>
                <WaysToPlay/>
            </section>
            <SympathiaTeaser/>
            <LiveRegions topic=Topic::Games/>
        </div>
    })
}
