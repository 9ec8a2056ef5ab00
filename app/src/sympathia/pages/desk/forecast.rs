//! The result of an action as the Narrator's strikes stand.

use rules::sympathia::{Aspect, Ground, Outcome, Scene, Seat, Tally, winners};
use ui::prelude::*;

use super::{form::Form, ruling::ruling};
use crate::sympathia::pages::book::{self, Book, quoted};

/// It holds all three outcomes, so that the island need only choose.
#[component]
pub fn Forecast<'a>(form: &'a Form<'a>, scene: &'a Scene, tally: &'a Tally) -> AnyView {
    let (score, difficulty) = ruling(tally).after_strikes(|field| form.value(field, "") == "true");
    let line = |outcome: Outcome| {
        let winners = would_win(form.book, scene, tally, outcome);
        let victory =
            || view! { " " <strong>{t!("story-would-win", names = form.book.names(&winners))}</strong> };
        let victory = (!winners.is_empty()).then(victory);
        view! {
            <span data-outcome=outcome.id() hidden={outcome != Outcome::of(score, difficulty)}>
                <b>{book::outcome(outcome)}</b> " " {consequence(form.book, scene, outcome)} {victory}
            </span>
        }
    };
    view! {
        <output class="forecast">
            <b class="figures">{format!("{score}–{difficulty}")}</b>
            " "
            {Outcome::ALL.into_iter().map(line).collect_view()}
        </output>
    }
}

fn consequence(book: &Book, scene: &Scene, outcome: Outcome) -> String {
    let actor = Some(scene.actor);
    let aim = |holder: Option<Seat>| scene.aim(holder?).map(quoted);
    match (outcome, aim(actor), aim(scene.opposed)) {
        (Outcome::Triumph, Some(aim), _) => book.gain(aim, actor, scene.opposed),
        (Outcome::Failure, _, Some(aim)) => book.gain(aim, scene.opposed, actor),
        (Outcome::Failure, ..) if scene.opposed.is_none() => {
            book.gain(quoted(&t!("story-setback")), None, actor)
        }
        _ => book.no_gain(scene, outcome),
    }
}

/// Who would have won the story after this outcome, once the sacrifices are made.
fn would_win(book: &Book, scene: &Scene, tally: &Tally, outcome: Outcome) -> Vec<Seat> {
    let (id, actor) = (scene.turn, Some(scene.actor));
    let defender = scene.opposed.filter(|&seat| scene.aim(seat).is_some());
    let gained = match outcome {
        Outcome::Triumph => Some(Aspect { id, holder: actor, subject: scene.opposed }),
        Outcome::Progress => None,
        Outcome::Failure => Some(Aspect { id, holder: defender, subject: actor }),
    };
    let is_kept = |aspect: &Aspect| {
        tally.items.iter().all(|item| item.claim.ground != Ground::Sacrifice { aspect: aspect.id })
    };
    let aspects = Vec::from_iter(book.story.position.aspects.iter().copied().filter(is_kept).chain(gained));
    winners(&book.remaining(scene.turn), &aspects, book.story.setup.options.aspects_to_win)
}
