//! The pages that the operator may replace with their own.

use leptos_meta::Title;
use ui::{language::locale, prelude::*, request::service};

#[component]
pub fn ContactPage() -> impl IntoView {
    view! {
        <Replaceable name="contact" title=t!("nav-contact")>
            <p>{t!("contact-none")}</p>
            <p>{t!("contact-reports")}</p>
        </Replaceable>
    }
}

#[component]
pub fn PrivacyPage() -> impl IntoView {
    let sections = [
        (t!("privacy-kept-title"), t!("privacy-kept")),
        (t!("privacy-seen-title"), t!("privacy-seen")),
        (t!("natal-privacy-title"), t!("natal-privacy")),
        (t!("club-title"), t!("club-privacy")),
        (t!("privacy-browser-title"), t!("privacy-browser")),
        (t!("privacy-others-title"), t!("privacy-others")),
        (t!("privacy-rights-title"), t!("privacy-rights")),
    ];
    view! {
        <Replaceable name="privacy" title=t!("nav-privacy")>
            <p>{t!("privacy-scope")}</p>
            {sections.map(|(title, text)| view! { <h2>{title}</h2> <p>{text}</p> })}
        </Replaceable>
    }
}

#[component]
fn Replaceable(name: &'static str, title: String, children: Children) -> impl IntoView {
    let files = [format!("{name}.{}.html", locale().code()), format!("{name}.html")];
    let body = match files.iter().find_map(|file| service().config().own_pages.get(file).cloned()) {
        Some(html) => view! { <div class="prose" inner_html=html></div> },
        None => view! { <div class="prose">{children()}</div> },
    };
    view! {
        <Title text=title.clone()/>
        <article class="page reading"><h1>{title}</h1> {body}</article>
    }
}
