use protocol::tables::{BotLevel, NewTable, Occupant, TableKind};
use rules::astralida::Event;
use service::games::Astralida;
use testkit::{Database, on_both_databases};

use super::{Game, astralida, code, members, record_of};
use crate::open;

on_both_databases!(
    a_branch_tries_a_turn_again_with_its_die_and_then_throws_fresh_ones,
    a_branch_needs_a_finished_game_and_a_position_with_a_move,
    a_take_back_forks_before_the_last_own_turn,
    only_a_practice_table_has_hints_and_take_backs,
);

async fn a_branch_tries_a_turn_again_with_its_die_and_then_throws_fresh_ones(database: &Database) {
    let game = Game::of_two(database, astralida(2, 24)).await;
    game.play_to_the_end().await;
    let (me, record) = (&game.seats[0], game.record().await);
    let cards = game.service.collection().cards(me).await.unwrap();
    let Event::Turn { seat: 1, die, .. } = record.events[8] else { panic!("the second turn of round 3") };

    let branch = game.service.review().branch(game.id, me, 8, None, BotLevel::Novice).await.unwrap();
    let table = branch.view::<Astralida>().await.unwrap();
    assert_eq!((table.kind, table.you, table.your_deadline()), (TableKind::Practice, Some(1), None));
    assert_eq!((table.players[0].occupant, table.play.unwrap().die), (Occupant::Bot, Some(die.pips())));
    assert_ne!(table.commitment, game.table().await.commitment);
    assert_eq!(record_of(&branch).await.events, record.events[..8]);

    let practice = Game { service: game.service.clone(), id: branch.id(), seats: vec![me.clone()] };
    practice.play_to_the_end().await;
    let played = practice.record().await;
    assert_eq!((&played.events[..8], played.inherited), (&record.events[..8], Some(9)));
    assert_eq!(game.service.collection().cards(me).await.unwrap(), cards);
}

async fn a_branch_needs_a_finished_game_and_a_position_with_a_move(database: &Database) {
    let game = Game::of_two(database, astralida(2, 1)).await;
    let branch = |at, seat| game.service.review().branch(game.id, &game.seats[0], at, seat, BotLevel::Novice);
    assert_eq!(code(branch(1, None).await), "game-running");
    game.play_to_the_end().await;
    for (at, seat) in [(3, None), (4, None), (usize::MAX, None), (1, Some(2))] {
        assert_eq!(code(branch(at, seat).await), "bad-position");
    }
    let from_the_start = branch(0, Some(1)).await.unwrap().table();
    assert_eq!((from_the_start.you, from_the_start.awaiting), (Some(1), vec![0]));
}

async fn a_take_back_forks_before_the_last_own_turn(database: &Database) {
    let service = open(database).await;
    let bots = vec![BotLevel::Novice, BotLevel::Yardstick];
    let game = Game::start(
        &service,
        &members::<1>(&service).await,
        NewTable { kind: TableKind::Practice, bots, ..astralida(3, 6) },
    )
    .await;
    let me = &game.seats[0];
    service.scheduler().attend_to_all_due().await.unwrap();
    assert_eq!(code(service.review().take_back(game.id, me).await), "nothing-to-take-back");

    let before = game.seen_by(0).await.view::<Astralida>().await.unwrap();
    let hint = service.review().hint(game.id, me).await.unwrap();
    service.astralida().play(game.id, me, before.version, hint.turn).await.unwrap();
    assert_eq!(code(service.review().hint(game.id, me).await), "not-your-turn");
    service.scheduler().attend_to_all_due().await.unwrap();
    service.notes().save_note(game.id, me, "Keep Mars out of Libra").await.unwrap();

    let fork = service.review().take_back(game.id, me).await.unwrap();
    let after = fork.view::<Astralida>().await.unwrap();
    let [was, is] = [before, after].map(|table| {
        let play = table.play.unwrap();
        (play.position, play.die, table.you, Vec::from_iter(table.players.iter().map(|player| player.bot)))
    });
    assert_eq!(is, was);
    assert_ne!(fork.table().commitment, game.table().await.commitment);
    assert_eq!(fork.note().await.unwrap(), "Keep Mars out of Libra");
    assert_eq!(
        Vec::from_iter(service.lists().current(me).await.unwrap().iter().map(|seen| seen.id())),
        [fork.id()]
    );
}

async fn only_a_practice_table_has_hints_and_take_backs(database: &Database) {
    let service = open(database).await;
    let [ada, boris] = members(&service).await;
    for (kind, who, refusal) in
        [(TableKind::Standard, &ada, "not-practice"), (TableKind::Practice, &boris, "no-such-table")]
    {
        let new = NewTable { kind, bots: vec![BotLevel::Novice], ..astralida(2, 6) };
        let id = service.tables().create(&ada, new).await.unwrap().id();
        assert_eq!(code(service.review().hint(id, who).await), refusal);
        assert_eq!(code(service.review().take_back(id, who).await), refusal);
    }
}
