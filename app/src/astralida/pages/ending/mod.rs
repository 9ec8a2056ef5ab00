//! What stands above a finished game. The server draws it, and the table's bar fetches it when the game ends.

mod cards;
mod onward;
mod turning;

use protocol::{
    AppError, routes,
    tables::{Status, TableView},
};
use rules::astralida::Position;
use service::{Ending, SeenTable, WonBy, games::SeenAstralida};
use ui::{
    link_preview::LinkPreview,
    live::Pending,
    prelude::*,
    request::{service, viewer},
};

use crate::{astralida::Names, seating::player_name};

pub async fn ending(seen: &SeenTable) -> Result<AnyView, AppError> {
    let table = seen.table();
    let content = match seen.position().filter(|end| end.is_over() && !table.is_called_off()) {
        Some(end) => Some(summary(seen, &table, &end).await?),
        None => (table.status == Status::Playing).then(|| view! { <Pending/> }),
    };
    Ok(view! { <div id="ending" data-live=table.status.id()>{content}</div> })
}

async fn summary(seen: &SeenTable, table: &TableView, end: &Position) -> Result<AnyView, AppError> {
    let ending = service().review().ending(seen, viewer().as_ref()).await?;
    let onward = onward::next_step(seen, &ending).await?;
    let players = Vec::from_iter(table.players.iter().map(player_name));
    let names = Names::new(players.clone());
    let sentence = verdict(&ending, end, names);
    let preview = table.public.then(|| {
        let (title, text) = (t!("ending-preview-title", players = players.join(", ")), sentence.clone());
        view! { <LinkPreview title text path=table.id.path() picture=routes::game_picture(table.id) alt=t!("ending-preview-alt")/> }
    });
    let (cards, turning) = (cards::won(&ending, names), turning::point(table.id, &ending, names));
    let (has_won, keep) = (ending.you.is_some_and(|you| ending.winners.contains(&you)), onward::keep(table));
    Ok(view! {
        {preview}
        <section class="ending panel" class:won=has_won aria-labelledby="ending-verdict">
            <h2 id="ending-verdict">{sentence}</h2>
            {cards}{turning}
            <div class="stack ending-onward">{onward}{keep}</div>
        </section>
    })
}

/// Who won and why.
fn verdict(ending: &Ending, end: &Position, names: Names) -> String {
    let winner = ending.winners[0];
    let [first, second] = [winner, ending.rival].map(|seat| end.players()[seat]);
    let (name, cards) = (names.isolated(winner), first.cards.len());
    let side = match ending.you {
        Some(you) if you == winner => "won",
        Some(you) if you == ending.rival => "lost",
        _ => "other",
    };
    match ending.won_by {
        WonBy::Cards => {
            t!("ending-by-cards", side = side, name = name, cards = cards, fewer = second.cards.len())
        }
        WonBy::Wealth => {
            t!("ending-by-wealth", side = side, name = name, wealth = first.wealth(), less = second.wealth())
        }
        WonBy::Resignation => t!("ending-by-resignation", side = side, name = name),
        WonBy::Tie => {
            let names = Vec::from_iter(ending.winners.iter().map(|&seat| names.isolated(seat)));
            t!("ending-by-tie", names = names.join(", "))
        }
    }
}
