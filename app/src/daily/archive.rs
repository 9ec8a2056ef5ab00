use jiff::civil::Date;
use protocol::{
    daily::{Attempt, DatedAttempt},
    routes,
};
use ui::prelude::*;

/// The past days, each with what the viewer made of it then.
#[component]
pub(super) fn Archive(days: Vec<Date>, attempts: Vec<DatedAttempt>, shown: Date) -> impl IntoView {
    let day = |date: Date| {
        let own = attempts.iter().find(|dated| dated.date == date).map(|dated| dated.attempt);
        let result = match own.unwrap_or_default() {
            Attempt::NotBegun => None,
            Attempt::Playing { .. } => Some(t!("daily-unfinished")),
            Attempt::Finished { score, .. } if score.resigned => Some(t!("daily-resigned")),
            Attempt::Finished { score, .. } => Some(t!("play-cards", count = score.cards)),
        };
        let result = result.map(|result| view! { " " <small>{result}</small> });
        let (path, current) = (routes::daily(date), (date == shown).then_some("page"));
        let label = t!("history-short-day", day = date.day(), month = date.month());
        view! { <li><a href=path aria-current=current>{label} {result}</a></li> }
    };
    let days = days.into_iter().map(day).collect_view();
    view! {
        <section class="stack">
            <h2>{t!("daily-archive")}</h2>
            <p class="muted">{t!("daily-archive-hint")}</p>
            <ul class="grid daily-archive">{days}</ul>
        </section>
    }
}
