use leptos::server_fn::ServerFn;
use leptos_meta::Title;
use protocol::{AppError, notifications::NoticeKind, routes};
use service::News;
use ui::{
    calendar::ago,
    forms::PostForm,
    language::locale,
    live::{LiveRegions, Topic},
    load::load,
    prelude::*,
    request::{service, signed_in},
};

pub fn inbox_page() -> AnyView {
    load(async {
        let me = signed_in()?;
        let inbox = service().notifications().inbox(&me).await?;
        let clearing = inbox.iter().any(can_be_cleared).then(|| {
            view! { <PostForm action=MarkAllRead::PATH><button class="small">{t!("inbox-mark-read")}</button></PostForm> }
        });
        let list = if inbox.is_empty() {
            view! { <p class="panel muted">{t!("inbox-empty")}</p> }
        } else {
            let items = inbox.into_iter().map(|news| view! { <Item news/> }).collect_view();
            view! { <ul class="panel entries">{items}</ul> }
        };
        Ok(view! {
            <Title text=t!("inbox-title")/>
            <LiveRegions topic=Topic::Games/>
            <section id="inbox" class="page reading inbox" data-live="">
                <div class="row spread"><h1>{t!("inbox-title")}</h1> {clearing}</div>
                {list}
                {(!me.is_guest).then(|| view! { <p><a href=routes::ACCOUNT_NOTIFICATIONS>{t!("switches-link")}</a></p> })}
            </section>
        })
    })
}

/// A turn stays unread until it is taken.
fn can_be_cleared(news: &News) -> bool {
    news.unread && !matches!(news.kind, NoticeKind::YourTurn | NoticeKind::DeadlineNear)
}

#[component]
fn Item(news: News) -> impl IntoView {
    let explanation = Some(news.explanation(locale()).join(" ")).filter(|text| !text.is_empty());
    let details = news.circumstances(locale(), service().now()).into_iter().chain([ago(news.at)]);
    let details = details.map(|detail| view! { <bdi>{detail}</bdi> }).collect_view();
    view! {
        <li class:unread=news.unread>
            <div>
                <a href=news.path()>{news.headline(locale())}</a>
                {explanation.map(|text| view! { <p class="what-happened" dir="auto">{text}</p> })}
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
