//! Lists of tournaments and classes.

use protocol::{
    Timestamp, Viewer,
    rooms::{RoomId, RoomKind, RoomSummary},
};
use sqlx::FromRow;

use super::Rooms;
use crate::{Result, tables::named};

const LISTED: i64 = 50;

/// The first `$2` such rooms, the unfinished and the newest first.
macro_rules! rooms_where {
    ($condition:literal) => {
        concat!(
            "SELECT r.id, r.kind, r.name, r.host_id, r.created_at, r.finished_at,
                (SELECT COUNT(*) FROM room_members m WHERE m.room_id = r.id AND m.state = 'in') AS members
             FROM rooms r WHERE ",
            $condition,
            " ORDER BY r.finished_at IS NOT NULL, r.created_at DESC LIMIT $2"
        )
    };
}

const OWN: &str = rooms_where!(
    "r.id IN (SELECT id FROM rooms WHERE host_id = $1 UNION SELECT room_id FROM room_members WHERE account_id = $1)"
);

#[derive(FromRow)]
struct SummaryRow {
    id: i64,
    kind: String,
    name: String,
    host_id: Option<i64>,
    created_at: i64,
    finished_at: Option<i64>,
    members: i64,
}

impl Rooms<'_> {
    /// The latest tournaments and classes that `me` hosts or has entered.
    pub async fn own(self, me: &Viewer) -> Result<Vec<RoomSummary>> {
        self.list(OWN, Some(me), 2 * LISTED).await
    }

    pub(super) async fn all_own(self, me: &Viewer) -> Result<Vec<RoomSummary>> {
        self.list(OWN, Some(me), i64::MAX).await
    }

    /// The unfinished tournaments that anybody may enter, but for those of hosts who are banned or have a block.
    pub async fn listed(self, viewer: Option<&Viewer>) -> Result<Vec<RoomSummary>> {
        let sql = rooms_where!(
            "r.listed = 1 AND r.finished_at IS NULL
             AND EXISTS (SELECT 1 FROM accounts a WHERE a.id = r.host_id AND a.banned_at IS NULL)
             AND NOT EXISTS (SELECT 1 FROM blocks b WHERE (b.account_id = r.host_id AND b.blocked_id = $1)
                 OR (b.account_id = $1 AND b.blocked_id = r.host_id))"
        );
        self.list(sql, viewer, LISTED).await
    }

    async fn list(self, sql: &'static str, viewer: Option<&Viewer>, most: i64) -> Result<Vec<RoomSummary>> {
        let account = viewer.map_or(-1, |viewer| viewer.id.0);
        let rows: Vec<SummaryRow> =
            sqlx::query_as(sql).bind(account).bind(most).fetch_all(self.service.db.read()).await?;
        let summary = |row: SummaryRow| {
            Ok(RoomSummary {
                id: RoomId::new(row.id),
                kind: named(RoomKind::from_id, &row.kind)?,
                name: row.name,
                members: row.members as u32,
                is_host: row.host_id == Some(account),
                created_at: Timestamp(row.created_at),
                finished_at: row.finished_at.map(Timestamp),
            })
        };
        rows.into_iter().map(summary).collect()
    }
}
