use leptos::server_fn::ServerFn;
use protocol::{
    AppError,
    astralida::{AstralidaOptions, DealKind},
    routes,
    tables::{BotLevel, GameKind, GameOptions},
};
use rules::astralida::Options;
use serde::{Deserialize, Serialize};
use ui::{
    calendar::today,
    forms::{Check, Segments},
    forms::{Field, PostForm},
    prelude::*,
    request::{may_play, query, service, viewer, with_way_back},
};

use super::chosen_sky::chosen_cells;
use crate::seating::new_table::{NewTableForm, TableForm};

/// `?sky=YYYY-MM-DD` starts from the real sky of that day.
#[component]
pub fn NewAstralidaPage() -> impl IntoView {
    let action = CreateAstralida::PATH;
    let usual = Options::default();
    let rounds = Vec::from(Options::USUAL_ROUNDS.map(|rounds| (rounds.to_string(), rounds.to_string())));
    let mut skies =
        Vec::from(["drawn", "today", "date"].map(|sky| (sky.to_owned(), t!("new-sky-from", sky = sky))));
    let date = query("sky");
    let mut sky = if date.is_some() { "date" } else { "drawn" };
    let cells = chosen_cells(action).map(|cells| {
        sky = "chart";
        skies.push((sky.to_owned(), t!("natal-sky")));
        view! { <input type="hidden" name="options[cells]" value=cells/> }
    });
    let more = view! {
        <Check action name="options[gentle]" label=t!("gentle-deal") hint=t!("gentle-hint")/>
        <Check action name="options[even_planets]" label=t!("terms-even-planets") hint=t!("new-even-planets-hint")/>
        <Check action name="options[short_exile]" label=t!("terms-short-exile") hint=t!("new-short-exile-hint")/>
        <div class="grid">
            <Field action name="options[purse]" kind="number" value=usual.purse.to_string() label=t!("new-purse") hint=t!("new-purse-hint")/>
            <Field action name="options[other_rounds]" kind="number" optional=true label=t!("new-other-rounds") hint=t!("new-other-rounds-hint")/>
        </div>
    };
    view! {
        <NewTableForm game=GameKind::Astralida action seats={2..=9} default_seats=2 option_terms=super::terms competitive=true more=more.into_any()>
            <Segments action name="options[rounds]" legend=t!("new-rounds") options=rounds default=usual.rounds.to_string()/>
            <div class="stack starting-sky">
                <Segments action name="options[sky]" legend=t!("new-sky") options=skies default=sky/>
                {cells}
                <Field action name="options[date]" kind="date" optional=true value=date.unwrap_or_default() label=t!("new-sky-date") hint=t!("new-sky-date-hint")/>
            </div>
        </NewTableForm>
    }
}

/// The numbers are wider than the rules allow, so that a mistyped one is refused in the rules' words.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AstralidaForm {
    // As typed, so that what is no number is refused like one out of range: by its name, with its limits.
    rounds: String,
    other_rounds: Option<String>,
    purse: String,
    #[serde(default)]
    even_planets: bool,
    #[serde(default)]
    short_exile: bool,
    #[serde(default)]
    gentle: bool,
    sky: StartingSky,
    date: Option<String>,
    /// A birth chart's, as JSON.
    cells: Option<String>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StartingSky {
    Drawn,
    Today,
    Date,
    Chart,
}

impl From<AstralidaForm> for AstralidaOptions {
    fn from(form: AstralidaForm) -> Self {
        Self {
            rounds: form
                .other_rounds
                .filter(|typed| !typed.is_empty())
                .unwrap_or(form.rounds)
                .trim()
                .parse()
                .unwrap_or(u16::MAX),
            purse: form.purse.trim().parse().unwrap_or(u32::MAX),
            even_planets: form.even_planets,
            short_exile: form.short_exile,
            deal: if form.gentle { DealKind::Gentle } else { DealKind::Drawn },
            cells: form
                .cells
                .filter(|_| matches!(form.sky, StartingSky::Chart))
                .and_then(|cells| serde_json::from_str(&cells).ok()),
            sky: match form.sky {
                StartingSky::Drawn | StartingSky::Chart => None,
                StartingSky::Today => Some(today().to_string()),
                StartingSky::Date => Some(form.date.unwrap_or_default()),
            },
        }
    }
}

#[server(prefix = "/action", endpoint = "create-astralida")]
async fn create_astralida(table: TableForm, options: AstralidaForm) -> Result<(), AppError> {
    table.create(GameKind::Astralida, GameOptions::of(&AstralidaOptions::from(options))).await
}

/// Starts the shortest usual game against a bot, with no account needed where the site takes guests.
#[component]
pub fn PlayBotButton(
    class: &'static str,
    label: String,
    /// The weakest, unless given.
    #[prop(optional)]
    bot: Option<BotLevel>,
) -> impl IntoView {
    if may_play() {
        let bot = bot.map(|bot| view! { <input type="hidden" name="bot" value=bot.id()/> });
        view! { <PostForm action=PlayBot::PATH>{bot}<button class=class>{label}</button></PostForm> }
    } else {
        view! { <a class=format!("button {class}") href=with_way_back(routes::SIGN_IN)>{t!("nav-sign-in")}</a> }
    }
}

/// A newcomer's games against the weakest bot get a gentle deal.
#[server(prefix = "/action", endpoint = "play-bot")]
async fn play_bot(bot: Option<BotLevel>) -> Result<(), AppError> {
    let bot = bot.unwrap_or(BotLevel::Novice);
    let is_newcomer = match viewer() {
        Some(me) => service().ladder().is_newcomer(&me).await?,
        None => true,
    };
    let deal = if is_newcomer && bot == BotLevel::Novice { DealKind::Gentle } else { DealKind::Drawn };
    let options = AstralidaOptions { rounds: Options::USUAL_ROUNDS[0], deal, ..AstralidaOptions::default() };
    TableForm::against(bot).create(GameKind::Astralida, GameOptions::of(&options)).await
}
