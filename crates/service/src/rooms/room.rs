//! A room as the service holds it, keys included.

use std::collections::HashMap;

use protocol::{
    AccountId, AppError, Timestamp, Viewer, refusal,
    rooms::{MAX_MEMBERS, Member, MemberState, RoomId, RoomKind},
    tables::{BotLevel, Occupant},
};
use sqlx::FromRow;

use crate::{
    Result,
    db::Tx,
    tables::{Contestant, fits, named},
};

pub(crate) struct Room {
    pub id: RoomId,
    pub kind: RoomKind,
    pub host: Option<AccountId>,
    pub name: String,
    pub invite: String,
    pub screen_key: String,
    pub listed: bool,
    pub is_over: bool,
    /// In the order of arrival.
    pub members: Vec<Membership>,
}

pub(crate) struct Membership {
    pub number: u32,
    pub account: Option<AccountId>,
    pub bot: Option<BotLevel>,
    pub state: MemberState,
    name: String,
    is_guest: bool,
    is_banned: bool,
}

#[derive(FromRow)]
struct RoomRow {
    kind: String,
    host_id: Option<i64>,
    name: String,
    invite: String,
    screen_key: String,
    listed: i64,
    finished_at: Option<i64>,
}

#[derive(FromRow)]
struct MemberRow {
    number: i64,
    account_id: Option<i64>,
    bot: Option<String>,
    state: String,
    name: Option<String>,
    kind: Option<String>,
    banned_at: Option<i64>,
}

impl MemberRow {
    fn read(self) -> Result<Membership> {
        Ok(Membership {
            number: self.number as u32,
            account: self.account_id.map(AccountId),
            bot: self.bot.map(|level| named(BotLevel::from_id, &level)).transpose()?,
            state: named(MemberState::from_id, &self.state)?,
            name: self.name.unwrap_or_default(),
            is_guest: self.kind.as_deref() == Some("guest"),
            is_banned: self.banned_at.is_some(),
        })
    }
}

impl Membership {
    /// None for somebody who is not to be seated.
    pub fn contestant(&self) -> Option<Contestant> {
        let contestant = self.bot.map(Contestant::Bot).or(self.account.map(Contestant::Person));
        contestant.filter(|_| self.state == MemberState::In && !self.is_banned)
    }

    fn described(&self) -> (Occupant, &str) {
        match (self.bot, self.account) {
            (Some(level), _) => (Occupant::Bot, level.id()),
            (None, None) => (Occupant::Deleted, "anonymous"),
            _ if self.name.is_empty() => (Occupant::Guest, "guest"),
            _ if self.is_guest => (Occupant::Guest, &self.name),
            _ => (Occupant::Account, &self.name),
        }
    }
}

impl Room {
    pub async fn read(tx: &mut Tx, id: RoomId) -> Result<Option<Self>> {
        let row = sqlx::query_as("SELECT * FROM rooms WHERE id = $1").bind(id.get());
        let Some::<RoomRow>(row) = row.fetch_optional(&mut **tx).await? else { return Ok(None) };
        let members = sqlx::query_as(
            "SELECT m.number, m.account_id, m.bot, m.state, a.name, a.kind, a.banned_at
             FROM room_members m LEFT JOIN accounts a ON a.id = m.account_id WHERE m.room_id = $1 ORDER BY m.number",
        );
        let members: Vec<MemberRow> = members.bind(id.get()).fetch_all(&mut **tx).await?;
        Ok(Some(Self {
            id,
            kind: named(RoomKind::from_id, &row.kind)?,
            host: row.host_id.map(AccountId),
            name: row.name,
            invite: row.invite,
            screen_key: row.screen_key,
            listed: row.listed != 0,
            is_over: row.finished_at.is_some(),
            members: members.into_iter().map(MemberRow::read).collect::<Result<_>>()?,
        }))
    }

    pub fn is_host(&self, viewer: Option<&Viewer>) -> bool {
        viewer.is_some_and(|viewer| self.host == Some(viewer.id))
    }

    pub fn membership(&self, viewer: Option<&Viewer>) -> Option<&Membership> {
        let account = viewer?.id;
        self.members.iter().find(|member| member.account == Some(account))
    }

    pub fn member(&self, number: Option<u32>) -> Result<&Membership> {
        let found = self.members.iter().find(|member| Some(member.number) == number);
        found.ok_or_else(|| refusal!(NotFound, "no-such-member"))
    }

    /// A room that is not listed does not exist for anybody without a place in it or its invitation.
    pub fn admit(&self, viewer: Option<&Viewer>, invite: Option<&str>) -> Result<()> {
        let belongs = self.is_host(viewer) || self.membership(viewer).is_some();
        if self.listed || belongs || fits(invite, &self.invite) { Ok(()) } else { Err(no_such_room()) }
    }

    pub fn require_host(&self, me: &Viewer) -> Result<()> {
        if self.is_host(Some(me)) { Ok(()) } else { Err(refusal!(Forbidden, "not-organiser")) }
    }

    pub fn require_unfinished(&self) -> Result<()> {
        if self.is_over { Err(refusal!(Conflict, "room-over")) } else { Ok(()) }
    }

    pub fn opens_screen(&self, key: Option<&str>) -> bool {
        fits(key, &self.screen_key)
    }

    /// Later namesakes are numbered, so a newcomer renames nobody.
    pub fn members_for(&self, viewer: Option<&Viewer>) -> Vec<Member> {
        let mut taken = HashMap::<String, u8>::new();
        let shown = |member: &Membership| {
            let (occupant, name) = member.described();
            let count = taken.entry(name.to_lowercase()).or_default();
            *count = count.saturating_add(1);
            let namesake = Some(*count).filter(|&count| count > 1);
            Member {
                number: member.number,
                name: namesake.map_or_else(|| name.to_owned(), |number| format!("{name} {number}")),
                namesake,
                occupant,
                bot: member.bot,
                state: member.state,
                yours: viewer.is_some_and(|viewer| member.account == Some(viewer.id)),
            }
        };
        self.members.iter().map(shown).collect()
    }

    pub async fn add(&self, tx: &mut Tx, contestant: Contestant, state: MemberState) -> Result<()> {
        if self.members.len() >= MAX_MEMBERS && !self.free_a_place(tx).await? {
            return Err(refusal!(Conflict, "room-is-full", limit = MAX_MEMBERS));
        }
        let (account, bot) = match contestant {
            Contestant::Person(account) => (Some(account.0), None),
            Contestant::Bot(level) => (None, Some(level.id())),
        };
        sqlx::query(
            "INSERT INTO room_members (room_id, number, account_id, bot, state) VALUES ($1, $2, $3, $4, $5)",
        )
        .bind(self.id.get())
        .bind(i64::from(self.members.last().map_or(1, |last| last.number + 1)))
        .bind(account)
        .bind(bot)
        .bind(state.id())
        .execute(&mut **tx)
        .await?;
        Ok(())
    }

    async fn free_a_place(&self, tx: &mut Tx) -> Result<bool> {
        for state in [MemberState::Withdrawn, MemberState::Removed] {
            for member in self.members.iter().filter(|member| member.state == state) {
                if self.forget_if_unused(tx, member.number).await? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Deletes a place from which nobody has played or answered, and says whether it was one.
    pub async fn forget_if_unused(&self, tx: &mut Tx, number: u32) -> Result<bool> {
        let place = sqlx::query(
            "DELETE FROM room_members WHERE room_id = $1 AND number = $2
               AND NOT EXISTS (SELECT 1 FROM tournament_seats WHERE room_id = $1 AND member = $2)
               AND NOT EXISTS (SELECT 1 FROM class_answers WHERE room_id = $1 AND member = $2)",
        );
        if place.bind(self.id.get()).bind(i64::from(number)).execute(&mut **tx).await?.rows_affected() == 0 {
            return Ok(false);
        }
        let code = sqlx::query("DELETE FROM room_codes WHERE room_id = $1 AND member = $2");
        code.bind(self.id.get()).bind(i64::from(number)).execute(&mut **tx).await?;
        Ok(true)
    }

    pub async fn set_state(&self, tx: &mut Tx, number: u32, state: MemberState) -> Result<()> {
        let update = sqlx::query("UPDATE room_members SET state = $3 WHERE room_id = $1 AND number = $2");
        update.bind(self.id.get()).bind(i64::from(number)).bind(state.id()).execute(&mut **tx).await?;
        Ok(())
    }

    pub async fn close(&self, tx: &mut Tx, now: Timestamp) -> Result<()> {
        let close = sqlx::query("UPDATE rooms SET finished_at = $2 WHERE id = $1");
        close.bind(self.id.get()).bind(now.0).execute(&mut **tx).await?;
        sqlx::query("DELETE FROM room_codes WHERE room_id = $1")
            .bind(self.id.get())
            .execute(&mut **tx)
            .await?;
        Ok(())
    }
}

pub(crate) fn no_such_room() -> AppError {
    refusal!(NotFound, "not-found")
}
