use protocol::tables::{BotLevel, Cancellation, Motion, NewTable, Pause, Status};
use service::games::{Astralida, SeenAstralida};
use testkit::{Database, on_both_databases};

use super::{DAY, Game, astralida, code, members, notice};
use crate::{START, open};

on_both_databases!(
    a_pause_needs_everybody_and_ends_with_a_days_notice,
    all_can_agree_to_play_on_at_once,
    a_game_called_off_by_all_counts_for_nobody,
    a_proposal_can_be_declined_and_lapses,
    the_last_to_answer_may_leave_instead,
    nobody_agrees_with_a_bot,
);

impl Game {
    async fn all_agree(&self, motion: Motion) {
        for player in &self.seats {
            self.service.tables().agree(self.id, player, motion).await.unwrap();
        }
    }
}

async fn of_three(database: &Database) -> Game {
    let service = open(database).await;
    Game::start(&service, &members::<3>(&service).await, NewTable { public: true, ..astralida(3, 24) }).await
}

async fn a_pause_needs_everybody_and_ends_with_a_days_notice(database: &Database) {
    let game = of_three(database).await;
    let (tables, id) = (game.service.tables(), game.id);
    game.wait(DAY).await;
    tables.agree(id, &game.seats[0], Motion::Pause).await.unwrap();
    assert_eq!(notice(&game.service, &game.seats[2]).await.as_deref(), Some("proposal"));
    let seen = tables.agree(id, &game.seats[1], Motion::Pause).await.unwrap();
    assert_eq!((seen.proposal().unwrap().yet_to_answer, seen.pause()), (vec![2], None));
    assert_eq!(tables.open(id, None, None).await.unwrap().proposal(), None);
    assert_eq!(code(tables.agree(id, &game.seats[2], Motion::CallOff).await), "other-proposal");

    tables.agree(id, &game.seats[2], Motion::Pause).await.unwrap();
    game.wait(DAY * 40).await;
    assert_eq!((game.deadline().await, game.missed().await), (None, vec![]));

    let seen = tables.end_pause(id, &game.seats[2]).await.unwrap();
    assert_eq!(seen.pause(), Some(Pause { since: START + DAY, until: Some(START + DAY * 42) }));
    assert_eq!(notice(&game.service, &game.seats[1]).await.as_deref(), Some("resuming"));
    assert_eq!(code(tables.agree(id, &game.seats[1], Motion::Resume).await), "out-of-place");
    assert_eq!(game.deadline().await, Some(START + DAY * 44));
    game.wait(DAY * 3).await;
    assert_eq!(game.missed().await.len(), 1);
}

async fn all_can_agree_to_play_on_at_once(database: &Database) {
    let game = Game::of_two(database, astralida(2, 24)).await;
    game.all_agree(Motion::Pause).await;
    game.wait(DAY).await;
    game.play_a_turn().await;
    game.wait(DAY).await;
    game.all_agree(Motion::Resume).await;
    assert_eq!(game.deadline().await, Some(START + DAY * 5));
}

async fn a_game_called_off_by_all_counts_for_nobody(database: &Database) {
    let game = Game::of_two(database, NewTable { rated: true, ..astralida(2, 24) }).await;
    for _ in 0..4 {
        game.play_a_turn().await;
    }
    game.all_agree(Motion::CallOff).await;
    let table = game.table().await;
    assert_eq!(
        (table.status, table.cancellation, table.is_called_off()),
        (Status::Over, Some(Cancellation::Agreed), true)
    );
    let profile = game.service.history().profile("Ada").await.unwrap();
    assert_eq!((profile.rating, profile.results), (None, vec![]));
    assert_eq!(code(game.service.tables().resign(game.id, &game.seats[0], None).await), "game-over");
    assert_eq!(game.record().await.events.len(), 7);

    let seen = game.service.tables().open(game.id, Some(&game.seats[0]), None).await.unwrap();
    let fields = seen.api_fields::<serde_json::Value>();
    assert!(fields["to_move"].is_null() && fields["die"].is_null(), "{fields}");
    assert_eq!(seen.view::<Astralida>().await.unwrap().play.unwrap().die, None);
    assert_eq!(seen.legal_turns(), []);
}

async fn a_proposal_can_be_declined_and_lapses(database: &Database) {
    let game = Game::of_two(database, astralida(2, 24)).await;
    let (tables, [first, second]) = (game.service.tables(), [&game.seats[0], &game.seats[1]]);
    tables.agree(game.id, second, Motion::CallOff).await.unwrap();
    assert_eq!(tables.decline(game.id, first).await.unwrap().proposal(), None);
    assert_eq!(notice(&game.service, second).await.as_deref(), Some("proposal-declined"));

    tables.agree(game.id, second, Motion::CallOff).await.unwrap();
    game.wait(DAY * 3).await;
    let seen = tables.agree(game.id, first, Motion::CallOff).await.unwrap();
    assert_eq!((seen.table().status, seen.proposal().unwrap().agreed), (Status::Playing, vec![0]));
}

async fn the_last_to_answer_may_leave_instead(database: &Database) {
    let game = of_three(database).await;
    for player in &game.seats[..2] {
        game.service.tables().agree(game.id, player, Motion::Pause).await.unwrap();
    }
    assert!(game.service.tables().resign(game.id, &game.seats[2], None).await.unwrap().pause().is_some());
    assert_eq!(code(game.service.tables().end_pause(game.id, &game.seats[2]).await), "not-playing");
}

async fn nobody_agrees_with_a_bot(database: &Database) {
    let service = open(database).await;
    let [ada] = members(&service).await;
    let seen = service
        .tables()
        .create(&ada, NewTable { bots: vec![BotLevel::Master], ..astralida(2, 24) })
        .await
        .unwrap();
    assert_eq!(seen.motions(), []);
    assert_eq!(code(service.tables().agree(seen.id(), &ada, Motion::CallOff).await), "nothing-to-agree");
}
