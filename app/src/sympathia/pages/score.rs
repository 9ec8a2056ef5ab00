//! An action's result, folded under its scene, with the score itemised.

use rules::sympathia::{Item, Outcome, Scene, Side, Tally, Verdict};
use ui::prelude::*;

use super::book::{self, Book};

#[component]
pub fn Resolution<'a>(book: &'a Book, scene: &'a Scene) -> AnyView {
    let Some(tally) = scene.tally.as_ref().filter(|_| scene.resolved || book.scene() == Some(scene)) else {
        return ().into_any();
    };
    let outcome = scene.resolved.then(|| tally.outcome());
    let line = |item| {
        view! {
            <li class:void=item_is_void(item)>
                <ClaimText book scene item/>
                <b class="points">{if item_is_void(item) { "0" } else { "+1" }}</b>
            </li>
        }
    };
    view! {
        <details class="resolution" id=format!("score-{}", scene.turn) data-outcome=outcome.map(|outcome| outcome.id())>
            <summary>
                {(outcome == Some(Outcome::Failure)).then(|| book.name(scene.actor) + " · ")}
                <b>{outcome.map_or_else(|| t!("story-stakes-shown"), book::outcome)}</b>
                " "
                <b class="figures">{format!("{}–{}", tally.score(), tally.difficulty())}</b>
                " "
                <span>{outcome.map(|outcome| book.consequence(scene, outcome))}</span>
            </summary>
            {sides(book, scene, tally, line)}
        </details>
    }
}

fn item_is_void(item: &Item) -> bool {
    item.verdict != Verdict::Stands
}

/// The two sides' claims in two columns, each claim drawn by `line` as a list item.
pub fn sides<'a>(
    book: &Book,
    scene: &Scene,
    tally: &'a Tally,
    line: impl Fn(&'a Item) -> AnyView,
) -> AnyView {
    let column = |side: Side| {
        let base = (side == Side::Against && tally.base > 0)
            .then(|| view! { <li><span>{book::base(scene)}</span><b class="points">{tally.base}</b></li> });
        let lines = Vec::from_iter(tally.side(side).map(&line));
        let empty = (base.is_none() && lines.is_empty())
            .then(|| view! { <li class="muted">{t!("story-no-claims")}</li> });
        view! {
            <div>
                <h3>{book.side(scene, side)}</h3>
                <ul>{base} {lines} {empty}</ul>
            </div>
        }
    };
    view! { <div class="sides">{Side::ALL.into_iter().map(column).collect_view()}</div> }
}

#[component]
pub fn ClaimText<'a>(book: &'a Book, scene: &'a Scene, item: &'a Item) -> AnyView {
    let is_ally = item.seat != scene.actor && Some(item.seat) != scene.opposed;
    let reason = Some(item.claim.reason.clone()).filter(|reason| !reason.is_empty());
    view! {
        <span class="claim-text">
            <span class="ground">{book.ground(scene.day, item.seat, item.claim.ground)}</span>
            {is_ally.then(|| view! { <small>{t!("story-claimed-by", name = book.name(item.seat))}</small> })}
            {reason.map(|reason| view! { <small><i dir="auto">{reason}</i></small> })}
            {book::objection(item).map(|objection| view! { <small class="objection">{objection}</small> })}
        </span>
    }
}
