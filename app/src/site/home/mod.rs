//! The home page: a welcome for newcomers, and their games for players.

mod welcome;

use leptos::prelude::*;
use leptos_meta::Meta;
use service::SeenTable;
use welcome::Welcome;

use crate::ui::{
    live::{LiveRegions, Topic},
    request::{service, viewer},
};
use crate::{
    tables::pages::lists::{WaysToPlay, unfinished, unread_chats},
    ui::load::load,
};

#[component]
pub fn HomePage() -> impl IntoView {
    let page = load(async {
        let tables = match viewer() {
            Some(me) => service().lists().current(&me).await?,
            None => Vec::new(),
        };
        Ok(if tables.is_empty() { view! { <Welcome/> }.into_any() } else { own_games(&tables).await? })
    });
    view! { <Meta name="description" content=t!("home-astralida-gist")/> {page} }
}

async fn own_games(tables: &[SeenTable]) -> service::Result<AnyView> {
    let awaiting =
        tables.iter().map(SeenTable::table).filter(|table| table.awaits_you() || table.may.decline).count();
    let shelves = unfinished(tables, &unread_chats().await?);
    Ok(view! {
        <div class="page">
            <div id="own-games" class="shelves" data-live="">
                <h1>{t!("home-awaiting", count = awaiting)}</h1>
                {shelves}
            </div>
            <section class="stack">
                <h2>{t!("home-another")}</h2>
                <WaysToPlay/>
            </section>
            <LiveRegions topic=Topic::Games/>
        </div>
    }
    .into_any())
}
