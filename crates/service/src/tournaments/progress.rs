//! Moving tournaments on. What is due is read from the database, so any instance takes up what another left undone.

use std::time::Duration;

use futures::future::try_join_all;
use protocol::{live::Hint, rooms::RoomId, tables::Status};

use super::{TournamentState, Tournaments, state::running_tables};
use crate::{Result, db::Tx, live::Topic, tables::Direction};

const POLL: Duration = Duration::from_secs(1);

impl Tournaments<'_> {
    /// The background job.
    pub(crate) async fn keep_going(self) {
        while self.service.stopping.run_until_cancelled(tokio::time::sleep(POLL)).await.is_some() {
            // A failure is in the log, and the next round tries again.
            let _ = self.service.stopping.run_until_cancelled(self.attend_to_all_due()).await;
        }
    }

    /// Does at once all that is due, as the background job would.
    pub async fn attend_to_all_due(self) -> Result<()> {
        let due = sqlx::query_scalar(
            "SELECT c.id FROM tournaments c WHERE c.status = 'playing' AND (c.paused <> c.tables_paused
                 OR (c.game >= c.games OR c.by_hand = 0 AND c.paused = 0)
                     AND NOT EXISTS (SELECT 1 FROM tables t WHERE t.tournament = c.id AND t.finished_at IS NULL))",
        );
        let due: Vec<i64> = due.fetch_all(self.service.db.read()).await?;
        // One that fails holds up no other.
        let mut outcome = Ok(());
        for id in due {
            outcome = outcome.and(self.attend_to(RoomId::new(id)).await);
        }
        outcome
    }

    async fn attend_to(self, id: RoomId) -> Result<()> {
        self.pass_on_pause(id).await?;
        let (mut tx, room) = self.service.rooms().lock(id).await?;
        let state = TournamentState::read(&mut tx, room).await?;
        let is_free = state.game >= state.games || !(state.by_hand || state.paused);
        if state.status == Status::Playing && state.running.is_empty() && is_free {
            self.move_on(tx, &state).await?;
        }
        Ok(())
    }

    /// Seats the next game, or ends a tournament that has had its last or has nobody left to play it.
    pub(super) async fn move_on(self, mut tx: Tx, state: &TournamentState) -> Result<()> {
        let id = state.room.id;
        let has_person =
            state.room.members.iter().any(|member| member.bot.is_none() && member.contestant().is_some());
        if state.game >= state.games || state.field().len() < 2 || state.game > 0 && !has_person {
            return self.end(tx, state).await;
        }
        let mut hints = self.deal_next(&mut tx, state).await?;
        hints.push((Topic::Room(id), Hint::Room(id)));
        self.service.live().commit(tx, &hints).await
    }

    pub(super) async fn end(self, mut tx: Tx, state: &TournamentState) -> Result<()> {
        let end =
            sqlx::query("UPDATE tournaments SET status = 'over', paused = 0, featured = NULL WHERE id = $1");
        end.bind(state.room.id.get()).execute(&mut *tx).await?;
        state.room.close(&mut tx, self.service.now()).await?;
        self.service.rooms().commit(tx, state.room.id).await
    }

    /// Has the tables stop or go on, as the tournament does.
    pub(super) async fn pass_on_pause(self, id: RoomId) -> Result<()> {
        let db = &self.service.db;
        let wanted =
            sqlx::query_scalar("SELECT paused FROM tournaments WHERE id = $1 AND paused <> tables_paused");
        let Some::<i64>(paused) = wanted.bind(id.get()).fetch_optional(db.read()).await? else {
            return Ok(());
        };
        self.direct_all(id, if paused == 0 { Direction::Resume } else { Direction::Pause }).await?;
        let told = sqlx::query("UPDATE tournaments SET tables_paused = $2 WHERE id = $1");
        told.bind(id.get()).bind(paused).execute(db.write()).await?;
        Ok(())
    }

    pub(super) async fn direct_all(self, id: RoomId, direction: Direction) -> Result<()> {
        let (tables, running) = (self.service.tables(), running_tables(self.service.db.read(), id).await?);
        let directed = Vec::from_iter(running.into_iter().map(|table| tables.direct(table, direction)));
        try_join_all(directed).await.map(drop)
    }
}
