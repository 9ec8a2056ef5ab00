//! The language and the theme, which anyone may choose.

use axum::http::{HeaderValue, header::SET_COOKIE};
use i18n::Locale;
use leptos::server_fn::ServerFn;
use leptos_axum::ResponseOptions;
use protocol::AppError;
use serde::{Deserialize, Serialize};
use tower_sessions::cookie::{Cookie, SameSite, time::Duration};
use ui::{
    forms::PostForm,
    language::locale,
    prelude::*,
    request::{cookie, service, viewer},
};

pub const LANGUAGE_COOKIE: &str = "language";
const THEME_COOKIE: &str = "theme";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Night,
    Parchment,
}

impl Theme {
    pub fn id(self) -> &'static str {
        match self {
            Self::Night => "night",
            Self::Parchment => "parchment",
        }
    }

    pub fn chosen() -> Self {
        if cookie(THEME_COOKIE).as_deref() == Some(Self::Parchment.id()) {
            Self::Parchment
        } else {
            Self::Night
        }
    }
}

#[component]
pub fn Preferences() -> impl IntoView {
    let languages = Locale::ALL.map(|language| {
        let is_current = (language == locale()).then_some("true");
        view! {
            <button class="link" name="language" value=language.code() lang=language.code() aria-current=is_current>
                {language.own_name()}
            </button>
        }
    });
    let (other, label) = match Theme::chosen() {
        Theme::Night => (Theme::Parchment, t!("theme-parchment")),
        Theme::Parchment => (Theme::Night, t!("theme-night")),
    };
    view! {
        <div class="preferences">
            <PostForm action=ChooseLanguage::PATH attr:aria-label=t!("nav-language")>{languages}</PostForm>
            <PostForm action=ChooseTheme::PATH>
                <button class="link" name="theme" value=other.id()>{label}</button>
            </PostForm>
        </div>
    }
}

#[server(prefix = "/action", endpoint = "choose-language")]
async fn choose_language(language: Locale) -> Result<(), AppError> {
    if let Some(me) = viewer() {
        service().accounts().set_language(&me, language).await?;
    }
    remember(LANGUAGE_COOKIE, language.code());
    Ok(())
}

#[server(prefix = "/action", endpoint = "choose-theme")]
async fn choose_theme(theme: Theme) -> Result<(), AppError> {
    remember(THEME_COOKIE, theme.id());
    Ok(())
}

fn remember(name: &'static str, value: &'static str) {
    let cookie = Cookie::build((name, value))
        .path("/")
        .http_only(true)
        .secure(service().config().is_behind_https())
        .same_site(SameSite::Lax)
        .max_age(Duration::days(365));
    if let Ok(header) = HeaderValue::try_from(cookie.to_string()) {
        expect_context::<ResponseOptions>().append_header(SET_COOKIE, header);
    }
}
