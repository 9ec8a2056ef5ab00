//! The statements that save a batch of changes. A batch of moves takes as many as one move does.

use std::collections::HashSet;

use protocol::tables::TableId;

use super::{change::Change, collection, results, table::Holder};
use crate::{
    Result, Service,
    db::{Db, Tx, with_ids, with_rows},
    games::to_json,
    notifications,
};

/// Saves the changes that follow their tables' current revisions, and names those tables.
pub(super) async fn changes(service: &Service, tx: &mut Tx, changes: &[&Change]) -> Result<HashSet<TableId>> {
    let db = &service.db;
    let mut taken = Vec::new();
    for change in changes.iter().filter(|change| change.before.is_none()) {
        if !insert_table(tx, change).await? {
            taken.push(change.table.id);
        }
    }
    let changes = changes.iter().copied().filter(|change| !taken.contains(&change.table.id));
    let saved = update_tables(db, tx, changes.clone()).await?;
    let changes: Vec<&Change> = changes.filter(|change| saved.contains(&change.table.id)).collect();
    let rosters: Vec<&Change> = changes.iter().copied().filter(|change| change.changes_roster()).collect();
    if !rosters.is_empty() {
        update_rosters(db, tx, &rosters).await?;
        replace_participants(db, tx, &rosters).await?;
        results::record(db, tx, &rosters).await?;
    }
    append_events(db, tx, &changes).await?;
    collection::credit(tx, &changes).await?;

    let settled = changes.iter().flat_map(|change| change.settled.iter().map(|&who| (who, change.table.id)));
    notifications::settle(service, tx, &Vec::from_iter(settled)).await?;
    let notices = changes.iter().flat_map(|change| change.notices.iter().copied());
    notifications::queue(service, tx, &Vec::from_iter(notices)).await?;
    Ok(saved)
}

/// Inserts the revision before the first, so that a new table is then saved like any other.
async fn insert_table(tx: &mut Tx, change: &Change) -> Result<bool> {
    let (table, terms) = (&change.table, &change.table.terms);
    let inserted = sqlx::query(
        "INSERT INTO tables (id, game, kind, options, turn_limit, public, rated, invite, seed, created_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT DO NOTHING",
    )
    .bind(table.id.get())
    .bind(terms.game.id())
    .bind(terms.kind.id())
    .bind(terms.options.0.as_str())
    .bind(terms.turn_limit.id())
    .bind(i64::from(terms.public))
    .bind(i64::from(terms.rated))
    .bind(terms.invite.as_str())
    .bind(terms.seed.to_string())
    .bind(terms.created_at.0)
    .execute(&mut **tx)
    .await?;
    Ok(inserted.rows_affected() == 1)
}

async fn update_tables(
    db: &Db,
    tx: &mut Tx,
    changes: impl Iterator<Item = &Change>,
) -> Result<HashSet<TableId>> {
    let row = |Change { table, now, .. }: &Change| {
        let awaiting: i64 = table.awaiting().map(|seat| 1 << seat).sum();
        let (clocks, state) = (to_json(&table.clocks), table.game.as_ref().map(|game| game.store()));
        let due_at = table.due_at(*now);
        (table.id.get(), table.revision, table.version, table.event_count, awaiting, due_at, clocks, state)
    };
    let rows = to_json(&Vec::from_iter(changes.map(row)));
    let sql = with_rows!(
        db,
        "UPDATE tables SET revision = revision + 1, version = CAST(next.value->>2 AS BIGINT),
            event_count = CAST(next.value->>3 AS BIGINT), awaiting = CAST(next.value->>4 AS BIGINT),
            due_at = CAST(next.value->>5 AS BIGINT), clocks = next.value->>6, state = next.value->>7,
            downtime = 0
         FROM (SELECT value FROM",
        ") AS next
         WHERE id = CAST(next.value->>0 AS BIGINT) AND revision + 1 = CAST(next.value->>1 AS BIGINT)
         RETURNING id"
    );
    let ids: Vec<i64> = sqlx::query_scalar(sql).bind(rows).fetch_all(&mut **tx).await?;
    Ok(ids.into_iter().map(TableId::new).collect())
}

async fn update_rosters(db: &Db, tx: &mut Tx, changes: &[&Change]) -> Result<()> {
    let row = |change: &&Change| {
        let roster = &change.table.roster;
        let (id, rematch, contest) =
            (change.table.id.get(), roster.rematch.map(TableId::get), change.table.contest());
        (id, roster.status, roster.seats, roster.started_at, roster.finished_at, rematch, contest)
    };
    let rows = to_json(&Vec::from_iter(changes.iter().map(row)));
    let sql = with_rows!(
        db,
        "UPDATE tables SET status = next.value->>1, seats = CAST(next.value->>2 AS BIGINT),
            started_at = CAST(next.value->>3 AS BIGINT), finished_at = CAST(next.value->>4 AS BIGINT),
            rematch = CAST(next.value->>5 AS BIGINT), contest = next.value->>6
         FROM (SELECT value FROM",
        ") AS next WHERE id = CAST(next.value->>0 AS BIGINT)"
    );
    sqlx::query(sql).bind(rows).execute(&mut **tx).await?;
    Ok(())
}

async fn replace_participants(db: &Db, tx: &mut Tx, changes: &[&Change]) -> Result<()> {
    let ids = to_json(&Vec::from_iter(changes.iter().map(|change| change.table.id.get())));
    let sql = with_ids!(db, "DELETE FROM participants WHERE table_id", "");
    sqlx::query(sql).bind(ids).execute(&mut **tx).await?;

    let mut rows = Vec::new();
    for Change { table, .. } in changes {
        let withdrawn = table.roster.finished_at.is_some() && table.roster.started_at.is_none();
        for (slot, participant) in table.participants().iter().enumerate() {
            let account = participant.account();
            let is_first = table.participants()[..slot].iter().all(|earlier| earlier.account() != account);
            let listed = account.is_some() && is_first && !withdrawn;
            let name = if let Holder::Named { name, .. } = &participant.holder { Some(name) } else { None };
            let standing = participant.standing.as_ref();
            rows.push((
                (table.id.get(), slot, participant.seat, account, participant.bot(), name),
                (u8::from(participant.challenged), u8::from(listed), table.terms.game),
                standing
                    .map(|standing| (&standing.role, standing.rank, u8::from(standing.won), standing.score)),
                table.roster.finished_at,
            ));
        }
    }
    let sql = with_rows!(
        db,
        "INSERT INTO participants (table_id, slot, seat, account_id, bot, name, challenged, listed, game,
            role, rank, won, score, finished_at)
         SELECT CAST(value->0->>0 AS BIGINT), CAST(value->0->>1 AS BIGINT), CAST(value->0->>2 AS BIGINT),
            CAST(value->0->>3 AS BIGINT), value->0->>4, value->0->>5,
            CAST(value->1->>0 AS BIGINT), CAST(value->1->>1 AS BIGINT), value->1->>2,
            value->2->>0, CAST(value->2->>1 AS BIGINT), CAST(value->2->>2 AS BIGINT),
            CAST(value->2->>3 AS BIGINT), CAST(value->>3 AS BIGINT)
         FROM",
        ""
    );
    sqlx::query(sql).bind(to_json(&rows)).execute(&mut **tx).await?;
    Ok(())
}

async fn append_events(db: &Db, tx: &mut Tx, changes: &[&Change]) -> Result<()> {
    let mut rows = Vec::new();
    for Change { table, events, now, .. } in changes {
        let (id, format) = (table.id.get(), table.rules().format());
        rows.extend(events.iter().map(|event| (id, event.number, format, event.origin, now, &event.json)));
    }
    if rows.is_empty() {
        return Ok(());
    }
    let sql = with_rows!(
        db,
        "INSERT INTO events (table_id, number, format, origin, at, body)
         SELECT CAST(value->>0 AS BIGINT), CAST(value->>1 AS BIGINT), CAST(value->>2 AS BIGINT),
            value->>3, CAST(value->>4 AS BIGINT), value->>5
         FROM",
        ""
    );
    sqlx::query(sql).bind(to_json(&rows)).execute(&mut **tx).await?;
    Ok(())
}
