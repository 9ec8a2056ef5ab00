//! A game is worth the share of one's rivals that one beats, so an average player expects 50 at a table of any size.

use std::{
    cmp::{Ordering, Reverse},
    collections::HashMap,
};

use crate::{Finish, Player, Sitting, tables};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub player: Player,
    /// From 1. Those who tie on everything share a place.
    pub place: u32,
    pub points: u32,
    /// The tie-breaks, in their order.
    pub wins: u32,
    pub score: u32,
    pub reserve: u32,
    /// Each finished game's number, and its points from 0 to 100.
    pub games: Vec<(u32, u32)>,
}

impl Line {
    fn merit(&self) -> [u32; 4] {
        [self.points, self.wins, self.score, self.reserve]
    }
}

/// Best first, and otherwise in the order given.
///
/// One's rivals are those at one's table. With `same_deal`, so are those who held one's seat at the other tables of
/// that size, where both tables were played out.
pub fn standings(players: &[Player], sittings: &[Sitting], same_deal: bool) -> Vec<Line> {
    let tables = Vec::from_iter(tables(sittings));
    let mut peers = HashMap::<_, Vec<(Player, Finish)>>::new();
    for table in tables.iter().filter(|_| same_deal) {
        for sitting in table {
            let finish = sitting.finish.filter(|finish| finish.played_out);
            let seat = peers.entry((sitting.game, table.len(), sitting.seat)).or_default();
            seat.extend(finish.map(|finish| (sitting.player, finish)));
        }
    }

    let mut lines = Vec::from_iter(players.iter().map(|&player| Line { player, ..Line::default() }));
    let places = HashMap::<Player, usize>::from_iter(players.iter().copied().zip(0..));
    for table in &tables {
        for sitting in table {
            let (Some(own), Some(&place)) = (sitting.finish, places.get(&sitting.player)) else { continue };
            let beside = table.iter().filter(|other| other.seat != sitting.seat);
            let beside = beside.filter_map(|other| Some(other.finish?.rank.cmp(&own.rank)));
            let elsewhere = peers.get(&(sitting.game, table.len(), sitting.seat)).filter(|_| own.played_out);
            let elsewhere = elsewhere.into_iter().flatten().filter(|(other, _)| *other != sitting.player);
            let points = share_beaten(beside.chain(elsewhere.map(|(_, other)| compare(&own, other))));

            let line = &mut lines[place];
            line.games.push((sitting.game, points));
            line.points += points;
            line.wins += u32::from(own.rank == 1);
            line.score += own.score;
            line.reserve = line.reserve.saturating_add(own.reserve);
        }
    }

    lines.sort_by_key(|line| Reverse(line.merit()));
    for index in 0..lines.len() {
        let tied = index.checked_sub(1).filter(|&above| lines[above].merit() == lines[index].merit());
        lines[index].place = tied.map_or(index as u32 + 1, |above| lines[above].place);
    }
    lines
}

fn compare(own: &Finish, other: &Finish) -> Ordering {
    let merit = |finish: &Finish| (!finish.has_left).then_some((finish.score, finish.reserve));
    merit(own).cmp(&merit(other))
}

/// In hundredths, to the nearest. A tie is half a win.
fn share_beaten(comparisons: impl Iterator<Item = Ordering>) -> u32 {
    let (halves, rivals) =
        comparisons.fold((0, 0), |(halves, rivals), order| (halves + (order as i32 + 1) as u32, rivals + 1));
    (100 * halves + rivals).checked_div(2 * rivals).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One game. Each table is its scores by seat, and the players are numbered as they come.
    fn game(scores: &[&[u32]]) -> Vec<Sitting> {
        let mut sittings = Vec::new();
        for (table, scores) in (1..).zip(scores) {
            for (seat, &score) in scores.iter().enumerate() {
                let rank = 1 + scores.iter().filter(|&&other| other > score).count() as u8;
                let finish = Some(Finish { rank, score, reserve: 0, has_left: false, played_out: true });
                let player = sittings.len() as Player + 1;
                sittings.push(Sitting { game: 1, table, seat, player, role: String::new(), finish });
            }
        }
        sittings
    }

    fn lines(sittings: &[Sitting], same_deal: bool) -> Vec<Line> {
        let players = Vec::from_iter(sittings.iter().map(|sitting| sitting.player));
        let mut lines = standings(&players, sittings, same_deal);
        lines.sort_by_key(|line| line.player);
        lines
    }

    fn points(sittings: &[Sitting], same_deal: bool) -> Vec<u32> {
        lines(sittings, same_deal).iter().map(|line| line.points).collect()
    }

    #[test]
    fn a_table_of_any_size_gives_fifty_a_player() {
        assert_eq!(points(&game(&[&[9, 5, 3, 1], &[4, 4, 2]]), false), [100, 67, 33, 0, 75, 75, 0]);
    }

    #[test]
    fn the_best_of_a_bad_seat_beats_the_worst_of_a_good_one() {
        let sittings = game(&[&[9, 3], &[8, 2], &[7, 1], &[6, 0]]);
        assert_eq!(points(&sittings, false), [100, 0, 100, 0, 100, 0, 100, 0]);
        assert_eq!(points(&sittings, true), [100, 75, 75, 50, 50, 25, 25, 0]);
    }

    #[test]
    fn a_table_of_another_size_or_one_cut_short_is_compared_with_no_other() {
        let mut sittings = game(&[&[1, 0], &[9, 8], &[7, 6, 5]]);
        sittings[..2].iter_mut().for_each(|sitting| sitting.finish.as_mut().unwrap().played_out = false);
        assert_eq!(points(&sittings, true), points(&sittings, false));
    }

    #[test]
    fn equal_points_go_by_score_and_equal_lines_share_a_place() {
        let places = lines(&game(&[&[5, 1], &[7, 1]]), false).into_iter().map(|line| line.place);
        assert_eq!(Vec::from_iter(places), [2, 3, 1, 3]);
    }
}
