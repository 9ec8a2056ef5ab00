//! Beginning a story alone, in one click.

use leptos::server_fn::ServerFn;
use protocol::{
    AppError, routes,
    sympathia::StoryOptions,
    tables::{GameKind, GameOptions},
};
use ui::{
    forms::PostForm,
    language::locale,
    prelude::*,
    request::{may_play, service, viewer, with_way_back},
};

use crate::seating::new_table::TableForm;

const SEATS: u8 = 3;

#[component]
pub fn PlayAloneButton() -> AnyView {
    let label = t!("story-try-alone");
    if may_play() {
        view! { <PostForm action=PlayAlone::PATH><button>{label}</button></PostForm> }
    } else {
        view! { <a class="button" href=with_way_back(routes::SIGN_IN)>{label}</a> }
    }
}

pub async fn needs_lesson() -> Result<bool, AppError> {
    match viewer() {
        Some(me) => service().stories().needs_lesson(&me).await,
        None => Ok(true),
    }
}

#[server(prefix = "/action", endpoint = "play-alone")]
async fn play_alone() -> Result<(), AppError> {
    let (lesson, ready) = (needs_lesson().await?, content::sympathia::premises(locale()));
    // After the lesson, the clock picks a premise.
    let premise = if lesson { 0 } else { (service().now().0 / 1000) as usize % ready.len() };
    let premise = Some(ready[premise].id.clone());
    let options = StoryOptions { premise, lesson, language: Some(locale()), ..StoryOptions::default() };
    TableForm::alone(SEATS).create(GameKind::Sympathia, GameOptions::of(&options)).await
}
