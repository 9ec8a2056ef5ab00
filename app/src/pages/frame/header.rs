use leptos::prelude::*;

use crate::{
    assets::asset,
    request::{address, viewer, with_way_back},
};

#[component]
pub fn Header() -> impl IntoView {
    let account = match viewer().filter(|viewer| !viewer.is_guest) {
        Some(viewer) => view! { <a class="account" href="/account"><bdi>{viewer.name}</bdi></a> }.into_any(),
        None => view! { <a class="button small" href=with_way_back("/sign-in")>{t!("nav-sign-in")}</a> }
            .into_any(),
    };
    view! {
        <header class="site-header">
            <a class="brand" href="/">
                <img src=asset("icon.svg") alt="" width="28" height="28"/>
                {t!("site-name")}
            </a>
            <nav aria-label=t!("nav-main")>
                <Section path="/lobby" label=t!("nav-lobby")/>
                <Section path="/games" label=t!("nav-games")/>
                <Section path="/cards" label=t!("nav-cards")/>
                <Section path="/learn" label=t!("nav-learn")/>
            </nav>
            <div class="you">{account}</div>
        </header>
    }
}

#[component]
fn Section(path: &'static str, label: String) -> impl IntoView {
    view! { <a href=path aria-current=address().starts_with(path).then_some("true")>{label}</a> }
}
