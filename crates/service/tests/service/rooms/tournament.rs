use std::{collections::HashSet, time::Duration};

use protocol::{
    tables::{BotLevel, GameKind, NewTable, Occupant, Status},
    tournaments::{NewTournament, OrderKind},
};
use serde_json::Value;
use service::{Shown, Visitor};
use testkit::{Database, on_both_databases};

use super::{Evening, code, guest, terms};
use crate::{PASSWORD, download::download, member, open, visitor};

on_both_databases!(
    two_hundred_players_are_seated_and_counted_once_by_racing_instances,
    the_same_deal_is_secret_until_its_last_table_ends,
    an_odd_player_meets_a_bot_and_another_does_next_time,
    a_table_that_nobody_plays_ends_by_its_deadlines,
    terms_that_a_tournament_cannot_keep_are_refused,
    a_place_passes_to_an_account_and_outlives_it,
);

async fn two_hundred_players_are_seated_and_counted_once_by_racing_instances(database: &Database) {
    let evening = Evening::gather(database, 200, terms(2, 4)).await;
    let other = open(database).await;
    let start = other.tournaments().order(evening.id, &evening.organiser, OrderKind::Start.into());
    let (here, there) = tokio::join!(evening.order(OrderKind::Start), start);
    assert!(here.is_ok() != there.is_ok());

    let mut meetings = HashSet::new();
    for game in 1..=2 {
        let view = evening.view().await;
        assert_eq!((view.status, view.game, view.tables.len()), (Status::Playing, game, 50));
        for table in &view.seating {
            for (one, another) in
                table.players.iter().flat_map(|a| table.players.iter().map(move |b| (*a, *b)))
            {
                assert!(one == another || meetings.insert((one, another)), "{one} meets {another} again");
            }
        }
        evening.play_game().await;
        let (_, there) = tokio::join!(evening.move_on(), other.tournaments().attend_to_all_due());
        there.unwrap();
    }

    let view = evening.view().await;
    assert_eq!((view.status, view.standings.len()), (Status::Over, 200));
    assert!(view.standings.iter().all(|line| line.games.iter().flatten().count() == 2));
    let points: u32 = view.standings.iter().map(|line| line.points).sum();
    assert!(points.abs_diff(200 * 2 * 50) <= 100, "{points}");
    for player in evening.players.iter().step_by(20) {
        assert_eq!(evening.service.lists().finished(player, None).await.unwrap().len(), 2);
    }
}

async fn the_same_deal_is_secret_until_its_last_table_ends(database: &Database) {
    let new = NewTournament { same_deal: true, listed: true, ..terms(2, 4) };
    let evening = Evening::start(database, 11, new).await;
    let (service, seating) = (&evening.service, evening.view().await.seating);
    assert_eq!(Vec::from_iter(seating.iter().map(|table| table.players.len())), [4, 4, 3]);
    let record = async |table, reader| -> service::Result<Value> {
        let seen = service.tables().open(table, reader, None).await?;
        Ok(serde_json::from_str(&seen.record().await?).unwrap())
    };
    let (first, last) = (&seating[0], &seating[2]);
    let (large, small) =
        (record(first.id, Some(&evening.organiser)).await, record(last.id, Some(&evening.organiser)).await);
    let (large, small) = (large.unwrap(), small.unwrap());
    assert_eq!((&large["dice"], &large["setup"]["cells"]), (&small["dice"], &small["setup"]["cells"]));
    assert!(
        (0..3).all(|seat| large["seats"][seat]["planet"].as_str().unwrap() == small["seats"][seat]["planet"])
    );

    evening.play_table(first.id, &first.players).await;
    let (finished, playing) = (evening.player(first.players[0]), evening.player(last.players[0]));
    assert!(record(first.id, Some(finished)).await.unwrap()["dice"]["seed"].is_null());
    for (table, reader) in [(first.id, Some(playing)), (last.id, Some(finished)), (first.id, None)] {
        assert_eq!(code(record(table, reader).await), "no-such-table");
    }
    let feature = protocol::tournaments::Order { table: Some(last.id), ..OrderKind::Feature.into() };
    assert_eq!(code(evening.order(feature).await), "deal-is-secret");
    let screen = service.rooms().keys(evening.id, &evening.organiser).await.unwrap().screen.unwrap();
    let shown = service.rooms().screen(evening.id, screen.split('=').nth(1)).await.unwrap().shown;
    assert!(matches!(shown, Shown::Tournament(_, None)));
    assert_eq!(service.rooms().keys(first.id, finished).await.unwrap().screen, None);

    evening.play_game().await;
    assert_eq!(evening.move_on().await.game, 2);
    assert!(record(first.id, Some(playing)).await.unwrap()["dice"]["seed"].is_string());
    assert_eq!(code(service.tables().rematch(first.id, finished).await), "no-rematch");
}

async fn an_odd_player_meets_a_bot_and_another_does_next_time(database: &Database) {
    let evening = Evening::start(database, 3, terms(3, 2)).await;
    let mut odd = HashSet::new();
    for _ in 0..3 {
        let seating = evening.view().await.seating;
        let table = seating.iter().find(|table| table.players.contains(&0)).unwrap();
        assert!(
            evening
                .table(table.id)
                .await
                .players
                .iter()
                .any(|player| player.bot == Some(BotLevel::Yardstick))
        );
        odd.insert(table.players[0] + table.players[1]);
        evening.play_game().await;
        evening.move_on().await;
    }
    assert_eq!((odd.len(), evening.view().await.standings.len()), (3, 3));
}

async fn a_table_that_nobody_plays_ends_by_its_deadlines(database: &Database) {
    let evening = Evening::start(database, 2, terms(1, 2)).await;
    for _ in 0..4 {
        evening.service.scheduler().skip_time(Duration::from_mins(4)).await.unwrap();
    }
    let view = evening.move_on().await;
    assert_eq!((view.status, view.standings[0].points + view.standings[1].points), (Status::Over, 100));
}

async fn terms_that_a_tournament_cannot_keep_are_refused(database: &Database) {
    let service = open(database).await;
    let (me, usual) = (guest(&service).await, terms(2, 4));
    let with_table = |table| NewTournament { table, ..usual.clone() };
    for (new, expected) in [
        (terms(0, 4), "bad-games"),
        (terms(2, 10), "bad-seats"),
        (NewTournament { name: " ".to_owned(), ..usual.clone() }, "name-length"),
        (NewTournament { listed: true, ..usual.clone() }, "listing-needs-member"),
        (with_table(NewTable::new(GameKind::Sympathia, 4)), "no-tournaments"),
        (with_table(NewTable { rated: true, ..usual.table.clone() }), "tournament-terms"),
    ] {
        assert_eq!(code(service.tournaments().create(&me, new).await), expected);
    }
    let id = service.tournaments().create(&me, usual).await.unwrap().id;
    assert_eq!(code(service.tournaments().order(id, &me, OrderKind::Start.into()).await), "too-few-players");
}

async fn a_place_passes_to_an_account_and_outlives_it(database: &Database) {
    let evening = Evening::start(database, 4, NewTournament { by_hand: true, ..terms(2, 2) }).await;
    let service = &evening.service;
    evening.play_game().await;
    member(service, "Ann").await;
    let as_guest = Visitor { viewer: Some(evening.player(1).clone()), ..visitor() };
    let ann = service.accounts().sign_in(&as_guest, "Ann", PASSWORD).await.unwrap().viewer;
    assert_eq!(download(service, &ann).await["tournaments"][0]["you"]["name"], "Ann");

    service.accounts().delete(&ann, PASSWORD).await.unwrap();
    service.accounts().delete(&evening.organiser, PASSWORD).await.unwrap();
    service.tournaments().attend_to_all_due().await.unwrap();
    let view = service.tournaments().get(evening.id, Some(evening.player(2)), None).await.unwrap();
    assert_eq!((view.name.as_str(), view.game, view.player(1).unwrap().occupant), ("", 2, Occupant::Deleted));
    assert!(view.seating.iter().all(|table| !table.players.contains(&1)));
}
