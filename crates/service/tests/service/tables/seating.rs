use futures::future::join_all;
use protocol::tables::{BotLevel, GameOptions, NewTable, Occupant, Status, TableKind};
use service::{Config, Service};
use testkit::{Database, on_both_databases};

use super::{Game, astralida, code, members, notice};
use crate::{PASSWORD, config, download::download, open};

on_both_databases!(
    a_private_table_exists_only_for_its_players_and_the_invited,
    the_last_seat_goes_to_one_of_those_who_race_for_it,
    a_table_that_makes_no_sense_is_refused_with_the_reason,
    only_the_host_adds_bots_starts_and_withdraws,
    a_challenge_keeps_a_seat_until_it_is_answered,
    two_who_ask_for_a_rematch_at_once_get_one_table,
    a_host_has_at_most_twenty_open_tables,
    a_deleted_account_resigns_and_turns_anonymous,
);

async fn a_private_table_exists_only_for_its_players_and_the_invited(database: &Database) {
    let service = open(database).await;
    let (tables, [ada, boris, chloe]) = (service.tables(), members(&service).await);
    let table = tables.create(&ada, astralida(2, 12)).await.unwrap().table();
    let (id, invite) = (table.id, table.invite.as_deref());
    assert_eq!((table.status, table.version, table.you), (Status::Open, 0, None));

    assert_eq!(code(tables.open(id, Some(&boris), None).await), "no-such-table");
    assert_eq!(code(tables.join(id, &boris, Some("")).await), "no-such-table");
    let invited = tables.open(id, None, invite).await.unwrap().table();
    assert_eq!((invited.invite, invited.may.join), (None, true));
    assert_eq!(tables.join(id, &ada, invite).await.unwrap().table(), table);

    let started = tables.join(id, &boris, invite).await.unwrap().table();
    assert_eq!((started.status, started.invite, started.awaiting), (Status::Playing, None, vec![0]));
    assert_eq!(code(tables.open(id, Some(&chloe), invite).await), "no-such-table");
    assert_eq!(code(tables.resign(id, &chloe, None).await), "no-such-table");
}

async fn the_last_seat_goes_to_one_of_those_who_race_for_it(database: &Database) {
    let service = open(database).await;
    let (tables, people) = (service.tables(), members::<4>(&service).await);
    let id = tables.create(&people[0], NewTable { public: true, ..astralida(3, 12) }).await.unwrap().id();
    let joins = join_all(people[1..].iter().map(|person| tables.join(id, person, None))).await;

    let refused = joins.into_iter().filter(Result::is_err).map(code);
    assert_eq!(Vec::from_iter(refused), ["table-closed"]);
    let watched = tables.open(id, None, None).await.unwrap().table();
    assert_eq!((watched.status, watched.players.len(), watched.you), (Status::Playing, 3, None));
}

async fn a_table_that_makes_no_sense_is_refused_with_the_reason(database: &Database) {
    let service = open(database).await;
    let [ada, _] = members(&service).await;
    let (two, bot) = (astralida(2, 12), vec![BotLevel::Novice]);
    let options = |json: &str| NewTable { options: GameOptions(json.to_owned()), ..two.clone() };
    let names = |names: &[&str]| Vec::from_iter(names.iter().map(|&name| name.to_owned()));
    let device = NewTable { kind: TableKind::OneDevice, ..two.clone() };
    for (new, reason) in [
        (astralida(1, 12), "bad-seats"),
        (astralida(10, 12), "bad-seats"),
        (astralida(2, 0), "bad-rounds"),
        (astralida(2, 361), "bad-rounds"),
        (options(r#"{"purse": 1000001}"#), "bad-purse"),
        (options(r#"{"rounds": "many"}"#), "bad-options"),
        (NewTable { bots: bot.repeat(2), ..two.clone() }, "too-many-players"),
        (NewTable { bots: bot, rated: true, ..two.clone() }, "rated-members"),
        (NewTable { challenge: names(&["ada"]), ..two.clone() }, "seated-twice"),
        (NewTable { challenge: names(&["Boris", "BORIS"]), ..astralida(3, 12) }, "seated-twice"),
        (NewTable { challenge: names(&["No\0body"]), ..two.clone() }, "no-such-player"),
        (NewTable { kind: TableKind::Practice, ..two.clone() }, "practice-needs-bots"),
        (NewTable { kind: TableKind::Imported, ..two.clone() }, "import-needs-record"),
        (NewTable { names: names(&["Mum"]), ..device.clone() }, "device-needs-names"),
        (NewTable { names: names(&["Mum", " "]), ..device }, "bad-player-name"),
    ] {
        assert_eq!(code(service.tables().create(&ada, new).await), reason);
    }
    assert!(service.lists().current(&ada).await.unwrap().is_empty());
}

async fn only_the_host_adds_bots_starts_and_withdraws(database: &Database) {
    let service = open(database).await;
    let (tables, [ada, boris]) = (service.tables(), members(&service).await);
    let new = NewTable { public: true, ..astralida(5, 12) };
    let id = tables.create(&ada, new.clone()).await.unwrap().id();
    assert_eq!(code(tables.start(id, &ada).await), "too-few-players");

    tables.join(id, &boris, None).await.unwrap();
    assert_eq!(code(tables.add_bot(id, &boris, BotLevel::Novice).await), "not-host");
    assert_eq!(code(tables.start(id, &boris).await), "not-host");
    assert_eq!(code(tables.withdraw(id, &boris).await), "not-host");
    tables.leave(id, &boris).await.unwrap();
    tables.add_bot(id, &ada, BotLevel::Novice).await.unwrap();
    let started = tables.start(id, &ada).await.unwrap().table();
    assert_eq!((started.status, started.seats), (Status::Playing, 2));
    assert_eq!(code(tables.withdraw(id, &ada).await), "table-closed");

    let id = tables.create(&ada, new).await.unwrap().id();
    tables.withdraw(id, &ada).await.unwrap();
    assert!(tables.open(id, None, None).await.unwrap().table().is_withdrawn());
    assert_eq!(code(tables.join(id, &boris, None).await), "table-closed");
    assert!(service.lists().finished(&ada, None).await.unwrap().is_empty());
}

async fn a_challenge_keeps_a_seat_until_it_is_answered(database: &Database) {
    let service = open(database).await;
    let (tables, [ada, boris, chloe]) = (service.tables(), members(&service).await);
    let new = NewTable { public: true, challenge: vec!["boris".to_owned()], ..astralida(2, 12) };
    let id = tables.create(&ada, new.clone()).await.unwrap().id();

    assert_eq!(notice(&service, &boris).await.as_deref(), Some("challenge"));
    assert!(service.lists().current(&boris).await.unwrap()[0].table().may.decline);
    assert_eq!(code(tables.join(id, &chloe, None).await), "table-full");
    tables.leave(id, &boris).await.unwrap();
    assert_eq!(notice(&service, &boris).await, None);
    assert_eq!(notice(&service, &ada).await.as_deref(), Some("challenge-declined"));
    assert!(service.lists().current(&ada).await.unwrap().is_empty());

    let id = tables.create(&ada, new).await.unwrap().id();
    assert_eq!(tables.join(id, &boris, None).await.unwrap().table().status, Status::Playing);
}

async fn two_who_ask_for_a_rematch_at_once_get_one_table(database: &Database) {
    let game = Game::of_two(database, astralida(2, 7)).await;
    let tables = game.service.tables();
    let rematch = |seat: usize| tables.rematch(game.id, &game.seats[seat]);
    assert_eq!(code(rematch(0).await), "no-rematch");
    tables.resign(game.id, &game.seats[1], None).await.unwrap();

    let declined = rematch(0).await.unwrap().id();
    tables.leave(declined, &game.seats[1]).await.unwrap();
    let (one, other) = tokio::join!(rematch(0), rematch(1));
    let id = one.unwrap().id();
    assert_ne!(id, declined);
    assert_eq!(other.unwrap().id(), id);
    let (old, new) = (game.table().await, rematch(0).await.unwrap().table());
    assert_eq!((old.rematch, new.id, new.status, new.options), (Some(id), id, Status::Playing, old.options));
}

async fn a_host_has_at_most_twenty_open_tables(database: &Database) {
    let service = Service::open(Config { rate_limits: true, ..config(database) }).await.unwrap();
    let [ada] = members(&service).await;
    for _ in 0..20 {
        service.tables().create(&ada, astralida(2, 12)).await.unwrap();
    }
    assert_eq!(code(service.tables().create(&ada, astralida(2, 12)).await), "too-many-open-tables");
    assert!(open(database).await.tables().create(&ada, astralida(2, 12)).await.is_ok());
}

async fn a_deleted_account_resigns_and_turns_anonymous(database: &Database) {
    let game = Game::of_two(database, astralida(2, 12)).await;
    let (tables, leaver) = (game.service.tables(), &game.seats[1]);
    game.service.chat().say(game.id, leaver, "Farewell").await.unwrap();
    game.service.notes().save_note(game.id, leaver, "Mine").await.unwrap();
    let alone = NewTable { public: true, bots: vec![BotLevel::Novice], ..astralida(2, 12) };
    let alone = tables.create(leaver, alone).await.unwrap().id();
    let data = download(&game.service, leaver).await;
    assert_eq!(
        (data["games"].as_array().unwrap().len(), &data["messages"][0]["text"]),
        (2, &"Farewell".into())
    );
    assert!(!data.to_string().contains(r#""seed""#));

    game.service.accounts().delete(leaver, PASSWORD).await.unwrap();
    let seen = game.seen_by(0).await;
    let table = seen.table();
    assert_eq!((table.status, table.players[1].occupant), (Status::Over, Occupant::Deleted));
    assert_eq!(game.record().await.names[1], "anonymous");
    assert_eq!(seen.chat(0).await.unwrap(), []);
    assert_eq!(code(tables.open(alone, None, None).await), "no-such-table");
}
