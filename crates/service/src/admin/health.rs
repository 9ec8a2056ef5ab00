//! How the site is doing, and what of that needs its operator.

use std::time::Duration;

use protocol::{
    Timestamp,
    admin::{AdminAction, Health, LogDetails, Outbox, OutboxError, Problem},
    notifications::Channel,
    refusal,
};

use super::Admin;
use crate::{Result, queue::Lane, storage::DatabaseKind};

const LEAST_FREE_DISK: u64 = 500_000_000;
const OLDEST_BACKUP: Duration = Duration::from_hours(7 * 24);

impl Admin {
    pub async fn health(&self) -> Result<Health> {
        let storage = self.service.storage().await?;
        let queue = self.service.queue_status().await?;
        let last_error = queue.last_failure.map(|failure| {
            let channel = match failure.lane {
                Lane::Mail => Channel::Mail,
                Lane::Push => Channel::Push,
                Lane::Webhook => Channel::Webhook,
            };
            OutboxError { at: failure.at, channel, cause: failure.cause }
        });
        let database = match storage.kind {
            DatabaseKind::Sqlite => "SQLite",
            DatabaseKind::Postgres => "PostgreSQL",
        };
        let health = Health {
            version: env!("CARGO_PKG_VERSION").to_owned(),
            database: database.to_owned(),
            database_bytes: storage.size,
            free_disk_bytes: storage.free_disk,
            takes_writes: storage.takes_writes,
            last_backup: storage.last_backup,
            sends_mail: self.service.config.mail.is_some(),
            outbox: Outbox { waiting: queue.waiting, oldest: queue.oldest, last_error },
            problems: Vec::new(),
        };
        Ok(Health { problems: problems(&health, self.service.now()), ..health })
    }

    /// Mails the operator at once, and says why if that fails.
    pub async fn send_test_mail(&self) -> Result<()> {
        let operator = self.operator.as_ref().ok_or_else(|| refusal!(SignedOut, "signed-out"))?;
        self.service.notifications().send_test_mail(operator).await?;
        self.log_alone(AdminAction::TestMail, LogDetails::default()).await
    }
}

fn problems(health: &Health, now: Timestamp) -> Vec<Problem> {
    // A backup needs as much room again as the database takes.
    let room_needed = health.database_bytes.max(LEAST_FREE_DISK);
    let failing = health.outbox.last_error.as_ref().map(|error| error.channel);
    let checks = [
        (Problem::NoWrites, !health.takes_writes),
        (Problem::LowDisk, health.free_disk_bytes.is_some_and(|free| free < room_needed)),
        (Problem::NoBackup, health.last_backup.is_none()),
        (Problem::OldBackup, health.last_backup.is_some_and(|at| now.since(at) > OLDEST_BACKUP)),
        (Problem::MailFails, health.sends_mail && failing == Some(Channel::Mail)),
        (Problem::PushFails, failing == Some(Channel::Push)),
    ];
    checks.into_iter().filter_map(|(problem, applies)| applies.then_some(problem)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_problem_is_raised_past_its_bound_and_not_at_it() {
        let now = Timestamp(0) + OLDEST_BACKUP;
        let sound = Health {
            version: String::new(),
            database: String::new(),
            database_bytes: 1,
            free_disk_bytes: Some(LEAST_FREE_DISK),
            takes_writes: true,
            last_backup: Some(Timestamp(0)),
            sends_mail: true,
            outbox: Outbox::default(),
            problems: Vec::new(),
        };
        let failing = |channel| Outbox {
            last_error: Some(OutboxError { at: now, channel, cause: String::new() }),
            ..Outbox::default()
        };
        assert_eq!(problems(&sound, now), []);
        for (health, problem) in [
            (Health { takes_writes: false, ..sound.clone() }, Problem::NoWrites),
            (Health { free_disk_bytes: Some(LEAST_FREE_DISK - 1), ..sound.clone() }, Problem::LowDisk),
            (Health { database_bytes: LEAST_FREE_DISK + 1, ..sound.clone() }, Problem::LowDisk),
            (Health { last_backup: None, ..sound.clone() }, Problem::NoBackup),
            (Health { last_backup: Some(Timestamp(-1)), ..sound.clone() }, Problem::OldBackup),
            (Health { outbox: failing(Channel::Mail), ..sound.clone() }, Problem::MailFails),
            (Health { outbox: failing(Channel::Push), ..sound.clone() }, Problem::PushFails),
        ] {
            assert_eq!(problems(&health, now), [problem]);
        }
    }
}
