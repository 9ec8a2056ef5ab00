use account::session::ensure_guest;
use jiff::civil::Date;
use leptos::server_fn::ServerFn;
use protocol::{AppError, refusal, routes};
use ui::{
    forms::PostForm,
    prelude::*,
    request::{may_play, redirect, service, with_way_back},
};

/// Starts today's game, or goes back to it. With a `date`, it starts that past day's for practice.
#[component]
pub fn DailyButton(
    class: &'static str,
    label: String,
    #[prop(optional)] date: Option<Date>,
) -> impl IntoView {
    if !may_play() {
        let sign_in = with_way_back(routes::SIGN_IN);
        return view! { <a class=format!("button {class}") href=sign_in>{t!("nav-sign-in")}</a> };
    }
    let date = date.map(|date| view! { <input type="hidden" name="date" value=date.to_string()/> });
    view! { <PostForm action=PlayDaily::PATH>{date}<button class=class>{label}</button></PostForm> }
}

#[server(prefix = "/action", endpoint = "play-daily")]
async fn play_daily(date: Option<String>) -> Result<(), AppError> {
    let date = date.map(|date| date.parse::<Date>()).transpose().map_err(|_| refusal!(Invalid, "bad-day"))?;
    let (service, me) = (service(), ensure_guest().await?);
    let begun = match date {
        Some(date) => service.daily().replay(date, &me).await?,
        None => service.daily().begin(&me).await?,
    };
    redirect(&begun.table.id().path());
    Ok(())
}
