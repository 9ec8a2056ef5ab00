//! The one place in this crate that lists the games.

use protocol::tables::{GameKind, GameOptions, Seat};
use rules::record::AnyRecord;

use super::{AnyRules, Astralida, Progress, Sympathia, erased};
use crate::{Result, Service};

pub(crate) fn rules_of(game: GameKind) -> &'static dyn AnyRules {
    match game {
        GameKind::Astralida => erased::rules::<Astralida>(),
        GameKind::Sympathia => erased::rules::<Sympathia>(),
    }
}

/// A record, whole or not, as a table holds it.
pub(crate) struct Imported {
    pub game: GameKind,
    pub options: GameOptions,
    pub progress: Progress,
}

pub(crate) fn imported(record: &AnyRecord) -> Result<Imported> {
    match record {
        AnyRecord::Astralida(record) => Astralida::imported(record),
        AnyRecord::Sympathia(record) => Ok(Sympathia::imported(record)),
    }
}

/// Those whose seats newcomers took: the seat, the number of the event by which they did, and the name.
pub(crate) fn predecessors(record: &AnyRecord) -> Vec<(Seat, usize, &str)> {
    match record {
        AnyRecord::Astralida(_) => Vec::new(),
        AnyRecord::Sympathia(record) => record.predecessors(),
    }
}

/// The place of the first record that, once analysed, would help somebody in a game that is still being played.
pub(crate) async fn first_in_play(service: &Service, records: &[AnyRecord]) -> Result<Option<usize>> {
    let games = records.iter().enumerate().filter_map(|(place, record)| match record {
        AnyRecord::Astralida(record) => Some((place, record)),
        AnyRecord::Sympathia(_) => None,
    });
    service.astralida().first_in_play(&Vec::from_iter(games)).await
}
