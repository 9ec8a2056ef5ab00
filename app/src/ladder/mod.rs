//! The ladder of bots: who stands on each rung, and how far a player has climbed.

use leptos_meta::Title;
use protocol::{
    ladder::{Climb, Rung},
    routes,
    tables::BotLevel,
};
use ui::{
    load::load,
    prelude::*,
    request::{service, viewer},
};

use crate::{astralida::pages::PlayBotButton, seating::BotFace};

/// "Selene the Novice".
pub fn full_name(bot: BotLevel) -> String {
    t!("ladder-name", bot = bot.id())
}

/// "Rung 3 of 7".
fn rung_number(bot: BotLevel) -> String {
    t!("ladder-rung", number = bot as usize + 1, rungs = BotLevel::ALL.len())
}

#[component]
pub fn LadderPage() -> impl IntoView {
    load(async {
        let Climb { highest, next, rungs } = service().ladder().climb(viewer().as_ref()).await?;
        let lead = match (highest, next) {
            (None, _) => t!("ladder-lead"),
            (Some(bot), Some(_)) => t!("ladder-highest", name = full_name(bot)),
            (Some(_), None) => t!("ladder-top"),
        };
        let rungs = rungs.into_iter().map(|it| rung(it, next == Some(it.bot))).collect_view();
        Ok(view! {
            <Title text=t!("ladder-title")/>
            <div class="page reading">
                <header class="stack"><h1>{t!("ladder-title")}</h1><p class="prose">{lead}</p></header>
                <ol class="stack ladder">{rungs}</ol>
                <p class="muted">{t!("ladder-how")}</p>
            </div>
        })
    })
}

fn rung(Rung { bot, played, won }: Rung, is_next: bool) -> AnyView {
    let tally =
        (played > 0).then(|| view! { <small>{t!("ladder-tally", won = won, played = played)}</small> });
    let beaten = (won > 0).then(|| view! { <span class="tag beaten">{t!("ladder-beaten")}</span> });
    let class = if is_next { "primary" } else { "" };
    view! {
        <li class="panel rung" aria-current=is_next.then_some("step")>
            <BotFace bot/>
            <div>
                <p class="eyebrow">{rung_number(bot)}</p>
                <h2>{full_name(bot)}</h2>
                <p>{t!("ladder-style", bot = bot.id())}</p>
                <p class="row">{beaten} {tally}</p>
            </div>
            <PlayBotButton bot class label=t!("ladder-challenge", bot = bot.id())/>
        </li>
    }
}

/// The next bot to beat, or the strongest once all are beaten.
#[component]
pub fn NextRungCard(climb: Climb) -> impl IntoView {
    let bot = climb.next.unwrap_or(BotLevel::Master);
    let text = if climb.next.is_some() { t!("ladder-style", bot = bot.id()) } else { t!("ladder-top") };
    view! {
        <section class="panel next-up">
            <BotFace bot/>
            <div>
                <p class="eyebrow">{rung_number(bot)}</p>
                <h2>{full_name(bot)}</h2>
                <p>{text}</p>
            </div>
            <div class="row">
                <PlayBotButton bot class="" label=t!("ladder-challenge", bot = bot.id())/>
                <a href=routes::LADDER>{t!("ladder-title")}</a>
            </div>
        </section>
    }
}

/// For a profile.
#[component]
pub fn HighestRung(bot: BotLevel) -> impl IntoView {
    view! {
        <section class="panel next-up">
            <BotFace bot/>
            <div>
                <p class="eyebrow">{t!("ladder-profile")}</p>
                <h2>{full_name(bot)}</h2>
                <p><a href=routes::LADDER>{rung_number(bot)}</a></p>
            </div>
        </section>
    }
}
