use std::time::Duration;

use protocol::{
    Viewer,
    tables::{NewTable, TableId},
};
use rules::astralida::Event;
use service::{Analysed, Ending, Result, Service, WonBy};
use testkit::{Database, on_both_databases};

use super::{Game, astralida, code};

on_both_databases!(
    an_ending_names_the_winner_the_turn_that_helped_them_and_each_viewers_new_cards,
    a_game_has_no_ending_while_it_runs_and_a_resignation_needs_no_analysis,
);

async fn ending(service: &Service, id: TableId, viewer: Option<&Viewer>) -> Result<Ending> {
    loop {
        let ending = service.review().ending(&service.tables().open(id, viewer, None).await?, viewer).await?;
        if !ending.analysing {
            return Ok(ending);
        }
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

async fn an_ending_names_the_winner_the_turn_that_helped_them_and_each_viewers_new_cards(
    database: &Database,
) {
    let terms = || NewTable { public: true, ..astralida(2, 12) };
    let first = Game::of_two(database, terms()).await;
    first.play_to_the_end().await;
    let game = Game::start(&first.service, &first.seats, terms()).await;
    let mut had = Vec::new();
    for player in &game.seats {
        had.push(game.service.collection().cards(player).await.unwrap());
    }
    game.play_to_the_end().await;
    let record = game.record().await;
    let end = record.position().unwrap();
    let winner = end.winners()[0];

    for (seat, player) in game.seats.iter().enumerate() {
        let ending = ending(&game.service, game.id, Some(player)).await.unwrap();
        assert_eq!((ending.you, &ending.winners, ending.rival), (Some(seat), &end.winners(), 1 - winner));
        assert!(ending.cards.iter().map(|won| won.card).eq(end.players()[seat].cards.iter()));
        assert!(
            ending.cards.iter().all(|won| won.new == had[seat].iter().all(|had| had.card != won.card.id()))
        );
        assert_eq!(ending.album, Some(had[seat].len() + ending.cards.iter().filter(|won| won.new).count()));
    }

    let watched = ending(&game.service, game.id, None).await.unwrap();
    let [first, second] = [winner, 1 - winner].map(|seat| end.players()[seat].cards.len());
    assert_eq!(watched.won_by, if first > second { WonBy::Cards } else { WonBy::Wealth });
    assert_eq!((watched.cards.len(), watched.album), (first, None));
    let Ok(Analysed::Fully(analysis)) = game.service.review().analysis(game.id, None).await else { panic!() };
    let turn = watched.deciding_turn.unwrap();
    assert!(matches!(record.events[turn.event], Event::Turn { seat, .. } if seat == turn.seat));
    assert_eq!(f32::from(turn.percent_after), (100.0 * analysis.steps[turn.event].chances[winner]).round());
    assert!(turn.percent_after > turn.percent_before);
}

async fn a_game_has_no_ending_while_it_runs_and_a_resignation_needs_no_analysis(database: &Database) {
    let game = Game::of_two(database, astralida(2, 12)).await;
    let (service, me) = (&game.service, &game.seats[0]);
    game.play_a_turn().await;
    game.play_a_turn().await;
    assert_eq!(code(ending(service, game.id, Some(me)).await), "game-running");
    service.tables().resign(game.id, me, None).await.unwrap();
    let Ending { winners, won_by, rival, luck_percent, .. } =
        ending(service, game.id, Some(me)).await.unwrap();
    assert_eq!((winners, won_by, rival, luck_percent), (vec![1], WonBy::Resignation, 0, None));

    let called_off = Game::start(service, &game.seats, astralida(2, 12)).await;
    service.tables().resign(called_off.id, me, None).await.unwrap();
    assert_eq!(code(ending(service, called_off.id, Some(me)).await), "no-ending");
}
