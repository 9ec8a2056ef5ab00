//! A player's unfinished games, a page at a time. The database sorts them, so only those shown are read.

use futures::future::try_join_all;
use protocol::{
    Viewer,
    tables::{GameKind, ListFilter, ListQuery, OwnSettings, TableId},
};
use sqlx::FromRow;

use super::{Lists, SeenTable, own_settings::SettingsRow, table::Table};
use crate::{
    Result,
    accounts::fold,
    text::{clean_line, containing, excerpt},
};

pub const GAMES_A_PAGE: u32 = 15;
/// Of a note, or of a passage.
const EXCERPT: usize = 200;
/// Added to the start of a turn that has no deadline, so that it comes after every one that has.
const NO_HURRY: i64 = 1 << 50;

#[derive(Default)]
pub struct MyGames {
    pub games: Vec<MyGame>,
    /// How many match, on all pages.
    pub total: u32,
    /// How many of those await a move or an answer from the player.
    pub awaiting: u32,
}

pub struct MyGame {
    pub seen: SeenTable,
    pub settings: OwnSettings,
    /// The start of the player's note.
    pub note: Option<String>,
    pub unread_chat: bool,
    /// What has happened since they looked, earliest first.
    pub news: Vec<String>,
    /// In a game that is written.
    pub last_line: Option<String>,
}

#[derive(FromRow)]
struct Row {
    id: i64,
    #[sqlx(flatten)]
    settings: SettingsRow,
    note: Option<String>,
    events_seen: Option<i64>,
    total: i64,
    awaiting: i64,
}

impl Table {
    /// By seat, for those who are awaited: the lower, the more urgent.
    pub(super) fn urgency(&self) -> Vec<Option<i64>> {
        let urgency = |clock| self.deadline(clock).map_or(NO_HURRY + clock.since.0, |deadline| deadline.0);
        self.roster.all_seats().map(|seat| self.clocks.of(seat).map(urgency)).collect()
    }
}

/// The games of `$1`, each with its part of the list: their move, a challenge, a running game or an open table.
macro_rules! own_games {
    ($urgency:literal) => {
        concat!(
            "SELECT t.id, t.game, t.kind, t.created_at, t.event_count, s.folded_name,
                CASE WHEN s.later_version = t.version THEN s.later_at ELSE 0 END AS later_at,
                CAST(",
            $urgency,
            "->>CAST(p.seat AS INTEGER) AS BIGINT) + t.downtime AS urgency,
                CASE WHEN ((t.awaiting >> CAST(p.seat AS INTEGER)) & 1) = 1 OR t.kind = 'one-device' THEN 0
                     WHEN p.challenged = 1 THEN 1 WHEN t.status = 'playing' THEN 2 ELSE 3 END AS part
             FROM participants p CROSS JOIN tables t
             LEFT JOIN table_settings s ON s.account_id = $1 AND s.table_id = t.id
             WHERE p.account_id = $1 AND p.listed = 1 AND p.finished_at IS NULL AND t.id = p.table_id"
        )
    };
}

macro_rules! by_urgency {
    () => {
        "CASE WHEN part = 0 THEN later_at END, CASE WHEN part = 0 THEN COALESCE(urgency, 9223372036854775807) END,
         created_at DESC, id"
    };
}

/// `$2` to `$5` are the order, the filter, the game and the pattern of a [`ListQuery`].
macro_rules! page {
    ($urgency:literal) => {
        concat!(
            "SELECT page.id, page.total, page.awaiting, s.name, s.muted, s.later_version,
                n.body AS note, r.events AS events_seen
             FROM (
                 SELECT id, COUNT(*) OVER () AS total, COUNT(CASE WHEN part < 2 THEN 1 END) OVER () AS awaiting,
                     ROW_NUMBER() OVER (ORDER BY part,
                         CASE $2 WHEN 'newest' THEN created_at WHEN 'activity' THEN COALESCE(
                             (SELECT at FROM events e WHERE e.table_id = own.id AND e.number = own.event_count - 1),
                             created_at) END DESC,
                         CASE WHEN $2 = 'name' THEN COALESCE(folded_name, (
                             SELECT MIN(a.name_key) FROM participants o JOIN accounts a ON a.id = o.account_id
                             WHERE o.table_id = own.id AND a.id <> $1), '') END, ",
            by_urgency!(),
            ") AS place
                 FROM (",
            own_games!($urgency),
            ") AS own
                 WHERE $4 IN ('', game)
                   AND CASE $3 WHEN 'your-move' THEN part = 0 WHEN 'challenges' THEN part = 1 WHEN 'waiting' THEN part > 1
                       WHEN 'unread-chat' THEN $8 LIKE '% ' || id || ' %' ELSE TRUE END
                   AND ($5 = '%%' OR folded_name LIKE $5 ESCAPE '\\' OR EXISTS (
                       SELECT 1 FROM participants o JOIN accounts a ON a.id = o.account_id
                       WHERE o.table_id = own.id AND a.id <> $1 AND REPLACE(a.name_key, 'ё', 'е') LIKE $5 ESCAPE '\\'))
             ) AS page
             LEFT JOIN table_settings s ON s.account_id = $1 AND s.table_id = page.id
             LEFT JOIN notes n ON n.account_id = $1 AND n.table_id = page.id
             LEFT JOIN reading_marks r ON r.account_id = $1 AND r.table_id = page.id
             WHERE place > $6 AND place <= $6 + $7 ORDER BY place"
        )
    };
}

macro_rules! awaiting {
    ($urgency:literal) => {
        concat!(
            "SELECT id FROM (",
            own_games!($urgency),
            ") AS own WHERE part = 0 AND kind = 'standard' ORDER BY ",
            by_urgency!()
        )
    };
}

impl Lists<'_> {
    pub async fn my_games(&self, me: &Viewer, query: &ListQuery) -> Result<MyGames> {
        let db = &self.service.db;
        let unread = self.service.notifications().unread_chats(me).await?;
        let wanted = unread.iter().filter(|_| query.show == ListFilter::UnreadChat);
        let wanted = String::from_iter(wanted.map(|id| format!(" {} ", id.get())));
        let page = |skip: u32| {
            sqlx::query_as::<_, Row>(db.pick(page!("t.urgency"), page!("CAST(t.urgency AS json)")))
                .bind(me.id.0)
                .bind(query.sort.id())
                .bind(query.show.id())
                .bind(query.game.map_or("", GameKind::id))
                .bind(containing(&fold(&excerpt(&query.search, 100))))
                .bind(i64::from(skip))
                .bind(i64::from(GAMES_A_PAGE))
                .bind(wanted.clone())
                .fetch_all(db.read())
        };
        let rows = page(query.skip).await?;
        // Past the last game, no row carries the counts.
        let first_page = if rows.is_empty() && query.skip > 0 { page(0).await? } else { Vec::new() };
        let counted = rows.first().or(first_page.first());
        let (total, awaiting) = counted.map_or((0, 0), |row| (row.total as u32, row.awaiting as u32));
        let tables = self.list(&Vec::from_iter(rows.iter().map(|row| row.id)), Some(me)).await?;
        let game = async |row: Row, seen: SeenTable| {
            let news = seen.recap_from(row.events_seen.unwrap_or(0) as u32, me.locale).await?;
            let last_line = match news.last() {
                _ if !seen.table.rules().has_words() => None,
                Some(line) => Some(line.clone()),
                None => seen.last_line(me.locale).await?,
            };
            Ok::<_, protocol::AppError>(MyGame {
                settings: row.settings.at(&seen),
                note: row
                    .note
                    .map(|note| excerpt(&clean_line(&note), EXCERPT))
                    .filter(|note| !note.is_empty()),
                unread_chat: unread.contains(&seen.id()),
                news: news.iter().map(|line| excerpt(line, EXCERPT)).collect(),
                last_line: last_line.map(|line| excerpt(&line, EXCERPT)),
                seen,
            })
        };
        let mut games = Vec::new();
        for row in rows {
            let seen = tables.iter().find(|seen| seen.id().get() == row.id).cloned();
            games.extend(seen.map(|seen| game(row, seen)));
        }
        Ok(MyGames { games: try_join_all(games).await?, total, awaiting })
    }

    /// The most urgent game that awaits the player. From one that itself does, the one after it, and so round them all.
    pub async fn next_game(&self, me: &Viewer, after: Option<TableId>) -> Result<Option<TableId>> {
        let db = &self.service.db;
        let ids = sqlx::query_scalar(db.pick(awaiting!("t.urgency"), awaiting!("CAST(t.urgency AS json)")));
        let ids: Vec<i64> = ids.bind(me.id.0).fetch_all(db.read()).await?;
        let next = ids.iter().skip_while(|&&id| Some(id) != after.map(TableId::get)).nth(1).or(ids.first());
        Ok(next.copied().map(TableId::new))
    }
}
