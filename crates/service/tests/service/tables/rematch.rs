//! A rematch says where it stands.

use protocol::tables::{Cancellation, Player, RematchOffer, Status};
use testkit::{Database, on_both_databases};

use super::{Game, astralida, members};
use crate::open;

on_both_databases!(
    a_rematch_names_who_offered_who_is_to_answer_and_who_declined,
    a_declined_rematch_can_be_offered_again
);

async fn offer(game: &Game) -> RematchOffer {
    game.seen_by(0).await.rematch_offer().await.unwrap().expect("an offer")
}

fn seats(players: &[Player]) -> Vec<usize> {
    players.iter().filter_map(|player| player.seat).collect()
}

async fn a_rematch_names_who_offered_who_is_to_answer_and_who_declined(database: &Database) {
    let service = open(database).await;
    let game = Game::start(&service, &members::<3>(&service).await, astralida(3, 1)).await;
    game.play_to_the_end().await;
    assert_eq!(game.seen_by(0).await.rematch_offer().await, Ok(None));

    let new = service.tables().rematch(game.id, &game.seats[1]).await.unwrap().id();
    let offered = offer(&game).await;
    assert_eq!((offered.offered_by.unwrap().seat, seats(&offered.yet_to_answer)), (Some(1), vec![0, 2]));
    service.tables().leave(new, &game.seats[2]).await.unwrap();
    let answered = offer(&game).await;
    assert_eq!((seats(&answered.yet_to_answer), seats(&answered.declined)), (vec![0], vec![2]));
}

async fn a_declined_rematch_can_be_offered_again(database: &Database) {
    let game = Game::of_two(database, astralida(2, 1)).await;
    game.play_to_the_end().await;
    let tables = game.service.tables();
    let new = tables.rematch(game.id, &game.seats[0]).await.unwrap().id();
    tables.leave(new, &game.seats[1]).await.unwrap();
    let declined = offer(&game).await;
    assert_eq!((declined.cancellation, seats(&declined.declined)), (Some(Cancellation::Declined), vec![1]));

    tables.rematch(game.id, &game.seats[1]).await.unwrap();
    assert_eq!(offer(&game).await.status, Status::Open);
}
