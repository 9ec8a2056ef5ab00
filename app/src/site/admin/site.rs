//! The banner, and more time for every game.

use account::pages::Success;
use leptos::server_fn::ServerFn;
use protocol::{AppError, routes};
use service::admin::MAX_BANNER_LENGTH;
use ui::{
    forms::{Field, PostForm},
    load::load,
    prelude::*,
    request::{query, redirect, service},
};

use super::{admin, framed};

const PATH: &str = routes::ADMIN_SITE;
const HOURS_OFFERED: [u32; 5] = [1, 6, 24, 3 * 24, 7 * 24];

pub fn site_page() -> AnyView {
    load(async {
        let admin = admin().await?;
        let given = query("games").and_then(|games| games.parse::<u32>().ok()).map(|games| {
            view! { <Success><p>{t!("admin-time-given", games = games)}</p></Success> }
        });
        let page = view! { {given} {banner_panel()} {time_panel()} };
        framed(&admin, t!("admin-site"), page.into_any()).await
    })
}

fn banner_panel() -> AnyView {
    let (action, banner) = (SetBanner::PATH, service().banner());
    let remove = banner.is_some().then(|| {
        view! { <PostForm action><button class="link">{t!("admin-banner-remove")}</button></PostForm> }
    });
    let value = banner.unwrap_or_default();
    view! {
        <section class="panel stack">
            <h2>{t!("admin-banner")}</h2>
            <p class="muted">{t!("admin-banner-about")}</p>
            <PostForm action attr:class="stack banner-form">
                <Field action name="text" value autocomplete="off" label=t!("admin-banner-text") hint=t!("admin-banner-hint", limit = MAX_BANNER_LENGTH)/>
                <button>{t!("admin-banner-show")}</button>
            </PostForm>
            {remove}
        </section>
    }
}

fn time_panel() -> AnyView {
    let options = HOURS_OFFERED.map(|hours| {
        let label = match hours / 24 {
            0 => t!("admin-hours", hours = hours),
            days => t!("admin-days", days = days),
        };
        view! { <option value=hours selected={hours == 24}>{label}</option> }
    });
    view! {
        <section class="panel stack">
            <h2>{t!("admin-time")}</h2>
            <p class="muted">{t!("admin-time-about")}</p>
            <PostForm action=ExtendAllGames::PATH attr:class="row inline-form">
                <div class="field">
                    <label for="hours">{t!("admin-time-label")}</label>
                    <select id="hours" name="hours">{options}</select>
                </div>
                <button>{t!("admin-time-give")}</button>
            </PostForm>
        </section>
    }
}

#[server(prefix = "/action", endpoint = "set-banner")]
async fn set_banner(#[server(default)] text: String) -> Result<(), AppError> {
    admin().await?.set_banner(&text).await?;
    redirect(PATH);
    Ok(())
}

/// Redirects, so that reloading the page does not give the time again.
#[server(prefix = "/action", endpoint = "extend-all-games")]
async fn extend_all_games(hours: u32) -> Result<(), AppError> {
    let games = admin().await?.give_time(hours).await?;
    redirect(&format!("{PATH}?games={games}"));
    Ok(())
}
