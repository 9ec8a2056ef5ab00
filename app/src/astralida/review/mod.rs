//! The island on a review's page: the wheel at any position of a finished game.
//!
//! Its children come drawn from the server. Any link among them with `data-at` leads to that position.

mod branch;
mod controls;
mod cursor;
mod moment;
mod progress;

use branch::BranchForm;
use controls::Controls;
use cursor::Cursor;
pub use cursor::Place;
use moment::{Moment, Standings};
pub use progress::AnalysisProgress;
use protocol::tables::{Logged, TableId};
use rules::astralida::{Event, Position, Seat, Turn};
use serde::{Deserialize, Serialize};
use ui::prelude::*;

use super::{
    Board, Names,
    reading::{Reader, ReadingDialog},
    timeline::Step,
};
use crate::astralida::wheel::SkyTable;

/// What the analysis says of one position, and of the event that led to it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    /// By seat, in percent.
    pub chances: Vec<u8>,
    /// Empty unless the event was a turn.
    pub verdict: String,
    pub slip: Option<String>,
    pub better: Option<Better>,
    pub luck: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Better {
    pub turn: Turn,
    pub words: String,
}

#[island(lazy)]
pub fn GameReview(
    table: TableId,
    start: Position,
    events: Vec<Logged<Event>>,
    names: Vec<String>,
    you: Option<Seat>,
    /// One for each position, or none until the game has been analysed.
    remarks: Vec<Remark>,
    place: Place,
    children: Children,
) -> impl IntoView {
    let mut last = start;
    let steps: Vec<Step> = events.iter().map_while(|it| Step::play(&mut last, it.event, it.origin)).collect();
    let cursor = Cursor::new(place, steps.len());
    let (names, steps, reader) = (Names::new(names), StoredValue::new(steps), Reader::provide());
    let step_to = move |at: usize| steps.read_value().get(at.checked_sub(1)?).copied();
    let position_at = move |at| step_to(at).map_or(start, |step| step.after);

    let step = Memo::new(move |_| step_to(cursor.at()));
    let remark = Memo::new(move |_| remarks.get(cursor.at()).cloned().unwrap_or_default());
    let suggested = Memo::new(move |_| {
        let better = remark.get().better.filter(|_| cursor.place().better)?;
        position_at(cursor.at() - 1).preview(step.get()?.outcome?.die, better.turn).ok()
    });
    let position = Memo::new(move |_| position_at(cursor.at() - usize::from(suggested.read().is_some())));
    let played = Memo::new(move |_| step.get()?.outcome.filter(|_| suggested.read().is_none()));
    let sky = Memo::new(move |_| *position.read().sky());

    view! {
        <div class="review" style=move || format!("--position:{}", cursor.at()) on:click=move |event| cursor.click(&event)>
            <div class="review-board">
                <Board position suggested played/>
                <p class="eyebrow">{move || t!("review-round", round = step.get().map_or(1, |step| step.round))}</p>
            </div>
            <Controls cursor/>
            <div class="review-moment panel">
                <Moment cursor step remark names/>
                <BranchForm table cursor step start names you/>
            </div>
            <Standings position remark names/>
            {children()}
            <details class="fold review-sky"><summary>{t!("play-sky-table")}</summary><SkyTable sky/></details>
            <ReadingDialog reader/>
        </div>
    }
}
