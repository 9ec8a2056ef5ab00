//! Counts a match in whole numbers, so that the order in which games finish does not matter.

use rules::{
    astralida::{Event, MAX_SEATS, Position, Record, Seat},
    zodiac::ByPlanet,
};

use super::{Arena, Estimate, Exile, Rate, Report, report::Z};

/// A win, in parts that split evenly among any number of seats.
const WHOLE_WIN: u64 = 2520;
/// How many turns running in exile count as a long one.
const LONG_EXILE: u32 = 12;

#[derive(Clone, Copy, Default)]
struct Results {
    games: u64,
    win_parts: u64,
    cards: u64,
    /// The sum of the wins less the luck, in parts, and of their squares.
    less_luck: Option<(i64, i64)>,
}

#[derive(Default)]
pub(super) struct Tally {
    by_player: [Results; MAX_SEATS],
    by_seat: [Results; MAX_SEATS],
    by_planet: ByPlanet<Results>,
    turns: u64,
    turns_in_exile: u64,
    long_exiles: u64,
}

impl Results {
    fn wins(&self) -> f64 {
        self.win_parts as f64 / WHOLE_WIN as f64
    }

    fn rate(&self) -> Rate {
        let (games, whole) = (self.games as f64, WHOLE_WIN as f64);
        let less_luck = self.less_luck.map(|(sum, squares)| {
            let (mean, mean_square) = (sum as f64 / games, squares as f64 / games);
            let variance = (mean_square - mean * mean) / (games - 1.0).max(1.0);
            Estimate { rate: mean / whole, margin: Z * variance.sqrt() / whole }
        });
        Rate { less_luck, ..Rate::new(self.wins(), self.games) }
    }

    fn add(&mut self, win_parts: u64, cards: usize, luck: Option<f32>) {
        self.games += 1;
        self.win_parts += win_parts;
        self.cards += cards as u64;
        if let Some(luck) = luck {
            let parts = win_parts as i64 - (luck * WHOLE_WIN as f32).round() as i64;
            let (sum, squares) = self.less_luck.unwrap_or_default();
            self.less_luck = Some((sum + parts, squares + parts * parts));
        }
    }
}

impl Tally {
    pub(super) fn add(
        &mut self,
        record: &Record,
        end: &Position,
        luck: Option<&[f32]>,
        player_at: impl Fn(Seat) -> usize,
    ) {
        let winners = end.winners();
        for (seat, &planet) in record.setup.planets.iter().enumerate() {
            let win_parts = if winners.contains(&seat) { WHOLE_WIN / winners.len() as u64 } else { 0 };
            for results in
                [&mut self.by_player[player_at(seat)], &mut self.by_seat[seat], &mut self.by_planet[planet]]
            {
                results.add(win_parts, end.players()[seat].cards.len(), luck.map(|luck| luck[seat]));
            }
        }
        self.add_exiles(record);
    }

    fn add_exiles(&mut self, record: &Record) {
        let (mut running, mut long) = ([0; MAX_SEATS], [false; MAX_SEATS]);
        for (event, after) in record.events.iter().zip(record.positions().iter().flatten().skip(1)) {
            if let &Event::Turn { seat, turn, .. } = event {
                let in_exile = after.sky().token(turn.planet).in_exile();
                running[seat] = if in_exile { running[seat] + 1 } else { 0 };
                long[seat] |= running[seat] >= LONG_EXILE;
                self.turns += 1;
                self.turns_in_exile += u64::from(in_exile);
            }
        }
        self.long_exiles += long.into_iter().map(u64::from).sum::<u64>();
    }

    pub(super) fn report(&self, arena: &Arena) -> Report {
        let (games, seats) = (arena.games.get(), arena.players.len());
        let players = &self.by_player[..seats];
        Report {
            games,
            players: arena.players.iter().map(ToString::to_string).collect(),
            wins: players.iter().map(Results::wins).collect(),
            cards: players.iter().map(|results| results.cards as f64 / f64::from(games)).collect(),
            by_player: players.iter().map(Results::rate).collect(),
            by_seat: self.by_seat[..seats].iter().map(Results::rate).collect(),
            by_planet: ByPlanet::from_fn(|planet| self.by_planet[planet].rate()),
            exile: Exile {
                turns: self.turns_in_exile as f64 / self.turns as f64,
                long: self.long_exiles as f64 / (f64::from(games) * seats as f64),
            },
        }
    }
}
