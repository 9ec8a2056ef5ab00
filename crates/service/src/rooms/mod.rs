//! What tournaments, classes and tables share: a way in by a short code, and a big screen.
//!
//! Whatever changes a tournament or a class first locks its room, so its changes come one at a time on any instance.

mod account_data;
mod codes;
mod entry;
mod lists;
mod room;
mod screen;

use std::time::Duration;

pub(crate) use account_data::{adopt, erase};
use protocol::{
    Viewer,
    live::Hint,
    refusal,
    rooms::{MAX_ROOM_NAME_LENGTH, RoomId, RoomKind},
};
pub(crate) use room::{Room, no_such_room};
pub use screen::{Screen, Shown};

use crate::{
    Result, Service,
    db::Tx,
    live::Topic,
    rates::Rate,
    tables::{begin_as, new_key, random_id},
    text::clean_line,
};

const NEW_ROOMS: Rate = Rate::new("new-room", 20, Duration::from_mins(1));
/// How many tournaments and classes one host may keep, and how many of them unfinished.
const MAX_ROOMS: i64 = 500;
const MAX_OPEN_ROOMS: i64 = 20;

#[derive(Clone, Copy)]
pub struct Rooms<'a> {
    service: &'a Service,
}

impl Service {
    pub fn rooms(&self) -> Rooms<'_> {
        Rooms { service: self }
    }
}

impl Rooms<'_> {
    /// Makes a room, and gives the transaction in which to add what it is for.
    pub(crate) async fn create(
        self,
        me: &Viewer,
        kind: RoomKind,
        name: &str,
        listed: bool,
    ) -> Result<(Tx, RoomId)> {
        let (name, id, db) = (checked_name(name)?, random_id(), &self.service.db);
        self.service.limit(NEW_ROOMS, me.id)?;
        let mut tx = begin_as(db, me.id).await?;
        let counts = sqlx::query_as("SELECT COUNT(*), COUNT(finished_at) FROM rooms WHERE host_id = $1");
        let (all, finished): (i64, i64) = counts.bind(me.id.0).fetch_one(&mut *tx).await?;
        if self.service.config.rate_limits && (all >= MAX_ROOMS || all - finished >= MAX_OPEN_ROOMS) {
            return Err(refusal!(TooMany, "too-many-rooms", open = MAX_OPEN_ROOMS, all = MAX_ROOMS));
        }
        sqlx::query(
            "INSERT INTO rooms (id, kind, host_id, name, invite, screen_key, listed, created_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        )
        .bind(id.get())
        .bind(kind.id())
        .bind(me.id.0)
        .bind(name)
        .bind(new_key())
        .bind(new_key())
        .bind(i64::from(listed))
        .bind(self.service.now().0)
        .execute(&mut *tx)
        .await?;
        Ok((tx, id))
    }

    /// The room, and a transaction during which nobody else can change it.
    pub(crate) async fn lock(self, id: RoomId) -> Result<(Tx, Room)> {
        let db = &self.service.db;
        let mut tx = db.begin().await?;
        if db.is_shared() {
            let lock = sqlx::query("SELECT id FROM rooms WHERE id = $1 FOR NO KEY UPDATE");
            lock.bind(id.get()).execute(&mut *tx).await?;
        }
        let room = Room::read(&mut tx, id).await?.ok_or_else(no_such_room)?;
        Ok((tx, room))
    }

    pub(crate) async fn find(self, id: RoomId) -> Result<Option<Room>> {
        let mut tx = self.service.db.snapshot().await?;
        let room = Room::read(&mut tx, id).await?;
        tx.commit().await?;
        Ok(room)
    }

    /// Commits, and tells every page that follows the room.
    pub(crate) async fn commit(self, tx: Tx, id: RoomId) -> Result<()> {
        self.service.live().commit(tx, &[(Topic::Room(id), Hint::Room(id))]).await
    }

    /// Deletes a class with its answers, or a tournament with its standings. Its tables stay for their players.
    pub async fn delete(self, id: RoomId, me: &Viewer) -> Result<()> {
        let (mut tx, room) = self.lock(id).await?;
        room.require_host(me)?;
        let playing = sqlx::query("SELECT id FROM tournaments WHERE id = $1 AND status = 'playing'");
        if playing.bind(id.get()).fetch_optional(&mut *tx).await?.is_some() {
            return Err(refusal!(Conflict, "tournament-running"));
        }
        sqlx::query("DELETE FROM rooms WHERE id = $1").bind(id.get()).execute(&mut *tx).await?;
        self.commit(tx, id).await
    }

    /// What a page may follow. Only the host and the big screen hear of every move and every answer.
    pub(crate) async fn topics(
        self,
        id: RoomId,
        viewer: Option<&Viewer>,
        key: Option<&str>,
    ) -> Result<Vec<Topic>> {
        let room = self.find(id).await?.ok_or_else(no_such_room)?;
        let is_screen = room.opens_screen(key);
        if !is_screen {
            room.admit(viewer, key)?;
        }
        let closer = match room.kind {
            RoomKind::Table => is_screen.then_some(Topic::Table(id)),
            _ => (is_screen || room.is_host(viewer)).then_some(Topic::Stage(id)),
        };
        Ok([Topic::Room(id)].into_iter().chain(closer).collect())
    }
}

pub(crate) fn checked_name(typed: &str) -> Result<String> {
    let name = clean_line(typed);
    if (1..=MAX_ROOM_NAME_LENGTH).contains(&name.chars().count()) {
        Ok(name)
    } else {
        Err(refusal!(Invalid, "name-length", limit = MAX_ROOM_NAME_LENGTH))
    }
}
