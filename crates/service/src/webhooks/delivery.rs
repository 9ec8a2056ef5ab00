//! The webhook lane. Waiting and backing off are the hook's, not each job's, so one receiver is never hurried.

use std::time::Duration;

use protocol::{
    AccountId, ErrorKind, Timestamp,
    notifications::{Channel, NoticeKind},
    tables::TableId,
    webhooks::{Delivery, WebhookFormat},
};

use super::{
    Hook, Webhooks, formats,
    message::{self, Message},
};
use crate::{
    LocalTime, Result,
    db::Tx,
    notifications::tell,
    outbound::{self, retry_after},
    queue::{Done, Failure, Job, backoff},
};

/// The least that Standard Webhooks advises.
const TIMEOUT: Duration = Duration::from_secs(15);
/// Slack takes a message a second.
const SPACING: Duration = Duration::from_secs(1);
const FIRST_RETRY: Duration = Duration::from_secs(5);
/// A hook is switched off once it has failed so many times in a row, for so long.
const MOST_FAILURES: (i64, Duration) = (10, Duration::from_hours(3 * 24));
const DELIVERIES_KEPT: i64 = 10;

/// One job stands for all that the hook has yet to be told.
pub(crate) async fn queue_table_news(tx: &mut Tx, table: TableId, now: Timestamp) -> Result<()> {
    sqlx::query(
        "INSERT INTO jobs (lane, kind, account_id, table_id, session_id, created_at, due_at)
         SELECT 'webhook', 'table', account_id, table_id, id, $2, $2 FROM webhooks WHERE table_id = $1
         ON CONFLICT (account_id, table_id, lane, kind, session_id) DO UPDATE SET claim = NULL",
    )
    .bind(table.get())
    .bind(now.0)
    .execute(&mut **tx)
    .await?;
    Ok(())
}

/// What an answer means, by the documents of the service that gave it.
#[derive(PartialEq)]
enum Verdict {
    Delivered,
    TryAgain,
    /// This message will never be taken, though others may.
    Rejected,
    /// The address must not be used again.
    Gone,
}

impl Verdict {
    fn of(format: WebhookFormat, status: Option<u16>) -> Self {
        match status {
            Some(200..300) => Self::Delivered,
            Some(410) => Self::Gone,
            _ if format == WebhookFormat::Json => Self::TryAgain,
            // Discord bars the whole site's address if it goes on getting these.
            Some(401 | 403 | 404) => Self::Gone,
            Some(408 | 429) => Self::TryAgain,
            Some(400..500) => Self::Rejected,
            _ => Self::TryAgain,
        }
    }
}

impl Webhooks<'_> {
    pub(crate) async fn deliver(self, job: &Job) -> Result<Done, Failure> {
        let Some(hook) = self.read(job.session_id).await?.filter(|hook| hook.off_at.is_none()) else {
            return Ok(Done::Skipped);
        };
        let now = self.service.now();
        if hook.not_before > now.0 {
            // A hook that has not failed is only busy, and may be free at any moment.
            return Ok(Done::Postponed(if hook.failures == 0 {
                now + SPACING
            } else {
                Timestamp(hook.not_before)
            }));
        }
        let Some(message) = self.compose(&hook, job).await? else { return Ok(Done::Skipped) };
        let turn = sqlx::query("UPDATE webhooks SET not_before = $3 WHERE id = $1 AND not_before <= $2");
        let turn = turn.bind(hook.id).bind(now.0).bind((now + TIMEOUT + SPACING).0);
        if turn.execute(self.service.db.write()).await?.rows_affected() == 0 {
            return Ok(Done::Postponed(now + SPACING));
        }
        // Somebody's broken receiver is no failure of the site's.
        Ok(self.attempt(&hook, &message).await?.1.map_or(Done::Performed, Done::Postponed))
    }

    /// None if there is nothing to say any more.
    async fn compose(self, hook: &Hook, job: &Job) -> Result<Option<Message>> {
        let service = self.service;
        let Some(owner) = service.accounts().recipient(AccountId(hook.account_id)).await? else {
            return Ok(None);
        };
        let owner = owner.viewer;
        let local = LocalTime::of(service.preferences(&owner).await?.time_zone.as_deref());
        let Some(table) = hook.table() else {
            let Some(news) = service.notifications().still_news(&owner, Channel::Webhook, job).await? else {
                return Ok(None);
            };
            return message::of_news(news, &local, owner.locale, service.now()).await.map(Some);
        };
        match service.tables().open_to_publish(table, &owner).await {
            Ok(seen) => message::of_table(&seen, hook.told as u32, &local, owner.locale).await.map(Some),
            // Its owner's seat has gone to somebody else.
            Err(error) if matches!(error.kind, ErrorKind::Forbidden | ErrorKind::NotFound) => {
                self.remove(hook).await.map(|()| None)
            }
            Err(error) => Err(error),
        }
    }

    /// Posts, and notes how it went. Also says when to try again, if that is worth it.
    pub(super) async fn attempt(
        self,
        hook: &Hook,
        message: &Message,
    ) -> Result<(Delivery, Option<Timestamp>)> {
        let (service, format) = (self.service, hook.format()?);
        let public = service.config.public_url.as_ref().map(|url| url.origin().ascii_serialization());
        let site = public.unwrap_or_else(|| hook.site.clone());
        let mut answer = None;
        // The guard may have been looser when the hook was made.
        if let Some(url) = outbound::parse(&hook.url, service.config.push_to_private) {
            let post = service.outbound_client().await?.post(url).timeout(TIMEOUT);
            answer = formats::write(post, format, hook, message, &site, service.now()).send().await.ok();
        }
        let now = service.now();
        let status = answer.as_ref().map(|answer| answer.status().as_u16());
        let (delivery, verdict) =
            (Delivery { at: now, event: message.event.clone(), status }, Verdict::of(format, status));

        let mut tx = service.db.begin().await?;
        if verdict == Verdict::Delivered {
            // If it has been switched off since this delivery began, it stays off.
            let mend = sqlx::query(
                "UPDATE webhooks SET failures = 0, failing_since = NULL, off_at = NULLIF(off_at, $4), not_before = $2,
                    told = CASE WHEN told < $3 THEN $3 ELSE told END WHERE id = $1",
            );
            mend.bind(hook.id)
                .bind((now + SPACING).0)
                .bind(i64::from(message.told))
                .bind(hook.off_at.unwrap_or(0))
                .execute(&mut *tx)
                .await?;
            if hook.failures > 0 {
                let release = sqlx::query(
                    "UPDATE jobs SET due_at = $3, created_at = $3
                     WHERE account_id = $1 AND lane = 'webhook' AND session_id = $2 AND attempts = 0 AND due_at > $3",
                );
                release.bind(hook.account_id).bind(hook.id).bind(now.0).execute(&mut *tx).await?;
            }
            log(&mut tx, hook, &delivery).await?;
            match hook.off_at {
                Some(_) => self.commit(tx, hook, Vec::new()).await?,
                None => tx.commit().await?,
            }
            return Ok((delivery, None));
        }

        let backoff = backoff(FIRST_RETRY, hook.failures);
        let asked = answer.and_then(|answer| retry_after(&answer, now)).unwrap_or_default();
        // Hooks that failed together do not all come back together.
        let retry_at = now + backoff.mul_f64(rand::random_range(1.0..1.1)).max(asked);
        let since = hook.failing_since.map_or(now, Timestamp);
        let is_hopeless = hook.failures + 1 >= MOST_FAILURES.0 && now.since(since) >= MOST_FAILURES.1;
        let goes_off = hook.off_at.is_none() && (verdict == Verdict::Gone || is_hopeless);
        sqlx::query(
            "UPDATE webhooks SET failures = failures + 1, failing_since = $2, not_before = $3, off_at = COALESCE(off_at, $4)
             WHERE id = $1",
        )
        .bind(hook.id)
        .bind(since.0)
        .bind(retry_at.0)
        .bind(goes_off.then_some(now.0))
        .execute(&mut *tx)
        .await?;
        log(&mut tx, hook, &delivery).await?;
        if goes_off {
            let hints = tell(service, &mut tx, &[AccountId(hook.account_id)], NoticeKind::WebhookOff);
            self.commit(tx, hook, hints).await?;
        } else {
            tx.commit().await?;
        }
        Ok((delivery, (verdict == Verdict::TryAgain && !goes_off).then_some(retry_at)))
    }
}

/// The hook may have been deleted meanwhile.
async fn log(tx: &mut Tx, hook: &Hook, delivery: &Delivery) -> Result<()> {
    sqlx::query("INSERT INTO webhook_deliveries (webhook_id, at, event, status) SELECT id, $2, $3, $4 FROM webhooks WHERE id = $1")
        .bind(hook.id)
        .bind(delivery.at.0)
        .bind(&*delivery.event)
        .bind(delivery.status.map(i64::from))
        .execute(&mut **tx)
        .await?;
    let prune = sqlx::query(
        "DELETE FROM webhook_deliveries WHERE webhook_id = $1
           AND id NOT IN (SELECT id FROM webhook_deliveries WHERE webhook_id = $1 ORDER BY id DESC LIMIT $2)",
    );
    prune.bind(hook.id).bind(DELIVERIES_KEPT).execute(&mut **tx).await?;
    Ok(())
}
