//! The durable queue. A job is a row, written in the transaction that calls for it. Any instance may claim it for a
//! short lease, so another takes over if that one dies.

use std::time::Duration;

use futures::{FutureExt, StreamExt, future::join_all, stream};
use protocol::{AppError, Timestamp, notifications::NoticeKind};
use serde::Serialize;
use sqlx::FromRow;

use crate::{Result, Service, db::Tx};

const POLL: Duration = Duration::from_secs(1);
const BATCH: usize = 16;
const JOB_TIMEOUT: Duration = Duration::from_secs(20);
const LEASE: Duration = Duration::from_secs(30);
/// How long jobs in hand may hold up a shutdown.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(3);
const FIRST_RETRY: Duration = Duration::from_secs(15);
const LONGEST_RETRY: Duration = Duration::from_hours(1);

/// The jobs of one lane never wait for those of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Lane {
    Mail,
    Push,
    Webhook,
}

#[derive(FromRow)]
pub(crate) struct Job {
    id: i64,
    pub kind: String,
    pub account_id: Option<i64>,
    pub table_id: i64,
    pub session_id: i64,
    pub created_at: i64,
    attempts: i64,
    claim: i64,
}

/// What became of a job that has not failed.
#[derive(Clone, Copy)]
pub(crate) enum Done {
    Performed,
    /// Its row stays, and so holds back its like until something deletes it.
    PerformedAndHeld,
    /// It is switched off, no longer true, or has nowhere to go.
    Skipped,
    /// It starts afresh at this time.
    Postponed(Timestamp),
}

#[derive(Clone)]
pub(crate) enum Failure {
    /// Worth another try, but not before `wait`.
    Transient {
        cause: String,
        wait: Duration,
    },
    Permanent(String),
}

impl Failure {
    pub fn transient(cause: impl ToString) -> Self {
        Self::Transient { cause: cause.to_string(), wait: Duration::ZERO }
    }

    pub fn cause(&self) -> &str {
        let (Self::Transient { cause, .. } | Self::Permanent(cause)) = self;
        cause
    }
}

impl From<AppError> for Failure {
    fn from(error: AppError) -> Self {
        Self::transient(error.code)
    }
}

impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Self {
        AppError::from(error).into()
    }
}

impl Job {
    pub fn age(&self, now: Timestamp) -> Duration {
        now.since(Timestamp(self.created_at))
    }
}

/// The wait before another try, which doubles with each earlier failure.
pub(crate) fn backoff(first: Duration, earlier_failures: i64) -> Duration {
    (first * 2_u32.pow(earlier_failures.clamp(0, 16) as u32)).min(LONGEST_RETRY)
}

/// Mail also takes along its accounts' news that is not yet due, unless that is in hand or has failed.
macro_rules! claim {
    ($locking:literal) => {
        concat!(
            "WITH due AS (SELECT id, account_id FROM jobs WHERE lane = $1 AND due_at <= $2 ORDER BY due_at LIMIT $5 ",
            $locking,
            "), along AS (SELECT id FROM jobs WHERE $1 = 'mail' AND account_id IN (SELECT account_id FROM due)
                 AND lane = $1 AND due_at IS NOT NULL AND (due_at <= $2 OR attempts = 0) ",
            $locking,
            ") UPDATE jobs SET due_at = $3, claim = $4, attempts = attempts + 1
             WHERE id IN (SELECT id FROM due UNION ALL SELECT id FROM along)
             RETURNING id, kind, account_id, table_id, session_id, created_at, attempts, claim"
        )
    };
}

impl Lane {
    pub const ALL: [Self; 3] = [Self::Mail, Self::Push, Self::Webhook];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Mail => "mail",
            Self::Push => "push",
            Self::Webhook => "webhook",
        }
    }

    fn mails_news(self, job: &Job) -> bool {
        self == Self::Mail && NoticeKind::from_id(&job.kind).is_some()
    }

    /// Whether two jobs are done as one: an account's news goes in one mail.
    fn joins(self, first: &Job, second: &Job) -> bool {
        first.account_id == second.account_id && self.mails_news(first) && self.mails_news(second)
    }

    /// Says what became of each of the jobs, which [`Lane::joins`] has put together.
    async fn perform(self, service: &Service, jobs: &[Job]) -> Result<Vec<Done>, Failure> {
        let (notifications, job) = (service.notifications(), &jobs[0]);
        Ok(vec![match self {
            Self::Mail if self.mails_news(job) => return notifications.mail_news(jobs).await,
            Self::Mail => notifications.mail_about_account(job).await?,
            Self::Push => notifications.send_push(job).await?,
            Self::Webhook => service.webhooks().deliver(job).await?,
        }])
    }

    /// How long a job is tried. For mail it is what RFC 5321 asks of a sender.
    const fn retry_period(self) -> Duration {
        match self {
            Self::Mail | Self::Webhook => Duration::from_hours(4 * 24),
            Self::Push => Duration::from_hours(24),
        }
    }

    /// Anybody can name a slow receiver, which must not hold up the others. Mail has one server for all.
    const fn batches_at_once(self) -> usize {
        match self {
            Self::Mail => 1,
            Self::Push | Self::Webhook => 32,
        }
    }

    pub(crate) async fn keep_running(self, service: Service) {
        let batches = stream::unfold((), async |()| {
            while !service.stopping.is_cancelled() {
                match self.claim(&service).await {
                    Ok(jobs) if !jobs.is_empty() => return Some((jobs, ())),
                    _ => service.stopping.run_until_cancelled(tokio::time::sleep(POLL)).await,
                };
            }
            None
        });
        // A job that could not be settled comes back when its lease ends.
        let running = batches
            .for_each_concurrent(self.batches_at_once(), |jobs| self.run_batch(&service, jobs).map(drop));
        tokio::select! {
            () = running => {}
            () = async { service.stopped().await; tokio::time::sleep(SHUTDOWN_GRACE).await } => {}
        }
    }

    async fn claim(self, service: &Service) -> Result<Vec<Job>> {
        let (db, now) = (&service.db, service.now());
        // Another instance may be the one that has the mail server.
        if self == Self::Mail && service.config.mail.is_none() {
            return Ok(Vec::new());
        }
        // Looking first keeps an idle queue out of the moves' way.
        let any = sqlx::query("SELECT id FROM jobs WHERE lane = $1 AND due_at <= $2 LIMIT 1");
        if any.bind(self.id()).bind(now.0).fetch_optional(db.read()).await?.is_none() {
            return Ok(Vec::new());
        }
        let jobs = sqlx::query_as(db.pick(claim!(""), claim!("FOR UPDATE SKIP LOCKED")))
            .bind(self.id())
            .bind(now.0)
            .bind((now + LEASE).0)
            .bind(rand::random::<i64>())
            .bind(BATCH as i64)
            .fetch_all(db.write())
            .await?;
        Ok(jobs)
    }

    async fn run_batch(self, service: &Service, mut jobs: Vec<Job>) -> Result<usize> {
        jobs.sort_by_key(|job| (job.account_id, self.mails_news(job), job.id));
        let together = jobs.chunk_by(|first, second| self.joins(first, second));
        let runs = Vec::from_iter(together.map(|jobs| self.run(service, jobs)));
        join_all(runs).await.into_iter().collect::<Result<()>>()?;
        Ok(jobs.len())
    }

    async fn run(self, service: &Service, jobs: &[Job]) -> Result<()> {
        let outcome = tokio::time::timeout(JOB_TIMEOUT, self.perform(service, jobs)).await;
        let outcomes = match outcome.unwrap_or_else(|_| Err(Failure::transient("no answer in time"))) {
            Ok(all) => Vec::from_iter(all.into_iter().map(Ok)),
            Err(failure) => vec![Err(failure); jobs.len()],
        };
        let mut tx = service.db.begin().await?;
        for (job, outcome) in jobs.iter().zip(&outcomes) {
            self.settle(&mut tx, job, outcome, service.now()).await?;
        }
        tx.commit().await?;
        let is_telling = |outcome: &&Result<_, _>| !matches!(outcome, Ok(Done::Skipped | Done::Postponed(_)));
        match outcomes.iter().find(is_telling) {
            Some(outcome) => self.note_outcome(service, outcome).await,
            None => Ok(()),
        }
    }

    async fn settle(
        self,
        tx: &mut Tx,
        job: &Job,
        outcome: &Result<Done, Failure>,
        now: Timestamp,
    ) -> Result<()> {
        let lane = self.id();
        let delete =
            sqlx::query("DELETE FROM jobs WHERE id = $1 AND claim = $2").bind(job.id).bind(job.claim);
        let reschedule = |due_at: Option<Timestamp>| {
            let update = sqlx::query("UPDATE jobs SET due_at = $3 WHERE id = $1 AND claim = $2");
            update.bind(job.id).bind(job.claim).bind(due_at.map(|at| at.0))
        };
        let settlement = match outcome {
            Ok(Done::Postponed(until)) => sqlx::query(
                "UPDATE jobs SET due_at = $3, created_at = $3, attempts = 0 WHERE id = $1 AND claim = $2",
            )
            .bind(job.id)
            .bind(job.claim)
            .bind(until.0),
            Ok(Done::PerformedAndHeld) => reschedule(None),
            Ok(Done::Performed | Done::Skipped) => delete,
            Err(Failure::Transient { cause, wait }) if job.age(now) + *wait < self.retry_period() => {
                tracing::warn!(lane, cause, "a job will be tried again");
                reschedule(Some(now + backoff(FIRST_RETRY, job.attempts - 1).max(*wait)))
            }
            Err(failure) => {
                tracing::error!(lane, cause = failure.cause(), "giving up a job");
                delete
            }
        };
        settlement.execute(&mut **tx).await?;
        Ok(())
    }

    /// Keeps the lane's last failure for the operator, until something in it succeeds.
    pub(crate) async fn note_outcome(self, service: &Service, outcome: &Result<Done, Failure>) -> Result<()> {
        let statement = match outcome {
            Ok(_) => sqlx::query("DELETE FROM job_failures WHERE lane = $1").bind(self.id()),
            Err(failure) => sqlx::query(
                "INSERT INTO job_failures (lane, at, cause) VALUES ($1, $2, $3)
                 ON CONFLICT (lane) DO UPDATE SET at = excluded.at, cause = excluded.cause",
            )
            .bind(self.id())
            .bind(service.now().0)
            .bind(failure.cause().to_owned()),
        };
        statement.execute(service.db.write()).await?;
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct QueueStatus {
    pub waiting: u64,
    /// When the one that has waited longest was queued.
    pub oldest: Option<Timestamp>,
    /// Of the lanes in which nothing has succeeded since, the one that failed last.
    pub last_failure: Option<LaneFailure>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct LaneFailure {
    pub lane: Lane,
    pub at: Timestamp,
    /// In English, and with no address in it.
    pub cause: String,
}

impl Service {
    /// Runs once all that is due now, as the background would.
    pub async fn run_due_jobs(&self) -> Result<()> {
        for lane in Lane::ALL {
            while lane.run_batch(self, lane.claim(self).await?).await? >= BATCH {}
        }
        Ok(())
    }

    pub async fn queue_status(&self) -> Result<QueueStatus> {
        // What has been postponed, as to a digest, is not waiting yet.
        let waiting = sqlx::query_as(
            "SELECT COUNT(*), MIN(created_at) FROM jobs WHERE due_at IS NOT NULL AND created_at <= $1",
        );
        let waiting = waiting.bind(self.now().0);
        let (waiting, oldest): (i64, Option<i64>) = waiting.fetch_one(self.db.read()).await?;
        let failure = sqlx::query_as("SELECT lane, at, cause FROM job_failures ORDER BY at DESC LIMIT 1");
        let failure: Option<(String, i64, String)> = failure.fetch_optional(self.db.read()).await?;
        let last_failure = failure.and_then(|(lane, at, cause)| {
            let lane = Lane::ALL.into_iter().find(|known| known.id() == lane)?;
            Some(LaneFailure { lane, at: Timestamp(at), cause })
        });
        Ok(QueueStatus { waiting: waiting.unsigned_abs(), oldest: oldest.map(Timestamp), last_failure })
    }
}
