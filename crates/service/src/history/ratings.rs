//! Weng and Lin's rating for any number of players, on the scale that chess players know.

use protocol::{
    AccountId, Timestamp,
    history::{Leader, Rating, RatingPoint},
    tables::TableId,
};
use skillratings::{
    MultiTeamOutcome,
    weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team},
};

use super::History;
use crate::{Result, db::Tx};

/// A rating is provisional until it rests on this many games.
pub const PROVISIONAL_GAMES: u32 = 5;
/// How many different people a rating must have been measured against.
pub const PROVISIONAL_OPPONENTS: u32 = 3;
const NEWCOMER: WengLinRating = WengLinRating { rating: 1500.0, uncertainty: 200.0 };
/// `beta` is how far one game's play strays from a player's level. It is wide, because the dice decide much.
const CONFIG: WengLinConfig = WengLinConfig { beta: 200.0, uncertainty_tolerance: 1e-6 };
const LEADERBOARD_SIZE: i64 = 100;
const CHARTED_GAMES: i64 = 200;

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
    let mut before = Vec::new();
    for &(account, _) in &ranks {
        before.push(count_game(tx, account).await?);
    }
    let teams = before
        .iter()
        .zip(&ranks)
        .map(|((rating, _), &(_, rank))| (std::slice::from_ref(rating), MultiTeamOutcome::new(rank.into())));
    let after = weng_lin_multi_team(&Vec::from_iter(teams), &CONFIG).concat();

    for (((account, _), (_, games)), after) in ranks.into_iter().zip(before).zip(after) {
        sqlx::query(
            "UPDATE ratings SET rating = $2, uncertainty = $3, provisional = $4 WHERE account_id = $1",
        )
        .bind(account.0)
        .bind(after.rating)
        .bind(after.uncertainty)
        .bind(i64::from(games < PROVISIONAL_GAMES.into()))
        .execute(&mut **tx)
        .await?;
        sqlx::query(
            "INSERT INTO rated_games (account_id, number, table_id, rating, at) VALUES ($1, $2, $3, $4, $5)",
        )
        .bind(account.0)
        .bind(games)
        .bind(table.get())
        .bind(after.rating)
        .bind(at.0)
        .execute(&mut **tx)
        .await?;
    }
    Ok(())
}

/// Locks the account's rating and gives it, with the number of this game among the account's rated ones.
async fn count_game(tx: &mut Tx, account: AccountId) -> Result<(WengLinRating, i64)> {
    let (rating, uncertainty, games) = sqlx::query_as(
        "INSERT INTO ratings (account_id, rating, uncertainty, games, provisional) VALUES ($1, $2, $3, 1, 1)
         ON CONFLICT (account_id) DO UPDATE SET games = ratings.games + 1
         RETURNING CAST(rating AS DOUBLE PRECISION), CAST(uncertainty AS DOUBLE PRECISION), games",
    )
    .bind(account.0)
    .bind(NEWCOMER.rating)
    .bind(NEWCOMER.uncertainty)
    .fetch_one(&mut **tx)
    .await?;
    Ok((WengLinRating { rating, uncertainty }, games))
}

impl History<'_> {
    /// The best rated members, with provisional ratings after all the others.
    pub async fn leaderboard(self) -> Result<Vec<Leader>> {
        let rows: Vec<(String, f64, i64)> = sqlx::query_as(
            "SELECT a.name, r.rating, r.games FROM ratings r CROSS JOIN accounts a
             WHERE a.id = r.account_id AND a.banned_at IS NULL
             ORDER BY r.provisional, r.rating DESC, r.account_id LIMIT $1",
        )
        .bind(LEADERBOARD_SIZE)
        .fetch_all(self.service.db.read())
        .await?;
        Ok(rows
            .into_iter()
            .map(|(name, points, games)| Leader { name, rating: rating(points, games) })
            .collect())
    }

    /// The account's rating now, and after each of its latest rated games.
    pub(super) async fn ratings(self, account: AccountId) -> Result<(Option<Rating>, Vec<RatingPoint>)> {
        let rows: Vec<(f64, i64, i64)> = sqlx::query_as(
            "SELECT rating, number, at FROM rated_games WHERE account_id = $1 ORDER BY number DESC LIMIT $2",
        )
        .bind(account.0)
        .bind(CHARTED_GAMES)
        .fetch_all(self.service.db.read())
        .await?;
        let point =
            |&(points, games, at)| RatingPoint { points: rating(points, games).points, at: Timestamp(at) };
        Ok((
            rows.first().map(|&(points, games, _)| rating(points, games)),
            rows.iter().rev().map(point).collect(),
        ))
    }
}

fn rating(points: f64, games: i64) -> Rating {
    Rating {
        points: points.round() as i32,
        games: games as u32,
        provisional: games < PROVISIONAL_GAMES.into(),
    }
}
