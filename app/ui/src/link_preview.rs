use leptos_meta::Meta;

use crate::{prelude::*, request::service};

/// Open Graph, for chat apps. Without a public address, the links are left for the reader to resolve.
#[component]
pub fn LinkPreview(title: String, text: String, path: String, picture: String, alt: String) -> impl IntoView {
    let site = service().config().public_url.clone();
    let link = |path: String| site.as_ref().and_then(|site| site.join(&path).ok()).map_or(path, String::from);
    let properties = [
        ("og:type", "article".to_owned()),
        ("og:site_name", t!("site-name")),
        ("og:title", title),
        ("og:description", text.clone()),
        ("og:url", link(path)),
        ("og:image", link(picture)),
        ("og:image:alt", alt),
    ];
    view! {
        <Meta name="description" content=text/>
        <Meta name="twitter:card" content="summary_large_image"/>
        {properties.map(|(property, content)| view! { <Meta property content/> })}
    }
}
