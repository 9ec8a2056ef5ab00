//! The one writer, when a change is overtaken or refused, and when too many wait.

use futures::{FutureExt, StreamExt, stream::FuturesUnordered};
use protocol::tables::{Status, TableId};
use service::{Service, games::SeenAstralida};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};
use testkit::{Database, on_both_databases};

use crate::{accounts::refusal, notifications::Post, open};

on_both_databases!(
    a_change_that_is_overtaken_is_made_again_on_the_new_state,
    a_change_that_is_always_overtaken_ends_as_busy,
    a_change_that_the_database_refuses_sinks_no_other,
    a_full_queue_refuses_at_once,
);

/// Makes the database skip every update of this table's row, as it does when the revision has moved on, or fail it.
async fn obstruct(database: &Database, table: TableId, fails: bool) {
    let id = table.get();
    let trigger = if database.url().starts_with("sqlite:") {
        let outcome = if fails { "ABORT, 'refused'" } else { "IGNORE" };
        format!(
            "CREATE TRIGGER obstacle BEFORE UPDATE ON tables WHEN OLD.id = {id} BEGIN SELECT RAISE({outcome}); END"
        )
    } else {
        let outcome = if fails { "RAISE 'refused'" } else { "RETURN NULL" };
        format!(
            "CREATE FUNCTION obstacle() RETURNS trigger AS $$ BEGIN {outcome}; END $$ LANGUAGE plpgsql;
             CREATE TRIGGER obstacle BEFORE UPDATE ON tables FOR EACH ROW WHEN (OLD.id = {id}) EXECUTE FUNCTION obstacle()"
        )
    };
    let mut connection = AnyConnection::connect(database.url()).await.unwrap();
    connection.execute(AssertSqlSafe(trigger)).await.unwrap();
}

/// Also leaves the table in that site's cache.
async fn state(service: &Service, post: &Post, table: TableId) -> (Status, u32) {
    let table = service.tables().open(table, Some(&post.bob), None).await.unwrap().table();
    (table.status, table.version)
}

async fn a_change_that_is_overtaken_is_made_again_on_the_new_state(database: &Database) {
    let (post, other) = (Post::open(database).await, open(database).await);
    let table = post.game_awaiting_ann().await;
    state(&other, &post, table).await;
    let seen = post.service.tables().open(table, Some(&post.ann), None).await.unwrap();
    let turn = seen.legal_turns()[0];
    let moved = post.service.astralida().play(table, &post.ann, seen.table().version, turn).await.unwrap();

    let resigned = other.tables().resign(table, &post.bob, None).await.unwrap().table();
    assert_eq!((resigned.status, resigned.version), (Status::Over, moved.table().version + 1));
}

async fn a_change_that_is_always_overtaken_ends_as_busy(database: &Database) {
    let post = Post::open(database).await;
    let table = post.game_awaiting_ann().await;
    let before = state(&post.service, &post, table).await;
    obstruct(database, table, false).await;

    assert_eq!(refusal(post.service.tables().resign(table, &post.bob, None).await), "busy");
    assert_eq!(state(&post.service, &post, table).await, before);
}

async fn a_change_that_the_database_refuses_sinks_no_other(database: &Database) {
    let post = Post::open(database).await;
    let (bad, good) = (post.game_awaiting_ann().await, post.game_awaiting_ann().await);
    obstruct(database, bad, true).await;

    // Both tables are cached, so both changes are waiting by the time that the writer has begun.
    let tables = post.service.tables();
    let (refused, taken) =
        tokio::join!(tables.resign(bad, &post.bob, None), tables.resign(good, &post.bob, None));
    assert_eq!((refusal(refused).as_str(), taken.unwrap().table().status), ("unavailable", Status::Over));
    assert_eq!(state(&post.service, &post, bad).await.0, Status::Playing);
}

async fn a_full_queue_refuses_at_once(database: &Database) {
    let post = Post::open(database).await;
    let (table, tables) = (post.game_awaiting_ann().await, post.service.tables());
    let mut other = AnyConnection::connect(database.url()).await.unwrap();
    other.execute("BEGIN; UPDATE tables SET seats = seats").await.unwrap();

    let resignations = (0..5000).map(|_| tables.resign(table, &post.bob, None).map(refusal));
    let mut refusals = FuturesUnordered::from_iter(resignations);
    while refusals.next().await.expect("one is refused as busy") != "busy" {}
}
