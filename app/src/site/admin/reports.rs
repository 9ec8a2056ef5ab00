//! The reports that await a decision.

use account::pages::Success;
use leptos::server_fn::ServerFn;
use protocol::{
    AppError,
    admin::{Complaint, Decision, Place, Quote, Report, ReportedTable},
    routes,
};
use ui::{
    calendar::ago,
    forms::{self, PostForm},
    load::load,
    prelude::*,
    request::query,
};

use super::{
    admin, framed,
    names::{name, place_name, standing, who},
    next_page,
};
use crate::seating::game_name;

pub fn reports_page() -> AnyView {
    load(async {
        let admin = admin().await?;
        let reports = admin.reports(query("after").and_then(|id| id.parse().ok())).await?;
        let decided = forms::answer::<Decision>(DecideReport::PATH).map(|decision| {
            let words = t!("admin-decided", decision = decision.id());
            view! { <Success><p>{words}</p></Success> }
        });
        let page = view! {
            {decided}
            {reports.is_empty().then(|| view! { <p class="panel muted">{t!("admin-no-reports")}</p> })}
            {reports.iter().map(card).collect_view()}
            {next_page(&reports, |last| format!("{}?after={}", routes::ADMIN_REPORTS, last.id))}
        };
        framed(&admin, t!("admin-reports"), page.into_any()).await
    })
}

fn card(report: &Report) -> AnyView {
    let heading = format!("report-{}", report.id);
    let neighbours = |quotes: &[Quote]| quotes.iter().map(|other| quote(other, false)).collect_view();
    let words =
        view! { {neighbours(&report.before)} {quote(&report.quote, true)} {neighbours(&report.after)} };
    view! {
        <article class="panel stack report-card" aria-labelledby=heading.clone()>
            <header>
                <h2 id=heading.clone()>{place_name(report.place)}</h2>
                {report.table.as_ref().map(table)}
            </header>
            <ol class="quotes">{words}</ol>
            <ul class="complaints">{report.complaints.iter().map(complaint).collect_view()}</ul>
            {decisions(report)}
        </article>
    }
}

/// A private table stays closed to the operator, so only a public one is linked.
fn table(table: &ReportedTable) -> AnyView {
    let game = game_name(table.game);
    let place = match table.public {
        true => view! { <a href=table.id.path()>{t!("admin-public-table", game = game)}</a> },
        false => t!("admin-private-table", game = game).into_any(),
    };
    let players = table.players.iter().enumerate().map(|(index, player)| {
        view! { {(index > 0).then_some(", ")} {who(Some(player))} }
    });
    view! { <small>{place} " · " {players.collect_view()}</small> }
}

fn quote(Quote { author, text }: &Quote, is_reported: bool) -> AnyView {
    let text = match text.clone() {
        // A long telling beside the reported one would push it off the screen.
        Some(text) if !is_reported => view! { <p dir="auto">{service::excerpt(&text, 400)}</p> },
        Some(text) => view! { <blockquote dir="auto">{text}</blockquote> },
        None => view! { <p><i>{t!("admin-text-gone")}</i></p> },
    };
    let marks = is_reported.then(|| {
        view! { {author.as_ref().map(standing)} " " <span class="tag bad">{t!("admin-tag-reported")}</span> }
    });
    let author = who(author.as_ref());
    view! { <li class:reported=is_reported><small>{author} {marks}</small> {text}</li> }
}

fn complaint(Complaint { reporter, reason, at }: &Complaint) -> AnyView {
    let reason = match reason.as_str() {
        "" => view! { <i class="muted">{t!("admin-no-reason")}</i> },
        reason => view! { <bdi>{reason.to_owned()}</bdi> },
    };
    view! { <li><small>{t!("admin-reported-by")} " " {who(reporter.as_ref())} " · " {ago(*at)}</small> <p>{reason}</p></li> }
}

fn decisions(report: &Report) -> AnyView {
    let button = |decision: Decision, class: &'static str, label: String| {
        view! { <button class=class name="decision" value=decision.id()>{label}</button> }
    };
    let hide = report.quote.text.is_some().then(|| button(Decision::Hide, "primary", t!("admin-hide")));
    let dismiss = button(Decision::Dismiss, "", t!("admin-dismiss"));
    let author = report.quote.author.as_ref().filter(|author| !author.is_banned && !author.is_operator);
    let ban =
        author.map(|author| button(Decision::Ban, "danger", t!("admin-hide-and-ban", name = name(author))));
    let about = (report.place == Place::Name).then(|| view! { <small>{t!("admin-hiding-a-name")}</small> });
    let id = report.id;
    view! {
        {about}
        <PostForm action=DecideReport::PATH shows_result=true attr:class="row decisions">
            <input type="hidden" name="id" value=id/>
            {hide} {dismiss} {ban}
        </PostForm>
    }
}

#[server(prefix = "/action", endpoint = "decide-report")]
async fn decide_report(id: i64, decision: Decision) -> Result<Decision, AppError> {
    admin().await?.decide(id, decision).await?;
    Ok(decision)
}
