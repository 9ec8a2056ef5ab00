//! Monte Carlo search over the dice.
//!
//! The evaluation names the most promising turns. Yardstick players play each of them on through the same
//! random dice, the evaluation judges where they arrive, and the worse half is dropped again and again.

use rules::{
    astralida::{MAX_SEATS, Phase, Position, Seat, Turn},
    dice::Die,
};

use crate::{
    chance::{Chance, advance, after},
    evaluation::{Network, Outlook, TUNED},
    simple::yardstick,
};

/// The most turns that are searched.
const WIDTH: usize = 6;
/// A turn that looks worse than the best by more than this chance of winning is not searched.
const HOPELESS: f32 = 0.06;
/// How many futures the first look at a turn counts for.
const FIRST_LOOK: f32 = 30.0;
/// How many rounds a future lasts.
const ROUNDS_AHEAD: usize = 2;

/// Judges positions and counts the nodes spent: one for a turn played, and one for a seat's forecast.
pub(crate) struct Judge<'a> {
    network: &'a Network,
    nodes: u64,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(network: &'a Network) -> Self {
        Self { network, nodes: 0 }
    }

    /// Visits each legal turn with the outlook that it leaves.
    fn each_turn(&mut self, position: &Position, die: Die, mut visit: impl FnMut(Turn, Outlook)) {
        position.each_choice(die, |choice| {
            visit(choice.turn, self.outlook(&after(position, die, Some(choice.turn))));
        });
    }

    /// The turn that looks best to the seat to move, without looking ahead.
    pub(crate) fn favourite(&mut self, position: &Position, die: Die) -> Option<Turn> {
        let (seat, mut best) = (position.to_move()?, None::<(Turn, Outlook)>);
        self.each_turn(position, die, |turn, outlook| {
            if best.is_none_or(|(_, best)| outlook.utility(seat) > best.utility(seat)) {
                best = Some((turn, outlook));
            }
        });
        best.map(|(turn, _)| turn)
    }

    /// Plays each start on through the same dice until `until` nodes are counted, and visits where it arrives.
    pub(crate) fn each_future(
        &mut self,
        starts: &[Position],
        until: u64,
        chance: &mut Chance,
        mut visit: impl FnMut(usize, &Outlook),
    ) {
        // Six futures at a time, in which each throw shows each face once.
        let mut throws = [Die::ALL; ROUNDS_AHEAD * (1 + MAX_SEATS)];
        let throws = &mut throws[..ROUNDS_AHEAD * (1 + starts[0].players().len())];
        while self.nodes < until {
            throws.iter_mut().for_each(|faces| chance.shuffle(faces));
            for future in 0..Die::ALL.len() {
                let tie_breaks = Chance::new(chance.bits());
                for (index, &start) in starts.iter().enumerate() {
                    let dice = throws.iter().map(|faces| faces[future]);
                    visit(index, &self.play_on(start, dice, tie_breaks.clone()));
                }
            }
        }
    }

    /// The outlook after yardstick players have played these dice.
    fn play_on(
        &mut self,
        mut position: Position,
        dice: impl Iterator<Item = Die>,
        mut tie_breaks: Chance,
    ) -> Outlook {
        for die in dice {
            self.nodes += u64::from(position.phase() == Phase::Turn);
            advance(&mut position, die, |position| yardstick(position, die, &mut tie_breaks));
        }
        self.outlook(&position)
    }

    fn outlook(&mut self, position: &Position) -> Outlook {
        self.nodes += position.players().len() as u64;
        self.network.outlook(position)
    }
}

/// A turn, and the weighted sum of the outlooks seen after it.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub turn: Turn,
    position: Position,
    utility: f32,
    chance: f32,
    weight: f32,
}

impl Line {
    fn new(position: &Position, die: Die, turn: Turn, seat: Seat, outlook: &Outlook) -> Self {
        let position = after(position, die, Some(turn));
        let mut line = Self { turn, position, utility: 0.0, chance: 0.0, weight: 0.0 };
        line.add(seat, outlook, FIRST_LOOK);
        line
    }

    fn add(&mut self, seat: Seat, outlook: &Outlook, weight: f32) {
        self.utility += weight * outlook.utility(seat);
        self.chance += weight * outlook[seat];
        self.weight += weight;
    }

    /// The mover's chance of winning after this turn.
    pub(crate) fn chance(&self) -> f32 {
        self.chance / self.weight
    }

    fn utility(&self) -> f32 {
        self.utility / self.weight
    }
}

/// A budget for choosing one turn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Search {
    pub nodes: u32,
}

impl Search {
    pub(crate) const MASTER: Self = Self { nodes: 25_000 };

    pub(crate) fn choose(self, position: &Position, die: Die, chance: &mut Chance) -> Option<Turn> {
        let (seat, mut judge, mut lines) = (position.to_move()?, Judge::new(&TUNED), Vec::new());
        judge.each_turn(position, die, |turn, outlook| {
            lines.push(Line::new(position, die, turn, seat, &outlook))
        });
        let rank = |lines: &mut Vec<Line>| lines.sort_by(|a, b| b.utility().total_cmp(&a.utility()));
        rank(&mut lines);
        let threshold = lines.first()?.utility() - HOPELESS;
        lines.truncate(WIDTH);
        lines.retain(|line| line.utility() >= threshold);

        while lines.len() > 1 {
            let stages_left = (lines.len() - 1).ilog2() + 1;
            let until =
                judge.nodes + u64::from(self.nodes).saturating_sub(judge.nodes) / u64::from(stages_left);
            sample(&mut judge, &mut lines, seat, until, chance);
            rank(&mut lines);
            lines.truncate(lines.len().div_ceil(2));
        }
        Some(lines[0].turn)
    }

    /// Two legal turns, played on through the same dice.
    pub(crate) fn compare(
        self,
        position: &Position,
        die: Die,
        turns: [Turn; 2],
        chance: &mut Chance,
    ) -> [Line; 2] {
        let seat = position.to_move().unwrap_or_default();
        let line =
            |turn| Line::new(position, die, turn, seat, &TUNED.outlook(&after(position, die, Some(turn))));
        let mut lines = turns.map(line);
        sample(&mut Judge::new(&TUNED), &mut lines, seat, self.nodes.into(), chance);
        lines
    }
}

/// Plays the lines on until the judge has counted `until` nodes.
fn sample(judge: &mut Judge, lines: &mut [Line], seat: Seat, until: u64, chance: &mut Chance) {
    let starts = Vec::from_iter(lines.iter().map(|line| line.position));
    judge.each_future(&starts, until, chance, |line, outlook| lines[line].add(seat, outlook, 1.0));
}
