//! A table at which tests play in few words.

use jiff::civil::date;
use rules::{
    dice::Seed,
    sympathia::{
        AspectId, Character, Chronicle, Claim, Command, Day, Effects, Event, Ground, Narrator, Options,
        Phase, Premise, Record, Refusal, Seat, Setup, Side, Step, Story, Strike,
    },
    zodiac::Sign,
};

pub const A: Seat = 0;
pub const B: Seat = 1;
pub const C: Seat = 2;
pub const D: Seat = 3;
pub const TRAITS: [Ground; 3] =
    [Ground::Trait { index: 0 }, Ground::Trait { index: 1 }, Ground::Trait { index: 2 }];

pub fn character(name: &str) -> Character {
    let traits = ["bold", "wise", "sly"].map(String::from);
    Character::new(name.into(), traits, Sign::Leo, "the stone".into())
}

pub fn setup(narrator: Narrator, seats: u8) -> Setup {
    let cast = ["A", "B", "C", "D", "E", "F"].map(character).into();
    Setup {
        seats,
        options: Options { narrator, aspects_to_win: 1, first_day: date(1600, 1, 1), days_per_turn: 1 },
        premise: Premise::new("Prague".into(), "The emperor wants gold.".into(), cast),
    }
}

pub fn stake(grounds: &[Ground]) -> Vec<Claim> {
    grounds.iter().copied().map(Claim::from).collect()
}

pub fn tell(against: Option<Seat>, grounds: &[Ground], reply: bool) -> Command {
    Command::Tell { text: "I act.".into(), against, aim: "the aim".into(), stake: stake(grounds), reply }
}

pub fn answer(side: Side, grounds: &[Ground]) -> Command {
    Command::Answer {
        text: "So do I.".into(),
        side: Some(side),
        aim: "the risk".into(),
        stake: stake(grounds),
    }
}

pub fn say(text: &str, title: &str) -> Command {
    Command::Say { text: text.into(), title: title.into() }
}

pub fn correct(passage: usize, text: &str) -> Command {
    Command::Correct { passage, text: text.into(), title: String::new() }
}

pub fn ruling(strikes: &[(Seat, usize)]) -> Command {
    let strike = |&(seat, claim): &(Seat, usize)| Strike { seat, claim, reason: "far-fetched".into() };
    Command::Rule { strikes: strikes.iter().map(strike).collect(), aspect: String::new(), text: "So.".into() }
}

#[derive(Clone, Debug)]
pub struct Table {
    pub story: Story,
    pub events: Vec<Event>,
    pub seed: Seed,
}

impl Table {
    pub fn uncast(setup: Setup, seed: Seed) -> Self {
        Self { story: Story::new(setup).unwrap(), events: Vec::new(), seed }
    }

    /// A table at which A is about to tell.
    pub fn new(setup: Setup) -> Self {
        let mut table = Self::uncast(setup, Seed::new([4; 32]));
        table.story.awaiting().into_iter().for_each(|seat| drop(table.miss(seat)));
        table
    }

    /// A, B and C, with a seated Narrator.
    pub fn seated() -> Self {
        Self::new(setup(Narrator::Seated, 4))
    }

    pub fn rotating(seats: u8) -> Self {
        Self::new(setup(Narrator::Rotating, seats))
    }

    /// Applies an event, and opens the next turn if it ended one.
    pub fn apply(&mut self, event: Event) -> Result<Effects, Refusal> {
        if let Event::Play { seat, command: command @ Command::Correct { passage, .. } } = &event {
            let original = self.events.get(*passage).ok_or(Refusal::NotOwnPassage)?;
            self.story.check_correction(*seat, command, original, false)?;
        }
        let effects = self.story.apply(&event, Some(&self.seed))?;
        self.events.push(event);
        if let Some(date) = self.story.next_date() {
            self.apply(Event::Day(Day::new(date, Phase::Full, Sign::Aries))).unwrap();
        }
        Ok(effects)
    }

    #[track_caller]
    pub fn play(&mut self, seat: Seat, command: Command) -> Effects {
        self.apply(Event::Play { seat, command }).unwrap()
    }

    #[track_caller]
    pub fn refusal(&self, seat: Seat, command: Command) -> Refusal {
        self.clone().apply(Event::Play { seat, command }).unwrap_err()
    }

    #[track_caller]
    pub fn miss(&mut self, seat: Seat) -> Effects {
        self.apply(Event::Miss { seat }).unwrap()
    }

    pub fn narrator(&self) -> Seat {
        self.story.narrator().unwrap()
    }

    pub fn others_stand_aside(&mut self) {
        while self.story.step() == Step::Answer {
            self.play(self.story.awaiting()[0], Command::StandAside);
        }
    }

    pub fn rule(&mut self, strikes: &[(Seat, usize)]) -> Effects {
        self.others_stand_aside();
        self.play(self.narrator(), ruling(strikes))
    }

    pub fn pass(&mut self) {
        self.play(self.story.actor().unwrap(), Command::Pass);
        self.play(self.narrator(), Command::Narrate { text: "An omen.".into() });
    }

    pub fn pass_until(&mut self, seat: Seat) {
        while self.story.actor() != Some(seat) {
            self.pass();
        }
    }

    /// Plays until `holder` has an aspect on `subject`, and it is A's turn again.
    pub fn give_aspect(&mut self, holder: Seat, subject: Seat) -> AspectId {
        self.pass_until(holder);
        self.play(holder, tell(Some(subject), &[TRAITS[0]], false));
        self.play(subject, answer(Side::Against, &[]));
        let aspect = self.rule(&[]).gained.unwrap();
        self.pass_until(A);
        aspect.id
    }

    pub fn face(&self, seat: Seat, place: usize) -> Ground {
        Ground::Face { card: self.story.hand(seat)[place] }
    }

    pub fn invocation(&self, seat: Seat, place: usize, aspect: AspectId) -> Ground {
        Ground::Invocation { card: self.story.hand(seat)[place], aspect }
    }

    pub fn holds(&self, seat: Seat, ground: Ground) -> bool {
        self.story.hand(seat).contains(&ground.card().unwrap())
    }

    pub fn in_play(&self, aspect: AspectId) -> bool {
        self.story.aspects().iter().any(|held| held.id == aspect)
    }

    pub fn chronicle(&self) -> Chronicle {
        Chronicle::read(self.story.setup(), &self.events).unwrap()
    }

    pub fn record(&self) -> Record {
        let names = (0..self.story.setup().seats).map(|seat| format!("Player {seat}")).collect();
        Record::new(self.story.setup(), names, self.events.clone(), Some(&self.seed)).unwrap()
    }
}
