//! What a deleted account said and noted is gone, from SQLite's files too.

use std::{fs, time::Duration};

use protocol::tables::TextRef;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use sqlx::{AnyConnection, Connection, Executor};
use testkit::{Database, on_both_databases};

use super::file_of;
use crate::{PASSWORD, notifications::Post, open};

on_both_databases!(a_deleted_accounts_chat_goes_for_the_others_too);

/// In the database's file or in any beside it, such as its log.
fn can_be_read(database: &Database, text: &str) -> bool {
    fs::read_dir(file_of(database).parent().unwrap()).unwrap().any(|entry| {
        // Closing a file would drop this process's locks on it, so another process reads it.
        let mut grep = std::process::Command::new("grep");
        grep.args(["-qaF", text]).arg(entry.unwrap().path()).status().unwrap().success()
    })
}

async fn a_deleted_accounts_chat_goes_for_the_others_too(database: &Database) {
    let post = Post::open(database).await;
    let (table, tables) = (post.game_awaiting_ann().await, post.service.tables());
    post.service.chat().say(table, &post.ann, "Ann's word").await.unwrap();
    post.service.chat().say(table, &post.bob, "Bob's word").await.unwrap();
    post.service.reports().file(&post.bob, TextRef::Chat { table, number: 1 }, "Rude").await.unwrap();

    post.service.accounts().delete(&post.ann, PASSWORD).await.unwrap();
    post.service.chat().say(table, &post.bob, "Gone?").await.unwrap();
    let chat = tables.open(table, Some(&post.bob), None).await.unwrap().chat(0).await.unwrap();
    let chat = Vec::from_iter(chat.iter().map(|message| (message.number, message.text.as_deref())));
    assert_eq!(chat, [(2, Some("Bob's word")), (3, Some("Gone?"))]);
    let mut connection = AnyConnection::connect(database.url()).await.unwrap();
    assert!(connection.fetch_optional("SELECT id FROM reports").await.unwrap().is_none());
}

#[tokio::test]
async fn no_trace_of_a_deleted_accounts_words_stays_in_the_files() {
    let database = Database::sqlite().await;
    let post = Post::open(&database).await;
    let (tables, mut random) = (post.service.tables(), StdRng::seed_from_u64(1));
    let mut ids = Vec::new();
    for _ in 0..20 {
        ids.push(post.game_awaiting_ann().await);
    }
    // Notes that grow and shrink make SQLite move rows between pages.
    for _ in 0..400 {
        let table = ids[random.random_range(0..ids.len())];
        for (author, word) in [(&post.ann, "hemlock "), (&post.bob, "parsley ")] {
            post.service
                .notes()
                .save_note(table, author, &word.repeat(random.random_range(1..120)))
                .await
                .unwrap();
            post.service.chat().say(table, author, &word.repeat(random.random_range(1..60))).await.unwrap();
        }
    }
    let bobs_note = async || tables.open(ids[0], Some(&post.bob), None).await.unwrap().note().await.unwrap();
    let before = bobs_note().await;
    assert!(can_be_read(&database, "hemlock"));

    post.service.accounts().delete(&post.ann, PASSWORD).await.unwrap();
    assert!(!can_be_read(&database, "hemlock") && can_be_read(&database, "parsley"));
    assert_eq!(bobs_note().await, before);
}

#[tokio::test]
async fn an_erasure_that_a_backup_held_up_is_finished_later() {
    let database = Database::sqlite().await;
    let post = Post::open(&database).await;
    post.service.chat().say(post.game_awaiting_ann().await, &post.ann, "hemlock").await.unwrap();
    let mut backup = AnyConnection::connect(database.url()).await.unwrap();
    backup.execute("BEGIN; SELECT COUNT(*) FROM messages").await.unwrap();

    post.service.accounts().delete(&post.ann, PASSWORD).await.unwrap();
    assert!(can_be_read(&database, "hemlock"));
    backup.close().await.unwrap();
    open(&database).await.start_jobs();
    let erased = async {
        while can_be_read(&database, "hemlock") {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::time::timeout(Duration::from_mins(2), erased).await.expect("the job erases it");
}

#[tokio::test]
async fn text_that_an_older_version_freed_is_erased_at_the_first_start() {
    let database = Database::sqlite().await;
    open(&database).await.close().await;
    let mut older = AnyConnection::connect(database.url()).await.unwrap();
    let written_and_deleted = "PRAGMA user_version = 0; PRAGMA secure_delete = OFF;
        INSERT INTO site_keys (name, secret) VALUES ('old', replace(hex(zeroblob(5000)), '00', 'hemlock'));
        DELETE FROM site_keys WHERE name = 'old'";
    older.execute(written_and_deleted).await.unwrap();
    older.close().await.unwrap();
    assert!(can_be_read(&database, "hemlock"));

    let _service = open(&database).await;
    assert!(!can_be_read(&database, "hemlock"));
}
