use std::time::Duration;

use protocol::{
    Timestamp,
    tables::{Holiday, NewTable, Origin, Status, TurnLimit},
};
use rules::astralida::Event;
use service::{
    Config, Service,
    games::{Astralida, SeenAstralida},
};
use testkit::{Database, on_both_databases};

use super::{DAY, Game, astralida, code, members, notice};
use crate::{START, open};

on_both_databases!(
    a_reminder_comes_first_and_then_the_default_turn,
    only_three_misses_in_a_row_give_up_the_seat,
    a_deadline_takes_effect_once_on_two_instances,
    only_an_opponent_gives_time,
    a_holiday_pauses_day_clocks_for_as_long_as_it_lasts,
    a_holiday_does_not_pause_a_live_clock,
    a_year_has_thirty_days_of_holiday,
    an_idler_can_be_hurried_after_thirty_days,
    downtime_counts_against_nobody,
    a_step_of_the_clock_either_way_costs_nobody_a_deadline,
    the_table_says_what_was_played_and_how_many_misses_are_left,
);

const TICK: Duration = Duration::from_millis(1);

fn timed(turn_limit: TurnLimit) -> NewTable {
    NewTable { turn_limit, ..astralida(2, 24) }
}

impl Game {
    pub(super) async fn deadline(&self) -> Option<Timestamp> {
        self.table().await.players.iter().find_map(|player| player.clock)?.deadline
    }

    pub(super) async fn missed(&self) -> Vec<Event> {
        let events = self.seen_by(0).await.view::<Astralida>().await.unwrap().play.unwrap().events;
        let missed = events.into_iter().filter(|logged| logged.origin == Origin::Deadline);
        missed.map(|logged| logged.event).filter(|event| !matches!(event, Event::Houses { .. })).collect()
    }
}

async fn a_reminder_comes_first_and_then_the_default_turn(database: &Database) {
    let game = Game::of_two(database, timed(TurnLimit::ThreeDays)).await;
    game.play_a_turn().await;
    let (late, position) = (&game.seats[1], game.seen_by(1).await.position().unwrap());
    assert_eq!(game.deadline().await, Some(START + DAY * 3));

    game.wait(DAY * 2 - TICK).await;
    assert_eq!(notice(&game.service, late).await.as_deref(), Some("your-turn"));
    game.wait(TICK).await;
    assert_eq!(notice(&game.service, late).await.as_deref(), Some("deadline-near"));
    game.wait(DAY - TICK).await;
    assert_eq!(game.missed().await, []);

    game.wait(TICK).await;
    let [Event::Turn { seat: 1, die, turn }] = game.missed().await[..] else { panic!("one turn was missed") };
    assert_eq!(Some(turn), position.default_turn(die));
    assert_eq!(notice(&game.service, late).await.as_deref(), Some("turn-missed"));
    assert_eq!(notice(&game.service, &game.seats[0]).await.as_deref(), Some("your-turn"));
    assert_eq!(game.deadline().await, Some(START + DAY * 6));
}

async fn only_three_misses_in_a_row_give_up_the_seat(database: &Database) {
    let service = open(database).await;
    let new = NewTable { seats: 3, ..timed(TurnLimit::OneDay) };
    let game = Game::start(&service, &members::<3>(&service).await, new).await;
    for misses in [true, true, false, true, true, true] {
        assert!(!game.table().await.players[0].left);
        if misses {
            game.wait(DAY).await;
        } else {
            game.play_a_turn().await;
        }
        game.play_a_turn().await;
        game.play_a_turn().await;
    }
    assert_eq!(game.missed().await.last(), Some(&Event::Resign { seat: 0 }));
    let table = game.table().await;
    assert_eq!((table.status, table.awaiting, table.may.resign), (Status::Playing, vec![1], false));
}

async fn a_deadline_takes_effect_once_on_two_instances(database: &Database) {
    let game = Game::of_two(database, timed(TurnLimit::Live)).await;
    let other = Service::open(Config::clone(game.service.config())).await.unwrap();
    game.service.config().clock.advance(Duration::from_mins(2));

    let (here, there) = (game.service.scheduler(), other.scheduler());
    assert_eq!(tokio::join!(here.attend_to_all_due(), there.attend_to_all_due()), (Ok(()), Ok(())));
    assert_eq!(game.missed().await.len(), 1);
}

async fn only_an_opponent_gives_time(database: &Database) {
    let game = Game::of_two(database, timed(TurnLimit::OneDay)).await;
    let (tables, version) = (game.service.tables(), game.table().await.version);
    assert_eq!(code(tables.give_time(game.id, &game.seats[0], 0).await), "not-an-opponent");
    assert_eq!(code(tables.give_time(game.id, &game.seats[0], 1).await), "cannot-give-time");

    assert_eq!(tables.give_time(game.id, &game.seats[1], 0).await.unwrap().table().version, version);
    game.wait(DAY * 2 - TICK).await;
    assert_eq!(game.missed().await, []);
    game.wait(TICK).await;
    assert_eq!(game.missed().await.len(), 1);
}

async fn a_holiday_pauses_day_clocks_for_as_long_as_it_lasts(database: &Database) {
    let game = Game::of_two(database, timed(TurnLimit::ThreeDays)).await;
    let away = &game.seats[1];
    game.service.holidays().take_holiday(away, 10).await.unwrap();
    game.wait(DAY).await;
    let table = game.play_a_turn().await.table();
    assert_eq!(table.players[1].holiday_until, Some(START + DAY * 10));
    assert_eq!(game.deadline().await, Some(START + DAY * 13));

    game.wait(DAY * 5).await;
    assert_eq!(
        game.service.holidays().end_holiday(away).await,
        Ok(Holiday { until: None, days_left: 24, booked: vec![] })
    );
    assert_eq!(game.deadline().await, Some(START + DAY * 9));
    game.wait(DAY * 2).await;
    game.service.holidays().take_holiday(away, 2).await.unwrap();
    game.wait(DAY * 3 - TICK).await;
    assert_eq!(game.missed().await, []);
    game.wait(TICK).await;
    assert_eq!(game.missed().await.len(), 1);
}

async fn a_holiday_does_not_pause_a_live_clock(database: &Database) {
    let game = Game::of_two(database, timed(TurnLimit::Live)).await;
    game.service.holidays().take_holiday(&game.seats[0], 3).await.unwrap();
    assert_eq!(game.deadline().await, Some(START + Duration::from_mins(2)));
}

async fn a_year_has_thirty_days_of_holiday(database: &Database) {
    let service = open(database).await;
    let [ada] = members(&service).await;
    assert_eq!(code(service.holidays().take_holiday(&ada, 0).await), "holiday-length");
    assert_eq!(code(service.holidays().take_holiday(&ada, 31).await), "holiday-length");
    service.holidays().take_holiday(&ada, 28).await.unwrap();
    assert_eq!(code(service.holidays().take_holiday(&ada, 1).await), "on-holiday");

    service.scheduler().skip_time(DAY * 364).await.unwrap();
    assert_eq!(code(service.holidays().take_holiday(&ada, 3).await), "holiday-length");
    service.scheduler().skip_time(DAY).await.unwrap();
    assert_eq!(
        service.holidays().holiday(&ada).await,
        Ok(Holiday { until: None, days_left: 30, booked: vec![] })
    );
}

async fn an_idler_can_be_hurried_after_thirty_days(database: &Database) {
    let game = Game::of_two(database, timed(TurnLimit::Unlimited)).await;
    let tables = game.service.tables();
    game.wait(DAY * 30 - TICK).await;
    assert_eq!(code(tables.hurry(game.id, &game.seats[1], 0).await), "cannot-hurry");
    game.wait(TICK).await;
    assert_eq!(game.deadline().await, None);

    tables.hurry(game.id, &game.seats[1], 0).await.unwrap();
    assert_eq!(notice(&game.service, &game.seats[0]).await.as_deref(), Some("deadline-near"));
    game.wait(DAY * 7).await;
    assert_eq!((game.missed().await.len(), game.deadline().await), (1, None));

    // The idler stays on the clock until they take a turn themselves.
    game.play_a_turn().await;
    assert_eq!(game.deadline().await, Some(START + DAY * 44));
    game.play_a_turn().await;
    game.play_a_turn().await;
    assert_eq!(game.deadline().await, None);
}

async fn downtime_counts_against_nobody(database: &Database) {
    let game = Game::of_two(database, timed(TurnLimit::OneDay)).await;
    let other = Service::open(Config::clone(game.service.config())).await.unwrap();
    game.wait(DAY / 2).await;
    game.service.config().clock.advance(DAY * 5);

    let (here, there) = (game.service.scheduler(), other.scheduler());
    let now = game.service.now();
    assert_eq!(tokio::join!(here.beat(), there.beat()), (Ok(now), Ok(now)));
    assert_eq!(game.deadline().await, Some(START + DAY * 6));
    game.wait(DAY / 2 - TICK).await;
    assert_eq!(game.missed().await, []);
    game.wait(TICK).await;
    assert_eq!(game.missed().await.len(), 1);
}

async fn a_step_of_the_clock_either_way_costs_nobody_a_deadline(database: &Database) {
    let game = Game::of_two(database, timed(TurnLimit::Live)).await;
    let clock = &game.service.config().clock;
    let tick = async || {
        game.service.scheduler().attend_to_some(game.service.scheduler().beat().await.unwrap()).await.unwrap()
    };
    game.wait(Duration::from_mins(1)).await;

    // The step comes between the scheduler's look at the clock and its work.
    let checked = game.service.scheduler().beat().await.unwrap();
    clock.advance(DAY);
    game.service.scheduler().attend_to_some(checked).await.unwrap();
    tick().await;
    assert_eq!(game.deadline().await, Some(game.service.now() + Duration::from_mins(1)));

    clock.set_back(DAY * 2);
    tick().await;
    game.play_a_turn().await;
    clock.advance(DAY);
    tick().await;
    assert_eq!(game.missed().await, []);
    game.wait(Duration::from_mins(2)).await;
    assert_eq!(game.missed().await.len(), 1, "the clock still runs");
}

async fn the_table_says_what_was_played_and_how_many_misses_are_left(database: &Database) {
    let game = Game::of_two(database, timed(TurnLimit::OneDay)).await;
    game.wait(DAY).await;
    let [Event::Turn { die, .. }] = game.missed().await[..] else { panic!("one turn was missed") };
    let table = game.table().await;
    assert_eq!(table.players[0].misses_left, Some(2));
    assert!(table.played_for_you.as_ref().unwrap().contains(&format!(" by {}.", die.pips())), "{table:?}");
    assert_eq!(game.seen_by(1).await.table().played_for_you, None);

    game.play_a_turn().await;
    let table = game.play_a_turn().await.table();
    assert_eq!((table.players[0].misses_left, table.played_for_you), (None, None));
}
