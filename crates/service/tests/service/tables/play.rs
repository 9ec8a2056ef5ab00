use std::time::Duration;

use futures::future::join_all;
use protocol::{
    astralida::AstralidaOptions,
    tables::{BotLevel, GameOptions, NewTable, Origin, Status, TableKind},
};
use rules::astralida::{Event, Turn};
use service::games::{Astralida, SeenAstralida};
use sqlx::{AnyConnection, Connection};
use testkit::{Database, on_both_databases};

use super::{Game, astralida, code, members, notice};
use crate::open;

on_both_databases!(
    a_finished_game_replays_and_reveals_its_seed,
    a_refused_turn_changes_nothing,
    of_many_submissions_for_one_turn_exactly_one_counts,
    a_move_made_on_another_instance_is_seen_at_once,
    the_moves_of_many_tables_are_all_saved,
    only_usual_games_give_cards,
    bots_resume_after_a_restart,
    one_account_plays_every_seat_at_one_device,
    a_game_can_start_from_a_real_sky,
    the_check_finds_a_table_that_differs_from_its_record,
);

async fn a_finished_game_replays_and_reveals_its_seed(database: &Database) {
    let game = Game::of_two(database, astralida(2, 3)).await;
    let commitment = game.table().await.commitment.unwrap();
    assert_eq!(game.record().await.dice.unwrap().seed, None);
    game.play_to_the_end().await;

    let (record, seen) = (game.record().await, game.seen_by(0).await);
    assert_eq!(record.dice.unwrap().seed.unwrap().commitment().to_string(), commitment);
    assert_eq!(record.position().ok(), seen.position());
    let table = seen.table();
    let winners = (0..2).filter(|&seat| table.players[seat].standing.as_ref().unwrap().won);
    assert_eq!(Vec::from_iter(winners), record.position().unwrap().winners());
    // One join, and three events in each round.
    assert_eq!((table.version, table.awaiting), (10, vec![]));
    assert_eq!(notice(&game.service, &game.seats[0]).await.as_deref(), Some("game-over"));
}

async fn a_refused_turn_changes_nothing(database: &Database) {
    let game = Game::of_two(database, astralida(2, 12)).await;
    let before = game.table().await;
    let turn = game.seen_by(0).await.legal_turns()[0];
    let astralida = game.service.astralida();
    let play = |seat: usize, version, turn| astralida.play(game.id, &game.seats[seat], version, turn);

    assert_eq!(code(play(1, before.version, turn).await), "not-your-turn");
    assert_eq!(code(play(0, before.version - 1, turn).await), "stale");
    assert_eq!(code(play(0, before.version, Turn { free: None, ..turn }).await), "free-planet-required");
    assert_eq!(code(play(0, before.version, Turn { work: turn.free, ..turn }).await), "too-early");
    assert_eq!(game.table().await, before);
}

async fn of_many_submissions_for_one_turn_exactly_one_counts(database: &Database) {
    let game = Game::of_two(database, astralida(2, 12)).await;
    let instances = [game.service.clone(), open(database).await];
    for round in 0..6 {
        let seen = game.seen_by(0).await;
        let (version, turns) = (seen.table().version, seen.legal_turns());
        let submit = async |attempt: usize| {
            instances[attempt % 2]
                .astralida()
                .play(game.id, &game.seats[round % 2], version, turns[attempt])
                .await
                .map(|_| turns[attempt])
        };
        let (won, lost): (Vec<_>, Vec<_>) =
            join_all((0..8).map(submit)).await.into_iter().partition(Result::is_ok);

        assert_eq!(Vec::from_iter(lost.into_iter().map(code)), ["stale"; 7]);
        let events = game.record().await.events;
        let turns = events
            .iter()
            .filter_map(|event| if let Event::Turn { turn, .. } = event { Some(Ok(*turn)) } else { None });
        assert_eq!(Vec::from_iter(turns.skip(round)), won);
    }
}

async fn a_move_made_on_another_instance_is_seen_at_once(database: &Database) {
    let here = Game::of_two(database, astralida(2, 12)).await;
    let there = Game { service: open(database).await, id: here.id, seats: here.seats.clone() };
    let mut seen = here.seen_by(0).await;
    // Each move goes to the instance whose cache is out of date, with no read in between.
    for (turn, game) in [&there, &here, &there, &here].into_iter().enumerate() {
        let (mover, version) = (&game.seats[turn % 2], seen.table().version);
        seen = game.service.astralida().play(game.id, mover, version, seen.legal_turns()[0]).await.unwrap();
    }
    assert_eq!(there.seen_by(0).await.position(), seen.position());
}

async fn the_moves_of_many_tables_are_all_saved(database: &Database) {
    let service = open(database).await;
    let people = members::<2>(&service).await;
    let games = join_all((0..12).map(|_| Game::start(&service, &people, astralida(2, 8)))).await;
    join_all(games.iter().map(Game::play_to_the_end)).await;

    let mut taken = 0;
    let afresh = open(database).await;
    for game in games.into_iter().map(|game| Game { service: afresh.clone(), ..game }) {
        let position = game.record().await.position().unwrap();
        assert_eq!(Some(position), game.seen_by(0).await.position());
        taken += position.players()[usize::from(game.seats[0] != people[0])].cards.len() as u32;
    }
    let collection = afresh.collection().cards(&people[0]).await.unwrap();
    assert!(taken > 0);
    assert_eq!(collection.iter().map(|card| card.count).sum::<u32>(), taken);
}

async fn only_usual_games_give_cards(database: &Database) {
    let service = open(database).await;
    let people = members::<2>(&service).await;
    let rich = GameOptions::of(&AstralidaOptions { purse: 9_000, ..AstralidaOptions::default() });
    for new in [NewTable { options: rich, ..astralida(2, 24) }, astralida(2, 37), astralida(2, 36)] {
        assert_eq!(service.collection().cards(&people[0]).await.unwrap(), []);
        assert_eq!(service.collection().cards(&people[1]).await.unwrap(), []);
        let gives_awards = new.options == astralida(2, 36).options;
        let game = Game::start(&service, &people, new).await;
        while game.play_a_turn().await.position().unwrap().taken_cards().is_empty() {}

        let events = game.record().await.events;
        let number = events.iter().rposition(|event| matches!(event, Event::Turn { .. })).unwrap();
        let Event::Turn { seat, .. } = events[number] else { unreachable!() };
        let view = game.seen_by(seat).await.view::<Astralida>().await.unwrap().play.unwrap();
        assert_eq!(view.collection, gives_awards.then(|| view.position.taken_cards().iter().collect()));
        if let [card] = &service.collection().cards(&game.seats[seat]).await.unwrap()[..] {
            let first = (card.first_table, card.first_event as usize, card.first_round as usize);
            assert_eq!(first, (game.id, number, number / 3 + 1));
        }
    }
}

async fn bots_resume_after_a_restart(database: &Database) {
    let first = open(database).await;
    let [ada] = members(&first).await;
    let new = NewTable { bots: vec![BotLevel::Novice, BotLevel::Yardstick], ..astralida(3, 2) };
    let id = first.tables().create(&ada, new).await.unwrap().id();
    first.close().await;

    let (second, third) = (open(database).await, open(database).await);
    // Before each of her two turns, and after the last.
    for _ in 0..3 {
        let (one, other) = (second.scheduler(), third.scheduler());
        assert_eq!(tokio::join!(one.attend_to_all_due(), other.attend_to_all_due()), (Ok(()), Ok(())));
        let seen = second.tables().open(id, Some(&ada), None).await.unwrap();
        if let Some(&turn) = seen.legal_turns().first() {
            second.astralida().play(id, &ada, seen.table().version, turn).await.unwrap();
        }
    }
    let table = second.tables().open(id, Some(&ada), None).await.unwrap().view::<Astralida>().await.unwrap();
    assert_eq!(table.status, Status::Over);
    let events = table.play.unwrap().events;
    let turns = events.iter().filter(|logged| matches!(logged.event, Event::Turn { .. }));
    assert_eq!(turns.filter(|logged| logged.origin == Origin::Bot).count(), 4);
}

async fn one_account_plays_every_seat_at_one_device(database: &Database) {
    let service = open(database).await;
    let [ada] = members(&service).await;
    let names = vec!["Mum".to_owned(), " Léo\n".to_owned()];
    let new = NewTable { kind: TableKind::OneDevice, names, ..astralida(2, 12) };
    let game = Game::start(&service, std::slice::from_ref(&ada), new).await;

    assert_eq!(game.play_a_turn().await.table().you, Some(1));
    assert_eq!(service.lists().current(&ada).await.unwrap().len(), 1);
    game.play_to_the_end().await;
    let mut names = game.record().await.names;
    names.sort();
    assert_eq!(names, ["Léo", "Mum"]);
    assert_eq!(service.collection().cards(&ada).await.unwrap(), []);
    assert_eq!(service.lists().finished(&ada, None).await.unwrap().len(), 1);
    assert_eq!(notice(&service, &ada).await, None);
}

async fn a_game_can_start_from_a_real_sky(database: &Database) {
    let on = |date: &str| {
        let options =
            AstralidaOptions { rounds: 1, sky: Some(date.to_owned()), ..AstralidaOptions::default() };
        NewTable { options: GameOptions::of(&options), ..astralida(2, 1) }
    };
    let game = Game::of_two(database, on("1999-08-11")).await;
    game.play_to_the_end().await;
    let record = game.record().await;
    // The total eclipse, at 18° of Leo.
    assert_eq!([0, 1].map(|planet| record.setup.cells.0[planet].index()), [13, 13]);
    assert_eq!(record.date.as_deref(), Some("1999-08-11"));
    for date in ["1899-12-31", "2101-01-01", "1999-02-30", "soon"] {
        assert_eq!(code(game.service.tables().create(&game.seats[0], on(date)).await), "bad-sky-date");
    }
}

async fn the_check_finds_a_table_that_differs_from_its_record(database: &Database) {
    let game = Game::of_two(database, astralida(2, 2)).await;
    game.play_to_the_end().await;
    assert_eq!(game.service.checker().check(None).await, Ok(vec![(game.id, None)]));
    assert_eq!(game.service.checker().check(Some(game.id)).await, Ok(vec![]));

    let mut connection = AnyConnection::connect(database.url()).await.unwrap();
    for (damage, fault) in [
        ("UPDATE participants SET rank = rank + 1", "results"),
        ("DELETE FROM events WHERE number = 5", "another state"),
        ("DELETE FROM events WHERE number = 0", "does not replay"),
        ("UPDATE tables SET state = '{'", "cannot be read"),
    ] {
        sqlx::query(damage).execute(&mut connection).await.unwrap();
        let found = game.service.checker().check(None).await.unwrap().remove(0).1.unwrap();
        assert!(found.contains(fault), "{found}");
    }
}

#[tokio::test]
async fn a_move_is_refused_while_the_database_hangs_and_taken_afterwards() {
    let database = Database::postgres().await;
    let game = Game::of_two(&database, astralida(2, 12)).await;
    let seen = game.seen_by(0).await;
    let (version, turn) = (seen.table().version, seen.legal_turns()[0]);

    let mut connection = AnyConnection::connect(database.url()).await.unwrap();
    let mut obstacle = connection.begin().await.unwrap();
    sqlx::query("LOCK TABLE events").execute(&mut *obstacle).await.unwrap();
    assert_eq!(
        code(game.service.astralida().play(game.id, &game.seats[0], version, turn).await),
        "unavailable"
    );
    obstacle.rollback().await.unwrap();
    assert!(game.service.astralida().play(game.id, &game.seats[0], version, turn).await.is_ok());
}

#[tokio::test]
async fn a_change_to_all_of_a_players_tables_locks_them_in_the_writers_order() {
    let database = Database::postgres().await;
    let service = open(&database).await;
    let [ada, boris] = members(&service).await;
    for _ in 0..12 {
        let table = service.tables().create(&ada, astralida(2, 12)).await.unwrap().table();
        service.tables().join(table.id, &boris, table.invite.as_deref()).await.unwrap();
    }
    beside_a_batch(&database, service.holidays().take_holiday(&ada, 1)).await.unwrap();

    service.scheduler().beat().await.unwrap();
    service.config().clock.advance(Duration::from_secs(60));
    beside_a_batch(&database, service.scheduler().beat()).await.unwrap();
}

/// Runs a change while a batch holds the first table. The change must wait for it without holding any other.
async fn beside_a_batch<T>(database: &Database, change: impl Future<Output = T>) -> T {
    let connect = async || AnyConnection::connect(database.url()).await.unwrap();
    let (mut writer, mut watcher) = (connect().await, connect().await);
    let mut batch = writer.begin().await.unwrap();
    sqlx::query("SELECT id FROM tables ORDER BY id LIMIT 1 FOR UPDATE").execute(&mut *batch).await.unwrap();

    let rest_of_the_batch = async {
        let waiting =
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
        while sqlx::query(waiting).fetch_optional(&mut watcher).await.unwrap().is_none() {}
        sqlx::query("SELECT id FROM tables FOR UPDATE NOWAIT").execute(&mut *batch).await.unwrap();
        batch.commit().await.unwrap();
    };
    tokio::join!(change, rest_of_the_batch).0
}
