//! What only a practice table has: hints and take-backs.

use leptos::{ev::SubmitEvent, server_fn::ServerFn};
use protocol::{AppError, tables::TableId};
#[cfg(feature = "ssr")]
use ui::request::{redirect, service, signed_in};
use ui::{forms::PostForm, language::locale, prelude::*};

use super::state::Table;
use crate::astralida::{Better, Draft, timeline::seen_by};

#[server(prefix = "/action", endpoint = "hint")]
pub async fn ask_hint(table: TableId) -> Result<Better, AppError> {
    let (service, me) = (service(), signed_in()?);
    let advice = service.review().hint(table, &me).await?;
    let players = service.tables().open(table, Some(&me), None).await?.table().players;
    let names = crate::astralida::Names::new(Vec::from_iter(players.iter().map(crate::seating::player_name)));
    Ok(Better { turn: advice.turn, words: crate::astralida::pages::hint_in_words(advice, names) })
}

#[server(prefix = "/action", endpoint = "take-back")]
async fn take_back(table: TableId) -> Result<(), AppError> {
    redirect(&service().review().take_back(table, &signed_in()?).await?.id().path());
    Ok(())
}

/// A hint fills in the draft, so the wheel shows it and nothing is played until the player confirms.
#[component]
pub fn Practice(
    table: Table,
    draft: Draft,
    /// The words of the hint that a browser with no JavaScript has just asked for.
    hint: Option<String>,
) -> impl IntoView {
    let given = hint.map(|words| (untrack(|| table.version()), words));
    let hinting = Action::new_with_value(given, move |(): &()| async move {
        let asked = untrack(|| table.version());
        let words = match ask_hint(table.id).await {
            Ok(Better { turn, words }) => {
                if asked == untrack(|| table.version()) {
                    draft.choose(turn.into());
                }
                words
            }
            Err(error) => error.message(locale()),
        };
        (asked, words)
    });
    let ask = move |event: SubmitEvent| {
        event.prevent_default();
        hinting.dispatch(());
    };
    let said = hinting.value();
    let words = move || said.get().filter(|(asked, _)| *asked == table.version()).map(|(_, words)| words);
    let has_played = move || table.you.get().and_then(|seat| seen_by(seat, &table.steps.read())).is_some();
    let id = move || view! { <input type="hidden" name="table" value=table.id.to_string()/> };
    view! {
        <div class="practice">
            <PostForm action=AskHint::PATH shows_result=true on:submit=ask>
                {id()}
                <button class="small" disabled=move || !table.is_your_turn()>{t!("review-hint")}</button>
            </PostForm>
            <PostForm action=TakeBack::PATH>
                {id()}
                <button class="small" disabled=move || !has_played()>{t!("review-take-back")}</button>
            </PostForm>
            <p role="status">{dynamic(words)}</p>
        </div>
    }
}
