//! What each letter says, in its recipient's language.

use i18n::tr;

use super::{
    MailSettings, News, Notifications,
    mail::Letter,
    outbox::{Done, Failure},
};
use crate::accounts::{Recipient, Ticket};

impl<'a> Notifications<'a> {
    pub(super) async fn mail_news(self, to: &Recipient, news: &News) -> Result<Done, Failure> {
        let (Some(mail), Some(address), Some(key)) = (self.mail(), &to.email, &to.unsubscribe_key) else {
            return Ok(Done::Unwanted);
        };
        let locale = to.viewer.locale;
        let headline = news.headline(locale);
        let subject =
            news.company(locale).map_or(headline.clone(), |company| format!("{headline} · {company}"));
        let lines = [vec![headline], news.details(locale, self.service.now())].concat();
        let unsubscribe = mail.link(&format!("/unsubscribe/{key}"));
        let text = tr!(
            locale,
            "mail-news",
            news = lines.join("\n"),
            link = mail.link(&news.table.path()),
            settings = mail.link("/account/notifications"),
            unsubscribe = unsubscribe.as_str(),
        );
        let one_click = Some(format!("{unsubscribe}/one-click"));
        mail.send(Letter { to: address.clone(), subject, text, one_click }).await
    }

    pub(super) async fn mail_reset(self, to: &Recipient) -> Result<Done, Failure> {
        let (Some(mail), Some(address)) = (self.mail(), &to.email) else { return Ok(Done::Unwanted) };
        let secret = self.service.accounts().issue(Ticket::RESET, Some(to.viewer.id), Some(address)).await?;
        let (locale, link) = (to.viewer.locale, mail.link(&format!("/reset/{secret}")));
        let text = tr!(locale, "mail-reset", name = to.viewer.name.as_str(), link = link);
        let subject = tr!(locale, "mail-reset-subject");
        mail.send(Letter { to: address.clone(), subject, text, one_click: None }).await
    }

    pub(super) async fn mail_confirmation(self, to: &Recipient) -> Result<Done, Failure> {
        let (Some(mail), Some(address)) = (self.mail(), &to.unconfirmed_email) else {
            return Ok(Done::Unwanted);
        };
        let secret =
            self.service.accounts().issue(Ticket::CONFIRM, Some(to.viewer.id), Some(address)).await?;
        let (locale, link) = (to.viewer.locale, mail.link(&format!("/confirm-email/{secret}")));
        let text = tr!(locale, "mail-confirm", name = to.viewer.name.as_str(), link = link);
        let subject = tr!(locale, "mail-confirm-subject");
        mail.send(Letter { to: address.clone(), subject, text, one_click: None }).await
    }

    fn mail(self) -> Option<&'a MailSettings> {
        self.service.config.mail.as_ref()
    }
}
