//! Finds a lively deal among several, by playing each of them out.
//!
//! This is the one place that is shown seeds, and only before their table exists. It gives back a seed and no turn.

use rules::{
    astralida::{Deal, FIRST_WORKING_ROUND, Invalid, Options, Phase, Position},
    dice::{Die, Seed},
    zodiac::{ByPlanet, Cell},
};

use crate::{
    chance::{Chance, advance},
    simple::{beginner, novice},
};

/// How many seeds a table chooses among.
pub const CANDIDATES: usize = 24;
const PLAYOUTS: u64 = 8;
/// A longer game is judged by its beginning.
const MOST_ROUNDS: u16 = 24;

/// A table that has yet to be dealt.
#[derive(Clone, Debug)]
pub struct Undealt {
    pub options: Options,
    /// A real sky, in place of the seed's.
    pub cells: Option<ByPlanet<Cell>>,
    /// For each chair, whether a person sits there.
    pub people: Vec<bool>,
}

/// How a game went for one chair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playout {
    pub seat: usize,
    /// The turns from round 4 on.
    pub turns: u32,
    /// Those of them in which a card could be taken.
    pub offers: u32,
    pub cards: usize,
    pub won: bool,
}

impl Undealt {
    /// The seed that offers most cards to the person whom it offers fewest.
    pub fn liveliest(&self, first: Seed, others: impl Iterator<Item = Seed>) -> Result<Seed, Invalid> {
        let mut best = (self.liveliness(&first)?, first);
        for seed in others {
            let liveliness = self.liveliness(&seed)?;
            if liveliness > best.0 {
                best = (liveliness, seed);
            }
        }
        Ok(best.1)
    }

    fn liveliness(&self, seed: &Seed) -> Result<u32, Invalid> {
        let (mut game, mut offers) = (self.deal(seed)?, vec![0; self.people.len()]);
        for entropy in 0..PLAYOUTS {
            for (sum, playout) in offers.iter_mut().zip(game.play(entropy)) {
                *sum += playout.offers;
            }
        }
        let of_people = offers.into_iter().zip(&self.people).filter(|&(_, &is_person)| is_person);
        Ok(of_people.map(|(offers, _)| offers).min().unwrap_or(0))
    }

    /// One game, by chair. People take any card on offer and otherwise move at random, and bots are novices.
    pub fn play_out(&self, seed: &Seed, entropy: u64) -> Result<Vec<Playout>, Invalid> {
        Ok(self.deal(seed)?.play(entropy))
    }

    fn deal<'a>(&'a self, seed: &'a Seed) -> Result<Dealt<'a>, Invalid> {
        let deal = Deal::new(seed, self.people.len())?;
        let cells = self.cells.unwrap_or(deal.setup.cells);
        let deal = deal.with_cells(cells);
        let options = Options { rounds: self.options.rounds.min(MOST_ROUNDS), ..self.options };
        let start = Position::new(options, &deal.setup)?;
        Ok(Dealt { people: &self.people, seed, deal, start, dice: Vec::new() })
    }
}

struct Dealt<'a> {
    people: &'a [bool],
    seed: &'a Seed,
    deal: Deal,
    start: Position,
    /// No choice changes a die, so each is drawn once for all the playouts.
    dice: Vec<Die>,
}

impl Dealt<'_> {
    fn play(&mut self, entropy: u64) -> Vec<Playout> {
        let (mut position, mut chance, mut thrown) = (self.start, Chance::new(entropy), 0);
        let mut playouts = vec![Playout::default(); self.people.len()];
        while let Some(seat) = position.to_move() {
            if thrown == self.dice.len() {
                self.dice.push(position.next_die(self.seed));
            }
            let (die, chair) = (self.dice[thrown], self.deal.chair_of(seat));
            thrown += 1;
            if position.phase() == Phase::Turn && position.round() >= FIRST_WORKING_ROUND {
                let mut is_offered = false;
                position.each_choice(die, |choice| is_offered |= choice.turn.work.is_some());
                playouts[chair].turns += 1;
                playouts[chair].offers += u32::from(is_offered);
            }
            let player = if self.people[chair] { beginner } else { novice };
            advance(&mut position, die, |position| player(position, die, &mut chance));
        }
        for (chair, playout) in playouts.iter_mut().enumerate() {
            let seat = self.deal.seat_of(chair);
            let (cards, won) = (position.players()[seat].cards.len(), position.rank(seat) == 1);
            *playout = Playout { seat, cards, won, ..*playout };
        }
        playouts
    }
}
