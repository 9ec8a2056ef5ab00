//! The gentle deal, and the ladder of bots.

use protocol::{
    Viewer,
    astralida::{AstralidaOptions, DealKind},
    tables::{BotLevel, GameOptions, NewTable, TableKind},
};
use service::Service;
use testkit::{Database, on_both_databases};

use super::{Game, astralida, code, members};
use crate::open;

on_both_databases!(
    a_gentle_deal_is_committed_to_gives_cards_and_cannot_be_rated,
    only_a_fair_win_against_one_bot_climbs_the_ladder,
    a_player_is_a_newcomer_for_three_games,
);

fn against(bot: BotLevel, rounds: u16, deal: DealKind) -> NewTable {
    let options = GameOptions::of(&AstralidaOptions { rounds, deal, ..AstralidaOptions::default() });
    NewTable { options, bots: vec![bot], ..astralida(2, rounds) }
}

async fn play(service: &Service, me: &Viewer, new: NewTable) -> Game {
    let game = Game::start(service, std::slice::from_ref(me), new).await;
    service.scheduler().attend_to_all_due().await.unwrap();
    game.play_to_the_end().await;
    game
}

/// Plays until `me` has won such a game outright.
async fn win(service: &Service, me: &Viewer, new: NewTable) {
    for _ in 0..30 {
        let players = play(service, me, new.clone()).await.table().await.players;
        if players.iter().all(|player| player.has_won() == player.yours) {
            return;
        }
    }
    panic!("no win in thirty games");
}

async fn a_gentle_deal_is_committed_to_gives_cards_and_cannot_be_rated(database: &Database) {
    let service = open(database).await;
    let [ada] = members(&service).await;
    let gentle = against(BotLevel::Novice, 12, DealKind::Gentle);
    let game = play(&service, &ada, gentle.clone()).await;
    let (table, proof) = (game.table().await, game.record().await.dice.unwrap());
    assert_eq!(table.options.read::<AstralidaOptions>().unwrap().deal, DealKind::Gentle);
    assert_eq!(table.commitment, Some(proof.seed.unwrap().commitment().to_string()));
    assert!(service.collection().cards(&ada).await.unwrap().len() >= 4);

    let rated = NewTable { rated: true, bots: Vec::new(), ..gentle };
    assert_eq!(code(service.tables().create(&ada, rated.clone()).await), "chosen-not-rated");
    let cells = Some(rules::zodiac::ByPlanet::from_fn(|_| rules::zodiac::Cell::new(0).unwrap()));
    let options = protocol::tables::GameOptions::of(&AstralidaOptions { cells, ..Default::default() });
    assert_eq!(code(service.tables().create(&ada, NewTable { options, ..rated }).await), "chosen-not-rated");
    assert_eq!(
        code(service.tables().create(&ada, against(BotLevel::Novice, 12, DealKind::Daily)).await),
        "daily-deal"
    );
}

async fn only_a_fair_win_against_one_bot_climbs_the_ladder(database: &Database) {
    let service = open(database).await;
    let [ada] = members(&service).await;
    let reached = async || {
        let climb = service.ladder().climb(Some(&ada)).await.unwrap();
        assert_eq!(service.history().profile(&ada.name).await.unwrap().highest_bot, climb.highest);
        (climb.highest, climb.next)
    };
    for unfair in [
        against(BotLevel::Hoarder, 6, DealKind::Drawn),
        against(BotLevel::Hoarder, 12, DealKind::Gentle),
        NewTable { kind: TableKind::Practice, ..against(BotLevel::Hoarder, 12, DealKind::Drawn) },
    ] {
        win(&service, &ada, unfair).await;
    }
    assert_eq!(reached().await, (None, Some(BotLevel::Novice)));
    win(&service, &ada, against(BotLevel::Novice, 12, DealKind::Gentle)).await;
    assert_eq!(reached().await, (Some(BotLevel::Novice), Some(BotLevel::Hoarder)));
    win(&service, &ada, against(BotLevel::Buyer, 12, DealKind::Drawn)).await;
    assert_eq!(reached().await, (Some(BotLevel::Buyer), Some(BotLevel::Spoiler)));
}

async fn a_player_is_a_newcomer_for_three_games(database: &Database) {
    let service = open(database).await;
    let [ada] = members(&service).await;
    let never_played =
        service.tables().create(&ada, against(BotLevel::Novice, 1, DealKind::Drawn)).await.unwrap();
    service.tables().resign(never_played.id(), &ada, None).await.unwrap();
    for _ in 0..3 {
        assert!(service.ladder().is_newcomer(&ada).await.unwrap());
        play(&service, &ada, against(BotLevel::Novice, 1, DealKind::Drawn)).await;
    }
    assert!(!service.ladder().is_newcomer(&ada).await.unwrap());
}
