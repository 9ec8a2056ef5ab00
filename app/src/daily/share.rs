//! A few lines to pass on. They give a count of cards, and no die, planet or round.

use protocol::{
    daily::{Attempt, DailyGame, ROUNDS},
    routes,
};
use rules::astralida::FIRST_WORKING_ROUND;
use ui::{clipboard::CopyableText, prelude::*, request::link_to_share};

use super::long_date;

/// One a round, from the first in which a card may be taken.
const MOST_CARDS: usize = (ROUNDS + 1 - FIRST_WORKING_ROUND) as usize;

pub(super) fn share(game: &DailyGame, streak: u32) -> Option<AnyView> {
    let Attempt::Finished { score, .. } = game.attempt else { return None };
    let cards = score.cards as usize;
    let lines = [
        Some(t!("daily-share-title", date = long_date(game.date))),
        Some("★".repeat(cards) + &"☆".repeat(MOST_CARDS.saturating_sub(cards))),
        Some(t!("daily-share-score", count = cards, master = game.master.score.cards)),
        (streak > 1).then(|| t!("daily-streak", count = streak)),
        Some(link_to_share(routes::DAILY)),
    ];
    let text = Vec::from_iter(lines.into_iter().flatten()).join("\n");
    let panel = view! {
        <section class="panel stack daily-share">
            <h2>{t!("daily-share")}</h2>
            <CopyableText text label=t!("daily-share")/>
        </section>
    };
    (!score.resigned).then(|| panel.into_any())
}
