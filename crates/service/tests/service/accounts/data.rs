use std::time::Duration;

use protocol::tables::{BotLevel, GameKind, NewTable, Occupant, Status};
use service::Visitor;
use testkit::{Database, on_both_databases};

use super::{Foothold, refusal};
use crate::{PASSWORD, download::download, member, notifications::Post, open, visitor};

on_both_databases!(
    a_guests_games_pass_to_the_account_that_they_enter,
    the_download_has_ones_own_data_and_nobody_elses,
    a_deleted_accounts_games_stay_under_no_name,
);

async fn a_guests_games_pass_to_the_account_that_they_enter(database: &Database) {
    let service = open(database).await;
    let (accounts, tables) = (service.accounts(), service.tables());
    for (has_account, games) in [(false, 1), (true, 2)] {
        let guest = accounts.admit_guest(&visitor()).await.unwrap().viewer;
        let new = NewTable { bots: vec![BotLevel::Yardstick], ..NewTable::new(GameKind::Astralida, 2) };
        let table = tables.create(&guest, new).await.unwrap().id();
        service.config().clock.advance(Duration::from_hours(2));
        service.sweep().await.unwrap();

        let visitor = Visitor { viewer: Some(guest.clone()), ..visitor() };
        let ann = match has_account {
            false => accounts.sign_up(&visitor, "Ann", PASSWORD, None).await.unwrap().viewer,
            true => accounts.sign_in(&visitor, "Ann", PASSWORD).await.unwrap().viewer,
        };
        let players = tables.open(table, Some(&ann), None).await.unwrap().table().players;
        assert!(players.iter().any(|player| player.yours && player.name == "Ann"), "{players:?}");
        assert_eq!(service.lists().current(&ann).await.unwrap().len(), games);
        service.sweep().await.unwrap();
        assert_eq!(accounts.details(&guest).await.is_err(), has_account, "an emptied guest is swept away");
    }
}

async fn the_download_has_ones_own_data_and_nobody_elses(database: &Database) {
    let post = Post::open(database).await;
    let table = post.game_awaiting_ann().await;
    Foothold::in_account(&post.service, "Ann").await;
    post.service.chat().say(table, &post.ann, "Ann's word").await.unwrap();
    post.service.notes().save_note(table, &post.ann, "Ann's plan").await.unwrap();
    post.service.notes().save_note(table, &post.bob, "Bob's plan").await.unwrap();

    let data = download(&post.service, &post.ann).await;
    for (pointer, expected) in [
        ("/account/name", "Ann"),
        ("/results/name", "Ann"),
        ("/games/0/note", "Ann's plan"),
        ("/messages/0/text", "Ann's word"),
        ("/sessions/0/label", "Firefox"),
        ("/tokens/0/label", "script"),
        ("/notifications/0/kind", "your-turn"),
    ] {
        assert_eq!(data.pointer(pointer).and_then(|value| value.as_str()), Some(expected), "{pointer}");
    }
    for secret in ["Bob's plan", "argon2", "\"seed\":\""] {
        assert!(!data.to_string().contains(secret), "{secret}");
    }
}

async fn a_deleted_accounts_games_stay_under_no_name(database: &Database) {
    let post = Post::open(database).await;
    let (table, accounts) = (post.game_awaiting_ann().await, post.service.accounts());
    let foothold = Foothold::in_account(&post.service, "Ann").await;
    post.challenge().await;
    assert_eq!(refusal(accounts.delete(&post.ann, "a wrong one").await), "wrong-password");
    accounts.delete(&post.ann, PASSWORD).await.unwrap();

    assert_eq!(foothold.holds().await, (false, false));
    let seen = post.service.tables().open(table, Some(&post.bob), None).await.unwrap();
    assert_eq!(seen.table().status, Status::Over);
    assert!(seen.table().players.iter().any(|player| player.occupant == Occupant::Deleted));
    assert!(!download(&post.service, &post.bob).await.to_string().contains("\"Ann\""));

    let namesake = member(&post.service, "Ann").await;
    assert_eq!(refusal(post.service.tables().open(table, Some(&namesake), None).await), "no-such-table");
}
