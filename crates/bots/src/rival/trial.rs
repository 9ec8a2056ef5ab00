//! Whole stories between the rivals and a model of the player, who spends cards as they do.

use jiff::civil::date;
use rules::{
    dice::Seed,
    sympathia::{
        Character, Command, Day, Event, LONE_PLAYER, Narrator, Options, Phase, Premise, Setup, Step, Story,
    },
    zodiac::Sign,
};

use super::{Luck, Outlook};

/// Writes each action so that three of the sky and trait claims apply.
pub const SENSIBLE: Luck = [0, 0, 0, 100];
/// Finds two as often as three.
pub const MODEST: Luck = [0, 0, 50, 50];

pub struct Trial {
    pub wins: usize,
    /// Of each story, from the shortest.
    pub turns: Vec<u32>,
}

impl Trial {
    pub fn run(seats: u8, player: Luck, rivals: Luck, stories: u32) -> Self {
        let ended = Vec::from_iter((0..stories).map(|number| play(seats, player, rivals, &seed(number))));
        let mut turns = Vec::from_iter(ended.iter().map(Story::turn));
        turns.sort_unstable();
        Self { wins: ended.iter().filter(|story| story.winners().contains(&LONE_PLAYER)).count(), turns }
    }

    /// The length that this many in a hundred stories do not pass.
    pub fn percentile(&self, percent: usize) -> u32 {
        self.turns[(self.turns.len() - 1) * percent / 100]
    }
}

fn seed(number: u32) -> Seed {
    let mut bytes = [0; 32];
    bytes[..4].copy_from_slice(&number.to_le_bytes());
    Seed::new(bytes)
}

fn play(seats: u8, player: Luck, rivals: Luck, seed: &Seed) -> Story {
    let word = || "…".to_owned();
    let cast = vec![Character::new(word(), [word(), word(), word()], Sign::Leo, word()); seats.into()];
    let narrator = Narrator::Oracle;
    let aspects_to_win = narrator.usual_aspects_to_win(seats);
    let options = Options { narrator, aspects_to_win, first_day: date(1600, 1, 1), days_per_turn: 1 };
    let setup = Setup { seats, options, premise: Premise::new(word(), word(), cast) };
    let mut story = Story::new(setup).expect("three or four seats");
    while story.step() != Step::Over {
        let event = match (story.next_date(), story.awaiting().last()) {
            (Some(date), _) => Event::Day(Day::new(date, Phase::New, Sign::Leo)),
            (_, None) => Event::Oracle { text: String::new() },
            (_, Some(&seat)) if story.step() == Step::Cast => {
                Event::Play { seat, command: Command::Choose { ready: seat } }
            }
            (_, Some(&seat)) => {
                let luck = if seat == LONE_PLAYER { player } else { rivals };
                let dice = &mut seed.draws("rival", story.step_number(), seat);
                Event::Play {
                    seat,
                    command: Outlook::of(&story, seat).plan(luck, dice).worded(word(), word()),
                }
            }
        };
        story.apply(&event, Some(seed)).expect("a plan is legal");
    }
    story
}
