//! Tournaments: the list, the form for a new one, and the page that players and the organiser share.

mod new;
mod orders;
mod page;
mod seating;
mod standings;

use leptos_meta::Title;
pub use new::new_tournament_page;
pub use page::{seat_page, status_line, tournament_page};
use protocol::{rooms::RoomKind, routes};
pub use seating::{progress_bar, seated_names};
pub use standings::standings_table;
use ui::{
    load::load,
    prelude::*,
    request::{service, viewer},
};

use crate::rooms::room_list;

pub fn tournaments_page() -> AnyView {
    load(async {
        let (service, viewer) = (service(), viewer());
        let mut own = match &viewer {
            Some(me) => service.rooms().own(me).await?,
            None => Vec::new(),
        };
        own.retain(|room| room.kind == RoomKind::Tournament);
        let mut listed = service.rooms().listed(viewer.as_ref()).await?;
        listed.retain(|room| own.iter().all(|own| own.id != room.id));
        let none = listed.is_empty().then(|| view! { <p class="muted">{t!("tournament-none-listed")}</p> });
        Ok(view! {
            <Title text=t!("tournament-list")/>
            <div class="page reading">
                <header class="row spread">
                    <h1>{t!("tournament-list")}</h1>
                    <p class="row">
                        <a class="button" href=routes::JOIN>{t!("join-title")}</a>
                        <a class="button primary" href=routes::NEW_TOURNAMENT>{t!("tournament-new")}</a>
                    </p>
                </header>
                {room_list(t!("tournament-yours"), own)}
                {room_list(t!("tournament-open-to-all"), listed)}
                {none}
            </div>
        })
    })
}
