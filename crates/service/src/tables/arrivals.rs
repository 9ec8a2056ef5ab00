//! Being at a live table: it keeps the host's offer open, and lets the clocks start.

use protocol::{AccountId, Timestamp, Viewer, tables::TableId};

use super::{SeenTable, Tables, alarms::HOST_CHECK, change::Change, table::Table};
use crate::Result;

impl Tables<'_> {
    /// [`Tables::open`], for somebody who is looking at the table itself, by its page or through the API.
    pub async fn visit(
        &self,
        id: TableId,
        viewer: Option<&Viewer>,
        invite: Option<&str>,
    ) -> Result<SeenTable> {
        let seen = self.open(id, viewer, invite).await?;
        let Some(me) = viewer.filter(|me| seen.table.looks_for(me.id, self.service.now())) else {
            return Ok(seen);
        };
        let arrive = |change: &mut Change| {
            change.is_quiet = true;
            change.arrive(me.id);
            Ok(())
        };
        // The table can be read even while nothing can be written.
        Ok(self.service.table_store().change(id, arrive).await.map_or(seen, |table| self.seen(table, viewer)))
    }

    /// Counts those who hold a live table open without reading it again.
    pub(super) async fn admit_listeners(&self, change: &mut Change) -> Result<()> {
        if change.table.is_live() && change.table.clocks.expires_at.is_some() {
            for account in self.service.live().present_at(change.table.id).await? {
                change.arrive(account);
            }
        }
        Ok(())
    }
}

impl Table {
    /// Whether this account's presence would be news to the table.
    fn looks_for(&self, account: AccountId, now: Timestamp) -> bool {
        if self.is_open() {
            let is_stale = self.clocks.host_seen_at().is_none_or(|seen| now.since(seen) >= HOST_CHECK);
            self.is_live() && self.host() == Some(account) && is_stale
        } else {
            let is_theirs = |seat| self.at_seat(seat).is_some_and(|player| player.account() == Some(account));
            self.clocks.expires_at.is_some() && self.clocks.yet_to_come.iter().copied().any(is_theirs)
        }
    }
}

impl Change {
    pub(super) fn arrive(&mut self, account: AccountId) {
        if !self.table.looks_for(account, self.now) {
            return;
        }
        if self.table.is_open() {
            return self.renew_offer();
        }
        let pace = self.table.pace();
        for seat in self.table.seats_of(account) {
            self.table.clocks.arrive(seat, pace, self.now);
        }
        self.settled.push(account);
        self.is_quiet = false;
    }

    pub(super) fn renew_offer(&mut self) {
        let pace = self.table.pace();
        self.table.clocks.renew_offer(pace, self.now);
    }
}
