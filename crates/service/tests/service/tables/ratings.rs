use futures::future::join_all;
use protocol::{
    Viewer,
    history::Rating,
    tables::{BotLevel, NewTable},
};
use service::{PROVISIONAL_GAMES, Service};
use testkit::{Database, on_both_databases};

use super::{Game, astralida, history::resigned, members};
use crate::open;

on_both_databases!(
    a_rated_game_moves_each_rating_by_rank_and_only_once,
    no_other_game_is_rated,
    games_that_end_at_once_on_two_instances_all_count,
    provisional_ratings_rank_after_the_others,
);

fn rated(seats: u8) -> NewTable {
    NewTable { rated: true, ..astralida(seats, 6) }
}

async fn rating(service: &Service, of: &Viewer) -> Option<Rating> {
    service.history().profile(&of.name).await.unwrap().rating
}

async fn a_rated_game_moves_each_rating_by_rank_and_only_once(database: &Database) {
    let service = open(database).await;
    let people = members::<3>(&service).await;
    let (tables, id) = (service.tables(), resigned(&service, &people, rated(3)).await);
    assert_eq!(rating(&service, &people[0]).await, None);

    // The request that ends the game arrives twice, and a rematch then rewrites its participants.
    let ends = join_all([1, 1].map(|person| tables.resign(id, &people[person], None))).await;
    assert_eq!(ends.iter().filter(|end| end.is_ok()).count(), 1);
    tables.rematch(id, &people[0]).await.unwrap();

    // Each pair is even, so a win over one other is worth σ² / 2c, where c² = 2σ² + 2β²: 50 points.
    for (person, points) in people.iter().zip([1400, 1500, 1600]) {
        assert_eq!(rating(&service, person).await, Some(Rating { points, games: 1, provisional: true }));
    }
}

async fn no_other_game_is_rated(database: &Database) {
    let service = open(database).await;
    let people = members::<2>(&service).await;
    resigned(&service, &people, astralida(2, 6)).await;
    resigned(&service, &people[..1], NewTable { bots: vec![BotLevel::Novice], ..astralida(2, 6) }).await;
    let withdrawn = service.tables().create(&people[0], rated(2)).await.unwrap().id();
    service.tables().withdraw(withdrawn, &people[0]).await.unwrap();
    assert_eq!(service.history().leaderboard().await.unwrap(), []);
}

async fn games_that_end_at_once_on_two_instances_all_count(database: &Database) {
    let instances = [open(database).await, open(database).await];
    let people = members::<2>(&instances[0]).await;
    let mut games = Vec::new();
    for instance in instances.iter().cycle().take(8) {
        games.push(Game::start(instance, &people, rated(2)).await);
    }
    join_all(
        games.iter().map(async |game| game.service.tables().resign(game.id, &people[0], None).await.unwrap()),
    )
    .await;

    let winner = instances[0].history().profile("Boris").await.unwrap();
    assert_eq!((winner.rating.unwrap().games, winner.ratings.len()), (8, 8));
    assert!(winner.ratings.is_sorted_by(|a, b| a.points < b.points), "{:?}", winner.ratings);
}

async fn provisional_ratings_rank_after_the_others(database: &Database) {
    let service = open(database).await;
    let people = members::<4>(&service).await;
    for _ in 0..PROVISIONAL_GAMES {
        resigned(&service, &people[..2], rated(2)).await;
    }
    resigned(&service, &people[2..], rated(2)).await;
    let leaders = service.history().leaderboard().await.unwrap();
    let order =
        Vec::from_iter(leaders.iter().map(|leader| (leader.name.as_str(), leader.rating.provisional)));
    assert_eq!(order, [("Boris", false), ("Ada", false), ("Дарья", true), ("Chloé", true)]);
}
