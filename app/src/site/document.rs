use account::preferences::TELL_TIME_ZONE;
use axum::http::{HeaderValue, header::CONTENT_SECURITY_POLICY};
use leptos::nonce::use_nonce;
use leptos_axum::ResponseOptions;
use leptos_meta::{MetaTags, Title, provide_meta_context};
use protocol::AppError;
use ui::{
    assets::{self, asset},
    drafts::Drafts,
    forms::{escape, page_key, provide_page_key},
    hydrated::HydratedMark,
    language::locale,
    load::Failure,
    prelude::*,
    request::{extension, viewer},
};

use super::{
    frame::{Frame, Theme},
    router::Pages,
};

/// Leptos hydrates islands once the browser is idle, and sets no time limit. On a busy device that may be never.
const HYDRATE_SOON: &str = "window.requestIdleCallback = (run) => setTimeout(run)";

/// Some browsers keep a page for Back though they were told not to. Its reader may have signed out since.
const RELOAD_IF_RESTORED: &str = "addEventListener('pageshow', (event) => { \
    if (event.persisted) { document.body.hidden = true; location.reload() } })";

/// The answer to a first click can be on screen before the second, which would then press a button of the new page.
const SUBMIT_ONCE: &str = "addEventListener('click', (event) => { \
    const button = event.target.closest('button'); \
    if (event.detail > 1 && button?.type == 'submit' && button.form?.method == 'post') event.preventDefault() })";

/// Safari 16 has no Popover API. The mark is set at once, so that no closed popover is ever painted.
const POPOVER_FALLBACK: &str = "if (!('popover' in HTMLElement.prototype)) { \
    document.documentElement.toggleAttribute('data-popover-fallback'); \
    import(`/${document.documentElement.dataset.assets}/popover.js`) }";

/// The whole HTML document for the request in the context.
pub fn document(options: LeptosOptions) -> impl IntoView {
    provide_meta_context();
    provide_page_key();
    forbid_foreign_content();
    let language = locale().code();
    let site = t!("site-name");
    // A request that the server's guards have refused comes with its error.
    let page = || match extension::<AppError>() {
        Some(error) => view! { <Failure error/> },
        None => view! { <Pages/> },
    };
    view! {
        <!DOCTYPE html>
        <html lang=language data-theme=Theme::chosen().id() data-assets=assets::folder() data-key=page_key()>
            <head>
                <meta charset="utf-8"/>
                <meta name="viewport" content="width=device-width, initial-scale=1"/>
                <meta name="theme-color" content="#0b1230"/>
                <link rel="icon" type="image/svg+xml" href=asset("icon.svg")/>
                <link rel="apple-touch-icon" href=asset("icons/192.png")/>
                <link rel="manifest" href="/app.webmanifest"/>
                <link rel="stylesheet" href=asset("site.css")/>
                <script defer src=asset(&format!("{language}/words.js"))></script>
                <script nonce=use_nonce() inner_html=[HYDRATE_SOON, RELOAD_IF_RESTORED, SUBMIT_ONCE, POPOVER_FALLBACK].join(";")></script>
                {viewer().map(|_| view! { <script nonce=use_nonce() inner_html=TELL_TIME_ZONE></script> })}
                <AutoReload options=options.clone()/>
                <HydrationScripts options islands=true/>
                <MetaTags/>
            </head>
            <body>
                <Title text="" formatter=move |page: String| title(&page, &site)/>
                <Drafts/>
                <Frame>{page()}</Frame>
                <HydratedMark/>
            </body>
        </html>
    }
}

/// Leptos writes a title as it is, and a page's may hold what a player typed.
fn title(page: &str, site: &str) -> String {
    if page.is_empty() { site.to_owned() } else { format!("{} · {site}", escape(page)) }
}

fn forbid_foreign_content() {
    let (Some(nonce), Some(response)) = (use_nonce(), use_context::<ResponseOptions>()) else { return };
    // `cargo leptos watch` reloads the page through a socket on a port of its own.
    let reloader =
        if cfg!(debug_assertions) && std::env::var_os("LEPTOS_WATCH").is_some() { " ws:" } else { "" };
    let policy = format!(
        "default-src 'self'; script-src 'self' 'nonce-{nonce}' 'wasm-unsafe-eval'; style-src-attr 'unsafe-inline'; \
         img-src 'self' data:; connect-src 'self'{reloader}; object-src 'none'; base-uri 'none'; \
         form-action 'self'; frame-ancestors 'none'"
    );
    if let Ok(policy) = HeaderValue::try_from(policy) {
        response.insert_header(CONTENT_SECURITY_POLICY, policy);
    }
}
