//! Blocking a player stops their challenges, keeps them from one's tables and hides their chat.

use protocol::{
    AccountId, Viewer,
    live::Hint,
    refusal,
    tables::{TableId, TextRef},
};

use super::lock_account;
use crate::{Result, Service, live::Topic};

const MAX_BLOCKS: i64 = 1_000;

#[derive(Clone, Copy)]
pub struct Blocks<'a> {
    service: &'a Service,
}

impl Service {
    pub fn blocks(&self) -> Blocks<'_> {
        Blocks { service: self }
    }
}

impl Blocks<'_> {
    pub async fn block(&self, me: &Viewer, name: &str) -> Result<()> {
        self.block_account(me, self.service.accounts().find(name).await?.id).await
    }

    /// The way to block a guest, who has no name.
    pub async fn block_author(&self, me: &Viewer, table: TableId, number: u32) -> Result<()> {
        let author = self.service.texts().reported_text(me, TextRef::Chat { table, number }).await?.author;
        self.block_account(me, author.ok_or_else(|| refusal!(NotFound, "no-such-player"))?).await
    }

    /// Also declines their challenges that are waiting.
    async fn block_account(&self, me: &Viewer, other: AccountId) -> Result<()> {
        if other == me.id {
            return Err(refusal!(Invalid, "block-yourself"));
        }
        let mut tx = self.service.db.begin().await?;
        lock_account(&self.service.db, &mut tx, me.id).await?;
        let block =
            sqlx::query("INSERT INTO blocks (account_id, blocked_id) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        block.bind(me.id.0).bind(other.0).execute(&mut *tx).await?;
        let count = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM blocks WHERE account_id = $1");
        if count.bind(me.id.0).fetch_one(&mut *tx).await? > MAX_BLOCKS {
            return Err(refusal!(TooMany, "too-many-blocks", limit = MAX_BLOCKS));
        }
        // Their chat no longer counts as news.
        self.service.live().commit(tx, &[(Topic::Account(me.id), Hint::News)]).await?;
        for seen in self.service.lists().current(me).await? {
            if seen.table.host() == Some(other) && !seen.is_player() {
                self.service.tables().leave(seen.id(), me).await?;
            }
        }
        Ok(())
    }

    /// The empty name stands for every guest.
    pub async fn unblock(&self, me: &Viewer, name: &str) -> Result<()> {
        let name = match name {
            "" => String::new(),
            member => self.service.accounts().find(member).await?.name,
        };
        let unblock = sqlx::query(
            "DELETE FROM blocks WHERE account_id = $1
               AND $2 = (SELECT name FROM accounts a WHERE a.id = blocks.blocked_id)",
        );
        unblock.bind(me.id.0).bind(name).execute(self.service.db.write()).await?;
        Ok(())
    }

    /// The names of those whom `me` has blocked. A guest's is empty.
    pub async fn blocked(&self, me: &Viewer) -> Result<Vec<String>> {
        let names = sqlx::query_scalar(
            "SELECT a.name FROM blocks b JOIN accounts a ON a.id = b.blocked_id
             WHERE b.account_id = $1 ORDER BY a.name_key",
        );
        Ok(names.bind(me.id.0).fetch_all(self.service.db.read()).await?)
    }

    pub(super) async fn has_blocked(&self, account: AccountId, other: AccountId) -> Result<bool> {
        let block = sqlx::query("SELECT account_id FROM blocks WHERE account_id = $1 AND blocked_id = $2");
        Ok(block.bind(account.0).bind(other.0).fetch_optional(self.service.db.read()).await?.is_some())
    }
}
