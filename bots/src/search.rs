//! Monte Carlo search over the dice.
//!
//! The evaluation names the most promising turns. Each is then played on through the same random dice,
//! to the end of the seat's next turn, and the worse half is dropped again and again.

use rules::{
    astralida::{MAX_SEATS, Position, Seat, Turn},
    dice::Die,
};

use crate::{
    chance::{Chance, advance, after},
    evaluation::{Network, Outlook, TUNED},
    simple::yardstick,
};

pub(crate) static KNOBS: std::sync::LazyLock<Vec<f32>> = std::sync::LazyLock::new(|| {
    std::env::var("KNOBS").unwrap_or("6,0.03,24,0".into()).split(',').map(|it| it.parse().unwrap()).collect()
});

/// Evaluates positions, and counts them: a node is one seat's forecast in one position.
pub(crate) struct Judge<'a> {
    network: &'a Network,
    nodes: u32,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(network: &'a Network) -> Self {
        Self { network, nodes: 0 }
    }

    /// Visits each legal turn with the outlook that it leaves.
    fn each_turn(&mut self, position: &Position, die: Die, mut visit: impl FnMut(Turn, Outlook)) {
        position.each_choice(die, |choice| {
            self.nodes = self.nodes.saturating_add(position.players().len() as u32);
            visit(choice.turn, self.network.outlook(&after(position, die, Some(choice.turn))));
        });
    }

    /// The turn that looks best to the seat to move, without looking ahead.
    pub(crate) fn favourite(&mut self, position: &Position, die: Die) -> Option<(Turn, Outlook)> {
        let (seat, mut best) = (position.to_move()?, None::<(Turn, Outlook)>);
        self.each_turn(position, die, |turn, outlook| {
            if best.is_none_or(|(_, best)| outlook.utility(seat) > best.utility(seat)) {
                best = Some((turn, outlook));
            }
        });
        best
    }

    /// The outlook once `seat` has had its next turn, if the dice fall like this.
    fn play_on(
        &mut self,
        mut position: Position,
        seat: Seat,
        dice: impl Iterator<Item = Die>,
        whims: &Chance,
    ) -> Outlook {
        let mut whims = whims.clone();
        for die in dice {
            if position.to_move() == Some(seat)
                && let Some((_, outlook)) = self.favourite(&position, die)
            {
                return outlook;
            }
            advance(&mut position, die, |position| {
                if KNOBS[3] == 0.0 {
                    yardstick(position, die, &mut whims)
                } else {
                    self.favourite(position, die).map(|it| it.0)
                }
            });
        }
        self.nodes = self.nodes.saturating_add(position.players().len() as u32);
        self.network.outlook(&position)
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
        line.add(seat, outlook, KNOBS[2]);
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
    pub(crate) const ADEPT: Self = Self { nodes: 500 };
    pub(crate) const MASTER: Self = Self { nodes: 25_000 };

    pub(crate) fn choose(self, position: &Position, die: Die, chance: &mut Chance) -> Option<Turn> {
        let (seat, mut judge, mut lines) = (position.to_move()?, Judge::new(&TUNED), Vec::new());
        judge.each_turn(position, die, |turn, outlook| {
            lines.push(Line::new(position, die, turn, seat, &outlook))
        });
        let rank = |lines: &mut Vec<Line>| lines.sort_by(|a, b| b.utility().total_cmp(&a.utility()));
        rank(&mut lines);
        let threshold = lines.first()?.utility() - KNOBS[1];
        lines.truncate(KNOBS[0] as usize);
        lines.retain(|line| line.utility() >= threshold);

        while lines.len() > 1 {
            let stages_left = (lines.len() - 1).ilog2() + 1;
            let until = judge.nodes + self.nodes.saturating_sub(judge.nodes) / stages_left;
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
        sample(&mut Judge::new(&TUNED), &mut lines, seat, self.nodes, chance);
        lines
    }
}

/// Plays the lines on until the judge has counted `until` nodes.
fn sample(judge: &mut Judge, lines: &mut [Line], seat: Seat, until: u32, chance: &mut Chance) {
    // Six futures at a time, in which each throw shows each face once.
    let mut throws = [Die::ALL; MAX_SEATS + 1];
    let throws = &mut throws[..=lines[0].position.players().len()];
    while judge.nodes < until {
        throws.iter_mut().for_each(|faces| chance.shuffle(faces));
        for future in 0..Die::ALL.len() {
            let whims = Chance::new(chance.bits());
            for line in lines.iter_mut() {
                let outlook =
                    judge.play_on(line.position, seat, throws.iter().map(|faces| faces[future]), &whims);
                line.add(seat, &outlook, 1.0);
            }
        }
    }
}
