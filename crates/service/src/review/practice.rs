//! Practice against bots. Going back never rewrites a table: it forks a new one with a fresh seed.

use std::time::Duration;

use bots::analysis::{Advice, hint};
use protocol::{
    Viewer, refusal,
    tables::{BotLevel, Seat, Status, TableId, TableKind, TableView},
};
use rules::astralida::Event;

use super::Review;
use crate::{
    Result, SeenTable,
    games::{Astralida, Fork},
    rates::Rate,
};

const HINTS: Rate = Rate::new("hint", 20, Duration::from_secs(1));

impl Review<'_> {
    /// Plays on against bots from a finished game's position after `at` events, by default as the seat to move.
    pub async fn branch(
        self,
        id: TableId,
        me: &Viewer,
        at: usize,
        seat: Option<Seat>,
        level: BotLevel,
    ) -> Result<SeenTable> {
        let tables = self.service.tables();
        let record = self.record(&tables.open(id, Some(me), None).await?).await?;
        self.service
            .astralida()
            .practise(me, Fork { bots: vec![level; record.names.len()], record, at, seat })
            .await
    }

    /// Goes back to before the player's last turn, with the same die. The table that is left stays at its
    /// address, but is no longer listed.
    pub async fn take_back(self, id: TableId, me: &Viewer) -> Result<SeenTable> {
        let (seen, table) = self.practice_table(id, me).await?;
        let record = self.service.astralida().record(&seen).await?;
        let is_own = |event: &Event| matches!(*event, Event::Turn { seat, .. } if table.you == Some(seat));
        let at = record
            .events
            .iter()
            .rposition(is_own)
            .ok_or_else(|| refusal!(Conflict, "nothing-to-take-back"))?;
        let bots = table.players.iter().map(|player| player.bot.unwrap_or(BotLevel::Novice)).collect();

        let tables = self.service.tables();
        let fork = self.service.astralida().practise(me, Fork { record, at, seat: table.you, bots }).await?;
        self.service.notes().save_note(fork.id(), me, &seen.note().await?).await?;
        tables.put_aside(id).await?;
        Ok(fork)
    }

    /// The master's choice for the player's turn, and why.
    pub async fn hint(self, id: TableId, me: &Viewer) -> Result<Advice> {
        let (seen, table) = self.practice_table(id, me).await?;
        if table.status == Status::Over {
            return Err(refusal!(Invalid, "game-over"));
        }
        let turn = seen.state::<Astralida>().and_then(Astralida::awaited_turn).filter(|_| table.awaits_you());
        let (position, die) = turn.ok_or_else(|| refusal!(Forbidden, "not-your-turn"))?;
        self.service.limit(HINTS, me.id)?;
        let _core = self.service.analyses.hinting.acquire().await;
        let advice = tokio::task::spawn_blocking(move || hint(&position, die)).await;
        advice.ok().flatten().ok_or_else(|| refusal!(Internal, "internal"))
    }

    async fn practice_table(self, id: TableId, me: &Viewer) -> Result<(SeenTable, TableView)> {
        let seen = self.service.tables().open(id, Some(me), None).await?;
        let table = seen.table();
        match table.kind {
            TableKind::Practice => Ok((seen, table)),
            _ => Err(refusal!(Forbidden, "not-practice")),
        }
    }
}
