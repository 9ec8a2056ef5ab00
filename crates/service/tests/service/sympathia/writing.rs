//! Saying something, correcting it, and finding one's place again.

use protocol::{notifications::NoticeKind, sympathia::StoryOptions, tables::TextRef};
use rules::sympathia::Command;
use service::stories::{Selection, StoryExcerpt, Turns};
use testkit::{Database, on_both_databases};

use super::{DAY, Table, correct, say};

on_both_databases!(
    saying_something_moves_no_clock_and_is_news_but_no_turn,
    a_passage_is_corrected_for_a_day_or_until_the_next_turn_ends,
    an_early_page_and_the_contents_show_a_late_correction,
    the_mark_stays_for_a_visit_and_says_what_was_missed,
);

async fn excerpt(table: &Table, turns: Turns) -> StoryExcerpt {
    let selection = Selection { seat: None, turns, aspects_per_holder: 0 };
    table.service.stories().excerpt(&table.seen_by(1).await, selection).await.unwrap()
}

async fn saying_something_moves_no_clock_and_is_news_but_no_turn(database: &Database) {
    let table = Table::new(database, 4, StoryOptions::default()).await;
    let before = (table.view(0).await.step, table.seen_by(0).await.table().your_deadline());
    table.service.scheduler().skip_time(DAY).await.unwrap();
    table.send(0, 0, say("Written during an earlier step.")).await.unwrap();
    assert_eq!((table.view(0).await.step, table.seen_by(0).await.table().your_deadline()), before);

    for (seat, news) in [(0, NoticeKind::YourTurn), (1, NoticeKind::OutOfTurn), (3, NoticeKind::OutOfTurn)] {
        let inbox = table.service.notifications().inbox(&table.seats[seat]).await.unwrap();
        assert_eq!(Vec::from_iter(inbox.iter().map(|news| news.kind)), [news]);
    }
    table.service.notifications().visited(&table.seats[1], table.id).await.unwrap();
    assert_eq!(table.service.notifications().unread(&table.seats[1]).await, Ok(0));
}

async fn a_passage_is_corrected_for_a_day_or_until_the_next_turn_ends(database: &Database) {
    let table = Table::new(database, 4, StoryOptions::default()).await;
    table.play(1, say("Frist.")).await;
    let first = table.last_passage().await;
    table.pass_turn().await;
    table.play(1, say("Secnod.")).await;
    let second = table.last_passage().await;
    table.pass_turn().await;
    assert_eq!(table.refused(0, correct(first, "Mine.")).await, "not-own-passage");
    assert_eq!(table.refused(1, correct(9999, "Nowhere.")).await, "not-own-passage");
    table.play(1, correct(first, "First.")).await;

    table.service.scheduler().skip_time(DAY).await.unwrap();
    assert_eq!(excerpt(&table, Turns::Latest(8)).await.correctable, [second]);
    assert_eq!(table.refused(1, correct(first, "Late.")).await, "too-late-to-correct");
    table.play(1, correct(second, "Second.")).await;
    table.assert_sound().await;

    let hidden = TextRef::Event { table: table.id, number: second as u32 };
    let reported = table.service.texts().reported_text(&table.seats[0], hidden).await.unwrap();
    assert_eq!(reported.text, "Secnod.\n→ Second.");
    table.service.texts().hide_text(hidden).await.unwrap();
    assert!(!table.seen_by(0).await.record().await.unwrap().contains("Sec"));
    assert_eq!(table.refused(1, correct(second, "Back again.")).await, "not-own-passage");
}

async fn an_early_page_and_the_contents_show_a_late_correction(database: &Database) {
    let table = Table::new(database, 3, StoryOptions::default()).await;
    let mut chapters = Vec::new();
    for title in ["Wintr", "Spring"] {
        table.play(2, Command::Say { text: "Snow.".into(), title: title.into() }).await;
        chapters.push(table.last_passage().await);
        for _ in 0..12 {
            table.pass_turn().await;
        }
    }
    assert_eq!(table.refused(2, correct(chapters[0], "No title.")).await, "title-changed");
    table
        .play(2, Command::Correct { passage: chapters[0], text: "Sleet.".into(), title: "Winter".into() })
        .await;

    let page = excerpt(&table, Turns::Numbered(1..=1)).await.view.play.unwrap();
    assert_eq!(page.chronicle.scenes[0].passages[0].text, "Sleet.");
    let contents = table.service.stories().contents(&table.seen_by(0).await).await.unwrap();
    assert!(
        contents.iter().map(|chapter| (chapter.turn, &*chapter.title)).eq([(1, "Winter"), (13, "Spring")])
    );
}

async fn the_mark_stays_for_a_visit_and_says_what_was_missed(database: &Database) {
    let table = Table::new(database, 4, StoryOptions::default()).await;
    let left = table.seen_by(2).await.note_reading().await.unwrap().unwrap();
    table.play(1, say("While you were out.")).await;
    table.pass_turn().await;
    table.service.scheduler().skip_time(DAY).await.unwrap();
    for _reload in 0..2 {
        assert_eq!(table.seen_by(2).await.note_reading().await, Ok(Some(left)));
    }
    let missed = table.service.stories().missed(&table.seen_by(2).await, left.event as usize).await.unwrap();
    assert_eq!((missed.from_turn, missed.passages), (1, vec![0, 1, 0, 1]));

    table.service.scheduler().skip_time(DAY).await.unwrap();
    let next = table.seen_by(2).await.reading_mark().await.unwrap().unwrap();
    assert_eq!(next.event, left.event + 4);
}
