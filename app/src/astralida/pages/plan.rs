//! Planning the next turn while waiting: dice to try, and an order to leave.

use std::collections::BTreeMap;

use account::preferences::{Habits, preferences};
use leptos::server_fn::ServerFn;
use leptos_meta::Title;
use protocol::{AppError, refusal, routes, tables::TableId};
use rules::{
    astralida::{Card, Order, Position},
    dice::Die,
};
use service::{SeenTable, games::SeenAstralida};
use ui::{
    forms::{Field, PostForm, Select},
    load::load,
    prelude::*,
    request::{path_parameter, query, redirect, service, signed_in},
    words,
};

use crate::{
    astralida::{Choice, trial::Trial, wheel::Explainer},
    seating::player_name,
};

/// The form has a place for this many cards, or for one more than the order has.
const PLACES: usize = 3;

/// The path and the label, for a player who has a turn to come and is not awaited.
pub fn plan_link(seen: &SeenTable) -> Option<(String, String)> {
    let is_waiting = seen.at_next_turn().is_ok() && !seen.table().awaits_you();
    is_waiting.then(|| (routes::plan(seen.id()), t!("plan-link", ordered = u8::from(seen.order().is_some()))))
}

pub fn plan_page() -> AnyView {
    let id = path_parameter::<TableId>("id");
    load(async move {
        let seen = service().tables().open(id?, Some(&signed_in()?), None).await?;
        let (position, table) = (seen.at_next_turn()?, seen.table());
        let picked = |name| query(name).and_then(|id| id.parse().ok());
        let choice = Choice {
            planet: picked("planet"),
            free: picked("free"),
            work: picked("work"),
            buy: picked("buy"),
        };
        let die = query("die").and_then(|pips| Die::new(pips.parse().ok()?)).or(Die::new(1));
        let die = die.ok_or_else(|| refusal!(Invalid, "bad-die"))?;
        let is_next_round = seen.position().is_some_and(|now| now.round() < position.round());
        let order = if table.awaits_you() {
            view! { <p class="notice">{t!("plan-your-turn")}</p> }
        } else {
            order_form(table.id, &position, seen.order())
        };
        let (names, preferences) = (table.players.iter().map(player_name).collect(), preferences().await?);
        Ok(view! {
            <Title text=t!("plan-title")/>
            <div class="workbench plan">
                <header class="stack">
                    <div class="row spread"><h1>{t!("plan-title")}</h1><a href=table.id.path()>{t!("table-back")}</a></div>
                    <p class="muted">{t!("plan-lead", turning = u8::from(is_next_round))}</p>
                </header>
                <Trial position names die choice>{order}<Habits preferences/></Trial>
            </div>
            <Explainer/>
        })
    })
}

fn order_form(table: TableId, position: &Position, order: Option<Order>) -> AnyView {
    let (action, seat) = (LeaveOrder::PATH, position.to_move().unwrap_or_default());
    let open = position.cards_open_to(seat).iter().map(|card| (card.id(), words::card(card)));
    let options = Vec::from_iter([(String::new(), "—".to_owned())].into_iter().chain(open));
    let has_order = order.is_some();
    let Order { cards, most } =
        order.unwrap_or(Order { cards: Vec::new(), most: position.players()[seat].purse });
    let place = |nth: usize| {
        let default = cards.get(nth).map(|card| card.id()).unwrap_or_default();
        view! { <Select action name=format!("cards[n{nth:02}]") label=t!("order-card", number = nth + 1) options=options.clone() default/> }
    };
    let places = (0..PLACES.max(cards.len() + 1)).map(place).collect_view();
    let standing = has_order.then(|| {
        view! {
            <PostForm action=CancelOrder::PATH attr:class="notice success row spread">
                <span role="status">{t!("order-stands")}</span>
                <button class="small" name="table" value=table.to_string()>{t!("order-cancel")}</button>
            </PostForm>
        }
    });
    view! {
        <section id="order" class="panel stack">
            <h2>{t!("order-title")}</h2>
            <p class="muted">{t!("order-about")}</p>
            {standing}
            <PostForm action attr:class="stack">
                <input type="hidden" name="table" value=table.to_string()/>
                {places}
                <Field action name="most" kind="number" value=most.to_string() label=t!("order-most") hint=t!("order-most-hint")/>
                <button class="primary">{t!("order-submit")}</button>
            </PostForm>
        </section>
    }
}

#[server(prefix = "/action", endpoint = "leave-order")]
async fn leave_order(
    table: TableId,
    #[server(default)] cards: BTreeMap<String, String>,
    most: String,
) -> Result<(), AppError> {
    let me = signed_in()?;
    let most = most.trim().parse().map_err(|_| refusal!(Invalid, "order-price"))?;
    let cards = cards.values().filter_map(|id| id.parse::<Card>().ok()).collect();
    let seen = service().astralida().order(table, &me, Some(Order { cards, most })).await?;
    // If the turn had come meanwhile, the order is spent, and the table shows what became of it.
    redirect(&if seen.order().is_some() { routes::plan(table) + "#order" } else { table.path() });
    Ok(())
}

#[server(prefix = "/action", endpoint = "cancel-order")]
async fn cancel_order(table: TableId) -> Result<(), AppError> {
    service().astralida().order(table, &signed_in()?, None).await.map(drop)
}
