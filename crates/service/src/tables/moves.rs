//! What players do at a table that has started.

use std::time::Duration;

use futures::{StreamExt, TryStreamExt, stream};
use protocol::{
    Viewer, refusal,
    tables::{Origin, Seat, Status, TableId, TableKind, Version},
};
use rules::dice::Seed;

use super::{SeenTable, Tables, change::Change};
use crate::{
    Result,
    allowance::Writing,
    games::{AnyGame, Earlier, Game, Progress},
    notifications::NoticeKind,
    rates::Rate,
};

/// Far faster than anyone plays.
pub(super) const COMMANDS: Rate = Rate::new("command", 1000, Duration::from_millis(20));

/// Commands that leave a game where it was, such as a change of stake, could swell its record without end.
const ASIDES: Rate = Rate::new("aside", 60, Duration::from_mins(5));

/// A live conversation stays well within this.
const REMARKS: Rate = Rate::new("remark", 60, Duration::from_secs(5));

/// Tables that are changed together share a commit.
const EXTENDED_AT_ONCE: usize = 128;

/// For whom, and on what view of the table, a command is given.
#[derive(Clone, Copy, Default)]
pub struct Submission {
    /// Needed only at one device, and only for another seat than the first that is awaited.
    pub seat: Option<Seat>,
    /// If given, the command is refused as `stale` unless this is still the table's version.
    pub version: Option<Version>,
}

impl Tables<'_> {
    pub async fn command<G: Game>(
        &self,
        id: TableId,
        me: &Viewer,
        seat: Option<Seat>,
        command: G::Command,
    ) -> Result<SeenTable> {
        self.submit::<G>(id, me, Submission { seat, version: None }, command).await
    }

    pub(crate) async fn submit<G: Game>(
        &self,
        id: TableId,
        me: &Viewer,
        submission: Submission,
        command: G::Command,
    ) -> Result<SeenTable> {
        let earlier = self.earlier(id, G::refers_to(&command)).await?;
        self.act(id, me, submission, |game, seat, seed| {
            Progress::of_command(game.as_game::<G>()?, seat, command.clone(), earlier.as_ref(), seed)
        })
        .await
    }

    /// A command of whichever game the table plays.
    pub async fn command_in_json(
        &self,
        id: TableId,
        me: &Viewer,
        submission: Submission,
        json: &str,
    ) -> Result<SeenTable> {
        let rules = self.service.table_store().rules_at(id).await?;
        let earlier = self.earlier(id, rules.refers_to(json)).await?;
        self.act(id, me, submission, |game, seat, seed| game.command(seat, json, earlier.as_ref(), seed))
            .await
    }

    async fn earlier(&self, id: TableId, number: Option<u32>) -> Result<Option<Earlier>> {
        let (Some(number), store) = (number.map(|number| number as usize), self.service.table_store()) else {
            return Ok(None);
        };
        let event = store.load_events_in(&*store.load(id).await?, number..number + 1).await?.pop();
        Ok(event.and_then(|event| Earlier::new(event, self.service.now())))
    }

    pub async fn resign(&self, id: TableId, me: &Viewer, seat: Option<Seat>) -> Result<SeenTable> {
        self.act(id, me, Submission { seat, version: None }, |game, seat, seed| game.resign(seat, seed)).await
    }

    async fn act(
        &self,
        id: TableId,
        me: &Viewer,
        submission: Submission,
        action: impl Fn(&(dyn AnyGame + 'static), Seat, &Seed) -> Result<Progress> + Sync,
    ) -> Result<SeenTable> {
        self.service.limit(COMMANDS, me.id)?;
        self.change_as(id, me, |change| {
            let table = &change.table;
            let seat = table.acting_seat(me.id, submission.seat)?;
            if submission.version.is_some_and(|seen| seen != table.version) {
                return Err(refusal!(Conflict, "stale"));
            }
            let game = table.started_game()?;
            let is_cut_short = table.roster.status == Status::Over && game.standings().is_none();
            if is_cut_short || table.terms.kind == TableKind::Imported {
                return Err(refusal!(Invalid, "game-over"));
            }
            let progress = action(&**game, seat, &table.terms.seed)?;
            if table.clocks.is_paused() && !progress.game.has_left(seat) {
                return Err(refusal!(Conflict, "tournament-paused"));
            }
            let point = |game: &dyn AnyGame| (game.step(), game.awaiting(), game.has_left(seat));
            if progress.is_remark {
                self.service.limit(REMARKS, (id, seat))?;
            } else if point(&**game) == point(&*progress.game) && progress.game.standings().is_none() {
                self.service.limit(ASIDES, (id, seat))?;
                change.is_aside = true;
            } else if table.clocks.of(seat).is_some() && !progress.game.has_left(seat) {
                change.note_own_turn(seat);
            }
            let writing = match progress.game.has_left(seat) || progress.game.standings().is_some() {
                _ if progress.is_remark => Writing::Text,
                true => Writing::LastWord,
                false => Writing::Command,
            };
            let is_news = progress.is_news;
            if !progress.is_remark {
                change.table.clocks.came_back(seat);
            }
            change.advance(progress, Origin::Player)?;
            if is_news {
                change.tell_the_others(NoticeKind::OutOfTurn);
            }
            if change.table.rules().has_words() {
                change.author = Some((me.id, writing));
                change.review_showing();
            }
            Ok(())
        })
        .await
    }

    /// Adds two minutes to an opponent's live clock, or a day to any other.
    pub async fn give_time(&self, id: TableId, me: &Viewer, seat: Seat) -> Result<SeenTable> {
        self.tend_clock(id, me, seat, |Change { table, now, .. }| {
            if !table.clocks.of(seat).is_some_and(|clock| clock.may_extend(*now)) {
                return Err(refusal!(Conflict, "cannot-give-time"));
            }
            let pace = table.pace();
            table.clocks.give_time(seat, pace.gift);
            Ok(())
        })
        .await
    }

    /// Gives every running clock on the site this much more, and says in how many games.
    pub async fn extend_all_clocks(&self, span: Duration) -> Result<usize> {
        let running =
            sqlx::query_scalar("SELECT id FROM tables WHERE due_at IS NOT NULL AND status = 'playing'");
        let running: Vec<i64> = running.fetch_all(self.service.db.read()).await?;
        let extend = move |change: &mut Change| {
            let clocks = &mut change.table.clocks;
            for seat in Vec::from_iter(clocks.running.iter().map(|clock| clock.seat)) {
                clocks.give_time(seat, span);
            }
            clocks.expires_at = clocks.expires_at.map(|at| at + span);
            Ok(())
        };
        let store = self.service.table_store();
        let changes = Vec::from_iter(running.iter().map(|&id| store.change(TableId::new(id), extend)));
        let mut changes = stream::iter(changes).buffer_unordered(EXTENDED_AT_ONCE);
        while changes.try_next().await?.is_some() {}
        Ok(running.len())
    }

    /// Starts the seven-day clock for an opponent who has idled for 30 days on a table with no limit.
    pub async fn hurry(&self, id: TableId, me: &Viewer, seat: Seat) -> Result<SeenTable> {
        self.tend_clock(id, me, seat, |change| {
            if !change.table.clocks.of(seat).is_some_and(|clock| clock.may_hurry(change.now)) {
                return Err(refusal!(Conflict, "cannot-hurry"));
            }
            let pace = change.table.pace();
            change.table.clocks.hurry(seat, pace, change.now);
            change.notify_seat(seat, NoticeKind::DeadlineNear);
            Ok(())
        })
        .await
    }

    async fn tend_clock(
        &self,
        id: TableId,
        me: &Viewer,
        seat: Seat,
        edit: impl Fn(&mut Change) -> Result<()> + Sync,
    ) -> Result<SeenTable> {
        self.change_as(id, me, |change| {
            change.table.acting_seat(me.id, None)?;
            if !change.table.opposes(me.id, seat) {
                return Err(refusal!(Forbidden, "not-an-opponent"));
            }
            edit(change)
        })
        .await
    }
}
