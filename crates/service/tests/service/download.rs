//! An account's data, as it is downloaded.

use futures::TryStreamExt;
use protocol::{
    Viewer,
    tables::{GameKind, MAX_CHAT_LENGTH, NewTable},
};
use serde_json::Value;
use service::Service;
use testkit::{Database, on_both_databases};

use crate::{member, notifications::Post, open};

on_both_databases!(
    an_empty_accounts_download_has_every_key,
    a_large_download_comes_whole_in_small_pieces,
    a_download_that_fails_midway_ends_in_an_error,
);

async fn pieces(service: &Service, me: &Viewer) -> Vec<String> {
    service.accounts().export(me).await.unwrap().try_collect().await.unwrap()
}

pub async fn download(service: &Service, me: &Viewer) -> Value {
    serde_json::from_str(&pieces(service, me).await.concat()).unwrap()
}

async fn an_empty_accounts_download_has_every_key(database: &Database) {
    let service = open(database).await;
    let data = download(&service, &member(&service, "Ann").await).await;
    assert!(data["account"].is_object() && data["results"].is_object(), "{data}");
    let lists = "blocked cards charts classes games holidays lessons messages notifications reports sessions \
                 switched_off tokens tournaments";
    for key in lists.split(' ') {
        assert_eq!(data[key], Value::Array(Vec::new()), "{key}");
    }
}

/// Ann says them all at one moment, so that only their numbers set them apart.
async fn chatter(post: &Post, messages: usize) -> Vec<String> {
    let table = post.game_awaiting_ann().await;
    let said = Vec::from_iter((0..messages).map(|number| format!("{number:\"<MAX_CHAT_LENGTH$}")));
    for text in &said {
        post.service.chat().say(table, &post.ann, text).await.unwrap();
    }
    said
}

async fn a_large_download_comes_whole_in_small_pieces(database: &Database) {
    let post = Post::open(database).await;
    let said = chatter(&post, 250).await;
    post.service.tables().create(&post.ann, NewTable::new(GameKind::Astralida, 2)).await.unwrap();

    let pieces = pieces(&post.service, &post.ann).await;
    assert!(pieces.len() > 5 && pieces.iter().all(|piece| piece.len() < 100_000));
    let data: Value = serde_json::from_str(&pieces.concat()).unwrap();
    let messages = data["messages"].as_array().unwrap();
    assert_eq!(Vec::from_iter(messages.iter().map(|message| message["text"].as_str().unwrap())), said);
    let games = data["games"].as_array().unwrap();
    assert_eq!((games.len(), games.iter().filter(|game| game["record"].is_object()).count()), (2, 1));
}

async fn a_download_that_fails_midway_ends_in_an_error(database: &Database) {
    let post = Post::open(database).await;
    chatter(&post, 150).await;
    let mut pieces = post.service.accounts().export(&post.ann).await.unwrap();
    pieces.try_next().await.unwrap();
    post.service.close().await;
    assert_eq!(pieces.try_collect::<String>().await.unwrap_err().code, "unavailable");
}
