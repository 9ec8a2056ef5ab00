//! What operators did.

use protocol::{
    admin::{LogDetails, LogEntry},
    routes,
};
use ui::{calendar::ago, load::load, prelude::*, request::query};

use super::{
    admin, framed,
    names::{place_name, who},
    next_page,
};

pub fn log_page() -> AnyView {
    load(async {
        let admin = admin().await?;
        let entries = admin.entries(None, query("before").and_then(|id| id.parse().ok())).await?;
        let page = view! {
            <section class="panel stack">
                <p class="muted">{t!("admin-log-about")}</p>
                {list(&entries)}
            </section>
            {next_page(&entries, |last| format!("{}?before={}", routes::ADMIN_LOG, last.id))}
        };
        framed(&admin, t!("admin-log"), page.into_any()).await
    })
}

pub fn list(entries: &[LogEntry]) -> AnyView {
    view! { <ol class="entries">{entries.iter().map(row).collect_view()}</ol> }
}

fn row(entry: &LogEntry) -> AnyView {
    let LogDetails { place, banner, hours, games, .. } = entry.details.clone();
    let time = hours.zip(games).map(|(hours, games)| t!("admin-log-time", hours = hours, games = games));
    let subject = entry.action.has_subject().then(|| who(entry.subject.as_ref()));
    let details = [place.map(place_name), banner, time].into_iter().flatten();
    let details = details.map(|detail| view! { <bdi>{detail}</bdi> }).chain(subject);
    let details = details.map(|detail| view! { " · " {detail} }).collect_view();
    let operator = match entry.command_line {
        true => t!("admin-command-line").into_any(),
        false => who(entry.operator.as_ref()),
    };
    view! {
        <li>
            <div>
                <b>{t!("admin-action", action = entry.action.id())}</b>
                {details}
                <small>{operator} " · " {ago(entry.at)}</small>
            </div>
        </li>
    }
}
