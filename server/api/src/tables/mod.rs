//! Tables of both games.

mod agreement;
mod chat;
mod holidays;
mod my_games;
mod note;
mod orders;
mod play;
mod player;
mod presets;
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
        .routes(routes!(holidays::holiday, holidays::take_holiday, holidays::end_holiday))
        .routes(routes!(holidays::cancel_holiday))
        .routes(routes!(agreement::agree, agreement::decline))
        .routes(routes!(agreement::end_pause))
        .routes(routes!(orders::order, orders::leave_order, orders::cancel_order))
        .routes(routes!(orders::trial))
        .routes(routes!(my_games::my_games))
        .routes(routes!(my_games::own_settings, my_games::set_own_settings))
        .routes(routes!(presets::presets, presets::save_preset))
        .routes(routes!(presets::delete_preset))
        .routes(routes!(presets::use_preset))
        .routes(routes!(player::blocked))
        .routes(routes!(player::block, player::unblock))
}
