use futures::future::join_all;
use protocol::{
    Viewer,
    history::Rating,
    tables::{BotLevel, NewTable, TableId},
};
use rules::dice::{Draws, Seed};
use service::{PROVISIONAL_GAMES, Service, skill::Skill};
use skillratings::{
    Outcomes,
    weng_lin::{WengLinConfig, WengLinRating, weng_lin},
};
use sqlx::{AnyConnection, Connection};
use testkit::{Database, on_both_databases};

use super::{Game, astralida, history::resigned, members};
use crate::open;

on_both_databases!(
    a_rated_game_moves_each_rating_by_rank_and_only_once,
    no_other_game_is_rated,
    games_that_end_at_once_on_two_instances_all_count,
    provisional_ratings_rank_after_the_others,
    a_rating_is_provisional_until_five_games_and_three_opponents,
    a_stored_rating_with_too_few_opponents_becomes_provisional,
);

fn rated(seats: u8) -> NewTable {
    NewTable { rated: true, ..astralida(seats, 6) }
}

/// A rated game in which everybody has taken a turn.
async fn under_way(service: &Service, people: &[Viewer]) -> Game {
    let game = Game::start(service, people, rated(people.len() as u8)).await;
    for _ in people {
        game.play_a_turn().await;
    }
    game
}

/// The same, once its first player has resigned.
async fn lost_by_first(service: &Service, people: &[Viewer]) -> TableId {
    service.tables().resign(under_way(service, people).await.id, &people[0], None).await.unwrap().id()
}

async fn rating(service: &Service, of: &Viewer) -> Option<Rating> {
    service.history().profile(&of.name).await.unwrap().rating
}

async fn a_rated_game_moves_each_rating_by_rank_and_only_once(database: &Database) {
    let service = open(database).await;
    let people = members::<3>(&service).await;
    let (tables, id) = (service.tables(), lost_by_first(&service, &people).await);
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
        games.push(under_way(instance, &people).await);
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
    for winner in [1, 1, 1, 2, 3] {
        lost_by_first(&service, &[people[0].clone(), people[winner].clone()]).await;
    }
    let leaders = service.history().leaderboard().await.unwrap();
    let order =
        Vec::from_iter(leaders.iter().map(|leader| (leader.name.as_str(), leader.rating.provisional)));
    assert_eq!(order, [("Ada", false), ("Boris", true), ("Chloé", true), ("Дарья", true)]);
    assert!(leaders[0].rating.points < leaders[3].rating.points);
}

async fn a_rating_is_provisional_until_five_games_and_three_opponents(database: &Database) {
    let service = open(database).await;
    let people = members::<4>(&service).await;
    let is_provisional = async |person: usize| rating(&service, &people[person]).await.unwrap().provisional;
    for _ in 0..PROVISIONAL_GAMES {
        lost_by_first(&service, &people[..2]).await;
    }
    lost_by_first(&service, &[people[0].clone(), people[2].clone()]).await;
    assert!(is_provisional(0).await, "six games, against two people");

    let game = under_way(&service, &people).await;
    for person in &people[1..] {
        service.tables().resign(game.id, person, None).await.unwrap();
    }
    assert!(!is_provisional(0).await && !is_provisional(1).await);
    assert!(is_provisional(3).await, "three people, in one game");
}

async fn a_stored_rating_with_too_few_opponents_becomes_provisional(database: &Database) {
    let service = open(database).await;
    let people = members::<4>(&service).await;
    for winner in [1, 1, 1, 1, 1, 2, 3] {
        lost_by_first(&service, &[people[0].clone(), people[winner].clone()]).await;
    }
    let mut connection = AnyConnection::connect(database.url()).await.unwrap();
    let as_released = "UPDATE ratings SET provisional = 0 WHERE games >= 5";
    let migration = include_str!("../../../../../migrations/sqlite/0011_long_stories.sql");
    for statement in [as_released, migration.split(';').next().unwrap()] {
        sqlx::query(statement).execute(&mut connection).await.unwrap();
    }
    assert!(!rating(&service, &people[0]).await.unwrap().provisional);
    assert!(rating(&service, &people[1]).await.unwrap().provisional);
}

#[test]
fn no_table_moves_a_newcomer_by_150_whoever_sits_there() {
    for opponents in 1..=8 {
        for rating in (0..=3000).step_by(250).map(f64::from) {
            for (uncertainty, rank) in [1.0, 80.0, 200.0].into_iter().flat_map(|it| [(it, 1), (it, 3)]) {
                let mut players = vec![(Skill { rating, uncertainty }, 2); opponents];
                players.push((Skill::NEWCOMER, rank));
                let step = Skill::after_game(&players)[opponents].rating - Skill::NEWCOMER.rating;
                assert!(step.abs().round() < 150.0 && (step > 0.0) == (rank == 1), "{players:?}: {step}");
            }
        }
    }
}

#[test]
fn each_place_at_a_table_of_seven_is_worth_more_than_the_next() {
    let after = Skill::after_game(&Vec::from_iter((1..=7).map(|rank| (Skill::NEWCOMER, rank))));
    let points = Vec::from_iter(after.iter().map(|skill| skill.rating.round()));
    assert_eq!(points, [1600.0, 1567.0, 1533.0, 1500.0, 1467.0, 1433.0, 1400.0]);
}

const CLUBS: u32 = 30;
const SETTLING_GAMES: usize = 500;
const IMPROVEMENT: f64 = 300.0;
const GAMES_SINCE: [usize; 5] = [0, 25, 50, 100, 200];

/// Rates a duel, from its winner and its loser.
type Duel = fn([Skill; 2]) -> [Skill; 2];

/// Eight equals play in random pairs, and then the first grows stronger. Gives that player's lead over the
/// others' mean after each of [`GAMES_SINCE`].
fn club(mut draws: Draws, duel: Duel) -> Vec<f64> {
    let (mut skills, mut order, mut leads) = ([Skill::NEWCOMER; 8], [0, 1, 2, 3, 4, 5, 6, 7], Vec::new());
    for game in 0..=SETTLING_GAMES + GAMES_SINCE[4] {
        let since = game.checked_sub(SETTLING_GAMES);
        if since.is_some_and(|since| GAMES_SINCE.contains(&since)) {
            leads.push(skills[0].rating - skills[1..].iter().map(|skill| skill.rating).sum::<f64>() / 7.0);
        }
        let strength = |player: usize| if player == 0 && since.is_some() { IMPROVEMENT } else { 0.0 };
        draws.shuffle(&mut order);
        for &[a, b] in order.as_chunks().0 {
            // The method's own odds: a logistic curve whose scale is β√2.
            let odds = 1.0 / (1.0 + ((strength(b) - strength(a)) / (200.0 * 2f64.sqrt())).exp());
            let [winner, loser] =
                if f64::from(draws.below(10_000)) < 10_000.0 * odds { [a, b] } else { [b, a] };
            [skills[winner], skills[loser]] = duel([skills[winner], skills[loser]]);
        }
    }
    leads
}

#[test]
fn ratings_follow_a_change_of_strength() {
    let ours: Duel = |[winner, loser]| Skill::after_game(&[(winner, 1), (loser, 2)]).try_into().unwrap();
    let with_no_floor: Duel = |players| {
        let [winner, loser] =
            players.map(|Skill { rating, uncertainty }| WengLinRating { rating, uncertainty });
        let config = WengLinConfig { beta: 200.0, ..WengLinConfig::new() };
        let after = <[WengLinRating; 2]>::from(weng_lin(&winner, &loser, &Outcomes::WIN, &config));
        after.map(|WengLinRating { rating, uncertainty }| Skill { rating, uncertainty })
    };
    let [ours, with_no_floor] = [ours, with_no_floor].map(|duel| {
        let clubs =
            Vec::from_iter((0..CLUBS).map(|number| club(Seed::new([5; 32]).draws("club", number, 0), duel)));
        let mean = |moment: usize| clubs.iter().map(|leads| leads[moment]).sum::<f64>() / f64::from(CLUBS);
        Vec::from_iter((0..GAMES_SINCE.len()).map(mean))
    });
    println!("games since: {GAMES_SINCE:?}\nlead: {ours:.0?}\nwith no floor: {with_no_floor:.0?}");

    assert!(ours[0].abs() < 30.0 && ours.is_sorted());
    assert!(ours[3] > 0.7 * IMPROVEMENT && (ours[4] - IMPROVEMENT).abs() < 0.15 * IMPROVEMENT);
    assert!(with_no_floor[3] < 0.6 * IMPROVEMENT);
}
