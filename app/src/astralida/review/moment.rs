//! The step in hand: what happened, what would have been better, and how everyone stands.

use leptos::ev::MouseEvent;
use rules::astralida::Position;
use ui::prelude::*;

use super::{
    Remark,
    cursor::{Cursor, Place},
};
use crate::astralida::{Names, SeatName, log::Log, seats::Seats, timeline::Step};

#[component]
pub fn Moment(cursor: Cursor, step: Memo<Option<Step>>, remark: Memo<Remark>, names: Names) -> impl IntoView {
    let told = move || match step.get() {
        Some(step) => view! { <Log steps=vec![step] names/> },
        None => view! { <p class="muted">{t!("review-start")}</p> },
    };
    let toggle = move |event: MouseEvent| {
        event.prevent_default();
        cursor.toggle_better();
    };
    let other_place = move || Place { better: !cursor.place().better, ..cursor.place() }.address();
    let other_turn =
        move || if cursor.place().better { t!("review-show-played") } else { t!("review-show-better") };
    view! {
        <div class="review-told" aria-live=move || if cursor.is_playing.get() { "off" } else { "polite" }>
            {told}
            <p class="review-luck-line" hidden=move || remark.read().luck.is_none()>{move || remark.get().luck}</p>
            <div class="review-remark" data-slip=move || remark.get().slip hidden=move || remark.read().verdict.is_empty()>
                <b>{move || remark.get().verdict}</b>
                <p hidden=move || remark.read().better.is_none()>
                    {move || remark.get().better.map(|better| better.words)}" "
                    <a href=other_place on:click=toggle>{other_turn}</a>
                </p>
            </div>
        </div>
    }
}

#[component]
pub fn Standings(position: Memo<Position>, remark: Memo<Remark>, names: Names) -> impl IntoView {
    let chance = move |seat: usize| {
        let percent = move || remark.read().chances.get(seat).copied().unwrap_or(0);
        view! {
            <li data-seat=seat style=move || format!("--chance:{}%", percent())>
                <SeatName seat names/>
                <b>{move || t!("review-percent", percent = percent())}</b>
            </li>
        }
    };
    view! {
        <div class="review-standings">
            <div class="review-chances" hidden=remark.read_untracked().chances.is_empty()>
                <p class="eyebrow">{t!("review-chances")}</p>
                <ol>{(0..position.read_untracked().players().len()).map(chance).collect_view()}</ol>
            </div>
            <Seats position names/>
        </div>
    }
}
