//! For whoever has a room full of people: the page that leads to all of it, and the big screen.

mod screen;

use leptos_meta::Title;
use protocol::routes;
pub use screen::{screen_page, table_screen_page};
use ui::{
    load::load,
    prelude::*,
    request::{service, viewer},
};

use crate::rooms::room_list;

pub fn club_page() -> AnyView {
    load(async {
        let own = match viewer() {
            Some(me) => service().rooms().own(&me).await?,
            None => Vec::new(),
        };
        let ways = [
            (
                routes::JOIN,
                t!("join-title"),
                t!("club-join"),
                "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h3v3h3v3M14 20h3M20 14h0",
            ),
            (
                routes::NEW_TOURNAMENT,
                t!("tournament-new"),
                t!("club-tournament"),
                "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 3.5 5M17 6h3c0 3-1 5-3.5 5M12 15v5M8 20h8",
            ),
            (
                routes::LESSONS,
                t!("lessons-title"),
                t!("club-lessons"),
                "M3 4h18v12H3zM8 21l4-5 4 5M12 7l3.5 6h-7z",
            ),
            (
                routes::CARDBOARD,
                t!("cardboard-title"),
                t!("club-cardboard"),
                "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
            ),
        ];
        let way = |(path, title, hint, icon): (&'static str, String, String, &'static str)| {
            view! {
                <a class="option-card" href=path>
                    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=icon/></svg>
                    <b>{title}</b>
                    <small>{hint}</small>
                </a>
            }
        };
        Ok(view! {
            <Title text=t!("club-title")/>
            <div class="page">
                <header class="stack">
                    <h1>{t!("club-title")}</h1>
                    <p class="prose muted">{t!("club-lead")}</p>
                </header>
                <nav class="option-cards" aria-label=t!("club-title")>{ways.map(way)}</nav>
                <p><a href=routes::TOURNAMENTS>{t!("tournament-open-to-all")}</a></p>
                {room_list(t!("club-yours"), own)}
            </div>
        })
    })
}
