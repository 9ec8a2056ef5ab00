//! A story on the big screen: its latest turn, as a spectator reads it.

use protocol::AppError;
use rules::sympathia::Step;
use service::{SeenTable, stories::Turns};
use ui::prelude::*;

use super::{book::Book, chronicle::Turn, looks::Badge, prose::Prose};

pub async fn screen(seen: &SeenTable) -> Result<[AnyView; 2], AppError> {
    // A turn that has only just begun has nothing to read, so the one before it stays up.
    let book = &Book::open_at(seen, None, Turns::Latest(2)).await?;
    let text = match book.story.chronicle.scenes.iter().rfind(|scene| !scene.passages.is_empty()) {
        Some(scene) => view! { <Turn book scene/> },
        None => view! { <div class="prologue"><Prose text=&book.story.setup.premise.text/></div> },
    };
    let character = |seat| {
        let (look, name, player) = (book.look(seat), book.name(seat), book.player(seat));
        view! { <li data-colour=look.colour.id()><Badge emblem=look.emblem/>" "<b>{name}</b>" "<small>{player}</small></li> }
    };
    let cast = book.cast().map(character).collect_view();
    let news = if book.stage() == Step::Over { Some(book.ending()) } else { book.latest() };
    Ok([
        view! { <article class="book screen-book">{text}</article> },
        view! { <ul class="stack">{cast}</ul><p class="prose">{news}</p> },
    ])
}
