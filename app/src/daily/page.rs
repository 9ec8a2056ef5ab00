use jiff::civil::Date;
use leptos_meta::Title;
use protocol::{
    AppError,
    daily::{Attempt, DailyGame, Progress, ROUNDS, Score},
    routes,
    tables::TableId,
};
use ui::{
    calendar::today,
    load::load,
    prelude::*,
    request::{path_parameter, service, viewer, with_way_back},
    time::span,
    words,
};

use super::{
    DailyCard,
    archive::Archive,
    card::{sky_of, streak},
    long_date,
    share::share,
    standings::standings,
    start::DailyButton,
};
use crate::{
    ladder::{NextRungCard, full_name},
    seating::BotFace,
};

#[component]
pub fn DailyPage() -> impl IntoView {
    load(page(today()))
}

#[component]
pub fn PastDailyPage() -> impl IntoView {
    let date = path_parameter::<Date>("date");
    load(async move { page(date?).await })
}

async fn page(date: Date) -> Result<AnyView, AppError> {
    let (service, viewer) = (service(), viewer());
    let (daily, me) = (service.daily(), viewer.as_ref());
    let (game, progress, attempts) =
        futures::try_join!(daily.game(date, me), daily.progress(me), daily.attempts(me))?;
    let is_today = date == daily.today();
    let next = match game.attempt {
        _ if !is_today => Some(view! { <DailyCard progress/> }),
        Attempt::Finished { .. } => {
            let climb = service.ladder().climb(me).await?;
            Some(view! { <NextRungCard climb/> })
        }
        _ => None,
    };
    let (hero, standings) = (hero(&game, progress, is_today), standings(&game, is_today));
    let (share, days) = (share(&game, if is_today { progress.streak } else { 0 }), daily.archive());
    Ok(view! {
        <Title text=format!("{} · {}", t!("daily-title"), long_date(date))/>
        <div class="page daily">
            {hero}
            <div class="daily-columns">
                {standings}
                <div class="stack">{share} {next} <Rules commitment=game.commitment/></div>
            </div>
            <Archive days attempts shown=date/>
        </div>
    })
}

fn hero(game: &DailyGame, progress: Progress, is_today: bool) -> AnyView {
    let (bot, date) = (game.bot, game.date);
    let state = match game.attempt {
        Attempt::NotBegun if is_today => {
            view! { <DailyButton class="primary large" label=t!("daily-play")/> }
        }
        Attempt::NotBegun => ().into_any(),
        Attempt::Playing { table } => {
            let late = (!is_today).then(|| view! { <p class="muted">{t!("daily-late")}</p> });
            view! { <a class="button primary large" href=table.path()>{t!("daily-resume")}</a> {late} }
        }
        Attempt::Finished { table, score, won, .. } => result(game, table, score, won),
    };
    let footing = if is_today {
        let left = span(game.ends_at.since(service().now()));
        let best = (progress.best_streak > progress.streak)
            .then(|| t!("daily-best-streak", count = progress.best_streak));
        view! { <p class="row muted">{streak(progress)} <span>{t!("daily-time-left", span = left)}</span> <span>{best}</span></p> }
    } else {
        view! { <DailyButton class="large" label=t!("daily-replay") date/> }
    };
    view! {
        <header class="daily-hero">
            <div class="stack">
                <p class="eyebrow">{long_date(date)}</p>
                <h1>{t!("daily-title")}</h1>
                <p class="prose">{if is_today { t!("daily-gist", rounds = ROUNDS) } else { t!("daily-past") }}</p>
                <p class="daily-opponent"><BotFace bot/> {t!("daily-opponent", name = full_name(bot))}</p>
                {state}
                {footing}
            </div>
            {sky_of(date)}
        </header>
    }
}

fn result(game: &DailyGame, table: TableId, score: Score, won: bool) -> AnyView {
    let is_guest = viewer().is_some_and(|me| me.is_guest);
    let place = match game.you {
        None => t!("daily-late"),
        Some(you) if is_guest => t!("daily-guest-place", place = you.place),
        Some(you) => t!("daily-your-place", place = you.place, players = game.players),
    };
    let sign_up = (is_guest && game.you.is_some()).then(
        || view! { <a class="button primary" href=with_way_back(routes::SIGN_UP)>{t!("nav-sign-up")}</a> },
    );
    let heading =
        if score.resigned { t!("daily-you-resigned") } else { t!("daily-you-took", count = score.cards) };
    let figures = t!("daily-figures", wealth = words::number(score.wealth), master = game.master.score.cards);
    view! {
        <div class="panel stack daily-result">
            <h2>{heading}</h2>
            <p>{won.then(|| t!("daily-you-won") + " ")} {figures} " " {place}</p>
            <p class="row">{sign_up} <a class="button" href=routes::review(table)>{t!("table-review")}</a></p>
        </div>
    }
}

#[component]
fn Rules(commitment: String) -> impl IntoView {
    view! {
        <details class="panel daily-rules">
            <summary>{t!("daily-how")}</summary>
            <div class="stack">
                <p>{t!("daily-how-same")}</p>
                <p>{t!("daily-how-ranked")}</p>
                <p>{t!("daily-how-secret")}</p>
                <p><small>{t!("table-commitment")} " " <code>{commitment}</code></small></p>
            </div>
        </details>
    }
}
