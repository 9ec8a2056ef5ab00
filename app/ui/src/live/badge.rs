//! What awaits the player, counted in the header, in the tab's title and on its icon.

use protocol::{AppError, ErrorKind, routes};

use super::{Topic, follow, health};
use crate::{assets::asset, prelude::*};

#[server(prefix = "/action", endpoint = "count-unread")]
pub async fn count_unread() -> Result<u32, AppError> {
    use crate::request::{service, signed_in};
    service().notifications().unread(&signed_in()?).await
}

/// It is on every page of a signed-in player, and so is also what notices that their session has ended.
#[island]
pub fn Badge(unread: u32) -> impl IntoView {
    let unread = RwSignal::new(unread);
    follow(Topic::Games, move || async move {
        match count_unread().await {
            Ok(count) => {
                health::set_signed_out(false);
                unread.set(count);
            }
            Err(error) if error.kind == ErrorKind::SignedOut => health::set_signed_out(true),
            Err(error) => return Err(error),
        }
        Ok(())
    });
    effect(move |title: Option<String>| {
        let title = title.unwrap_or_else(|| document().title());
        mark_tab(&title, unread.get());
        title
    });
    view! {
        <a class="bell" href=routes::INBOX aria-label=move || t!("live-inbox", count = unread.get())>
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d="M5 17h14l-1.8-3v-4a5.2 5.2 0 0 0-10.4 0v4zM10 20.2h4"/>
            </svg>
            <b class="count" hidden=move || unread.get() == 0>{move || figure(unread.get())}</b>
        </a>
    }
}

fn figure(count: u32) -> String {
    if count > 99 { "99+".to_owned() } else { count.to_string() }
}

fn mark_tab(title: &str, count: u32) {
    let (title, icon) = match count {
        0 => (title.to_owned(), asset("icon.svg")),
        _ => (format!("({}) {title}", figure(count)), counter_icon(count)),
    };
    document().set_title(&title);
    if let Ok(Some(link)) = document().query_selector("link[rel=icon]") {
        let _ = link.set_attribute("href", &icon);
    }
}

fn counter_icon(count: u32) -> String {
    format!(
        "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='-32 -32 64 64'>\
         <circle r='30' fill='%23e0bb6c' stroke='%230b1230' stroke-width='4'/>\
         <text y='15' fill='%230b1230' font-family='sans-serif' font-size='42' font-weight='700' \
         text-anchor='middle'>{}</text></svg>",
        count.min(99)
    )
}
