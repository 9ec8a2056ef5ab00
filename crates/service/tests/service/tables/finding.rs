use std::time::Duration;

use protocol::tables::{GameKind, NewTable, TableId, TurnLimit};
use service::{PAGE_SIZE, SeenTable};
use testkit::{Database, on_both_databases};

use super::{Game, astralida, code, members};
use crate::open;

on_both_databases!(
    the_lobby_lists_public_tables_with_an_empty_seat,
    a_block_stops_challenges_and_joins,
    a_block_leaves_one_seat_of_a_rematch_open,
    games_that_await_me_come_first_by_urgency,
    pages_of_finished_games_miss_and_repeat_nothing,
);

fn ids(tables: service::Result<Vec<SeenTable>>) -> Vec<TableId> {
    tables.unwrap().iter().map(SeenTable::id).collect()
}

async fn the_lobby_lists_public_tables_with_an_empty_seat(database: &Database) {
    let service = open(database).await;
    let (tables, people) = (service.tables(), members::<2>(&service).await);
    let public = NewTable { public: true, ..astralida(2, 12) };
    let older = tables.create(&people[0], public.clone()).await.unwrap().id();
    service.scheduler().skip_time(Duration::from_secs(1)).await.unwrap();
    let newer = tables.create(&people[1], public.clone()).await.unwrap().id();
    tables.create(&people[0], astralida(2, 12)).await.unwrap();
    tables
        .create(&people[0], NewTable { challenge: vec!["Boris".to_owned()], ..public.clone() })
        .await
        .unwrap();
    let running = Game::start(&service, &people, public).await;

    assert_eq!(ids(service.lists().lobby(None, None).await), [newer, older]);
    assert_eq!(ids(service.lists().lobby(None, Some(GameKind::Sympathia)).await), []);
    assert_eq!(ids(service.lists().watchable().await), [running.id]);
}

async fn a_block_stops_challenges_and_joins(database: &Database) {
    let service = open(database).await;
    let (tables, [ada, boris]) = (service.tables(), members(&service).await);
    let challenge = NewTable { challenge: vec!["Ada".to_owned()], ..astralida(2, 12) };
    tables.create(&boris, challenge.clone()).await.unwrap();
    let hers = tables.create(&ada, NewTable { public: true, ..astralida(2, 12) }).await.unwrap().id();

    service.blocks().block(&ada, "boris").await.unwrap();
    assert_eq!(service.blocks().blocked(&ada).await.unwrap(), ["Boris"]);
    assert_eq!(ids(service.lists().current(&ada).await), [hers]);
    assert_eq!(code(tables.create(&boris, challenge.clone()).await), "challenge-refused");
    assert_eq!(code(tables.join(hers, &boris, None).await), "not-welcome");
    assert_eq!(ids(service.lists().lobby(Some(&boris), None).await), []);

    service.blocks().unblock(&ada, "Boris").await.unwrap();
    assert!(tables.create(&boris, challenge).await.is_ok());
}

async fn games_that_await_me_come_first_by_urgency(database: &Database) {
    let service = open(database).await;
    let (tables, people) = (service.tables(), members::<2>(&service).await);
    let me = &people[0];
    let open = tables.create(me, astralida(2, 12)).await.unwrap().id();
    let start = async |turn_limit, awaits_me| {
        let game = Game::start(&service, &people, NewTable { turn_limit, ..astralida(2, 12) }).await;
        if (game.seats[0] == *me) != awaits_me {
            game.play_a_turn().await;
        }
        game.id
    };
    let theirs = start(TurnLimit::Live, false).await;
    let unlimited = start(TurnLimit::Unlimited, true).await;
    let one_day = start(TurnLimit::OneDay, true).await;
    let seven_days = start(TurnLimit::SevenDays, true).await;

    assert_eq!(ids(service.lists().current(me).await), [one_day, seven_days, unlimited, theirs, open]);
    assert_eq!(service.lists().awaiting_count(me).await, Ok(3));
    assert_eq!(service.lists().awaiting_count(&people[1]).await, Ok(1));
}

async fn pages_of_finished_games_miss_and_repeat_nothing(database: &Database) {
    let service = open(database).await;
    let (tables, people) = (service.tables(), members::<2>(&service).await);
    let mut games = Vec::new();
    for number in 0..PAGE_SIZE + 3 {
        let id = Game::start(&service, &people, astralida(2, 12)).await.id;
        games.push((tables.resign(id, &people[1], None).await.unwrap().table().finished_at, id));
        // Several end in the same millisecond, at the page's edge too.
        service.scheduler().skip_time(Duration::from_secs((number % 5 == 4).into())).await.unwrap();
    }
    games.sort();

    let first = ids(service.lists().finished(&people[0], None).await);
    let second = ids(service.lists().finished(&people[0], first.last().copied()).await);
    assert_eq!(first.len(), PAGE_SIZE);
    assert_eq!([first, second].concat(), Vec::from_iter(games.into_iter().rev().map(|(_, id)| id)));
}

async fn a_block_leaves_one_seat_of_a_rematch_open(database: &Database) {
    let service = open(database).await;
    let (tables, people) = (service.tables(), members::<3>(&service).await);
    let game = Game::start(&service, &people, astralida(3, 1)).await;
    game.play_to_the_end().await;
    service.blocks().block(&people[2], "Ada").await.unwrap();

    let rematch = tables.rematch(game.id, &people[0]).await.unwrap().table();
    let names = Vec::from_iter(rematch.players.iter().map(|player| player.name.as_str()));
    assert_eq!((names, rematch.empty_seats()), (vec!["Ada", "Boris"], 1));
}
