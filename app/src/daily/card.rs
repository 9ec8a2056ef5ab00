use jiff::civil::Date;
use protocol::{
    daily::{Attempt, Progress, ROUNDS},
    routes,
};
use rules::astralida::Sky;
use ui::{calendar::today, prelude::*};

use super::{long_date, start::DailyButton};
use crate::astralida::wheel::StillWheel;

/// Today's game in brief, with the one thing to do about it.
#[component]
pub fn DailyCard(progress: Progress) -> impl IntoView {
    let (state, action) = match progress.today {
        Attempt::NotBegun => (
            t!("daily-gist", rounds = ROUNDS),
            Some(view! { <DailyButton class="" label=t!("daily-play")/> }),
        ),
        Attempt::Playing { table } => {
            (t!("daily-begun"), Some(view! { <a class="button" href=table.path()>{t!("daily-resume")}</a> }))
        }
        Attempt::Finished { score, .. } if score.resigned => (t!("daily-you-resigned"), None),
        Attempt::Finished { score, .. } => (t!("daily-you-took", count = score.cards), None),
    };
    view! {
        <section class="panel next-up">
            {sky_of(today())}
            <div>
                <p class="eyebrow">{long_date(today())}</p>
                <h2>{t!("daily-title")}</h2>
                <p>{state} " " {streak(progress)}</p>
            </div>
            <div class="row">{action} <a href=routes::DAILY>{t!("daily-standings")}</a></div>
        </section>
    }
}

pub(super) fn sky_of(date: Date) -> Option<AnyView> {
    sky::cells(date).ok().map(Sky::new).map(|sky| view! { <StillWheel sky/> })
}

pub(super) fn streak(progress: Progress) -> Option<AnyView> {
    (progress.streak > 0).then(|| {
        view! { <span class="tag streak">{t!("daily-streak", count = progress.streak)}</span> }
    })
}
