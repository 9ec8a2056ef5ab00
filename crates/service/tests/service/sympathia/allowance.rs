//! The limits on what a story and an account may store.

use futures::future::join_all;
use i18n::Locale;
use protocol::{
    AppError, Viewer,
    sympathia::StoryOptions,
    tables::{GameKind, NewTable, Status, TableId},
};
use rules::sympathia::{Command, Ground};
use service::{
    allowance::{ACCOUNT_BYTES, RESERVE_BYTES, TABLE_BYTES},
    games::SeenAstralida,
};
use sqlx::{AnyConnection, Connection};
use testkit::{Database, on_both_databases};

use super::{DAY, Table, answer, story, tell};
use crate::open;

on_both_databases!(
    a_player_fills_their_own_share_of_a_story_and_nobody_elses,
    a_full_story_is_played_to_its_end_in_short_commands,
    a_full_story_is_left_and_timed_out,
    a_full_account_stores_no_words_and_still_plays_at_the_tables_of_others,
    deleting_an_import_or_a_note_makes_room,
    writes_at_once_on_two_instances_do_not_pass_the_limit,
    what_was_stored_before_the_limit_is_counted,
);

const SHARE: i64 = TABLE_BYTES / 3;

async fn connect(database: &Database) -> AnyConnection {
    AnyConnection::connect(database.url()).await.unwrap()
}

async fn stored(database: &Database, by: &Viewer) -> i64 {
    let sum = "SELECT CAST(COALESCE(SUM(bytes), 0) AS BIGINT) FROM stored_bytes WHERE account_id = $1";
    sqlx::query_scalar(sum).bind(by.id.0).fetch_one(&mut connect(database).await).await.unwrap()
}

/// Brings the account's count to this, as if it had written the difference at that table.
async fn fill(database: &Database, account: &Viewer, table: TableId, bytes: i64) {
    sqlx::query("UPDATE stored_bytes SET bytes = bytes + $3 WHERE account_id = $1 AND table_id = $2")
        .bind(account.id.0)
        .bind(table.get())
        .bind(bytes - stored(database, account).await)
        .execute(&mut connect(database).await)
        .await
        .unwrap();
}

/// 40,000 bytes.
fn longest_text() -> String {
    "𝔞".repeat(10_000)
}

fn long_telling() -> Command {
    Command::Tell {
        text: longest_text(),
        against: None,
        aim: "a sign".into(),
        stake: Vec::new(),
        reply: false,
    }
}

impl Table {
    async fn refusal(&self, seat: usize, command: Command) -> AppError {
        self.send(seat, self.view(seat).await.step, command).await.unwrap_err()
    }

    /// Another table, at which the first seat's account can be filled.
    async fn elsewhere(&self) -> TableId {
        self.service.tables().create(&self.seats[0], story(3, &StoryOptions::default())).await.unwrap().id()
    }
}

async fn a_player_fills_their_own_share_of_a_story_and_nobody_elses(database: &Database) {
    let table = Table::of_three(database).await;
    let writer = &table.seats[0];
    fill(database, writer, table.id, SHARE - RESERVE_BYTES - 40_000).await;
    let before = table.view(0).await;
    let refusal = table.refusal(0, long_telling()).await;
    assert_eq!((refusal.code.as_str(), refusal.kind.status()), ("share-full", 413));
    assert!(Locale::ALL.into_iter().all(|locale| refusal.message(locale).contains("16")));
    assert_eq!(
        (table.view(0).await, stored(database, writer).await),
        (before, SHARE - RESERVE_BYTES - 40_000)
    );

    table.service.notes().save_note(table.id, writer, &longest_text()).await.unwrap();
    assert_eq!(table.service.chat().say(table.id, writer, "!").await.unwrap_err().code, "share-full");

    table.play(0, tell(1, &[])).await;
    let long_answer =
        Command::Answer { text: longest_text(), side: None, aim: "a debt".into(), stake: Vec::new() };
    table.play(1, long_answer).await;
    table.service.chat().say(table.id, &table.seats[1], "I still have room.").await.unwrap();
    assert!((40_000..41_000).contains(&stored(database, &table.seats[1]).await));
}

async fn a_full_story_is_played_to_its_end_in_short_commands(database: &Database) {
    let table =
        Table::new(database, 3, StoryOptions { aspects_to_win: Some(1), ..StoryOptions::default() }).await;
    for player in &table.seats {
        fill(database, player, table.id, SHARE - RESERVE_BYTES).await;
    }
    table.play(0, tell(1, &[Ground::Planet])).await;
    table.play(1, answer()).await;
    table.play(2, Command::Rule { strikes: Vec::new(), aspect: String::new(), text: longest_text() }).await;
    assert_eq!(table.play(0, Command::Epilogue { text: longest_text() }).await.table().status, Status::Over);
}

async fn a_full_story_is_left_and_timed_out(database: &Database) {
    let table = Table::of_three(database).await;
    for player in &table.seats {
        fill(database, player, table.id, SHARE).await;
    }
    assert_eq!(table.refusal(0, Command::Pass).await.code, "share-full");
    for _ in 0..2 {
        table.service.scheduler().skip_time(DAY * 3).await.unwrap();
    }
    assert_eq!(table.view(0).await.position.turn, 2);
    assert_eq!(table.play(0, Command::Leave).await.table().status, Status::Over);
}

async fn a_full_account_stores_no_words_and_still_plays_at_the_tables_of_others(database: &Database) {
    let table = Table::of_three(database).await;
    let (tables, me) = (table.service.tables(), &table.seats[0]);
    let record = table.seen_by(0).await.record().await.unwrap();
    fill(database, me, table.elsewhere().await, ACCOUNT_BYTES - RESERVE_BYTES).await;

    let refusals = [
        table.refusal(0, long_telling()).await,
        table.service.chat().say(table.id, me, "Hello").await.unwrap_err(),
        table.service.notes().save_note(table.id, me, "A plan").await.unwrap_err(),
        tables.create(me, story(3, &StoryOptions::default())).await.unwrap_err(),
        table.service.history().import(me, record.into(), Locale::En).await.unwrap_err(),
    ];
    assert_eq!(refusals.map(|refusal| refusal.code), ["account-full"; 5]);

    let (host, new) = (&table.seats[1], || NewTable::new(GameKind::Astralida, 2));
    assert_eq!(tables.create(me, new()).await.unwrap_err().code, "account-full");
    let offer = tables.create(host, new()).await.unwrap().table();
    tables.join(offer.id, me, offer.invite.as_deref()).await.unwrap();
    for _ in 0..2 {
        let seen = tables.open(offer.id, Some(me), None).await.unwrap();
        let mover = if seen.table().awaits_you() { me } else { &table.seats[1] };
        let seen = tables.open(offer.id, Some(mover), None).await.unwrap();
        table
            .service
            .astralida()
            .play(offer.id, mover, seen.table().version, seen.legal_turns()[0])
            .await
            .unwrap();
    }
    let before = stored(database, host).await;
    tables.resign(offer.id, me, None).await.unwrap();
    assert!(stored(database, host).await > before + 500, "the host is charged for the whole game");
    assert_eq!(stored(database, me).await, ACCOUNT_BYTES - RESERVE_BYTES);
}

async fn deleting_an_import_or_a_note_makes_room(database: &Database) {
    let table = Table::of_three(database).await;
    let (history, me) = (table.service.history(), &table.seats[0]);
    let short = table.seen_by(0).await.record().await.unwrap();
    let long = table.play(0, long_telling()).await.record().await.unwrap();
    let before = stored(database, me).await;
    let imported = history.import(me, long.clone().into(), Locale::En).await.unwrap()[0].id();
    table.service.notes().save_note(table.id, me, "четыре").await.unwrap();
    assert!(stored(database, me).await > before + 40_000);

    table.service.imports().delete_import(imported, me).await.unwrap();
    assert_eq!(stored(database, me).await, before + 12);
    table.service.notes().save_note(table.id, me, "").await.unwrap();
    assert_eq!(stored(database, me).await, before);

    // The first of these would fit alone.
    let nearly_full = ACCOUNT_BYTES - RESERVE_BYTES - 30_000;
    fill(database, me, table.elsewhere().await, nearly_full).await;
    let refusal = history.import(me, format!("[{short},{long}]").into(), Locale::En).await.unwrap_err();
    assert_eq!((refusal.code.as_str(), stored(database, me).await), ("account-full", nearly_full));
}

async fn writes_at_once_on_two_instances_do_not_pass_the_limit(database: &Database) {
    let table = Table::of_three(database).await;
    let (instances, me) = ([table.service.clone(), open(database).await], &table.seats[0]);
    let mut places = Vec::new();
    for _ in 0..8 {
        places.push(table.elsewhere().await);
    }
    fill(database, me, table.id, ACCOUNT_BYTES - RESERVE_BYTES - 100_000).await;
    let text = longest_text();
    let notes = places.iter().zip(instances.iter().cycle());
    let saved =
        join_all(notes.map(async |(&id, instance)| instance.notes().save_note(id, me, &text).await)).await;
    assert_eq!(saved.iter().filter(|saved| saved.is_ok()).count(), 2, "{saved:?}");
}

async fn what_was_stored_before_the_limit_is_counted(database: &Database) {
    let table = Table::of_three(database).await;
    let me = &table.seats[0];
    let record = table.play(0, long_telling()).await.record().await.unwrap();
    table.service.history().import(me, record.into(), Locale::En).await.unwrap();
    table.service.chat().say(table.id, me, "Привет").await.unwrap();
    table.service.notes().save_note(table.id, me, "Замысел").await.unwrap();
    let counts = async || [stored(database, me).await, stored(database, &table.seats[2]).await];
    let as_written = counts().await;

    let migration = match database.url().starts_with("sqlite") {
        true => include_str!("../../../../../migrations/sqlite/0011_long_stories.sql"),
        false => include_str!("../../../../../migrations/postgres/0011_long_stories.sql"),
    };
    let counting = &migration[migration.find("INSERT INTO stored_bytes").unwrap()..];
    for statement in ["DELETE FROM stored_bytes", counting] {
        sqlx::query(statement).execute(&mut connect(database).await).await.unwrap();
    }
    assert_eq!(counts().await, as_written);
}
