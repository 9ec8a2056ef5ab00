use futures::TryStreamExt;
use i18n::Locale;
use protocol::{
    Viewer,
    astralida::AstralidaOptions,
    history::Search,
    tables::{BotLevel, GameKind, GameOptions, NewTable, Status, TableKind, TableView},
};
use rules::astralida::Record;
use serde_json::{Value, json};
use service::{Config, MAX_IMPORTED_GAMES, MAX_IMPORTED_RECORDS, Result, SeenTable, Service};
use testkit::{Database, on_both_databases};

use super::{DAY, Game, astralida, code, history::resigned, members, record_of};
use crate::{PASSWORD, START, config, open};

on_both_databases!(
    an_imported_game_is_private_and_gives_no_cards_or_rating,
    all_that_is_exported_imports_again_and_only_once,
    imported_games_keep_their_dates,
    importing_ones_own_export_adds_nothing,
    one_bad_record_is_named_and_nothing_is_imported,
    a_game_still_being_played_against_people_is_not_imported,
    a_finished_game_is_told_from_a_running_one_under_the_same_sky,
    an_account_keeps_only_so_many_imports_and_deleting_one_makes_room,
);

pub async fn import(service: &Service, me: &Viewer, file: impl ToString) -> Result<Vec<SeenTable>> {
    service.history().import(me, file.to_string().into(), Locale::En).await
}

async fn export(service: &Service, me: &Viewer) -> String {
    service.history().export(me, Search::default()).await.unwrap().try_collect().await.unwrap()
}

async fn an_imported_game_is_private_and_gives_no_cards_or_rating(database: &Database) {
    let service = open(database).await;
    let [ada, boris, chloe] = members(&service).await;
    let game = Game::start(&service, &[ada, boris], NewTable { rated: true, ..astralida(2, 36) }).await;
    game.play_to_the_end().await;
    let record = game.record().await;
    assert!(!record.position().unwrap().taken_cards().is_empty());

    let imported = import(&service, &chloe, json!(record)).await.unwrap().remove(0);
    let (tables, table) = (service.tables(), imported.table());
    assert_eq!((table.status, table.kind, table.awaiting), (Status::Over, TableKind::Imported, vec![]));
    assert_eq!(record_of(&imported).await, record);
    assert_eq!(code(tables.resign(table.id, &chloe, None).await), "game-over");
    assert_eq!(code(tables.open(table.id, Some(&game.seats[1]), None).await), "no-such-table");
    assert_eq!(service.collection().cards(&chloe).await.unwrap(), []);
    let profile = service.history().profile("Chloé").await.unwrap();
    assert_eq!((profile.rating, profile.results), (None, vec![]));
    assert_eq!(service.history().profile("Ada").await.unwrap().rating.unwrap().games, 1);
}

async fn all_that_is_exported_imports_again_and_only_once(database: &Database) {
    let service = open(database).await;
    let people = members::<3>(&service).await;
    assert_eq!(serde_json::from_str::<Value>(&export(&service, &people[0]).await).unwrap(), json!([]));
    // More than the tables that one account may make at once.
    for _ in 0..65 {
        resigned(&service, &people[..2], astralida(2, 6)).await;
    }
    let file = export(&service, &people[0]).await;

    let limited = Service::open(Config { rate_limits: true, ..config(database) }).await.unwrap();
    for _ in 0..2 {
        assert_eq!(import(&limited, &people[2], &file).await.unwrap().len(), 65);
    }
    let lines = |file: &str| {
        let mut lines = Vec::from_iter(file.lines().map(|line| line.trim_end_matches(',').to_owned()));
        lines.sort();
        lines
    };
    assert_eq!(lines(&export(&service, &people[2]).await), lines(&file));
}

/// A game and a story of these three people, each begun a day before its end.
async fn play_both_games(service: &Service, people: &[Viewer; 3]) {
    for new in [astralida(3, 6), NewTable::new(GameKind::Sympathia, 3)] {
        let game = Game::start(service, people, new).await;
        game.wait(DAY).await;
        for person in people {
            if game.table().await.status == Status::Playing {
                service.tables().resign(game.id, person, None).await.unwrap();
            }
        }
    }
}

async fn history_of(service: &Service, me: &Viewer) -> Vec<TableView> {
    service
        .history()
        .search(me, &Search::default())
        .await
        .unwrap()
        .games
        .iter()
        .map(SeenTable::table)
        .collect()
}

async fn imported_games_keep_their_dates(database: &Database) {
    let service = open(database).await;
    let [ada, boris, chloe, daria] = members(&service).await;
    play_both_games(&service, &[ada.clone(), boris, chloe]).await;
    service.scheduler().skip_time(30 * DAY).await.unwrap();

    let imported = import(&service, &daria, export(&service, &ada).await).await.unwrap();
    let dates = |table: &TableView| (table.game, table.started_at, table.finished_at);
    assert_eq!(
        Vec::from_iter(history_of(&service, &daria).await.iter().map(dates)),
        [
            (GameKind::Sympathia, Some(START + DAY), Some(START + 2 * DAY)),
            (GameKind::Astralida, Some(START), Some(START + DAY)),
        ]
    );
    let that_day =
        Search { opponent: Some("Boris".into()), to: Some("2030-01-02".into()), ..Search::default() };
    assert_eq!(service.history().search(&daria, &that_day).await.unwrap().games.len(), 1);

    let undated = Record { names: vec!["Somebody".into(); 3], ..record_of(&imported[1]).await };
    let undated = import(&service, &daria, json!(undated)).await.unwrap()[0].table();
    assert_eq!(undated.finished_at, Some(service.now()));
}

async fn importing_ones_own_export_adds_nothing(database: &Database) {
    let service = open(database).await;
    let people = members::<3>(&service).await;
    let [ada, boris, chloe] = &people;
    play_both_games(&service, &people).await;
    // A table keeps only so much of a name, so this game's export is not the file that was imported.
    let elsewhere = resigned(&service, &people[1..], astralida(2, 6)).await;
    let elsewhere = record_of(&service.tables().open(elsewhere, Some(boris), None).await.unwrap()).await;
    import(&service, ada, json!(Record { names: vec!["x".repeat(200); 2], ..elsewhere })).await.unwrap();

    let ids = async || Vec::from_iter(history_of(&service, ada).await.iter().map(|table| table.id));
    let (before, file) = (ids().await, export(&service, ada).await);
    service.accounts().delete(chloe, PASSWORD).await.unwrap();
    let imported = import(&service, ada, file).await.unwrap();
    assert_eq!(Vec::from_iter(imported.iter().map(SeenTable::id)), before);
    assert_eq!((before.len(), ids().await), (3, before));
}

async fn one_bad_record_is_named_and_nothing_is_imported(database: &Database) {
    let game = Game::of_two(database, astralida(2, 2)).await;
    game.play_to_the_end().await;
    let (service, me, good) = (&game.service, &game.seats[0], json!(game.record().await));
    let spoilt = |pointer: &str, value: Value| {
        let mut record = good.clone();
        *record.pointer_mut(pointer).unwrap() = value;
        json!([good, record])
    };
    let other_die = good["events"][0]["die"].as_u64().unwrap() % 6 + 1;
    for (file, code, words) in [
        (
            spoilt("/events/1/seat", json!(1)),
            "illegal-event",
            "Event 1 (counting from 0) breaks the rules: it was another",
        ),
        (spoilt("/events/0/die", json!(other_die)), "bad-seed", "Event 0 (counting from 0) is not what"),
        (spoilt("/seats/1/planet", json!("vulcan")), "bad-record", "The record’s field “seats[1].planet”"),
    ] {
        let refusal = import(service, me, file).await.unwrap_err();
        assert_eq!(refusal.code, code);
        assert!(refusal.to_string().starts_with(&format!("Game 2 of the file. {words}")), "{refusal}");
    }
    assert_eq!(
        code(import(service, me, json!(vec![&good; MAX_IMPORTED_RECORDS + 1])).await),
        "too-many-records"
    );
    assert_eq!(service.history().search(me, &Search::default()).await.unwrap().games.len(), 1);
}

async fn a_game_still_being_played_against_people_is_not_imported(database: &Database) {
    let service = open(database).await;
    let [ada, boris, chloe] = members(&service).await;
    let game = Game::start(&service, &[ada.clone(), boris], astralida(2, 2)).await;
    game.play_a_turn().await;
    let mut record = game.record().await;
    record.dice = None;
    for importer in [&ada, &chloe] {
        assert_eq!(code(import(&service, importer, json!(record)).await), "record-in-play");
    }
    let with_a_bot = NewTable { bots: vec![BotLevel::Novice], ..astralida(2, 2) };
    let alone = Game::start(&service, &[ada], with_a_bot).await.record().await;
    let refusal = import(&service, &chloe, json!([alone, record])).await.unwrap_err();
    assert!(refusal.to_string().starts_with("Game 2 of the file. People are still"), "{refusal}");

    game.play_to_the_end().await;
    let imported = import(&service, &chloe, json!([alone, record])).await.unwrap();
    assert_eq!(record_of(&imported[1]).await, record);
}

async fn a_finished_game_is_told_from_a_running_one_under_the_same_sky(database: &Database) {
    let service = open(database).await;
    let people = members::<2>(&service).await;
    let options = AstralidaOptions { sky: Some("2030-01-01".into()), ..AstralidaOptions::default() };
    let new = NewTable { options: GameOptions::of(&options), ..astralida(2, 24) };
    let mut finished: Vec<Record> = Vec::new();
    // Two seats draw their planets in 90 ways, so a set-up soon comes again.
    let (running, twin) = loop {
        let game = Game::start(&service, &people, new.clone()).await;
        let running = game.record().await;
        if let Some(twin) = finished.iter().find(|earlier| earlier.setup == running.setup) {
            break (running, twin);
        }
        finished.push(record_of(&service.tables().resign(game.id, &people[0], None).await.unwrap()).await);
    };
    let borrowed_seed = Record { dice: twin.dice, inherited: Some(running.events.len()), ..running.clone() };
    for record in [running, borrowed_seed] {
        assert_eq!(code(import(&service, &people[0], json!(record)).await), "record-in-play");
    }
    import(&service, &people[0], json!(twin)).await.unwrap();
}

async fn an_account_keeps_only_so_many_imports_and_deleting_one_makes_room(database: &Database) {
    let service = Service::open(Config { rate_limits: true, ..config(database) }).await.unwrap();
    let people = members::<2>(&service).await;
    let (me, tables) = (&people[0], service.tables());
    let played = resigned(&service, &people, astralida(2, 2)).await;
    let record = record_of(&tables.open(played, Some(me), None).await.unwrap()).await;
    let numbered = |number: usize| Record { names: vec![number.to_string(); 2], ..record.clone() };
    let one_more = json!(numbered(MAX_IMPORTED_GAMES));
    for file in Vec::from_iter((0..MAX_IMPORTED_GAMES).map(numbered)).chunks(MAX_IMPORTED_RECORDS) {
        import(&service, me, json!(file)).await.unwrap();
    }
    assert_eq!(code(import(&service, me, &one_more).await), "too-many-imports");
    assert_eq!(import(&service, me, json!(record)).await.unwrap()[0].id(), played);
    let kept = import(&service, me, json!(numbered(0))).await.unwrap()[0].id();

    assert_eq!(code(service.imports().delete_import(played, me).await), "not-imported");
    assert_eq!(code(service.imports().delete_import(kept, &people[1]).await), "no-such-table");
    service.imports().delete_import(kept, me).await.unwrap();
    assert_eq!(code(tables.open(kept, Some(me), None).await), "no-such-table");
    import(&service, me, one_more).await.unwrap();
}
