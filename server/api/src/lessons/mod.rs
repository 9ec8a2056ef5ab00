//! Lessons, and the classes in which they are given.

mod classes;
mod library;

use service::Service;
use utoipa_axum::{router::OpenApiRouter, routes};

pub fn routes() -> OpenApiRouter<Service> {
    OpenApiRouter::new()
        .routes(routes!(library::list_lessons, library::create_lesson))
        .routes(routes!(library::show_lesson, library::describe_lesson, library::delete_lesson))
        .routes(routes!(library::copy_lesson))
        .routes(routes!(library::add_question))
        .routes(routes!(library::change_question, library::delete_question))
        .routes(routes!(classes::begin_class))
        .routes(routes!(classes::show_class))
        .routes(routes!(classes::advance_class))
        .routes(routes!(classes::finish_class))
        .routes(routes!(classes::answer_question))
}
