//! The charts that the viewer keeps.

use leptos_meta::Title;
use protocol::{
    charts::{MAX_CHARTS, SavedChart},
    routes,
};
use ui::{
    load::load,
    prelude::*,
    request::{service, signed_in},
};

use super::wording::date_text;

pub fn charts_page() -> AnyView {
    load(async {
        let charts = service().charts().list(&signed_in()?).await?;
        let count = t!("natal-count", count = charts.len(), limit = MAX_CHARTS);
        let list = (!charts.is_empty())
            .then(|| view! { <ul class="panel entries">{charts.into_iter().map(entry).collect_view()}</ul> });
        Ok(view! {
            <Title text=t!("natal-list")/>
            <div class="page reading">
                <header class="row spread">
                    <h1>{t!("natal-list")}</h1>
                    <a class="button primary" href=routes::CHART>{t!("natal-new")}</a>
                </header>
                {list}
                <p class="muted">{count}</p>
            </div>
        })
    })
}

fn entry(SavedChart { id, name, birth, own, link, .. }: SavedChart) -> AnyView {
    let facts = [birth.date.parse().ok().map(date_text), birth.time, birth.place];
    let facts = Vec::from_iter(facts.into_iter().flatten()).join(" · ");
    let tags = [own.then(|| t!("natal-tag-own")), link.map(|_| t!("natal-tag-shared"))];
    let tags =
        tags.into_iter().flatten().map(|tag| view! { <span class="tag">{tag}</span>" " }).collect_view();
    view! { <li><div><a href=routes::chart(id)><bdi>{name}</bdi></a>" "{tags}<small>{facts}</small></div></li> }
}
