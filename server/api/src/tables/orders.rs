//! Thinking ahead in Astralida: dice to try, and standing orders.

use axum::{Json, extract::State, http::StatusCode};
use protocol::{refusal, tables::TableId};
use rules::{
    astralida::{Card, Order, Turn},
    dice::Die,
};
use serde::{Deserialize, Serialize};
use service::{Service, games::SeenAstralida};
use utoipa::{IntoParams, ToSchema};

use super::view::{View, view};
use crate::{
    extract::{Body, Path, Query, SignedIn},
    refusal::Refusal,
};

#[derive(Serialize, Deserialize, ToSchema)]
pub struct StandingOrder {
    /// The most wanted first.
    #[schema(value_type = Vec<String>, example = json!(["mars-jupiter-harmonious"]))]
    cards: Vec<Card>,
    /// The highest price for working one through.
    most: u32,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct TrialQuery {
    die: u8,
}

#[derive(Serialize, ToSchema)]
pub struct TriedTurn {
    #[schema(value_type = Object)]
    turn: Turn,
    /// From harmonious aspects.
    earned: u32,
    /// For tense ones.
    paid: u32,
    #[schema(value_type = Option<String>)]
    card: Option<Card>,
    /// The card's.
    price: Option<u32>,
    /// After all of it.
    purse: u32,
}

/// Get your standing order
#[utoipa::path(get, path = "/api/v1/tables/{id}/order", tag = "play", params(("id" = String, Path)),
    responses((status = 200, description = "Null if there is none", body = Option<StandingOrder>)))]
pub async fn order(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
) -> Result<Json<Option<StandingOrder>>, Refusal> {
    let seen = service.tables().open(id, Some(&me), None).await?;
    seen.require_player()?;
    Ok(Json(seen.order().map(|Order { cards, most }| StandingOrder { cards, most })))
}

/// Leave an order for your next turn
///
/// If that turn has come, the order is tried at once.
#[utoipa::path(put, path = "/api/v1/tables/{id}/order", tag = "play", params(("id" = String, Path)),
    request_body = StandingOrder,
    responses((status = 200, description = "The table", body = View)))]
pub async fn leave_order(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
    Body(StandingOrder { cards, most }): Body<StandingOrder>,
) -> Result<Json<View>, Refusal> {
    Ok(view(service.astralida().order(id, &me, Some(Order { cards, most })).await?))
}

/// Take your order back
#[utoipa::path(delete, path = "/api/v1/tables/{id}/order", tag = "play", params(("id" = String, Path)),
    responses((status = 204)))]
pub async fn cancel_order(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
) -> Result<StatusCode, Refusal> {
    service.astralida().order(id, &me, None).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Try a die on the board as it stands
#[utoipa::path(get, path = "/api/v1/tables/{id}/trial", tag = "play", params(("id" = String, Path), TrialQuery),
    responses((status = 200, description = "Every turn that you would have", body = Vec<TriedTurn>)))]
pub async fn trial(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
    Query(query): Query<TrialQuery>,
) -> Result<Json<Vec<TriedTurn>>, Refusal> {
    let position = service.tables().open(id, Some(&me), None).await?.at_next_turn()?;
    let die = Die::new(query.die).ok_or_else(|| refusal!(Invalid, "bad-die"))?;
    let outcomes = position.legal_turns(die).filter_map(|turn| position.preview(die, turn).ok());
    let tried = outcomes.map(|outcome| TriedTurn {
        turn: outcome.turn,
        earned: outcome.earned(),
        paid: outcome.paid(),
        card: outcome.worked.map(|aspect| aspect.card()),
        price: outcome.worked.map(|aspect| aspect.price()),
        purse: outcome.purse_after,
    });
    Ok(Json(tried.collect()))
}
