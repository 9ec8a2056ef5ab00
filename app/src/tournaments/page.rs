//! A tournament's page. Each part is a live region of its own, so that a button is not replaced under a finger.

use leptos::server_fn::ServerFn;
use leptos_meta::Title;
use protocol::{
    AppError,
    rooms::{MemberState, RoomId, RoomKind},
    routes,
    tables::{Status, TurnLimit},
    tournaments::Tournament,
};
use ui::{
    forms::PostForm,
    live::{LiveRegions, Topic},
    load::load,
    prelude::*,
    request::{path_parameter, query, redirect, service, signed_in, viewer},
};

use super::{orders, seating, standings};
use crate::{
    rooms::{handover, host_panel, room_name},
    seating::pace::limit_name,
    tables::games,
};

pub fn tournament_page() -> AnyView {
    let id = path_parameter("id");
    load(async move { page(read(id?).await?).await })
}

/// The same page, which leads on to the player's table as soon as they have one.
pub fn seat_page() -> AnyView {
    let id = path_parameter("id");
    load(async move {
        let tournament = read(id?).await?;
        let Some(table) = tournament.your_table else { return page(tournament).await };
        redirect(&table.path());
        Ok(().into_any())
    })
}

async fn read(id: RoomId) -> Result<Tournament, AppError> {
    service().tournaments().get(id, viewer().as_ref(), query("invite").as_deref()).await
}

async fn page(tournament: Tournament) -> Result<AnyView, AppError> {
    let (id, name) = (tournament.id, room_name(RoomKind::Tournament, &tournament.name));
    let desk = match tournament.is_organiser {
        true => {
            let join_code = host_panel(service().rooms().keys(id, &signed_in()?).await?);
            let (orders, players) = (orders::controls(&tournament), orders::players(&tournament));
            Some(view! {
                <aside class="stack room-desk" aria-label=t!("tournament-desk")>
                    <div id="orders" class="stack" data-live="">{orders}</div>
                    {join_code}
                    <div id="roll" data-live="">{players}</div>
                </aside>
            })
        }
        false => None,
    };
    let handover = handover(tournament.standings.iter().map(|line| &line.player));
    let (status, terms, own) = (status_line(&tournament), terms(&tournament), own_place(&tournament));
    let (tables, standings) = (seating::tables(&tournament), standings::section(&tournament));
    Ok(view! {
        <Title text=name.clone()/>
        <div class="page room-page">
            <header class="stack">
                <p id="status" class="eyebrow" data-live="">{status}</p>
                <h1 dir="auto">{name}</h1>
                {terms}
            </header>
            {handover}
            {desk}
            <div class="stack room-main">
                <div id="own-place" class="stack" data-live="">{own}</div>
                {tables}
                <section id="standings" class="stack" data-live="">{standings}</section>
            </div>
            <LiveRegions topic=Topic::Room(id)/>
        </div>
    })
}

pub fn status_line(tournament: &Tournament) -> String {
    let state = match tournament.status {
        Status::Playing if tournament.paused => "paused",
        Status::Playing if tournament.is_between_games() => "between",
        status => status.id(),
    };
    t!("tournament-status", state = state, game = tournament.game, games = tournament.games)
}

fn terms(tournament: &Tournament) -> AnyView {
    let mut terms = vec![t!("tournament-tables-of", size = tournament.table_size)];
    terms.extend(games::terms(tournament.table.game, &tournament.table.options));
    terms.push(match tournament.table.turn_limit {
        TurnLimit::Unlimited => t!("terms-no-limit"),
        limit => t!("terms-limit", limit = limit_name(limit)),
    });
    terms.extend(tournament.same_deal.then(|| t!("tournament-same-deal")));
    let tags = terms.into_iter().map(|term| view! { <li class="tag">{term}</li> }).collect_view();
    view! { <ul class="row terms">{tags}</ul> }
}

/// Where the viewer stands with the tournament, and what they can do about it.
fn own_place(tournament: &Tournament) -> AnyView {
    let (id, state) = (tournament.id, tournament.you.as_ref().map(|you| you.state));
    if tournament.status == Status::Over {
        return standings::winners(tournament)
            .map(|text| view! { <p class="notice success">{text}</p> })
            .into_any();
    }
    let news = match (tournament.your_table, state) {
        (Some(table), _) => {
            view! { <p><a class="button primary large" href=table.path()>{t!("tournament-to-table")}</a></p> }
        }
        (None, Some(state)) => {
            view! { <p class="notice">{t!("tournament-you", state = state.id())}</p> }
        }
        (None, None) => ().into_any(),
    };
    let invite = query("invite").or(tournament.invite.clone()).unwrap_or_default();
    let act = match state {
        Some(MemberState::In | MemberState::Waiting) => view! {
            <details id="withdrawing" class="tucked">
                <summary>{t!("tournament-withdraw")}</summary>
                <PostForm action=WithdrawFromTournament::PATH attr:class="row">
                    <button class="danger small" name="room" value=id.to_string()>{t!("tournament-withdraw-now")}</button>
                    <small>{t!("tournament-withdraw-hint")}</small>
                </PostForm>
            </details>
        },
        Some(MemberState::Removed) => ().into_any(),
        _ if tournament.is_organiser => {
            view! { <p><a href=routes::join_room(id, &invite)>{t!("tournament-play-too")}</a></p> }
        }
        _ => {
            view! { <p><a class="button primary" href=routes::join_room(id, &invite)>{t!("tournament-enter")}</a></p> }
        }
    };
    (news, act).into_any()
}

#[server(prefix = "/action", endpoint = "withdraw-from-tournament")]
async fn withdraw_from_tournament(room: RoomId) -> Result<(), AppError> {
    service().tournaments().withdraw(room, &signed_in()?).await.map(drop)
}
