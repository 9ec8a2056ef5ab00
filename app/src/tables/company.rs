//! The game-neutral state of a table, which the bar and the clocks share.

use std::cell::OnceCell;

use leptos::task::spawn_local;
use protocol::{
    AppError,
    tables::{Slot, TableId, TableView},
};
use serde::{Deserialize, Serialize};
use ui::{
    live::{self, Topic},
    prelude::*,
};

use super::notices::Notice;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Company {
    pub table: TableView,
    /// Who has the table's page open.
    pub present: Vec<Slot>,
    /// How many of the viewer's other games await them.
    pub elsewhere: u32,
    pub is_rematch_offered: bool,
    /// The way to go through a finished game again.
    pub review: Option<PageLink>,
    pub plan: Option<PageLink>,
    pub notices: Vec<Notice>,
    /// Says where the table's news is posted.
    pub webhook: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PageLink {
    pub path: String,
    pub label: String,
}

impl PageLink {
    pub fn view(self, class: &'static str) -> AnyView {
        view! { <a class=class href=self.path>{self.label}</a> }
    }
}

impl Company {
    #[cfg(feature = "ssr")]
    pub async fn at(seen: &service::SeenTable) -> Result<Self, AppError> {
        use super::{
            games,
            pages::table::{has_company, notices_at, webhook_notice},
        };
        use ui::request::{service, viewer};
        let table = seen.table();
        let awaiting = async {
            let Some(me) = viewer() else { return Ok(0) };
            service().lists().awaiting_count(&me).await
        };
        let (awaiting, present, rematch) =
            futures::try_join!(awaiting, seen.present(), seen.rematch_offer())?;
        let is_counted = table.awaits_you() && table.kind == protocol::tables::TableKind::Standard;
        let elsewhere = awaiting.saturating_sub(is_counted.into());
        Ok(Self {
            is_rematch_offered: rematch
                .as_ref()
                .is_some_and(|offer| offer.status != protocol::tables::Status::Over),
            review: games::review_link(&table),
            // In a live game the bar has no room to spare, and its player no time.
            plan: games::plan_link(seen).filter(|_| !table.is_live && has_company(&table)),
            notices: notices_at(seen, &table, rematch.as_ref()),
            webhook: webhook_notice(seen),
            table,
            present,
            elsewhere,
        })
    }

    /// Keeps it up to date. In a browser, every island of the page gets the same signal.
    pub(super) fn followed(self) -> RwSignal<Self> {
        thread_local! {
            static SHARED: OnceCell<RwSignal<Company>> = const { OnceCell::new() };
        }
        if cfg!(feature = "ssr") {
            return RwSignal::new(self);
        }
        let follow = || {
            let (id, current) = (self.table.id, RwSignal::new(self));
            live::follow(Topic::Company(id), move || async move {
                current.set(read_company(id, live::invite()).await?);
                Ok(())
            });
            note_visits(id, current);
            current
        };
        SHARED.with(|shared| *shared.get_or_init(follow))
    }
}

/// A player who has seen a change or a message needs no mail about it. But a page may be left open with nobody before it,
/// so a change counts as seen only once they stir.
fn note_visits(id: TableId, company: RwSignal<Company>) {
    let version = move || company.read_untracked().table.version;
    let (seen, has_new_chat) = (StoredValue::new(version()), StoredValue::new(false));
    live::follow(Topic::Chat(id), move || async move {
        has_new_chat.set_value(true);
        Ok(())
    });
    for stirring in ["pointermove", "pointerdown", "keydown"] {
        window_event_listener_untyped(stirring, move |_| {
            let has_news = seen.get_value() != version() || has_new_chat.get_value();
            if has_news && company.read_untracked().table.is_yours() {
                seen.set_value(version());
                has_new_chat.set_value(false);
                // If this is lost, the player gets one mail too many.
                spawn_local(async move { _ = note_visit(id).await });
            }
        });
    }
}

#[server(prefix = "/action", endpoint = "read-company")]
async fn read_company(table: TableId, invite: Option<String>) -> Result<Company, AppError> {
    use ui::request::{service, viewer};
    Company::at(&service().tables().visit(table, viewer().as_ref(), invite.as_deref()).await?).await
}

#[server(prefix = "/action", endpoint = "note-visit")]
async fn note_visit(table: TableId) -> Result<(), AppError> {
    use ui::request::{service, signed_in};
    let me = signed_in()?;
    if let Ok(seen) = service().tables().open(table, Some(&me), None).await {
        seen.note_reading().await?;
    }
    service().notifications().visited(&me, table).await
}
