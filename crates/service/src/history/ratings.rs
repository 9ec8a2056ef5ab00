//! Stored ratings: writing them when a game ends, and listing them.

use protocol::{
    AccountId, Timestamp,
    history::{Leader, Rating, RatingPoint},
    tables::TableId,
};
use sqlx::FromRow;

use super::History;
use crate::{Result, db::Tx, skill::Skill};

/// A rating is provisional until it rests on this many games, and on [`PROVISIONAL_OPPONENTS`].
pub const PROVISIONAL_GAMES: u32 = 5;
/// How many different people a rating must have been measured against.
pub const PROVISIONAL_OPPONENTS: u32 = 3;
const LEADERBOARD_SIZE: i64 = 100;
const CHARTED_GAMES: i64 = 200;

#[derive(FromRow)]
struct RatingRow {
    #[sqlx(flatten)]
    skill: Skill,
    games: i64,
    provisional: i64,
}

impl RatingRow {
    fn rating(&self) -> Rating {
        Rating {
            points: points(self.skill.rating),
            games: self.games as u32,
            provisional: self.provisional != 0,
        }
    }
}

#[derive(FromRow)]
struct LeaderRow {
    name: String,
    #[sqlx(flatten)]
    row: RatingRow,
}

#[derive(FromRow)]
struct PointRow {
    rating: f64,
    at: i64,
}

/// Rates a game in the transaction that ends it. `ranks` count from 1, and players who tie share one.
pub(crate) async fn rate(
    tx: &mut Tx,
    table: TableId,
    at: Timestamp,
    mut ranks: Vec<(AccountId, u8)>,
) -> Result<()> {
    if ranks.len() < 2 {
        return Ok(());
    }
    // Instances that lock rows in the same order do not deadlock.
    ranks.sort_unstable();
    let mut rows = Vec::new();
    for &(account, _) in &ranks {
        rows.push(count_game(tx, account).await?);
    }
    let before = Vec::from_iter(rows.iter().zip(&ranks).map(|(row, &(_, rank))| (row.skill, rank)));
    let accounts = ranks.into_iter().map(|(account, _)| account);
    let players = Vec::from_iter(accounts.zip(rows).zip(Skill::after_game(&before)));

    for ((account, row), after) in &players {
        sqlx::query(
            "INSERT INTO rated_games (account_id, number, table_id, rating, at) VALUES ($1, $2, $3, $4, $5)",
        )
        .bind(account.0)
        .bind(row.games)
        .bind(table.get())
        .bind(after.rating)
        .bind(at.0)
        .execute(&mut **tx)
        .await?;
    }
    // This game's opponents count too, so all its rows are written first.
    for ((account, row), after) in players {
        let is_provisional = row.provisional != 0
            && (row.games < PROVISIONAL_GAMES.into() || !has_met_enough(tx, account).await?);
        sqlx::query(
            "UPDATE ratings SET rating = $2, uncertainty = $3, provisional = $4 WHERE account_id = $1",
        )
        .bind(account.0)
        .bind(after.rating)
        .bind(after.uncertainty)
        .bind(i64::from(is_provisional))
        .execute(&mut **tx)
        .await?;
    }
    Ok(())
}

/// Locks the account's rating and gives it, with this game counted among its `games`.
async fn count_game(tx: &mut Tx, account: AccountId) -> Result<RatingRow> {
    let row = sqlx::query_as(
        "INSERT INTO ratings (account_id, rating, uncertainty, games, provisional) VALUES ($1, $2, $3, 1, 1)
         ON CONFLICT (account_id) DO UPDATE SET games = ratings.games + 1
         RETURNING CAST(rating AS DOUBLE PRECISION) AS rating,
            CAST(uncertainty AS DOUBLE PRECISION) AS uncertainty, games, provisional",
    )
    .bind(account.0)
    .bind(Skill::NEWCOMER.rating)
    .bind(Skill::NEWCOMER.uncertainty);
    Ok(row.fetch_one(&mut **tx).await?)
}

async fn has_met_enough(tx: &mut Tx, account: AccountId) -> Result<bool> {
    let opponents: i64 = sqlx::query_scalar(
        "SELECT COUNT(DISTINCT other.account_id) FROM rated_games own CROSS JOIN rated_games other
         WHERE own.account_id = $1 AND other.table_id = own.table_id AND other.account_id <> $1",
    )
    .bind(account.0)
    .fetch_one(&mut **tx)
    .await?;
    Ok(opponents >= PROVISIONAL_OPPONENTS.into())
}

impl History<'_> {
    /// The best rated members, with provisional ratings after all the others.
    pub async fn leaderboard(self) -> Result<Vec<Leader>> {
        let rows: Vec<LeaderRow> = sqlx::query_as(
            "SELECT a.name, r.rating, r.uncertainty, r.games, r.provisional FROM ratings r CROSS JOIN accounts a
             WHERE a.id = r.account_id AND a.banned_at IS NULL
             ORDER BY r.provisional, r.rating DESC, r.account_id LIMIT $1",
        )
        .bind(LEADERBOARD_SIZE)
        .fetch_all(self.service.db.read())
        .await?;
        Ok(rows.into_iter().map(|LeaderRow { name, row }| Leader { name, rating: row.rating() }).collect())
    }

    /// The account's rating now, and after each of its latest rated games.
    pub(super) async fn ratings(self, account: AccountId) -> Result<(Option<Rating>, Vec<RatingPoint>)> {
        let db = self.service.db.read();
        let now: Option<RatingRow> = sqlx::query_as(
            "SELECT rating, uncertainty, games, provisional FROM ratings WHERE account_id = $1",
        )
        .bind(account.0)
        .fetch_optional(db)
        .await?;
        let latest: Vec<PointRow> = sqlx::query_as(
            "SELECT rating, at FROM rated_games WHERE account_id = $1 ORDER BY number DESC LIMIT $2",
        )
        .bind(account.0)
        .bind(CHARTED_GAMES)
        .fetch_all(db)
        .await?;
        let point = |row: &PointRow| RatingPoint { points: points(row.rating), at: Timestamp(row.at) };
        Ok((now.map(|row| row.rating()), latest.iter().rev().map(point).collect()))
    }
}

fn points(rating: f64) -> i32 {
    rating.round() as i32
}
