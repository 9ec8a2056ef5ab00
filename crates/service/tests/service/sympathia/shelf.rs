//! Showing a finished story.

use i18n::Locale;
use protocol::{Viewer, sympathia::StoryOptions};
use rules::sympathia::Command;
use service::stories::ShelfFilter;
use testkit::{Database, on_both_databases};

use super::{Table, newcomers::replace, say};
use crate::PASSWORD;

on_both_databases!(
    a_story_is_shown_while_all_its_authors_agree,
    an_author_whose_seat_was_taken_is_asked_too,
    the_shelf_is_browsed_by_language_and_premise,
);

/// Seats 0 and 1 write, and all agree to end it.
async fn finish(table: &Table) {
    for seat in 0..2 {
        table.play(seat, say("A line.")).await;
    }
    for seat in 0..table.seats.len() {
        table.play(seat, Command::Conclude { on: true }).await;
    }
}

async fn consent(table: &Table, who: &Viewer, agrees: bool) -> service::Result<bool> {
    let is_shown = table.service.tables().agree_to_show(table.id, who, agrees).await?.is_shown();
    assert_eq!(is_open_to_anybody(table).await, is_shown);
    Ok(is_shown)
}

async fn is_open_to_anybody(table: &Table) -> bool {
    let is_listed = !table.service.stories().shelf(None, &ShelfFilter::default()).await.unwrap().is_empty();
    assert_eq!(table.service.tables().open(table.id, None, None).await.is_ok(), is_listed);
    is_listed
}

async fn a_story_is_shown_while_all_its_authors_agree(database: &Database) {
    let table = Table::new(database, 3, StoryOptions::default()).await;
    let [first, second, silent] = &table.seats[..] else { unreachable!() };
    assert_eq!(consent(&table, first, true).await.unwrap_err().code, "not-an-author");
    finish(&table).await;
    assert_eq!(consent(&table, silent, true).await.unwrap_err().code, "not-an-author");
    assert_eq!(consent(&table, first, true).await, Ok(false));
    assert_eq!(consent(&table, second, true).await, Ok(true));

    let shown = table.service.tables().open(table.id, None, None).await.unwrap();
    assert!(shown.table().players.iter().map(|player| &player.name).eq([
        &first.name,
        &second.name,
        "anonymous"
    ]));
    assert!(!shown.record().await.unwrap().contains(&silent.name));

    assert_eq!(consent(&table, first, false).await, Ok(false));
    assert_eq!(consent(&table, first, true).await, Ok(true));
    table.play(2, Command::Epilogue { text: "My only words.".into() }).await;
    assert!(!is_open_to_anybody(&table).await);
    assert_eq!(consent(&table, silent, true).await, Ok(true));
    table.service.accounts().delete(second, PASSWORD).await.unwrap();
    assert!(!is_open_to_anybody(&table).await);
    assert_eq!(consent(&table, first, true).await, Ok(false));
}

async fn an_author_whose_seat_was_taken_is_asked_too(database: &Database) {
    let mut table = Table::new(database, 4, StoryOptions::default()).await;
    table.play(2, say("Farewell.")).await;
    table.play(2, Command::Leave).await;
    let earlier = replace(&mut table, 2, "Newcomer").await;
    table.pass_turn().await;
    finish(&table).await;
    for author in [0, 1, 3] {
        assert_eq!(consent(&table, &table.seats[author], true).await, Ok(false));
    }
    assert_eq!(table.service.stories().awaiting_consent(&earlier).await.unwrap().len(), 1);
    assert_eq!(consent(&table, &earlier, true).await, Ok(true));
    assert!(table.service.stories().awaiting_consent(&earlier).await.unwrap().is_empty());
}

async fn the_shelf_is_browsed_by_language_and_premise(database: &Database) {
    let own = StoryOptions {
        title: Some("Neige".into()),
        text: Some("Il neige.".into()),
        ..StoryOptions::default()
    };
    let table = Table::new(database, 3, StoryOptions { language: Some(Locale::Fr), ..own }).await;
    finish(&table).await;
    for (author, is_last) in [(0, false), (1, false), (2, true)] {
        assert_eq!(
            consent(&table, &table.seats[author], true).await,
            Ok(is_last),
            "the premise is the host's"
        );
    }
    for (language, premise, after, found) in [
        (Some(Locale::Fr), Some("own"), None, 1),
        (Some(Locale::En), None, None, 0),
        (None, Some("drowned-library"), None, 0),
        (None, None, Some(table.id), 0),
    ] {
        let filter = ShelfFilter { language, premise: premise.map(String::from), after };
        assert_eq!(table.service.stories().shelf(None, &filter).await.unwrap().len(), found, "{filter:?}");
    }
}
