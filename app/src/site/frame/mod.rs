//! What surrounds every page.

mod header;
mod preferences;

use header::Header;
use preferences::Preferences;
pub use preferences::{LANGUAGE_COOKIE, Theme};
use protocol::routes;
use ui::{forms, language::locale, prelude::*, request::service};

#[component]
pub fn Frame(children: Children) -> impl IntoView {
    let refusal = forms::refusal().map(|error| {
        view! { <p class="notice refusal" role="alert" tabindex="-1" autofocus>{error.message(locale())}</p> }
    });
    let banner = service().banner().map(|text| {
        view! { <aside class="site-banner" dir="auto" aria-label=t!("admin-banner-label")>{text}</aside> }
    });
    view! {
        <a class="skip-link" href="#content">{t!("nav-skip")}</a>
        {banner}
        <Header/>
        <main id="content">{refusal} {children()}</main>
        <footer class="site-footer">
            <nav aria-label=t!("nav-about")>
                <a href=routes::ASTRALIDA_RULES>{t!("nav-rules-astralida")}</a>
                <a href=routes::SYMPATHIA_RULES>{t!("nav-rules-sympathia")}</a>
                <a href=routes::CHART>{t!("natal-yours")}</a>
                <a href=routes::CLUB>{t!("club-title")}</a>
                <a href=routes::CONTACT>{t!("nav-contact")}</a>
                <a href=routes::PRIVACY>{t!("nav-privacy")}</a>
            </nav>
            <Preferences/>
        </footer>
    }
}
