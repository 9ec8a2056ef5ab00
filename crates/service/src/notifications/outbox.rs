//! Sends what is due, tries again what fails, and shares the work with other instances.

use std::time::Duration;

use futures::future::join_all;
use protocol::{
    AccountId, AppError, Viewer,
    notifications::{Channel, Switch},
};
use sqlx::{AnyConnection, FromRow};

use super::{News, Notifications};
use crate::{Result, Service};

const POLL: Duration = Duration::from_secs(1);
const BATCH: usize = 16;
const SEND_TIMEOUT: Duration = Duration::from_secs(20);
/// How long a claim holds. If its instance dies, another sends the message after this.
const LEASE: Duration = Duration::from_secs(30);
/// How long messages on their way may hold up a shutdown.
const LAST_CALL: Duration = Duration::from_secs(3);
const FIRST_RETRY: Duration = Duration::from_secs(15);
const LONGEST_RETRY: Duration = Duration::from_hours(1);
/// About a day's worth.
const MAX_REFUSALS: i64 = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MessageKind {
    Mail,
    Push,
    Reset,
    Confirm,
}

impl MessageKind {
    const ALL: [Self; 4] = [Self::Mail, Self::Push, Self::Reset, Self::Confirm];

    const fn id(self) -> &'static str {
        match self {
            Self::Mail => "mail",
            Self::Push => "push",
            Self::Reset => "reset",
            Self::Confirm => "confirm",
        }
    }
}

/// What became of a message that needs no further try.
pub(super) enum Done {
    Sent,
    /// It is switched off, overtaken, or has nowhere to go.
    Unwanted,
}

pub(super) enum Failure {
    /// Tried again for as long as it takes.
    Outage(String),
    /// Tried again for a day.
    Refused(String),
}

impl From<AppError> for Failure {
    fn from(error: AppError) -> Self {
        Self::Outage(error.code)
    }
}

impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Self {
        AppError::from(error).into()
    }
}

#[derive(FromRow)]
struct OutboxRow {
    account_id: i64,
    table_id: i64,
    errand: String,
    session_id: i64,
    attempts: i64,
    claim: i64,
}

/// Picks the rows that are due at `$1`: pushes if `$2` is 1, else mail.
macro_rules! due {
    () => {
        "FROM outbox WHERE due_at <= $1 AND (errand = 'push') = ($2 = 1) ORDER BY due_at"
    };
}

macro_rules! claim {
    ($locking:literal) => {
        concat!(
            "UPDATE outbox SET due_at = $3, claim = $4, attempts = attempts + 1
             WHERE (account_id, table_id, errand, session_id) IN (
                 SELECT account_id, table_id, errand, session_id ",
            due!(),
            " LIMIT $5 ",
            $locking,
            ")
             RETURNING account_id, table_id, errand, session_id, attempts, claim"
        )
    };
}

/// The claimed row, unless a later notice has replaced it.
macro_rules! claimed {
    () => {
        " WHERE account_id = $1 AND table_id = $2 AND errand = $3 AND session_id = $4 AND claim = $5"
    };
}

impl Notifications<'_> {
    /// The background job. Mail and push go side by side, so that neither waits for the other.
    pub(crate) async fn keep_sending(service: Service) {
        let notifications = service.notifications();
        // Makes the push key at the first start. A failure is logged, and the key is made when it is needed.
        let _ = notifications.push_key().await;
        let sending =
            async { tokio::join!(notifications.carry(Channel::Mail), notifications.carry(Channel::Push)) };
        tokio::select! {
            _ = sending => {}
            () = async { service.stopped().await; tokio::time::sleep(LAST_CALL).await } => {}
        }
    }

    async fn carry(self, channel: Channel) {
        let stopping = &self.service.stopping;
        while !stopping.is_cancelled() {
            if self.send_batch(channel).await.unwrap_or(0) < BATCH {
                stopping.run_until_cancelled(tokio::time::sleep(POLL)).await;
            }
        }
    }

    /// Tries once all that is due now.
    pub async fn send_due(self) -> Result<()> {
        for channel in [Channel::Mail, Channel::Push] {
            while self.send_batch(channel).await? == BATCH {}
        }
        Ok(())
    }

    /// Queues a letter about the account itself.
    pub(crate) async fn post_letter(
        self,
        tx: &mut AnyConnection,
        to: AccountId,
        errand: MessageKind,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO outbox (account_id, table_id, errand, session_id, due_at) VALUES ($1, 0, $2, 0, $3)
             ON CONFLICT (account_id, table_id, errand, session_id)
             DO UPDATE SET due_at = excluded.due_at, attempts = 0, claim = NULL",
        )
        .bind(to.0)
        .bind(errand.id())
        .bind(self.service.now().0)
        .execute(tx)
        .await?;
        Ok(())
    }

    async fn send_batch(self, channel: Channel) -> Result<usize> {
        let (db, now, is_push) = (&self.service.db, self.service.now(), channel == Channel::Push);
        if !is_push && self.service.config.mail.is_none() {
            return Ok(0);
        }
        // Looking first keeps an idle outbox out of the moves' way.
        let any = sqlx::query(concat!("SELECT account_id ", due!(), " LIMIT 1"));
        if any.bind(now.0).bind(i64::from(is_push)).fetch_optional(db.read()).await?.is_none() {
            return Ok(0);
        }
        let rows: Vec<OutboxRow> = sqlx::query_as(db.pick(claim!(""), claim!("FOR UPDATE SKIP LOCKED")))
            .bind(now.0)
            .bind(i64::from(is_push))
            .bind((now + LEASE).0)
            .bind(rand::random::<i64>())
            .bind(BATCH as i64)
            .fetch_all(db.write())
            .await?;
        let mut deliveries = Vec::new();
        for row in rows {
            deliveries.push(self.deliver(row));
        }
        Ok(join_all(deliveries).await.into_iter().collect::<Result<Vec<()>>>()?.len())
    }

    async fn deliver(self, row: OutboxRow) -> Result<()> {
        let outcome = tokio::time::timeout(SEND_TIMEOUT, self.send(&row)).await;
        let outcome = outcome.unwrap_or_else(|_| Err(Failure::Outage("no answer in time".to_owned())));
        let keep_until = match outcome {
            Ok(Done::Sent) if row.errand == MessageKind::Mail.id() => Some(None),
            Ok(_) => None,
            Err(Failure::Refused(cause)) if row.attempts >= MAX_REFUSALS => {
                tracing::error!(errand = row.errand, cause, "giving up a notification");
                None
            }
            Err(Failure::Outage(cause) | Failure::Refused(cause)) => {
                tracing::warn!(errand = row.errand, cause, "a notification will be tried again");
                let wait = FIRST_RETRY * 2_u32.pow((row.attempts - 1).clamp(0, 16) as u32);
                Some(Some((self.service.now() + wait.min(LONGEST_RETRY)).0))
            }
        };
        let statement = match keep_until {
            Some(_) => concat!("UPDATE outbox SET due_at = $6", claimed!()),
            None => concat!("DELETE FROM outbox", claimed!()),
        };
        let mut statement = sqlx::query(statement)
            .bind(row.account_id)
            .bind(row.table_id)
            .bind(row.errand)
            .bind(row.session_id)
            .bind(row.claim);
        if let Some(due_at) = keep_until {
            statement = statement.bind(due_at);
        }
        statement.execute(self.service.db.write()).await?;
        Ok(())
    }

    async fn send(self, row: &OutboxRow) -> Result<Done, Failure> {
        let recipient = self.service.accounts().recipient(AccountId(row.account_id)).await?;
        let errand = MessageKind::ALL.into_iter().find(|errand| errand.id() == row.errand);
        let (Some(to), Some(errand)) = (recipient, errand) else {
            return Ok(Done::Unwanted);
        };
        let channel = match errand {
            MessageKind::Reset => return self.mail_reset(&to).await,
            MessageKind::Confirm => return self.mail_confirmation(&to).await,
            MessageKind::Mail => Channel::Mail,
            MessageKind::Push => Channel::Push,
        };
        match self.wanted_news(&to.viewer, row.table_id, channel).await? {
            Some(news) if channel == Channel::Mail => self.mail_news(&to, &news).await,
            Some(news) => self.push_news(&to.viewer, row.session_id, &news).await,
            None => Ok(Done::Unwanted),
        }
    }

    /// The table's latest notice, which may be newer than the one that was queued.
    async fn wanted_news(self, reader: &Viewer, table: i64, channel: Channel) -> Result<Option<News>> {
        let row = sqlx::query_as("SELECT * FROM notices WHERE account_id = $1 AND table_id = $2");
        let Some(row) = row.bind(reader.id.0).bind(table).fetch_optional(self.service.db.read()).await?
        else {
            return Ok(None);
        };
        let off = self.switched_off(reader).await?;
        let news = self.news(reader, row).await?;
        Ok(news.filter(|news| !off.contains(&Switch { channel, subject: news.kind.subject() })))
    }
}
