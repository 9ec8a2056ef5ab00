//! Limits and fair shares hold when requests come at once.

use futures::future::join_all;
use protocol::tables::{BotLevel, NewTable, Occupant, Status};
use service::{Config, Service};
use testkit::{Database, on_both_databases};

use super::{astralida, members};
use crate::{PASSWORD, config, member, open};

on_both_databases!(
    requests_at_once_do_not_pass_the_cap_on_open_tables,
    joining_during_a_deletion_leaves_no_seat_that_nobody_holds,
    one_persons_many_bots_do_not_keep_anothers_waiting,
);

async fn requests_at_once_do_not_pass_the_cap_on_open_tables(database: &Database) {
    let service = Service::open(Config { rate_limits: true, ..config(database) }).await.unwrap();
    let (tables, [ada]) = (service.tables(), members(&service).await);
    let made = join_all((0..25).map(|_| tables.create(&ada, astralida(2, 6)))).await;
    let refusals = Vec::from_iter(made.into_iter().filter_map(Result::err).map(|error| error.code));
    assert_eq!(refusals, ["too-many-open-tables"; 5]);
}

async fn joining_during_a_deletion_leaves_no_seat_that_nobody_holds(database: &Database) {
    let service = open(database).await;
    let (tables, [ada]) = (service.tables(), members(&service).await);
    let mut ids = Vec::new();
    for seats in [2, 3].repeat(20) {
        ids.push(tables.create(&ada, NewTable { public: true, ..astralida(seats, 6) }).await.unwrap().id());
    }
    let leaver = member(&service, "Leaver").await;
    tables.join(ids[0], &leaver, None).await.unwrap();
    let joining = async {
        // The deletion has begun once it has given up the first game.
        while tables.open(ids[0], None, None).await.unwrap().table().status != Status::Over {}
        for &id in &ids[1..] {
            _ = tables.join(id, &leaver, None).await;
        }
    };
    tokio::join!(service.accounts().delete(&leaver, PASSWORD), joining).0.unwrap();

    for id in ids {
        let table = tables.open(id, None, None).await.unwrap().table();
        assert!(
            table.players.iter().all(|player| player.occupant != Occupant::Deleted || player.left),
            "{table:?}"
        );
    }
}

async fn one_persons_many_bots_do_not_keep_anothers_waiting(database: &Database) {
    let service = open(database).await;
    let (tables, [ada, boris]) = (service.tables(), members(&service).await);
    let with_bots = || NewTable { bots: vec![BotLevel::Novice; 8], ..astralida(9, 6) };
    for _ in 0..80 {
        tables.create(&ada, with_bots()).await.unwrap();
    }
    service.config().clock.advance(std::time::Duration::from_secs(1));
    let mut own = tables.create(&boris, with_bots()).await.unwrap().table();
    while own.awaits_you() {
        own = tables.create(&boris, with_bots()).await.unwrap().table();
    }
    service.scheduler().attend_to_some(service.now()).await.unwrap();
    assert!(tables.open(own.id, Some(&boris), None).await.unwrap().table().version > own.version);
}
