//! Plays bots against each other, rotating seats.
//!
//! ```
//! use std::num::NonZero;
//! use bots::{Level, arena::Arena};
//!
//! let players = vec![Level::Yardstick.into(), Level::Novice.into()];
//! let arena = Arena { players, games: NonZero::new(100).unwrap(), seed: 1, options: Default::default() };
//! let report = arena.run(NonZero::<usize>::MIN, false)?;
//! assert!(report.wins[0] > report.wins[1]);
//! # Ok::<(), rules::astralida::Invalid>(())
//! ```

mod report;
mod tally;

use std::{fmt, num::NonZero, str::FromStr, sync::Mutex, thread};

pub use report::{Estimate, Exile, Rate, Report};
use rules::{
    UnknownId,
    astralida::{Event, Invalid, Options, Position, Record, Turn},
    dice::Die,
};
use tally::Tally;

use crate::{
    Level,
    analysis::luck_of_game,
    chance::{Chance, advance},
    search::Search,
};

/// A player in the arena. It is written as a level, or as `master:NODES`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrant {
    Level(Level),
    /// The master's search with another budget.
    Nodes(u32),
}

/// A match. Each game has its own deal and dice, and each player moves one seat up from game to game.
#[derive(Clone, Debug)]
pub struct Arena {
    pub players: Vec<Entrant>,
    pub games: NonZero<u32>,
    pub seed: u64,
    pub options: Options,
}

impl Arena {
    /// Plays the match. The number of threads does not change the report.
    ///
    /// With `less_luck`, each rate is estimated a second time with the luck of the dice taken out. That
    /// costs milliseconds a game, and gives a narrower interval round the same true value.
    pub fn run(&self, threads: NonZero<usize>, less_luck: bool) -> Result<Report, Invalid> {
        let tally = Mutex::new(Tally::default());
        let share = |first: usize| {
            for game in (0..self.games.get()).skip(first).step_by(threads.get()) {
                let (record, end) = self.game(game)?;
                let luck = less_luck.then(|| luck_of_game(&record)).transpose()?;
                let player_at = |seat| self.player_at(seat, game);
                tally.lock().expect("no thread panics").add(&record, &end, luck.as_deref(), player_at);
            }
            Ok(())
        };
        thread::scope(|scope| {
            let workers = Vec::from_iter((0..threads.get()).map(|first| scope.spawn(move || share(first))));
            workers.into_iter().try_for_each(|worker| worker.join().expect("no thread panics"))
        })?;
        Ok(tally.into_inner().expect("no thread panics").report(self))
    }

    /// Plays one game of the match, and gives its record and last position.
    pub fn game(&self, game: u32) -> Result<(Record, Position), Invalid> {
        // The dice have a generator to themselves, so that every pairing meets the same deals and throws.
        let mut dice = Chance::numbered(self.seed, game.into());
        let mut tie_breaks = Chance::new(dice.bits());
        let setup = dice.setup(self.players.len())?;
        let mut position = Position::new(self.options, &setup)?;
        let mut events: Vec<Event> =
            Vec::with_capacity(usize::from(self.options.rounds) * (self.players.len() + 1));
        while let Some(seat) = position.to_move() {
            let (die, player) = (dice.die(), self.players[self.player_at(seat, game)]);
            events.extend(advance(&mut position, die, |position| {
                player.choose(position, die, &mut tie_breaks)
            }));
        }
        Ok((Record { events, ..Record::new(self.options, Vec::new(), setup) }, position))
    }

    fn player_at(&self, seat: usize, game: u32) -> usize {
        (seat + game as usize) % self.players.len()
    }
}

impl Entrant {
    #[inline]
    fn choose(self, position: &Position, die: Die, chance: &mut Chance) -> Option<Turn> {
        match self {
            Self::Level(level) => level.choose_by(position, die, chance),
            Self::Nodes(nodes) => Search { nodes }.choose(position, die, chance),
        }
    }
}

impl From<Level> for Entrant {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Nodes(nodes) => write!(f, "{}:{nodes}", Level::Master),
        }
    }
}

impl FromStr for Entrant {
    type Err = UnknownId;

    fn from_str(name: &str) -> Result<Self, UnknownId> {
        match name.strip_prefix("master:") {
            Some(nodes) => {
                nodes.parse().map(Self::Nodes).map_err(|_| UnknownId("budget: give a number of nodes"))
            }
            None => name.parse().map(Self::Level),
        }
    }
}
