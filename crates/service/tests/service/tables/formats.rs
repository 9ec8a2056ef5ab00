//! A cached state or clocks of another version are made again from the events.

use protocol::{
    sympathia::StepCommand,
    tables::{BotLevel, GameKind, NewTable, TableKind, TurnLimit},
};
use rules::sympathia::Command;
use serde_json::Value;
use service::{SeenTable, Service, games::Sympathia};
use sqlx::{AnyConnection, Connection};
use testkit::{Database, on_both_databases};

use super::{DAY, Game, astralida, code, members};
use crate::open;

on_both_databases!(
    running_games_outlive_a_change_of_their_stored_form,
    an_event_of_an_unknown_format_is_not_misread
);

async fn execute(database: &Database, statement: &'static str) {
    sqlx::query(statement).execute(&mut AnyConnection::connect(database.url()).await.unwrap()).await.unwrap();
}

async fn running_games_outlive_a_change_of_their_stored_form(database: &Database) {
    let service = open(database).await;
    let (people, tables) = (members::<3>(&service).await, service.tables());
    let game =
        Game::start(&service, &people, NewTable { turn_limit: TurnLimit::OneDay, ..astralida(3, 6) }).await;
    game.play_a_turn().await;
    game.wait(DAY).await;
    let story = Game::start(&service, &people, NewTable::new(GameKind::Sympathia, 3)).await;
    let choice = StepCommand { step: 0, command: Command::Choose { ready: 1 } };
    tables.command::<Sympathia>(story.id, &story.seats[0], None, choice).await.unwrap();
    let new = NewTable { kind: TableKind::Practice, bots: vec![BotLevel::Novice], ..astralida(2, 6) };
    let practice = Game::start(&service, &people[..1], new).await;
    service.scheduler().attend_to_all_due().await.unwrap();
    practice.play_a_turn().await;
    service.review().take_back(practice.id, &people[0]).await.unwrap();
    let outline = async |service: &Service| -> Vec<(Value, Vec<usize>)> {
        let tables = service.lists().current(&people[0]).await.unwrap();
        let mut all = Vec::from_iter(
            tables
                .iter()
                .map(|seen: &SeenTable| (seen.api_fields::<serde_json::Value>(), seen.table().awaiting)),
        );
        all.sort_by_key(|(fields, _)| fields.to_string());
        all
    };
    let before = outline(&service).await;
    assert_eq!(before.len(), 3);

    execute(
        database,
        r#"UPDATE tables SET state_format = 0, clocks_format = 0, clocks = 'unreadable',
            state = replace(replace(state, '"position":', '"place":'), '"players":', '"people":')"#,
    )
    .await;
    let game = Game { service: open(database).await, ..game };
    assert_eq!(outline(&game.service).await, before);
    game.service.renew_old_states().await.unwrap();
    let old = sqlx::query("SELECT id FROM tables WHERE state_format = 0");
    assert!(
        old.fetch_all(&mut AnyConnection::connect(database.url()).await.unwrap()).await.unwrap().is_empty()
    );
    game.play_a_turn().await;
    game.play_a_turn().await;
    // The miss from before still counts.
    game.wait(DAY).await;
    assert_eq!(game.table().await.players[1].misses_left, Some(1));
    assert!(game.service.checker().check(None).await.unwrap().iter().all(|(_, fault)| fault.is_none()));
}

async fn an_event_of_an_unknown_format_is_not_misread(database: &Database) {
    let game = Game::of_two(database, astralida(2, 6)).await;
    execute(database, "UPDATE events SET format = 99").await;
    assert_eq!(code(game.seen_by(0).await.record().await), "internal");
}
