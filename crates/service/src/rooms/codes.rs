//! Short codes. They are digits, which read out alike in every language and need no change of keyboard.

use std::{net::IpAddr, time::Duration};

use protocol::{
    Timestamp, Viewer, refusal,
    rooms::{Entrance, JoinCode, RoomId, RoomKeys, RoomKind},
    routes,
    tables::Status,
};

use super::{Room, Rooms, no_such_room};
use crate::{
    Result, SeenTable,
    rates::{Rate, network},
    tables::new_key,
};

const CODE_LIFE: Duration = Duration::from_hours(3);
const HANDOVER_LIFE: Duration = Duration::from_mins(10);
/// Right codes count too, or a guesser past the limit would still be told of a hit. The burst is for a room of
/// people on one network.
const TRIES: Rate = Rate::new("codes from an address", 300, Duration::from_secs(10));
/// In place of a member's number.
const WHOLE_ROOM: u32 = 0;
const DRAWS: usize = 5;

impl Rooms<'_> {
    /// The code and the big screen of a tournament or a class that `me` hosts, or of a table at which they sit.
    pub async fn keys(self, id: RoomId, me: &Viewer) -> Result<RoomKeys> {
        match self.find(id).await?.filter(|room| room.kind != RoomKind::Table) {
            Some(room) => {
                room.require_host(me)?;
                let screen = Some(routes::screen(id, &room.screen_key));
                Ok(RoomKeys { join_code: self.join_code(&room).await?, screen })
            }
            None => self.keys_of_table(&self.service.tables().open(id, Some(me), None).await?).await,
        }
    }

    /// A table gets its room when somebody first asks.
    pub async fn keys_of_table(self, seen: &SeenTable) -> Result<RoomKeys> {
        let (id, table) = (seen.id(), seen.table());
        if !table.may.chat {
            return Err(refusal!(Forbidden, "not-playing"));
        }
        if table.invite.is_none() && !seen.offers_screen() {
            return Ok(RoomKeys { join_code: None, screen: None });
        }
        if self.find(id).await?.is_none() {
            sqlx::query(
                "INSERT INTO rooms (id, kind, name, invite, screen_key, created_at) VALUES ($1, 'table', '', $2, $3, $4)
                 ON CONFLICT DO NOTHING",
            )
            .bind(id.get())
            .bind(table.invite.clone().unwrap_or_else(new_key))
            .bind(new_key())
            .bind(self.service.now().0)
            .execute(self.service.db.write())
            .await?;
        }
        let room = self.find(id).await?.ok_or_else(no_such_room)?;
        let join_code = if table.status == Status::Open { self.join_code(&room).await? } else { None };
        Ok(RoomKeys { join_code, screen: seen.offers_screen().then(|| routes::screen(id, &room.screen_key)) })
    }

    pub(super) async fn join_code(self, room: &Room) -> Result<Option<JoinCode>> {
        if room.is_over {
            return Ok(None);
        }
        self.code(room.id, WHOLE_ROOM, &room.invite, CODE_LIFE).await.map(Some)
    }

    /// A code that gives a member's place, once, to whoever enters it. It gives nothing else of theirs.
    pub async fn hand_over(self, id: RoomId, me: &Viewer, member: u32) -> Result<JoinCode> {
        let room = self.find(id).await?.ok_or_else(no_such_room)?;
        room.require_host(me)?;
        room.require_unfinished()?;
        room.member(Some(member))?.account.ok_or_else(|| refusal!(NotFound, "no-such-member"))?;
        self.code(id, member, &new_key(), HANDOVER_LIFE).await
    }

    /// The code that is in force, or else a new one.
    async fn code(self, id: RoomId, member: u32, invite: &str, life: Duration) -> Result<JoinCode> {
        let (db, now) = (&self.service.db, self.service.now());
        for _ in 0..DRAWS {
            let current = sqlx::query_as(
                "SELECT code, invite, expires_at FROM room_codes WHERE room_id = $1 AND member = $2 AND expires_at > $3",
            );
            let current: Option<(String, String, i64)> =
                current.bind(id.get()).bind(i64::from(member)).bind(now.0).fetch_optional(db.read()).await?;
            if let Some((code, invite, expires_at)) = current {
                return Ok(JoinCode {
                    code,
                    expires_at: Timestamp(expires_at),
                    path: routes::join_room(id, &invite),
                });
            }
            let mut tx = db.begin().await?;
            let expired = sqlx::query("DELETE FROM room_codes WHERE room_id = $1 AND expires_at <= $2");
            expired.bind(id.get()).bind(now.0).execute(&mut *tx).await?;
            sqlx::query(
                "INSERT INTO room_codes (code, room_id, member, invite, expires_at) VALUES ($1, $2, $3, $4, $5)
                 ON CONFLICT DO NOTHING",
            )
            .bind(rand::random_range(100_000_000..1_000_000_000_u32).to_string())
            .bind(id.get())
            .bind(i64::from(member))
            .bind(invite)
            .bind((now + life).0)
            .execute(&mut *tx)
            .await?;
            tx.commit().await?;
        }
        Err(refusal!(Unavailable, "busy"))
    }

    /// Where a code leads, however it is spaced.
    pub async fn look_up(self, typed: &str, viewer: Option<&Viewer>, from: IpAddr) -> Result<Entrance> {
        self.service.limit(TRIES, network(from))?;
        let code = String::from_iter(typed.chars().filter(char::is_ascii_digit));
        let found =
            sqlx::query_as("SELECT room_id, invite FROM room_codes WHERE code = $1 AND expires_at > $2");
        let found: Option<(i64, String)> =
            found.bind(code).bind(self.service.now().0).fetch_optional(self.service.db.read()).await?;
        let (id, invite) = found.ok_or_else(|| refusal!(NotFound, "no-such-code"))?;
        self.entrance(RoomId::new(id), viewer, Some(&invite)).await
    }

    /// Forgets expired codes, and the rooms of tables that ended a day ago.
    pub(crate) async fn sweep(self) -> Result<()> {
        let now = self.service.now();
        for (statement, before) in [
            ("DELETE FROM room_codes WHERE expires_at < $1", now),
            (
                "DELETE FROM rooms WHERE kind = 'table' AND NOT EXISTS (
                     SELECT 1 FROM tables t WHERE t.id = rooms.id AND (t.finished_at IS NULL OR t.finished_at > $1))",
                now - crate::clock::DAY,
            ),
            (
                "DELETE FROM tables WHERE tournament IS NOT NULL AND finished_at <= $1
                   AND NOT EXISTS (SELECT 1 FROM rooms r WHERE r.id = tables.tournament)
                   AND NOT EXISTS (SELECT 1 FROM participants p WHERE p.table_id = tables.id AND p.account_id IS NOT NULL)",
                now,
            ),
        ] {
            sqlx::query(statement).bind(before.0).execute(self.service.db.write()).await?;
        }
        Ok(())
    }
}
