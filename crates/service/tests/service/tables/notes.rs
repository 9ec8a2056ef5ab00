//! A note that is edited in two places.

use protocol::tables::Note;
use testkit::{Database, on_both_databases};

use super::{Game, astralida, code};

on_both_databases!(
    a_save_that_has_not_seen_the_latest_note_is_refused,
    a_repeated_save_succeeds_and_changes_nothing,
    of_two_saves_from_one_revision_exactly_one_succeeds,
);

fn note(text: &str, revision: u32) -> Note {
    Note { text: text.to_owned(), revision }
}

async fn a_save_that_has_not_seen_the_latest_note_is_refused(database: &Database) {
    let game = Game::of_two(database, astralida(2, 12)).await;
    let me = &game.seats[0];
    assert_eq!(game.seen_by(0).await.note_with_revision().await, Ok(note("", 0)));
    assert_eq!(game.service.notes().revise_note(game.id, me, "Mars", Some(0)).await, Ok(note("Mars", 1)));
    assert_eq!(code(game.service.notes().revise_note(game.id, me, "Venus", Some(0)).await), "note-changed");

    game.service.notes().save_note(game.id, me, "Saturn").await.unwrap();
    assert_eq!(code(game.service.notes().revise_note(game.id, me, "Venus", Some(1)).await), "note-changed");
    assert_eq!(game.seen_by(0).await.note_with_revision().await, Ok(note("Saturn", 2)));
    assert_eq!(game.service.notes().revise_note(game.id, me, "", Some(2)).await, Ok(note("", 3)));
    assert_eq!(
        game.service.notes().revise_note(game.id, &game.seats[1], "Mine", Some(0)).await,
        Ok(note("Mine", 1))
    );
}

async fn a_repeated_save_succeeds_and_changes_nothing(database: &Database) {
    let game = Game::of_two(database, astralida(2, 12)).await;
    for text in ["Mars\nVenus", "Mars\r\nVenus"] {
        let saved = game.service.notes().revise_note(game.id, &game.seats[0], text, Some(0)).await;
        assert_eq!(saved, Ok(note("Mars\nVenus", 1)));
    }
}

async fn of_two_saves_from_one_revision_exactly_one_succeeds(database: &Database) {
    let game = Game::of_two(database, astralida(2, 12)).await;
    let me = &game.seats[0];
    for seen in 0..5 {
        let (left, right) = (format!("left {seen}"), format!("right {seen}"));
        let notes = game.service.notes();
        let (left, right) = tokio::join!(
            notes.revise_note(game.id, me, &left, Some(seen)),
            notes.revise_note(game.id, me, &right, Some(seen))
        );
        assert_ne!(left.is_ok(), right.is_ok());
        assert_eq!(game.seen_by(0).await.note_with_revision().await, left.or(right));
    }
}
