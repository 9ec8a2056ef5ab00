use std::time::Duration;

use protocol::{
    rooms::MemberState,
    tables::{BotLevel, Status},
    tournaments::{NewTournament, Order, OrderKind},
};
use testkit::{Database, on_both_databases};

use super::{Evening, code, guest, terms};

on_both_databases!(
    a_latecomer_plays_once_admitted_and_whoever_went_does_not,
    a_pause_stops_moves_and_clocks_and_gives_the_time_back,
    a_table_that_is_ended_ranks_its_players_as_they_stand,
    a_seat_goes_to_a_bot_and_then_to_a_new_device,
);

fn about(player: u32, action: OrderKind) -> Order {
    Order { player: Some(player), ..action.into() }
}

async fn a_latecomer_plays_once_admitted_and_whoever_went_does_not(database: &Database) {
    let mut evening = Evening::start(database, 4, NewTournament { by_hand: true, ..terms(3, 9) }).await;
    evening.arrive().await;
    evening.arrive().await;
    assert!(evening.view().await.outside.iter().map(|late| late.state).eq([MemberState::Waiting; 2]));
    let tournaments = evening.service.tournaments();
    assert_eq!(
        code(tournaments.order(evening.id, evening.player(1), about(5, OrderKind::Admit)).await),
        "not-organiser"
    );
    evening.order(about(5, OrderKind::Admit)).await.unwrap();
    evening.order(Order { level: Some(BotLevel::Novice), ..OrderKind::AddBot.into() }).await.unwrap();
    evening.order(about(1, OrderKind::Remove)).await.unwrap();
    tournaments.withdraw(evening.id, evening.player(2)).await.unwrap();
    let table = evening.table(evening.view().await.tables[0]).await;
    assert_eq!(table.players.iter().filter(|player| player.left).count(), 2);
    let back = tournaments.join(evening.id, evening.player(1), Some(&evening.invite)).await.unwrap();
    assert_eq!(back.you.unwrap().state, MemberState::Removed);
    assert_eq!(code(evening.order(OrderKind::Start).await), "tournament-running");

    evening.play_game().await;
    assert!(evening.move_on().await.is_between_games());
    let mut seated = evening.order(OrderKind::Start).await.unwrap().seating.remove(0).players;
    seated.sort_unstable();
    assert_eq!(seated, [3, 4, 5, 7]);
    assert_eq!(evening.order(OrderKind::Finish).await.unwrap().games, 2);
    evening.play_game().await;
    assert_eq!(evening.move_on().await.status, Status::Over);
}

async fn a_pause_stops_moves_and_clocks_and_gives_the_time_back(database: &Database) {
    let evening = Evening::start(database, 2, terms(1, 2)).await;
    let table = evening.view().await.seating.remove(0);
    let deadline = async || evening.table(table.id).await.players[0].clock.unwrap().deadline;
    let (before, hour) = (deadline().await.unwrap(), Duration::from_hours(1));

    evening.order(OrderKind::Pause).await.unwrap();
    evening.service.scheduler().skip_time(hour).await.unwrap();
    assert_eq!(code(evening.play_a_turn(table.id, &table.players).await), "tournament-paused");
    assert_eq!(deadline().await, None);
    evening.order(OrderKind::Resume).await.unwrap();
    assert_eq!(deadline().await, Some(before + hour));
    evening.order(OrderKind::MoreTime).await.unwrap();
    assert_eq!(deadline().await, Some(before + hour + Duration::from_mins(2)));
    evening.play_a_turn(table.id, &table.players).await.unwrap();
}

async fn a_table_that_is_ended_ranks_its_players_as_they_stand(database: &Database) {
    let evening = Evening::start(database, 3, terms(1, 3)).await;
    let table = evening.view().await.tables[0];
    evening.order(Order { table: Some(table), ..OrderKind::EndTable.into() }).await.unwrap();
    assert_eq!(evening.table(table).await.status, Status::Over);
    let view = evening.move_on().await;
    assert_eq!(view.status, Status::Over);
    assert!(view.standings.iter().all(|line| (line.place, line.points) == (1, 50)), "nobody had moved");
}

async fn a_seat_goes_to_a_bot_and_then_to_a_new_device(database: &Database) {
    let evening = Evening::start(database, 2, terms(1, 2)).await;
    let (service, table) = (&evening.service, evening.view().await.seating.remove(0));
    let (number, old) = (table.players[0], evening.player(table.players[0]));
    evening.order(about(number, OrderKind::SeatBot)).await.unwrap();
    service.scheduler().attend_to_all_due().await.unwrap();
    assert_eq!(evening.table(table.id).await.awaiting, [1]);
    assert_eq!(service.tournaments().get(evening.id, Some(old), None).await.unwrap().your_table, None);

    let join_code = service.rooms().hand_over(evening.id, &evening.organiser, number).await.unwrap();
    let (key, new) = (join_code.path.split('=').nth(1), guest(service).await);
    service.rooms().enter(evening.id, &new, key, Some("Phoenix")).await.unwrap();
    let seen = service.tables().open(table.id, Some(&new), None).await.unwrap().table();
    assert_eq!((seen.you, seen.players[0].name.as_str()), (Some(0), "Phoenix"));
    assert_eq!(code(service.tournaments().get(evening.id, Some(old), None).await), "not-found");
    assert_eq!(code(service.rooms().enter(evening.id, &guest(service).await, key, None).await), "not-found");
}
