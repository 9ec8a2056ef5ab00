//! The way from a position of the review to a practice table.

use leptos::server_fn::ServerFn;
use protocol::{
    AppError,
    tables::{BotLevel, TableId},
};
use rules::astralida::{Event, Position, Seat};
use ui::{forms::PostForm, prelude::*};

use super::cursor::Cursor;
use crate::{
    astralida::{Names, SeatName, timeline::Step},
    seating::bot_name,
};

#[server(prefix = "/action", endpoint = "branch")]
async fn branch(table: TableId, at: usize, seat: Option<usize>, bot: BotLevel) -> Result<(), AppError> {
    use ui::request::{redirect, service};

    let me = account::session::ensure_guest().await?;
    redirect(&service().review().branch(table, &me, at, seat, bot).await?.id().path());
    Ok(())
}

/// Goes back before the turn that is shown, to take it differently. After any other event, it plays on.
#[component]
pub fn BranchForm(
    table: TableId,
    cursor: Cursor,
    step: Memo<Option<Step>>,
    start: Position,
    names: Names,
    you: Option<Seat>,
) -> impl IntoView {
    let retries = move || step.get().is_some_and(|step| step.outcome.is_some() || step.after.is_over());
    let seats = Memo::new(move |_| open_seats(step.get(), &start));
    let option = move |&seat: &Seat| {
        view! { <option value=seat selected=you == Some(seat)>{format!("{}. {}", seat + 1, names.isolated(seat))}</option> }
    };
    let seat = move || match &seats.get()[..] {
        &[seat] => view! { <p>{t!("review-as")}" "<SeatName seat names/></p> },
        seats => {
            view! { <label>{t!("review-as")}" "<select name="seat">{seats.iter().map(option).collect_view()}</select></label> }
        }
    };
    let level = |&level: &BotLevel| {
        view! { <option value=level.id() selected=level == BotLevel::Adept>{bot_name(level)}</option> }
    };
    view! {
        <PostForm action=Branch::PATH attr:class="review-branch">
            <input type="hidden" name="table" value=table.to_string()/>
            <input type="hidden" name="at" value=move || cursor.at().saturating_sub(retries().into())/>
            <button class="small">{move || if retries() { t!("review-try") } else { t!("review-play-on") }}</button>
            {seat}
            <label>{t!("review-against")}" "<select name="bot">{BotLevel::ALL.iter().map(level).collect_view()}</select></label>
        </PostForm>
    }
}

/// A turn is tried again from its own seat. Otherwise any seat that is playing may be taken.
fn open_seats(step: Option<Step>, start: &Position) -> Vec<Seat> {
    let position = step.as_ref().map_or(start, |step| &step.after);
    let taken_back = match step.map(|step| step.event) {
        Some(Event::Turn { seat, .. }) => return vec![seat],
        Some(Event::Resign { seat }) if position.is_over() => Some(seat),
        _ => None,
    };
    let players = position.players();
    (0..players.len()).filter(|&seat| players[seat].is_playing() || taken_back == Some(seat)).collect()
}
