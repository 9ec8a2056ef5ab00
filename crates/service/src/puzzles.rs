//! Answers to puzzles, and the progress that an account makes by them.

use protocol::{AccountId, AppError, Timestamp, Viewer, refusal, tables::TableId};
use puzzles::{Attempt, MissedCard, Progress, Puzzle, PuzzleId, Shipped, Theme, Verdict};
use rules::astralida::{Seat, Turn};
use serde::Serialize;
use sqlx::FromRow;

use crate::{
    Result, SeenTable, Service,
    db::Tx,
    games::{damaged, refused_turn},
};

#[derive(FromRow)]
struct AttemptRow {
    puzzle: i64,
    right_at_first: i64,
    solved: i64,
    first_at: i64,
}

#[derive(Serialize)]
pub(crate) struct DatedAttempt {
    #[serde(flatten)]
    attempt: Attempt,
    first_at: Timestamp,
}

#[derive(Clone, Copy)]
pub struct Puzzles<'a> {
    service: &'a Service,
}

impl Service {
    pub fn puzzles(&self) -> Puzzles<'_> {
        Puzzles { service: self }
    }
}

impl Puzzles<'_> {
    pub fn get(self, id: PuzzleId) -> Result<&'static Shipped> {
        puzzles::get(id).ok_or_else(no_such_puzzle)
    }

    /// The theme that a request names, if it names one.
    pub fn theme(self, id: Option<&str>) -> Result<Option<Theme>> {
        let themes = || Theme::ALL.map(Theme::id).join(", ");
        let theme = id.filter(|id| !id.is_empty()).map(str::parse).transpose();
        theme.map_err(|_| refusal!(Invalid, "no-such-theme", themes = themes()))
    }

    /// A visitor has made none.
    pub async fn progress(self, viewer: Option<&Viewer>) -> Result<Progress> {
        let Some(me) = viewer else { return Ok(Progress::default()) };
        Ok(Progress::new(self.attempts(me).await?.into_iter().map(|dated| dated.attempt).collect()))
    }

    /// Judges a turn, and keeps nothing.
    pub fn judge(self, puzzle: &Puzzle, turn: Turn) -> Result<Verdict> {
        puzzle.judge(turn).map_err(refused_turn)
    }

    /// Judges a turn, and keeps the result for anybody but a visitor. The same answer again changes nothing.
    pub async fn answer(self, id: PuzzleId, viewer: Option<&Viewer>, turn: Turn) -> Result<Verdict> {
        let verdict = self.judge(&self.get(id)?.puzzle, turn)?;
        let Some(me) = viewer else { return Ok(verdict) };
        sqlx::query(
            "INSERT INTO puzzle_attempts AS own (account_id, puzzle, right_at_first, solved, first_at)
             VALUES ($1, $2, $3, $3, $4)
             ON CONFLICT (account_id, puzzle) DO UPDATE SET solved = 1 WHERE excluded.solved > own.solved",
        )
        .bind(me.id.0)
        .bind(i64::from(id))
        .bind(i64::from(verdict.solved))
        .bind(self.service.now().0)
        .execute(self.service.db.write())
        .await?;
        Ok(verdict)
    }

    /// The viewer's own in a finished game, in the order of play.
    pub async fn missed_cards(self, seen: &SeenTable) -> Result<Vec<MissedCard>> {
        let record = self.service.review().record(seen).await?;
        let players = seen.table().players;
        let is_own = |seat: Seat| players.get(seat).is_some_and(|player| player.yours);
        let missed = MissedCard::all_in(&record).map_err(|_| damaged("a record"))?;
        Ok(missed.into_iter().filter(|missed| is_own(missed.seat)).collect())
    }

    /// The card that the viewer missed after `at` events of a game.
    pub async fn missed_card(self, id: TableId, viewer: Option<&Viewer>, at: usize) -> Result<MissedCard> {
        let missed = self.missed_cards(&self.service.tables().open(id, viewer, None).await?).await?;
        missed.into_iter().find(|missed| missed.at == at).ok_or_else(no_such_puzzle)
    }

    /// In the order of their first answers.
    pub(crate) async fn attempts(self, me: &Viewer) -> Result<Vec<DatedAttempt>> {
        let rows =
            sqlx::query_as("SELECT * FROM puzzle_attempts WHERE account_id = $1 ORDER BY first_at, puzzle");
        let rows: Vec<AttemptRow> = rows.bind(me.id.0).fetch_all(self.service.db.read()).await?;
        let attempt = |AttemptRow { puzzle, right_at_first, solved, first_at }| DatedAttempt {
            attempt: Attempt {
                puzzle: puzzle as PuzzleId,
                right_at_first: right_at_first == 1,
                solved: solved == 1,
            },
            first_at: Timestamp(first_at),
        };
        Ok(rows.into_iter().map(attempt).collect())
    }
}

/// Gives a guest's attempts to an account. Where both have tried a puzzle, the account's first answer stands.
pub(crate) async fn adopt(tx: &mut Tx, guest: AccountId, account: AccountId) -> Result<()> {
    sqlx::query(
        "INSERT INTO puzzle_attempts AS own (account_id, puzzle, right_at_first, solved, first_at)
         SELECT $2, puzzle, right_at_first, solved, first_at FROM puzzle_attempts WHERE account_id = $1
         ON CONFLICT (account_id, puzzle) DO UPDATE SET solved = 1 WHERE excluded.solved > own.solved",
    )
    .bind(guest.0)
    .bind(account.0)
    .execute(&mut **tx)
    .await?;
    sqlx::query("DELETE FROM puzzle_attempts WHERE account_id = $1").bind(guest.0).execute(&mut **tx).await?;
    Ok(())
}

fn no_such_puzzle() -> AppError {
    refusal!(NotFound, "no-such-puzzle")
}
