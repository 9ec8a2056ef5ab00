//! How a game of Astralida ended for one viewer: who won and why, what decided it, and the cards to show.

use bots::analysis::Analysis;
use protocol::{
    Viewer, refusal,
    tables::{TableKind, TableView},
};
use rules::astralida::{Card, Event, Position, Record, Seat};
use serde::Serialize;

use super::{Analysed, Review};
use crate::{Result, SeenTable, games::damaged};

/// A smaller gain in the winner's chance is within the analysis's noise.
const NOTABLE: f32 = 0.05;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Ending {
    pub winners: Vec<Seat>,
    pub won_by: WonBy,
    /// The viewer's seat, unless they have none or every one.
    pub you: Option<Seat>,
    /// Whom the winner is measured against: the viewer if they played on and lost, or else the runner-up.
    pub rival: Seat,
    /// The viewer's, or else the first winner's.
    pub cards: Vec<WonCard>,
    /// How many cards the viewer's album holds, if this game counted for it.
    pub album: Option<usize>,
    /// Whether the two fields below may still come.
    pub analysing: bool,
    pub deciding_turn: Option<DecidingTurn>,
    /// How much of the winner's gain came from the dice, and not from better choices.
    pub luck_percent: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum WonBy {
    Cards,
    Wealth,
    Resignation,
    Tie,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct WonCard {
    pub card: Card,
    /// Whether this game gave the viewer their first.
    pub new: bool,
}

/// The turn, anybody's, that raised the winner's chance most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct DecidingTurn {
    /// Counts the record's events from 0.
    pub event: usize,
    pub round: u16,
    pub seat: Seat,
    pub die: u8,
    pub card: Option<Card>,
    /// Whether the review knows a clearly better turn.
    pub slip: bool,
    pub percent_before: u8,
    pub percent_after: u8,
}

impl Review<'_> {
    /// A player's asking sets the game's analysis going, where there is a win to explain.
    pub async fn ending(self, seen: &SeenTable, viewer: Option<&Viewer>) -> Result<Ending> {
        let (record, table) = (self.record(seen).await?, seen.table());
        let positions = record.positions().map_err(|_| damaged("a record"))?;
        let end = positions.last().filter(|end| end.is_over() && !table.is_called_off());
        let end = end.ok_or_else(|| refusal!(Conflict, "no-ending"))?;

        let (winners, you) = (end.winners(), own_seat(&table));
        let (winner, rival) = (winners[0], rival(end, you));
        let won_by = won_by(end, winner, rival);
        let album = match viewer.filter(|_| seen.fills_album()) {
            Some(me) => Some(self.service.collection().cards(me).await?),
            None => None,
        };
        let is_new = |card: Card| {
            album.iter().flatten().any(|had| had.first_table == table.id && had.card == card.id())
        };
        let cards =
            end.players()[you.unwrap_or(winner)].cards.iter().map(|card| WonCard { card, new: is_new(card) });
        let cards = cards.collect();

        // A full queue costs the ending its last two fields, and no more.
        let analysed = match won_by {
            WonBy::Resignation | WonBy::Tie => None,
            _ if table.you.is_some() => self.analysis(table.id, viewer).await.ok(),
            _ => self.stored(table.id).await?.map(Analysed::Fully),
        };
        let analysis = if let Some(Analysed::Fully(analysis)) = &analysed { Some(analysis) } else { None };
        Ok(Ending {
            won_by,
            you,
            rival,
            cards,
            album: album.map(|album| album.len()),
            analysing: matches!(analysed, Some(Analysed::Partly { .. })),
            deciding_turn: analysis.and_then(|analysis| deciding_turn(&record, &positions, analysis, winner)),
            luck_percent: analysis.and_then(|analysis| luck_percent(analysis, winner)),
            winners,
        })
    }
}

fn own_seat(table: &TableView) -> Option<Seat> {
    table.you.filter(|_| !matches!(table.kind, TableKind::OneDevice | TableKind::Imported))
}

fn rival(end: &Position, you: Option<Seat>) -> Seat {
    let has_lost = |&seat: &Seat| end.rank(seat) > 1 && end.players()[seat].is_playing();
    you.filter(has_lost).unwrap_or_else(|| end.standings()[1].seat)
}

fn won_by(end: &Position, winner: Seat, rival: Seat) -> WonBy {
    let [first, second] = [winner, rival].map(|seat| end.players()[seat]);
    if end.winners().len() > 1 {
        WonBy::Tie
    } else if !second.is_playing() {
        WonBy::Resignation
    } else if first.cards.len() > second.cards.len() {
        WonBy::Cards
    } else {
        WonBy::Wealth
    }
}

/// The review's turning points come first, since the die and the choice account for their swings.
fn deciding_turn(
    record: &Record,
    positions: &[Position],
    analysis: &Analysis,
    winner: Seat,
) -> Option<DecidingTurn> {
    let chance =
        |at: usize| at.checked_sub(1).map_or(&analysis.start, |last| &analysis.steps[last].chances)[winner];
    let turns = record.events.iter().enumerate().filter_map(|(at, &event)| {
        let Event::Turn { seat, die, turn } = event else { return None };
        let turn = DecidingTurn {
            event: at,
            round: positions[at].round(),
            seat,
            die: die.pips(),
            card: positions[at].preview(die, turn).ok()?.worked.map(|aspect| aspect.card()),
            slip: analysis.steps[at].better.is_some_and(|better| better.gain >= NOTABLE),
            percent_before: percent(chance(at)),
            percent_after: percent(chance(at + 1)),
        };
        (chance(at + 1) - chance(at) >= NOTABLE).then_some(turn)
    });
    turns.max_by_key(|turn| {
        (analysis.turning_points.contains(&turn.event), turn.percent_after - turn.percent_before)
    })
}

/// What a rival gives away is shared among all the others. None if neither dice nor choices favoured the winner.
fn luck_percent(analysis: &Analysis, winner: Seat) -> Option<u8> {
    let (own, rivals) = (analysis.totals[winner], analysis.totals.len() - 1);
    let given = (analysis.totals.iter().map(|total| total.lost).sum::<f32>() - own.lost) / rivals as f32;
    let (luck, choices) = (own.luck.max(0.0), (given - own.lost).max(0.0));
    (luck + choices >= NOTABLE).then(|| percent(luck / (luck + choices)))
}

fn percent(share: f32) -> u8 {
    (100.0 * share).round() as u8
}

#[cfg(test)]
mod tests {
    use bots::analysis::Total;

    use super::*;

    fn luck(totals: &[(f32, f32)]) -> Option<u8> {
        let totals = totals.iter().map(|&(luck, lost)| Total { luck, lost }).collect();
        luck_percent(
            &Analysis { start: Vec::new(), steps: Vec::new(), totals, turning_points: Vec::new() },
            0,
        )
    }

    #[test]
    fn luck_is_the_dice_s_share_of_what_favoured_the_winner() {
        assert_eq!(luck(&[(0.3, 0.1), (-0.3, 0.2)]), Some(75));
        assert_eq!(luck(&[(0.3, 0.0), (-0.1, 0.2), (-0.2, 0.4)]), Some(50));
        assert_eq!(luck(&[(-0.2, 0.0), (0.2, 0.7)]), Some(0));
        assert_eq!(luck(&[(0.7, 0.2), (-0.7, 0.0)]), Some(100));
        assert_eq!(luck(&[(0.01, 0.0), (-0.01, 0.0)]), None);
    }
}
