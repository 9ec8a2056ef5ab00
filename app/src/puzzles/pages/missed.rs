//! A card that the viewer missed in a game of their own. Nothing is kept of the answer, so the form only asks for a page.

use leptos_meta::Title;
use protocol::{refusal, routes, tables::TableId};
use ui::{
    load::load,
    prelude::*,
    request::{path_parameter, service, viewer},
};

use super::sheet;
use crate::{astralida::Names, seating::player_name};

#[component]
pub fn MissedCardPage() -> impl IntoView {
    let (id, at) = (path_parameter::<TableId>("id"), path_parameter::<usize>("at"));
    load(async move {
        let (id, at, service) = (id?, at?, service());
        let seen = service.tables().open(id, viewer().as_ref(), None).await?;
        let missed = service.puzzles().missed_cards(&seen).await?;
        let place =
            missed.iter().position(|it| it.at == at).ok_or_else(|| refusal!(NotFound, "no-such-puzzle"))?;
        let (puzzle, review) = (missed[place].puzzle, routes::review_at(id, at + 1));
        let names = Names::new(Vec::from_iter(seen.table().players.iter().map(player_name)));

        let body = match sheet::verdict(&puzzle)? {
            None => view! { <form>{sheet::fields(&puzzle)}</form> },
            Some(verdict) => {
                let (next, label) = match missed.get(place + 1) {
                    Some(next) => (routes::missed_card(id, next.at), t!("puzzle-next-missed")),
                    None => (routes::NEXT_PUZZLE.to_owned(), t!("puzzle-next")),
                };
                let again = (!verdict.solved)
                    .then(|| view! { <a class="button" href=routes::missed_card(id, at)>{t!("exercise-again")}</a> });
                let onward = view! { <p class="row puzzle-buttons"><a class="button primary" href=next>{label}</a>{again}</p> };
                sheet::judged(&puzzle, &verdict, names, onward.into_any())
            }
        };
        let count = t!("puzzle-missed-count", place = place + 1, count = missed.len());
        let heading = view! {
            <div class="row spread">
                <h1>{t!("puzzle-missed")}</h1>
                <small>{count}" · "<a href=review>{t!("review-heading")}</a></small>
            </div>
        };
        Ok(
            view! { <Title text=t!("puzzle-missed")/> {sheet::sheet(&puzzle, heading.into_any(), names, body)} },
        )
    })
}
