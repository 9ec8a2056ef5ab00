//! A notice, with what is needed to word it. It holds nothing of a game's position, so it can leak no secret.

use i18n::{Locale, tr};
use protocol::{
    ErrorKind, Timestamp, Viewer,
    tables::{GameKind, Occupant, TableId},
};
use serde::Serialize;
use sqlx::FromRow;

use super::{NoticeKind, Notifications};
use crate::Result;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct News {
    pub table: TableId,
    pub kind: NoticeKind,
    pub game: GameKind,
    /// The other members at the table.
    pub others: Vec<String>,
    /// When the reader's turn runs out.
    pub deadline: Option<Timestamp>,
    pub unread: bool,
    pub at: Timestamp,
}

#[derive(FromRow)]
pub(super) struct NoticeRow {
    table_id: i64,
    kind: String,
    unread: i64,
    at: i64,
}

impl Notifications<'_> {
    /// None if the table is no longer the reader's to see.
    pub(super) async fn news(self, reader: &Viewer, row: NoticeRow) -> Result<Option<News>> {
        let table = match self.service.tables().open(TableId::new(row.table_id), Some(reader), None).await {
            Err(error) if error.kind == ErrorKind::NotFound => return Ok(None),
            seen => seen?.table(),
        };
        let others = table.players.iter().filter(|other| !other.yours && other.occupant == Occupant::Account);
        Ok(NoticeKind::from_id(&row.kind).map(|kind| News {
            table: table.id,
            kind,
            game: table.game,
            others: others.map(|other| other.name.clone()).collect(),
            deadline: table.your_deadline(),
            unread: row.unread == 1,
            at: Timestamp(row.at),
        }))
    }
}

impl News {
    /// "Your turn in Astralida"
    pub fn headline(&self, locale: Locale) -> String {
        tr!(locale, "news-headline", kind = self.kind.id(), game = self.game.id())
    }

    /// "With Ann, Bob"
    pub fn company(&self, locale: Locale) -> Option<String> {
        (!self.others.is_empty()).then(|| tr!(locale, "news-company", names = self.others.join(", ")))
    }

    /// "About 3 days left". A span, unlike an hour, is true in every time zone.
    pub fn time_left(&self, locale: Locale, now: Timestamp) -> Option<String> {
        let minutes = self.deadline?.since(now).as_secs() / 60;
        Some(match minutes {
            ..=90 => tr!(locale, "news-minutes-left", count = minutes.max(1)),
            91..=2160 => tr!(locale, "news-hours-left", count = (minutes + 30) / 60),
            _ => tr!(locale, "news-days-left", count = (minutes + 720) / 1440),
        })
    }

    pub(super) fn details(&self, locale: Locale, now: Timestamp) -> Vec<String> {
        [self.company(locale), self.time_left(locale, now)].into_iter().flatten().collect()
    }
}
