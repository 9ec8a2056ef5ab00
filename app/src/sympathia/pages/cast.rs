//! The characters' sheets, and the aspects that lie between them.

use rules::sympathia::{Character, Hold, Narrator, Seat, Step};
use ui::{glyphs::Glyph, prelude::*, request::address, words};

use super::{
    book::{Book, isolated},
    chronicle::ReportLink,
    looks::Badge,
    web::{Race, Web},
};
use crate::seating::PlayerName;

/// As things stand after this turn. Only one sheet is `unfolded`, so that the margin stays short.
#[component]
pub fn Cast<'a>(book: &'a Book, turn: u32, unfolded: Option<Seat>) -> AnyView {
    let race = Race::new(book, turn);
    let sheet = |seat| view! { <Sheet book race=&race turn seat open={unfolded == Some(seat)}/> };
    let setbacks = Vec::from_iter(book.holds(turn).filter(|hold| hold.aspect.holder.is_none()));
    let seated = book.table.players.get(book.cast().len()).filter(|_| !book.has_left(book.cast().end, turn));
    let rotating = book.rotating_narrator().filter(|_| turn == book.story.position.turn);
    view! {
        <section class="cast">
            <h2>{t!("story-cast")}</h2>
            <small>{t!("story-victory", count = book.story.setup.options.aspects_to_win)}</small>
            <Web race=&race/>
            {book.cast().map(sheet).collect_view()}
            <Holds book holds=setbacks/>
            <MoreAspects book turn/>
            <p class="muted">
                {match (seated, rotating) {
                    (Some(player), _) => view! { {t!("story-narrated-by")} " " <PlayerName player/> },
                    (None, Some(seat)) => t!("story-narrator-now", name = book.name(seat)).into_any(),
                    (None, None) if book.story.narration == Narrator::Oracle => t!("story-no-narrator").into_any(),
                    (None, None) => t!("story-narrator-rotates").into_any(),
                }}
            </p>
        </section>
    }
}

#[component]
fn Sheet<'a>(book: &'a Book, race: &'a Race<'a>, turn: u32, seat: Seat, open: bool) -> AnyView {
    let persona = book.story.chronicle.characters.get(seat).and_then(Option::as_ref);
    let standing = match race.progress(seat) {
        _ if book.has_left(seat, turn) => t!("story-has-left"),
        (held, needed) if held == needed && book.stage() != Step::Over => t!("story-progress-full"),
        (held, needed) => t!("story-progress", held = held, needed = needed),
    };
    let hand = (turn == book.story.position.turn)
        .then(|| t!("story-hand-size", count = book.story.position.seats[seat].hand_size));
    let holds = Vec::from_iter(book.holds(turn).filter(|hold| hold.aspect.holder == Some(seat)));
    view! {
        <div class="character-sheet" data-colour=book.look(seat).colour.id()>
            <details id=format!("sheet-{seat}") open=open>
                <summary><Badge emblem=book.look(seat).emblem/><b>{book.name(seat)}</b> " " <small>{standing}</small></summary>
                {persona.map(|persona| view! { <Portrait character=&persona.character/> })}
                <p class="row sheet-player">
                    {book.table.players.get(seat).map(|player| view! { <PlayerName player/> })}
                    <span>{hand}</span>
                    {persona.and_then(|persona| persona.event).map(|event| view! { <ReportLink book seat event/> })}
                </p>
                <Holds book holds/>
            </details>
        </div>
    }
}

/// A character's objective, description, traits and sign.
#[component]
pub fn Portrait<'a>(character: &'a Character) -> AnyView {
    let traits = character.traits.each_ref().map(|words| isolated(words)).join("\u{a0}· ");
    view! {
        <span class="portrait">
            <i dir="auto">{character.objective.clone()}</i>
            {(!character.description.is_empty()).then(|| view! { <span dir="auto">{character.description.clone()}</span> })}
            <span>{traits}</span>
            <small><Glyph of=character.sign/> " " {words::sign(character.sign)}</small>
        </span>
    }
}

#[component]
fn Holds<'a>(book: &'a Book, holds: Vec<&'a Hold>) -> AnyView {
    let line = |Hold { aspect, .. }: &Hold| {
        view! { <li><i>{book.phrase(aspect.id)}</i> " " <small>{book.bond(aspect.holder, aspect.subject)}</small></li> }
    };
    (!holds.is_empty())
        .then(|| view! { <ul class="holds">{holds.into_iter().map(line).collect_view()}</ul> })
        .into_any()
}

/// The way to the aspects that the page leaves out, if it leaves any.
#[component]
pub fn MoreAspects<'a>(book: &'a Book, turn: u32) -> AnyView {
    let (listed, all) = (book.holds(turn).count(), book.aspects.len());
    let link = || {
        let here = address();
        let href = format!("{here}{}aspects=all", if here.contains('?') { '&' } else { '?' });
        view! {
            <p class="more-aspects">
                <small>{t!("story-aspects-listed", listed = listed, all = all)} " " <a href=href>{t!("story-aspects-all")}</a></small>
            </p>
        }
    };
    (listed < all).then(link).into_any()
}
