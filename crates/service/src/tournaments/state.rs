//! A tournament as the service holds it.

use protocol::{
    rooms::RoomId,
    tables::{GameKind, GameOptions, NewTable, Status, TableId, TurnLimit},
};
use sqlx::FromRow;
use tournament::{Finish, Player, Sitting};

use crate::{
    Result,
    db::Tx,
    hooks::GameOver,
    rooms::{Room, no_such_room},
    tables::named,
};

pub(super) struct TournamentState {
    pub room: Room,
    pub terms: NewTable,
    pub same_deal: bool,
    pub by_hand: bool,
    pub games: u32,
    pub status: Status,
    /// How many games have been seated.
    pub game: u32,
    pub paused: bool,
    pub featured: Option<TableId>,
    /// By game, table and seat.
    pub sittings: Vec<Sitting>,
    /// Those of the latest game, by their numbers.
    pub tables: Vec<TableId>,
    pub running: Vec<TableId>,
}

#[derive(FromRow)]
struct TournamentRow {
    table_game: String,
    options: String,
    turn_limit: String,
    table_size: i64,
    same_deal: i64,
    by_hand: i64,
    games: i64,
    status: String,
    game: i64,
    paused: i64,
    featured: Option<i64>,
}

#[derive(FromRow)]
struct SeatRow {
    table_id: i64,
    seat: i64,
    game: i64,
    table_number: i64,
    member: i64,
    role: String,
    rank: Option<i64>,
    score: Option<i64>,
    reserve: Option<i64>,
    has_left: Option<i64>,
    played_out: Option<i64>,
}

impl From<SeatRow> for Sitting {
    fn from(row: SeatRow) -> Self {
        let finish = row.rank.map(|rank| Finish {
            rank: rank as u8,
            score: row.score.unwrap_or(0) as u32,
            reserve: row.reserve.unwrap_or(0) as u32,
            has_left: row.has_left == Some(1),
            played_out: row.played_out == Some(1),
        });
        let (game, table, player) = (row.game as u32, row.table_number as u32, row.member as Player);
        Self { game, table, seat: row.seat as usize, player, role: row.role, finish }
    }
}

impl TournamentState {
    pub async fn read(tx: &mut Tx, room: Room) -> Result<Self> {
        let id = room.id.get();
        let row = sqlx::query_as("SELECT * FROM tournaments WHERE id = $1").bind(id);
        let row: TournamentRow = row.fetch_optional(&mut **tx).await?.ok_or_else(no_such_room)?;
        // Before the seats: a table that has ended by now has its results among them.
        let running = running_tables(&mut **tx, room.id).await?;
        let seats = sqlx::query_as(
            "SELECT * FROM tournament_seats WHERE room_id = $1 ORDER BY game, table_number, seat",
        );
        let seats: Vec<SeatRow> = seats.bind(id).fetch_all(&mut **tx).await?;
        let latest = seats.iter().filter(|seat| seat.game == row.game && seat.seat == 0);
        Ok(Self {
            room,
            terms: NewTable {
                options: GameOptions(row.options),
                turn_limit: named(TurnLimit::from_id, &row.turn_limit)?,
                ..NewTable::new(named(GameKind::from_id, &row.table_game)?, row.table_size as u8)
            },
            same_deal: row.same_deal != 0,
            by_hand: row.by_hand != 0,
            games: row.games as u32,
            status: named(Status::from_id, &row.status)?,
            game: row.game as u32,
            paused: row.paused != 0,
            featured: row.featured.map(TableId::new),
            tables: latest.map(|seat| TableId::new(seat.table_id)).collect(),
            sittings: seats.into_iter().map(Into::into).collect(),
            running,
        })
    }

    /// Whether a look at one table would tell a player what is to come at their own.
    pub fn is_sealed(&self) -> bool {
        self.same_deal && !self.running.is_empty()
    }

    /// The latest game's.
    pub fn seats(&self) -> impl Iterator<Item = (TableId, &Sitting)> {
        let latest = self.sittings.iter().filter(|sitting| sitting.game == self.game);
        latest.map(|sitting| (self.tables[sitting.table as usize - 1], sitting))
    }
}

pub(super) async fn running_tables(db: impl sqlx::AnyExecutor<'_>, id: RoomId) -> Result<Vec<TableId>> {
    let ids = sqlx::query_scalar("SELECT id FROM tables WHERE tournament = $1 AND finished_at IS NULL");
    Ok(ids.bind(id.get()).fetch_all(db).await?.into_iter().map(TableId::new).collect())
}

/// Does nothing for a table that is no tournament's.
pub(crate) async fn note_result(tx: &mut Tx, over: &GameOver) -> Result<()> {
    if over.fixture.is_none() {
        return Ok(());
    }
    let tallies = over.adjourned.clone().unwrap_or_else(|| over.game.tallies());
    let played_out = over.adjourned.is_none() && tallies.iter().filter(|tally| !tally.has_left).count() > 1;
    for (seat, tally) in (0_i64..).zip(tallies) {
        sqlx::query(
            "UPDATE tournament_seats SET rank = $3, score = $4, reserve = $5, has_left = $6, played_out = $7
             WHERE table_id = $1 AND seat = $2",
        )
        .bind(over.table.get())
        .bind(seat)
        .bind(i64::from(tally.rank))
        .bind(i64::from(tally.score))
        .bind(i64::from(tally.reserve))
        .bind(i64::from(tally.has_left))
        .bind(i64::from(played_out))
        .execute(&mut **tx)
        .await?;
    }
    Ok(())
}
