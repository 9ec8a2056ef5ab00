//! Who is at the table, who is away, and how long each awaited player has.

use std::time::Duration;

use leptos::{ev::SubmitEvent, server_fn::ServerFn};
use protocol::{
    AppError,
    tables::{Occupant, Player, Seat, TableId},
};
use ui::{
    forms::{Idempotent, PostForm, Refused, refusal_of},
    prelude::*,
    time::{Countdown, Moment, span},
};

use super::Company;
use crate::seating::PlayerName;

#[island]
pub fn Clocks(company: Company) -> impl IntoView {
    let company = company.followed();
    let nudging = Nudging::new(|&(table, seat, nudge): &(TableId, Seat, Nudge)| async move {
        match nudge {
            Nudge::GiveTime => give_time(table, seat).await,
            Nudge::Hurry => hurry(table, seat).await,
        }
    });
    let rows = move || {
        let company = company.read();
        let people = company.table.players.iter().filter(|player| player.occupant != Occupant::Bot);
        people.map(|player| row(&company, player, nudging)).collect_view()
    };
    view! {
        <section class="clocks" aria-labelledby="clocks-title">
            <h2 id="clocks-title" class="eyebrow">{t!("table-company")}</h2>
            <ul>{dynamic(rows)}</ul>
            {dynamic(move || company.read().webhook.clone().map(|text| view! { <small>{text}</small> }))}
            <Refused error=refusal_of(nudging)/>
        </section>
    }
}

fn row(company: &Company, player: &Player, nudging: Nudging) -> AnyView {
    let table = &company.table;
    let is_present = player.yours || company.present.contains(&player.slot);
    let whereabouts = match (player.left, is_present) {
        (true, _) => t!("table-left"),
        (_, true) => t!("table-present"),
        (_, false) => t!("table-absent"),
    };
    let holiday = player
        .holiday_until
        .map(|at| view! { <p class="holiday">{t!("table-holiday")} " " <Moment at/></p> });
    let banked = player.banked.filter(|_| !player.left).map(|seconds| {
        view! { <p class="deadline">{t!("table-banked", time = span(Duration::from_secs(seconds.into())))}</p> }
    });
    let now = table.now;
    let deadline = player.clock.and_then(|clock| clock.deadline).map(|at| {
        view! { <p class="deadline"><Countdown deadline=at now/> " " <span>{t!("table-until")} " " <Moment at/></span></p> }
    });
    let nudge = player.clock.zip(player.seat).and_then(|(clock, seat)| {
        let (nudge, label) = match (clock.may_extend, clock.may_hurry, table.is_live) {
            (true, _, true) => (Nudge::GiveTime, t!("table-give-minutes")),
            (true, _, _) => (Nudge::GiveTime, t!("table-give-day")),
            (_, true, _) => (Nudge::Hurry, t!("table-hurry")),
            _ => return None,
        };
        Some(view! { <NudgeButton table=table.id seat nudge label nudging/> })
    });
    let name = view! { <PlayerName player/> };
    view! {
        <li>
            <p class="who">{name} " " <small class="presence" class:present=is_present>{whereabouts}</small></p>
            {nudge}
            {deadline}
            {banked}
            {holiday}
        </li>
    }
}

/// What one player may do to another's clock.
#[derive(Clone, Copy)]
enum Nudge {
    GiveTime,
    Hurry,
}

type Nudging = Action<(TableId, Seat, Nudge), Result<(), AppError>>;

#[component]
fn NudgeButton(table: TableId, seat: Seat, nudge: Nudge, label: String, nudging: Nudging) -> impl IntoView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        nudging.dispatch((table, seat, nudge));
    };
    let action = match nudge {
        Nudge::GiveTime => GiveTime::PATH,
        Nudge::Hurry => Hurry::PATH,
    };
    view! {
        <PostForm action on:submit=submit>
            <input type="hidden" name="table" value=table.to_string()/>
            <button class="small" name="seat" value=seat>{label}</button>
        </PostForm>
    }
}

#[server(prefix = "/action", endpoint = "give-time", client = Idempotent)]
async fn give_time(table: TableId, seat: Seat) -> Result<(), AppError> {
    use ui::request::{service, signed_in};
    service().tables().give_time(table, &signed_in()?, seat).await.map(drop)
}

#[server(prefix = "/action", endpoint = "hurry", client = Idempotent)]
async fn hurry(table: TableId, seat: Seat) -> Result<(), AppError> {
    use ui::request::{service, signed_in};
    service().tables().hurry(table, &signed_in()?, seat).await.map(drop)
}
