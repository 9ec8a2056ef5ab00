//! How a rival plays a story against somebody who is alone. It decides, and an omen gives it the words.

pub mod trial;

use rules::{
    dice::Draws,
    sympathia::{Aspect, Card, Claim, Command, Ground, Seat, Side, Step, Story, Summary, winners},
};

/// The scores that it spends cards to reach, by a throw of the dice. On a decisive action it spends all that it has.
const ATTACK: [usize; 3] = [4, 5, 6];
const DEFENCE: [usize; 3] = [3, 4, 4];
const FREE_CLAIMS: [Ground; 6] = [
    Ground::Planet,
    Ground::Moon,
    Ground::Sign,
    Ground::Trait { index: 0 },
    Ground::Trait { index: 1 },
    Ground::Trait { index: 2 },
];

/// Out of 100 throws, how many let 0, 1, 2 and 3 of the sky and trait claims apply.
pub type Luck = [u32; 4];

/// Three rivals are harder to hold than two, so each has less luck.
pub const fn luck(seats: u8) -> Luck {
    if seats == 3 { [1, 2, 7, 90] } else { [6, 14, 35, 45] }
}

/// All that a seat may see. It has no place for another's hand or for a sealed stake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outlook {
    seat: Seat,
    hand: Vec<Card>,
    table: Summary,
    aspects_to_win: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    Pass,
    Act {
        against: Seat,
        stake: Vec<Claim>,
    },
    /// Against the actor, as the opposed player or beside them.
    Resist {
        stake: Vec<Claim>,
    },
    StandAside,
}

impl Plan {
    pub fn worded(self, text: String, aim: String) -> Command {
        match self {
            Self::Pass => Command::Pass,
            Self::Act { against, stake } => {
                Command::Tell { text, against: Some(against), aim, stake, reply: false }
            }
            Self::Resist { stake } => Command::Answer { text, side: Some(Side::Against), aim, stake },
            Self::StandAside => Command::StandAside,
        }
    }
}

impl Outlook {
    pub fn of(story: &Story, seat: Seat) -> Self {
        let aspects_to_win = story.setup().options.aspects_to_win;
        Self { seat, hand: story.hand(seat), table: story.summary(), aspects_to_win }
    }

    /// For a seat that is awaited in Tell or in Answer.
    pub fn plan(&self, luck: Luck, dice: &mut Draws) -> Plan {
        match (self.table.stage, self.table.actor.zip(self.table.opposed)) {
            (Step::Tell, _) => self.act(luck, dice),
            (_, Some((actor, opposed))) if opposed == self.seat => {
                let is_decisive = self.would_win(actor, opposed) || self.would_win(opposed, actor);
                let score = if is_decisive { usize::MAX } else { one_of(&DEFENCE, dice) };
                Plan::Resist { stake: self.stake(free_claims(luck, dice), score) }
            }
            (_, Some((actor, opposed))) if self.would_win(actor, opposed) && !self.hand.is_empty() => {
                Plan::Resist { stake: self.stake(Vec::new(), 1) }
            }
            _ => Plan::StandAside,
        }
    }

    fn act(&self, luck: Luck, dice: &mut Draws) -> Plan {
        let mut targets =
            Vec::from_iter(self.seats().filter(|&other| other != self.seat && self.lacks(other)));
        dice.shuffle(&mut targets);
        let weakest = targets.into_iter().min_by_key(|&other| self.table.seats[other].hand_size);
        let (free, score) = (free_claims(luck, dice), one_of(&ATTACK, dice));
        match weakest {
            Some(against) if free.len() + self.hand.len() >= score => {
                let score = if self.would_win(self.seat, against) { usize::MAX } else { score };
                Plan::Act { against, stake: self.stake(free, score) }
            }
            _ => Plan::Pass,
        }
    }

    fn seats(&self) -> std::ops::Range<Seat> {
        0..self.table.seats.len()
    }

    fn lacks(&self, subject: Seat) -> bool {
        let held = self.table.aspects.iter().filter(|aspect| aspect.binds(self.seat, subject));
        held.count() < self.aspects_to_win.into()
    }

    /// Whether one more aspect on `subject` ends the story in favour of `holder`.
    fn would_win(&self, holder: Seat, subject: Seat) -> bool {
        let gained = Aspect { id: self.table.turn, holder: Some(holder), subject: Some(subject) };
        let aspects = [&self.table.aspects[..], &[gained]].concat();
        winners(&Vec::from_iter(self.seats()), &aspects, self.aspects_to_win).contains(&holder)
    }

    fn stake(&self, free: Vec<Ground>, score: usize) -> Vec<Claim> {
        let faces = self.hand.iter().take(score - free.len()).map(|&card| Ground::Face { card });
        free.into_iter().chain(faces).map(Claim::from).collect()
    }
}

fn one_of(scores: &[usize], dice: &mut Draws) -> usize {
    scores[dice.below(scores.len() as u32) as usize]
}

fn free_claims(luck: Luck, dice: &mut Draws) -> Vec<Ground> {
    let throw = dice.below(100);
    let count = (1..luck.len()).filter(|&count| throw >= luck[..count].iter().sum()).count();
    let mut grounds = FREE_CLAIMS;
    dice.shuffle(&mut grounds);
    grounds[..count].to_vec()
}
