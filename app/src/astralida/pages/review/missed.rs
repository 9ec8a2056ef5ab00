//! The cards that the viewer let go by, each a link to its puzzle.

use protocol::{routes, tables::TableId};
use puzzles::MissedCard;
use ui::prelude::*;

pub fn cards(table: TableId, missed: &[MissedCard]) -> Option<AnyView> {
    let link = |MissedCard { at, puzzle, .. }: &MissedCard| {
        let round = t!("review-round", round = puzzle.position.round());
        view! { <li><a class="button small" href=routes::missed_card(table, *at)>{round}</a></li> }
    };
    let (links, lead) =
        (missed.iter().map(link).collect_view(), t!("puzzle-missed-lead", count = missed.len()));
    (!missed.is_empty()).then(|| {
        view! {
            <section class="panel stack review-missed">
                <h2>{t!("puzzle-missed-title")}</h2>
                <p>{lead}</p>
                <ul class="row">{links}</ul>
            </section>
        }
    })
}
