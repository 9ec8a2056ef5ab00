//! The operator's first page: what needs them, and how the site is doing.

use account::pages::{Success, is_done};
use leptos::server_fn::ServerFn;
use protocol::{
    AppError,
    admin::{Health, Outbox, Problem},
    routes,
};
use ui::{
    calendar::ago,
    forms::PostForm,
    load::load,
    prelude::*,
    request::{service, signed_in},
};

use super::{admin, framed};

pub fn health_page() -> AnyView {
    load(async {
        let admin = admin().await?;
        let (health, reports) = (admin.health().await?, admin.open_reports().await?);
        let own_address = service().accounts().details(&signed_in()?).await?.email;
        let sent = is_done(SendTestMail::PATH)
            .then(|| view! { <Success><p>{t!("admin-test-mail-sent")}</p></Success> });
        let reports = (reports > 0).then(|| {
            view! { <p class="notice"><a href=routes::ADMIN_REPORTS>{t!("admin-reports-waiting", count = reports)}</a></p> }
        });
        let problems = match &health.problems[..] {
            [] => view! { <p class="notice success">{t!("admin-all-well")}</p> },
            problems => problems.iter().copied().map(problem).collect_view().into_any(),
        };
        let page = view! { {sent} {reports} {problems} {server(&health)} {sending(&health, own_address)} };
        framed(&admin, t!("admin-health"), page.into_any()).await
    })
}

fn problem(problem: Problem) -> AnyView {
    let is_grave = matches!(problem, Problem::NoWrites | Problem::LowDisk);
    let command = matches!(problem, Problem::NoBackup | Problem::OldBackup).then(|| {
        let today = jiff::Timestamp::from_millisecond(service().now().0).unwrap_or_default().strftime("%F");
        view! { <code translate="no">{format!("astralida backup astralida-{today}.sqlite")}</code> }
    });
    view! {
        <section class="notice problem" class:grave=is_grave>
            <h2>{t!("admin-problem", problem = problem.id())}</h2>
            <p>{t!("admin-remedy", problem = problem.id())}</p>
            {command}
        </section>
    }
}

fn server(health: &Health) -> AnyView {
    let free = health.free_disk_bytes.map_or_else(|| t!("admin-disk-unknown"), size);
    let facts = facts([
        (t!("admin-version"), health.version.clone()),
        (t!("admin-database"), format!("{}, {}", health.database, size(health.database_bytes))),
        (t!("admin-free-disk"), free),
        (t!("admin-last-backup"), health.last_backup.map_or_else(|| t!("admin-never"), ago)),
    ]);
    view! { <section class="panel stack"><h2>{t!("admin-server")}</h2> {facts}</section> }
}

fn sending(health: &Health, own_address: Option<String>) -> AnyView {
    let Outbox { waiting, oldest, last_error } = &health.outbox;
    let waiting = match oldest {
        Some(oldest) => t!("admin-outbox-waiting", count = *waiting, when = ago(*oldest)),
        None => t!("admin-outbox-empty"),
    };
    let error = match last_error {
        Some(error) => {
            t!(
                "admin-outbox-error",
                channel = error.channel.id(),
                when = ago(error.at),
                cause = error.cause.clone()
            )
        }
        None => t!("admin-outbox-no-error"),
    };
    let facts = facts([(t!("admin-outbox"), waiting), (t!("admin-last-error"), error)]);
    let test = match own_address {
        _ if !health.sends_mail => view! { <p class="muted">{t!("admin-mail-off")}</p> },
        None => {
            view! { <p class="muted">{t!("admin-no-own-address")} " " <a href=routes::ACCOUNT>{t!("admin-add-address")}</a></p> }
        }
        Some(address) => view! {
            <PostForm action=SendTestMail::PATH shows_result=true attr:class="row">
                <button>{t!("admin-test-mail")}</button>
                <small><bdi>{address}</bdi></small>
            </PostForm>
        },
    };
    view! { <section class="panel stack"><h2>{t!("admin-sending")}</h2> {facts} {test}</section> }
}

fn facts<const N: usize>(facts: [(String, String); N]) -> AnyView {
    let fact = |(term, fact)| view! { <div><dt>{term}</dt><dd>{fact}</dd></div> };
    view! { <dl class="facts">{facts.map(fact)}</dl> }
}

/// To a tenth of the largest unit that fits.
fn size(bytes: u64) -> String {
    let in_units_of = |unit: f64| (bytes as f64 / unit * 10.0).round() / 10.0;
    match bytes {
        ..1_000_000_000 => t!("admin-megabytes", size = in_units_of(1e6)),
        _ => t!("admin-gigabytes", size = in_units_of(1e9)),
    }
}

#[server(prefix = "/action", endpoint = "send-test-mail")]
async fn send_test_mail() -> Result<(), AppError> {
    admin().await?.send_test_mail().await
}
