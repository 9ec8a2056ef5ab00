//! Each account's one try at each day, and the streaks that they make.

use jiff::civil::Date;
use protocol::{
    AccountId, Viewer,
    daily::{Attempt, DatedAttempt, Progress, Score},
    tables::TableId,
};
use rules::astralida::Player;
use sqlx::FromRow;

use super::Daily;
use crate::{
    Result,
    clock::day_of,
    db::Tx,
    games::{Astralida, damaged},
    hooks::GameOver,
    tables::random_id,
};

#[derive(FromRow)]
struct TryRow {
    day: String,
    table_id: i64,
    in_time: Option<i64>,
    resigned: Option<i64>,
    cards: Option<i64>,
    wealth: Option<i64>,
    won: Option<i64>,
}

impl TryRow {
    fn read(self) -> Result<DatedAttempt> {
        let table = TableId::new(self.table_id);
        let attempt = match self.cards.zip(self.wealth) {
            None => Attempt::Playing { table },
            Some((cards, wealth)) => Attempt::Finished {
                table,
                score: Score {
                    cards: cards as u32,
                    wealth: wealth as u32,
                    resigned: self.resigned == Some(1),
                },
                won: self.won == Some(1),
                in_time: self.in_time == Some(1),
            },
        };
        Ok(DatedAttempt { date: self.day.parse().map_err(|_| damaged("a day"))?, attempt })
    }
}

impl Daily<'_> {
    /// Every day's game that the viewer has begun, earliest first.
    pub async fn attempts(self, viewer: Option<&Viewer>) -> Result<Vec<DatedAttempt>> {
        let Some(me) = viewer else { return Ok(Vec::new()) };
        // A try whose table was refused has not begun.
        let rows = sqlx::query_as(
            "SELECT d.* FROM daily_tries d CROSS JOIN tables t
             WHERE d.account_id = $1 AND t.id = d.table_id ORDER BY d.day",
        );
        let rows: Vec<TryRow> = rows.bind(me.id.0).fetch_all(self.service.db.read()).await?;
        rows.into_iter().map(TryRow::read).collect()
    }

    pub(super) async fn attempt(self, date: Date, viewer: Option<&Viewer>) -> Result<Attempt> {
        let of_day = self.attempts(viewer).await?.into_iter().find(|dated| dated.date == date);
        Ok(of_day.map(|dated| dated.attempt).unwrap_or_default())
    }

    /// The id of the account's table for the day, so that two requests at once make one table.
    pub(super) async fn claim(self, date: Date, me: &Viewer) -> Result<TableId> {
        let claim = sqlx::query_scalar(
            "INSERT INTO daily_tries AS own (account_id, day, table_id) VALUES ($1, $2, $3)
             ON CONFLICT (account_id, day) DO UPDATE SET table_id = own.table_id RETURNING table_id",
        );
        let mut tx = self.service.db.begin().await?;
        let id =
            claim.bind(me.id.0).bind(date.to_string()).bind(random_id().get()).fetch_one(&mut *tx).await?;
        tx.commit().await?;
        Ok(TableId::new(id))
    }
}

/// Does nothing for a table that is nobody's try, such as one from the archive.
pub(crate) async fn note_result(tx: &mut Tx, over: &GameOver) -> Result<()> {
    let (Some(day), Some(seat)) = (over.day, over.host_seat) else { return Ok(()) };
    let position = over.game.as_game::<Astralida>()?.position();
    let score = score_of(&position.players()[seat]);
    sqlx::query(
        "UPDATE daily_tries SET in_time = $2, resigned = $3, cards = $4, wealth = $5, won = $6 WHERE table_id = $1",
    )
    .bind(over.table.get())
    .bind(i64::from(day_of(over.at) <= day))
    .bind(i64::from(score.resigned))
    .bind(i64::from(score.cards))
    .bind(i64::from(score.wealth))
    .bind(i64::from(position.winners() == [seat]))
    .execute(&mut **tx)
    .await?;
    Ok(())
}

/// Gives a guest's tries to an account, but for the days on which that has had its own.
pub(crate) async fn adopt(tx: &mut Tx, guest: AccountId, account: AccountId) -> Result<()> {
    for statement in [
        // A try whose table was refused has not begun.
        "DELETE FROM daily_tries WHERE account_id = $2 AND NOT EXISTS (SELECT 1 FROM tables WHERE id = table_id)
         AND day IN (SELECT day FROM daily_tries WHERE account_id = $1)",
        "UPDATE daily_tries SET account_id = $2
         WHERE account_id = $1 AND day NOT IN (SELECT day FROM daily_tries WHERE account_id = $2)",
        "DELETE FROM daily_tries WHERE account_id = $1 AND account_id <> $2",
    ] {
        sqlx::query(statement).bind(guest.0).bind(account.0).execute(&mut **tx).await?;
    }
    Ok(())
}

pub(super) fn score_of(player: &Player) -> Score {
    Score { cards: player.cards.len() as u32, wealth: player.wealth(), resigned: !player.is_playing() }
}

pub(super) fn score_in_time(attempt: Attempt) -> Option<Score> {
    if let Attempt::Finished { score, in_time: true, .. } = attempt { Some(score) } else { None }
}

/// `attempts` are earliest first. A streak is not broken while today's game can still be played.
pub(super) fn progress(attempts: &[DatedAttempt], today: Date) -> Progress {
    let counts = |dated: &&DatedAttempt| score_in_time(dated.attempt).is_some_and(|score| !score.resigned);
    let (mut last, mut streak, mut best_streak) = (None, 0, 0);
    for DatedAttempt { date, .. } in attempts.iter().filter(counts) {
        streak = if last == date.yesterday().ok() { streak + 1 } else { 1 };
        (last, best_streak) = (Some(*date), best_streak.max(streak));
    }
    let is_alive = last >= today.yesterday().ok();
    Progress {
        today: attempts
            .iter()
            .find(|dated| dated.date == today)
            .map(|dated| dated.attempt)
            .unwrap_or_default(),
        streak: if is_alive { streak } else { 0 },
        best_streak,
    }
}
