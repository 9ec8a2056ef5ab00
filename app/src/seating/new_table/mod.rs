//! The form for a new table. Each game has a page that puts its own options into it.

mod form;
mod limit;
mod opponents;
mod presets;

use std::ops::RangeInclusive;

pub use form::TableForm;
use leptos_meta::Title;
use limit::Limit;
use opponents::Opponents;
pub use opponents::record_in_words;
use presets::Presets;
use protocol::{
    routes,
    tables::{BotLevel, GameKind, GameOptions, MAX_DEVICE_NAME_LENGTH},
};
use ui::{
    forms::{self, Check, PostForm, Segments, chosen, typed},
    prelude::*,
    request::{address, query, viewer},
};

use crate::seating::{bot_name, game_name};

/// The whole page. The style sheet shows only the fields that suit the chosen company and seats.
///
/// The address may choose the company with `?with=`, and name a player to challenge with `?challenge=`.
#[component]
pub fn NewTableForm(
    game: GameKind,
    /// The `PATH` of a server function whose `table` argument is a [`TableForm`].
    action: &'static str,
    seats: RangeInclusive<u8>,
    default_seats: u8,
    /// Words the game's own options.
    option_terms: fn(&GameOptions) -> Vec<String>,
    /// Whether the game has bots and ratings. One that has none can be played alone.
    #[prop(optional)]
    competitive: bool,
    /// The game's rarer options, which are folded away.
    #[prop(optional)]
    more: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    let most = *seats.end();
    let seats = Vec::from_iter(seats.map(|count| (count.to_string(), count.to_string())));
    let may_rate = competitive && viewer().is_some_and(|me| !me.is_guest);
    let more_is_for = more.is_none().then_some("friends");
    view! {
        <Title text=t!("new-title")/>
        <div class="page reading">
            <h1>{t!("new-title")}</h1>
            <GameTabs game/>
            <Presets game option_terms/>
            <PostForm action attr:class="new-table">
                <CompanyChoice action competitive/>
                <Segments action name="table[seats]" legend=t!("new-seats") options=seats default=default_seats.to_string()/>
                {competitive.then(|| view! { <Bots action/> })}
                <Names action most/>
                <Limit action game seats=default_seats/>
                {children()}
                <details class="panel" data-with=more_is_for open=forms::refusal().is_some()>
                    <summary>{t!("new-more")}</summary>
                    <div class="stack">
                        <div data-with="friends bots">
                            <Check action name="table[public]" label=t!("new-public") hint=t!("new-public-hint")/>
                        </div>
                        {may_rate.then(|| view! {
                            <div data-with="friends anyone">
                                <Check action name="table[rated]" label=t!("new-rated") hint=t!("new-rated-hint")/>
                            </div>
                        })}
                        {more}
                    </div>
                </details>
                <button class="primary large">{t!("new-submit")}</button>
            </PostForm>
        </div>
    }
}

#[component]
fn GameTabs(game: GameKind) -> impl IntoView {
    let kept = address().split_once('?').map(|(_, query)| format!("?{query}")).unwrap_or_default();
    let tab = |other: GameKind| {
        let (path, current) = (routes::new_table(other) + &kept, (other == game).then_some("page"));
        view! {
            <a href=path aria-current=current>
                {game_name(other)}
                <small>{t!("new-game-kind", game = other.id())}</small>
            </a>
        }
    };
    let tabs = GameKind::ALL.into_iter().map(tab).collect_view();
    view! { <nav class="game-tabs" aria-label=t!("new-game")>{tabs}</nav> }
}

#[component]
fn CompanyChoice(action: &'static str, competitive: bool) -> impl IntoView {
    let offered = ["friends", "anyone", if competitive { "bots" } else { "alone" }, "device"].into_iter();
    let asked = offered.clone().find(|&with| query("with").as_deref() == Some(with));
    let current = chosen(action, "table[with]", asked.unwrap_or("friends"));
    let card = |with: &'static str| {
        let checked = current == with;
        view! {
            <label class="option-card">
                <input type="radio" name="table[with]" value=with checked=checked/>
                <b>{t!("new-with", with = with)}</b>
                <small>{t!("new-with-hint", with = with)}</small>
            </label>
        }
    };
    let cards = offered.map(card).collect_view();
    view! {
        <fieldset>
            <legend>{t!("new-company")}</legend>
            <div class="option-cards">{cards}</div>
        </fieldset>
    }
}

#[component]
fn Bots(action: &'static str) -> impl IntoView {
    let levels = Vec::from_iter(BotLevel::ALL.iter().map(|&level| (level.id().to_owned(), bot_name(level))));
    view! {
        <div class="stack" data-with="bots">
            <Segments action name="table[level]" legend=t!("new-level") options=levels default=BotLevel::Novice.id()/>
            <a href=routes::LADDER>{t!("ladder-meet")}</a>
            <Check action name="table[practice]" label=t!("new-practice") hint=t!("new-practice-hint")/>
        </div>
    }
}

/// A box for each seat: the people in the room, or the accounts to challenge.
#[component]
fn Names(action: &'static str, most: u8) -> impl IntoView {
    let input = |name: String, nth: u8, preset: Option<String>, longest: Option<usize>| {
        let (value, label) = (typed(action, &name).or(preset), t!("new-player", number = nth));
        view! { <input name=name value=value maxlength=longest placeholder=label.clone() aria-label=label data-nth=nth/> }
    };
    let in_room =
        |nth: u8| input(format!("table[names][{}]", nth - 1), nth, None, Some(MAX_DEVICE_NAME_LENGTH));
    let challenged = |nth: u8| {
        input(format!("table[challenge][{}]", nth - 2), nth, query("challenge").filter(|_| nth == 2), None)
    };
    let (in_room, challenged) =
        ((1..=most).map(in_room).collect_view(), (2..=most).map(challenged).collect_view());
    view! {
        <fieldset data-with="device">
            <legend>{t!("new-names")}</legend>
            <div class="grid names">{in_room}</div>
        </fieldset>
        <fieldset data-with="friends">
            <legend>{t!("new-challenge")}</legend>
            <div class="hinted">
                <Opponents action/>
                <div class="grid names">{challenged}</div>
                <small>{t!("new-challenge-hint")}</small>
            </div>
        </fieldset>
    }
}
