use std::time::Duration;

use jiff::civil::{Date, date};
use protocol::{
    Viewer,
    daily::Attempt,
    history::Search,
    tables::{Status, TableKind},
};
use rules::astralida::Turn;
use service::{Config, Seeds, Service, Visitor, games::SeenAstralida};
use testkit::{Database, on_both_databases};

use super::{DAY, Game, code, members};
use crate::{PASSWORD, config, download::download, open, visitor};

on_both_databases!(
    an_account_has_one_table_a_day_even_if_it_asks_twice_at_once,
    the_same_choices_give_the_same_game_on_any_instance,
    the_seed_and_the_turns_are_secret_until_the_day_and_its_games_are_over,
    an_abandoned_game_is_resigned_after_three_days,
    standings_go_by_cards_then_wealth_with_resignations_last,
    a_guest_is_ranked_on_signing_up_but_brings_no_second_try,
    a_streak_counts_days_played_out_in_time,
    a_past_day_is_practice_and_a_future_one_does_not_exist,
    tries_are_downloaded_and_deleted_with_the_account,
);

const FIRST_DAY: Date = date(2030, 1, 1);

async fn begin(service: &Service, me: &Viewer) -> Game {
    let id = service.daily().begin(me).await.unwrap().table.id();
    service.scheduler().attend_to_all_due().await.unwrap();
    Game { service: service.clone(), id, seats: vec![me.clone()] }
}

async fn finish(service: &Service, me: &Viewer) -> Game {
    let game = begin(service, me).await;
    game.play_to_the_end().await;
    game
}

async fn ranked(service: &Service, day: Date) -> Vec<(u32, String)> {
    let standings = service.daily().game(day, None).await.unwrap().standings;
    standings.into_iter().map(|row| (row.placed.place, row.name)).collect()
}

async fn an_account_has_one_table_a_day_even_if_it_asks_twice_at_once(database: &Database) {
    let service = open(database).await;
    let [ada] = members(&service).await;
    let (first, second) =
        futures::try_join!(service.daily().begin(&ada), service.daily().begin(&ada)).unwrap();
    assert!(first.table.id() == second.table.id() && first.is_new != second.is_new);
    let position = first.table.position().unwrap();
    assert_eq!((position.sky().cells, position.options().rounds), (sky::cells(FIRST_DAY).unwrap(), 12));

    let game = finish(&service, &ada).await;
    let again = service.daily().replay(FIRST_DAY, &ada).await.unwrap();
    assert_eq!((game.id, again.table.id(), again.is_new), (first.table.id(), game.id, false));
    assert_eq!(code(service.tables().rematch(game.id, &ada).await), "no-rematch");

    service.config().clock.advance(DAY / 2);
    let tomorrow = service.daily().begin(&ada).await.unwrap();
    assert!(tomorrow.is_new && tomorrow.table.table().commitment != game.table().await.commitment);
}

async fn the_same_choices_give_the_same_game_on_any_instance(database: &Database) {
    let service = open(database).await;
    let [ada, boris] = members(&service).await;
    let first = finish(&service, &ada).await.record().await;
    service.close().await;

    let other = Service::open(Config { seeds: Seeds::default(), ..config(database) }).await.unwrap();
    let second = finish(&other, &boris).await.record().await;
    assert_eq!(first.events.len(), 36);
    assert_eq!((first.setup, first.events, first.dice), (second.setup, second.events, second.dice));
    assert_eq!(ranked(&other, FIRST_DAY).await, [(1, ada.name), (1, boris.name)]);
}

async fn the_seed_and_the_turns_are_secret_until_the_day_and_its_games_are_over(database: &Database) {
    let service = open(database).await;
    let [ada, boris] = members(&service).await;
    let (done, late) = (finish(&service, &ada).await, begin(&service, &boris).await);
    let is_secret = async || {
        let records = service.history().export(&ada, Search::default()).await.unwrap();
        let records: String = futures::TryStreamExt::try_collect(records).await.unwrap();
        let signs = [
            done.record().await.dice.unwrap().seed.is_none(),
            !records.contains("\"seed\""),
            !download(&service, &ada).await.to_string().contains("\"seed\""),
            service.tables().open(done.id, Some(&boris), None).await.is_err(),
            service.tables().open(done.id, None, None).await.is_err(),
            service.daily().game(FIRST_DAY, None).await.unwrap().standings[0].table.is_none(),
        ];
        assert!(signs.iter().all(|&sign| sign == signs[0]), "{signs:?}");
        signs[0]
    };
    assert!(is_secret().await);
    service.config().clock.advance(DAY);
    assert!(is_secret().await, "a game of that day can still be played");

    let id = service.daily().replay(FIRST_DAY, &ada).await.unwrap().table.id();
    let practice = service.tables().resign(id, &ada, None).await.unwrap();
    assert!(!practice.record().await.unwrap().contains("\"seed\""));

    late.play_to_the_end().await;
    assert!(!is_secret().await);
    assert_eq!(ranked(&service, FIRST_DAY).await, [(1, ada.name.clone())], "the late game is not ranked");
    for unranked in [late.id, id] {
        assert_eq!(code(service.tables().open(unranked, None, None).await), "no-such-table");
    }
}

async fn an_abandoned_game_is_resigned_after_three_days(database: &Database) {
    let service = open(database).await;
    let [ada] = members(&service).await;
    let game = begin(&service, &ada).await;
    let almost = DAY / 2 + 3 * DAY - Duration::from_secs(1);
    for (span, status) in [(almost, Status::Playing), (Duration::from_secs(1), Status::Over)] {
        service.config().clock.advance(span);
        service.sweep().await.unwrap();
        assert_eq!(game.table().await.status, status);
    }
    assert!(game.record().await.dice.unwrap().seed.is_some());
    assert_eq!(service.checker().check(None).await.unwrap(), [(game.id, None)]);
}

async fn standings_go_by_cards_then_wealth_with_resignations_last(database: &Database) {
    let service = open(database).await;
    let [quitter, poor, rich, keen] = members(&service).await;
    service.tables().resign(begin(&service, &quitter).await.id, &quitter, None).await.unwrap();
    // Neither takes a card.
    for (me, sign) in [(&poor, -1), (&rich, 1)] {
        let game = begin(&service, me).await;
        while game.table().await.status == Status::Playing {
            let seen = game.seen_by(0).await;
            let die =
                rules::dice::Die::new(seen.api_fields::<serde_json::Value>()["die"].as_u64().unwrap() as u8)
                    .unwrap();
            let purse = |turn: &Turn| {
                sign * i64::from(seen.position().unwrap().preview(die, *turn).unwrap().purse_after)
            };
            let turn =
                seen.legal_turns().into_iter().filter(|turn| turn.work.is_none()).max_by_key(purse).unwrap();
            service.astralida().play(game.id, me, seen.table().version, turn).await.unwrap();
            service.scheduler().attend_to_all_due().await.unwrap();
        }
    }
    finish(&service, &keen).await;

    let expected = Vec::from_iter((1..).zip([&keen, &rich, &poor, &quitter].map(|me| me.name.clone())));
    assert_eq!(ranked(&service, FIRST_DAY).await, expected);
    for (place, me) in (1..).zip([&keen, &rich, &poor, &quitter]) {
        assert_eq!(service.daily().game(FIRST_DAY, Some(me)).await.unwrap().you.unwrap().place, place);
    }
    let day = service.daily().game(FIRST_DAY, None).await.unwrap();
    assert!(day.players == 4 && day.master.score.cards > 0 && day.master.place <= 2, "{day:?}");
}

async fn a_guest_is_ranked_on_signing_up_but_brings_no_second_try(database: &Database) {
    let service = open(database).await;
    let (accounts, [ada, boris]) = (service.accounts(), members(&service).await);
    let own = begin(&service, &boris).await;
    for (name, has_account, rows) in [("Ann", false, 1), (&*ada.name, true, 2), (&*boris.name, true, 2)] {
        let guest = accounts.admit_guest(&visitor()).await.unwrap().viewer;
        let before = ranked(&service, FIRST_DAY).await;
        finish(&service, &guest).await;
        assert_eq!(ranked(&service, FIRST_DAY).await, before);
        assert_eq!(service.daily().game(FIRST_DAY, Some(&guest)).await.unwrap().you.unwrap().place, 1);

        let visitor = Visitor { viewer: Some(guest), ..visitor() };
        match has_account {
            false => accounts.sign_up(&visitor, name, PASSWORD, None).await.unwrap(),
            true => accounts.sign_in(&visitor, name, PASSWORD).await.unwrap(),
        };
        assert_eq!(ranked(&service, FIRST_DAY).await.len(), rows, "{name}");
    }
    assert_eq!(
        service.daily().progress(Some(&boris)).await.unwrap().today,
        Attempt::Playing { table: own.id }
    );
}

async fn a_streak_counts_days_played_out_in_time(database: &Database) {
    let service = open(database).await;
    let [ada] = members(&service).await;
    let streaks = async || {
        let progress = service.daily().progress(Some(&ada)).await.unwrap();
        (progress.streak, progress.best_streak)
    };
    for days in 1..=2 {
        finish(&service, &ada).await;
        service.config().clock.advance(DAY);
        assert_eq!(streaks().await, (days, days), "it lives while today's game can be played");
    }
    let late = begin(&service, &ada).await;
    service.config().clock.advance(DAY);
    late.play_to_the_end().await;
    assert_eq!(streaks().await, (0, 2));
    service.tables().resign(begin(&service, &ada).await.id, &ada, None).await.unwrap();
    assert_eq!(streaks().await, (0, 2));
    service.config().clock.advance(DAY);
    finish(&service, &ada).await;
    assert_eq!(streaks().await, (1, 2));
}

async fn a_past_day_is_practice_and_a_future_one_does_not_exist(database: &Database) {
    let service = open(database).await;
    let [ada, boris] = members(&service).await;
    for day in [date(2030, 1, 2), date(2029, 12, 3)] {
        assert_eq!(code(service.daily().game(day, None).await), "no-daily-game");
        assert_eq!(code(service.daily().replay(day, &ada).await), "no-daily-game");
    }
    assert_eq!(service.daily().game(date(2029, 12, 4), None).await.unwrap().players, 0);

    let on_the_day = finish(&service, &ada).await.record().await;
    service.config().clock.advance(100 * DAY);
    let id = service.daily().replay(FIRST_DAY, &boris).await.unwrap().table.id();
    service.scheduler().attend_to_all_due().await.unwrap();
    let practice = Game { service: service.clone(), id, seats: vec![boris.clone()] };
    practice.play_to_the_end().await;
    assert_eq!(
        (practice.table().await.kind, practice.record().await.events),
        (TableKind::Practice, on_the_day.events)
    );
    assert_eq!(ranked(&service, FIRST_DAY).await, [(1, ada.name)]);
    assert_eq!(service.collection().cards(&boris).await.unwrap(), []);
}

async fn tries_are_downloaded_and_deleted_with_the_account(database: &Database) {
    let service = open(database).await;
    let [ada] = members(&service).await;
    finish(&service, &ada).await;
    let (data, cards) = (download(&service, &ada).await, service.collection().cards(&ada).await.unwrap());
    assert!(!cards.is_empty());
    assert_eq!(
        (&data["daily"][0]["date"], &data["daily"][0]["score"]["cards"]),
        (&"2030-01-01".into(), &cards.len().into())
    );

    service.accounts().delete(&ada, PASSWORD).await.unwrap();
    assert_eq!(ranked(&service, FIRST_DAY).await, []);
}
