//! The tables of the next game, and the seats at each.

use std::collections::HashMap;

use crate::{Player, STAND_IN, Sitting, tables};

/// Moving first again weighs most, then holding a role again, then any seat again.
const FIRST_SEAT_AGAIN: usize = 6;
const ROLE_AGAIN: usize = 3;
const SEAT_AGAIN: usize = 1;

/// As few tables as hold everybody, as even as can be, the larger first.
pub fn table_sizes(players: usize, most: usize) -> Vec<usize> {
    let tables = players.div_ceil(most);
    (0..tables).map(|table| players / tables + usize::from(table < players % tables)).collect()
}

/// What the games so far ask of the next one.
pub struct Past<'a> {
    meetings: HashMap<(Player, Player), i32>,
    by_player: HashMap<Player, Vec<&'a Sitting>>,
}

impl<'a> Past<'a> {
    pub fn of(sittings: &'a [Sitting]) -> Self {
        let mut past = Self { meetings: HashMap::new(), by_player: HashMap::new() };
        for table in tables(sittings) {
            for &one in &table {
                past.by_player.entry(one.player).or_default().push(one);
                for other in table.iter().filter(|other| other.player != one.player) {
                    *past.meetings.entry((one.player, other.player)).or_default() += 1;
                }
            }
        }
        past
    }

    /// Fills the tables from the top of `ranked`, and then parts those who have met. Nobody is left alone.
    pub fn tables(&self, ranked: &[Player], most: usize) -> Vec<Vec<Player>> {
        let mut players = ranked.to_vec();
        if table_sizes(players.len(), most).contains(&1) {
            players.push(STAND_IN);
        }
        let mut tables = Vec::new();
        for size in table_sizes(players.len(), most) {
            tables.push(Vec::from_iter(players.drain(..size)));
        }
        // Each swap leaves fewer repeats in all, so this ends.
        while self.part_those_who_met(&mut tables) {}
        tables
    }

    /// Says whether it moved anybody.
    fn part_those_who_met(&self, tables: &mut [Vec<Player>]) -> bool {
        let mut has_moved = false;
        for table in 0..tables.len() {
            // The lowest at a table is the first to make way.
            for place in (0..tables[table].len()).rev() {
                if let Some((other, other_place)) = self.nearest_swap(tables, table, place) {
                    let leaver = tables[table][place];
                    tables[table][place] = std::mem::replace(&mut tables[other][other_place], leaver);
                    has_moved = true;
                }
            }
        }
        has_moved
    }

    /// The place, at the nearest table, with which changing over leaves fewer repeats.
    fn nearest_swap(&self, tables: &[Vec<Player>], table: usize, place: usize) -> Option<(usize, usize)> {
        let (own, leaver) = (&tables[table], tables[table][place]);
        let repeats = self.repeats(leaver, own, leaver);
        if repeats == 0 {
            return None;
        }
        let mut others = Vec::from_iter((0..tables.len()).filter(|&other| other != table));
        others.sort_by_key(|&other| other.abs_diff(table));
        others.into_iter().find_map(|other| {
            let theirs = &tables[other];
            let helps = |&comer: &Player| {
                self.repeats(leaver, theirs, comer) + self.repeats(comer, own, leaver)
                    < repeats + self.repeats(comer, theirs, comer)
            };
            let found =
                if other > table { theirs.iter().position(helps) } else { theirs.iter().rposition(helps) };
            Some((other, found?))
        })
    }

    /// How often `player` has met the others, in the place of `replaced`. A third meeting is worse than two second ones.
    fn repeats(&self, player: Player, table: &[Player], replaced: Player) -> i32 {
        let others = table.iter().filter(|&&other| other != replaced);
        others.filter_map(|&other| self.meetings.get(&(player, other))).map(|times| times * times).sum()
    }

    /// Orders a table so that first seats and roles go to those who have had them least. `roles` are by seat.
    pub fn seat(&self, players: &mut [Player], roles: &[String]) {
        let cost = |player: Player, seat: usize| -> usize {
            let again = |earlier: &&Sitting| {
                let weight = if seat == 0 { FIRST_SEAT_AGAIN } else { SEAT_AGAIN };
                weight * usize::from(earlier.seat == seat)
                    + ROLE_AGAIN * usize::from(earlier.role == roles[seat])
            };
            self.by_player.get(&player).map_or(0, |sittings| sittings.iter().map(again).sum())
        };
        let pairs = Vec::from_iter((0..players.len()).flat_map(|a| (0..a).map(move |b| (a, b))));
        while let Some(&(a, b)) = pairs.iter().find(|&&(a, b)| {
            cost(players[a], b) + cost(players[b], a) < cost(players[a], a) + cost(players[b], b)
        }) {
            players.swap(a, b);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// Seats the same ranking again and again, which is the most that can push people together.
    fn seat_games(players: u32, most: usize, games: u32) -> Vec<Sitting> {
        let (ranked, mut sittings) = (Vec::from_iter(1..=players), Vec::new());
        for game in 1..=games {
            let (past, mut seated) = (Past::of(&sittings), Vec::new());
            for (table, mut players) in (1..).zip(past.tables(&ranked, most)) {
                let roles = Vec::from_iter((0..players.len()).map(|seat| format!("role {seat}")));
                past.seat(&mut players, &roles);
                for (seat, (player, role)) in players.into_iter().zip(roles).enumerate() {
                    seated.push(Sitting { game, table, seat, player, role, finish: None });
                }
            }
            sittings.extend(seated);
        }
        sittings
    }

    #[test]
    fn tables_are_even_none_is_too_large_and_nobody_is_alone() {
        for (players, most) in (2..=60).flat_map(|players| (2..=9).map(move |most| (players, most))) {
            let tables = Past::of(&[]).tables(&Vec::from_iter(1..=players), most);
            let sizes = Vec::from_iter(tables.iter().map(Vec::len));
            let (least, largest) = (sizes[sizes.len() - 1], sizes[0]);
            assert!(2 <= least && largest <= most && largest - least <= 1, "{players} at {most}: {sizes:?}");
            let seated = HashSet::<Player>::from_iter(tables.concat());
            assert!((1..=players).all(|player| seated.contains(&player)));
            assert_eq!(seated.contains(&STAND_IN), most == 2 && players % 2 == 1);
        }
    }

    #[test]
    fn strangers_sit_by_their_standing() {
        assert_eq!(Past::of(&[]).tables(&[5, 3, 1, 2, 4], 3), [vec![5, 3, 1], vec![2, 4]]);
    }

    #[test]
    fn nobody_meets_twice_where_there_is_room_to_avoid_it() {
        for (players, most, games) in [(200, 4, 5), (30, 4, 3), (16, 4, 2), (9, 2, 4)] {
            let sittings = seat_games(players, most, games);
            assert!(Past::of(&sittings).meetings.values().all(|&times| times == 1), "{players} at {most}");
        }
    }

    #[test]
    fn the_first_seat_goes_round_a_table() {
        let sittings = seat_games(4, 4, 4);
        let first = sittings.iter().filter(|sitting| sitting.seat == 0).map(|sitting| sitting.player);
        assert_eq!(HashSet::<Player>::from_iter(first).len(), 4);
    }

    #[test]
    fn a_role_goes_to_somebody_who_has_not_had_it() {
        let held = |player, role: &str| Sitting {
            game: 1,
            table: player,
            seat: 2,
            player,
            role: role.to_owned(),
            finish: None,
        };
        let (earlier, mut players) = ([held(1, "sun"), held(2, "moon")], [1, 2]);
        Past::of(&earlier).seat(&mut players, &["sun".to_owned(), "moon".to_owned()]);
        assert_eq!(players, [2, 1]);
    }
}
