//! Time banks, weekends and holidays that are booked ahead.

use std::time::Duration;

use protocol::{
    Timestamp,
    preferences::Preferences,
    tables::{Absence, NewTable, TimeBank, TurnLimit},
};
use service::UsualLength;
use testkit::{Database, on_both_databases};

use super::{DAY, Game, astralida, code, members, notice};
use crate::{START, open};

on_both_databases!(
    a_bank_keeps_what_is_left_up_to_its_cap,
    a_live_bank_waits_for_its_players_and_ignores_holidays,
    a_limit_must_make_sense,
    a_weekend_is_left_out_in_the_tables_zone,
    a_booked_holiday_moves_deadlines_until_it_is_cancelled,
    any_year_has_thirty_days_however_they_are_booked,
);

const HOUR: Duration = Duration::from_hours(1);

fn banked(reserve: Duration, increment: Duration, cap: Duration) -> NewTable {
    let [reserve, increment, cap] = [reserve, increment, cap].map(|span| span.as_secs() as u32);
    NewTable {
        turn_limit: TurnLimit::Bank,
        bank: Some(TimeBank { reserve, increment, cap }),
        ..astralida(2, 24)
    }
}

fn at(time: &str) -> Timestamp {
    Timestamp(time.parse::<jiff::Timestamp>().unwrap().as_millisecond())
}

async fn a_bank_keeps_what_is_left_up_to_its_cap(database: &Database) {
    let game = Game::of_two(database, banked(DAY * 2, HOUR * 12, DAY * 3)).await;
    let bank = async || game.table().await.players[0].banked.map(|seconds| seconds / 3600);
    assert_eq!((game.deadline().await, bank().await), (Some(START + DAY * 2), None));
    game.wait(HOUR * 20).await;
    for hours in [40, 52, 64, 72, 72] {
        game.play_a_turn().await;
        assert_eq!(bank().await, Some(hours));
        game.play_a_turn().await;
    }
    assert_eq!(game.deadline().await, Some(game.service.now() + DAY * 3));

    game.wait(DAY * 3).await;
    assert_eq!((game.missed().await.len(), bank().await), (1, Some(12)));
    game.play_a_turn().await;
    game.wait(HOUR * 8).await;
    assert_eq!(notice(&game.service, &game.seats[0]).await.as_deref(), Some("deadline-near"));
}

async fn a_live_bank_waits_for_its_players_and_ignores_holidays(database: &Database) {
    let service = open(database).await;
    let ([ada, boris], minute) = (members(&service).await, Duration::from_mins(1));
    let table =
        service.tables().create(&ada, banked(minute * 10, minute / 2, minute * 20)).await.unwrap().table();
    let table = service.tables().join(table.id, &boris, table.invite.as_deref()).await.unwrap().table();
    assert!(
        table.is_live
            && table.players.iter().all(|player| player.clock.is_none_or(|it| it.deadline.is_none()))
    );
    for player in [&ada, &boris] {
        service.holidays().take_holiday(player, 3).await.unwrap();
    }
    let table = service.tables().visit(table.id, Some(&ada), None).await.unwrap().table();
    assert_eq!(table.players[0].clock.unwrap().deadline, Some(START + minute * 10));
}

async fn a_limit_must_make_sense(database: &Database) {
    let service = open(database).await;
    let [ada] = members(&service).await;
    let weekends = |zone: &str, turn_limit| NewTable {
        turn_limit,
        weekends_off: Some(zone.to_owned()),
        ..astralida(2, 24)
    };
    for (new, refusal) in [
        (banked(DAY, HOUR, DAY * 3), "bad-bank"),
        (banked(DAY * 4, DAY, DAY * 3), "bad-bank"),
        (banked(DAY, DAY, DAY * 31), "bad-bank"),
        (banked(HOUR, Duration::ZERO, HOUR), "bad-bank"),
        (NewTable { bank: None, ..banked(DAY, DAY, DAY) }, "bank-and-limit"),
        (NewTable { turn_limit: TurnLimit::OneDay, ..banked(DAY, DAY, DAY) }, "bank-and-limit"),
        (weekends("Europe/Paris", TurnLimit::Live), "weekends-need-days"),
        (weekends("Europe/Atlantis", TurnLimit::OneDay), "bad-time-zone"),
    ] {
        assert_eq!(code(service.tables().create(&ada, new).await), refusal);
    }
    let terms =
        service.tables().create(&ada, weekends(" new york", TurnLimit::ThreeDays)).await.unwrap().terms();
    assert_eq!(terms.weekends_off.as_deref(), Some("America/New_York"));
    assert_eq!(UsualLength::of(&terms), Some(UsualLength { turn: DAY, game: DAY * 48 * 7 / 5 }));
}

async fn a_weekend_is_left_out_in_the_tables_zone(database: &Database) {
    let service = open(database).await;
    // Friday at 18:00 in Paris, before the Sunday that has 23 hours.
    service.scheduler().skip_time(at("2030-03-29T17:00Z").since(START)).await.unwrap();
    let new = NewTable {
        turn_limit: TurnLimit::OneDay,
        weekends_off: Some("Europe/Paris".into()),
        ..astralida(2, 24)
    };
    let game = Game::start(&service, &members::<2>(&service).await, new).await;
    assert_eq!(game.deadline().await, Some(at("2030-04-01T18:00+02:00")));
    game.wait(DAY).await;
    game.play_a_turn().await;
    assert_eq!((game.deadline().await, game.missed().await), (Some(at("2030-04-02T00:00+02:00")), vec![]));
}

async fn a_booked_holiday_moves_deadlines_until_it_is_cancelled(database: &Database) {
    let game = Game::of_two(database, astralida(2, 24)).await;
    let (holidays, away) = (game.service.holidays(), &game.seats[0]);
    let in_tokyo = Preferences { time_zone: Some("Tokyo".into()), ..Preferences::default() };
    game.service.set_preferences(away, in_tokyo).await.unwrap();
    let booked = holidays.book_holiday(away, "3 января 2030", "2030-01-07").await.unwrap();
    let week = Absence { starts_at: at("2030-01-03T00:00+09:00"), ends_at: at("2030-01-08T00:00+09:00") };
    assert_eq!((booked.until, booked.days_left, booked.booked), (None, 25, vec![week]));
    assert_eq!(game.deadline().await, Some(START + DAY * 8));

    for (first, last, refusal) in [
        ("2030-01-07", "2030-01-09", "holidays-overlap"),
        ("2029-12-31", "2030-01-01", "holiday-dates"),
        ("2030-02-02", "2030-02-01", "holiday-dates"),
        ("2031-02-01", "2031-02-01", "holiday-dates"),
        ("3/4/2030", "2030-04-05", "holiday-day-or-month"),
        ("soon", "2030-04-05", "bad-day"),
    ] {
        assert_eq!(code(holidays.book_holiday(away, first, last).await), refusal, "{first}");
    }
    assert_eq!(holidays.end_holiday(away).await.unwrap().booked, [week]);
    assert_eq!(code(holidays.cancel_holiday(&game.seats[1], week.starts_at).await), "not-found");
    assert_eq!(holidays.cancel_holiday(away, week.starts_at).await.unwrap().days_left, 30);
    assert_eq!(game.deadline().await, Some(START + DAY * 3));
}

async fn any_year_has_thirty_days_however_they_are_booked(database: &Database) {
    let service = open(database).await;
    let ([ada], holidays) = (members(&service).await, service.holidays());
    let in_paris = Preferences { time_zone: Some("Europe/Paris".into()), ..Preferences::default() };
    service.set_preferences(&ada, in_paris).await.unwrap();
    // One of these days has 25 hours.
    assert_eq!(holidays.book_holiday(&ada, "2030-10-10", "2030-11-06").await.unwrap().days_left, 2);
    assert_eq!(code(holidays.take_holiday(&ada, 3).await), "holiday-length");

    service.scheduler().skip_time(DAY * 330).await.unwrap();
    assert_eq!(code(holidays.book_holiday(&ada, "2031-10-01", "2031-10-05").await), "holiday-length");
    holidays.book_holiday(&ada, "2031-10-15", "2031-11-13").await.unwrap();
}
