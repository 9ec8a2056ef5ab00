//! Who is coached, and the coach of a browser with no JavaScript.

use protocol::{
    AppError,
    astralida::{AstralidaOptions, AstralidaView, DealKind},
    tables::{Status, TableView},
};
use rules::dice::Die;
use ui::{
    prelude::*,
    request::{service, viewer},
};

use crate::astralida::{
    Choice,
    coach::{Situation, Tip},
    timeline,
};

/// How many games the viewer has finished, if they are to be coached at this table.
pub async fn games_behind(table: &TableView) -> Result<Option<i64>, AppError> {
    let is_daily = table.options.read::<AstralidaOptions>().unwrap_or_default().deal == DealKind::Daily;
    let is_friendly = table.status == Status::Playing && table.you.is_some() && !table.rated && !is_daily;
    let Some(me) = viewer().filter(|_| is_friendly) else { return Ok(None) };
    service().ladder().first_games_finished(&me).await
}

/// Such a browser remembers nothing, so what it has been told is worked out from the turns of this game.
pub fn without_scripts(table: &TableView<AstralidaView>, choice: Choice) -> Option<AnyView> {
    let game = table.play.as_ref().filter(|_| table.awaits_you())?;
    let now =
        Situation { position: game.position, outcome: choice.preview(&game.position, Die::new(game.die?)?)? };
    let mut untold = Vec::from(Tip::UNASKED);
    let mut tell = |situation: Situation| {
        let fitting = |(index, tip): (usize, &Tip)| Some((index, tip.words(&situation)?));
        let (index, words) = untold.iter().enumerate().find_map(fitting)?;
        untold.remove(index);
        Some(words)
    };
    let mut position = game.start;
    for step in timeline(game) {
        if let Some(played) = step.outcome.filter(|played| played.seat == now.outcome.seat) {
            let fresh = Choice::default().preview(&position, played.die)?;
            tell(Situation { position, outcome: fresh });
            tell(Situation { position, outcome: played });
        }
        position = step.after;
    }
    if now.is_picked() {
        tell(Situation { outcome: Choice::default().preview(&position, now.outcome.die)?, ..now });
    }
    let words = tell(now)?;
    Some(view! { <noscript><div class="table-notices"><p>{words}</p></div></noscript> })
}
