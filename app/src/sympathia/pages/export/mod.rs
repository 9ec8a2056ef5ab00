//! A whole story as a file to keep. It is first told as plain blocks, which each format then writes.

mod epub;
mod markdown;

use i18n::Locale;
use leptos::prelude::*;
use protocol::AppError;
use rules::sympathia::{Item, Passage, Scene, Seat, Side, Step, Tally, Verdict};
use service::{SeenTable, games::Sympathia};
use ui::words;

use super::{
    book::{self, Book, isolated},
    sky::correspondences,
};

enum Block {
    Title(String),
    Chapter(String),
    /// The cast, or the end.
    Section(String),
    Turn(String),
    /// The only text that has emphasis of its own.
    Prose(String),
    Line(String),
    Note(String),
    Byline {
        speaker: String,
        part: String,
    },
    /// Each name, with its sheet.
    Cast(Vec<(String, String)>),
    Score(Score),
}

struct Score {
    result: String,
    consequence: String,
    /// Each side's name, and its claims with their points.
    sides: [(String, Vec<(String, String)>); 2],
}

pub async fn story_markdown(seen: &SeenTable, locale: Locale) -> Result<String, AppError> {
    with_book(seen, locale, |book| markdown::write(&blocks(book))).await
}

pub async fn story_epub(seen: &SeenTable, locale: Locale) -> Result<Vec<u8>, AppError> {
    with_book(seen, locale, |book| epub::write(book, &blocks(book))).await
}

async fn with_book<T>(seen: &SeenTable, locale: Locale, write: fn(&Book) -> T) -> Result<T, AppError> {
    let view = seen.view_as::<Sympathia>(None).await?;
    Owner::new().with(|| {
        provide_context(locale);
        Ok(write(&Book::new(view, seen.predecessors())?))
    })
}

fn blocks(book: &Book) -> Vec<Block> {
    let chronicle = &book.story.chronicle;
    let narrator = book.seated_narrator().map(|seat| (book.name(seat), book.players(seat)));
    let mut blocks = vec![
        Block::Title(book.title()),
        Block::Prose(book.story.setup.premise.text.clone()),
        Block::Section(t!("story-cast")),
        Block::Cast(book.cast().filter_map(|seat| sheet(book, seat)).chain(narrator).collect()),
    ];
    blocks.extend(
        chronicle
            .opening
            .iter()
            .flat_map(|passage| heading(passage).into_iter().chain(voice(book, None, passage))),
    );
    blocks.extend(book.interruptions(0).into_iter().map(Block::Note));
    blocks.extend(chronicle.scenes.iter().flat_map(|scene| turn(book, scene)));
    if book.stage() == Step::Over {
        blocks.extend([Block::Section(t!("story-the-end")), Block::Line(book.ending())]);
        blocks.extend(chronicle.epilogues.iter().flat_map(|passage| voice(book, None, passage)));
    }
    blocks
}

fn sheet(book: &Book, seat: Seat) -> Option<(String, String)> {
    let character = book.story.chronicle.character(seat)?;
    let traits = character.traits.each_ref().map(|words| isolated(words)).join(", ");
    let about = [
        book.players(seat),
        words::sign(character.sign),
        traits,
        isolated(&character.objective),
        isolated(&character.description),
    ];
    Some((book.name(seat), Vec::from_iter(about.into_iter().filter(|part| !part.is_empty())).join(" · ")))
}

fn turn(book: &Book, scene: &Scene) -> Vec<Block> {
    let mut blocks = Vec::from_iter(scene.passages.first().and_then(heading));
    blocks.push(Block::Turn(format!("{} · {}", t!("story-turn", turn = scene.turn), book::date(scene.day))));
    blocks.push(Block::Note(correspondences(scene.day).map(|part| part.name).join(" · ")));
    blocks.extend(book.arrivals(scene.turn).into_iter().map(Block::Note));
    for (place, passage) in scene.passages.iter().enumerate() {
        blocks.extend(heading(passage).filter(|_| place > 0));
        blocks.extend(voice(book, scene.opposed, passage));
    }
    blocks.extend(
        scene.tally.as_ref().filter(|_| scene.resolved).map(|tally| Block::Score(score(book, scene, tally))),
    );
    blocks.extend(book.interruptions(scene.turn).into_iter().map(Block::Note));
    blocks
}

fn heading(passage: &Passage) -> Option<Block> {
    (!passage.title.trim().is_empty()).then(|| Block::Chapter(passage.title.clone()))
}

fn voice(book: &Book, opposed: Option<Seat>, passage: &Passage) -> Vec<Block> {
    let told = book
        .byline(opposed, passage)
        .map(|(speaker, part)| [Block::Byline { speaker, part }, Block::Prose(passage.text.clone())]);
    told.into_iter().flatten().chain(book.note(passage).map(Block::Note)).collect()
}

fn score(book: &Book, scene: &Scene, tally: &Tally) -> Score {
    let claim = |item: &Item| {
        let reason = Some(isolated(&item.claim.reason)).filter(|reason| !reason.is_empty());
        let ground = book.ground(scene.day, item.seat, item.claim.ground);
        let parts = [Some(book.name(item.seat)), Some(ground), reason, book::objection(item)];
        let points = if item.verdict == Verdict::Stands { "+1" } else { "0" };
        (points.to_owned(), Vec::from_iter(parts.into_iter().flatten()).join(" · "))
    };
    let side = |side| {
        let base =
            (side == Side::Against && tally.base > 0).then(|| (tally.base.to_string(), book::base(scene)));
        (book.side(scene, side), base.into_iter().chain(tally.side(side).map(claim)).collect())
    };
    Score {
        result: format!("{} {}–{}.", book::outcome(tally.outcome()), tally.score(), tally.difficulty()),
        consequence: book.consequence(scene, tally.outcome()),
        sides: Side::ALL.map(side),
    }
}
