use leptos_meta::Title;
use protocol::routes;
use ui::{
    live::{LiveRegions, Topic},
    load::load,
    prelude::*,
    request::{service, viewer},
};

use super::tile::{offer, shelf, tile};

#[component]
pub fn LobbyPage() -> impl IntoView {
    load(async {
        let (service, me) = (service(), viewer());
        let own = match &me {
            Some(me) => service.lists().challenges(me).await?,
            None => Vec::new(),
        };
        let (open, running) =
            (service.lists().lobby(me.as_ref(), None).await?, service.lists().watchable().await?);
        let challenges = own.iter().map(offer).collect();
        let challenges = shelf(t!("games-challenges"), "stack", challenges);
        let open = open.iter().filter(|seen| !seen.table().may.decline).map(offer).collect();
        let open = shelf(t!("lobby-open"), "stack", open);
        let vacancies = service.lists().vacancies(me.as_ref(), None).await?;
        let vacancies = shelf(t!("lobby-vacancies"), "stack", vacancies.iter().map(offer).collect());
        let none = (open.is_none() && vacancies.is_none()).then(|| view! { <NoOpenTables/> });
        let running = shelf(t!("lobby-watch"), "grid game-tiles", running.iter().map(tile).collect());
        Ok(view! {
            <Title text=t!("nav-lobby")/>
            <div class="page">
                <header class="row spread">
                    <h1>{t!("nav-lobby")}</h1>
                    <p class="row page-links">
                        <a href=routes::NEW_SYMPATHIA>{t!("lobby-story")}</a>
                        <a href=routes::SHELF>{t!("shelf-title")}</a>
                        <a href=routes::TOURNAMENTS>{t!("tournament-list")}</a>
                    </p>
                </header>
                <WaysToPlay/>
                <div id="lobby" class="shelves" data-live="">{challenges} {open} {vacancies} {none} {running}</div>
                <LiveRegions topic=Topic::Lobby/>
            </div>
        })
    })
}

#[component]
fn NoOpenTables() -> impl IntoView {
    view! {
        <section class="stack">
            <h2>{t!("lobby-open")}</h2>
            <p class="vacancy">{t!("lobby-none")} " " <a href=format!("{}?with=anyone", routes::NEW_ASTRALIDA)>{t!("lobby-be-first")}</a></p>
            <p class="row page-links">
                <span class="muted">{t!("lobby-meanwhile")}</span>
                <a href=routes::DAILY>{t!("daily-title")}</a>
                <a href=routes::NEXT_PUZZLE>{t!("puzzle-next")}</a>
                <a href=routes::LADDER>{t!("ladder-title")}</a>
            </p>
        </section>
    }
}

/// Four ways to the form for a new table, one for each kind of company.
#[component]
pub fn WaysToPlay() -> impl IntoView {
    let ways = [
        (
            "friends",
            "M9 11a3.2 3.2 0 1 0-.01 0zM3 20a6 6 0 0 1 12 0M15.5 4.8a3.2 3.2 0 0 1 0 6M17.5 14.5A6 6 0 0 1 21 20",
        ),
        ("anyone", "M12 21a9 9 0 1 0-.01 0zM3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18"),
        ("bots", "M5 9h14v10H5zM12 9V5M10.5 5h3M9 13v1.5M15 13v1.5M2.5 13v3M21.5 13v3"),
        ("device", "M3 5h18v12H3zM8 20.5h8M12 17v3.5"),
    ];
    let way = |(with, icon): (&'static str, &'static str)| {
        view! {
            <a class="option-card" href=format!("{}?with={with}", routes::NEW_ASTRALIDA)>
                <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=icon/></svg>
                <b>{t!("new-with", with = with)}</b>
                <small>{t!("new-with-hint", with = with)}</small>
            </a>
        }
    };
    view! { <nav class="option-cards" aria-label=t!("new-title")>{ways.map(way)}</nav> }
}
