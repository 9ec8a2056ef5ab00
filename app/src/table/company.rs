//! The game-neutral state of a table, which the bar and the clocks share.

use std::cell::OnceCell;

use leptos::prelude::*;
use protocol::{
    AppError,
    tables::{Slot, TableId, TableView},
};
use serde::{Deserialize, Serialize};

use crate::live::{self, Topic};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Company {
    pub table: TableView,
    /// Who has the table's page open.
    pub present: Vec<Slot>,
    /// How many of the viewer's other games await them.
    pub elsewhere: u32,
}

impl Company {
    #[cfg(feature = "ssr")]
    pub async fn at(seen: &service::SeenTable) -> Result<Self, AppError> {
        use crate::request::{service, viewer};
        let table = seen.table();
        let awaiting = match viewer() {
            Some(me) => service().tables().awaiting_count(&me).await?,
            None => 0,
        };
        let is_counted = table.awaits_you() && table.kind == protocol::tables::TableKind::Standard;
        let elsewhere = awaiting.saturating_sub(is_counted.into());
        Ok(Self { table, present: seen.present().await?, elsewhere })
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
                current.set(read_company(id, live::invite(), live::is_in_sight()).await?);
                Ok(())
            });
            current
        };
        SHARED.with(|shared| *shared.get_or_init(follow))
    }
}

/// A player who is `looking` at the table needs no other word of what happens there.
#[server(prefix = "/action", endpoint = "read-company")]
async fn read_company(table: TableId, invite: Option<String>, looking: bool) -> Result<Company, AppError> {
    use crate::request::{service, viewer};
    let seen = service().tables().open(table, viewer().as_ref(), invite.as_deref()).await?;
    if let Some(me) = viewer().filter(|_| looking) {
        service().notifications().visited(&me, table).await?;
    }
    Company::at(&seen).await
}
