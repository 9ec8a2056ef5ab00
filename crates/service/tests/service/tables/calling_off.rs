//! Offers that lapse, and games that count for nothing.

use std::time::Duration;

use protocol::{
    Viewer,
    tables::{BotLevel, Cancellation, NewTable, Status, TableId, TableView, TurnLimit},
};
use service::{Service, live::Interest};
use testkit::{Database, on_both_databases};

use super::{DAY, Game, astralida, members, notice};
use crate::open;

on_both_databases!(
    a_live_offer_lapses_five_minutes_after_its_host_has_gone,
    other_offers_and_challenges_lapse_after_two_weeks,
    a_live_clock_waits_until_everybody_has_come,
    a_live_game_to_which_somebody_never_comes_has_no_result,
    a_game_of_two_counts_for_neither_if_one_never_played,
    a_larger_table_is_rated_among_those_who_played,
    a_game_with_only_bots_left_ends_at_once,
    an_invitation_says_what_became_of_it,
);

const MINUTE: Duration = Duration::from_mins(1);

fn live_offer() -> NewTable {
    NewTable { turn_limit: TurnLimit::Live, public: true, rated: true, ..astralida(2, 6) }
}

async fn table(service: &Service, id: TableId, me: &Viewer) -> TableView {
    service.tables().open(id, Some(me), None).await.unwrap().table()
}

async fn wait_minutes(service: &Service, minutes: u32) {
    for _ in 0..minutes {
        service.scheduler().skip_time(MINUTE).await.unwrap();
    }
}

/// Whether the profile has a rating, and how many games it counts.
async fn standing(service: &Service, of: &Viewer) -> (bool, u32) {
    let profile = service.history().profile(&of.name).await.unwrap();
    (profile.rating.is_some(), profile.results.iter().map(|tally| tally.played).sum())
}

async fn a_live_offer_lapses_five_minutes_after_its_host_has_gone(database: &Database) {
    let service = open(database).await;
    let (tables, [ada]) = (service.tables(), members(&service).await);
    let id = tables.create(&ada, live_offer()).await.unwrap().id();
    for _ in 0..3 {
        wait_minutes(&service, 4).await;
        assert_eq!(tables.visit(id, Some(&ada), None).await.unwrap().table().status, Status::Open);
    }
    wait_minutes(&service, 5).await;
    assert_eq!(table(&service, id, &ada).await.cancellation, Some(Cancellation::Lapsed));
    assert_eq!(notice(&service, &ada).await.as_deref(), Some("offer-lapsed"));
    assert!(service.lists().lobby(None, None).await.unwrap().is_empty());
}

#[tokio::test]
async fn a_host_who_streams_the_table_is_present() {
    let database = Database::sqlite().await;
    let service = open(&database).await;
    let [ada] = members(&service).await;
    let id = service.tables().create(&ada, live_offer()).await.unwrap().id();
    let interest = Interest { table: Some(id), ..Interest::default() };
    let _stream = service.live().subscribe(Some(&ada), [127, 0, 0, 1].into(), interest).await.unwrap();
    wait_minutes(&service, 20).await;
    assert_eq!(table(&service, id, &ada).await.status, Status::Open);
}

async fn other_offers_and_challenges_lapse_after_two_weeks(database: &Database) {
    let service = open(database).await;
    let (tables, [ada, boris]) = (service.tables(), members(&service).await);
    let new = NewTable { challenge: vec![boris.name.clone()], ..astralida(2, 6) };
    let id = tables.create(&ada, new).await.unwrap().id();
    service.scheduler().skip_time(DAY * 14 - MINUTE).await.unwrap();
    assert_eq!(notice(&service, &boris).await.as_deref(), Some("challenge"));
    service.scheduler().skip_time(MINUTE).await.unwrap();
    assert_eq!(table(&service, id, &ada).await.cancellation, Some(Cancellation::Lapsed));
    assert_eq!(notice(&service, &ada).await.as_deref(), Some("offer-lapsed"));
    assert_eq!(notice(&service, &boris).await, None);
}

async fn a_live_clock_waits_until_everybody_has_come(database: &Database) {
    let service = open(database).await;
    let (tables, [ada, boris]) = (service.tables(), members(&service).await);
    let id = tables.create(&ada, live_offer()).await.unwrap().id();
    tables.join(id, &boris, None).await.unwrap();
    wait_minutes(&service, 9).await;
    let deadline = |table: &TableView| table.players.iter().find_map(|player| player.clock?.deadline);
    let waiting = table(&service, id, &boris).await;
    assert_eq!((waiting.status, deadline(&waiting)), (Status::Playing, None));
    assert!(waiting.players.iter().all(|player| player.yet_to_come != player.yours));
    let inbox = service.notifications().inbox(&ada).await.unwrap();
    assert!(inbox.iter().any(|news| news.kind.id() == "game-starting"), "{inbox:?}");

    let begun = tables.visit(id, Some(&ada), None).await.unwrap().table();
    assert_eq!((deadline(&begun), begun.expires_at), (Some(service.now() + MINUTE * 2), None));
}

async fn a_live_game_to_which_somebody_never_comes_has_no_result(database: &Database) {
    let service = open(database).await;
    let (tables, people) = (service.tables(), members::<2>(&service).await);
    let id = tables.create(&people[0], live_offer()).await.unwrap().id();
    tables.join(id, &people[1], None).await.unwrap();
    wait_minutes(&service, 10).await;
    for person in &people {
        let table = table(&service, id, person).await;
        assert_eq!((table.status, table.cancellation), (Status::Over, Some(Cancellation::NoShow)));
        assert_eq!(standing(&service, person).await, (false, 0));
        assert_eq!(notice(&service, person).await.as_deref(), Some("game-over"));
    }
    assert_eq!(service.checker().check(None).await, Ok(vec![(id, None)]));
}

async fn a_game_of_two_counts_for_neither_if_one_never_played(database: &Database) {
    let game = Game::of_two(database, NewTable { rated: true, ..astralida(2, 6) }).await;
    game.play_a_turn().await;
    game.wait(DAY * 3).await;
    game.service.tables().resign(game.id, &game.seats[1], None).await.unwrap();
    assert!(game.table().await.is_called_off());
    for person in &game.seats {
        assert_eq!(standing(&game.service, person).await, (false, 0));
    }
}

async fn a_larger_table_is_rated_among_those_who_played(database: &Database) {
    let service = open(database).await;
    let game =
        Game::start(&service, &members::<3>(&service).await, NewTable { rated: true, ..astralida(3, 2) })
            .await;
    service.tables().resign(game.id, &game.seats[0], None).await.unwrap();
    game.play_to_the_end().await;
    assert_eq!(game.table().await.why_called_off(), Some("for-you"));
    for (person, expected) in game.seats.iter().zip([(false, 0), (true, 1), (true, 1)]) {
        assert_eq!(standing(&service, person).await, expected);
    }
}

async fn a_game_with_only_bots_left_ends_at_once(database: &Database) {
    let service = open(database).await;
    let (tables, [ada]) = (service.tables(), members(&service).await);
    let new = NewTable { bots: vec![BotLevel::Master; 8], ..astralida(9, 360) };
    let id = tables.create(&ada, new).await.unwrap().id();
    assert_eq!(tables.resign(id, &ada, None).await.unwrap().table().status, Status::Over);
    assert_eq!(service.checker().check(None).await, Ok(vec![(id, None)]));
}

async fn an_invitation_says_what_became_of_it(database: &Database) {
    let service = open(database).await;
    let (tables, [ada, boris, chloe]) = (service.tables(), members(&service).await);
    let offer = async || tables.create(&ada, astralida(2, 6)).await.unwrap().table();
    let (spent, withdrawn, lapsed) = (offer().await, offer().await, offer().await);
    tables.join(spent.id, &boris, spent.invite.as_deref()).await.unwrap();
    tables.withdraw(withdrawn.id, &ada).await.unwrap();
    service.scheduler().skip_time(DAY * 14).await.unwrap();
    for (table, words) in [(&spent, "is spent"), (&withdrawn, "has withdrawn"), (&lapsed, "has lapsed")] {
        let told =
            async |key| tables.open(table.id, Some(&chloe), key).await.unwrap_err().message(chloe.locale);
        assert!(told(table.invite.as_deref()).await.contains(words));
        assert_eq!(told(Some("a guess")).await, "There is no such table, or it is private.");
    }
}
