//! Tables of both games.

mod chat;
mod note;
mod play;
mod player;
mod seating;
mod stream;
pub mod view;

use service::Service;
use utoipa_axum::{router::OpenApiRouter, routes};

pub fn routes() -> OpenApiRouter<Service> {
    OpenApiRouter::new()
        .routes(routes!(seating::create, player::list))
        .routes(routes!(play::show, seating::withdraw))
        .routes(routes!(seating::join))
        .routes(routes!(seating::leave))
        .routes(routes!(seating::add_bot))
        .routes(routes!(seating::start))
        .routes(routes!(seating::rematch))
        .routes(routes!(seating::offer_seats, seating::withdraw_offer))
        .routes(routes!(seating::lobby))
        .routes(routes!(play::take_turn))
        .routes(routes!(play::command))
        .routes(routes!(play::resign))
        .routes(routes!(play::give_time))
        .routes(routes!(play::hurry))
        .routes(routes!(play::record))
        .routes(routes!(chat::read, chat::say))
        .routes(routes!(note::note, note::save_note))
        .routes(routes!(stream::of_table))
        .routes(routes!(stream::of_account))
        .routes(routes!(player::collection))
        .routes(routes!(player::holiday, player::take_holiday, player::end_holiday))
        .routes(routes!(player::blocked))
        .routes(routes!(player::block, player::unblock))
}
