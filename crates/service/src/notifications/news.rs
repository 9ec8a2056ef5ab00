//! A notice, with what is needed to word it. It is made from its reader's view of the table, so it can leak no secret.

use std::time::Duration;

use i18n::{Locale, tr};
use protocol::{
    Timestamp, Viewer, routes,
    tables::{ChatMessage, GameKind, Occupant, TableId, TableView},
};
use serde::Serialize;
use sqlx::FromRow;

use super::{NoticeKind, Notifications};
use crate::{LocalTime, Result, SeenTable, text::excerpt};

/// How much of a chat message is quoted, in characters. A push has room for about 4,000 bytes in all.
const QUOTED: usize = 300;
/// What a player needs, once their quiet hours are over, to see a reminder and act on it.
const TIME_TO_ACT: Duration = Duration::from_hours(2);

#[derive(Clone, Debug, Serialize)]
pub struct News {
    pub kind: NoticeKind,
    /// None for the site's own news.
    pub table: Option<TableId>,
    pub game: Option<GameKind>,
    /// The other members at the table.
    pub others: Vec<String>,
    /// When the reader's turn runs out.
    pub deadline: Option<Timestamp>,
    pub unread: bool,
    pub at: Timestamp,
    #[serde(skip)]
    view: Option<TableView>,
    #[serde(skip)]
    pub(crate) seen: Option<SeenTable>,
    /// For chat, the latest.
    #[serde(skip)]
    message: Option<ChatMessage>,
}

#[derive(FromRow)]
pub(super) struct Entry {
    pub table_id: i64,
    pub kind: String,
    unread: i64,
    at: i64,
}

impl Notifications<'_> {
    /// Leaves out the entries whose tables are no longer the reader's.
    pub(super) async fn news(self, reader: &Viewer, entries: Vec<Entry>) -> Result<Vec<News>> {
        let ids = Vec::from_iter(entries.iter().map(|entry| entry.table_id));
        let tables = self.service.lists().list(&ids, Some(reader)).await?;
        let mut all = Vec::new();
        for entry in entries {
            let seen = tables.iter().find(|seen| seen.id().get() == entry.table_id);
            let view = seen.map(|seen| seen.table()).filter(TableView::is_yours);
            let kind = NoticeKind::from_id(&entry.kind).filter(|_| view.is_some() || entry.table_id == 0);
            let Some(kind) = kind else { continue };
            let message = match seen.filter(|_| kind == NoticeKind::Chat) {
                Some(seen) => seen.latest_from_others().await?,
                None => None,
            };
            let is_turn = matches!(kind, NoticeKind::YourTurn | NoticeKind::DeadlineNear);
            let clock = view.as_ref().and_then(|view| view.your_player()?.clock).filter(|_| is_turn);
            let others = view.iter().flat_map(|view| &view.players);
            let others = others.filter(|other| !other.yours && other.occupant == Occupant::Account);
            all.push(News {
                kind,
                table: view.as_ref().map(|view| view.id),
                game: view.as_ref().map(|view| view.game),
                others: others.map(|other| other.name.clone()).collect(),
                deadline: clock.and_then(|clock| clock.deadline),
                unread: entry.unread == 1,
                at: clock.map_or(Timestamp(entry.at).min(self.service.now()), |clock| clock.since),
                view,
                seen: seen.cloned(),
                message,
            });
        }
        Ok(all)
    }
}

impl News {
    /// The page that it is about.
    pub fn path(&self) -> String {
        match (self.table, self.kind) {
            (Some(table), _) => table.path(),
            (None, NoticeKind::ReportFiled) => routes::ADMIN_REPORTS.to_owned(),
            (None, NoticeKind::MailRefused) => routes::ACCOUNT.to_owned(),
            (None, NoticeKind::WebhookOff) => routes::ACCOUNT_WEBHOOKS.to_owned(),
            (None, _) => routes::INBOX.to_owned(),
        }
    }

    /// "Astralida: it is your turn"
    pub fn headline(&self, locale: Locale) -> String {
        let Some(view) = &self.view else { return tr!(locale, "news-site", kind = self.kind.id()) };
        let kind = match self.kind {
            NoticeKind::Challenge if view.is_rematch => "rematch",
            NoticeKind::ChallengeDeclined if view.is_rematch => "rematch-declined",
            NoticeKind::OutOfTurn if view.finished_at.is_some_and(|end| end <= self.at) => "asked-to-show",
            NoticeKind::GameOver if view.is_called_off() => "called-off",
            kind => kind.id(),
        };
        tr!(locale, "news-headline", kind = kind, game = view.game.id())
    }

    /// "With Ann, Bob"
    pub(crate) fn company(&self, locale: Locale) -> Option<String> {
        (!self.others.is_empty()).then(|| tr!(locale, "news-company", names = self.others.join(", ")))
    }

    /// Who else is there, and how long is left.
    pub fn circumstances(&self, locale: Locale, now: Timestamp) -> Vec<String> {
        [self.company(locale), self.time_left(locale, now)].into_iter().flatten().collect()
    }

    /// What happened, in sentences, where the headline does not say it all.
    pub fn explanation(&self, locale: Locale) -> Vec<String> {
        let Some(view) = &self.view else {
            return vec![tr!(locale, "news-site-about", kind = self.kind.id())];
        };
        let misses_left = view.your_player().and_then(|player| player.misses_left);
        let warning = misses_left.map(|count| tr!(locale, "missed-left", count = count));
        let called_off = view.why_called_off().map(|why| tr!(locale, "called-off-why", why = why));
        let sentences = match self.kind {
            NoticeKind::TurnMissed => [view.played_for_you.clone(), warning],
            NoticeKind::YourTurn | NoticeKind::DeadlineNear => [None, warning],
            NoticeKind::GameOver => [warning.filter(|_| misses_left == Some(0)), called_off],
            NoticeKind::OfferLapsed => [Some(tr!(locale, "lapsed-why", live = u8::from(view.is_live))), None],
            NoticeKind::GameStarting => [Some(tr!(locale, "news-come")), None],
            NoticeKind::Chat => [self.message.as_ref().map(|message| quotation(message, locale)), None],
            NoticeKind::Proposal => [self.seen.as_ref().map(|seen| proposal_in_words(seen, locale)), None],
            NoticeKind::Resuming => {
                let left = self.end_of_pause().map_or(Duration::ZERO, |end| end.since(view.now));
                [Some(tr!(locale, "news-resuming", hours = left.as_secs().div_ceil(3600))), None]
            }
            _ => [None, None],
        };
        sentences.into_iter().flatten().collect()
    }

    pub(super) fn details(&self, locale: Locale, now: Timestamp) -> Vec<String> {
        [self.explanation(locale), self.circumstances(locale, now)].concat()
    }

    /// Whether holding it back until then could cost its reader a turn or a game.
    pub(super) fn cannot_wait_until(&self, moment: Timestamp) -> bool {
        is_pressing(self.kind)
            && self.expiry().or(self.end_of_pause()).is_some_and(|at| at < moment + TIME_TO_ACT)
    }

    /// When it is sure to be of no more use, if that is known.
    pub(super) fn expiry(&self) -> Option<Timestamp> {
        let live_offer = self.view.as_ref().filter(|view| view.is_live);
        self.deadline.or(live_offer.and_then(|view| view.expires_at).filter(|_| self.kind.asks_for_action()))
    }

    fn end_of_pause(&self) -> Option<Timestamp> {
        self.seen.as_ref().filter(|_| self.kind == NoticeKind::Resuming)?.pause()?.until
    }

    /// A proposal that has lapsed or been settled is not worth sending.
    pub(super) fn is_worth_sending(&self) -> bool {
        self.kind != NoticeKind::Proposal || self.seen.as_ref().is_some_and(|seen| seen.proposal().is_some())
    }

    /// "About 3 days left". A span, unlike an hour, is true in every time zone.
    pub(crate) fn time_left(&self, locale: Locale, now: Timestamp) -> Option<String> {
        let minutes = self.deadline?.since(now).as_secs() / 60;
        Some(match minutes {
            ..=90 => tr!(locale, "news-minutes-left", count = minutes.max(1)),
            91..=2160 => tr!(locale, "news-hours-left", count = (minutes + 30) / 60),
            _ => tr!(locale, "news-days-left", count = (minutes + 720) / 1440),
        })
    }
}

fn quotation(message: &ChatMessage, locale: Locale) -> String {
    let member = message.author.clone().filter(|name| !name.is_empty());
    let author = member.unwrap_or_else(|| tr!(locale, "table-guest"));
    let text = excerpt(message.text.as_deref().unwrap_or_default(), QUOTED);
    tr!(locale, "news-said", author = author, text = text)
}

/// Such news waits for no digest.
pub(super) fn is_pressing(kind: NoticeKind) -> bool {
    matches!(kind, NoticeKind::DeadlineNear | NoticeKind::GameStarting | NoticeKind::Resuming)
}

fn proposal_in_words(seen: &SeenTable, locale: Locale) -> String {
    let Some(proposal) = seen.proposal() else { return tr!(locale, "proposal-gone") };
    let name = seen.table().players[proposal.agreed[0]].name_in(locale);
    tr!(locale, "proposal-made", name = name, motion = proposal.motion.id(), yours = 0)
}

/// "Friday 4 January 2030, 13:00 (Europe/Paris)"
pub(crate) fn moment_in_words(at: Timestamp, local: &LocalTime, locale: Locale) -> String {
    let time = local.read(at);
    tr!(
        locale,
        "news-moment",
        weekday = time.weekday().to_monday_one_offset(),
        day = time.day(),
        month = time.month(),
        year = time.year().to_string(),
        time = time.strftime("%R").to_string(),
        zone = local.name(),
    )
}
