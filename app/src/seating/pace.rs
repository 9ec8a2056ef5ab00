//! A table's time limit, in words.

use protocol::tables::{NewTable, TableKind, TimeBank, TurnLimit};
use service::UsualLength;
use ui::calendar::{exact_span, rough_span};

pub fn limit_name(limit: TurnLimit) -> String {
    match limit {
        TurnLimit::Live => t!("terms-minutes", minutes = 2),
        TurnLimit::OneDay => t!("terms-days", days = 1),
        TurnLimit::ThreeDays => t!("terms-days", days = 3),
        TurnLimit::SevenDays => t!("terms-days", days = 7),
        TurnLimit::Unlimited => t!("terms-none"),
        TurnLimit::Bank => t!("terms-bank-name"),
    }
}

/// The terms that any game's table has: its pace, and whether it is rated or public.
pub fn common_terms(terms: &NewTable) -> Vec<String> {
    let marks = [terms.rated.then(|| t!("terms-rated")), terms.public.then(|| t!("terms-public"))];
    pace_terms(terms).into_iter().chain(marks.into_iter().flatten()).collect()
}

/// "3 days a turn", or for a table with no clocks, its kind.
pub fn pace_terms(terms: &NewTable) -> Vec<String> {
    let limit = match (terms.kind, terms.turn_limit, terms.bank) {
        (TableKind::Standard, _, Some(TimeBank { reserve, increment, cap })) => {
            t!(
                "terms-bank",
                reserve = exact_span(reserve),
                increment = exact_span(increment),
                cap = exact_span(cap)
            )
        }
        (TableKind::Standard, TurnLimit::Unlimited, _) => t!("terms-no-limit"),
        (TableKind::Standard, limit, _) => t!("terms-limit", limit = limit_name(limit)),
        (kind, ..) => t!("terms-kind", kind = kind.id()),
    };
    [limit]
        .into_iter()
        .chain(terms.weekends_off.clone().map(|zone| t!("terms-weekends", zone = zone)))
        .collect()
}

/// A sentence on how long such a game takes.
pub fn usual_length(terms: &NewTable) -> Option<String> {
    let UsualLength { turn, game } = UsualLength::of(terms)?;
    Some(t!("length-usual", turn = exact_span(turn.as_secs() as u32), game = rough_span(game)))
}
