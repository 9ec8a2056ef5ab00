//! What has happened since a player was last at the table.

use std::time::Duration;

use protocol::{AppError, tables::ReadingMark};
use rules::sympathia::{Hold, Seat};
use service::{SeenTable, stories::Missed};
use ui::{prelude::*, request::service};

use super::{
    book::{Book, quoted},
    reading::page_with,
};

/// After a shorter absence, the mark in the text is enough.
const LONG_ABSENCE: Duration = Duration::from_hours(24);
const ASPECTS_TOLD: usize = 6;

pub async fn since_you_left(
    seen: &SeenTable,
    book: &Book,
    mark: Option<ReadingMark>,
) -> Result<Option<AnyView>, AppError> {
    let is_long_ago = |mark: &ReadingMark| book.table.now.since(mark.at) >= LONG_ABSENCE;
    let has_written_since = |mark: &ReadingMark| {
        book.story.chronicle.passages().any(|passage| {
            passage.event >= mark.event as usize && book.is_own(passage) && !passage.text.is_empty()
        })
    };
    let Some(mark) =
        mark.filter(is_long_ago).filter(|mark| book.first_unread.is_some() && !has_written_since(mark))
    else {
        return Ok(None);
    };
    let missed = service().stories().missed(seen, mark.event as usize).await?;
    let is_on_page =
        book.story.chronicle.scenes.first().is_none_or(|scene| scene.turn <= missed.from_turn.max(1));
    let onward = if is_on_page {
        "#unread".to_owned()
    } else {
        format!("{}#turn-{}", page_with(book, missed.from_turn), missed.from_turn)
    };
    let lines = lines(book, &missed).into_iter().map(|line| view! { <li>{line}</li> }).collect_view();
    let recap = view! {
        <section class="panel stack recap">
            <h2>{t!("recap-title")}</h2>
            <ul>{lines}</ul>
            <p><a class="button primary" href=onward>{t!("recap-read-on")}</a></p>
        </section>
    };
    Ok(Some(recap.into_any()))
}

fn lines(book: &Book, Missed { from_turn, passages, chapters }: &Missed) -> Vec<String> {
    let (chronicle, now) = (&book.story.chronicle, book.story.position.turn);
    let writers =
        Vec::from_iter((0..).zip(passages).filter(|&(_, &count)| count > 0).map(|(seat, _): (Seat, _)| seat));
    let mut lines = Vec::from_iter((now > *from_turn).then(|| t!("recap-turns", count = now - from_turn)));
    if !writers.is_empty() {
        lines.push(t!(
            "recap-passages",
            count = passages.iter().sum::<usize>(),
            names = book.names(&writers)
        ));
    }
    lines.extend(chapters.iter().map(|title| t!("recap-chapter", title = quoted(title))));
    let gained = Vec::from_iter(
        chronicle.holds.iter().filter(|hold| hold.aspect.id >= *from_turn && hold.lost.is_none()),
    );
    let told = |Hold { aspect, .. }: &&Hold| book.gain(book.phrase(aspect.id), aspect.holder, aspect.subject);
    lines.extend(gained[gained.len().saturating_sub(ASPECTS_TOLD)..].iter().map(told));
    let leavers = chronicle.departures.iter().filter(|(_, turn)| turn >= from_turn);
    lines.extend(leavers.map(|&(seat, _)| t!("story-leaves", name = book.name(seat))));
    lines.extend((from_turn + 1..=now).flat_map(|turn| book.arrivals(turn)));
    lines
}
