//! Letters about the account itself, in its language, and the sending of any letter.

use std::time::Duration;

use i18n::tr;
use protocol::{AccountId, Viewer, refusal, routes};

use super::{
    MailSettings, NoticeKind, Notifications,
    mail::{Letter, SendError},
    tell,
};
use crate::{
    Result,
    accounts::{Recipient, Ticket},
    db::Tx,
    queue::{Done, Failure, Job, Lane},
    rates::Rate,
};

/// Whoever asked for a link has given up on it long before this.
const LETTER_LIFE: Duration = Duration::from_hours(24);
const TEST_MAILS: Rate = Rate::new("test mails", 5, Duration::from_mins(1));
const TEST_TIMEOUT: Duration = Duration::from_secs(20);

/// A letter about the account itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MessageKind {
    Reset,
    Confirm,
}

impl MessageKind {
    const fn id(self) -> &'static str {
        match self {
            Self::Reset => "reset",
            Self::Confirm => "confirm",
        }
    }
}

impl Notifications<'_> {
    pub(crate) async fn post_letter(self, tx: &mut Tx, to: AccountId, kind: MessageKind) -> Result<()> {
        sqlx::query(
            "INSERT INTO jobs (lane, kind, account_id, table_id, session_id, created_at, due_at)
             VALUES ('mail', $2, $1, 0, 0, $3, $3)
             ON CONFLICT (account_id, table_id, lane, kind, session_id)
             DO UPDATE SET created_at = excluded.created_at, due_at = excluded.due_at, attempts = 0, claim = NULL",
        )
        .bind(to.0)
        .bind(kind.id())
        .bind(self.service.now().0)
        .execute(&mut **tx)
        .await?;
        Ok(())
    }

    /// Mails `me` at once, past the queue. A failure names its cause, so this is for operators.
    pub async fn send_test_mail(self, me: &Viewer) -> Result<()> {
        let mail = self.service.config.mail.as_ref().ok_or_else(|| refusal!(Conflict, "no-mail"))?;
        let address = self.service.accounts().recipient(me.id).await?.and_then(|own| own.email);
        let to = address.ok_or_else(|| refusal!(Conflict, "no-confirmed-address"))?;
        self.service.limit(TEST_MAILS, me.id)?;
        let (subject, text) = (
            tr!(me.locale, "mail-test-subject"),
            tr!(me.locale, "mail-test", link = mail.link(routes::HOME)),
        );
        let sending = self.send_letter(mail, me.id, Letter { to, subject, text, one_click: None });
        let outcome = tokio::time::timeout(TEST_TIMEOUT, sending).await;
        let outcome = outcome.unwrap_or_else(|_| Err(Failure::transient("no answer in time")));
        Lane::Mail.note_outcome(self.service, &outcome).await?;
        outcome.map(drop).map_err(|failure| refusal!(Conflict, "test-mail-failed", cause = failure.cause()))
    }

    pub(crate) async fn mail_about_account(self, job: &Job) -> Result<Done, Failure> {
        let (Some(mail), Some(to)) = (&self.service.config.mail, self.recipient(job).await?) else {
            return Ok(Done::Skipped);
        };
        let about_account =
            [MessageKind::Reset, MessageKind::Confirm].into_iter().find(|kind| kind.id() == job.kind);
        let letter = match about_account {
            Some(_) if job.age(self.service.now()) > LETTER_LIFE => None,
            Some(MessageKind::Reset) => self.reset(mail, &to).await?,
            Some(MessageKind::Confirm) => self.confirmation(mail, &to).await?,
            None => None,
        };
        let Some(letter) = letter else { return Ok(Done::Skipped) };
        self.send_letter(mail, to.viewer.id, letter).await
    }

    /// None for an account that is banned or gone.
    pub(super) async fn recipient(self, job: &Job) -> Result<Option<Recipient>> {
        let Some(account) = job.account_id else { return Ok(None) };
        self.service.accounts().recipient(AccountId(account)).await
    }

    pub(super) async fn send_letter(
        self,
        mail: &MailSettings,
        to: AccountId,
        letter: Letter,
    ) -> Result<Done, Failure> {
        match mail.send(letter).await {
            Ok(()) => Ok(Done::Performed),
            Err(SendError::Failed(failure)) => Err(failure),
            Err(SendError::AddressRefused(cause)) => {
                let mut tx = self.service.db.begin().await?;
                let hints = tell(self.service, &mut tx, &[to], NoticeKind::MailRefused);
                self.service.live().commit(tx, &hints).await?;
                Err(Failure::Permanent(cause))
            }
        }
    }

    async fn reset(self, mail: &MailSettings, to: &Recipient) -> Result<Option<Letter>> {
        let Some(address) = &to.email else { return Ok(None) };
        let secret = self.service.accounts().issue(Ticket::RESET, Some(to.viewer.id), Some(address)).await?;
        let (locale, link) = (to.viewer.locale, mail.link(&routes::reset(&secret)));
        let text = tr!(locale, "mail-reset", name = to.viewer.name.as_str(), link = link);
        Ok(Some(Letter {
            to: address.clone(),
            subject: tr!(locale, "mail-reset-subject"),
            text,
            one_click: None,
        }))
    }

    async fn confirmation(self, mail: &MailSettings, to: &Recipient) -> Result<Option<Letter>> {
        let Some(address) = &to.unconfirmed_email else { return Ok(None) };
        let secret =
            self.service.accounts().issue(Ticket::CONFIRM, Some(to.viewer.id), Some(address)).await?;
        let (locale, link) = (to.viewer.locale, mail.link(&routes::confirm_email(&secret)));
        let text = tr!(locale, "mail-confirm", name = to.viewer.name.as_str(), link = link);
        Ok(Some(Letter {
            to: address.clone(),
            subject: tr!(locale, "mail-confirm-subject"),
            text,
            one_click: None,
        }))
    }
}
