use leptos::{prelude::*, server_fn::ServerFn};
use leptos_meta::Title;
use protocol::AppError;
use service::News;

use super::{ago::ago, load};
use crate::{
    forms::PostForm,
    language::locale,
    live::{LiveRegions, Topic},
    request::{service, signed_in},
};

pub fn inbox_page() -> AnyView {
    load(async {
        let me = signed_in()?;
        let inbox = service().notifications().inbox(&me).await?;
        let clearing = inbox.iter().any(|news| news.unread).then(|| {
            view! { <PostForm action=MarkAllRead::PATH><button class="small">{t!("inbox-mark-read")}</button></PostForm> }
        });
        let list = if inbox.is_empty() {
            view! { <p class="panel muted">{t!("inbox-empty")}</p> }.into_any()
        } else {
            let items = inbox.into_iter().map(|news| view! { <Item news/> }).collect_view();
            view! { <ul class="panel entries">{items}</ul> }.into_any()
        };
        Ok(view! {
            <Title text=t!("inbox-title")/>
            <LiveRegions topic=Topic::Games/>
            <section id="inbox" class="page reading inbox" data-live="">
                <div class="row spread"><h1>{t!("inbox-title")}</h1> {clearing}</div>
                {list}
                {(!me.is_guest).then(|| view! { <p><a href="/account/notifications">{t!("switches-link")}</a></p> })}
            </section>
        })
    })
}

#[component]
fn Item(news: News) -> impl IntoView {
    let details = [news.company(locale()), news.time_left(locale(), service().now()), Some(ago(news.at))];
    let details = details.into_iter().flatten().map(|detail| view! { <bdi>{detail}</bdi> }).collect_view();
    view! {
        <li class:unread=news.unread>
            <div>
                <a href=news.table.path()>{news.headline(locale())}</a>
                <small>{details}</small>
            </div>
            {news.unread.then(|| view! { <span class="tag">{t!("inbox-new")}</span> })}
        </li>
    }
}

#[server(prefix = "/action", endpoint = "mark-all-read")]
async fn mark_all_read() -> Result<(), AppError> {
    service().notifications().mark_all_read(&signed_in()?).await
}
