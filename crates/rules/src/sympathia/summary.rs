use serde::{Deserialize, Serialize};

use super::{Aspect, Day, Player, Seat, Step, Story};

/// Where a story stands, as anybody may see it. `astralida replay` prints this.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub turn: u32,
    pub over: bool,
    pub winners: Vec<Seat>,
    pub stage: Step,
    pub awaiting: Vec<Seat>,
    pub day: Option<Day>,
    pub actor: Option<Seat>,
    pub opposed: Option<Seat>,
    pub narrator: Option<Seat>,
    /// Those in play.
    pub aspects: Vec<Aspect>,
    pub seats: Vec<SeatSummary>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatSummary {
    pub hand_size: usize,
    pub left: bool,
    pub abstains: bool,
    /// A newcomer has taken the seat, and comes in when the next turn opens.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub returning: bool,
    /// Agrees to end the story with no winner.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub concludes: bool,
}

impl Story {
    pub fn summary(&self) -> Summary {
        let over = self.step == Step::Over;
        let seat = |seat| {
            let Player { left, abstains, returning, concludes, .. } = *self.player(seat);
            SeatSummary { hand_size: self.hand_size(seat), left, abstains, returning, concludes }
        };
        Summary {
            turn: self.turn(),
            over,
            winners: self.winners(),
            stage: self.step,
            awaiting: self.awaiting(),
            day: self.day(),
            actor: self.actor().filter(|_| !over),
            opposed: self.opposed(),
            narrator: self.narrator().filter(|_| !over),
            aspects: self.aspects.clone(),
            seats: self.setup.all_seats().map(seat).collect(),
        }
    }
}
