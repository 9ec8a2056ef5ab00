//! What a mail of news says: a section for each table, the most urgent first.

use i18n::{Locale, tr};
use protocol::{Timestamp, preferences::Preferences, routes};

use super::{
    MailSettings, News, NoticeKind, Notifications, mail::Letter, moment_in_words, news_mail::is_sent_once,
};
use crate::{LocalTime, Result, accounts::Recipient, local_time::NEVER, text::excerpt};

/// Later tables are named and linked, but not retold.
const RETOLD_TABLES: usize = 20;
const RETOLD_LINES: usize = 10;
const LONGEST_LINE: usize = 4000;

/// All that is said of one table, in a mail or to a webhook.
pub(crate) struct Section {
    /// "Astralida: it is your turn · With Bob"
    pub title: String,
    /// What has happened since the reader looked.
    pub recap: Vec<String>,
    /// The rest: the news in full, the score and the deadline.
    pub facts: Vec<String>,
}

impl Section {
    /// `all` is the news of one table, the weightiest first.
    pub async fn of(
        all: &[News],
        retells: bool,
        local: &LocalTime,
        locale: Locale,
        now: Timestamp,
    ) -> Result<Self> {
        let (first, mut recap, mut facts) = (&all[0], Vec::new(), Vec::new());
        let mut label = first.company(locale);
        for (place, news) in all.iter().enumerate() {
            facts.extend((place > 0).then(|| news.headline(locale)));
            for sentence in news.explanation(locale) {
                if !facts.contains(&sentence) {
                    facts.push(sentence);
                }
            }
        }
        if let Some(seen) = first.seen.as_ref().filter(|_| retells) {
            label = seen.own_settings().await?.name.or(label);
            recap = seen.recap(locale).await?;
            recap.drain(..recap.len().saturating_sub(RETOLD_LINES));
            recap.iter_mut().for_each(|line| *line = excerpt(line, LONGEST_LINE));
            facts.extend(seen.score_line(locale));
        }
        if let Some((news, deadline)) = all.iter().find_map(|news| Some((news, news.deadline?))) {
            let (at, left) = (moment_in_words(deadline, local, locale), news.time_left(locale, now));
            facts.push(tr!(locale, "news-deadline", at = at, left = left.unwrap_or_default()));
        }
        let title = Vec::from_iter([first.headline(locale)].into_iter().chain(label)).join(" · ");
        Ok(Self { title, recap, facts })
    }
}

impl Notifications<'_> {
    /// None if there is nothing to say, or nowhere to say it.
    pub(super) async fn news_letter(
        self,
        mail: &MailSettings,
        to: &Recipient,
        preferences: &Preferences,
        mut news: Vec<News>,
        is_digest: bool,
    ) -> Result<Option<Letter>> {
        let (Some(address), Some(key), false) = (&to.email, &to.unsubscribe_key, news.is_empty()) else {
            return Ok(None);
        };
        let (locale, local) = (to.viewer.locale, LocalTime::of(preferences.time_zone.as_deref()));
        news.sort_by_key(|news| (news.table, weight(news.kind)));
        let mut tables =
            Vec::from_iter(news.chunk_by(|one, other| one.table.is_some() && one.table == other.table));
        tables.sort_by_key(|all| {
            (all.iter().filter_map(News::expiry).min().unwrap_or(NEVER), weight(all[0].kind), all[0].at)
        });

        let (mut subject, mut sections) = (None, Vec::new());
        for (place, all) in tables.iter().enumerate() {
            let Section { title, recap, facts } =
                Section::of(all, place < RETOLD_TABLES, &local, locale, self.service.now()).await?;
            let link = mail.link(&all[0].path());
            let link = if all[0].table.is_some() { tr!(locale, "mail-to-table", link = link) } else { link };
            // Quoted, so that nobody's passage can pass for the site's own words.
            let recap =
                Vec::from_iter(recap.iter().flat_map(|line| line.lines()).map(|line| format!("> {line}")));
            let parts = [title.clone(), recap.join("\n"), facts.join("\n"), link];
            sections.push(Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n\n"));
            subject.get_or_insert(title);
        }
        let mut body = sections.join("\n\n* * *\n\n");
        if let Some(once) = news.iter().find(|news| is_sent_once(news.kind) && !is_digest) {
            let kind = if tables.len() > 1 { "several" } else { once.kind.id() };
            body += &format!("\n\n{}", tr!(locale, "mail-sent-once", kind = kind));
        }
        let unsubscribe = mail.link(&routes::unsubscribe(key));
        let settings = mail.link(routes::ACCOUNT_NOTIFICATIONS);
        Ok(Some(Letter {
            to: address.clone(),
            subject: tr!(
                locale,
                "mail-subject",
                first = subject.unwrap_or_default(),
                more = tables.len() - 1
            ),
            text: tr!(
                locale,
                "mail-news",
                news = body,
                settings = settings,
                unsubscribe = unsubscribe.as_str()
            ),
            one_click: Some(format!("{unsubscribe}/one-click")),
        }))
    }
}

/// The lower, the sooner it is said.
fn weight(kind: NoticeKind) -> u8 {
    match kind {
        NoticeKind::DeadlineNear | NoticeKind::GameStarting => 0,
        NoticeKind::TurnMissed => 1,
        NoticeKind::YourTurn => 2,
        NoticeKind::Challenge | NoticeKind::Proposal => 3,
        NoticeKind::Chat => 5,
        _ => 4,
    }
}
