//! The statements that save a batch of changes. A batch of moves takes as many as one move does.

use std::collections::HashSet;

use futures::future::BoxFuture;
use protocol::{
    AccountId, Timestamp,
    tables::{Cancellation, GameKind, Origin, Seat, Status, TableId, Version},
};
use serde::Serialize;

use super::{
    caps,
    change::Change,
    clocks::Clocks,
    results,
    table::{Holder, Predecessor, bits},
};
use crate::{
    Result, Service,
    db::{
        Argument::{Number, Text},
        Db, Tx, with_ids, with_rows,
    },
    games::to_json,
    notifications, webhooks,
};

/// Saves the changes that follow their tables' current revisions, and names those tables.
pub(super) fn changes<'a>(
    service: &'a Service,
    tx: &'a mut Tx,
    changes: &'a [&'a Change],
) -> BoxFuture<'a, Result<HashSet<TableId>>> {
    Box::pin(write(service, tx, changes))
}

async fn write(service: &Service, tx: &mut Tx, changes: &[&Change]) -> Result<HashSet<TableId>> {
    let db = &service.db;
    caps::lock_accounts(db, tx, changes).await?;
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
        update_rosters(db, tx, &rosters);
        replace_participants(db, tx, &rosters);
        for change in rosters.iter().filter(|change| !change.table.roster.predecessors.is_empty()) {
            write_predecessors(tx, change).await?;
        }
        caps::enforce(service, tx, &rosters).await?;
        recheck_reminders(service, tx, &rosters);
    }
    for charge in changes.iter().filter_map(|change| change.charge()) {
        charge.make(tx).await?;
    }
    append_events(db, tx, &changes);
    results::run_hooks(db, tx, &changes).await?;

    let settled = changes.iter().flat_map(|change| change.settled.iter().map(|&who| (who, change.table.id)));
    notifications::settle(service, tx, &Vec::from_iter(settled));
    let notices = changes.iter().flat_map(|change| change.notices.iter().copied());
    notifications::queue(service, tx, &Vec::from_iter(notices));
    let eventful = changes
        .iter()
        .filter(|change| !change.events.is_empty() && !change.is_aside || change.changes_roster());
    for change in eventful.filter(|change| change.table.webhook.is_some()) {
        webhooks::queue_table_news(tx, change.table.id, change.now).await?;
    }
    // Here, a refusal still lets the writer try each change alone.
    tx.send_deferred().await?;
    Ok(saved)
}

/// A newcomer's quiet hours are known only to the database, and may bring their first reminder forward.
fn recheck_reminders(service: &Service, tx: &mut Tx, changes: &[&Change]) {
    let running = changes.iter().filter(|change| change.table.roster.status == Status::Playing);
    let ids = Vec::from_iter(running.map(|change| change.table.id.get()));
    if ids.is_empty() {
        return;
    }
    let sql = with_ids!(
        service.db,
        "UPDATE tables SET due_at = $2 WHERE id",
        "AND due_at > $2 AND EXISTS (SELECT 1 FROM participants p JOIN accounts a ON a.id = p.account_id
                                     WHERE p.table_id = tables.id AND a.quiet_from IS NOT NULL)"
    );
    tx.defer(sql, [Text(to_json(&ids)), Number(service.now().0)]);
}

/// Inserts the revision before the first, so that a new table is then saved like any other.
async fn insert_table(tx: &mut Tx, change: &Change) -> Result<bool> {
    let (table, terms) = (&change.table, &change.table.terms);
    let inserted = sqlx::query(
        "INSERT INTO tables (id, game, kind, options, turn_limit, public, rated, invite, seed, created_at, rematch_of,
            day, tournament, tournament_game, bank, weekends_off)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16) ON CONFLICT DO NOTHING",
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
    .bind(terms.rematch_of.map(TableId::get))
    .bind(terms.day.map(|day| day.to_string()))
    .bind(terms.fixture.map(|fixture| fixture.tournament.get()))
    .bind(terms.fixture.map(|fixture| i64::from(fixture.game)))
    .bind(terms.bank.as_ref().map(to_json))
    .bind(terms.weekends_off.as_deref())
    .execute(&mut **tx)
    .await?;
    Ok(inserted.rows_affected() == 1)
}

/// What any change of a table writes.
#[derive(Serialize)]
struct StateRow {
    id: i64,
    revision: i64,
    version: Version,
    event_count: u32,
    awaiting: i64,
    urgent: i64,
    played: i64,
    due_at: Option<Timestamp>,
    urgency: String,
    orders: Option<String>,
    clocks: String,
    clocks_format: u32,
    state: Option<String>,
    state_format: u32,
}

async fn update_tables(
    db: &Db,
    tx: &mut Tx,
    changes: impl Iterator<Item = &Change>,
) -> Result<HashSet<TableId>> {
    let row = |Change { table, now, .. }: &Change| StateRow {
        id: table.id.get(),
        revision: table.revision,
        version: table.version,
        event_count: table.event_count,
        awaiting: bits(table.awaiting()),
        urgent: bits(table.awaiting().filter(|&seat| table.clocks.is_urgent(seat))),
        played: table.played,
        due_at: table.due_at(*now),
        urgency: to_json(&table.urgency()),
        orders: (!table.orders.is_empty()).then(|| to_json(&table.orders)),
        clocks: to_json(&table.clocks),
        clocks_format: Clocks::FORMAT,
        state_format: table.rules().state_format(),
        state: table.game.as_ref().map(|game| game.store()),
    };
    let rows = to_json(&Vec::from_iter(changes.map(row)));
    let sql = with_rows!(
        db,
        "UPDATE tables SET revision = revision + 1, downtime = 0,
            version = CAST(value->>'version' AS BIGINT), event_count = CAST(value->>'event_count' AS BIGINT),
            awaiting = CAST(value->>'awaiting' AS BIGINT), urgent = CAST(value->>'urgent' AS BIGINT),
            played = CAST(value->>'played' AS BIGINT), due_at = CAST(value->>'due_at' AS BIGINT),
            urgency = value->>'urgency', orders = value->>'orders',
            clocks = value->>'clocks', clocks_format = CAST(value->>'clocks_format' AS BIGINT),
            state = value->>'state', state_format = CAST(value->>'state_format' AS BIGINT)
         FROM (SELECT value FROM",
        ") AS next
         WHERE id = CAST(value->>'id' AS BIGINT) AND revision + 1 = CAST(value->>'revision' AS BIGINT)
         RETURNING id"
    );
    let ids: Vec<i64> = sqlx::query_scalar(sql).bind(rows).fetch_all(&mut **tx).await?;
    Ok(ids.into_iter().map(TableId::new).collect())
}

#[derive(Serialize)]
struct RosterRow<'a> {
    id: i64,
    status: Status,
    seats: u8,
    started_at: Option<Timestamp>,
    finished_at: Option<Timestamp>,
    cancellation: Option<Cancellation>,
    rematch: Option<i64>,
    fingerprint: Option<String>,
    offer: Option<&'a str>,
    offer_listed: u8,
    predecessor_count: usize,
    shown_at: Option<Timestamp>,
}

fn update_rosters(db: &Db, tx: &mut Tx, changes: &[&Change]) {
    let rows = changes.iter().map(|Change { table, .. }| RosterRow {
        id: table.id.get(),
        status: table.roster.status,
        seats: table.roster.seats,
        started_at: table.roster.started_at,
        finished_at: table.roster.finished_at,
        cancellation: table.roster.cancellation,
        rematch: table.roster.rematch.map(TableId::get),
        fingerprint: table.fingerprint(),
        offer: table.roster.offer.as_ref().map(|offer| offer.key.as_str()),
        offer_listed: table.roster.offer.as_ref().is_some_and(|offer| offer.listed).into(),
        predecessor_count: table.roster.predecessors.len(),
        shown_at: table.roster.shown_at,
    });
    let rows = to_json(&Vec::from_iter(rows));
    let sql = with_rows!(
        db,
        "UPDATE tables SET status = value->>'status', seats = CAST(value->>'seats' AS BIGINT),
            started_at = CAST(value->>'started_at' AS BIGINT), finished_at = CAST(value->>'finished_at' AS BIGINT),
            cancellation = value->>'cancellation', rematch = CAST(value->>'rematch' AS BIGINT),
            contest = value->>'fingerprint', offer = value->>'offer', offer_listed = CAST(value->>'offer_listed' AS BIGINT),
            predecessor_count = CAST(value->>'predecessor_count' AS BIGINT), shown_at = CAST(value->>'shown_at' AS BIGINT)
         FROM (SELECT value FROM",
        ") AS next WHERE id = CAST(value->>'id' AS BIGINT)"
    );
    tx.defer(sql, [Text(rows)]);
}

/// Its flags are numbers, as the columns are.
#[derive(Serialize)]
struct ParticipantRow<'a> {
    table_id: i64,
    slot: usize,
    seat: Option<Seat>,
    account_id: Option<AccountId>,
    bot: Option<&'a str>,
    name: Option<&'a str>,
    challenged: u8,
    listed: u8,
    game: GameKind,
    role: Option<&'a str>,
    rank: Option<u8>,
    won: Option<u8>,
    score: Option<u32>,
    called_off: u8,
    chat_after: u32,
    agrees_to_show: u8,
    finished_at: Option<Timestamp>,
}

fn replace_participants(db: &Db, tx: &mut Tx, changes: &[&Change]) {
    let ids = to_json(&Vec::from_iter(changes.iter().map(|change| change.table.id.get())));
    let sql = with_ids!(db, "DELETE FROM participants WHERE table_id", "");
    tx.defer(sql, [Text(ids)]);

    let mut rows = Vec::new();
    for Change { table, .. } in changes {
        let withdrawn = table.roster.finished_at.is_some() && table.roster.started_at.is_none();
        for (slot, participant) in table.participants().iter().enumerate() {
            let (account, standing) = (participant.account(), participant.standing.as_ref());
            let is_first = table.participants()[..slot].iter().all(|earlier| earlier.account() != account);
            let is_put_aside = participant.put_aside && table.roster.finished_at.is_none();
            rows.push(ParticipantRow {
                table_id: table.id.get(),
                slot,
                seat: participant.seat,
                account_id: account,
                bot: matches!(participant.holder, Holder::Bot(_) | Holder::Rival)
                    .then(|| participant.holder.described().1),
                name: given_name(&participant.holder),
                challenged: participant.challenged.into(),
                listed: (account.is_some() && is_first && !withdrawn && !is_put_aside).into(),
                game: table.terms.game,
                role: standing.and_then(|standing| standing.role.as_deref()),
                rank: standing.map(|standing| standing.rank),
                won: standing.map(|standing| standing.won.into()),
                score: standing.map(|standing| standing.score),
                called_off: participant.called_off.into(),
                chat_after: participant.chat_after,
                agrees_to_show: participant.agrees_to_show.into(),
                finished_at: table.roster.finished_at,
            });
        }
    }
    let sql = with_rows!(
        db,
        "INSERT INTO participants (table_id, slot, seat, account_id, bot, name, challenged, listed, game,
            role, rank, won, score, called_off, finished_at, chat_after, agrees_to_show)
         SELECT CAST(value->>'table_id' AS BIGINT), CAST(value->>'slot' AS BIGINT), CAST(value->>'seat' AS BIGINT),
            CAST(value->>'account_id' AS BIGINT), value->>'bot', value->>'name',
            CAST(value->>'challenged' AS BIGINT), CAST(value->>'listed' AS BIGINT), value->>'game',
            value->>'role', CAST(value->>'rank' AS BIGINT), CAST(value->>'won' AS BIGINT),
            CAST(value->>'score' AS BIGINT), CAST(value->>'called_off' AS BIGINT), CAST(value->>'finished_at' AS BIGINT),
            CAST(value->>'chat_after' AS BIGINT), CAST(value->>'agrees_to_show' AS BIGINT)
         FROM",
        ""
    );
    tx.defer(sql, [Text(to_json(&rows))]);
}

fn given_name(holder: &Holder) -> Option<&str> {
    if let Holder::Named { name, .. } = holder { Some(name) } else { None }
}

async fn write_predecessors(tx: &mut Tx, Change { table, .. }: &Change) -> Result<()> {
    for Predecessor { holder, seat, until, is_author, agrees_to_show } in &table.roster.predecessors {
        sqlx::query(
            "INSERT INTO predecessors (table_id, until_event, seat, account_id, name, is_author, agrees_to_show)
             VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (table_id, until_event) DO UPDATE SET agrees_to_show = excluded.agrees_to_show",
        )
        .bind(table.id.get())
        .bind(i64::from(*until))
        .bind(*seat as i64)
        .bind(holder.account().map(|account| account.0))
        .bind(given_name(holder))
        .bind(i64::from(*is_author))
        .bind(i64::from(*agrees_to_show))
        .execute(&mut **tx)
        .await?;
        // A table's news is for those who have a seat.
        if let Some(gone) = holder.account().filter(|&account| table.participant(account).is_none()) {
            let news = sqlx::query("DELETE FROM notices WHERE account_id = $1 AND table_id = $2");
            news.bind(gone.0).bind(table.id.get()).execute(&mut **tx).await?;
        }
    }
    Ok(())
}

#[derive(Serialize)]
struct EventRow<'a> {
    table_id: i64,
    number: u32,
    format: u32,
    origin: Origin,
    at: Timestamp,
    body: &'a str,
}

fn append_events(db: &Db, tx: &mut Tx, changes: &[&Change]) {
    let mut rows = Vec::new();
    for Change { table, events, now, .. } in changes {
        rows.extend(events.iter().map(|event| EventRow {
            table_id: table.id.get(),
            number: event.number,
            format: table.rules().event_format(),
            origin: event.origin,
            at: *now,
            body: &event.json,
        }));
    }
    if rows.is_empty() {
        return;
    }
    let sql = with_rows!(
        db,
        "INSERT INTO events (table_id, number, format, origin, at, body)
         SELECT CAST(value->>'table_id' AS BIGINT), CAST(value->>'number' AS BIGINT), CAST(value->>'format' AS BIGINT),
            value->>'origin', CAST(value->>'at' AS BIGINT), value->>'body'
         FROM",
        ""
    );
    tx.defer(sql, [Text(to_json(&rows))]);
}
