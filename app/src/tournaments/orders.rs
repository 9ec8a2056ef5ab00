//! The organiser's buttons.

use leptos::server_fn::ServerFn;
use protocol::{
    AppError,
    rooms::{Member, MemberState, RoomId, RoomKind},
    tables::{BotLevel, Occupant, Status, TableId, TurnLimit},
    tournaments::{Order, OrderKind, SeatedTable, Tournament},
};
use ui::{
    forms::PostForm,
    prelude::*,
    request::{service, signed_in},
};

use crate::{
    rooms::{delete_button, handover_button, member_name},
    seating::bot_name,
};

fn button(order: OrderKind, class: &'static str) -> AnyView {
    view! { <button class=class name="order" value=order.id()>{t!("tournament-order", order = order.id())}</button> }
}

/// Buttons that share what they are about: a `player` or a `table`. None if there are no buttons.
fn form(room: RoomId, about: Option<(&'static str, String)>, buttons: Vec<AnyView>) -> Option<AnyView> {
    let buttons = Some(buttons).filter(|buttons| !buttons.is_empty())?;
    let form = view! {
        <PostForm action=OrderTournament::PATH attr:class="row">
            <input type="hidden" name="room" value=room.to_string()/>
            {about.map(|(name, value)| view! { <input type="hidden" name=name value=value/> })}
            {buttons}
        </PostForm>
    };
    Some(form.into_any())
}

pub(super) fn controls(tournament: &Tournament) -> AnyView {
    let (id, is_idle) = (tournament.id, tournament.is_between_games());
    if tournament.status == Status::Over {
        return delete_button(id, RoomKind::Tournament);
    }
    let has_clocks = tournament.table.turn_limit != TurnLimit::Unlimited;
    let mut buttons = Vec::new();
    match tournament.status {
        Status::Open => buttons.push(button(OrderKind::Start, "primary large")),
        _ if tournament.paused => buttons.push(button(OrderKind::Resume, "primary")),
        _ if is_idle && tournament.by_hand && tournament.game < tournament.games => {
            let next = t!("tournament-start-game", game = tournament.game + 1);
            let order = OrderKind::Start.id();
            buttons.push(view! { <button class="primary large" name="order" value=order>{next}</button> });
        }
        _ => {
            buttons.push(button(OrderKind::Pause, ""));
            buttons.extend(has_clocks.then(|| button(OrderKind::MoreTime, "")));
        }
    }
    if tournament.featured.is_some() {
        let (order, label) = (OrderKind::Feature.id(), t!("tournament-show-standings"));
        buttons.push(view! { <button name="order" value=order>{label}</button> });
    }
    let latecomer = |member: &Member| {
        let buttons = vec![button(OrderKind::Admit, "primary small"), button(OrderKind::Remove, "small")];
        let (name, form) =
            (member_name(member), form(id, Some(("player", member.number.to_string())), buttons));
        view! { <div class="notice row spread"><span>{t!("tournament-latecomer", name = name)}</span>{form}</div> }
    };
    let waiting = everybody(tournament).filter(|member| member.state == MemberState::Waiting);
    (form(id, None, buttons), waiting.map(latecomer).collect_view()).into_any()
}

pub(super) fn for_table(tournament: &Tournament, table: &SeatedTable) -> AnyView {
    if table.is_over {
        return ().into_any();
    }
    let may_feature = !tournament.same_deal || tournament.seating.len() == 1;
    let offered = [
        (may_feature && tournament.featured != Some(table.id)).then(|| button(OrderKind::Feature, "small")),
        (tournament.table.turn_limit != TurnLimit::Unlimited).then(|| button(OrderKind::MoreTime, "small")),
        Some(button(OrderKind::EndTable, "small danger")),
    ];
    let form =
        form(tournament.id, Some(("table", table.id.to_string())), offered.into_iter().flatten().collect());
    let fold = format!("orders-{}", table.id);
    view! { <details id=fold class="tucked"><summary>{t!("tournament-step-in")}</summary>{form}</details> }
}

/// In the order of arrival, so that the list keeps still while the standings move.
fn everybody(tournament: &Tournament) -> impl Iterator<Item = &Member> {
    let mut members =
        Vec::from_iter(tournament.standings.iter().map(|line| &line.player).chain(&tournament.outside));
    members.sort_by_key(|member| member.number);
    members.into_iter()
}

pub(super) fn players(tournament: &Tournament) -> AnyView {
    let id = tournament.id;
    if tournament.status == Status::Over {
        return ().into_any();
    }
    let line = |member: &Member| {
        let is_person = matches!(member.occupant, Occupant::Account | Occupant::Guest);
        let is_in = member.state == MemberState::In;
        let is_seated =
            tournament.seating.iter().any(|table| !table.is_over && table.players.contains(&member.number));
        let offered = [
            (is_person && is_in && is_seated).then(|| button(OrderKind::SeatBot, "small")),
            (is_person && member.state == MemberState::Removed).then(|| button(OrderKind::Admit, "small")),
            is_in.then(|| button(OrderKind::Remove, "small danger")),
        ];
        let form =
            form(id, Some(("player", member.number.to_string())), offered.into_iter().flatten().collect())?;
        let (name, device) = (member_name(member), (is_person && is_in).then(|| handover_button(id, member)));
        Some(view! { <li class="row"><bdi>{name}</bdi>{device}{form}</li> })
    };
    let lines = everybody(tournament).filter_map(line).collect_view();
    let level = |level: BotLevel| view! { <option value=level.id()>{bot_name(level)}</option> };
    let levels =
        view! { <select name="level" aria-label=t!("new-level")>{BotLevel::ALL.map(level)}</select> };
    let bots = form(id, None, vec![levels.into_any(), button(OrderKind::AddBot, "")]);
    let ending = match tournament.status {
        Status::Open => delete_button(id, RoomKind::Tournament),
        _ => view! {
            <details id="finishing" class="tucked">
                <summary>{t!("tournament-cut-short")}</summary>
                {form(id, None, vec![button(OrderKind::Finish, "small danger")])}
            </details>
        },
    };
    view! {
        <details id="roll-fold" class="panel">
            <summary>{t!("tournament-manage")}</summary>
            <div class="stack"><ul class="roll">{lines}</ul>{bots}{ending}</div>
        </details>
    }
}

#[server(prefix = "/action", endpoint = "order-tournament")]
async fn order_tournament(
    room: RoomId,
    order: OrderKind,
    player: Option<u32>,
    table: Option<TableId>,
    level: Option<BotLevel>,
) -> Result<(), AppError> {
    service()
        .tournaments()
        .order(room, &signed_in()?, Order { action: order, player, table, level })
        .await
        .map(drop)
}
