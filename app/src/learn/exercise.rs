//! A lesson's task: one turn on the real board, with the real controls, that is judged and not sent.

use leptos::{ev::SubmitEvent, html::Section};
use rules::{
    astralida::{Event, Outcome, Position, Turn},
    dice::Die,
};
use serde::{Deserialize, Serialize};
use ui::{forms::pressed_button, prelude::*};

use crate::astralida::{
    Board, Choice, DieFace, Draft, Names, Reader, ReadingDialog, Seats, TurnChooser, wheel::SkyTable,
};

/// The field by which a browser with no JavaScript says that its turn is confirmed.
pub const CONFIRMED_FIELD: &str = "confirmed";

#[derive(Clone, Serialize, Deserialize)]
pub struct Task {
    pub start: Position,
    pub die: Die,
    /// Every turn that does what is asked.
    pub solutions: Vec<Turn>,
    pub asked: String,
    pub success: String,
    pub hint: String,
    /// The addresses of this lesson and of what follows it.
    pub here: String,
    pub next: String,
}

#[island(lazy)]
pub fn Exercise(
    task: Task,
    /// What a browser with no JavaScript has picked so far.
    choice: Choice,
    /// Whether that browser has confirmed it.
    confirmed: bool,
) -> impl IntoView {
    let (start, die, asked) = (task.start, task.die, task.asked.clone());
    let played = RwSignal::new(None::<Outcome>);
    let position = Memo::new(move |_| played.get().map_or(start, |outcome| after(start, &outcome)));
    let draft =
        Draft::new(position.into(), Signal::derive(move || played.read().is_none().then_some(die)), choice);
    let chosen = move || untrack(|| draft.turn().and(draft.outcome.get()));
    if confirmed {
        played.set(chosen());
    }

    let (panel, reader) = (NodeRef::<Section>::new(), Reader::provide());
    let show = move |outcome: Option<Outcome>| {
        played.set(outcome);
        panel.get_untracked().iter().for_each(|panel| _ = panel.focus());
    };
    let confirm = move |event: SubmitEvent| {
        event.prevent_default();
        if pressed_button(&event).is_none() {
            return;
        }
        let outcome = chosen();
        show(outcome);
        outcome.and_then(|outcome| outcome.worked).iter().for_each(|aspect| reader.open(aspect.card(), None));
    };
    let names = Names::new(vec![t!("exercise-you"), t!("exercise-tutor")]);
    let is_choosing = Memo::new(move |_| played.read().is_none());
    let form = move || {
        is_choosing.get().then(|| view! { <form on:submit=confirm><TurnChooser draft names/></form> })
    };
    let verdict = move || played.get().map(|outcome| verdict(task.clone(), outcome.turn, move || show(None)));
    view! {
        <p class="exercise-task"><DieFace die/><strong>{asked}</strong></p>
        <div class="workbench-wheel"><Board position draft played/></div>
        <div class="workbench-side stack">
            <section class="panel exercise" node_ref=panel tabindex="-1" aria-label=t!("exercise-turn")>
                {form}
                <div role="status">{verdict}</div>
            </section>
            <Seats position names/>
            <details>
                <summary>{t!("play-sky-table")}</summary>
                <SkyTable sky=Signal::derive(move || *position.read().sky())/>
            </details>
        </div>
        <ReadingDialog reader/>
    }
}

fn after(mut position: Position, &Outcome { seat, die, turn, .. }: &Outcome) -> Position {
    position.play(Event::Turn { seat, die, turn }).expect("a whole turn that previews is legal");
    position
}

fn verdict(task: Task, turn: Turn, start_again: impl Fn() + 'static) -> impl IntoView {
    let is_solved = task.solutions.contains(&turn);
    let (heading, text) =
        if is_solved { (t!("exercise-solved"), task.success) } else { (t!("exercise-missed"), task.hint) };
    let again = move |event: leptos::ev::MouseEvent| {
        event.prevent_default();
        start_again();
    };
    view! {
        <div class="stack verdict" class:solved=is_solved>
            <h2>{heading}</h2>
            <p>{text}</p>
            <p class="row">
                <a class="button primary" href=task.next hidden=!is_solved>{t!("exercise-next")}</a>
                <a class="button" class:primary=!is_solved href=task.here on:click=again>{t!("exercise-again")}</a>
            </p>
        </div>
    }
}
