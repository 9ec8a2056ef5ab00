//! The board as it stands, with any die, for a player who is waiting.

use rules::{astralida::Position, dice::Die};
use ui::prelude::*;

use super::{Board, Choice, DieFace, Draft, Names, Reader, ReadingDialog, TurnChooser};

/// The children stand under the sums.
#[island(lazy)]
pub fn Trial(
    position: Position,
    /// By seat.
    names: Vec<String>,
    die: Die,
    /// What a browser with no JavaScript has picked so far.
    choice: Choice,
    children: Children,
) -> impl IntoView {
    let (thrown, names, reader) = (RwSignal::new(die), Names::new(names), Reader::provide());
    let draft = Draft::new(position.into(), Signal::derive(move || Some(thrown.get())), choice);
    let face = |face: Die| {
        view! {
            <label>
                <input type="radio" name="die" value=face.pips() checked={face == die} on:change=move |_| thrown.set(face)/>
                <DieFace die=face/>
            </label>
        }
    };
    let dice = (1..=6).filter_map(Die::new).map(face).collect_view();
    view! {
        <div class="workbench-wheel"><Board position draft/></div>
        <div class="workbench-side stack">
            <form class="panel stack trial" on:submit=|event| event.prevent_default()>
                <fieldset><legend class="eyebrow">{t!("plan-die")}</legend><div class="segments">{dice}</div></fieldset>
                <TurnChooser draft names/>
            </form>
            {children()}
        </div>
        <ReadingDialog reader/>
    }
}
