//! Places that change hands, and what is left when people or rooms go.

use std::time::Duration;

use protocol::{
    Viewer,
    rooms::{Entrance, MAX_MEMBERS},
    tables::{BotLevel, Status},
    tournaments::{NewTournament, Order, OrderKind},
};
use testkit::{Database, on_both_databases};

use super::{Evening, code, guest, terms};
use crate::{PASSWORD, member, open};

on_both_databases!(
    a_device_gives_up_an_unused_place_for_one_that_it_is_handed,
    a_player_is_handed_their_seat_back_from_a_bot,
    with_the_same_deal_the_organiser_takes_no_seat_over,
    a_full_room_has_a_place_again_when_somebody_is_removed,
    a_deleted_account_takes_no_result_but_its_own,
    a_lost_guest_leaves_no_tournament_behind,
    tables_of_bots_go_with_their_tournament,
);

impl Evening {
    async fn hand(&self, number: u32, to: &Viewer) -> service::Result<Entrance> {
        let handover = self.service.rooms().hand_over(self.id, &self.organiser, number).await?;
        self.service.rooms().enter(self.id, to, handover.path.split('=').nth(1), None).await
    }

    async fn seat_a_bot_for(&self, number: u32) {
        self.order(Order { player: Some(number), ..OrderKind::SeatBot.into() }).await.unwrap();
    }

    async fn has_table(&self, player: &Viewer) -> bool {
        self.service.tournaments().get(self.id, Some(player), None).await.unwrap().your_table.is_some()
    }
}

async fn a_device_gives_up_an_unused_place_for_one_that_it_is_handed(database: &Database) {
    let mut evening = Evening::start(database, 2, terms(1, 2)).await;
    assert_eq!(code(evening.hand(1, evening.player(2)).await), "has-a-place");
    let phone = evening.arrive().await;
    evening.hand(1, &phone).await.unwrap();
    assert!(evening.has_table(&phone).await);
    assert!(evening.view().await.player(3).is_none());
}

async fn a_player_is_handed_their_seat_back_from_a_bot(database: &Database) {
    let evening = Evening::start(database, 2, terms(1, 2)).await;
    evening.seat_a_bot_for(1).await;
    assert!(!evening.has_table(evening.player(1)).await);
    evening.hand(1, evening.player(1)).await.unwrap();
    assert!(evening.has_table(evening.player(1)).await);
}

async fn with_the_same_deal_the_organiser_takes_no_seat_over(database: &Database) {
    let evening = Evening::start(database, 4, NewTournament { same_deal: true, ..terms(1, 2) }).await;
    assert_eq!(code(evening.hand(1, &evening.organiser).await), "organiser-keeps-role");
}

async fn a_full_room_has_a_place_again_when_somebody_is_removed(database: &Database) {
    let mut evening = Evening::gather(database, MAX_MEMBERS, terms(1, 2)).await;
    let add_bot = Order { level: Some(BotLevel::ALL[0]), ..OrderKind::AddBot.into() };
    assert_eq!(code(evening.order(add_bot).await), "room-is-full");
    evening.service.rooms().remove(evening.id, &evening.organiser, Some(1)).await.unwrap();
    evening.arrive().await;
    assert_eq!(code(evening.order(add_bot).await), "room-is-full");
}

async fn a_deleted_account_takes_no_result_but_its_own(database: &Database) {
    let evening = Evening::gather(database, 1, terms(1, 2)).await;
    let (service, ann) = (&evening.service, member(&evening.service, "Ann").await);
    service.rooms().enter(evening.id, &ann, Some(&evening.invite), None).await.unwrap();
    evening.order(OrderKind::Start).await.unwrap();
    evening.seat_a_bot_for(1).await;
    service.accounts().delete(&ann, PASSWORD).await.unwrap();
    let view = evening.move_on().await;
    assert_eq!(
        (view.status, view.standings[0].player.number, view.standings[0].points),
        (Status::Over, 1, 100)
    );
}

async fn a_lost_guest_leaves_no_tournament_behind(database: &Database) {
    let service = open(database).await;
    let made = service.tournaments().create(&guest(&service).await, terms(1, 2)).await.unwrap();
    let find = async || service.tournaments().get(made.id, None, made.invite.as_deref()).await;
    assert_eq!(find().await.unwrap().name, "Thursday");
    service.config().clock.advance(Duration::from_hours(2));
    service.sweep().await.unwrap();
    assert_eq!(code(find().await), "not-found");
}

async fn tables_of_bots_go_with_their_tournament(database: &Database) {
    let evening = Evening::gather(database, 1, terms(1, 2)).await;
    for _ in 0..3 {
        evening.order(Order { level: Some(BotLevel::ALL[0]), ..OrderKind::AddBot.into() }).await.unwrap();
    }
    for table in evening.order(OrderKind::Start).await.unwrap().tables {
        evening.order(Order { table: Some(table), ..OrderKind::EndTable.into() }).await.unwrap();
    }
    assert_eq!(evening.move_on().await.status, Status::Over);
    let service = &evening.service;
    let tables_after_a_sweep = async || {
        service.sweep().await.unwrap();
        service.checker().check(None).await.unwrap().len()
    };
    assert_eq!(tables_after_a_sweep().await, 2);
    service.rooms().delete(evening.id, &evening.organiser).await.unwrap();
    assert_eq!(tables_after_a_sweep().await, 1, "the player keeps theirs");
}
