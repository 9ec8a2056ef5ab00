use protocol::tables::{CHAT_PAGE, MAX_CHAT_LENGTH, MAX_NOTE_LENGTH, NewTable, TextRef};
use testkit::{Database, on_both_databases};

use super::{Game, astralida, code};
use crate::{member, open, visitor};

on_both_databases!(
    chat_and_notes_are_closed_to_spectators,
    text_is_kept_as_typed_but_for_control_characters,
    a_block_hides_chat_from_the_blocker_alone,
    a_guest_is_blocked_by_a_message_and_unblocked_with_all_guests,
    a_long_chat_is_read_a_page_at_a_time,
    hidden_text_is_gone_for_everyone,
);

impl Game {
    async fn chat_of(&self, seat: usize) -> Vec<Option<String>> {
        self.seen_by(seat).await.chat(0).await.unwrap().into_iter().map(|message| message.text).collect()
    }
}

async fn chat_and_notes_are_closed_to_spectators(database: &Database) {
    let game = Game::of_two(database, NewTable { public: true, ..astralida(2, 12) }).await;
    let (tables, spectator) = (game.service.tables(), member(&game.service, "Zoe").await);
    game.service.chat().say(game.id, &game.seats[0], "Hello").await.unwrap();
    game.service.chat().say(game.id, &game.seats[1], "Hi").await.unwrap();
    game.service.notes().save_note(game.id, &game.seats[0], "Save\r\nfor Mars").await.unwrap();

    let later = game.seen_by(0).await.chat(1).await.unwrap();
    assert_eq!(
        (later.len(), later[0].yours, later[0].author.as_ref()),
        (1, false, Some(&game.seats[1].name))
    );
    assert_eq!(game.seen_by(0).await.note().await.unwrap(), "Save\nfor Mars");
    assert_eq!(game.seen_by(1).await.note().await.unwrap(), "");
    assert_eq!(tables.open(game.id, Some(&spectator), None).await.unwrap().chat(0).await, Ok(vec![]));
    assert_eq!(code(game.service.chat().say(game.id, &spectator, "Psst").await), "not-playing");
    assert_eq!(code(game.service.notes().save_note(game.id, &spectator, "Hm").await), "not-playing");
    let report =
        game.service.texts().reported_text(&spectator, TextRef::Chat { table: game.id, number: 1 }).await;
    assert_eq!(code(report.map(drop)), "not-playing");
}

async fn text_is_kept_as_typed_but_for_control_characters(database: &Database) {
    let game = Game::of_two(database, astralida(2, 12)).await;
    let me = &game.seats[0];
    game.service.chat().say(game.id, me, " <b>'\"\\u0000\0 да\u{202e}\nnon ").await.unwrap();
    assert_eq!(game.chat_of(1).await, [Some("<b>'\"\\u0000 да non".to_owned())]);

    assert_eq!(code(game.service.chat().say(game.id, me, " \n\0").await), "message-empty");
    assert_eq!(game.service.chat().say(game.id, me, &"я".repeat(MAX_CHAT_LENGTH)).await, Ok(()));
    assert_eq!(
        code(game.service.chat().say(game.id, me, &"я".repeat(MAX_CHAT_LENGTH + 1)).await),
        "text-over-limit"
    );
    assert_eq!(
        code(game.service.notes().save_note(game.id, me, &"я".repeat(MAX_NOTE_LENGTH + 1)).await),
        "text-over-limit"
    );
}

async fn a_block_hides_chat_from_the_blocker_alone(database: &Database) {
    let game = Game::of_two(database, astralida(2, 12)).await;
    game.service.chat().say(game.id, &game.seats[1], "Boo").await.unwrap();
    game.service.blocks().block(&game.seats[0], &game.seats[1].name).await.unwrap();

    assert_eq!(game.chat_of(0).await, []);
    assert_eq!(game.chat_of(1).await, [Some("Boo".to_owned())]);
}

async fn hidden_text_is_gone_for_everyone(database: &Database) {
    let game = Game::of_two(database, astralida(2, 12)).await;
    let message = TextRef::Chat { table: game.id, number: 1 };
    game.service.chat().say(game.id, &game.seats[1], "Boo").await.unwrap();

    let reported = game.service.texts().reported_text(&game.seats[0], message).await.unwrap();
    assert_eq!((reported.author, reported.text.as_str()), (Some(game.seats[1].id), "Boo"));
    game.service.texts().hide_text(message).await.unwrap();
    assert_eq!([game.chat_of(0).await, game.chat_of(1).await], [[None], [None]]);
}

async fn a_guest_is_blocked_by_a_message_and_unblocked_with_all_guests(database: &Database) {
    let service = open(database).await;
    let (ada, guest) =
        (member(&service, "Ada").await, service.accounts().admit_guest(&visitor()).await.unwrap());
    let game = Game::start(&service, &[ada.clone(), guest.viewer.clone()], astralida(2, 12)).await;
    let tables = service.tables();
    let chat = async || tables.open(game.id, Some(&ada), None).await.unwrap().chat(0).await.unwrap();
    service.chat().say(game.id, &guest.viewer, "Boo").await.unwrap();

    service.blocks().block_author(&ada, game.id, 1).await.unwrap();
    assert_eq!((chat().await, service.blocks().blocked(&ada).await.unwrap()), (vec![], vec![String::new()]));
    service.blocks().unblock(&ada, "").await.unwrap();
    assert_eq!(chat().await[0].author.as_deref(), Some(""));
}

async fn a_long_chat_is_read_a_page_at_a_time(database: &Database) {
    let game = Game::of_two(database, astralida(2, 12)).await;
    for _ in 0..CHAT_PAGE + 2 {
        game.service.chat().say(game.id, &game.seats[0], "And another thing").await.unwrap();
    }
    let seen = game.seen_by(1).await;
    assert_eq!(seen.chat(0).await.unwrap()[0].number, 3);
    let earlier = seen.chat_between(0, Some(3)).await.unwrap();
    assert_eq!(Vec::from_iter(earlier.iter().map(|message| message.number)), [1, 2]);
}
