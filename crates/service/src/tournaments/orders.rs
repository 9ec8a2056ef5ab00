//! What an organiser can do.

use protocol::{
    Viewer, refusal,
    rooms::{MemberState, RoomId},
    tables::{Seat, Status, TableId},
    tournaments::{MAX_BOTS, Order, OrderKind, STAND_IN, Tournament},
};

use super::{TournamentState, Tournaments};
use crate::{
    Result,
    db::Tx,
    tables::{Contestant, Direction},
};

impl Tournaments<'_> {
    pub async fn order(self, id: RoomId, me: &Viewer, order: Order) -> Result<Tournament> {
        let (mut tx, room) = self.service.rooms().lock(id).await?;
        let state = TournamentState::read(&mut tx, room).await?;
        state.room.require_host(me)?;
        state.room.require_unfinished()?;
        match order.action {
            OrderKind::Start => self.start(tx, &state).await?,
            OrderKind::Finish if state.running.is_empty() => self.end(tx, &state).await?,
            _ => {
                record(&mut tx, &state, order).await?;
                // The tables' writer needs the connection that this transaction holds.
                self.service.rooms().commit(tx, id).await?;
                self.tell_tables(&state, order).await?;
            }
        }
        self.get(id, Some(me), None).await
    }

    async fn start(self, tx: Tx, state: &TournamentState) -> Result<()> {
        if !state.running.is_empty() {
            Err(refusal!(Conflict, "tournament-running"))
        } else if state.paused {
            Err(refusal!(Conflict, "tournament-paused"))
        } else if state.game < state.games && state.field().len() < 2 {
            Err(refusal!(Conflict, "too-few-players", least = 2))
        } else {
            self.move_on(tx, state).await
        }
    }

    async fn tell_tables(
        self,
        state: &TournamentState,
        Order { action, player, table, .. }: Order,
    ) -> Result<()> {
        let (id, tables) = (state.room.id, self.service.tables());
        match action {
            OrderKind::Pause | OrderKind::Resume => self.pass_on_pause(id).await,
            OrderKind::MoreTime if table.is_none() => self.direct_all(id, Direction::GiveTime).await,
            OrderKind::MoreTime => tables.direct(state.table(table)?, Direction::GiveTime).await,
            OrderKind::EndTable => tables.direct(state.table(table)?, Direction::End).await,
            OrderKind::Remove => self.resign_for(id, state.room.member(player)?.number).await,
            OrderKind::SeatBot => {
                let seated = self.running_seat(id, state.room.member(player)?.number).await?;
                let (table, seat) = seated.ok_or_else(|| refusal!(Conflict, "not-at-a-table"))?;
                tables.direct(table, Direction::Reseat(seat, Contestant::Bot(STAND_IN))).await
            }
            OrderKind::Start
            | OrderKind::Finish
            | OrderKind::AddBot
            | OrderKind::Admit
            | OrderKind::Feature => Ok(()),
        }
    }

    /// Does nothing for a member who is at no table.
    pub(crate) async fn resign_for(self, id: RoomId, member: u32) -> Result<()> {
        let Some((table, seat)) = self.running_seat(id, member).await? else { return Ok(()) };
        self.service.tables().direct(table, Direction::Resign(seat)).await
    }

    /// Does nothing for a member who is at no table.
    pub(crate) async fn reseat(self, id: RoomId, member: u32, contestant: Contestant) -> Result<()> {
        let Some((table, seat)) = self.running_seat(id, member).await? else { return Ok(()) };
        self.service.tables().direct(table, Direction::Reseat(seat, contestant)).await
    }

    async fn running_seat(self, id: RoomId, member: u32) -> Result<Option<(TableId, Seat)>> {
        let seat = sqlx::query_as(
            "SELECT s.table_id, s.seat FROM tournament_seats s JOIN tables t ON t.id = s.table_id
             WHERE s.room_id = $1 AND s.member = $2 AND t.finished_at IS NULL",
        );
        let seat: Option<(i64, i64)> =
            seat.bind(id.get()).bind(i64::from(member)).fetch_optional(self.service.db.read()).await?;
        Ok(seat.map(|(table, seat)| (TableId::new(table), seat as Seat)))
    }
}

impl TournamentState {
    /// Refuses any table but one of the latest game.
    fn table(&self, named: Option<TableId>) -> Result<TableId> {
        named.filter(|table| self.tables.contains(table)).ok_or_else(|| refusal!(NotFound, "not-found"))
    }
}

/// The part of an order that changes the tournament itself.
async fn record(
    tx: &mut Tx,
    state: &TournamentState,
    Order { action, player, table, level }: Order,
) -> Result<()> {
    let room = &state.room;
    let (update, value) = match action {
        OrderKind::Pause | OrderKind::Resume if state.status != Status::Playing => {
            return Err(refusal!(Conflict, "tournament-not-begun"));
        }
        // Whatever the tables were last told, they are to be told again.
        OrderKind::Pause => ("UPDATE tournaments SET paused = $2, tables_paused = 0 WHERE id = $1", Some(1)),
        OrderKind::Resume => ("UPDATE tournaments SET paused = $2, tables_paused = 1 WHERE id = $1", Some(0)),
        OrderKind::Finish => ("UPDATE tournaments SET games = $2 WHERE id = $1", Some(i64::from(state.game))),
        OrderKind::Feature => {
            let table = table.map(|table| state.table(Some(table))).transpose()?;
            if table.is_some() && !state.may_feature() {
                return Err(refusal!(Conflict, "deal-is-secret"));
            }
            ("UPDATE tournaments SET featured = $2 WHERE id = $1", table.map(TableId::get))
        }
        OrderKind::AddBot => {
            if room
                .members
                .iter()
                .filter(|member| member.bot.is_some() && member.contestant().is_some())
                .count()
                >= MAX_BOTS
            {
                return Err(refusal!(Conflict, "too-many-bots", limit = MAX_BOTS));
            }
            return room.add(tx, Contestant::Bot(level.unwrap_or(STAND_IN)), MemberState::In).await;
        }
        OrderKind::Admit => {
            // Whoever withdrew must ask again, and a bot is added anew.
            let member = room.member(player)?;
            if member.state == MemberState::Withdrawn || member.account.is_none() {
                return Err(refusal!(Conflict, "not-asking"));
            }
            return room.set_state(tx, member.number, MemberState::In).await;
        }
        OrderKind::Remove => {
            return room.set_state(tx, room.member(player)?.number, MemberState::Removed).await;
        }
        OrderKind::Start | OrderKind::MoreTime | OrderKind::SeatBot | OrderKind::EndTable => return Ok(()),
    };
    sqlx::query(update).bind(room.id.get()).bind(value).execute(&mut **tx).await?;
    Ok(())
}
