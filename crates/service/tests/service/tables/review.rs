use std::time::Duration;

use bots::analysis::{Analysis, analyse};
use futures::future::join_all;
use protocol::{
    Viewer,
    tables::{NewTable, TableId},
};
use serde_json::json;
use service::{Analysed, MAX_QUEUED_ANALYSES, Service};
use testkit::{Database, on_both_databases};

use super::{Game, astralida, code, records::import};
use crate::{member, open};

on_both_databases!(
    a_game_is_analysed_once_it_is_over_and_the_analysis_is_kept,
    a_private_game_is_analysed_only_for_its_players,
    a_full_queue_refuses_at_once,
);

async fn analysed(service: &Service, id: TableId, viewer: Option<&Viewer>) -> Analysis {
    let mut reached = 0;
    loop {
        match service.review().analysis(id, viewer).await.unwrap() {
            Analysed::Fully(analysis) => return analysis,
            Analysed::Partly { percent } => assert!(percent >= std::mem::replace(&mut reached, percent)),
        }
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

async fn a_game_is_analysed_once_it_is_over_and_the_analysis_is_kept(database: &Database) {
    let game = Game::of_two(database, NewTable { public: true, ..astralida(2, 5) }).await;
    for viewer in [Some(&game.seats[0]), None] {
        assert_eq!(code(game.service.review().analysis(game.id, viewer).await), "game-running");
    }
    game.play_to_the_end().await;
    assert_eq!(game.service.review().analysis(game.id, None).await, Ok(Analysed::Partly { percent: 0 }));
    let analysis = analysed(&game.service, game.id, None).await;
    assert_eq!(analysis, analyse(&game.record().await, |_, _| {}).unwrap());

    let restarted = open(database).await;
    assert_eq!(restarted.review().analysis(game.id, None).await, Ok(Analysed::Fully(analysis)));
}

async fn a_private_game_is_analysed_only_for_its_players(database: &Database) {
    let game = Game::of_two(database, astralida(2, 1)).await;
    game.play_to_the_end().await;
    assert_eq!(analysed(&game.service, game.id, Some(&game.seats[1])).await.steps.len(), 3);
    let stranger = member(&game.service, "Stranger").await;
    for viewer in [Some(&stranger), None] {
        assert_eq!(code(game.service.review().analysis(game.id, viewer).await), "no-such-table");
    }
}

async fn a_full_queue_refuses_at_once(database: &Database) {
    let game = Game::of_two(database, astralida(2, 12)).await;
    game.play_to_the_end().await;
    let (service, me, mut record) = (&game.service, &game.seats[0], game.record().await);
    let copies = (0..3 * MAX_QUEUED_ANALYSES).map(|copy| {
        record.names[0] = copy.to_string();
        json!(record)
    });
    let tables = import(service, me, json!(Vec::from_iter(copies))).await.unwrap();

    let answers = join_all(tables.iter().map(|table| service.review().analysis(table.id(), Some(me)))).await;
    let (queued, refused): (Vec<_>, Vec<_>) = answers.into_iter().partition(Result::is_ok);
    assert!(queued.len() >= MAX_QUEUED_ANALYSES && !refused.is_empty(), "{} were queued", queued.len());
    assert!(refused.into_iter().all(|answer| code(answer) == "analysis-queue-full"));
    service.close().await;
}
