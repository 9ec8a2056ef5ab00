//! When an account's news is mailed, and how much of it goes together.

use std::time::Duration;

use protocol::{Timestamp, preferences::Preferences};

use super::{News, NoticeKind, Notifications, news::is_pressing};
use crate::{
    LocalTime,
    local_time::NEVER,
    preferences::quiet_around,
    queue::{Done, Failure, Job},
};

/// After one mail of news, the next gathers for this long, unless it has a reminder.
pub const MAIL_GAP: Duration = Duration::from_mins(15);

/// What an account's news is waiting for.
#[derive(Clone, Copy)]
enum Wait {
    Gap(Timestamp),
    Quiet(Timestamp),
    Digest(Timestamp),
}

impl Wait {
    /// `oldest` is when the first of the news was queued.
    fn of(
        preferences: &Preferences,
        mailed_at: Option<Timestamp>,
        oldest: Timestamp,
        now: Timestamp,
    ) -> Option<Self> {
        let wait = match (preferences.digest_hour, quiet_around(preferences, now)) {
            // The hour that was asked for by name wins over the quiet.
            (Some(hour), _) => {
                Self::Digest(LocalTime::of(preferences.time_zone.as_deref()).next(hour, oldest))
            }
            (None, Some(quiet)) => Self::Quiet(quiet.ends_at),
            (None, None) => Self::Gap(mailed_at? + MAIL_GAP),
        };
        (wait.end() > now).then_some(wait)
    }

    fn end(self) -> Timestamp {
        let (Self::Gap(end) | Self::Quiet(end) | Self::Digest(end)) = self;
        end
    }
}

impl Notifications<'_> {
    /// Sends one mail at most for all these jobs of one account, and says what became of each.
    pub(crate) async fn mail_news(self, jobs: &[Job]) -> Result<Vec<Done>, Failure> {
        let (service, now) = (self.service, self.service.now());
        let (Some(mail), Some(to)) = (&service.config.mail, self.recipient(&jobs[0]).await?) else {
            return Ok(vec![Done::Skipped; jobs.len()]);
        };
        let preferences = service.preferences(&to.viewer).await?;
        let oldest = jobs.iter().map(|job| Timestamp(job.created_at)).min().unwrap_or(NEVER);
        let wait = Wait::of(&preferences, to.mailed_at, oldest, now);
        let is_queued =
            |table: i64, kind: &str| jobs.iter().any(|job| job.table_id == table && job.kind == kind);
        let is_urgent = |kind: &str| NoticeKind::from_id(kind).is_some_and(is_pressing);
        let quiet_ends = quiet_around(&preferences, now).map(|quiet| quiet.ends_at);

        let mut news = Vec::new();
        if wait.is_some() && jobs.iter().any(|job| is_urgent(&job.kind)) {
            news = self
                .news_to_mail(&to.viewer, |table, kind| is_queued(table, kind) && is_urgent(kind))
                .await?;
        }
        let (held_back, mut news): (Vec<News>, Vec<News>) =
            news.into_iter().partition(|news| quiet_ends.is_some_and(|end| !news.cannot_wait_until(end)));
        // A mail that goes anyway takes along what only waited for company.
        let wait = wait.filter(|wait| news.is_empty() || !matches!(wait, Wait::Gap(_)));
        let is_digest = wait.is_none() && preferences.digest_hour.is_some();
        if wait.is_none() {
            // A digest lists every turn that awaits its reader, mailed before or not.
            let is_turn =
                |kind: &str| kind == NoticeKind::YourTurn.id() || kind == NoticeKind::DeadlineNear.id();
            news = self
                .news_to_mail(&to.viewer, |table, kind| is_queued(table, kind) || is_digest && is_turn(kind))
                .await?;
        }

        let is_in = |all: &[News], job: &Job| {
            all.iter()
                .any(|news| news.kind.id() == job.kind && news.table.map_or(0, |id| id.get()) == job.table_id)
        };
        let outcome = |job: &Job| match (wait, NoticeKind::from_id(&job.kind)) {
            (_, Some(kind)) if is_in(&news, job) && is_sent_once(kind) => Done::PerformedAndHeld,
            _ if is_in(&news, job) => Done::Performed,
            (Some(wait), _) if is_in(&held_back, job) => Done::Postponed(quiet_ends.unwrap_or(wait.end())),
            (Some(wait), _) if !is_urgent(&job.kind) => Done::Postponed(wait.end()),
            _ => Done::Skipped,
        };
        let outcomes = Vec::from_iter(jobs.iter().map(outcome));
        let Some(letter) = self.news_letter(mail, &to, &preferences, news, is_digest).await? else {
            let unsent = |done| if matches!(done, Done::Postponed(_)) { done } else { Done::Skipped };
            return Ok(outcomes.into_iter().map(unsent).collect());
        };
        self.send_letter(mail, to.viewer.id, letter).await?;
        let note =
            sqlx::query("UPDATE accounts SET mailed_at = $2 WHERE id = $1").bind(to.viewer.id.0).bind(now.0);
        // The mail has gone, and must not go again for want of this.
        _ = note.execute(service.db.write()).await;
        Ok(outcomes)
    }
}

/// Whether a table mails no more of this kind until its reader has been back.
pub(super) fn is_sent_once(kind: NoticeKind) -> bool {
    matches!(kind, NoticeKind::YourTurn | NoticeKind::Chat)
}
