//! Webhooks: a member's own news, or a table's, posted to a chat service or to a program.

mod delivery;
mod formats;
mod message;

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
pub(crate) use delivery::queue_table_news;
use protocol::{
    AccountId, Timestamp, Viewer,
    live::Hint,
    notifications::NoticeKind,
    refusal,
    tables::{Status, TableId},
    webhooks::{Delivery, Webhook, WebhookFormat},
};
use sqlx::FromRow;
use url::Url;

use crate::{
    Result, Service,
    db::{Tx, update_in_order},
    live::Topic,
    notifications::tell,
    outbound,
    rates::Rate,
    tables::{begin_as, named},
};

/// For a member's own news. A table has one.
const MAX_OWN_HOOKS: i64 = 5;
const NEW_HOOKS: Rate = Rate::new("new webhooks", 20, Duration::from_mins(5));
const TESTS: Rate = Rate::new("tests of webhooks", 10, Duration::from_mins(1));

pub struct NewWebhook<'a> {
    pub url: &'a str,
    pub format: WebhookFormat,
    /// Without one, the hook carries its owner's own news.
    pub table: Option<TableId>,
    /// The origin at which its owner knows the site.
    pub site: &'a str,
}

#[derive(FromRow)]
struct Hook {
    id: i64,
    account_id: i64,
    table_id: Option<i64>,
    format: String,
    url: String,
    secret: String,
    site: String,
    told: i64,
    not_before: i64,
    failures: i64,
    failing_since: Option<i64>,
    off_at: Option<i64>,
    created_at: i64,
}

impl Hook {
    fn table(&self) -> Option<TableId> {
        self.table_id.map(TableId::new)
    }

    fn format(&self) -> Result<WebhookFormat> {
        named(WebhookFormat::from_id, &self.format)
    }

    fn shown(&self, deliveries: Vec<Delivery>) -> Result<Webhook> {
        let host = Url::parse(&self.url).ok().and_then(|url| url.host_str().map(str::to_owned));
        Ok(Webhook {
            id: self.id,
            table: self.table(),
            format: self.format()?,
            host: host.unwrap_or_default(),
            off_at: self.off_at.map(Timestamp),
            created_at: Timestamp(self.created_at),
            deliveries,
        })
    }
}

#[derive(Clone, Copy)]
pub struct Webhooks<'a> {
    service: &'a Service,
}

impl Service {
    pub fn webhooks(&self) -> Webhooks<'_> {
        Webhooks { service: self }
    }
}

impl Webhooks<'_> {
    /// Gives the hook, and for JSON the secret that signs it, which is never shown again.
    pub async fn create(self, me: &Viewer, new: NewWebhook<'_>) -> Result<(Webhook, Option<String>)> {
        if me.is_guest {
            return Err(refusal!(SignedOut, "signed-out"));
        }
        let mut told = 0;
        if let Some(table) = new.table {
            let seen = self.service.tables().open_to_publish(table, me).await?;
            if seen.table().status == Status::Over {
                return Err(refusal!(Invalid, "game-over"));
            }
            told = seen.event_count();
        }
        let url = outbound::parse(new.url.trim(), self.service.config.push_to_private);
        let url = url.ok_or_else(|| refusal!(Invalid, "bad-webhook-address"))?;
        self.service.limit(NEW_HOOKS, me.id)?;
        let site = Url::parse(new.site).ok().filter(|_| new.site.len() < 300);
        let secret = format!("whsec_{}", BASE64_STANDARD.encode(rand::random::<[u8; 32]>()));

        let mut tx = begin_as(&self.service.db, me.id).await?;
        let hook: Option<Hook> = sqlx::query_as(
            "INSERT INTO webhooks (account_id, table_id, format, url, secret, site, told, created_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING RETURNING *",
        )
        .bind(me.id.0)
        .bind(new.table.map(TableId::get))
        .bind(new.format.id())
        .bind(url.as_str())
        .bind(&*secret)
        .bind(site.map(|site| site.origin().ascii_serialization()).unwrap_or_default())
        .bind(i64::from(told))
        .bind(self.service.now().0)
        .fetch_optional(&mut *tx)
        .await?;
        let hook = hook.ok_or_else(|| refusal!(Conflict, "table-has-webhook"))?;
        let own = sqlx::query_scalar::<_, i64>(
            "SELECT COUNT(*) FROM webhooks WHERE account_id = $1 AND table_id IS NULL",
        );
        if own.bind(me.id.0).fetch_one(&mut *tx).await? > MAX_OWN_HOOKS {
            return Err(refusal!(TooMany, "too-many-webhooks", limit = MAX_OWN_HOOKS));
        }
        self.commit(tx, &hook, Vec::new()).await?;
        Ok((hook.shown(Vec::new())?, (new.format == WebhookFormat::Json).then_some(secret)))
    }

    /// The member's own first, and then those of their tables.
    pub async fn list(self, me: &Viewer) -> Result<Vec<Webhook>> {
        let db = self.service.db.read();
        let hooks =
            sqlx::query_as("SELECT * FROM webhooks WHERE account_id = $1 ORDER BY table_id IS NOT NULL, id");
        let hooks: Vec<Hook> = hooks.bind(me.id.0).fetch_all(db).await?;
        let deliveries = sqlx::query_as(
            "SELECT d.webhook_id, d.at, d.event, d.status FROM webhooks w JOIN webhook_deliveries d ON d.webhook_id = w.id
             WHERE w.account_id = $1 ORDER BY d.id DESC",
        );
        let mut deliveries: Vec<(i64, i64, String, Option<i64>)> =
            deliveries.bind(me.id.0).fetch_all(db).await?;
        let delivery = |(_, at, event, status): (_, _, _, Option<i64>)| Delivery {
            at: Timestamp(at),
            event,
            status: status.map(|status| status as u16),
        };
        hooks
            .iter()
            .map(|hook| hook.shown(deliveries.extract_if(.., |row| row.0 == hook.id).map(delivery).collect()))
            .collect()
    }

    pub async fn delete(self, me: &Viewer, id: i64) -> Result<()> {
        self.remove(&self.own(me, id).await?).await
    }

    /// Posts a test at once, past the queue. One that succeeds switches the hook on again.
    pub async fn test(self, me: &Viewer, id: i64) -> Result<Delivery> {
        let hook = self.own(me, id).await?;
        self.service.limit(TESTS, me.id)?;
        Ok(self.attempt(&hook, &message::test(me.locale, self.service.now())).await?.0)
    }

    /// For when somebody else may have set them up.
    pub(crate) async fn switch_all_off(self, tx: &mut Tx, owner: AccountId) -> Result<()> {
        let touch = update_in_order!(
            self.service.db,
            "revision = revision + 1",
            "SELECT table_id FROM webhooks WHERE account_id = $1"
        );
        sqlx::query(touch).bind(owner.0).execute(&mut **tx).await?;
        let off = sqlx::query("UPDATE webhooks SET off_at = $2 WHERE account_id = $1 AND off_at IS NULL");
        if off.bind(owner.0).bind(self.service.now().0).execute(&mut **tx).await?.rows_affected() > 0 {
            tell(self.service, tx, &[owner], NoticeKind::WebhookOff);
        }
        Ok(())
    }

    async fn remove(self, hook: &Hook) -> Result<()> {
        let mut tx = self.service.db.begin().await?;
        sqlx::query("DELETE FROM webhooks WHERE id = $1").bind(hook.id).execute(&mut *tx).await?;
        self.commit(tx, hook, Vec::new()).await
    }

    async fn own(self, me: &Viewer, id: i64) -> Result<Hook> {
        self.read(id)
            .await?
            .filter(|hook| hook.account_id == me.id.0)
            .ok_or_else(|| refusal!(NotFound, "not-found"))
    }

    async fn read(self, id: i64) -> Result<Option<Hook>> {
        let hook = sqlx::query_as("SELECT * FROM webhooks WHERE id = $1").bind(id);
        Ok(hook.fetch_optional(self.service.db.read()).await?)
    }

    /// For a hook that has come, gone or been switched. Its table's players are shown that.
    async fn commit(self, mut tx: Tx, hook: &Hook, mut hints: Vec<(Topic, Hint)>) -> Result<()> {
        if let Some(table) = hook.table() {
            let touch = sqlx::query("UPDATE tables SET revision = revision + 1 WHERE id = $1");
            touch.bind(table.get()).execute(&mut *tx).await?;
            hints.push((Topic::Table(table), Hint::Table(table)));
        }
        self.service.live().commit(tx, &hints).await
    }
}
