use std::time::Duration;

use protocol::{Viewer, live::Hint, tables::TableId};
use service::{
    Config, Service,
    live::{Interest, Subscription},
};
use testkit::{Database, on_both_databases};

use super::{Game, astralida, code, members};
use crate::{config, open};

on_both_databases!(
    only_those_who_may_see_a_table_may_follow_it,
    presence_comes_and_goes_with_the_connection,
    an_account_holds_at_most_64_connections,
);

async fn follow(
    service: &Service,
    who: Option<&Viewer>,
    table: Option<TableId>,
) -> service::Result<Subscription> {
    service.live().subscribe(who, [127, 0, 0, 1].into(), Interest { table, ..Interest::default() }).await
}

/// Waits for this hint, or for the stream's end.
async fn hear(hints: &Subscription, wanted: Option<Hint>) {
    let hearing = async { while hints.next().await != wanted {} };
    tokio::time::timeout(Duration::from_secs(60), hearing).await.unwrap_or_else(|_| panic!("no {wanted:?}"));
}

async fn only_those_who_may_see_a_table_may_follow_it(database: &Database) {
    let game = Game::of_two(database, astralida(2, 12)).await;
    assert_eq!(code(follow(&game.service, None, Some(game.id)).await.map(drop)), "no-such-table");

    let hints = follow(&game.service, Some(&game.seats[1]), Some(game.id)).await.unwrap();
    game.play_a_turn().await;
    game.service.chat().say(game.id, &game.seats[0], "Over to you").await.unwrap();
    for hint in [Hint::Resync, Hint::Table(game.id), Hint::News, Hint::Chat(game.id)] {
        assert_eq!(hints.next().await, Some(hint));
    }
}

async fn presence_comes_and_goes_with_the_connection(database: &Database) {
    let game = Game::of_two(database, astralida(2, 12)).await;
    game.service.start_jobs();
    let present = async || game.seen_by(0).await.present().await.unwrap().len();
    let watcher = follow(&game.service, Some(&game.seats[0]), Some(game.id)).await.unwrap();
    hear(&watcher, Some(Hint::Presence(game.id))).await;
    assert_eq!(present().await, 1);

    let other = follow(&game.service, Some(&game.seats[1]), Some(game.id)).await.unwrap();
    hear(&watcher, Some(Hint::Presence(game.id))).await;
    assert_eq!(present().await, 2);
    drop(other);
    hear(&watcher, Some(Hint::Presence(game.id))).await;
    assert_eq!(present().await, 1);

    game.service.close().await;
    hear(&watcher, None).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn those_on_a_dead_instance_are_soon_absent() {
    let database = Database::postgres().await;
    let game = Game::of_two(&database, astralida(2, 12)).await;
    let doomed = open(&database).await;
    game.service.start_jobs();
    doomed.start_jobs();
    let _ghost = follow(&doomed, Some(&game.seats[1]), Some(game.id)).await.unwrap();
    let present = async || game.seen_by(0).await.present().await.unwrap().len();
    while present().await == 0 {
        tokio::time::sleep(Duration::from_millis(20)).await;
    }

    doomed.close().await;
    let watcher = follow(&game.service, Some(&game.seats[0]), Some(game.id)).await.unwrap();
    hear(&watcher, Some(Hint::Presence(game.id))).await;
    game.wait(Duration::from_secs(16)).await;
    while present().await == 2 {
        hear(&watcher, Some(Hint::Presence(game.id))).await;
    }
    game.service.close().await;
}

async fn an_account_holds_at_most_64_connections(database: &Database) {
    let service = Service::open(Config { rate_limits: true, ..config(database) }).await.unwrap();
    let [ada] = members(&service).await;
    let mut held = Vec::new();
    for _ in 0..64 {
        held.push(follow(&service, Some(&ada), None).await.unwrap());
    }
    assert_eq!(code(follow(&service, Some(&ada), None).await.map(drop)), "too-many-connections");
    held.pop();
    assert!(follow(&service, Some(&ada), None).await.is_ok());
    assert_eq!(service.live().connections(), 63);
}
