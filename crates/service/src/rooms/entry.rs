//! Coming in: to a new place, or to one that is being handed over.

use protocol::{
    Viewer, refusal,
    rooms::{Entrance, MemberState, RoomId, RoomKind},
    tables::Status,
};

use super::{Room, Rooms, no_such_room};
use crate::{Result, db::Tx, tables::Contestant};

/// How many unfinished tournaments one account may play in.
const MAX_TOURNAMENTS: i64 = 50;

impl Rooms<'_> {
    /// What somebody who arrives is told, if there is a way in for them.
    pub async fn entrance(
        self,
        id: RoomId,
        viewer: Option<&Viewer>,
        invite: Option<&str>,
    ) -> Result<Entrance> {
        let room = self.find(id).await?.ok_or_else(no_such_room)?;
        let mut entrance = Entrance {
            id,
            kind: room.kind,
            name: room.name.clone(),
            invite: invite.map(str::to_owned),
            hands_over: None,
            is_inside: false,
        };
        if room.kind == RoomKind::Table {
            let table = self.service.tables().open(id, viewer, invite).await?.table();
            entrance.is_inside = table.may.chat;
            let is_open = entrance.is_inside || table.status == Status::Open;
            return if is_open { Ok(entrance) } else { Err(refusal!(Conflict, "table-closed")) };
        }
        let handed = sqlx::query_scalar(
            "SELECT member FROM room_codes WHERE room_id = $1 AND member > 0 AND invite = $2 AND expires_at > $3",
        );
        let key = invite.filter(|key| key.bytes().all(|byte| byte.is_ascii_hexdigit())).unwrap_or_default();
        let handed: Option<i64> = handed
            .bind(id.get())
            .bind(key)
            .bind(self.service.now().0)
            .fetch_optional(self.service.db.read())
            .await?;
        entrance.hands_over =
            room.members_for(viewer).into_iter().find(|member| Some(i64::from(member.number)) == handed);
        if entrance.hands_over.is_none() {
            room.admit(viewer, invite)?;
        }
        let teaches = room.kind == RoomKind::Class && room.is_host(viewer);
        // Whoever is handed their own place takes it again, since a bot or an old device may have its seat.
        let has_place = entrance.hands_over.is_none()
            && room.membership(viewer).is_some_and(|own| own.state != MemberState::Withdrawn);
        entrance.is_inside = teaches || has_place;
        if !entrance.is_inside {
            room.require_unfinished()?;
        }
        Ok(entrance)
    }

    /// Comes before a visitor is made a guest, so that a refusal makes none.
    pub async fn check_visitor(self, id: RoomId, invite: Option<&str>, nickname: &str) -> Result<()> {
        self.entrance(id, None, invite).await?;
        self.service.accounts().check_nickname(nickname).await.map(drop)
    }

    /// Takes a place, and gives a guest this nickname. For somebody who has a place already, it changes nothing.
    pub async fn enter(
        self,
        id: RoomId,
        me: &Viewer,
        invite: Option<&str>,
        nickname: Option<&str>,
    ) -> Result<Entrance> {
        let entrance = self.entrance(id, Some(me), invite).await?;
        if entrance.is_inside {
            return Ok(entrance);
        }
        let me = &match nickname {
            Some(nickname) => self.service.accounts().set_nickname(me, nickname).await?,
            None => me.clone(),
        };
        match (entrance.kind, &entrance.hands_over) {
            (RoomKind::Table, _) => self.service.tables().join(id, me, invite).await.map(drop)?,
            (_, Some(member)) => self.take_over(id, me, member.number, invite.unwrap_or_default()).await?,
            (_, None) => self.take_place(id, me).await?,
        }
        Ok(Entrance { is_inside: true, ..entrance })
    }

    async fn take_place(self, id: RoomId, me: &Viewer) -> Result<()> {
        let (mut tx, room) = self.lock(id).await?;
        room.require_unfinished()?;
        self.require_welcome(&mut tx, &room, me).await?;
        let begun = sqlx::query("SELECT id FROM tournaments WHERE id = $1 AND status <> 'open'");
        let is_late = begun.bind(id.get()).fetch_optional(&mut *tx).await?.is_some();
        let state = if is_late && !room.is_host(Some(me)) { MemberState::Waiting } else { MemberState::In };
        match room.membership(Some(me)) {
            Some(own) if own.state == MemberState::Withdrawn => {
                room.set_state(&mut tx, own.number, state).await?
            }
            Some(_) => {}
            None => room.add(&mut tx, Contestant::Person(me.id), state).await?,
        }
        self.commit(tx, id).await
    }

    async fn take_over(self, id: RoomId, me: &Viewer, member: u32, key: &str) -> Result<()> {
        let (mut tx, room) = self.lock(id).await?;
        let holder = room.member(Some(member))?.account;
        if holder != Some(me.id) && (holder == room.host || room.is_host(Some(me))) {
            // An organiser without a place sees every table, and so the dice to come.
            let same_deal = sqlx::query("SELECT id FROM tournaments WHERE id = $1 AND same_deal = 1");
            if same_deal.bind(id.get()).fetch_optional(&mut *tx).await?.is_some() {
                return Err(refusal!(Conflict, "organiser-keeps-role"));
            }
        }
        // A new phone often scans the room's own code first.
        if let Some(own) = room.membership(Some(me)).filter(|own| own.number != member)
            && (own.state == MemberState::Removed || !room.forget_if_unused(&mut tx, own.number).await?)
        {
            return Err(refusal!(Conflict, "has-a-place"));
        }
        self.require_welcome(&mut tx, &room, me).await?;
        let spend = sqlx::query("DELETE FROM room_codes WHERE room_id = $1 AND member > 0 AND invite = $2");
        if spend.bind(id.get()).bind(key).execute(&mut *tx).await?.rows_affected() == 0 {
            return Err(refusal!(NotFound, "no-such-code"));
        }
        let take = sqlx::query("UPDATE room_members SET account_id = $3 WHERE room_id = $1 AND number = $2");
        take.bind(id.get()).bind(i64::from(member)).bind(me.id.0).execute(&mut *tx).await?;
        self.commit(tx, id).await?;
        self.service.tournaments().reseat(id, member, Contestant::Person(me.id)).await
    }

    async fn require_welcome(self, tx: &mut Tx, room: &Room, me: &Viewer) -> Result<()> {
        let block = sqlx::query("SELECT account_id FROM blocks WHERE account_id = $1 AND blocked_id = $2");
        let host = room.host.map_or(0, |host| host.0);
        if block.bind(host).bind(me.id.0).fetch_optional(&mut **tx).await?.is_some() {
            return Err(refusal!(Forbidden, "room-refuses"));
        }
        if room.kind == RoomKind::Tournament && self.service.config.rate_limits {
            let entered = sqlx::query_scalar::<_, i64>(
                "SELECT COUNT(*) FROM room_members m JOIN rooms r ON r.id = m.room_id
                 WHERE m.account_id = $1 AND m.state IN ('in', 'waiting') AND r.kind = 'tournament' AND r.finished_at IS NULL",
            );
            if entered.bind(me.id.0).fetch_one(&mut **tx).await? >= MAX_TOURNAMENTS {
                return Err(refusal!(TooMany, "too-many-tournaments", limit = MAX_TOURNAMENTS));
            }
        }
        Ok(())
    }

    /// As the host, takes somebody out for good. A player resigns the game that they are in.
    pub async fn remove(self, id: RoomId, me: &Viewer, member: Option<u32>) -> Result<()> {
        let (mut tx, room) = self.lock(id).await?;
        room.require_host(me)?;
        room.require_unfinished()?;
        let number = room.member(member)?.number;
        room.set_state(&mut tx, number, MemberState::Removed).await?;
        self.commit(tx, id).await?;
        self.service.tournaments().resign_for(id, number).await
    }
}
