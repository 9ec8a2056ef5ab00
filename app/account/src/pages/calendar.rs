use leptos::server_fn::ServerFn;
use protocol::{AppError, routes};
use ui::{
    forms::PostForm,
    invitation::Invitation,
    prelude::*,
    request::{link_to_share, service},
};

use super::{Panel, member};

#[component]
pub fn CalendarPanel(feed_key: Option<String>) -> impl IntoView {
    let renewal = if feed_key.is_some() { t!("calendar-renew") } else { t!("calendar-start") };
    let stop = feed_key.is_some().then(
        || view! { <PostForm action=StopCalendar::PATH><button>{t!("calendar-stop")}</button></PostForm> },
    );
    let link = feed_key.map(|key| {
        view! { <Invitation link=link_to_share(&routes::calendar_feed(&key)) label=t!("calendar-link") is_private=true/> }
    });
    view! {
        <Panel title=t!("calendar-title")>
            <p class="muted">{t!("calendar-about")}</p>
            {link}
            <div class="row"><PostForm action=RenewCalendar::PATH><button>{renewal}</button></PostForm> {stop}</div>
        </Panel>
    }
}

#[server(prefix = "/action", endpoint = "renew-calendar")]
async fn renew_calendar() -> Result<(), AppError> {
    service().calendar().new_key(&member()?).await.map(drop)
}

#[server(prefix = "/action", endpoint = "stop-calendar")]
async fn stop_calendar() -> Result<(), AppError> {
    service().calendar().stop(&member()?).await
}
