//! The form for a new tournament. Its defaults suit a club evening.

use account::session::ensure_guest;
use leptos::server_fn::ServerFn;
use leptos_meta::Title;
use protocol::{
    AppError,
    astralida::AstralidaOptions,
    routes,
    tables::{GameKind, GameOptions, NewTable, TurnLimit},
    tournaments::NewTournament,
};
use serde::{Deserialize, Serialize};
use ui::{
    drafts::Draft,
    forms::{self, Check, Field, PostForm, Segments},
    prelude::*,
    request::{may_play, redirect, service, viewer, with_way_back},
};

use crate::seating::pace::limit_name;

pub fn new_tournament_page() -> AnyView {
    if !may_play() {
        redirect(&with_way_back(routes::SIGN_IN));
        return ().into_any();
    }
    let action = CreateTournament::PATH;
    let numbers =
        |all: &[u16]| Vec::from_iter(all.iter().map(|number| (number.to_string(), number.to_string())));
    let (sizes, rounds) = (numbers(&[2, 3, 4, 5, 6, 7, 8, 9]), numbers(&[6, 12, 24, 36]));
    let limits = Vec::from_iter(
        TurnLimit::ALL
            .into_iter()
            .filter(|&limit| limit != TurnLimit::Bank)
            .map(|limit| (limit.id().to_owned(), limit_name(limit))),
    );
    let deals = vec![
        ("true".to_owned(), t!("tournament-same-deal")),
        ("false".to_owned(), t!("tournament-own-deals")),
    ];
    let may_list = viewer().is_some_and(|me| !me.is_guest);
    view! {
        <Title text=t!("tournament-new")/>
        <div class="page reading">
            <h1>{t!("tournament-new")}</h1>
            <PostForm action attr:class="new-table" attr:data-draft=Draft::for_page().key()>
                <div class="grid">
                    <Field action name="form[name]" label=t!("tournament-name") value=t!("tournament-usual-name")/>
                    <Field action name="form[games]" kind="number" label=t!("tournament-games") value="3"/>
                </div>
                <Segments action name="form[table_size]" legend=t!("tournament-table-size") options=sizes default="4"/>
                <Segments action name="form[rounds]" legend=t!("new-rounds") options=rounds default="12"/>
                <div class="hinted">
                    <Segments action name="form[turn_limit]" legend=t!("new-limit") options=limits default=TurnLimit::Live.id()/>
                    <small>{t!("tournament-limit-hint")}</small>
                </div>
                <div class="hinted">
                    <Segments action name="form[same_deal]" legend=t!("tournament-deal") options=deals default="true"/>
                    <small>{t!("tournament-deal-hint")}</small>
                </div>
                <details class="panel" open=forms::refusal().is_some()>
                    <summary>{t!("new-more")}</summary>
                    <div class="stack">
                        <Check action name="form[by_hand]" label=t!("tournament-by-hand") hint=t!("tournament-by-hand-hint")/>
                        {may_list.then(|| view! {
                            <Check action name="form[listed]" label=t!("tournament-listed") hint=t!("tournament-listed-hint")/>
                        })}
                        <Check action name="form[even_planets]" label=t!("terms-even-planets") hint=t!("new-even-planets-hint")/>
                        <Check action name="form[short_exile]" label=t!("terms-short-exile") hint=t!("new-short-exile-hint")/>
                    </div>
                </details>
                <button class="primary large">{t!("tournament-create")}</button>
            </PostForm>
        </div>
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct TournamentForm {
    name: String,
    /// As typed, so that what is no number is refused like one out of range.
    games: String,
    table_size: u8,
    rounds: u16,
    turn_limit: TurnLimit,
    same_deal: bool,
    by_hand: bool,
    listed: bool,
    even_planets: bool,
    short_exile: bool,
}

#[server(prefix = "/action", endpoint = "create-tournament")]
async fn create_tournament(form: TournamentForm) -> Result<(), AppError> {
    let TournamentForm { rounds, even_planets, short_exile, same_deal, by_hand, listed, turn_limit, .. } =
        form;
    let options =
        GameOptions::of(&AstralidaOptions { rounds, even_planets, short_exile, ..Default::default() });
    let table = NewTable { options, turn_limit, ..NewTable::new(GameKind::Astralida, form.table_size) };
    let games = form.games.trim().parse().unwrap_or(0);
    let new = NewTournament { name: form.name, games, same_deal, by_hand, listed, table };
    redirect(&routes::tournament(service().tournaments().create(&ensure_guest().await?, new).await?.id));
    Ok(())
}
